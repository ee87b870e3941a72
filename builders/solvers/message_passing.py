"""Message passing, as in a graph neural network."""

from graphgauge.core.graph import VECTOR, Graph
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps


@solver("sum_neighbors")
def sum_neighbors(graph: Graph, steps: Steps, layers: int) -> Solution:
    """Find each node's vector after `layers` rounds, each of which replaces it by the sum of its neighbours'."""
    vectors = dict(zip(graph.nodes, graph.node_attributes[VECTOR], strict=True))
    dimensions = range(len(vectors[graph.nodes[0]]))
    for layer in range(1, layers + 1):
        steps.say("Layer {value}:", layer)
        sums = {}
        for node, neighbors in graph.successors.items():
            sums[node] = [sum(vectors[v][i] for v in neighbors) for i in dimensions]
            steps.say(
                "Node {node} has the neighbours {nodes}, which add up to {value}.", node, list(neighbors), sums[node]
            )
        vectors = sums
    answer = {str(node): vector for node, vector in vectors.items()}
    last_node = str(graph.nodes[-1])
    off_by_one = answer | {last_node: [value + 1 for value in answer[last_node]]}
    return Solution(answer, misses=[off_by_one])
