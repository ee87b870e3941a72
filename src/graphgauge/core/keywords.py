"""The keywords of the Python functions that take one name or several."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from .errors import GraphGaugeError

Names = str | Iterable[str] | None
Place = str | os.PathLike[str]
Places = Place | Iterable[Place] | None


def names_of(given: Any, keyword: str) -> tuple[str, ...]:
    """One name or path, or several."""
    several = isinstance(given, Iterable) and not isinstance(given, str)
    names = tuple(given) if several else () if given is None else (given,)
    if not all(isinstance(name, str | os.PathLike) for name in names):
        raise GraphGaugeError(f"{keyword} is {given!r}. Give a string, or a list of strings.")
    return tuple(map(os.fspath, names))


def variant_of(given: Any) -> Mapping[str, Any]:
    if not isinstance(given or {}, Mapping):
        raise GraphGaugeError(f"variant is {given!r}. Give a mapping, such as {{'encoding': 'edge_list'}}.")
    return dict(given or {})
