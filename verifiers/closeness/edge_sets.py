"""The closeness of pairs to a spanning tree, or to a new graph of the kind that is asked for."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median

from graphgauge.plugin import Item, Mended, Node

from .gaps import Pairs, gap_closed, graph_of
from .selections import keeping


def to_a_spanning_tree(pairs: Pairs, item: Item) -> Mended:
    """Drop the pairs that close a cycle, and count them with the edges that the tree then lacks."""
    needed = len(graph_of(item).nodes) - 1
    forest = _forest_of(pairs)
    # Of as many edges picked blindly, only about a quarter close a cycle.
    return Mended(gap_closed(max(len(pairs), needed) - len(forest), needed / 4), forest)


def to_a_simple_graph(pairs: Pairs, item: Item) -> Mended:
    """Drop the loops and the repeats."""
    return keeping(list({frozenset((u, v)): (u, v) for u, v in pairs if u != v}.values()), pairs, item)


def to_degrees(pairs: Pairs, item: Item, degrees: Sequence[tuple[Node, int]]) -> float:
    """Return how close the nodes' degrees are to `degrees`. The same degree for every node is trivial."""
    found = Counter(end for pair in pairs for end in pair)
    faults = sum(abs(found[node] - degree) for node, degree in degrees)
    middle = median(degree for _, degree in degrees)
    if_all_alike = sum(abs(middle - degree) for _, degree in degrees)
    # An edge has two ends, so one wrong edge is two faults.
    return gap_closed(faults, max(if_all_alike, 2), unit=2)


def to_one_piece(pairs: Pairs, item: Item) -> float:
    """Return one over the number of pieces in which the pairs leave the nodes."""
    return 1 / max(1, len(graph_of(item).nodes) - len(_forest_of(pairs)))


def to_no_triangle(pairs: Pairs, item: Item) -> float:
    """Return 1 for no triangle, a half for one, a third for two, and so on."""
    neighbours: defaultdict[Node, set[Node]] = defaultdict(set)
    triangles = 0
    for u, v in pairs:
        triangles += len(neighbours[u] & neighbours[v])
        neighbours[u].add(v)
        neighbours[v].add(u)
    return 1 / (1 + triangles)


def _forest_of(pairs: Pairs) -> list[Sequence[Node]]:
    """List the pairs that close no cycle with those before them."""
    pieces: dict[Node, list[Node]] = {}
    forest = []
    for pair in pairs:
        smaller, larger = sorted((pieces.setdefault(node, [node]) for node in pair), key=len)
        if smaller is not larger:
            forest.append(pair)
            larger += smaller
            pieces.update(dict.fromkeys(smaller, larger))
    return forest
