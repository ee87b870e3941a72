"""Hand calls to a Dask cluster, which gives those of a lost worker to another."""

import contextlib
import logging
import os
import re
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.extras import require
from graphgauge.core.limits import CLUSTER_WAIT
from graphgauge.files.terminal import say

#: Takes a function and its arguments, and returns a function that waits for the result.
Submit = Callable[..., Callable[[], Any]]

_LIMITS, _DATA = "GRAPHGAUGE_MAX_", "GRAPHGAUGE_DATA_DIR"
# A worker may have threads, and neither its environment nor the state of builders is made for them.
_ONE_AT_A_TIME = threading.Lock()


@contextlib.contextmanager
def cluster(address: str) -> Iterator[tuple[Submit, int]]:
    """Yield the way to submit a call, and about how many workers there are."""
    if not re.fullmatch(r"(?:(?:tcp|tls)://)?[^/\s]+:\d{1,5}", address):
        raise GraphGaugeError(f"--scheduler {address}: write it as tcp://HOST:PORT, as `dask scheduler` prints it.")
    require("dask", "distributed")
    import distributed

    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=min(CLUSTER_WAIT.value, 10), set_as_default=False)
    except (OSError, ValueError):
        raise GraphGaugeError(f"{address}: no scheduler answers. Start one, or correct --scheduler.") from None
    settings = {name: value for name, value in os.environ.items() if name.startswith(_LIMITS)}
    settings |= {_DATA: str(Path(os.environ[_DATA]).resolve())} if os.environ.get(_DATA) else {}

    def submit(*call: Any) -> Callable[[], Any]:
        with _unless_lost(address):
            future = client.submit(_with_settings, settings, *call, pure=False)
        return lambda: _result(address, client, future)

    with client, client.as_current():
        with _unless_lost(address):
            versions = client.run(version, "graphgauge", on_error="return")
        for worker, theirs in versions.items():
            # Any other error is that of a worker that has just been lost.
            if isinstance(theirs, str | ImportError) and theirs != (ours := version("graphgauge")):
                raise GraphGaugeError(f"the worker {worker} does not have GraphGauge {ours}. Install it there.")
        yield submit, max(len(versions), 4)


def _result(address: str, client: Any, future: Any) -> Any:
    import distributed

    deserted = 0.0
    with _unless_lost(address):
        while not future.done():
            with contextlib.suppress(TimeoutError):
                distributed.wait(future, timeout=1)
                continue
            if client.nthreads():
                deserted = 0
            elif not deserted:
                deserted = time.monotonic()
                say(f"{address} has no workers. Waiting {CLUSTER_WAIT.value} s for one.", aside=True)
            elif time.monotonic() - deserted > CLUSTER_WAIT.value:
                raise GraphGaugeError(f"{address}: it has no workers. Start some, or raise {CLUSTER_WAIT.variable}.")
        if future.status != "error":
            return future.result()
        error = future.exception()
    if isinstance(error, distributed.KilledWorker):
        raise GraphGaugeError(f"{address}: one job ended several workers. Give them more memory.")
    raise error


@contextlib.contextmanager
def _unless_lost(address: str) -> Iterator[None]:
    try:
        yield
    except GraphGaugeError:
        raise
    # What Dask raises depends on the moment at which the scheduler went, and has no common base.
    except Exception as error:
        raise GraphGaugeError(f"{address}: the cluster was lost. Start it, and run the command again.") from error


def _with_settings(settings: Mapping[str, str], function: Callable[..., Any], *arguments: Any) -> Any:
    """The caller's limits hold, or a score would depend on where it was worked out."""
    with _ONE_AT_A_TIME:
        own = {name: os.environ.pop(name) for name in list(os.environ) if name.startswith(_LIMITS) or name in settings}
        os.environ.update(settings)
        try:
            return function(*arguments)
        finally:
            for name in settings:
                del os.environ[name]
            os.environ.update(own)
