"""Graphs in JSON or as Python literals: ours, node-link, and lists of edges, of neighbours or of a matrix's rows."""

from collections.abc import Mapping, Sequence
from typing import Any

from graphgauge.core.limits import GRAPH_NODES

from .drawing import Drawing, Fields, NotAGraph, node_name

_NODES = ("nodes", "vertices", "atoms")
_EDGES = ("edges", "links", "bonds", "edge_list", "connections")
_TABLES = ("adjacency", "adjacency_list", "adjacency_matrix", "matrix", "graph", "answer", "molecule")
_NAMES = ("id", "node", "name", "index")
_ENDS = (("source", "target"), ("from", "to"), ("u", "v"), ("src", "dst"), ("atom1", "atom2"), ("start", "end"))


def from_value(value: Any) -> Drawing:
    if isinstance(value, dict):
        return _from_object(value)
    if not isinstance(value, list) or not value:
        raise NotAGraph
    if len(value) == 2 and type(value[0]) is int and isinstance(value[1], list):
        return _with_count(value[0], _with_edges(Drawing(), value[1]))
    return _from_matrix(value) if is_matrix(value) else _with_edges(Drawing(), value)


def is_matrix(rows: Sequence[Any]) -> bool:
    """As edges, the rows of a square of noughts and ones would repeat each other."""
    square = len(rows) > 1 and all(isinstance(row, list) and len(row) == len(rows) for row in rows)
    return square and all(
        type(cell) in (int, float) and (len(rows) > 3 or cell in (0, 1)) for row in rows for cell in row
    )


def _from_matrix(rows: Sequence[Sequence[Any]]) -> Drawing:
    drawing = Drawing(nodes={node: {} for node in range(len(rows))}, mirrored=True)
    cells = [(u, v, cell) for u, row in enumerate(rows) for v, cell in enumerate(row) if cell]
    drawing.edges = [(u, v, {} if cell == 1 else {"weight": cell}) for u, v, cell in cells]
    # One triangle of a matrix may stand for an undirected graph.
    if any(not rows[v][u] for u, v, _ in cells) and len({u > v for u, v, _ in cells}) == 2:
        drawing.directed = True
    return drawing


def _first(fields: Mapping[str, Any], keys: Sequence[str]) -> Any:
    return next((fields[key] for key in keys if key in fields), None)


def _from_object(given: dict[str, Any]) -> Drawing:
    fields = {key.lower(): value for key, value in given.items()}
    nodes, edges, table = _first(fields, _NODES), _first(fields, _EDGES), _first(fields, _TABLES)
    if isinstance(nodes, list) and _is_adjacency_data(listed := fields.get("adjacency"), len(nodes)):
        names = [node.get("id", at) if isinstance(node, dict) else node for at, node in enumerate(nodes)]
        pairs = zip(names, listed or (), strict=True)
        edges = [[name, end["id"], _flattened(end, ["id"])] for name, ends in pairs for end in ends]
        drawing = _from_object({"directed": fields.get("directed"), "nodes": nodes, "edges": edges})
        drawing.mirrored = True
        return drawing
    if edges is None and nodes is None and not table:
        return _from_neighbors(given)
    drawing = from_value(table) if edges is None and table else _with_edges(Drawing(), [] if edges is None else edges)
    if isinstance(directed := fields.get("directed"), bool):
        drawing.directed = directed
    count = nodes if type(nodes) is int else _first(fields, ("n", "num_nodes", "node_count"))
    if isinstance(nodes, list | dict):
        _with_nodes(drawing, nodes, numbered="atoms" in fields, rows=edges is None and isinstance(table, list))
    elif type(count) is int:
        _with_count(count, drawing)
    _with_columns(list(drawing.nodes.values()), fields.get("node_attributes"), drawing)
    _with_columns([own for _, _, own in drawing.edges], fields.get("edge_attributes"), None)
    return drawing


def _is_adjacency_data(listed: Any, nodes: int) -> bool:
    """networkx's form, with a list of objects for each node."""
    if not isinstance(listed, list) or len(listed) != nodes or not all(isinstance(ends, list) for ends in listed):
        return False
    return all(isinstance(end, dict) and "id" in end for ends in listed for end in ends)


def _with_count(count: int, drawing: Drawing) -> Drawing:
    """Nodes are numbered from 0, or from 1 if that is what the edges need."""
    ends = {end for u, v, _ in drawing.edges for end in (u, v)}
    if count > GRAPH_NODES.value:
        return Drawing(fault=str(GRAPH_NODES.passed("the number of nodes")))
    if all(isinstance(end, int) for end in ends) or len(ends) != count:
        first = int(count in ends and 0 not in ends)
        drawing.nodes, drawing.complete = {node: {} for node in range(first, first + count)}, True
    return drawing


def _with_nodes(drawing: Drawing, nodes: list[Any] | dict[str, Any], numbered: bool, rows: bool) -> None:
    """`numbered` is true of a list such as ["C", "C", "O"], and `rows` of the names of a matrix's rows."""
    earlier, drawing.nodes = drawing.nodes, {}
    for at, entry in enumerate(map(list, nodes.items()) if isinstance(nodes, dict) else nodes):
        if isinstance(entry, dict):
            name, own = _first(entry, _NAMES), _flattened(entry, [key for key in _NAMES if key in entry][:1])
            drawing.add_node(at if name is None else name, own)
        elif isinstance(entry, list) and len(entry) == 2:
            drawing.add_node(entry[0], entry[1] if isinstance(entry[1], dict) else {"label": entry[1]})
        else:
            drawing.add_node(*((at, {"label": entry}) if numbered and isinstance(entry, str) else (entry,)))
        if len(drawing.nodes) <= at and not drawing.fault:
            drawing.fault = f"entry {at + 1} of the nodes repeats an earlier one"
    if rows and len(earlier) == len(names := list(drawing.nodes)):
        drawing.edges = [
            (names[int(u)], names[int(v)], own) for u, v, own in drawing.edges if u in earlier and v in earlier
        ]
    drawing.complete = bool(drawing.nodes)


def _flattened(entry: dict[str, Any], without: Sequence[str]) -> Fields:
    own = {key: value for key, value in entry.items() if key not in without}
    for key in ("attributes", "attrs", "data", "properties"):
        if isinstance(own.get(key), dict):
            own |= own.pop(key)
    return own


def _with_edges(drawing: Drawing, edges: Any) -> Drawing:
    if not isinstance(edges, list):
        raise NotAGraph
    for entry in edges:
        if isinstance(entry, dict) and (ends := next((pair for pair in _ENDS if entry.keys() >= set(pair)), None)):
            drawing.add_edge(entry[ends[0]], entry[ends[1]], _flattened(entry, (*ends, "key")))
        elif isinstance(entry, list) and entry and all(isinstance(part, list) for part in entry):
            _with_edges(drawing, entry)
        elif isinstance(entry, list) and len(entry) in (2, 3):
            drawing.add_edge(entry[0], entry[1], edge_fields(entry[2]) if len(entry) == 3 else None)
        else:
            raise NotAGraph
    return drawing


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


def _with_columns(owners: Sequence[Fields], held: Any, drawing: Drawing | None) -> None:
    """Attributes as a list for each name, or for nodes as a map by name and node in either order."""
    for key, values in held.items() if isinstance(held, dict) else ():
        if isinstance(values, list):
            for own, value in zip(owners, values, strict=False):
                own[key] = value
        elif isinstance(values, dict) and drawing and node_name(key) in drawing.nodes:
            drawing.add_node(key, values)
        elif isinstance(values, dict) and drawing:
            for node, value in values.items():
                drawing.nodes.get(node_name(node), {})[key] = value
