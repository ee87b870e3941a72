"""Message passing."""

from graphgauge.core.graph import VECTOR, Graph
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps


@solver("sum_neighbors")
def sum_neighbors(graph: Graph, steps: Steps, layers: int) -> Solution:
    vectors = dict(zip(graph.nodes, graph.node_attributes[VECTOR], strict=True))
    places = range(len(vectors[graph.nodes[0]]))
    for layer in range(1, layers + 1):
        steps.say("Layer {value}:", layer)
        vectors = {u: [sum(vectors[v][at] for v in ends) for at in places] for u, ends in graph.successors.items()}
        for node, ends in graph.successors.items():
            steps.say(
                "Node {node} has the neighbours {nodes}, which add up to {value}.", node, list(ends), vectors[node]
            )
    answer = {str(node): vector for node, vector in vectors.items()}
    last = str(graph.nodes[-1])
    return Solution(answer, misses=[answer | {last: [part + 1 for part in answer[last]]}])
