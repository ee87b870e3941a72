"""The fork server. It is run as a script, with a clean environment, and loads the libraries once.

For each job it gets a socket and a pipe, and forks a child that confines itself and then reads its code from that
socket. So no code, and no result, ever passes through the server's memory.
"""

import ast
import contextlib
import json
import os
import random
import signal
import socket
import sys
import traceback
import types
from pathlib import Path
from typing import Any

_LIBRARIES = ("networkx", "numpy")
_LOCAL = "__local_graph__"
_SYSTEM_LIBRARIES = ("/lib", "/lib64", "/usr/lib64", "/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu")


class _Nothing(types.ModuleType):
    """Stands in for matplotlib, since a program that also draws its graph has still built it."""

    __path__: list[str] = []  # noqa: RUF012

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: Any, **keywords: Any) -> Any:
        return self

    def __iter__(self) -> Any:
        return iter((self, self))

    def __getitem__(self, key: Any) -> Any:
        return self


def _readable() -> list[str]:
    """The standard library without any packages installed under it, and the two libraries."""
    standard = Path(os.__file__).parent
    own = [entry for entry in standard.iterdir() if not entry.name.endswith("-packages")]
    homes = [Path(str(sys.modules[name].__file__)).parent for name in _LIBRARIES]
    shared = [path for folder in (*_SYSTEM_LIBRARIES, standard.parent) for path in Path(folder).glob("lib*.so*")]
    return list(map(str, [*own, *homes, *(home.with_suffix(".libs") for home in homes), *shared]))


def _load_libraries() -> None:
    import collections  # noqa: F401
    import itertools  # noqa: F401

    import networkx as nx
    import numpy.random  # noqa: F401

    nothing = sys.modules["matplotlib"] = sys.modules["matplotlib.pyplot"] = _Nothing("matplotlib")
    for name in dir(nx):
        if name.startswith("draw") and callable(getattr(nx, name)):
            setattr(nx, name, nothing)
    # A child may not list the standard library's folder, so its finder learns what is in it now.
    for name in ("statistics", "heapq", "string"):
        __import__(name)


def _seed(seed: int) -> None:
    """Also the generators that a program makes without a seed of its own."""
    import numpy as np

    spare, reseed, fresh = random.Random(seed), random.Random.seed, np.random.default_rng

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        reseed(self, spare.getrandbits(64) if a is None else a, version)

    shared = random.random.__self__  # type: ignore[attr-defined]
    random.Random.seed = seeded  # type: ignore[method-assign]
    random.seed = shared.seed
    random.seed(seed)
    np.random.seed(seed)
    np.random.default_rng = lambda seed=None: fresh(spare.getrandbits(64) if seed is None else seed)


def _keeping_locals(program: ast.Module) -> ast.Module:
    """A `G` that is built inside a function, such as `main`, outlives the call."""
    for function in [node for node in ast.walk(program) if isinstance(node, ast.FunctionDef)]:
        if any(isinstance(n, ast.Name) and n.id == "G" and isinstance(n.ctx, ast.Store) for n in ast.walk(function)):
            keep = ast.parse(f"globals()[{_LOCAL!r}] = locals().get('G')").body
            function.body = [ast.Try(function.body, [], [], keep)]
    return ast.fix_missing_locations(program)


def _built(code: str) -> dict[str, Any]:
    import networkx as nx

    scope: dict[str, Any] = {"__name__": "__main__", "nx": nx}
    with contextlib.suppress(SystemExit):
        exec(compile(_keeping_locals(ast.parse(code, "<reply>")), "<reply>", "exec"), scope)
    left = (scope.pop(_LOCAL, None), *scope.values(), scope.get("G"))
    graphs = [value for value in left if isinstance(value, nx.Graph)]
    if not graphs:
        return {"failure": "the code leaves no NetworkX graph in `G`"}
    graph = graphs[-1]
    # Names such as (0, 1) are not JSON, and no verdict depends on them.
    number = {node: at for at, node in enumerate(graph)}
    names = {node: node if isinstance(node, str) else at for node, at in number.items()}
    name = names if len(set(map(str, names.values()))) == len(names) else number
    nodes = [[name[node], {str(key): value for key, value in own.items()}] for node, own in graph.nodes(data=True)]
    edges = [[name[u], name[v], {str(k): x for k, x in own.items()}] for u, v, own in graph.edges(data=True)]
    return {"graph": {"directed": graph.is_directed(), "nodes": nodes, "edges": edges}}


def _plain(value: Any) -> Any:
    return value.item() if hasattr(value, "item") and getattr(value, "ndim", 1) == 0 else str(value)


def _child(confinement: Any, megabytes: int, seconds: int, job: int, output: int) -> None:
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.dup2(job, 0)
    for descriptor in (job, output):
        os.close(descriptor)
    with open(0, "rb", closefd=False) as reading, open(0, "wb", closefd=False) as writing:
        try:
            confinement.enter(megabytes, seconds)
        except OSError as error:
            writing.write(f"{error}\n".encode())
            return
        # Said before the code is read, so that no code can pass for a fault of the machine.
        writing.write(b"confined\n")
        writing.flush()
        given = json.load(reading)
        try:
            _seed(given["seed"])
            result = json.dumps(_built(given["code"]), default=_plain)
        except MemoryError:
            result = '{"failure": "memory"}'
        except BaseException as error:
            said = traceback.format_exception_only(error)[-1].strip()[:200]
            result = json.dumps({"failure": f"the code raised {said}"})
        with contextlib.suppress(Exception):
            sys.stdout.flush()
        writing.write(result.encode())


def serve() -> None:
    """Its standard input is the client's socket, and its arguments are where the libraries are."""
    import gc

    standard = sys.path[:]
    sys.path += [str(Path(__file__).parent), *sys.argv[1:]]
    control = socket.socket(fileno=0)
    try:
        _load_libraries()
        confinement = __import__("confinement").Confinement(_readable())
    except (OSError, ImportError) as error:
        control.send(str(error).encode())
        return
    # So that any other package is simply not found, wherever it may be installed.
    sys.path[:] = standard
    os.environ.clear()
    gc.freeze()
    control.send(b"ready")
    while (order := socket.recv_fds(control, 100, 2))[0]:
        if not (child := os.fork()):
            try:
                control.detach()
                _child(confinement, *map(int, order[0].split()), *order[1])
            finally:
                os._exit(0)
        for descriptor in order[1]:
            os.close(descriptor)
        control.recv(100)
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)


if __name__ == "__main__":
    serve()
