"""Turn a count of faults into closeness: how much of the gap from a trivial answer to a right one is closed."""

from collections.abc import Callable, Iterable, Sequence, Sized
from typing import TypeVar

from graphgauge.plugin import Graph, Item, Node

T = TypeVar("T")
Pairs = Sequence[Sequence[Node]]

#: The closeness of an answer that lacks one thing which is either there or not, such as its last node.
HALF = 0.5
# Half of the gap earns an eighth. A guess lands on either side of a trivial answer, and must not gain by its luck.
_STEEPNESS = 3
# A gap is taken to be so many faults wider, so that one fault in a small problem is still close.
_SLACK = 1.5


def gap_closed(faults: float, trivial_faults: float, unit: float = 1) -> float:
    """Return 1 for no faults, less for each one, and 0 for more than a trivial answer has. One fault is a `unit`."""
    if faults <= 0:
        return 1.0
    if faults > trivial_faults:
        return 0.0
    return float((1 - faults / (trivial_faults + _SLACK * abs(unit))) ** _STEEPNESS)


def beyond_trivial(answer: T, faults_of: Callable[[T], float], trivial: Iterable[T], chance: float) -> float:
    """Return the gap that an answer closes from the best wrong one of the `trivial` answers, which itself earns 0.

    `chance` is the number of faults at which the gap ends in any case.
    """
    faults = faults_of(answer)
    if not faults:
        return 1.0
    fewest = chance
    for other in trivial:
        if other == answer:
            return 0.0
        fewest = min(fewest, faults_of(other) or fewest)
    return gap_closed(faults, fewest)


def graph_of(item: Item) -> Graph:
    """Return the graph that an item asks about, which is empty if it shows none."""
    return item.final_graph or Graph(directed=False, nodes=(), edges=())


def right_size(item: Item) -> int:
    """Return the number of entries in the item's stored answer."""
    return len(item.answer) if isinstance(item.answer, Sized) else 0


def share_of_non_edges(graph: Graph) -> float:
    """Return the chance that no edge leads from one node to another, if both are picked blindly."""
    pairs = len(graph.nodes) * (len(graph.nodes) - 1)
    joined = sum(len(onward) for onward in graph.successors.values())
    return max(0.0, 1 - joined / pairs) if pairs else 0.0


def as_a_round_trip(cycle: Sequence[Node]) -> Sequence[Node]:
    """Return a cycle with its first node repeated at its end."""
    return cycle if len(cycle) > 1 and cycle[0] == cycle[-1] else [*cycle, *cycle[:1]]


def first_fit_pairs(graph: Graph) -> int:
    """Count the edges that are left of the list when each one that repeats a node is skipped. That takes no work."""
    used: set[Node] = set()
    for u, v, *_ in graph.edges:
        if u != v and used.isdisjoint((u, v)):
            used.update((u, v))
    return len(used) // 2
