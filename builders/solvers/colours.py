"""Colourings with the fewest colours."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from graphgauge.plugin import Budget, Graph, Node, Solution, Steps, solver, trait

from .cliques import refuse_self_loops

Colours = dict[Node, int]


def _near(graph: Graph, colours: Colours, node: Node) -> set[int]:
    return {colours[other] for other in graph.successors[node] if other in colours}


def _hardest(graph: Graph, colours: Colours) -> Node:
    """The node without a colour that has the most colours around it, as in Brélaz's DSATUR."""
    blank = (node for node in graph.nodes if node not in colours)
    return max(blank, key=lambda node: (len(_near(graph, colours, node)), len(graph.successors[node])))


def _within(graph: Graph, most: int, budget: Budget) -> Colours | None:
    pending: list[Colours] = [{}]
    while pending:
        if len(colours := pending.pop()) == len(graph.nodes):
            return colours
        budget.spend(len(graph.nodes))
        node = _hardest(graph, colours)
        near, offered = _near(graph, colours, node), range(min(max(colours.values(), default=-1) + 2, most))
        pending += [colours | {node: colour} for colour in reversed(offered) if colour not in near]
    return None


@solver("fewest_colours")
def fewest_colours(graph: Graph, steps: Steps) -> Solution:
    refuse_self_loops(graph)
    budget, count = Budget("the search for a colouring"), 1
    while (colours := _within(graph, count, budget)) is None:
        steps.say("A full search finds no colouring with {value}.", count)
        count += 1
    groups = [[node for node in graph.nodes if colours[node] == colour] for colour in range(count)]
    for number, group in enumerate(groups, 1):
        steps.say("Colour {value} goes to {nodes}.", number, group)
    largest, *others = sorted(groups, key=len, reverse=True)
    return Solution(groups, expected=count, misses=[[largest[:1], largest[1:] or largest, *others]])


def _first_fit(graph: Graph, order: Iterable[Node] | None) -> int:
    colours: Colours = {}
    for node in order or (_hardest(graph, colours) for _ in graph.nodes):
        near = _near(graph, colours, node)
        colours[node] = next(colour for colour in itertools.count() if colour not in near)
    return max(colours.values()) + 1


@trait("greedy_finds_colouring")
def greedy_finds_colouring(graph: Graph, args: Mapping[str, Any], answer: Sequence[Any]) -> bool:
    """First fit, with the nodes as listed, by degree, or by the colours around them."""
    by_degree = sorted(graph.nodes, key=lambda node: -len(graph.successors[node]))
    return any(_first_fit(graph, order) == len(answer) for order in (by_degree, graph.nodes, None))
