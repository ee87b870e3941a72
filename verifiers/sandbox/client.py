"""Send a snippet to a fork server, and get back the graph that it built, as JSON."""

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
from typing import Any

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.limits import CODE_MEGABYTES, CODE_SECONDS

_MOST_PRINTED = 1 << 20
_MOST_SHOWN = 4000
_MOST_RETURNED = 32 << 20
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


class CodeFailed(Exception):
    """The snippet gave no graph. That is its own fault, and not the machine's."""


def _unavailable(reason: object) -> GraphGaugeError:
    return GraphGaugeError(
        f"replies in Python are run only in a sandbox, and there is none here: {reason}. "
        "Use Linux 5.13 or later with Landlock, or choose another --split."
    )


class _Server:
    def __init__(self) -> None:
        if sys.platform != "linux":
            raise _unavailable(f"this is {sys.platform}")
        found = (importlib.util.find_spec(name) for name in ("networkx", "numpy"))
        homes = {str(Path(spec.origin).parent.parent) for spec in found if spec and spec.origin}
        command = [sys.executable, "-S", "-P", "-B", str(Path(__file__).with_name("server.py")), *homes]
        self.control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            quiet = subprocess.DEVNULL
            self.process = subprocess.Popen(
                command,
                stdin=theirs.fileno(),
                stdout=quiet,
                stderr=quiet,
                env=_ENVIRONMENT,
                cwd="/",
                start_new_session=True,
            )
        if (greeting := self.control.recv(1000)) != b"ready":
            self.close()
            raise _unavailable(greeting.decode() or "its server did not start")

    def close(self) -> None:
        """The server ends when its socket does."""
        self.control.close()
        self.process.wait()

    def run(self, code: str, seed: int, heard: bytearray) -> bytes:
        """What the code prints is added to `heard`."""
        seconds = CODE_SECONDS.value
        (ours, theirs), (printed, printing) = socket.socketpair(), socket.socketpair()
        with ours, printed:
            with theirs, printing:
                order = f"{CODE_MEGABYTES.value} {seconds}".encode()
                socket.send_fds(self.control, [order], [theirs.fileno(), printing.fileno()])
            try:
                if (greeting := ours.recv(1000)) != b"confined\n":
                    raise _unavailable(greeting.decode().strip() or "its child did not start")
                ours.sendall(json.dumps({"code": code, "seed": seed}).encode())
                ours.shutdown(socket.SHUT_WR)
                return _collected(ours, printed, heard, time.monotonic() + seconds)
            finally:
                self.control.send(b"end")


def _collected(results: socket.socket, printed: socket.socket, heard: bytearray, deadline: float) -> bytes:
    result = bytearray()
    with selectors.DefaultSelector() as waiting:
        for stream in (results, printed):
            waiting.register(stream, selectors.EVENT_READ)
        while (left := deadline - time.monotonic()) > 0:
            for key, _ in waiting.select(left):
                chunk = os.read(key.fd, 1 << 16)
                (result if key.fileobj is results else heard).extend(chunk)
                if not chunk:
                    waiting.unregister(key.fileobj)
            if not waiting.get_map():
                return bytes(result)
            if (noisy := len(heard) > _MOST_PRINTED) or len(result) > _MOST_RETURNED:
                raise CodeFailed("the code prints without end" if noisy else "the graph is too large")
    raise CodeFailed(str(CODE_SECONDS.passed("the code's time in seconds")))


# Idle servers, by the process that started them. A thread takes one for each snippet.
_idle: dict[int, list[_Server]] = defaultdict(list)


@atexit.register
def _close_idle() -> None:
    for server in _idle.pop(os.getpid(), ()):
        server.control.close()


def _output(code: str, seed: int, heard: bytearray) -> bytes:
    idle = _idle[os.getpid()]
    try:
        server = idle.pop()
    except IndexError:
        server = _Server()
    try:
        output = server.run(code, seed, heard)
    except CodeFailed:
        idle.append(server)
        raise
    except OSError as error:
        server.close()
        raise _unavailable(f"its server failed ({error})") from None
    idle.append(server)
    return output


def run_code(code: str, seed: int, heard: bytearray | None = None) -> Any:
    """The graph that the code leaves in `G`, or else the last that it names."""
    try:
        result = json.loads(_output(code, seed, bytearray() if heard is None else heard))
        failure = result.get("failure")
        if failure is None:
            return result["graph"]
    except GraphGaugeError:
        raise
    except (ValueError, RecursionError, AttributeError, KeyError):
        raise CodeFailed("the code crashed, or ended its process") from None
    memory = str(CODE_MEGABYTES.passed("the code's memory in megabytes"))
    raise CodeFailed(memory if failure == "memory" else str(failure)[:300].encode("utf-8", "replace").decode())


def printed_by(code: str) -> str:
    """The start of what the code prints, and then how it failed, if it did."""
    heard, failure = bytearray(), ""
    try:
        run_code(f"{code}\nG = __import__('networkx').Graph()", 0, heard)
    except CodeFailed as error:
        failure = f"\nIt stopped: {error}"
    return (heard[:_MOST_SHOWN].decode("utf-8", "replace").rstrip() + failure).strip() or "(nothing)"


def sandbox_works() -> None:
    try:
        run_code("G = nx.path_graph(2)", 0)
    except CodeFailed as error:
        raise _unavailable(error) from None
