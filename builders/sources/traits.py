"""Traits of a solved problem. A task's cases ask for them or rule them out, to close off shortcuts."""

from collections.abc import Sized

from graphgauge.builders.solvers.pagerank import pagerank_rounds

from graphgauge.core.answers import Answer
from graphgauge.core.graph import Graph, Node, Weight
from graphgauge.core.item import Arguments
from graphgauge.core.roles import trait

# Ranks worked to three decimals are off by less than this after three rounds.
_CLEAR_GAP = 0.005
_MOST_TIED_AT_THE_TOP = 2


@trait("adjacent")
def adjacent(graph: Graph, args: Arguments, answer: Answer) -> bool:
    """Tell whether an edge leads from the source to the target."""
    return graph.has_edge(args["source"], args["target"])


@trait("near")
def near(graph: Graph, args: Arguments, answer: Answer) -> bool:
    """Tell whether a path of one or two edges leads from the source to the target."""
    source = args["source"]
    target = args["target"]
    return any(graph.has_edge(node, target) for node in (source, *graph.successors[source]))


@trait("dead_end")
def dead_end(graph: Graph, args: Arguments, answer: Answer) -> bool:
    """Tell whether no edge leaves the source, or no edge enters the target."""
    return not graph.successors[args["source"]] or not graph.predecessors[args["target"]]


@trait("fills_an_end")
def fills_an_end(graph: Graph, args: Arguments, answer: Weight) -> bool:
    """Tell whether the answer, a flow, uses all the capacity out of the source, or all that into the target."""
    out_of_source = sum(graph.successors[args["source"]].values())
    into_target = sum(graph.predecessors[args["target"]].values())
    return answer in (out_of_source, into_target)


@trait("all_nodes")
def all_nodes(graph: Graph, args: Arguments, answer: Sized) -> bool:
    """Tell whether the answer holds as many nodes as the graph."""
    return len(answer) == len(graph.nodes)


@trait("most_nodes")
def most_nodes(graph: Graph, args: Arguments, answer: Sized) -> bool:
    """Tell whether the answer holds at least two thirds of the nodes."""
    return 3 * len(answer) >= 2 * len(graph.nodes)


@trait("few_neighbors")
def few_neighbors(graph: Graph, args: Arguments, answer: Answer) -> bool:
    """Tell whether the node that is asked about has fewer than two neighbours."""
    return len(graph.successors[args["node"]]) < 2


@trait("isolated_node")
def isolated_node(graph: Graph, args: Arguments, answer: Answer) -> bool:
    """Tell whether some node has no edge."""
    return any(not graph.successors[node] and not graph.predecessors[node] for node in graph.nodes)


@trait("many_leaves")
def many_leaves(graph: Graph, args: Arguments, answer: Answer) -> bool:
    """Tell whether over two nodes have at most one neighbour, which rules out a Hamilton path at a glance."""
    leaves = [node for node in graph.nodes if len({*graph.successors[node], *graph.predecessors[node]}) < 2]
    return len(leaves) > 2


@trait("clear_top_rank")
def clear_top_rank(graph: Graph, args: Arguments, answer: Answer) -> bool:
    """Tell whether at most two nodes share the top PageRank, and rounding cannot lift another to it."""
    *_, last_round = pagerank_rounds(graph, args["damping"], args["iterations"])
    ranks = last_round.numerators.values()
    top = max(ranks)
    lower = [rank for rank in ranks if rank != top]
    if not lower or len(ranks) - len(lower) > _MOST_TIED_AT_THE_TOP:
        return False
    return (top - max(lower)) / last_round.denominator >= _CLEAR_GAP


@trait("most_edges_in")
def most_edges_in(graph: Graph, args: Arguments, answer: Node) -> bool:
    """Tell whether more edges lead to the answer, a node, than to any other node."""
    predecessors = graph.predecessors
    return all(len(predecessors[node]) < len(predecessors[answer]) for node in graph.nodes if node != answer)


@trait("greedy_matches")
def greedy_matches(graph: Graph, args: Arguments, answer: Sized) -> bool:
    """Tell whether taking each edge that still fits, in the order listed, gives a matching as large as the answer."""
    matched: set[Node] = set()
    for u, v, *_ in graph.edges:
        if u not in matched and v not in matched:
            matched.update((u, v))
    return len(matched) == 2 * len(answer)
