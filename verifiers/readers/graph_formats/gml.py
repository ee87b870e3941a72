"""GML, which is lists of keys and values. networkx's parser is too slow for a long reply, and reads past the graph."""

import html
import re
from typing import Any

from graphgauge.core.limits import GRAPH_EDGES, NESTING

from .drawing import Drawing, Fields, NotAGraph, quoted

Pairs = list[tuple[str, Any]]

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


def gml_in(prose: str) -> Drawing:
    """Read the last GML graph in a text."""
    starts = list(_IN_PROSE.finditer(prose))
    if not starts or not _A_NODE.search(prose):
        raise NotAGraph
    return from_gml(prose[starts[-1].start() :])


def starts_as_gml(text: str) -> bool:
    return bool(_AT_THE_START.match(text))


def from_gml(text: str) -> Drawing:
    """Read the GML graph that a text starts with."""
    start = _AT_THE_START.match(text)
    if not start:
        raise NotAGraph(f"the GML is malformed at {quoted(text)}")
    if "]" not in text:
        raise NotAGraph("the GML is never closed")
    GRAPH_EDGES.check(text.count("["), "the number of lists in the GML")
    pairs, end = _list(text, start.end(), NESTING.value)
    drawing = _drawing(pairs)
    if rest := _without_blank(text[end:]):
        drawing.pass_over(f"the GML is followed by {quoted(rest)}")
    return drawing


def _without_blank(text: str) -> str:
    return re.sub(_BLANK, "", text, count=1)


def _list(text: str, at: int, levels_left: int) -> tuple[Pairs, int]:
    """Read keys and values up to a closing bracket. Return them, and the place after that bracket."""
    if not levels_left:
        raise NESTING.passed("the depth of nesting")
    pairs: Pairs = []
    while entry := _ENTRY.match(text, at):
        kind = entry.lastgroup
        if kind == "close":
            return pairs, entry.end()
        if kind == "word" and entry["key"] not in _NAMING_KEYS:
            break
        value: Any
        if kind == "open":
            value, at = _list(text, entry.end(), levels_left - 1)
        else:
            value, at = _value(entry), entry.end()
        pairs.append((entry["key"], value))
    rest = _without_blank(text[at:])
    raise NotAGraph(f"the GML is malformed at {quoted(rest)}" if rest else "the GML is never closed")


def _value(entry: re.Match[str]) -> Any:
    if entry["integer"]:
        return int(entry["integer"])
    if entry["real"]:
        return float(entry["real"])
    return entry["word"] or _ENTITY.sub(lambda entity: html.unescape(entity[0]), entry["text"])


def _drawing(pairs: Pairs) -> Drawing:
    """Make the graph. Keys other than `directed`, `node` and `edge` describe it as a whole, and change nothing."""
    directions = [value for key, value in pairs if key == "directed"]
    if directions not in ([], [0], [1]):
        raise NotAGraph("the GML must give `directed` at most once, as 0 or 1")
    drawing = Drawing(directed=directions == [1], complete=True)
    for at, (key, value) in enumerate(pairs):
        if key == "node":
            fields = _fields(key, value)
            # A node that no edge touches needs no id.
            drawing.declare_node(fields.pop("id", f"node without id {at}"), fields)
        elif key == "edge":
            _add_edge(drawing, _fields(key, value))
        elif key != "directed" and key.lower() in ("node", "edge", "directed", "graph"):
            raise NotAGraph(f"the GML has `{key}` inside its graph, which is not read")
    return drawing


def _add_edge(drawing: Drawing, fields: Fields) -> None:
    if "source" not in fields or "target" not in fields:
        raise NotAGraph("an edge of the GML lacks its `source` or `target`")
    source = fields.pop("source")
    target = fields.pop("target")
    fields.pop("id", None)
    fields.pop("key", None)
    drawing.add_edge(source, target, fields)


def _fields(kind: str, pairs: Any) -> Fields:
    """Return the attributes of a node or edge."""
    if not isinstance(pairs, list):
        raise NotAGraph(f"each `{kind}` of the GML must be a list in brackets")
    fields: Fields = {}
    for key, value in pairs:
        if key in ("node", "edge", "graph") and isinstance(value, list):
            raise NotAGraph(f"the GML has `{key}` inside `{kind}`, and nested graphs are not read")
        if key in fields and key != "comment":
            raise NotAGraph(f"the GML gives {quoted(key)} twice in one {kind}")
        if key in _NAMING_KEYS and isinstance(value, list):
            raise NotAGraph(f"the GML has a list as its `{key}`")
        fields[key] = value
    return fields
