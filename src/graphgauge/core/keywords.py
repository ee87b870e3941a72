"""Check the keywords of the public Python functions that take one name or several, or a variant."""

import os
from collections.abc import Iterable, Mapping
from typing import TypeVar

from .errors import GraphGaugeError

T = TypeVar("T")

#: One name, several, or none.
Names = str | Iterable[str] | None
StrPath = str | os.PathLike[str]
#: One path, several, or none.
StrPaths = StrPath | Iterable[StrPath] | None


def names_of(given: StrPaths, keyword: str) -> tuple[str, ...]:
    """Return a keyword's value as a tuple of strings, whether it is None, one name or path, or several.

    Other values are refused, in a message that names the `keyword`.
    """
    if given is None:
        return ()
    names = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
    if not all(isinstance(name, str | os.PathLike) for name in names):
        raise GraphGaugeError(f"{keyword} is {given!r}. Give a string, or a list of strings.")
    return tuple(os.fspath(name) for name in names)


def variant_of(given: Mapping[str, T] | None) -> Mapping[str, T]:
    """Return a copy of the keyword `variant`, which is empty for None. A value that is no mapping is refused."""
    if not given:
        return {}
    if not isinstance(given, Mapping):
        raise GraphGaugeError(f"variant is {given!r}. Give a mapping, such as {{'encoding': 'edge_list'}}.")
    return dict(given)
