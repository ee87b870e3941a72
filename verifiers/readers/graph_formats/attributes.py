"""The attributes of nodes and edges: their limits, and the form in which a graph keeps them."""

from collections.abc import Sequence, Sized
from itertools import chain
from typing import TypeAlias

from graphgauge.core.errors import LimitError
from graphgauge.core.json_values import Json
from graphgauge.core.limits import GRAPH_EDGES

from .errors import NotAGraph, quoted

#: The attributes of one node or edge, by name.
Attributes: TypeAlias = dict[str, Json]
Scalar: TypeAlias = bool | int | float | str | None

LONGEST_TEXT = 200
_MOST_ATTRIBUTES = 50
_MOST_VALUES_AN_EDGE = 3
_TOO_LARGE = 1e18


def check_attribute_count(names: Sized) -> None:
    """Raise LimitError if there are too many different names of attributes."""
    if len(names) > _MOST_ATTRIBUTES:
        raise LimitError(f"the graph has over {_MOST_ATTRIBUTES} different attributes")


def check_value_count(count: int) -> None:
    """Raise LimitError if the nodes or edges have too many values of attributes, as a few defaults can give them."""
    GRAPH_EDGES.check(count // _MOST_VALUES_AN_EDGE, "the size of the graph with its attributes")


def edge_attributes_from(third: Json) -> Attributes:
    """Return the attributes that a value after an edge's two ends gives: an object's own, a weight, or a label."""
    if isinstance(third, dict):
        return third
    if isinstance(third, int | float):
        return {"weight": third}
    return {"label": third}


def as_columns(rows: Sequence[Attributes]) -> dict[str, list[Scalar]]:
    """Turn the attributes of each node or edge into one list of values for each name, in lower case.

    A value that is not given is None. Raise NotAGraph if names that differ only in case have different values.
    """
    keys = dict.fromkeys(chain.from_iterable(rows))
    check_attribute_count(keys)
    check_value_count(len(keys) * len(rows))
    columns: dict[str, list[Scalar]] = {}
    for key in keys:
        name = storable_text(key.lower())
        column = columns.setdefault(name, [None] * len(rows))
        for at, attributes in enumerate(rows):
            if key in attributes:
                value = scalar(attributes[key])
                if column[at] is not None and column[at] != value:
                    raise NotAGraph(f"the attribute {quoted(name)} is given two values")
                column[at] = value
    return columns


def scalar(value: Json) -> Scalar:
    """Return a value as a short text, a number, a truth value or None, which a verdict can store.

    A list, an object or a huge number becomes text, and so is of the wrong type where a number is wanted.
    """
    if isinstance(value, str):
        return storable_text(value)
    if value is None or (isinstance(value, int | float) and abs(value) < _TOO_LARGE):
        return value
    if isinstance(value, int):
        return "a number that is too large"
    return storable_text(str(value))


def storable_text(text: str) -> str:
    """Return a text cut to `LONGEST_TEXT` characters, with "?" for each that UTF-8 cannot hold."""
    return text[:LONGEST_TEXT].encode("utf-8", "replace").decode()
