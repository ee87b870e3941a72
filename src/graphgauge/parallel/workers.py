"""Run jobs in this process, in several, or on a Dask cluster, keeping their order and few of them in memory."""

import contextlib
import os
import pickle
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from graphgauge.core.errors import GraphGaugeError

from .cluster import connect_to_cluster
from .executor import Executor, Result
from .processes import start_processes

#: What all the jobs of a pool need, such as the catalog.
Shared = TypeVar("Shared")
Shared_co = TypeVar("Shared_co", covariant=True)
Job = TypeVar("Job")

# Starting a worker costs about as much as proving this many rows.
_ROWS_PER_WORKER = 2_000
_JOBS_QUEUED_PER_WORKER = 4


class Workers(NamedTuple):
    """The workers that the user asked for: a number of processes, a scheduler's address, or neither."""

    processes: int | None = None
    scheduler: str | None = None

    def processes_for(self, rows: int) -> int:
        """Return the number of processes that was asked for, or else as many as these rows repay, up to one a core."""
        if self.processes:
            return self.processes
        return max(1, min(_usable_cores(), rows // _ROWS_PER_WORKER))


class WorkerPool(Protocol[Shared_co]):
    """Workers that have started, and hold one shared value."""

    def map(self, work: Callable[[Shared_co, Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """Yield `work(shared, job)` for each job, in order. `work`, the jobs and the results must be picklable."""


@contextlib.contextmanager
def start_workers(shared: Shared, workers: Workers, rows: int, scratch: Path) -> Iterator[WorkerPool[Shared]]:
    """Start workers for a task of about this many rows, and yield the pool, which stops when the block ends.

    A single worker is this process itself. Others get `shared` once each, through a file in the folder `scratch`.
    """
    if workers.processes and workers.scheduler:
        raise GraphGaugeError("a cluster has its own workers. Give --workers or --scheduler, and not both.")
    processes = workers.processes_for(rows)
    if processes == 1 and not workers.scheduler:
        yield _InProcessPool(shared)
        return
    shared_file = _SharedFile(scratch / "shared.pickle", version("graphgauge"))
    shared_file.path.write_bytes(pickle.dumps(shared))
    with connect_to_cluster(workers.scheduler) if workers.scheduler else start_processes(processes) as executor:
        yield _ExecutorPool[Shared](executor, shared_file)


@contextlib.contextmanager
def scratch_folder(beside: Path | None) -> Iterator[Path]:
    """Yield a new hidden folder inside `beside`, or the system's temporary folder, and delete it afterwards."""
    with tempfile.TemporaryDirectory(prefix=".graphgauge-", dir=beside, ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()


def _usable_cores() -> int:
    """Return the number of cores that this process may run on."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _SharedFile(NamedTuple):
    """Where the shared value is pickled, and the version of GraphGauge that pickled it."""

    path: Path
    version: str


@dataclass(frozen=True)
class _InProcessPool(Generic[Shared]):
    """The `WorkerPool` whose only worker is this process."""

    shared: Shared

    def map(self, work: Callable[[Shared, Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """Yield `work(shared, job)` for each job, which is run only when its result is asked for."""
        for job in jobs:
            yield work(self.shared, job)


@dataclass(frozen=True)
class _ExecutorPool(Generic[Shared]):
    """The `WorkerPool` of other processes, here or on a cluster."""

    executor: Executor
    shared_file: _SharedFile

    def map(self, work: Callable[[Shared, Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """Yield `work(shared, job)` for each job in order, with a few jobs for each worker submitted ahead."""
        pending: deque[Callable[[], Result]] = deque()
        for job in jobs:
            pending.append(self.executor.submit(partial(_run_job, self.shared_file, work, job)))
            if len(pending) > _JOBS_QUEUED_PER_WORKER * self.executor.size:
                wait_for_oldest = pending.popleft()
                yield wait_for_oldest()
        while pending:
            wait_for_oldest = pending.popleft()
            yield wait_for_oldest()


def _run_job(shared_file: _SharedFile, work: Callable[[Shared, Job], Result], job: Job) -> Result:
    """Run one job in a worker, with the shared value from its file."""
    return work(_load_shared(shared_file), job)


@lru_cache(maxsize=2)
def _load_shared(shared_file: _SharedFile) -> Any:
    """Unpickle the shared value, once in each worker. A worker of another version is refused."""
    installed = version("graphgauge")
    if installed != shared_file.version:
        raise GraphGaugeError(
            f"a worker has GraphGauge {installed}, and this is {shared_file.version}. Install the same on all."
        )
    try:
        return pickle.loads(shared_file.path.read_bytes())
    except OSError:
        raise GraphGaugeError(
            f"a worker cannot read {shared_file.path.parent}. Put --out on storage that they all share."
        ) from None
