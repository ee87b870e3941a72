"""Bridges and strong components, with steps that show why each one is what it is."""

from collections.abc import Iterable, Mapping, Set
from functools import partial
from itertools import pairwise

from graphgauge.plugin import Graph, Node, Steps, solver

from .components import Parents, find_bridges, find_strong_components
from .reasoning import shown_if_short


@solver("show_bridges_by_cycles")
def show_bridges_by_cycles(graph: Graph, steps: Steps) -> list[tuple[Node, Node]]:
    """Find the bridges as the edges of a spanning forest that are on none of the cycles which other edges close."""
    return shown_if_short(steps, partial(_bridges, graph), partial(find_bridges, graph))


def _bridges(graph: Graph, steps: Steps) -> list[tuple[Node, Node]]:
    steps.say("Span the graph with trees. Each other edge closes a cycle, and no edge on a cycle is a bridge.")
    parents = _spanning_forest(graph, steps)
    index = {node: i for i, node in enumerate(graph.nodes)}
    edges = [(u, v) for u in graph.nodes for v in graph.in_order(graph.successors[u]) if index[u] <= index[v]]
    on_cycles: set[frozenset[Node]] = set()
    for u, v in edges:
        if parents[u] != v and parents[v] != u:
            cycle = [*_tree_path(parents, u, v), u]
            steps.say("The edge {edge} closes the cycle {path}.", (u, v), cycle)
            on_cycles.update(map(frozenset, pairwise(cycle)))
    bridges = [edge for edge in edges if frozenset(edge) not in on_cycles]
    steps.say("No other edge is outside the trees. The tree edges on none of these cycles are: {edges}.", bridges)
    return bridges


def _spanning_forest(graph: Graph, steps: Steps) -> Parents:
    """Grow a tree over each component, breadth first."""
    parents: Parents = {}
    for root in graph.nodes:
        if root in parents:
            continue
        steps.say("Start a tree at node {node}.", root)
        parents[root] = None
        queue = [root]
        for node in queue:
            children = [other for other in graph.successors[node] if other not in parents]
            if children:
                steps.say("From node {node} the tree grows to {nodes}.", node, children)
            parents.update(dict.fromkeys(children, node))
            queue += children
    return parents


def _tree_path(parents: Parents, start: Node, end: Node) -> list[Node]:
    """Return the path between two nodes of one tree."""
    from_start = _way_to_root(parents, start)
    from_end = _way_to_root(parents, end)
    meeting = next(node for node in from_start if node in from_end)
    return from_start[: from_start.index(meeting) + 1] + from_end[: from_end.index(meeting)][::-1]


def _way_to_root(parents: Parents, node: Node) -> list[Node]:
    way = [node]
    while (parent := parents[way[-1]]) is not None:
        way.append(parent)
    return way


@solver("show_components_by_reach")
def show_components_by_reach(graph: Graph, steps: Steps) -> list[list[Node]]:
    """Find each strong component as the nodes that both reach one node and are reached from it."""
    return shown_if_short(steps, partial(_strong_components, graph), partial(find_strong_components, graph))


def _strong_components(graph: Graph, steps: Steps) -> list[list[Node]]:
    steps.say("Search from a node along the edges and against them, among the nodes that are in no component yet.")
    left = set(graph.nodes)
    components = []
    for start in graph.nodes:
        if start not in left:
            continue
        reached = _reach(graph.successors, start, left, steps, "Along the edges")
        reaching = _reach(graph.predecessors, start, left, steps, "Against the edges")
        component = graph.in_order(reached & reaching)
        steps.say("The nodes that both searches find form a component: {nodes}.", component)
        components.append(component)
        left.difference_update(component)
    return components


def _reach(
    neighbors: Mapping[Node, Iterable[Node]], start: Node, allowed: Set[Node], steps: Steps, direction: str
) -> set[Node]:
    """Search breadth first among the allowed nodes, say each layer, and return all that are found with the start."""
    found = {start}
    layer = [start]
    layers = []
    while layer := list(dict.fromkeys(v for u in layer for v in neighbors[u] if v in allowed and v not in found)):
        found.update(layer)
        layers.append(layer)
    slots = "; then ".join(["{nodes}"] * len(layers)) or "no other node"
    steps.say(f"{direction}, node {{node}} leads to {slots}.", start, *layers)
    return found
