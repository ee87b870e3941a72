"""Guesses at an isomorphism or a match of a pattern that are quick on graphs of any size, and never go back."""

from collections import Counter

from graphgauge.builders.solvers.restarts import ranks_in, restarts

from graphgauge.plugin import Given, Graph, Node, shortcut

Pairs = list[tuple[Node, Node]]
Colours = dict[Node, int]

# Each round of refinement reads the whole graph.
_MOST_ROUNDS = 30


@shortcut("refine_and_guess")
def refine_and_guess(given: Given) -> Pairs | None:
    """Refine colours. While nodes share one, pair the first of each graph in a colour of their own, and refine on."""
    graph = given.graph
    first = graph.in_order(given.args["first"])
    second = graph.in_order(set(graph.nodes).difference(first))
    if len(second) > len(first):
        second = [node for node in second if graph.successors[node]]
    colours = dict.fromkeys(graph.nodes, 0)
    for _ in range(_MOST_ROUNDS):
        refined = _refined(graph, colours)
        counts = Counter(refined[node] for node in first)
        if counts != Counter(refined[node] for node in second):
            return None
        if len(counts) == len(first):
            return list(
                zip(sorted(first, key=refined.__getitem__), sorted(second, key=refined.__getitem__), strict=True)
            )
        if len(set(refined.values())) == len(set(colours.values())):
            node = next(node for node in first if counts[refined[node]] > 1)
            partner = next(other for other in second if refined[other] == refined[node])
            refined.update(dict.fromkeys((node, partner), len(graph.nodes)))
        colours = refined
    return None


def _refined(graph: Graph, colours: Colours) -> Colours:
    """Give two nodes the same colour only if they had it before, and so had their neighbours."""
    numbers: dict[tuple[int, ...], int] = {}
    refined = {}
    for node, around in graph.successors.items():
        sight = (colours[node], *sorted(map(colours.__getitem__, around)))
        refined[node] = numbers.setdefault(sight, len(numbers))
    return refined


@shortcut("pair_outwards_with_restarts")
def pair_outwards_with_restarts(given: Given) -> Pairs | None:
    """Go outwards from a node, and give each node the first partner that keeps its edges so far. Make a few runs."""
    first = set(given.args["first"])
    mappings = (_pair_outwards(given.graph, first, order) for order in restarts(given.graph))
    return next(filter(None, mappings), None)


def _pair_outwards(graph: Graph, first: set[Node], order: list[Node]) -> Pairs | None:
    neighbors = graph.successors
    rank = ranks_in(order)
    unused = dict.fromkeys(node for node in order if node not in first)
    partner: dict[Node, Node] = {}
    for node in _breadth_first(graph, [node for node in order if node in first]):
        needed = [partner[other] for other in neighbors[node] if other in partner]
        options = sorted(neighbors[needed[0]], key=rank.__getitem__) if needed else unused
        fitting = (image for image in options if image in unused and all(end in neighbors[image] for end in needed))
        image = next(fitting, None)
        if image is None:
            return None
        partner[node] = image
        del unused[image]
    return list(partner.items())


def _breadth_first(graph: Graph, starts: list[Node]) -> list[Node]:
    """List the nodes that a search reaches from each start in turn."""
    reached: dict[Node, None] = {}
    for start in starts:
        queue = [start]
        for node in queue:
            if node not in reached:
                reached[node] = None
                queue += graph.successors[node]
    return list(reached)
