"""Guesses at an isomorphism or a match of a pattern, none of which ever goes back on a pair."""

from collections.abc import Mapping, Sequence

from graphgauge.plugin import Given, Graph, Node, shortcut

Pairs = list[tuple[Node, Node]]

_REFINEMENTS = 4
# Divided by the square of the number of nodes, this is how many first pairs are tried.
_EFFORT = 150_000


@shortcut("pair_as_listed")
def pair_as_listed(given: Given) -> Pairs:
    """Pair the nodes of the two graphs in the order in which they are listed."""
    return _pair_by_rank(given, dict.fromkeys(given.graph.nodes, 0))


@shortcut("pair_by_degree")
def pair_by_degree(given: Given) -> Pairs:
    """Pair the nodes in order of their degrees."""
    return _pair_by_rank(given, _degrees(given.graph))


@shortcut("pair_by_neighbors_degrees")
def pair_by_neighbors_degrees(given: Given) -> Pairs:
    """Pair the nodes in order of their degrees, then their neighbours' degrees, and so on: colour refinement."""
    return _pair_by_rank(given, _refined(given.graph, _degrees(given.graph)))


@shortcut("pair_by_triangles")
def pair_by_triangles(given: Given) -> Pairs:
    """Pair the nodes in order of the triangles at them, and then of those at their neighbours."""
    return _pair_by_rank(given, _refined(given.graph, _triangles(given.graph)))


@shortcut("pair_outwards")
def pair_outwards(given: Given) -> Pairs | None:
    """Give each node the first partner that keeps its edges so far, as listed or by degree, in either direction."""
    first, second = _two_graphs(given)
    for nodes, images in zip(_orders(given.graph, first), _orders(given.graph, second), strict=True):
        for order in (nodes, _outwards(given.graph, nodes)):
            if pairs := _first_fit(given.graph, order, images, images[:1]):
                return pairs
    return None


@shortcut("pair_outwards_from_every_start")
def pair_outwards_from_every_start(given: Given) -> Pairs | None:
    """Try each partner for the busiest node, and then give each other node the first or the busiest one that fits."""
    graph = given.graph
    first, second = _two_graphs(given)
    order = _outwards(graph, _by_degree(graph, first))
    for images in (second, _by_degree(graph, second)):
        for start in images[: max(1, _EFFORT // len(graph.nodes) ** 2)]:
            if pairs := _first_fit(graph, order, images, [start]):
                return pairs
    return None


@shortcut("pair_outwards_by_surroundings")
def pair_outwards_by_surroundings(given: Given) -> Pairs | None:
    """Give each node the first partner that fits, going by the triangles at each and the number of nodes near it."""
    graph = given.graph
    first, second = _two_graphs(given)
    triangles = _triangles(graph)
    neighbors = graph.successors
    nearby = {u: len({u, *around}.union(*(neighbors[v] for v in around))) for u, around in neighbors.items()}
    both = {node: triangles[node] * len(graph.nodes) + nearby[node] for node in graph.nodes}
    for rank in (triangles, both, _refined(graph, triangles)):
        nodes = sorted(first, key=rank.__getitem__, reverse=True)
        images = sorted(second, key=rank.__getitem__, reverse=True)
        if pairs := _first_fit(graph, _outwards(graph, nodes), images, images[:1], rank):
            return pairs
    return None


def _triangles(graph: Graph) -> dict[Node, int]:
    neighbors = graph.successors
    return {u: sum(len(around.keys() & neighbors[v].keys()) for v in around) // 2 for u, around in neighbors.items()}


def _two_graphs(given: Given) -> tuple[list[Node], list[Node]]:
    first = set(given.args["first"])
    return given.graph.in_order(first), [node for node in given.graph.nodes if node not in first]


def _degrees(graph: Graph) -> dict[Node, int]:
    return {node: len(around) for node, around in graph.successors.items()}


def _by_degree(graph: Graph, nodes: Sequence[Node]) -> list[Node]:
    return sorted(nodes, key=lambda node: -len(graph.successors[node]))


def _orders(graph: Graph, nodes: list[Node]) -> list[list[Node]]:
    return [nodes, nodes[::-1], _by_degree(graph, nodes), _by_degree(graph, nodes[::-1])]


def _pair_by_rank(given: Given, rank: Mapping[Node, int]) -> Pairs:
    first, second = (sorted(nodes, key=lambda node: -rank[node]) for nodes in _two_graphs(given))
    return list(zip(first, second, strict=False))


def _refined(graph: Graph, rank: dict[Node, int]) -> dict[Node, int]:
    """Break ties between ranks by the ranks of the neighbours, a few times over."""
    for _ in range(_REFINEMENTS):
        seen = {u: (rank[u], *sorted(rank[v] for v in around)) for u, around in graph.successors.items()}
        places = {sight: place for place, sight in enumerate(sorted(set(seen.values())))}
        rank = {node: places[sight] for node, sight in seen.items()}
    return rank


def _outwards(graph: Graph, nodes: Sequence[Node]) -> list[Node]:
    """Order the nodes so that each has the most neighbours among those before it. A tie goes to the earlier."""
    placed_neighbors = dict.fromkeys(nodes, 0)
    order = []
    while placed_neighbors:
        order.append(max(placed_neighbors, key=placed_neighbors.__getitem__))
        del placed_neighbors[order[-1]]
        for node in graph.successors[order[-1]].keys() & placed_neighbors.keys():
            placed_neighbors[node] += 1
    return order


def _first_fit(
    graph: Graph,
    order: Sequence[Node],
    images: Sequence[Node],
    start: Sequence[Node],
    rank: Mapping[Node, int] | None = None,
) -> Pairs | None:
    """Pair the first node with the one in `start`, and each other with the first image that fits. None if stuck.

    If the graphs are equally large, an image must also have no edge to a partner that its node lacks, and
    the same `rank` if one is given.
    """
    neighbors = graph.successors
    partner: dict[Node, Node] = {}
    used: set[Node] = set()
    for node in order:
        needed = {partner[other] for other in neighbors[node] if other in partner}
        for image in images if partner else start:
            if image in used or len(neighbors[image]) < len(neighbors[node]) or not needed <= neighbors[image].keys():
                continue
            has_the_rank = rank is None or rank[image] == rank[node]
            if len(order) < len(images) or (has_the_rank and used.intersection(neighbors[image]) == needed):
                partner[node] = image
                used.add(image)
                break
        else:
            return None
    return list(partner.items())
