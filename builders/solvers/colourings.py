"""Colourings with the fewest colours. In a colouring, no edge joins two nodes of one colour."""

import itertools
from collections.abc import Iterable, Mapping, Sequence

from graphgauge.plugin import Answer, Budget, Graph, Node, Solution, Steps, solver, trait

from .cliques import refuse_self_loops
from .easy_cases.colours import fewest_colours_in
from .easy_cases.structure import is_large, links_of

#: The colour of each node that has one so far. Colours are numbered from 0.
Colouring = dict[Node, int]


@solver("fewest_colours")
def fewest_colours(graph: Graph, steps: Steps) -> Solution:
    """Find a colouring with the fewest colours, as a group of nodes for each, by backtracking with 1, 2 and more."""
    refuse_self_loops(graph)
    if is_large(graph):
        best = fewest_colours_in(links_of(graph))
        return colouring_solution(graph, steps, best, count=max(best.values()) + 1)
    budget = Budget("the search for a colouring")
    count = 1
    while (colouring := find_colouring(graph, count, budget)) is None:
        steps.say("A full search finds no colouring with {value}.", count)
        count += 1
    return colouring_solution(graph, steps, colouring, count)


def colouring_solution(graph: Graph, steps: Steps, colouring: Colouring, count: int) -> Solution:
    """Return a best colouring as a group of nodes for each colour, and name the groups in the steps."""
    groups = []
    for colour in range(count):
        group = [node for node in graph.nodes if colouring[node] == colour]
        steps.say("Colour {value} goes to {nodes}.", colour + 1, group)
        groups.append(group)
    largest, *others = sorted(groups, key=len, reverse=True)
    # The largest group is split in two, or repeated if it is a single node.
    one_colour_too_many = [largest[:1], largest[1:] or largest, *others]
    return Solution(groups, expected=count, misses=[one_colour_too_many])


def find_colouring(graph: Graph, most_colours: int, budget: Budget) -> Colouring | None:
    """Return a colouring with at most this many colours, by backtracking, or None if there is none."""
    stack: list[Colouring] = [{}]
    while stack:
        colouring = stack.pop()
        if len(colouring) == len(graph.nodes):
            return colouring
        budget.spend(len(graph.nodes))
        node = most_constrained(graph, colouring)
        forbidden = neighbor_colours(graph, colouring, node)
        # All unused colours are alike, so only the first of them is tried.
        colours_used = max(colouring.values(), default=-1) + 1
        for colour in reversed(range(min(colours_used + 1, most_colours))):
            if colour not in forbidden:
                stack.append(colouring | {node: colour})
    return None


def neighbor_colours(graph: Graph, colouring: Colouring, node: Node) -> set[int]:
    """Return the colours that the node's neighbours have so far."""
    return {colouring[other] for other in graph.successors[node] if other in colouring}


def most_constrained(graph: Graph, colouring: Colouring) -> Node:
    """Return the uncoloured node with the most colours around it, and then the most edges, as in Brélaz's DSATUR."""
    uncoloured = (node for node in graph.nodes if node not in colouring)
    return max(
        uncoloured, key=lambda node: (len(neighbor_colours(graph, colouring, node)), len(graph.successors[node]))
    )


@trait("greedy_finds_colouring")
def greedy_finds_colouring(graph: Graph, args: Mapping[str, Answer], answer: Sequence[Sequence[Node]]) -> bool:
    """Tell whether giving each node the first colour that fits needs no more colours than the answer has.

    Three orders of the nodes are tried: by degree, as listed, and the most constrained first.
    """
    by_degree = sorted(graph.nodes, key=lambda node: -len(graph.successors[node]))
    return (
        _colours_in_order(graph, by_degree) == len(answer)
        or _colours_in_order(graph, graph.nodes) == len(answer)
        or _colours_by_dsatur(graph) == len(answer)
    )


def _colours_in_order(graph: Graph, order: Iterable[Node]) -> int:
    """Count the colours that are used if each node, in this order, gets the first colour that fits."""
    colouring: Colouring = {}
    for node in order:
        colouring[node] = _first_free_colour(graph, colouring, node)
    return max(colouring.values()) + 1


def _colours_by_dsatur(graph: Graph) -> int:
    """Count the colours that are used if the most constrained node always gets the first colour that fits."""
    colouring: Colouring = {}
    while len(colouring) < len(graph.nodes):
        node = most_constrained(graph, colouring)
        colouring[node] = _first_free_colour(graph, colouring, node)
    return max(colouring.values()) + 1


def _first_free_colour(graph: Graph, colouring: Colouring, node: Node) -> int:
    """Return the lowest colour that no neighbour of the node has."""
    forbidden = neighbor_colours(graph, colouring, node)
    return next(colour for colour in itertools.count() if colour not in forbidden)
