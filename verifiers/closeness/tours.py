"""The closeness of a sequence to a tour of all the nodes, and of its weight to the least."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from graphgauge.plugin import Item, Node

from .costs import weight_along, weights_of
from .gaps import HALF, as_a_round_trip, gap_closed, graph_of, share_of_non_edges

_ROUNDING = 1e-6


def to_a_tour(tour: Sequence[Node], item: Item) -> float:
    """Return how close a sequence is to a tour, by its missing and repeated nodes and its steps that are no edges."""
    graph = graph_of(item)
    steps = _steps_round(tour)
    visited = set(tour)
    misplaced = len(graph.nodes) - len(visited) + len(steps) - len(visited)
    jumps = sum(not graph.has_edge(u, v) for u, v in steps)
    closeness = gap_closed(misplaced, len(graph.nodes) / 2)
    closeness *= gap_closed(jumps, len(graph.nodes) * share_of_non_edges(graph))
    claimed = getattr(tour, "total", None)
    if claimed is None:
        return closeness
    weight = weight_along(steps, graph, math.inf)
    return closeness if weight * (1 - _ROUNDING) <= claimed <= weight * (1 + _ROUNDING) else closeness * HALF


def to_least_tour(tour: Sequence[Node], item: Item, optimum: float) -> float:
    """Return how close a tour's weight is to `optimum`. That of the nodes in a random order is trivial.

    A step that is no edge counts as the heaviest edge, and a node that is left out as two of them.
    """
    graph = graph_of(item)
    weights = weights_of(graph)
    heaviest, mean = max(weights), fmean(weights)
    left_out = len(graph.nodes) - len(set(tour))
    weight = weight_along(_steps_round(tour), graph, heaviest) + 2 * left_out * heaviest
    blind_step = mean + share_of_non_edges(graph) * (heaviest - mean)
    return gap_closed(weight - optimum, len(graph.nodes) * blind_step - optimum, unit=mean / 2)


def to_tour_within(tour: Sequence[Node], item: Item, limit: float) -> float:
    """Return how close a tour's weight is to being `limit` or less."""
    return to_least_tour(tour, item, limit)


def _steps_round(tour: Sequence[Node]) -> list[tuple[Node, Node]]:
    """Pair each stop with the next, and the last with the first, whether or not the tour repeats that."""
    return list(pairwise(as_a_round_trip(tour)))
