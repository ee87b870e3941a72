"""Graphs in JSON or as Python literals: ours, node-link, and lists of edges, of neighbours or of a matrix's rows."""

from collections.abc import Mapping, Sequence
from typing import Any

from graphgauge.core.limits import GRAPH_EDGES, GRAPH_NODES

from .drawing import Drawing, Fields, NotAGraph, node_name, quoted

_NODES = ("nodes", "vertices", "atoms")
_EDGES = ("edges", "links", "bonds", "edge_list", "connections")
_TABLES = ("adjacency", "adjacency_list", "adjacency_matrix", "matrix", "graph", "answer", "molecule")
_NAMES = ("id", "node", "name", "index")
_ENDS = (("source", "target"), ("from", "to"), ("u", "v"), ("src", "dst"), ("atom1", "atom2"), ("start", "end"))
_NODE_COUNTS = ("n", "num_nodes", "node_count", "number_of_nodes")
_EDGE_COUNTS = ("num_edges", "edge_count", "number_of_edges")
_COLUMNS = ("node_attributes", "edge_attributes")
# These say something of the graph as a whole. networkx writes the first two.
_DESCRIPTIONS = ("graph", "multigraph", "weighted", "name", "id", "type", "model", "metadata")
#: The keys under which an object gives a part of its graph.
PARTS = frozenset({*_NODES, *_EDGES, *_NODE_COUNTS, *_EDGE_COUNTS, *_COLUMNS, "directed"})


def from_value(value: Any) -> Drawing:
    """Read the graph that a decoded literal stands for."""
    if isinstance(value, dict):
        return _from_object(value)
    if not isinstance(value, list) or not value:
        raise NotAGraph
    if len(value) == 2 and type(value[0]) is int and isinstance(value[1], list):
        return with_node_count(value[0], _with_edges(Drawing(), value[1]))
    return _from_matrix(value) if is_matrix(value) else _with_edges(Drawing(), value)


def is_matrix(rows: Sequence[Any]) -> bool:
    """As edges, the rows of a square of noughts and ones would repeat each other."""
    square = len(rows) > 1 and all(isinstance(row, list) and len(row) == len(rows) for row in rows)
    return square and all(
        type(cell) in (int, float) and (len(rows) > 3 or cell in (0, 1)) for row in rows for cell in row
    )


def _from_matrix(rows: Sequence[Sequence[Any]]) -> Drawing:
    if len(rows) ** 2 - sum(row.count(0) for row in rows) > 2 * GRAPH_EDGES.value:
        return Drawing(fault=str(GRAPH_EDGES.passed("the number of edges")))
    drawing = Drawing(nodes={node: {} for node in range(len(rows))}, mirrored=True)
    cells = [(u, v, cell) for u, row in enumerate(rows) for v, cell in enumerate(row) if cell]
    drawing.edges = [(u, v, {} if cell == 1 else {"weight": cell}) for u, v, cell in cells]
    # One triangle of a matrix may stand for an undirected graph.
    if any(not rows[v][u] for u, v, _ in cells) and len({u > v for u, v, _ in cells}) == 2:
        drawing.directed = True
    return drawing


def _first_key(fields: Mapping[str, Any], keys: Sequence[str]) -> str:
    """Return the first of these keys that has a value, or else the empty string."""
    for key in keys:
        if fields.get(key) is not None:
            return key
    return ""


def _from_object(given: dict[str, Any]) -> Drawing:
    """Read an object of parts, or else a map from each node to its neighbours."""
    unread = {key.lower(): value for key, value in given.items()}
    keys = len(unread)
    nodes_key = _first_key(unread, _NODES)
    edges_key = _first_key(unread, _EDGES)
    table_key = _first_key({key: unread[key] or None for key in _TABLES if key in unread}, _TABLES)
    if not (nodes_key or edges_key or table_key):
        return _from_neighbors(given)
    nodes = unread.pop(nodes_key) if nodes_key else None
    rows = False
    if isinstance(nodes, list) and _is_adjacency_data(unread.get("adjacency"), len(nodes)):
        drawing = _from_adjacency_data(nodes, unread.pop("adjacency"))
    elif table_key and not edges_key:
        table = unread.pop(table_key)
        drawing = from_value(table)
        rows = isinstance(table, list) and is_matrix(table)
    else:
        drawing = _with_edges(Drawing(), unread.pop(edges_key) if edges_key else [])
    if isinstance(nodes, list | dict):
        _with_nodes(drawing, nodes, numbered=nodes_key == "atoms", rows=rows)
    elif nodes is not None:
        unread[nodes_key] = nodes
    for key in (nodes_key, *_NODE_COUNTS):
        if key and type(unread.get(key)) is int:
            with_node_count(unread.pop(key), drawing)
    _with_columns(list(drawing.nodes.values()), unread.pop("node_attributes", {}), drawing, of_nodes=True)
    _with_columns([own for _, _, own in drawing.edges], unread.pop("edge_attributes", {}), drawing, of_nodes=False)
    if isinstance(unread.get("directed"), bool):
        with_direction(unread.pop("directed"), drawing)
    if keys < len(given):
        drawing.pass_over("the JSON has two keys that differ only in case")
    _account_for(unread, drawing)
    return drawing


def with_direction(directed: bool, drawing: Drawing) -> None:
    """Give a graph the direction that is stated for it."""
    if drawing.directed not in (None, directed):
        drawing.pass_over("the graph is given as both directed and undirected")
    drawing.directed = directed


def _account_for(unread: dict[str, Any], drawing: Drawing) -> None:
    """Note each key that is left, unless it gives the true number of edges or merely describes the graph."""
    for key, value in unread.items():
        if key in _EDGE_COUNTS:
            if value != len(drawing.edges):
                drawing.pass_over(f"`{key}` is not the number of edges that are listed")
        elif key not in _DESCRIPTIONS or not _is_description(value):
            drawing.pass_over(f"the key {quoted(key)} and its value are no part of the one graph")
            return
        elif isinstance(value, dict) and isinstance(value.get("directed"), bool):
            with_direction(value["directed"], drawing)
        elif value in ("directed", "undirected"):
            with_direction(value == "directed", drawing)


def _is_description(value: Any) -> bool:
    """Return whether a value is too flat to hold nodes or edges."""
    parts = value.values() if isinstance(value, dict) else [value]
    return not any(isinstance(part, list | dict) and part for part in parts)


def _from_adjacency_data(nodes: list[Any], listed: list[list[dict[str, Any]]]) -> Drawing:
    drawing = Drawing(mirrored=True)
    for at, (node, ends) in enumerate(zip(nodes, listed, strict=True)):
        name = node.get("id", at) if isinstance(node, dict) else node
        for end in ends:
            drawing.add_edge(name, end["id"], _flattened(end, ["id"], drawing))
    return drawing


def _is_adjacency_data(listed: Any, nodes: int) -> bool:
    """networkx's form, with a list of objects for each node."""
    if not isinstance(listed, list) or len(listed) != nodes or not all(isinstance(ends, list) for ends in listed):
        return False
    return all(isinstance(end, dict) and "id" in end for ends in listed for end in ends)


def with_node_count(count: int, drawing: Drawing) -> Drawing:
    """Give a graph the number of nodes that is stated for it. They count from 0, or from 1 if the edges need that."""
    another_number = "the number of nodes that is stated is not the number that is listed"
    if count > GRAPH_NODES.value:
        drawing.fault = str(GRAPH_NODES.passed("the number of nodes"))
        return drawing
    if drawing.complete:
        if count != len(drawing.nodes):
            drawing.pass_over(another_number)
        return drawing
    named = dict.fromkeys([*drawing.nodes, *(end for u, v, _ in drawing.edges for end in (u, v))])
    first = 1 if count in named and 0 not in named else 0
    has_names = len(named) == count and not all(isinstance(node, int) for node in named)
    nodes = named if has_names else dict.fromkeys(range(first, first + count))
    if not all(node in nodes for node in drawing.nodes):
        drawing.pass_over(another_number)
    drawing.nodes = {node: drawing.nodes.get(node, {}) for node in nodes}
    drawing.complete = True
    return drawing


def _with_nodes(drawing: Drawing, nodes: list[Any] | dict[str, Any], numbered: bool, rows: bool) -> None:
    """`numbered` is true of a list such as ["C", "C", "O"], and `rows` of the names of a matrix's rows."""
    earlier = drawing.nodes
    if drawing.complete:
        drawing.pass_over("the nodes are listed twice")
    drawing.nodes = {}
    for at, entry in enumerate(map(list, nodes.items()) if isinstance(nodes, dict) else nodes):
        if isinstance(entry, dict):
            key = _first_key(entry, _NAMES)
            drawing.declare_node(entry[key] if key else at, _flattened(entry, [key], drawing))
        elif isinstance(entry, list) and len(entry) == 2:
            drawing.declare_node(entry[0], entry[1] if isinstance(entry[1], dict) else {"label": entry[1]})
        elif numbered and isinstance(entry, str):
            drawing.declare_node(at, {"label": entry})
        else:
            drawing.declare_node(entry)
    names = list(drawing.nodes)
    if rows and len(earlier) == len(names):
        drawing.edges = [(names[int(u)], names[int(v)], own) for u, v, own in drawing.edges]
    elif rows or not earlier.keys() <= drawing.nodes.keys():
        drawing.pass_over("the list of nodes and the table of edges have different nodes")
    drawing.complete = bool(drawing.nodes)


def _flattened(entry: dict[str, Any], without: Sequence[str], drawing: Drawing) -> Fields:
    """Return the attributes of a node or edge, with any that an inner object holds."""
    own = {key: value for key, value in entry.items() if key not in without}
    for key in ("attributes", "attrs", "data", "properties") if own else ():
        if isinstance(own.get(key), dict):
            drawing.merge(own, own.pop(key))
    return own


def _with_edges(drawing: Drawing, edges: Any) -> Drawing:
    if not isinstance(edges, list):
        raise NotAGraph
    for entry in edges:
        if isinstance(entry, dict):
            source, target = _keys_of_ends(entry)
            drawing.add_edge(entry[source], entry[target], _flattened(entry, (source, target, "key"), drawing))
        elif not isinstance(entry, list) or not entry:
            raise NotAGraph
        elif isinstance(entry[0], list) and all(isinstance(part, list) for part in entry):
            drawing.pass_over("the edges are in several lists, which may be several graphs")
            _with_edges(drawing, entry)
        elif len(entry) == 2:
            drawing.add_edge(entry[0], entry[1])
        elif len(entry) == 3:
            if isinstance(entry[2], list):
                drawing.pass_over("an edge has a list after its two ends")
            drawing.add_edge(entry[0], entry[1], edge_fields(entry[2]))
        else:
            raise NotAGraph
    return drawing


def _keys_of_ends(edge: dict[str, Any]) -> tuple[str, str]:
    for source, target in _ENDS:
        if source in edge and target in edge:
            return source, target
    raise NotAGraph


def edge_fields(third: Any) -> Fields:
    """What follows an edge's two ends."""
    return third if isinstance(third, dict) else {"weight" if isinstance(third, int | float) else "label": third}


def _from_neighbors(table: dict[str, Any]) -> Drawing:
    drawing = Drawing(mirrored=True)
    for node, ends in table.items():
        drawing.add_node(node)
        if not isinstance(ends, list | dict) or (
            isinstance(ends, dict) and any(isinstance(v, str) for v in ends.values())
        ):
            raise NotAGraph
        entries = map(list, ends.items()) if isinstance(ends, dict) else ends
        _with_edges(drawing, [[node, *end] if isinstance(end, list) else [node, end] for end in entries])
    if not table:
        raise NotAGraph
    return drawing


def _with_columns(owners: Sequence[Fields], held: Any, drawing: Drawing, of_nodes: bool) -> None:
    """Add attributes given as a list for each name, or for nodes as a map by name and node in either order."""
    unmatched = "some of the attributes that are listed apart belong to no node or edge"
    if not isinstance(held, dict):
        drawing.pass_over(unmatched)
        return
    for key, values in held.items():
        if isinstance(values, list):
            if len(values) != len(owners):
                drawing.pass_over(f"the attribute {quoted(key)} has {len(values)} values, and needs {len(owners)}")
            for own, value in zip(owners, values, strict=False):
                drawing.merge(own, {key: value})
        elif not isinstance(values, dict) or not of_nodes:
            drawing.pass_over(unmatched)
        elif node_name(key) in drawing.nodes:
            drawing.add_node(key, values)
        else:
            for node, value in values.items():
                if node_name(node) in drawing.nodes:
                    drawing.add_node(node, {key: value})
                else:
                    drawing.pass_over(unmatched)
