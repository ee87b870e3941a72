"""Read GraphML.

networkx's parser leaves out defaults, and silently drops a second graph or merges repeated nodes.
"""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from .attributes import Attributes, Scalar, check_attribute_count, check_value_count
from .errors import NotAGraph, quoted
from .written_graph import WrittenGraph

_ROOT = re.compile(r"<graphml\b")
_END = re.compile(r"</graphml\s*+>")
_REMARKS = r"\s*+(?:(?:<\?[^<>]*+>|<!--(?:[^-]++|-(?!->))*+-->|<!DOCTYPE[^<>\[]*+>)\s*+)*+"
_AT_THE_START = re.compile(rf"{_REMARKS}(?=<graphml\b)")
_ALLOWED_CHILDREN = {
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
    """Declares an attribute. `domain` is the kind of element that may have it."""

    name: str
    domain: str
    type: str
    default: Element | None


def find_graphml(prose: str) -> WrittenGraph:
    """Read the last GraphML document in a text, or raise NotAGraph."""
    starts = list(_ROOT.finditer(prose))
    if not starts:
        raise NotAGraph
    return from_graphml(prose[starts[-1].start() :])


def starts_as_graphml(text: str) -> bool:
    """Tell whether a text opens a `<graphml>` element, after any XML declaration, comments or doctype."""
    return bool(_AT_THE_START.match(text))


def from_graphml(text: str) -> WrittenGraph:
    """Read the GraphML that a text starts with, or raise NotAGraph. Text after it is noted as ignored.

    Only the root element is parsed, so that no entity can be declared.
    """
    start = _AT_THE_START.match(text)
    end = start and _END.search(text, start.end())
    if not start or not end:
        raise NotAGraph("the GraphML is malformed: it has no `</graphml>`")
    written = _from_tree(_parse_xml(text[start.end() : end.end()]))
    if rest := re.sub(_REMARKS, "", text[end.end() :], count=1):
        written.note_ignored(f"the GraphML is followed by {quoted(rest)}")
    return written


def _parse_xml(document: str) -> Element:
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


def _from_tree(root: Element) -> WrittenGraph:
    """Read the one graph under a `graphml` element."""
    graphs = _checked_children(root, "graph")
    if len(graphs) != 1:
        raise NotAGraph(f"the GraphML has {len(graphs)} graphs, and must have one")
    [graph] = graphs
    keys = _declared_keys(root)
    edges = _checked_children(graph, "edge")
    written = WrittenGraph(_is_directed(graph, edges), lists_all_nodes=True)
    nodes = graph.findall("node")
    node_defaults = _default_attributes(keys, "node")
    edge_defaults = _default_attributes(keys, "edge")
    check_value_count(len(node_defaults) * len(nodes) + len(edge_defaults) * len(edges))
    for node in nodes:
        written.declare_node(_required_attribute(node, "id"), node_defaults | _own_attributes(node, keys))
    for edge in edges:
        source = _required_attribute(edge, "source")
        target = _required_attribute(edge, "target")
        written.add_edge(source, target, edge_defaults | _own_attributes(edge, keys))
    return written


def _checked_children(parent: Element, tag: str) -> list[Element]:
    """Return the children with this tag. Refuse loose text, and elements such as hyperedges and nested graphs."""
    allowed = _ALLOWED_CHILDREN[parent.tag]
    _refuse_loose_text(parent.text)
    for child in parent:
        if child.tag not in allowed:
            raise NotAGraph(f"the GraphML has the element {quoted(child.tag)} in a `{parent.tag}`, which is not read")
        _refuse_loose_text(child.tail)
    return parent.findall(tag)


def _refuse_loose_text(text: str | None) -> None:
    """Raise NotAGraph if there is anything but space between two elements."""
    if text and text.strip():
        raise NotAGraph(f"the GraphML has loose text: {quoted(text.strip())}")


def _required_attribute(element: Element, name: str) -> str:
    """Return an XML attribute of an element, or raise NotAGraph if it lacks it."""
    value = element.get(name)
    if value is None:
        raise NotAGraph(f"a `{element.tag}` of the GraphML has no `{name}`")
    return value


def _is_directed(graph: Element, edges: list[Element]) -> bool | None:
    """Tell whether the edges are directed, or return None if nothing says.

    An edge's own `directed` overrides the graph's `edgedefault`.
    """
    if graph.get("edgedefault") not in _EDGE_DEFAULTS:
        raise NotAGraph("the GraphML's `edgedefault` must be `directed` or `undirected`")
    default = _EDGE_DEFAULTS[graph.get("edgedefault")]
    stated = {edge.get("directed") for edge in edges}
    directions = {default if text is None else _truth_value(text) for text in stated}
    if len(directions) > 1:
        raise NotAGraph("the GraphML mixes directed and undirected edges")
    return directions.pop() if directions else default


def _declared_keys(root: Element) -> dict[str, _Key]:
    """Return the declaration of each attribute, by its id."""
    keys: dict[str, _Key] = {}
    for element in root.findall("key"):
        key_id = _required_attribute(element, "id")
        defaults = _checked_children(element, "default")
        domain = element.get("for", "all")
        if key_id in keys or len(defaults) > 1:
            raise NotAGraph(f"the GraphML declares the key {quoted(key_id)}, or its default, twice")
        if domain not in _DOMAINS:
            raise NotAGraph(f"the GraphML has a key for {quoted(domain)}, which is no kind of element")
        keys[key_id] = _Key(
            name=element.get("attr.name", key_id),
            domain=domain,
            type=element.get("attr.type", "string"),
            default=defaults[0] if defaults else None,
        )
    return keys


def _default_attributes(keys: dict[str, _Key], domain: str) -> Attributes:
    """Return the attributes that a node or edge has unless it gives others."""
    defaults: Attributes = {}
    for key in keys.values():
        if key.default is not None and key.domain in (domain, "all"):
            value = _value_in(key.default, key)
            if key.name in defaults and defaults[key.name] != value:
                raise NotAGraph(f"the GraphML gives {quoted(key.name)} two defaults")
            defaults[key.name] = value
    check_attribute_count(defaults)
    return defaults


def _own_attributes(owner: Element, keys: dict[str, _Key]) -> Attributes:
    """Return the attributes that a node or edge gives itself."""
    attributes: Attributes = {}
    for data in _checked_children(owner, "data"):
        key_id = _required_attribute(data, "key")
        key = keys.get(key_id)
        if key is None or key.domain not in (owner.tag, "all"):
            raise NotAGraph(f"the GraphML does not declare the key {quoted(key_id)} for a `{owner.tag}`")
        if key.name in attributes:
            raise NotAGraph(f"the GraphML gives {quoted(key.name)} twice in one `{owner.tag}`")
        attributes[key.name] = _value_in(data, key)
    return attributes


def _value_in(element: Element, key: _Key) -> Scalar:
    """Return the value in an element. Markup, such as an editor's shapes, is no value."""
    has_markup = len(element) > 0
    return None if has_markup else _typed_value(element.text or "", key.type)


def _truth_value(text: str) -> bool:
    """Return the truth value that a text spells, or raise NotAGraph."""
    return bool(_typed_value(text, "boolean"))


def _typed_value(text: str, kind: str) -> Scalar:
    """Convert a text to a value of one of GraphML's types, or raise NotAGraph."""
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
