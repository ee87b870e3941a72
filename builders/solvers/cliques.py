"""Largest cliques and independent sets, and least vertex covers: one search, on a graph or its complement."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from graphgauge.plugin import Budget, Graph, Node, QuestionError, Solution, Steps, solver, trait

Around = Mapping[Node, set[Node]]


def refuse_self_loops(graph: Graph) -> None:
    if loops := [node for node, ends in graph.successors.items() if node in ends]:
        raise QuestionError(f"node {loops[0]!r} has a self-loop, which this question has no meaning for. Remove it.")


def _around(graph: Graph, complement: bool) -> Around:
    refuse_self_loops(graph)
    everyone = set(graph.nodes)
    return {u: everyone.difference(ends, [u]) if complement else set(ends) for u, ends in graph.successors.items()}


def _largest_clique(graph: Graph, complement: bool) -> list[Node]:
    """Branch and bound, on sets of bits."""
    place, budget = {node: at for at, node in enumerate(graph.nodes)}, Budget("the search for the best set")
    masks = [sum(1 << place[v] for v in ends) for ends in _around(graph, complement).values()]
    best, pending = 0, [(0, (1 << len(masks)) - 1)]
    while pending:
        taken, free = pending.pop()
        members = [at for at in range(free.bit_length()) if free >> at & 1]
        budget.spend(1 + len(members))
        if taken.bit_count() + len(members) <= best.bit_count():
            continue
        if not members:
            best = taken
            continue
        degrees = [(masks[at] & free).bit_count() for at in members]
        # A node that misses at most one of the others is in some largest clique. Otherwise, branch on the worst.
        forced = max(degrees) >= len(members) - 2
        at = members[degrees.index(max(degrees) if forced else min(degrees))]
        pending += [(taken, free & ~(1 << at))] * (not forced) + [(taken | 1 << at, free & masks[at])]
    return [node for node, at in place.items() if best >> at & 1]


@solver("largest_clique")
def largest_clique(graph: Graph, steps: Steps) -> Solution:
    nodes = _largest_clique(graph, complement=False)
    steps.say("Every two of {nodes} are joined. A full search finds no clique of over {value}.", nodes, len(nodes))
    return Solution(set(nodes), expected=len(nodes))


@solver("largest_independent_set")
def largest_independent_set(graph: Graph, steps: Steps) -> Solution:
    nodes = _largest_clique(graph, complement=True)
    steps.say("No two of {nodes} are joined. A full search finds no such set of over {value}.", nodes, len(nodes))
    return Solution(set(nodes), expected=len(nodes))


@solver("least_vertex_cover")
def least_vertex_cover(graph: Graph, steps: Steps) -> Solution:
    outside = largest_independent_set(graph, steps).answer
    cover = [node for node in graph.nodes if node not in outside]
    steps.say("Every edge has an end among the other {value} nodes: {nodes}.", len(cover), cover)
    return Solution(set(cover), expected=len(cover), misses=[cover[:-1], graph.nodes] if cover else [graph.nodes])


def _greedy_sizes(graph: Graph, complement: bool) -> Iterable[int]:
    """Take the best joined node, by its first degree or by what is left. Or drop the worst, until the rest fit."""
    around = _around(graph, complement)
    keys: list[Callable[[Node, set[Node]], int]] = [lambda u, _: len(around[u]), lambda u, free: len(around[u] & free)]
    for key in keys:
        free, size = set(graph.nodes), 0
        while free:
            free, size = free & around[max(graph.in_order(free), key=lambda u: key(u, free))], size + 1
        yield size
    free = set(graph.nodes)
    while len(around[worst := min(graph.in_order(free), key=lambda u: len(around[u] & free))] & free) < len(free) - 1:
        free.remove(worst)
    yield len(free)


@trait("greedy_finds_clique")
def greedy_finds_clique(graph: Graph, args: Mapping[str, Any], answer: set[Node]) -> bool:
    return len(answer) in _greedy_sizes(graph, complement=False)


@trait("greedy_finds_independent_set")
def greedy_finds_independent_set(graph: Graph, args: Mapping[str, Any], answer: set[Node]) -> bool:
    return len(answer) in _greedy_sizes(graph, complement=True)


@trait("greedy_finds_cover")
def greedy_finds_cover(graph: Graph, args: Mapping[str, Any], answer: set[Node]) -> bool:
    return len(graph.nodes) - len(answer) in _greedy_sizes(graph, complement=True)
