"""Load the libraries that a program may use, and list their files. The fork server runs this file's code.

It imports nothing of GraphGauge, since the server must hold nothing of it.
"""

import os
import sys
import types
from collections.abc import Iterator
from pathlib import Path
from typing import Self

_LIBRARIES = ("networkx", "numpy")
_SYSTEM_LIBRARY_FOLDERS = ("/lib", "/lib64", "/usr/lib64", "/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu")


class _Nothing(types.ModuleType):
    """Stands in for matplotlib, since a program that also plots its graph has still built it.

    It takes any call, attribute or index, and gives itself back. It unpacks into two, as `fig, ax` needs.
    """

    __path__: list[str] = []  # noqa: RUF012

    def __getattr__(self, name: str) -> Self:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: object, **keywords: object) -> Self:
        return self

    def __iter__(self) -> Iterator[Self]:
        return iter((self, self))

    def __getitem__(self, key: object) -> Self:
        return self


def load_libraries() -> None:
    """Import what programs commonly use, and make matplotlib and networkx's `draw` functions do nothing."""
    import collections  # noqa: F401
    import itertools  # noqa: F401

    import networkx as nx
    import numpy.random  # noqa: F401

    nothing = _Nothing("matplotlib")
    sys.modules["matplotlib"] = nothing
    sys.modules["matplotlib.pyplot"] = nothing
    for name in dir(nx):
        if name.startswith("draw") and callable(getattr(nx, name)):
            setattr(nx, name, nothing)
    # A child may not list the standard library's folder, so its finder learns what is in it now.
    for name in ("statistics", "heapq", "string"):
        __import__(name)


def readable_paths() -> list[str]:
    """Return the paths that a program may read: the standard library, networkx, numpy, and shared libraries.

    Packages that are installed under the standard library are left out. The libraries must be loaded first.
    """
    standard_library = Path(os.__file__).parent
    paths = [entry for entry in standard_library.iterdir() if not entry.name.endswith("-packages")]
    packages = [Path(str(sys.modules[name].__file__)).parent for name in _LIBRARIES]
    paths += packages
    paths += [package.with_suffix(".libs") for package in packages]
    for folder in (*_SYSTEM_LIBRARY_FOLDERS, standard_library.parent):
        paths += Path(folder).glob("lib*.so*")
    return [str(path) for path in paths]
