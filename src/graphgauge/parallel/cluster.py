"""Hand calls to a Dask cluster, which gives those of a lost worker to another."""

import contextlib
import logging
import os
import re
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.extras import require_extra
from graphgauge.core.limits import CLUSTER_WAIT
from graphgauge.files.terminal import say

from .executor import Executor, Result

if TYPE_CHECKING:
    from distributed import Client, Future

_ADDRESS = re.compile(r"(?:(?:tcp|tls)://)?[^/\s]+:\d{1,5}")
_LIMIT_PREFIX = "GRAPHGAUGE_MAX_"
_DATA_DIR = "GRAPHGAUGE_DATA_DIR"
_CONNECT_SECONDS = 10
# Workers may join later, so even a cluster that has none yet is given work for this many.
_LEAST_SIZE = 4
# A worker may have threads, and neither its environment nor the state of builders is made for them.
_ONE_AT_A_TIME = threading.Lock()


@contextlib.contextmanager
def connect_to_cluster(address: str) -> Iterator[Executor]:
    """Yield an executor for the Dask scheduler at this address, once its workers prove to have our version."""
    if not _ADDRESS.fullmatch(address):
        raise GraphGaugeError(f"--scheduler {address}: write it as tcp://HOST:PORT, as `dask scheduler` prints it.")
    require_extra("dask", "distributed")
    import distributed

    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=min(CLUSTER_WAIT.value, _CONNECT_SECONDS), set_as_default=False)
    except (OSError, ValueError):
        raise GraphGaugeError(f"{address}: no scheduler answers. Start one, or correct --scheduler.") from None
    with client, client.as_current():
        with _reporting_loss(address):
            versions = client.run(version, "graphgauge", on_error="return")
        _check_versions(versions)
        yield _ClusterExecutor(address, client, _variables_to_send(), size=max(len(versions), _LEAST_SIZE))


@dataclass
class _ClusterExecutor:
    """The `Executor` of a Dask cluster. Each call runs with these environment `variables`."""

    address: str
    client: "Client"
    variables: Mapping[str, str]
    size: int

    def submit(self, call: Callable[[], Result]) -> Callable[[], Result]:
        """Send a call to the scheduler, and return a function that waits for its result."""
        with _reporting_loss(self.address):
            future = self.client.submit(_call_with_variables, self.variables, call, pure=False)

        def wait_for_result() -> Result:
            import distributed

            with _reporting_loss(self.address):
                self._wait_until_done(future)
                if future.status != "error":
                    result: Result = future.result()
                    return result
                error = future.exception()
            if isinstance(error, distributed.KilledWorker):
                raise GraphGaugeError(f"{self.address}: one job ended several workers. Give them more memory.")
            raise error

        return wait_for_result

    def _wait_until_done(self, future: "Future") -> None:
        """Wait for a call to end, but give up if the cluster has no workers for too long."""
        import distributed

        no_workers_since: float | None = None
        while not future.done():
            with contextlib.suppress(TimeoutError):
                distributed.wait(future, timeout=1)
                continue
            if self.client.nthreads():
                no_workers_since = None
            elif no_workers_since is None:
                no_workers_since = time.monotonic()
                say(f"{self.address} has no workers. Waiting {CLUSTER_WAIT.value} s for one.", aside=True)
            elif time.monotonic() - no_workers_since > CLUSTER_WAIT.value:
                raise GraphGaugeError(
                    f"{self.address}: it has no workers. Start some, or raise {CLUSTER_WAIT.variable}."
                )


def _check_versions(versions: Mapping[str, str | Exception]) -> None:
    """Refuse a cluster in which some worker has another version of GraphGauge, or none."""
    ours = version("graphgauge")
    for worker, theirs in versions.items():
        # Any other error is that of a worker that has just been lost.
        if isinstance(theirs, str | ImportError) and theirs != ours:
            raise GraphGaugeError(f"the worker {worker} does not have GraphGauge {ours}. Install it there.")


@contextlib.contextmanager
def _reporting_loss(address: str) -> Iterator[None]:
    """Turn any error of Dask's in the block into the message that the cluster was lost."""
    try:
        yield
    except GraphGaugeError:
        raise
    # What Dask raises depends on the moment at which the scheduler went, and has no common base.
    except Exception as error:
        raise GraphGaugeError(f"{address}: the cluster was lost. Start it, and run the command again.") from error


def _variables_to_send() -> dict[str, str]:
    """Return the environment variables that travel with each call: the limits, and the folder of source data."""
    variables = {name: value for name, value in os.environ.items() if name.startswith(_LIMIT_PREFIX)}
    if data_folder := os.environ.get(_DATA_DIR):
        variables[_DATA_DIR] = str(Path(data_folder).resolve())
    return variables


def _call_with_variables(variables: Mapping[str, str], call: Callable[[], Result]) -> Result:
    """Run a call on a worker with the caller's environment variables, and none of the worker's own limits.

    Otherwise a score would depend on where it was worked out.
    """
    with _ONE_AT_A_TIME:
        set_aside = [name for name in os.environ if name.startswith(_LIMIT_PREFIX) or name in variables]
        workers_own = {name: os.environ.pop(name) for name in set_aside}
        os.environ.update(variables)
        try:
            return call()
        finally:
            for name in variables:
                del os.environ[name]
            os.environ.update(workers_own)
