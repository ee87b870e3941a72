"""The nodes that one node reaches."""

from graphgauge.plugin import Graph, Node, Steps, solver

from .layers import layers


@solver("list_reached_nodes")
def list_reached_nodes(graph: Graph, steps: Steps, node: Node) -> set[Node]:
    """Find the nodes to which a path leads from a node, with that node itself, by breadth-first search."""
    reached = {node}
    for distance, layer in enumerate(layers(graph.successors, node), 1):
        steps.say("At distance {value} from node {node}: {nodes}.", distance, node, layer)
        reached.update(layer)
    steps.say("No other node can be reached from node {node}.", node)
    return reached
