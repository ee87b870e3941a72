"""The closeness of a feasible answer's size or weight to the optimum, as a share of the gap from a trivial answer."""

from collections.abc import Collection, Sequence
from statistics import fmean

from graphgauge.plugin import Graph, Item, Node

from .gaps import gap_closed, graph_of, right_size

Pairs = Sequence[Sequence[Node]]


def to_best_size(answer: Collection[object], item: Item, optimum: int) -> float:
    """Return how close an answer's size is to the best. A feasible answer can miss that on one side only."""
    if len(answer) < optimum:
        return to_at_least(answer, item, optimum)
    return to_at_most(answer, item, optimum)


def to_size(answer: Collection[object], item: Item, size: int) -> float:
    """Return how close an answer's size is to `size`."""
    return to_best_size(answer, item, size)


def to_at_least(answer: Collection[object], item: Item, count: int) -> float:
    """Return how close an answer comes to `count` entries. Half of them are trivial, as is one pair or two nodes."""
    if len(answer) >= count:
        return 1.0
    holds_nodes = all(isinstance(entry, int | str) for entry in answer)
    trivial = max(2 if holds_nodes else 1, count / 2)
    return gap_closed(count - len(answer), count - trivial) if len(answer) > trivial else 0.0


def to_at_most(answer: Collection[object], item: Item, count: int) -> float:
    """Return how close an answer comes to only `count` entries. Twice as many are trivial, as is one for each node."""
    if len(answer) <= count:
        return 1.0
    graph = graph_of(item)
    holds_edges = all(isinstance(entry, tuple) for entry in answer)
    everything = min(len(graph.nodes), len(graph.edges)) if holds_edges else len(graph.nodes)
    trivial = min(everything, 2 * count + 1)
    return gap_closed(len(answer) - count, trivial - count) if len(answer) < trivial else 0.0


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
