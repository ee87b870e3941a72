"""Run jobs in this process, in several, or on a Dask cluster, keeping their order and few of them in memory."""

import contextlib
import multiprocessing
import os
import pickle
import signal
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from graphgauge.core.errors import GraphGaugeError

from .cluster import Submit, cluster

#: Takes what all the jobs share, and one job.
Work = Callable[[Any, Any], Any]

# Starting a worker costs about as much as proving this many rows.
_ROWS_A_WORKER = 2_000


class Workers(NamedTuple):
    """As the user asked for them: a number of processes, or a scheduler's address."""

    processes: int | None = None
    scheduler: str | None = None

    def processes_for(self, rows: int) -> int:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        return self.processes or max(1, min(cores, rows // _ROWS_A_WORKER))


class WorkerPool(NamedTuple):
    """Workers that have started."""

    submit: Submit
    ahead: int

    def map(self, work: Work, jobs: Iterable[Any]) -> Iterator[Any]:
        pending: deque[Callable[[], Any]] = deque()
        for job in jobs:
            pending.append(self.submit(work, job))
            if len(pending) > self.ahead:
                yield pending.popleft()()
        while pending:
            yield pending.popleft()()


@contextlib.contextmanager
def scratch_folder(beside: Path | None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=".graphgauge-", dir=beside, ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()


@contextlib.contextmanager
def crew(shared: Any, workers: Workers, rows: int, scratch: Path) -> Iterator[WorkerPool]:
    """`shared` reaches other processes once each, through a file in `scratch`, which they must all see."""
    if workers.processes and workers.scheduler:
        raise GraphGaugeError("a cluster has its own workers. Give --workers or --scheduler, and not both.")
    if (count := workers.processes_for(rows)) == 1 and not workers.scheduler:
        yield WorkerPool(lambda work, job: lambda: work(shared, job), 0)
        return
    (path := scratch / "shared.pickle").write_bytes(pickle.dumps(shared))
    with cluster(workers.scheduler) if workers.scheduler else _pool(count) as (submit, size):
        ours = version("graphgauge")
        yield WorkerPool(lambda work, job: submit(_run, ours, path, work, job), 4 * size)


@contextlib.contextmanager
def _pool(count: int) -> Iterator[tuple[Submit, int]]:
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        yield lambda *call: pool.submit(*call).result, count
    except BrokenProcessPool:
        raise GraphGaugeError("a worker process died, perhaps for lack of memory. Try fewer --workers.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _run(ours: str, path: Path, work: Work, job: Any) -> Any:
    return work(_shared(ours, path), job)


@lru_cache(maxsize=2)
def _shared(ours: str, path: Path) -> Any:
    if (theirs := version("graphgauge")) != ours:
        raise GraphGaugeError(f"a worker has GraphGauge {theirs}, and this is {ours}. Install the same on all.")
    try:
        return pickle.loads(path.read_bytes())
    except OSError:
        raise GraphGaugeError(
            f"a worker cannot read {path.parent}. Put --out on storage that they all share."
        ) from None


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
