"""Run work on a catalog in several processes, keeping its order and a bounded amount of it in memory."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from pathlib import Path
from typing import TypeVar

from .core.catalog import Catalog
from .core.errors import GraphGaugeError
from .loading import open_registry

Job = TypeVar("Job")
Result = TypeVar("Result")

# Starting a worker costs about as much as proving this many rows.
_ROWS_A_WORKER = 1_000


def default_workers(rows: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(cores, rows // _ROWS_A_WORKER))


def run_jobs(
    catalog: Catalog, work: Callable[[Catalog, Job], Result], jobs: Iterable[Job], workers: int
) -> Generator[Result, None, None]:
    if workers == 1:
        yield from (work(catalog, job) for job in jobs)
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent)
    pending: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            pending.append(pool.submit(_run, catalog.folders, catalog.registry.plugins, work, job))
            if len(pending) > 4 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise GraphGaugeError("a worker process died, perhaps for lack of memory. Try fewer --workers.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _run(
    folders: tuple[Path, ...], plugins: tuple[str, ...], work: Callable[[Catalog, Job], Result], job: Job
) -> Result:
    return work(_catalog(folders, plugins), job)


@cache
def _catalog(folders: tuple[Path, ...], plugins: tuple[str, ...]) -> Catalog:
    return Catalog(folders, open_registry(plugins))


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
