"""Read GML, which is lists of keys and values.

networkx's parser is too slow for a long reply, and reads past the graph.
"""

import html
import re
from typing import TypeAlias

from graphgauge.core.limits import GRAPH_EDGES, NESTING

from .attributes import Attributes
from .errors import NotAGraph, quoted
from .written_graph import WrittenGraph

_Value: TypeAlias = "int | float | str | _Pairs"
#: What GML has between two brackets: keys, which may repeat, each with its value.
_Pairs: TypeAlias = list[tuple[str, _Value]]

_BLANK = r"\s*+(?:#[^\n]*+\s*+)*+"
_ENTRY = re.compile(
    rf"{_BLANK}(?:(?P<close>\])|(?P<key>[A-Za-z]\w*+){_BLANK}(?:"
    r"(?P<open>\[)"
    r'|"(?P<text>[^"]*+)"'
    r"|(?P<integer>[-+]?+[0-9]{1,100}+)(?![\w.])"
    r"|(?P<real>[-+]?+(?:(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[Ee][-+]?+[0-9]++)?+|INF|NAN))(?![\w.])"
    r"|(?P<word>[A-Za-z]\w*+)))"
)
_PREAMBLE = rf'(?:{_BLANK}(?i:creator|version|comment)\s*+(?:"[^"]*+"|[0-9.]++))*+'
_AT_THE_START = re.compile(rf"{_PREAMBLE}{_BLANK}graph{_BLANK}\[(?={_BLANK}[A-Za-z\]])")
_IN_PROSE = re.compile(r"\bgraph\s*+\[\s*+(?=[A-Za-z]\w*+(?!\s*+=)|[#\]])")
_A_NODE = re.compile(r"\bnode\s*+\[\s*+\w++\s*+[^=\s]")
_ENTITY = re.compile(r"&(?:\w{1,30}|#[0-9]{1,7}|#x[0-9A-Fa-f]{1,6});")
# As in networkx, only these may have a word without quotes as their value.
_NAMING_KEYS = ("id", "label", "source", "target")


def find_gml(prose: str) -> WrittenGraph:
    """Read the last GML graph in a text, or raise NotAGraph."""
    starts = list(_IN_PROSE.finditer(prose))
    if not starts or not _A_NODE.search(prose):
        raise NotAGraph
    return from_gml(prose[starts[-1].start() :])


def starts_as_gml(text: str) -> bool:
    """Tell whether a text opens a GML graph with `graph [`, after any comments, creator or version."""
    return bool(_AT_THE_START.match(text))


def from_gml(text: str) -> WrittenGraph:
    """Read the GML graph that a text starts with, or raise NotAGraph. Text after it is noted as ignored."""
    start = _AT_THE_START.match(text)
    if not start:
        raise NotAGraph(f"the GML is malformed at {quoted(text)}")
    if "]" not in text:
        raise NotAGraph("the GML is never closed")
    GRAPH_EDGES.check(text.count("["), "the number of lists in the GML")
    pairs, end = _read_list(text, start.end(), NESTING.value)
    written = _from_pairs(pairs)
    if rest := _after_blank(text[end:]):
        written.note_ignored(f"the GML is followed by {quoted(rest)}")
    return written


def _after_blank(text: str) -> str:
    """Return a text without the space and comments that it starts with."""
    return re.sub(_BLANK, "", text, count=1)


def _read_list(text: str, at: int, levels_left: int) -> tuple[_Pairs, int]:
    """Read keys and values up to a closing bracket. Return them, and the place after that bracket."""
    if not levels_left:
        raise NESTING.exceeded("the depth of nesting")
    pairs: _Pairs = []
    while entry := _ENTRY.match(text, at):
        kind = entry.lastgroup
        if kind == "close":
            return pairs, entry.end()
        if kind == "word" and entry["key"] not in _NAMING_KEYS:
            break
        value: _Value
        if kind == "open":
            value, at = _read_list(text, entry.end(), levels_left - 1)
        else:
            value = _scalar_value(entry)
            at = entry.end()
        pairs.append((entry["key"], value))
    rest = _after_blank(text[at:])
    raise NotAGraph(f"the GML is malformed at {quoted(rest)}" if rest else "the GML is never closed")


def _scalar_value(entry: re.Match[str]) -> int | float | str:
    """Return the number, word or string of an entry, with a string's HTML entities resolved."""
    if entry["integer"]:
        return int(entry["integer"])
    if entry["real"]:
        return float(entry["real"])
    if entry["word"]:
        return entry["word"]
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), entry["text"])


def _from_pairs(pairs: _Pairs) -> WrittenGraph:
    """Make the graph. Keys other than `directed`, `node` and `edge` describe it as a whole, and change nothing."""
    directions = [value for key, value in pairs if key == "directed"]
    if directions not in ([], [0], [1]):
        raise NotAGraph("the GML must give `directed` at most once, as 0 or 1")
    is_directed = directions == [1]
    written = WrittenGraph(is_directed, lists_all_nodes=True)
    for at, (key, value) in enumerate(pairs):
        if key == "node":
            attributes = _attributes_of(key, value)
            # A node that no edge touches needs no id.
            written.declare_node(attributes.pop("id", f"node without id {at}"), attributes)
        elif key == "edge":
            _add_edge(written, _attributes_of(key, value))
        elif key != "directed" and key.lower() in ("node", "edge", "directed", "graph"):
            raise NotAGraph(f"the GML has `{key}` inside its graph, which is not read")
    return written


def _add_edge(written: WrittenGraph, attributes: Attributes) -> None:
    """Add the edge that these attributes describe. Its `id` and `key` are dropped."""
    if "source" not in attributes or "target" not in attributes:
        raise NotAGraph("an edge of the GML lacks its `source` or `target`")
    source = attributes.pop("source")
    target = attributes.pop("target")
    attributes.pop("id", None)
    attributes.pop("key", None)
    written.add_edge(source, target, attributes)


def _attributes_of(kind: str, pairs: _Value) -> Attributes:
    """Return the attributes of a node or edge."""
    if not isinstance(pairs, list):
        raise NotAGraph(f"each `{kind}` of the GML must be a list in brackets")
    attributes: Attributes = {}
    for key, value in pairs:
        if key in ("node", "edge", "graph") and isinstance(value, list):
            raise NotAGraph(f"the GML has `{key}` inside `{kind}`, and nested graphs are not read")
        if key in attributes and key != "comment":
            raise NotAGraph(f"the GML gives {quoted(key)} twice in one {kind}")
        if key in _NAMING_KEYS and isinstance(value, list):
            raise NotAGraph(f"the GML has a list as its `{key}`")
        attributes[key] = value
    return attributes
