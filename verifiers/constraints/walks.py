"""Constraints on a sequence of nodes, as a walk along the edges."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import pairwise

from graphgauge.verifiers.closeness.orders import to_all_nodes, to_no_repeats
from graphgauge.verifiers.closeness.walks import (
    to_a_total,
    to_each_edge_once,
    to_edges_followed,
    to_end,
    to_start,
    to_weight,
)

from graphgauge.core.answers import Route, RouteWithTotal, answer_to_json
from graphgauge.core.constraint_types import constraint
from graphgauge.core.errors import first_few
from graphgauge.core.graph import Graph, Node
from graphgauge.core.verdict import Failure

from .failures import absent_edges, describe_edges, repeated_nodes

# A sum of decimal weights may be rounded in its last digits.
_ROUNDING = 1e-6


@constraint("starts_at", closeness=to_start)
def starts_at(order: Sequence[Node], node: Node) -> Failure | None:
    """Check that the sequence starts with this node."""
    return None if order and order[0] == node else Failure(f"it does not start at {node}")


@constraint("ends_at", closeness=to_end)
def ends_at(order: Sequence[Node], node: Node) -> Failure | None:
    """Check that the sequence ends with this node."""
    return None if order and order[-1] == node else Failure(f"it does not end at {node}")


@constraint("has_weight", closeness=to_weight)
def has_weight(path: Sequence[Node], graph: Graph, weight: float) -> Failure | None:
    """Check that the path's edges add up to `weight`, and that any total given with the path says so too."""
    if not all(graph.has_edge(u, v) for u, v in pairwise(path)):
        return Failure("it is not a path of the graph, so it has no weight")
    exact_total = sum(graph.successors[u][v] for u, v in pairwise(path))
    is_whole = exact_total.denominator == 1
    total = int(exact_total) if is_whole else float(exact_total)
    if total != weight:
        return Failure(f"its weight is {total}, and expected {weight}", "the path is not of the right weight")
    claimed = path.total if isinstance(path, Route) else None
    allowed_error = 0 if is_whole else total * _ROUNDING
    if claimed is not None and abs(claimed - total) > allowed_error:
        return Failure(f"its weight is {total}, not {answer_to_json(claimed)}", "the total given is not the path's")
    return None


@constraint("gives_total", closeness=to_a_total)
def gives_total(path: Sequence[Node]) -> Failure | None:
    """Check that a reply gives a total with its path. A shortcut's guess is a plain list, and is not asked for one."""
    if isinstance(path, RouteWithTotal) and path.total is None:
        return Failure("it does not give the path's total")
    return None


@constraint("follows_edges", closeness=to_edges_followed)
def follows_edges(order: Sequence[Node], graph: Graph) -> Failure | None:
    """Check that an edge leads from each node of the sequence to the next."""
    return absent_edges(pairwise(order), graph)


@constraint("no_repeats", closeness=to_no_repeats)
def no_repeats(order: Sequence[Node]) -> Failure | None:
    """Check that no node is in the sequence twice."""
    return repeated_nodes(order)


@constraint("covers_all_nodes", closeness=to_all_nodes)
def covers_all_nodes(order: Sequence[Node], graph: Graph) -> Failure | None:
    """Check that the sequence holds every node of the graph, and nothing else."""
    given = set(order)
    if missing := [node for node in graph.nodes if node not in given]:
        return Failure(f"it leaves out {first_few(missing)}", violations=len(missing))
    if unknown := sorted(given - set(graph.nodes), key=str):
        return Failure(f"these are not nodes of the graph: {first_few(unknown)}", violations=len(unknown))
    return None


@constraint("uses_each_edge_once", closeness=to_each_edge_once)
def uses_each_edge_once(order: Sequence[Node], graph: Graph) -> Failure | None:
    """Check that the sequence passes along every edge of the graph exactly once."""

    def ends(u: Node, v: Node) -> Hashable:
        return (u, v) if graph.directed else frozenset((u, v))

    uses = Counter(ends(u, v) for u, v in pairwise(order))
    wrong = [edge for edge in graph.edges if uses[ends(edge[0], edge[1])] != 1]
    if not wrong:
        return None
    return Failure(f"these edges are not used exactly once: {describe_edges(wrong, graph)}", violations=len(wrong))
