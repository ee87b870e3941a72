"""The edges of a minimum spanning tree: the lightest set of edges that joins all the nodes."""

import heapq

from graphgauge.plugin import NO_SOLUTION, Graph, Node, NoSolution, QuestionError, Solution, Steps, Weight, solver

from .near_misses import with_wrong_length


@solver("lightest_tree")
def lightest_tree(graph: Graph, steps: Steps) -> Solution | NoSolution:
    """Find a minimum spanning tree by Prim's algorithm: grow it from the first node, by the lightest edge each time."""
    index = {node: i for i, node in enumerate(graph.nodes)}
    # The edges from the tree, each as its weight and the indexes of its ends, which break ties.
    heap: list[tuple[Weight, int, int]] = []
    in_tree: set[Node] = set()

    def add_to_tree(node: Node) -> None:
        in_tree.add(node)
        for neighbor, weight in graph.successors[node].items():
            heapq.heappush(heap, (weight, index[node], index[neighbor]))

    tree: list[tuple[Node, Node]] = []
    total: Weight = 0
    add_to_tree(graph.nodes[0])
    while heap:
        weight, inner_end, outer_end = heapq.heappop(heap)
        node = graph.nodes[outer_end]
        if node in in_tree:
            continue
        edge = (graph.nodes[inner_end], node)
        steps.say("The lightest edge out of the tree is {edge}, of weight {value}.", edge, weight)
        tree.append(edge)
        total += weight
        add_to_tree(node)
    if len(in_tree) < len(graph.nodes):
        steps.say("No edge leads on from {nodes}, so no tree spans the graph.", graph.in_order(in_tree))
        return NO_SOLUTION
    if not tree:
        raise QuestionError("a graph of one node has no edges to choose. Give a larger graph.")
    steps.say("The tree joins all the nodes, and has the weight {value}.", total)
    return Solution(tree, expected=total, misses=[with_wrong_length(tree)])
