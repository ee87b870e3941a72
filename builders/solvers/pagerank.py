"""PageRank in exact arithmetic, so that a tie is a tie."""

import math
from collections.abc import Iterator
from fractions import Fraction

from graphgauge.core.graph import Graph, Node
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps


def pagerank_rounds(graph: Graph, damping: float, iterations: int) -> Iterator[tuple[dict[Node, int], int]]:
    """After each round, every node's rank as a whole number over one shared scale."""
    follow, whole = Fraction(repr(damping)).as_integer_ratio()
    n = len(graph.nodes)
    unit = math.lcm(n, *(len(ends) for ends in graph.successors.values() if ends))
    ranks, scale = dict.fromkeys(graph.nodes, 1), n
    for _ in range(iterations):
        dangling = sum(ranks[u] for u, ends in graph.successors.items() if not ends)
        following = dict.fromkeys(graph.nodes, ((whole - follow) * scale + follow * dangling) * (unit // n))
        for u, ends in graph.successors.items():
            share = follow * ranks[u] * unit // max(len(ends), 1)
            for v in ends:
                following[v] += share
        ranks, scale = following, scale * unit * whole
        yield ranks, scale


@solver("power_iteration")
def power_iteration(graph: Graph, steps: Steps, damping: float, iterations: int) -> Solution:
    steps.say("Every node starts with the rank {value} / {value}.", 1, len(graph.nodes))
    steps.say("The number of nodes that share each node's rank is {table}.", _degrees(graph))
    for done, (ranks, scale) in enumerate(pagerank_rounds(graph, damping, iterations), 1):
        shown = {node: f"{rank / scale:.4f}" for node, rank in ranks.items()}
        steps.say("After round {value}, the ranks to four decimals are {table}.", done, shown)
    best = max(ranks.values())
    top = [node for node in graph.nodes if ranks[node] == best]
    rest = [node for node in graph.nodes if ranks[node] != best]
    steps.say("The highest rank is at: {nodes}.", top)
    return Solution(top[0], expected=set(top), misses=[max(rest, key=ranks.__getitem__)] if rest else [])


def _degrees(graph: Graph) -> dict[Node, int]:
    return {node: len(ends) or len(graph.nodes) for node, ends in graph.successors.items()}
