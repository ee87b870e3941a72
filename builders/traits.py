"""Traits of a solved problem. A task's cases ask for them or rule them out, to close off shortcuts."""

from collections.abc import Mapping
from typing import Any

from graphgauge.core.graph import Graph
from graphgauge.core.registry import trait

from .solvers.pagerank import pagerank_rounds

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
