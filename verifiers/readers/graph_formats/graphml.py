"""GraphML. networkx's parser leaves out defaults, and silently drops a second graph or merges repeated nodes."""

import re
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from .drawing import Drawing, Fields, NotAGraph, check_attribute_count, check_value_count, quoted

_ROOT = re.compile(r"<graphml\b")
_END = re.compile(r"</graphml\s*+>")
_REMARKS = r"\s*+(?:(?:<\?[^<>]*+>|<!--(?:[^-]++|-(?!->))*+-->|<!DOCTYPE[^<>\[]*+>)\s*+)*+"
_AT_THE_START = re.compile(rf"{_REMARKS}(?=<graphml\b)")
_CHILDREN = {
    "graphml": {"desc", "key", "data", "graph"},
    "key": {"desc", "default"},
    "graph": {"desc", "data", "node", "edge"},
    "node": {"desc", "data", "port"},
    "edge": {"desc", "data"},
}
_DOMAINS = ("all", "graphml", "graph", "node", "edge", "hyperedge", "port", "endpoint")
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}
_EDGE_DEFAULTS = {"directed": True, "undirected": False, None: None}
_INTEGER = re.compile(r"[-+]?[0-9]{1,100}")
_REAL = re.compile(r"[-+]?+(?:(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:e[-+]?+[0-9]++)?+|inf|infinity|nan)")


class _Key(NamedTuple):
    """The declaration of an attribute. `domain` is the kind of element that may have it."""

    name: str
    domain: str
    type: str
    default: Element | None


def graphml_in(prose: str) -> Drawing:
    """Read the last GraphML document in a text."""
    starts = list(_ROOT.finditer(prose))
    if not starts:
        raise NotAGraph
    return from_graphml(prose[starts[-1].start() :])


def starts_as_graphml(text: str) -> bool:
    return bool(_AT_THE_START.match(text))


def from_graphml(text: str) -> Drawing:
    """Read the GraphML that a text starts with, from its root element on, so that no entity can be declared."""
    start = _AT_THE_START.match(text)
    end = start and _END.search(text, start.end())
    if not start or not end:
        raise NotAGraph("the GraphML is malformed: it has no `</graphml>`")
    drawing = _drawing(_tree(text[start.end() : end.end()]))
    if rest := re.sub(_REMARKS, "", text[end.end() :], count=1):
        drawing.pass_over(f"the GraphML is followed by {quoted(rest)}")
    return drawing


def _tree(document: str) -> Element:
    """Parse XML without resolving namespaces, since a long one would be copied into the name of every element."""
    builder = TreeBuilder()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(document, True)
    except (expat.ExpatError, UnicodeError) as error:
        raise NotAGraph(f"the GraphML is malformed: {error}") from None
    return builder.close()


def _drawing(root: Element) -> Drawing:
    graphs = _children(root, "graph")
    if len(graphs) != 1:
        raise NotAGraph(f"the GraphML has {len(graphs)} graphs, and must have one")
    keys = _keys(root)
    edges = _children(graphs[0], "edge")
    drawing = Drawing(_direction(graphs[0], edges), complete=True)
    nodes = graphs[0].findall("node")
    of_nodes = _defaults(keys, "node")
    of_edges = _defaults(keys, "edge")
    check_value_count(len(of_nodes) * len(nodes) + len(of_edges) * len(edges))
    for node in nodes:
        drawing.declare_node(_required(node, "id"), of_nodes | _data(node, keys))
    for edge in edges:
        drawing.add_edge(_required(edge, "source"), _required(edge, "target"), of_edges | _data(edge, keys))
    return drawing


def _children(parent: Element, tag: str) -> list[Element]:
    """Return the children with this tag. Refuse loose text, and elements such as hyperedges and nested graphs."""
    allowed = _CHILDREN[parent.tag]
    _refuse_text(parent.text)
    for child in parent:
        if child.tag not in allowed:
            raise NotAGraph(f"the GraphML has the element {quoted(child.tag)} in a `{parent.tag}`, which is not read")
        _refuse_text(child.tail)
    return parent.findall(tag)


def _refuse_text(text: str | None) -> None:
    if text and text.strip():
        raise NotAGraph(f"the GraphML has loose text: {quoted(text.strip())}")


def _required(element: Element, name: str) -> str:
    value = element.get(name)
    if value is None:
        raise NotAGraph(f"a `{element.tag}` of the GraphML has no `{name}`")
    return value


def _direction(graph: Element, edges: list[Element]) -> bool | None:
    """Return whether the edges are directed. An edge's own `directed` overrides the graph's `edgedefault`."""
    if graph.get("edgedefault") not in _EDGE_DEFAULTS:
        raise NotAGraph("the GraphML's `edgedefault` must be `directed` or `undirected`")
    default = _EDGE_DEFAULTS[graph.get("edgedefault")]
    stated = {edge.get("directed") for edge in edges}
    directions = {default if text is None else _typed(text, "boolean") for text in stated}
    if len(directions) > 1:
        raise NotAGraph("the GraphML mixes directed and undirected edges")
    return directions.pop() if directions else default


def _keys(root: Element) -> dict[str, _Key]:
    keys: dict[str, _Key] = {}
    for element in root.findall("key"):
        name = _required(element, "id")
        defaults = _children(element, "default")
        domain = element.get("for", "all")
        if name in keys or len(defaults) > 1:
            raise NotAGraph(f"the GraphML declares the key {quoted(name)}, or its default, twice")
        if domain not in _DOMAINS:
            raise NotAGraph(f"the GraphML has a key for {quoted(domain)}, which is no kind of element")
        default = defaults[0] if defaults else None
        keys[name] = _Key(element.get("attr.name", name), domain, element.get("attr.type", "string"), default)
    return keys


def _defaults(keys: dict[str, _Key], domain: str) -> Fields:
    """Return the attributes that a node or edge has unless it gives others."""
    defaults: Fields = {}
    for key in keys.values():
        if key.default is not None and key.domain in (domain, "all"):
            value = _content(key.default, key)
            if key.name in defaults and defaults[key.name] != value:
                raise NotAGraph(f"the GraphML gives {quoted(key.name)} two defaults")
            defaults[key.name] = value
    check_attribute_count(defaults)
    return defaults


def _data(owner: Element, keys: dict[str, _Key]) -> Fields:
    """Return the attributes that a node or edge gives itself."""
    fields: Fields = {}
    for data in _children(owner, "data"):
        name = _required(data, "key")
        key = keys.get(name)
        if key is None or key.domain not in (owner.tag, "all"):
            raise NotAGraph(f"the GraphML does not declare the key {quoted(name)} for a `{owner.tag}`")
        if key.name in fields:
            raise NotAGraph(f"the GraphML gives {quoted(key.name)} twice in one `{owner.tag}`")
        fields[key.name] = _content(data, key)
    return fields


def _content(element: Element, key: _Key) -> Any:
    """Return the value in an element. Markup, such as an editor's shapes, is no value."""
    return None if len(element) else _typed(element.text or "", key.type)


def _typed(text: str, kind: str) -> Any:
    if kind == "string":
        return text
    bare = text.strip().lower()
    if kind == "boolean" and bare in _BOOLEANS:
        return _BOOLEANS[bare]
    # Gephi writes `integer`.
    if kind in ("int", "long", "integer") and _INTEGER.fullmatch(bare):
        return int(bare)
    if kind in ("float", "double") and _REAL.fullmatch(bare):
        return float(bare)
    raise NotAGraph(f"the GraphML has {quoted(text)} as a value of the type {quoted(kind)}")
