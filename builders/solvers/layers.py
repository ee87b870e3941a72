"""The layers of a breadth-first search. A layer holds the nodes that are equally many edges from the start."""

from collections.abc import Iterable, Iterator, Mapping

from graphgauge.plugin import Graph, Node, Steps, solver


def layers(neighbors: Mapping[Node, Iterable[Node]], start: Node) -> Iterator[list[Node]]:
    """Yield the nodes that are 1 edge from the start, then those that are 2, and so on, in the order of discovery."""
    seen = {start}
    layer = [start]
    while True:
        layer = list(dict.fromkeys(v for u in layer for v in neighbors[u] if v not in seen))
        if not layer:
            return
        seen.update(layer)
        yield layer


@solver("find_layer")
def find_layer(graph: Graph, steps: Steps, node: Node, depth: int) -> set[Node]:
    """Find the nodes that are exactly `depth` edges from a node, by breadth-first search."""
    position = {other: at for at, other in enumerate(graph.nodes)}
    seen = {node}
    layer = [node]
    for distance in range(1, depth + 1):
        layer = sorted({v for u in layer for v in graph.successors[u] if v not in seen}, key=position.__getitem__)
        seen.update(layer)
        steps.say("At distance {value} from node {node}: {nodes}.", distance, node, layer)
        if not layer:
            break
    return set(layer)
