"""Guesses at the vectors after message passing that skip some of its sums."""

from graphgauge.core.graph import VECTOR
from graphgauge.core.shortcuts import Given, shortcut


@shortcut("vectors_after_one_layer")
def vectors_after_one_layer(given: Given) -> dict[str, list[int]]:
    """Add up the neighbours' vectors once, however many layers there are."""
    graph = given.graph
    vectors = dict(zip(graph.nodes, graph.node_attributes[VECTOR], strict=True))
    return {
        str(node): [sum(vectors[neighbor][i] for neighbor in graph.successors[node]) for i in range(len(vector))]
        for node, vector in vectors.items()
    }


@shortcut("vectors_times_degree")
def vectors_times_degree(given: Given) -> dict[str, list[int]]:
    """Multiply each node's own vector by its degree, which counts only the messages that come back to it."""
    graph = given.graph
    vectors = zip(graph.nodes, graph.node_attributes[VECTOR], strict=True)
    return {str(node): [value * len(graph.successors[node]) for value in vector] for node, vector in vectors}
