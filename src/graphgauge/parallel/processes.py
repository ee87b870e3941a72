"""Hand calls to processes on this machine."""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass

from graphgauge.core.errors import GraphGaugeError

from .executor import Executor, Result


@contextlib.contextmanager
def start_processes(count: int) -> Iterator[Executor]:
    """Yield an executor with this many new processes. When the block ends, they finish their calls and stop."""
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), initializer=_follow_parent)
    try:
        yield _ProcessExecutor(pool, count)
    except BrokenProcessPool:
        raise GraphGaugeError("a worker process died, perhaps for lack of memory. Try fewer --workers.") from None
    finally:
        pool.shutdown(cancel_futures=True)


@dataclass
class _ProcessExecutor:
    """The `Executor` of a pool of processes."""

    pool: ProcessPoolExecutor
    size: int

    def submit(self, call: Callable[[], Result]) -> Callable[[], Result]:
        """Queue a call for the next free process, and return a function that waits for its result."""
        return self.pool.submit(call).result


def _follow_parent() -> None:
    """Make this worker leave Ctrl-C to its parent, and end when the parent does, even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def exit_after_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=exit_after_parent, daemon=True).start()
