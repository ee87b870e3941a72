"""Searches that follow only a part of a long graph. Each takes about linear time, so it suits graphs of any size."""

from itertools import pairwise

from graphgauge.builders.solvers.layers import layers

from graphgauge.core.answers import Route
from graphgauge.core.graph import Node, Weight
from graphgauge.core.shortcuts import Given, shortcut

_NODES_KEPT = 2


@shortcut("layer_of_a_narrow_search")
def layer_of_a_narrow_search(given: Given) -> set[Node]:
    """Search breadth first, but go on from only the two nodes of each layer that have the most edges."""
    successors = given.graph.successors
    layer = [given.args["node"]]
    seen = set(layer)
    for _ in range(given.args["depth"]):
        kept = sorted(layer, key=lambda node: -len(successors[node]))[:_NODES_KEPT]
        layer = list(dict.fromkeys(v for u in kept for v in successors[u] if v not in seen))
        seen.update(layer)
    return set(layer)


@shortcut("layer_of_a_depth_first_tree")
def layer_of_a_depth_first_tree(given: Given) -> set[Node]:
    """Search with a stack for the queue, and take the depth at which a node is first seen as its distance."""
    stack = [given.args["node"]]
    depths = {stack[0]: 0}
    while stack:
        here = stack.pop()
        unseen = [node for node in given.graph.successors[here] if node not in depths]
        depths.update(dict.fromkeys(unseen, depths[here] + 1))
        stack += unseen
    return {node for node, depth in depths.items() if depth == given.args["depth"]}


@shortcut("path_through_the_layers")
def path_through_the_layers(given: Given) -> Route | None:
    """Take the lightest path that goes one layer further with each edge, and so has the fewest edges."""
    graph = given.graph
    source = given.args["source"]
    lengths: dict[Node, Weight] = {source: 0}
    came_from: dict[Node, Node] = {}
    for layer in layers(graph.successors, source):
        for node in layer:
            ways = {u: lengths[u] + weight for u, weight in graph.predecessors[node].items() if u in lengths}
            came_from[node] = min(ways, key=ways.__getitem__)
        lengths.update({v: lengths[came_from[v]] + graph.predecessors[v][came_from[v]] for v in layer})
        if given.args["target"] in lengths:
            return _route_to_the_target(given, came_from)
    return None


def _route_to_the_target(given: Given, came_from: dict[Node, Node]) -> Route:
    path = [given.args["target"]]
    while path[-1] != given.args["source"]:
        path.append(came_from[path[-1]])
    path.reverse()
    return Route(path, sum(given.graph.successors[u][v] for u, v in pairwise(path)))
