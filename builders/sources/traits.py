"""Traits of a solved problem. A task's cases ask for them or rule them out, to close off shortcuts."""

from collections.abc import Mapping
from typing import Any

from graphgauge.builders.solvers.pagerank import pagerank_rounds

from graphgauge.core.graph import Graph
from graphgauge.core.roles import trait

Args = Mapping[str, Any]

# Ranks worked to three decimals are off by less than this after three rounds.
_CLEAR_GAP = 0.005


@trait("adjacent")
def adjacent(graph: Graph, args: Args, answer: Any) -> bool:
    """An edge leads from the source to the target."""
    return graph.has_edge(args["source"], args["target"])


@trait("dead_end")
def dead_end(graph: Graph, args: Args, answer: Any) -> bool:
    """Nothing leaves the source, or nothing enters the target."""
    return not (graph.successors[args["source"]] and graph.predecessors[args["target"]])


@trait("fills_an_end")
def fills_an_end(graph: Graph, args: Args, answer: Any) -> bool:
    """The answer is all that can leave the source, or all that can enter the target."""
    ends = graph.successors[args["source"]], graph.predecessors[args["target"]]
    return any(answer == sum(edges.values()) for edges in ends)


@trait("all_nodes")
def all_nodes(graph: Graph, args: Args, answer: Any) -> bool:
    return len(answer) == len(graph.nodes)


@trait("most_nodes")
def most_nodes(graph: Graph, args: Args, answer: Any) -> bool:
    return 3 * len(answer) >= 2 * len(graph.nodes)


@trait("few_neighbors")
def few_neighbors(graph: Graph, args: Args, answer: Any) -> bool:
    """The node has fewer than two neighbours."""
    return len(graph.successors[args["node"]]) < 2


@trait("clear_top_rank")
def clear_top_rank(graph: Graph, args: Args, answer: Any) -> bool:
    """At most two nodes share the top PageRank, and rounding cannot lift another to it."""
    *_, (ranks, scale) = pagerank_rounds(graph, args["damping"], args["iterations"])
    top = max(ranks.values())
    rest = [rank for rank in ranks.values() if rank != top]
    return len(ranks) - len(rest) <= 2 and bool(rest) and (top - max(rest)) / scale >= _CLEAR_GAP


@trait("near")
def near(graph: Graph, args: Args, answer: Any) -> bool:
    """At most two edges lead from the source to the target."""
    source, target = args["source"], args["target"]
    return any(graph.has_edge(node, target) for node in (source, *graph.successors[source]))


@trait("isolated_node")
def isolated_node(graph: Graph, args: Args, answer: Any) -> bool:
    return any(not (graph.successors[node] or graph.predecessors[node]) for node in graph.nodes)


@trait("many_leaves")
def many_leaves(graph: Graph, args: Args, answer: Any) -> bool:
    """Over two nodes have only one neighbour, which rules out a Hamilton path at a glance."""
    return sum(len({*graph.successors[node], *graph.predecessors[node]}) < 2 for node in graph.nodes) > 2


@trait("most_edges_in")
def most_edges_in(graph: Graph, args: Args, answer: Any) -> bool:
    """More edges lead to the answer than to any other node."""
    into = graph.predecessors
    return all(len(into[node]) < len(into[answer]) for node in graph.nodes if node != answer)


@trait("greedy_matches")
def greedy_matches(graph: Graph, args: Args, answer: Any) -> bool:
    """Taking each edge that still fits, in the order listed, gives as many pairs as the answer has."""
    matched: set[Any] = set()
    for u, v, *_ in graph.edges:
        if matched.isdisjoint((u, v)):
            matched.update((u, v))
    return len(matched) == 2 * len(answer)
