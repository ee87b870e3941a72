"""Read the parts of a graph in JSON: its nodes, its edges, its neighbours, and attributes that are listed apart."""

from collections.abc import Iterable, Sequence
from typing import TypeGuard

from graphgauge.core.json_values import Json, JsonObject

from .attributes import Attributes, edge_attributes_from
from .errors import NotAGraph, quoted
from .node_names import node_name
from .written_graph import WrittenGraph

_NAME_KEYS = ("id", "node", "name", "index")
_END_KEYS = (("source", "target"), ("from", "to"), ("u", "v"), ("src", "dst"), ("atom1", "atom2"), ("start", "end"))
_NESTED_ATTRIBUTE_KEYS = ("attributes", "attrs", "data", "properties")
_UNMATCHED = "some of the attributes that are listed apart belong to no node or edge"


def first_key_with_a_value(given: JsonObject, keys: Sequence[str]) -> str:
    """Return the first of these keys whose value in an object is not null, or else the empty string."""
    for key in keys:
        if given.get(key) is not None:
            return key
    return ""


def from_edge_list(edges: Json) -> WrittenGraph:
    """Read a list of edges, each `[u, v]`, `[u, v, weight or attributes]`, or an object that names its ends."""
    written = WrittenGraph()
    _add_edges(written, edges)
    return written


def _add_edges(written: WrittenGraph, edges: Json) -> None:
    """Add each edge of a list to a graph, or raise NotAGraph if an entry is no edge."""
    if not isinstance(edges, list):
        raise NotAGraph
    for entry in edges:
        if isinstance(entry, dict):
            source, target = _keys_of_ends(entry)
            written.add_edge(entry[source], entry[target], _attributes_in(entry, (source, target, "key"), written))
        elif not isinstance(entry, list) or not entry:
            raise NotAGraph
        elif isinstance(entry[0], list) and all(isinstance(part, list) for part in entry):
            written.note_ignored("the edges are in several lists, which may be several graphs")
            _add_edges(written, entry)
        elif len(entry) == 2:
            written.add_edge(entry[0], entry[1])
        elif len(entry) == 3:
            if isinstance(entry[2], list):
                written.note_ignored("an edge has a list after its two ends")
            written.add_edge(entry[0], entry[1], edge_attributes_from(entry[2]))
        else:
            raise NotAGraph


def _keys_of_ends(edge: JsonObject) -> tuple[str, str]:
    """Return the two keys under which an object names an edge's ends, or raise NotAGraph."""
    for source, target in _END_KEYS:
        if source in edge and target in edge:
            return source, target
    raise NotAGraph


def _attributes_in(entry: JsonObject, other_keys: Sequence[str], written: WrittenGraph) -> Attributes:
    """Return all of a node's or edge's object but the other keys, with an inner object of attributes merged in."""
    attributes = {key: value for key, value in entry.items() if key not in other_keys}
    if attributes:
        for key in _NESTED_ATTRIBUTE_KEYS:
            nested = attributes.get(key)
            if isinstance(nested, dict):
                del attributes[key]
                written.merge_attributes(attributes, nested)
    return attributes


def from_neighbor_map(neighbors: JsonObject) -> WrittenGraph:
    """Read a map from each node to its neighbours, such as `{"a": ["b"]}` or `{"a": {"b": 2}}`."""
    if not neighbors:
        raise NotAGraph
    written = WrittenGraph(mirrored=True)
    for node, others in neighbors.items():
        written.add_node(node)
        edges: list[list[Json]]
        if isinstance(others, list):
            edges = [[node, *other] if isinstance(other, list) else [node, other] for other in others]
        elif isinstance(others, dict) and not any(isinstance(value, str) for value in others.values()):
            edges = [[node, other, value] for other, value in others.items()]
        else:
            raise NotAGraph
        _add_edges(written, edges)
    return written


def is_adjacency_data(adjacency: Json, node_count: int) -> TypeGuard[Sequence[Sequence[JsonObject]]]:
    """Tell whether a value has, for each node, a list of objects with an `id`, as networkx's `adjacency_data` does."""
    if not isinstance(adjacency, list) or len(adjacency) != node_count:
        return False
    for neighbors in adjacency:
        if not isinstance(neighbors, list) or not all(isinstance(end, dict) and "id" in end for end in neighbors):
            return False
    return True


def from_adjacency_data(nodes: Sequence[Json], adjacency: Sequence[Sequence[JsonObject]]) -> WrittenGraph:
    """Read the edges of networkx's `adjacency_data`. The nodes are not added."""
    written = WrittenGraph(mirrored=True)
    for position, (node, neighbors) in enumerate(zip(nodes, adjacency, strict=True)):
        name = node.get("id", position) if isinstance(node, dict) else node
        for neighbor in neighbors:
            written.add_edge(name, neighbor["id"], _attributes_in(neighbor, ["id"], written))
    return written


def set_nodes(written: WrittenGraph, nodes: Sequence[Json] | JsonObject, are_atoms: bool, name_rows: bool) -> None:
    """Replace a graph's nodes by those of a list, or of a map from each node to its attributes.

    With `are_atoms`, a list such as ["C", "C", "O"] gives labels, and the nodes count from 0. With `name_rows`, the
    graph was read from a matrix, and its nodes take these names in order.
    """
    earlier = written.nodes
    if written.lists_all_nodes:
        written.note_ignored("the nodes are listed twice")
    written.nodes = {}
    entries: Iterable[Json] = ([name, value] for name, value in nodes.items()) if isinstance(nodes, dict) else nodes
    for position, entry in enumerate(entries):
        if isinstance(entry, dict):
            name_key = first_key_with_a_value(entry, _NAME_KEYS)
            name = entry[name_key] if name_key else position
            written.declare_node(name, _attributes_in(entry, [name_key], written))
        elif isinstance(entry, list) and len(entry) == 2:
            name, value = entry
            written.declare_node(name, value if isinstance(value, dict) else {"label": value})
        elif are_atoms and isinstance(entry, str):
            written.declare_node(position, {"label": entry})
        else:
            written.declare_node(entry)
    names = list(written.nodes)
    if name_rows and len(earlier) == len(names):
        written.edges = [(names[int(u)], names[int(v)], attributes) for u, v, attributes in written.edges]
    elif name_rows or not earlier.keys() <= written.nodes.keys():
        written.note_ignored("the list of nodes and the table of edges have different nodes")
    written.lists_all_nodes = bool(written.nodes)


def add_node_attributes(written: WrittenGraph, table: Json) -> None:
    """Add attributes that are listed apart from the nodes: a list for each name, or a map by name and node.

    The map may have either of the two as its outer key.
    """
    if not isinstance(table, dict):
        written.note_ignored(_UNMATCHED)
        return
    rows = list(written.nodes.values())
    for key, values in table.items():
        if isinstance(values, list):
            _add_column(written, rows, key, values)
        elif not isinstance(values, dict):
            written.note_ignored(_UNMATCHED)
        elif node_name(key) in written.nodes:
            written.add_node(key, values)
        else:
            for node, value in values.items():
                if node_name(node) in written.nodes:
                    written.add_node(node, {key: value})
                else:
                    written.note_ignored(_UNMATCHED)


def add_edge_attributes(written: WrittenGraph, table: Json) -> None:
    """Add attributes that are listed apart from the edges, as a list for each name in the order of the edges."""
    if not isinstance(table, dict):
        written.note_ignored(_UNMATCHED)
        return
    rows = [attributes for _, _, attributes in written.edges]
    for name, values in table.items():
        if isinstance(values, list):
            _add_column(written, rows, name, values)
        else:
            written.note_ignored(_UNMATCHED)


def _add_column(written: WrittenGraph, rows: Sequence[Attributes], name: str, values: Sequence[Json]) -> None:
    """Give each node or edge in turn its value of one attribute."""
    if len(values) != len(rows):
        written.note_ignored(f"the attribute {quoted(name)} has {len(values)} values, and needs {len(rows)}")
    for attributes, value in zip(rows, values, strict=False):
        written.merge_attributes(attributes, {name: value})
