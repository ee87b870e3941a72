"""The closeness of a feasible answer's size or weight to the optimum, as a share of the gap from a trivial answer."""

from collections.abc import Collection
from statistics import fmean

from graphgauge.plugin import Graph, Item, Node

from .gaps import Pairs, first_fit_pairs, gap_closed, graph_of, right_size

# The edges that fit are often just one short of the best, so that gap gets less slack than others.
_NARROW_UNIT = 0.7


def to_best_size(answer: Collection[object], item: Item, optimum: int) -> float:
    """Return how close an answer's size is to the best. A feasible answer can miss that on one side only."""
    if len(answer) < optimum:
        return to_at_least(answer, item, optimum)
    return to_at_most(answer, item, optimum)


def to_size(answer: Collection[object], item: Item, size: int) -> float:
    """Return how close an answer's size is to `size`."""
    return to_best_size(answer, item, size)


def to_at_least(answer: Collection[object], item: Item, count: int) -> float:
    """Return how close an answer comes to `count` entries.

    Half of them are trivial. So are two nodes, one edge, and the edges that fit in the order in which they are listed.
    """
    if len(answer) >= count:
        return 1.0
    if len(answer) <= max(1 if _holds_edges(answer) else 2, count / 2):
        return 0.0
    if _holds_edges(answer) and (first_fit := first_fit_pairs(graph_of(item))) < count:
        return gap_closed(count - len(answer), count - first_fit, unit=_NARROW_UNIT)
    return gap_closed(count - len(answer), count / 2)


def to_at_most(answer: Collection[object], item: Item, count: int) -> float:
    """Return how close an answer comes to only `count` entries.

    Twice as many are trivial. So is one for each node, and so are the edges that fit with one for each other node.
    """
    if len(answer) <= count:
        return 1.0
    graph = graph_of(item)
    everything = min(len(graph.nodes), len(graph.edges)) if _holds_edges(answer) else len(graph.nodes)
    trivial = min(everything, 2 * count + 1)
    if len(answer) >= trivial:
        return 0.0
    if _holds_edges(answer) and (first_fit := len(graph.nodes) - first_fit_pairs(graph)) > count:
        return gap_closed(len(answer) - count, first_fit - count, unit=_NARROW_UNIT)
    return gap_closed(len(answer) - count, trivial - count)


def _holds_edges(answer: Collection[object]) -> bool:
    return all(isinstance(entry, tuple) for entry in answer)


def to_least_weight(pairs: Pairs, item: Item, optimum: float) -> float:
    """Return how close the pairs' weight is to the least. Edges of the mean weight are trivial.

    Each edge that the answer is short of counts as the graph's heaviest.
    """
    graph = graph_of(item)
    weights = weights_of(graph)
    lacking = max(0, right_size(item) - len(pairs))
    weight = weight_along(pairs, graph, max(weights)) + lacking * max(weights)
    mean = fmean(weights)
    return gap_closed(weight - optimum, right_size(item) * mean - optimum, unit=mean / 2)


def to_greatest_weight(pairs: Pairs, item: Item, optimum: float) -> float:
    """Return how close the pairs' weight is to the greatest. Half of that is trivial."""
    return gap_closed(optimum - weight_along(pairs, graph_of(item), 0), optimum / 2, unit=0)


def to_least_cut(nodes: Collection[Node], item: Item, optimum: float) -> float:
    """Return how close a cut's weight is to the least. A cut round a node that the question names is trivial."""
    graph = graph_of(item)

    def excess_of(side: Collection[Node]) -> float:
        return float(sum(weight for u, v, weight in graph.weighted_edges() if (u in side) != (v in side))) - optimum

    named = [{node} for node in item.own_args.values() if isinstance(node, int | str) and node in graph.successors]
    trivial = min((excess for excess in map(excess_of, named) if excess > 0), default=optimum)
    excess = excess_of(nodes)
    return gap_closed(excess, trivial, unit=fmean(weights_of(graph))) if excess < trivial else 0.0


def weights_of(graph: Graph) -> list[float]:
    """List the weights of a graph's edges. One without edges has the weight 1, so that there is a mean."""
    return [float(weight) for _, _, weight in graph.weighted_edges()] or [1.0]


def weight_along(pairs: Pairs, graph: Graph, of_a_non_edge: float) -> float:
    """Add up the weights of pairs, some of which may be no edges."""
    return sum(float(graph.successors[u][v]) if graph.has_edge(u, v) else of_a_non_edge for u, v in pairs)
