"""Read a graph from JSON or a Python literal: our own form, node-link, or a list of edges, neighbours or rows."""

from graphgauge.core.json_values import Json, JsonObject

from .adjacency_matrices import from_matrix, is_matrix
from .errors import NotAGraph, quoted
from .json_parts import (
    add_edge_attributes,
    add_node_attributes,
    first_key_with_a_value,
    from_adjacency_data,
    from_edge_list,
    from_neighbor_map,
    is_adjacency_data,
    set_nodes,
)
from .written_graph import WrittenGraph

_NODES_KEYS = ("nodes", "vertices", "atoms")
_EDGES_KEYS = ("edges", "links", "bonds", "edge_list", "connections")
# Under these is a whole graph, in any form.
_INNER_GRAPH_KEYS = ("adjacency", "adjacency_list", "adjacency_matrix", "matrix", "graph", "answer", "molecule")
_NODE_COUNT_KEYS = ("n", "num_nodes", "node_count", "number_of_nodes")
_EDGE_COUNT_KEYS = ("num_edges", "edge_count", "number_of_edges")
# These say something of the graph as a whole. networkx writes the first two.
_DESCRIPTION_KEYS = ("graph", "multigraph", "weighted", "name", "id", "type", "model", "metadata")
#: The keys under which an object gives a part of its graph.
PART_KEYS = frozenset(
    {*_NODES_KEYS, *_EDGES_KEYS, *_NODE_COUNT_KEYS, *_EDGE_COUNT_KEYS, "node_attributes", "edge_attributes", "directed"}
)


def from_json(value: Json) -> WrittenGraph:
    """Read the graph that a decoded JSON value or Python literal stands for, or raise NotAGraph."""
    if isinstance(value, dict):
        return _from_object(value)
    if not isinstance(value, list) or not value:
        raise NotAGraph
    if len(value) == 2:
        node_count, edges = value
        if type(node_count) is int and isinstance(edges, list):
            written = from_edge_list(edges)
            written.set_node_count(node_count)
            return written
    if is_matrix(value):
        return from_matrix(value)
    return from_edge_list(value)


def _from_object(given: JsonObject) -> WrittenGraph:
    """Read an object that holds the parts of a graph, or else a map from each node to its neighbours."""
    # Each key is taken out of this as it is read.
    unread = {key.lower(): value for key, value in given.items()}
    has_keys_alike = len(unread) < len(given)
    written = _take_nodes_and_edges(unread)
    if written is None:
        return from_neighbor_map(given)
    for key in _NODE_COUNT_KEYS:
        count = unread.get(key)
        if type(count) is int:
            del unread[key]
            written.set_node_count(count)
    add_node_attributes(written, unread.pop("node_attributes", {}))
    add_edge_attributes(written, unread.pop("edge_attributes", {}))
    directed = unread.get("directed")
    if isinstance(directed, bool):
        del unread["directed"]
        written.set_direction(directed)
    if has_keys_alike:
        written.note_ignored("the JSON has two keys that differ only in case")
    _account_for_other_keys(written, unread)
    return written


def _take_nodes_and_edges(unread: dict[str, Json]) -> WrittenGraph | None:
    """Read an object's nodes and edges, and take their keys out of it. Return None if it has no such key."""
    nodes_key = first_key_with_a_value(unread, _NODES_KEYS)
    edges_key = first_key_with_a_value(unread, _EDGES_KEYS)
    inner_graph_key = next((key for key in _INNER_GRAPH_KEYS if unread.get(key)), "")
    if not (nodes_key or edges_key or inner_graph_key):
        return None
    nodes = unread.pop(nodes_key) if nodes_key else None
    adjacency = unread.get("adjacency")
    is_from_matrix = False
    if isinstance(nodes, list) and is_adjacency_data(adjacency, len(nodes)):
        del unread["adjacency"]
        written = from_adjacency_data(nodes, adjacency)
    elif edges_key:
        written = from_edge_list(unread.pop(edges_key))
    elif inner_graph_key:
        inner_graph = unread.pop(inner_graph_key)
        written = from_json(inner_graph)
        is_from_matrix = is_matrix(inner_graph)
    else:
        written = WrittenGraph()
    if isinstance(nodes, list | dict):
        set_nodes(written, nodes, are_atoms=nodes_key == "atoms", name_rows=is_from_matrix)
    elif type(nodes) is int:
        written.set_node_count(nodes)
    elif nodes is not None:
        unread[nodes_key] = nodes
    return written


def _account_for_other_keys(written: WrittenGraph, unread: JsonObject) -> None:
    """Note the keys that are left as ignored, but for a true count of edges or a mere description of the graph.

    A description may give the graph its direction.
    """
    for key, value in unread.items():
        if key in _EDGE_COUNT_KEYS:
            if value != len(written.edges):
                written.note_ignored(f"`{key}` is not the number of edges that are listed")
        elif key not in _DESCRIPTION_KEYS or not _is_flat(value):
            written.note_ignored(f"the key {quoted(key)} and its value are no part of the one graph")
            return
        elif isinstance(value, dict):
            directed = value.get("directed")
            if isinstance(directed, bool):
                written.set_direction(directed)
        elif value in ("directed", "undirected"):
            written.set_direction(value == "directed")


def _is_flat(value: Json) -> bool:
    """Tell whether a value is too flat to hold nodes or edges: a scalar, an empty list, or an object of such."""
    parts = value.values() if isinstance(value, dict) else [value]
    return not any(isinstance(part, list | dict) and part for part in parts)
