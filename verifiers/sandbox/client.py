"""Send a program to a fork server, and get back the graph that it built, as JSON."""

import atexit
import importlib.util
import json
import os
import selectors
import socket
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.json_values import Json
from graphgauge.core.limits import CODE_MEGABYTES, CODE_SECONDS

_MOST_BYTES_PRINTED = 1 << 20
_MOST_BYTES_RETURNED = 32 << 20
_MOST_BYTES_SHOWN = 4000
_CHUNK_BYTES = 1 << 16
_GREETING_BYTES = 1000
_LONGEST_FAILURE = 300
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


class CodeFailed(Exception):
    """Raised when a program gives no graph. That is its own fault, and not the machine's."""


def run_code(code: str, seed: int, printed: bytearray | None = None) -> Json:
    """Run a program in the sandbox, and return the graph that it leaves in `G`, or else the last that it names.

    What the program prints is added to `printed`. It can write the result itself, so that may be any JSON at all.
    Raise CodeFailed if it gives no graph, and GraphGaugeError if this machine has no sandbox.
    """
    if printed is None:
        printed = bytearray()
    try:
        result = json.loads(_run_on_an_idle_server(code, seed, printed))
        failure = result.get("failure")
        if failure is None:
            graph: Json = result["graph"]
            return graph
    except GraphGaugeError:
        raise
    except (ValueError, RecursionError, AttributeError, KeyError):
        raise CodeFailed("the code crashed, or ended its process") from None
    if failure == "memory":
        raise CodeFailed(str(CODE_MEGABYTES.exceeded("the code's memory in megabytes")))
    raise CodeFailed(str(failure)[:_LONGEST_FAILURE].encode("utf-8", "replace").decode())


def printed_by(code: str) -> str:
    """Run a program in the sandbox, and return the start of what it prints, and then how it failed, if it did."""
    printed = bytearray()
    failure = ""
    try:
        # The added line saves a program that builds no graph from failing for that.
        run_code(f"{code}\nG = __import__('networkx').Graph()", 0, printed)
    except CodeFailed as error:
        failure = f"\nIt stopped: {error}"
    shown = printed[:_MOST_BYTES_SHOWN].decode("utf-8", "replace").rstrip()
    return (shown + failure).strip() or "(nothing)"


def sandbox_works() -> None:
    """Raise GraphGaugeError unless this machine can run a trivial program in the sandbox."""
    try:
        run_code("G = nx.path_graph(2)", 0)
    except CodeFailed as error:
        raise _no_sandbox_error(str(error)) from None


def _no_sandbox_error(reason: str) -> GraphGaugeError:
    """Return the error that stops a job on a machine where the sandbox does not work."""
    return GraphGaugeError(
        f"replies in Python are run only in a sandbox, and there is none here: {reason}. "
        "Use Linux 5.13 or later with Landlock, or choose another --split."
    )


class _Server:
    """Starts a fork server in a process of its own, and runs programs there, one at a time."""

    def __init__(self) -> None:
        if sys.platform != "linux":
            raise _no_sandbox_error(f"this is {sys.platform}")
        script = Path(__file__).with_name("server.py")
        command = [sys.executable, "-S", "-P", "-B", str(script), *_library_folders()]
        self.control, servers_end = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with servers_end:
            self.process = subprocess.Popen(
                command,
                stdin=servers_end.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=_ENVIRONMENT,
                cwd="/",
                start_new_session=True,
            )
        greeting = self.control.recv(_GREETING_BYTES)
        if greeting != b"ready":
            self.close()
            raise _no_sandbox_error(greeting.decode() or "its server did not start")

    def close(self) -> None:
        """Stop the server by closing its socket, and wait until it has ended."""
        self.control.close()
        self.process.wait()

    def run(self, code: str, seed: int, printed: bytearray) -> bytes:
        """Run a program in a new child of the server, and return the child's result. Add its output to `printed`."""
        seconds = CODE_SECONDS.value
        job, childs_job = socket.socketpair()
        output, childs_output = socket.socketpair()
        with job, output:
            with childs_job, childs_output:
                limits = f"{CODE_MEGABYTES.value} {seconds}".encode()
                socket.send_fds(self.control, [limits], [childs_job.fileno(), childs_output.fileno()])
            try:
                greeting = job.recv(_GREETING_BYTES)
                if greeting != b"confined\n":
                    raise _no_sandbox_error(greeting.decode().strip() or "its child did not start")
                job.sendall(json.dumps({"code": code, "seed": seed}).encode())
                job.shutdown(socket.SHUT_WR)
                return _receive_result(job, output, printed, deadline=time.monotonic() + seconds)
            finally:
                self.control.send(b"end")


def _library_folders() -> set[str]:
    """Return the folders in which networkx and numpy are installed, without importing either."""
    specs = (importlib.util.find_spec(name) for name in ("networkx", "numpy"))
    return {str(Path(spec.origin).parent.parent) for spec in specs if spec and spec.origin}


def _receive_result(job: socket.socket, output: socket.socket, printed: bytearray, deadline: float) -> bytes:
    """Read both of a child's sockets to their ends. Return what came from `job`, and add the rest to `printed`.

    Raise CodeFailed if the child sends too much, or is not done by the deadline.
    """
    result = bytearray()
    with selectors.DefaultSelector() as open_sockets:
        open_sockets.register(job, selectors.EVENT_READ)
        open_sockets.register(output, selectors.EVENT_READ)
        while (seconds_left := deadline - time.monotonic()) > 0:
            for ready, _ in open_sockets.select(seconds_left):
                chunk = os.read(ready.fd, _CHUNK_BYTES)
                if not chunk:
                    open_sockets.unregister(ready.fileobj)
                elif ready.fileobj is job:
                    result.extend(chunk)
                else:
                    printed.extend(chunk)
            if not open_sockets.get_map():
                return bytes(result)
            if len(printed) > _MOST_BYTES_PRINTED:
                raise CodeFailed("the code prints without end")
            if len(result) > _MOST_BYTES_RETURNED:
                raise CodeFailed("the graph is too large")
    raise CodeFailed(str(CODE_SECONDS.exceeded("the code's time in seconds")))


# Idle servers, by the process that started them. A thread takes one for each program.
_idle: dict[int, list[_Server]] = defaultdict(list)


@atexit.register
def _close_idle_servers() -> None:
    """Tell this process's idle servers to end, without waiting for them."""
    for server in _idle.pop(os.getpid(), ()):
        server.control.close()


def _run_on_an_idle_server(code: str, seed: int, printed: bytearray) -> bytes:
    """Run a program and return its result as JSON text. Start a server if none is idle, and keep it for the next."""
    idle = _idle[os.getpid()]
    try:
        server = idle.pop()
    except IndexError:
        server = _Server()
    try:
        result = server.run(code, seed, printed)
    except CodeFailed:
        idle.append(server)
        raise
    except OSError as error:
        server.close()
        raise _no_sandbox_error(f"its server failed ({error})") from None
    idle.append(server)
    return result
