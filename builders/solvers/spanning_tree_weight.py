"""The weight of a minimum spanning tree: the lightest set of edges that joins all the nodes."""

from operator import itemgetter

from graphgauge.core.errors import QuestionError
from graphgauge.core.graph import Graph, Weight
from graphgauge.core.partition import Partition
from graphgauge.core.roles import solver
from graphgauge.core.solution import Steps

_weight_of_edge = itemgetter(2)


@solver("kruskal")
def kruskal(graph: Graph, steps: Steps) -> Weight:
    """Find the weight of a minimum spanning tree by Kruskal's algorithm: add the lightest edges that fit."""
    parts = Partition(graph.nodes)
    total: Weight = 0
    for u, v, weight in sorted(graph.weighted_edges(), key=_weight_of_edge):
        if parts.count == 1:
            break
        if parts.join(u, v):
            total += weight
            steps.say("Take the edge {edge}, of weight {value}. The total is {value}.", (u, v), weight, total)
        else:
            steps.say("Skip the edge {edge}, of weight {value}, which would close a cycle.", (u, v), weight)
    if parts.count > 1:
        raise QuestionError(f"the graph is in {parts.count} parts, so no tree spans it. Ask about one component.")
    steps.say("The tree now joins all the nodes, with a total weight of {value}.", total)
    return total
