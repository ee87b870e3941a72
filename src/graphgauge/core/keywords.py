"""Check the keywords of the public Python functions that take one name or several, or a variant."""

import operator
import os
from collections.abc import Iterable, Mapping
from typing import SupportsIndex, TypeVar

from .errors import GraphGaugeError

T = TypeVar("T")

#: One name, several, or none.
Names = str | Iterable[str] | None
StrPath = str | os.PathLike[str]
#: One number of nodes, several, or none.
Sizes = int | Iterable[int] | None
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


def sizes_of(given: Sizes) -> tuple[int, ...]:
    """Return the keyword `nodes` as a tuple of whole numbers, whether it is None, one number or several."""
    if given is None:
        return ()
    values = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str | bytes) else (given,)
    # NumPy's integers have `__index__` too, and no float has.
    sizes = [value for value in values if isinstance(value, SupportsIndex) and not isinstance(value, bool)]
    if len(sizes) < len(values):
        raise GraphGaugeError(f"nodes is {given!r}. Give a whole number, or a list of whole numbers.")
    return tuple(map(operator.index, sizes))


def count_of(given: object, keyword: str, least: int) -> int:
    """Return a keyword's value as a whole number of at least `least`, or refuse it."""
    if isinstance(given, bool) or not isinstance(given, SupportsIndex) or operator.index(given) < least:
        raise GraphGaugeError(f"{keyword} is {given!r}. Give a whole number of {least:,} or more.")
    return operator.index(given)


def variant_of(given: Mapping[str, T] | None) -> Mapping[str, T]:
    """Return a copy of the keyword `variant`, which is empty for None. A value that is no mapping is refused."""
    if not given:
        return {}
    if not isinstance(given, Mapping):
        raise GraphGaugeError(f"variant is {given!r}. Give a mapping, such as {{'encoding': 'edge_list'}}.")
    return dict(given)
