"""Shortcuts for a question about one node, which take it to be like the others and never look at its own edges."""

from collections import Counter

from graphgauge.core.graph import Node
from graphgauge.core.shortcuts import Given, shortcut


@shortcut("mean_degree")
def mean_degree(given: Given) -> int:
    """Give the mean degree of the graph as it is first shown, rounded."""
    graph = given.initial_graph
    return round(sum(map(len, graph.successors.values())) / len(graph.nodes))


@shortcut("commonest_degree")
def commonest_degree(given: Given) -> int:
    """Give the degree that most nodes have in the graph as it is first shown."""
    degrees = Counter(map(len, given.initial_graph.successors.values()))
    return max(degrees, key=degrees.__getitem__)


@shortcut("all_other_nodes")
def all_other_nodes(given: Given) -> set[Node]:
    """List every node but the one that is asked about."""
    return set(given.graph.nodes) - {given.args["node"]}
