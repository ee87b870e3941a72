"""The size of a graph."""

from collections import defaultdict

from graphgauge.core.graph import Graph, Node
from graphgauge.core.roles import solver
from graphgauge.core.solution import Steps


@solver("count_nodes")
def count_nodes(graph: Graph, steps: Steps) -> int:
    """Count the nodes, by listing them."""
    steps.say("The nodes are {nodes}. That is {value}.", graph.nodes, len(graph.nodes))
    return len(graph.nodes)


@solver("count_edges")
def count_edges(graph: Graph, steps: Steps) -> int:
    """Count the edges, by a running total over the groups of edges that have the same first end."""
    by_first_end: dict[Node, list[tuple[Node, Node]]] = defaultdict(list)
    for u, v, *_ in graph.edges:
        by_first_end[u].append((u, v))
    total = 0
    for edges in by_first_end.values():
        total += len(edges)
        steps.say("With {edges}, the count is {value}.", edges, total)
    steps.say("So the number of edges is {value}.", total)
    return total
