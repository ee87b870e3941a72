"""The name that a node gets from what a reply wrote for it."""

import re
from functools import lru_cache

from graphgauge.core.graph import Node
from graphgauge.core.json_values import Json

from .attributes import LONGEST_TEXT, storable_text
from .errors import NotAGraph

# A name is an integer only if it has at most 18 digits.
_INTEGER = re.compile(r"-?[1-9][0-9]{0,17}|0")
_TOO_LARGE = 10**18


def node_name(written: Json) -> Node:
    """Return the name of the node that a value stands for, such that 0, 0.0 and "0" are one node.

    Raise NotAGraph for a list, an object, null, or a text that cannot be stored as it is.
    """
    if type(written) is int and abs(written) < _TOO_LARGE:
        return written
    if type(written) is str:
        return _name_from_text(written)
    if isinstance(written, list | dict) or written is None:
        raise NotAGraph
    if isinstance(written, float) and written.is_integer():
        written = int(written)
    return _name_from_text(str(written))


@lru_cache(maxsize=4096)
def _name_from_text(text: str) -> Node:
    """Return the integer that a text spells, or else the text itself."""
    if _INTEGER.fullmatch(text):
        return int(text)
    if storable_text(text) != text:
        # Two names that were cut or mended might become one.
        raise NotAGraph(f"a node's name is not valid text of at most {LONGEST_TEXT} characters")
    return text
