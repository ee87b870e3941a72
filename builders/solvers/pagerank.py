"""PageRank in exact arithmetic, so that a tie is a tie."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from graphgauge.core.graph import Graph, Node
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps


class Ranks(NamedTuple):
    """Every node's PageRank, as a whole number over one shared denominator."""

    numerators: dict[Node, int]
    denominator: int


@solver("power_iteration")
def power_iteration(graph: Graph, steps: Steps, damping: float, iterations: int) -> Solution:
    """Find a node of the highest PageRank after so many rounds of power iteration. Any node that ties is right too."""
    n = len(graph.nodes)
    # A node with no edge out shares its rank among all the nodes.
    receivers = {node: len(successors) or n for node, successors in graph.successors.items()}
    steps.say("Every node starts with the rank {value} / {value}.", 1, n)
    steps.say("The number of nodes that share each node's rank is {table}.", receivers)
    for number, (ranks, denominator) in enumerate(pagerank_rounds(graph, damping, iterations), 1):
        decimals = {node: f"{rank / denominator:.4f}" for node, rank in ranks.items()}
        steps.say("After round {value}, the ranks to four decimals are {table}.", number, decimals)
    highest = max(ranks.values())
    top = [node for node in graph.nodes if ranks[node] == highest]
    others = [node for node in graph.nodes if ranks[node] != highest]
    steps.say("The highest rank is at: {nodes}.", top)
    runner_up = [max(others, key=ranks.__getitem__)] if others else []
    return Solution(top[0], expected=set(top), misses=runner_up)


def pagerank_rounds(graph: Graph, damping: float, iterations: int) -> Iterator[Ranks]:
    """Yield the ranks after each round of power iteration, which starts from equal ranks."""
    damping_numerator, damping_denominator = Fraction(repr(damping)).as_integer_ratio()
    n = len(graph.nodes)
    out_degrees = [len(successors) for successors in graph.successors.values() if successors]
    # Each round scales the ranks by this, so that every division leaves a whole number.
    scale = math.lcm(n, *out_degrees)
    ranks = dict.fromkeys(graph.nodes, 1)
    denominator = n
    for _ in range(iterations):
        from_jumps = (damping_denominator - damping_numerator) * denominator
        from_dead_ends = damping_numerator * sum(ranks[u] for u in graph.nodes if not graph.successors[u])
        next_ranks = dict.fromkeys(graph.nodes, (from_jumps + from_dead_ends) * (scale // n))
        for u, successors in graph.successors.items():
            if not successors:
                continue
            share = damping_numerator * ranks[u] * scale // len(successors)
            for v in successors:
                next_ranks[v] += share
        ranks = next_ranks
        denominator *= scale * damping_denominator
        yield Ranks(ranks, denominator)
