"""Constraints on dominating sets, edge covers and weighted matchings."""

from collections.abc import Collection, Sequence

from graphgauge.verifiers.closeness.costs import to_greatest_weight
from graphgauge.verifiers.closeness.selections import to_an_edge_cover, to_domination

from graphgauge.core.errors import first_few
from graphgauge.plugin import Failure, Graph, Node, Weight, constraint, cost

from .feasibility import Pairs, total_weight


@constraint("dominates", closeness=to_domination)
def dominates(nodes: Collection[Node], graph: Graph) -> Failure | None:
    """Check that these are nodes of the graph, and that an edge leads from one of them to every other node."""
    if unknown := sorted(set(nodes).difference(graph.nodes), key=str):
        return _naming("these are no nodes of the graph", unknown)
    dominated = set(nodes).union(*(graph.successors[node] for node in nodes))
    return _naming("these are neither in it nor next to it", [node for node in graph.nodes if node not in dominated])


@constraint("pairs_cover_all_nodes", closeness=to_an_edge_cover)
def pairs_cover_all_nodes(pairs: Pairs, graph: Graph) -> Failure | None:
    """Check that every node of the graph is in some pair."""
    covered = {node for pair in pairs for node in pair}
    return _naming("these are in no pair", [node for node in graph.nodes if node not in covered])


@cost("greatest_total_weight", closeness=to_greatest_weight)
def greatest_total_weight(pairs: Pairs, graph: Graph) -> Weight | None:
    """Return the sum of the pairs' weights, or None if some pair is no edge."""
    return total_weight(pairs, graph)


def _naming(what: str, nodes: Sequence[Node]) -> Failure | None:
    """Return a failure that names the first few nodes, or None if there are none."""
    return Failure(f"{what}: {first_few(nodes)}", violations=len(nodes)) if nodes else None
