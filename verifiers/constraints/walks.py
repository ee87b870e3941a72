"""Constraints on a sequence of nodes, as a walk along the edges."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import pairwise

from graphgauge.core.answers import Route, answer_to_json
from graphgauge.core.constraint_types import constraint
from graphgauge.core.errors import some
from graphgauge.core.graph import Graph, Node
from graphgauge.core.verdict import Failure

# A sum of decimal weights may be rounded in its last digits.
_ROUNDING = 1e-6


def edge_names(pairs: Sequence[Sequence[Node]], graph: Graph) -> str:
    return some(f"{u}{'→' if graph.directed else '–'}{v}" for u, v, *_ in pairs)


def absent_edges(pairs: Sequence[Sequence[Node]], graph: Graph) -> Failure | None:
    absent = [(u, v) for u, v in pairs if not graph.has_edge(u, v)]
    if not absent:
        return None
    subject = "edge {} is" if len(absent) == 1 else "edges {} are"
    return Failure(f"{subject.format(edge_names(absent, graph))} not in the graph", violations=len(absent))


def repeated(nodes: Sequence[Node]) -> Failure | None:
    again = [node for node, count in Counter(nodes).items() if count > 1]
    return Failure(f"these nodes appear more than once: {some(again)}", violations=len(again)) if again else None


@constraint("starts_at")
def starts_at(order: Sequence[Node], node: Node) -> Failure | None:
    return None if order and order[0] == node else Failure(f"it does not start at {node}")


@constraint("ends_at")
def ends_at(order: Sequence[Node], node: Node) -> Failure | None:
    return None if order and order[-1] == node else Failure(f"it does not end at {node}")


@constraint("has_weight")
def has_weight(path: Sequence[Node], graph: Graph, weight: float) -> Failure | None:
    if not all(graph.has_edge(u, v) for u, v in pairwise(path)):
        return Failure("it is not a path of the graph, so it has no weight")
    total = answer_to_json(sum(graph.successors[u][v] for u, v in pairwise(path)))
    if total != weight:
        return Failure(f"its weight is {total}, and expected {weight}", "the path is not of the right weight")
    claimed = path.total if isinstance(path, Route) else None
    if claimed is not None and abs(claimed - total) > total * (_ROUNDING if isinstance(total, float) else 0):
        return Failure(f"its weight is {total}, not {answer_to_json(claimed)}", "the total given is not the path's")
    return None


@constraint("follows_edges")
def follows_edges(order: Sequence[Node], graph: Graph) -> Failure | None:
    return absent_edges(list(pairwise(order)), graph)


@constraint("no_repeats")
def no_repeats(order: Sequence[Node]) -> Failure | None:
    return repeated(order)


@constraint("covers_all_nodes")
def covers_all_nodes(order: Sequence[Node], graph: Graph) -> Failure | None:
    given, nodes = set(order), set(graph.nodes)
    if missing := [node for node in graph.nodes if node not in given]:
        return Failure(f"it leaves out {some(missing)}", violations=len(missing))
    if strangers := sorted(given - nodes, key=str):
        return Failure(f"these are not nodes of the graph: {some(strangers)}", violations=len(strangers))
    return None


@constraint("uses_each_edge_once")
def uses_each_edge_once(order: Sequence[Node], graph: Graph) -> Failure | None:
    def key(u: Node, v: Node) -> Hashable:
        return (u, v) if graph.directed else frozenset((u, v))

    used = Counter(key(u, v) for u, v in pairwise(order))
    off = [edge for edge in graph.edges if used[key(edge[0], edge[1])] != 1]
    return (
        Failure(f"these edges are not used exactly once: {edge_names(off, graph)}", violations=len(off))
        if off
        else None
    )
