"""Bridges and strong components, which depth-first searches find.

A bridge is an edge that is on no cycle. A strong component is a largest set of nodes that all reach each other.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from graphgauge.plugin import Canvas, Graph, Node, Sketch, Steps, shape, solver

#: For each node that a search has reached, in the order of reaching them, the node that it came from. A root has None.
Parents = dict[Node, Node | None]

_FEWEST_CLUSTERS = 3
# How many edges tie a cluster to the tree. Each entry is equally likely.
_EDGES_TO_THE_TREE = (1, 1, 1, 2)


@solver("find_bridges")
def find_bridges(graph: Graph, steps: Steps) -> list[tuple[Node, Node]]:
    """Find the bridges by Tarjan's method: an edge of a depth-first tree is one if no other edge leads past it."""
    parents: Parents = {}
    finished = _finishing_order(graph, parents)
    reached_at = {node: time for time, node in enumerate(parents)}
    index = {node: i for i, node in enumerate(graph.nodes)}
    # For each node, the earliest time of any node that its subtree has an edge to, but for the edge to its parent.
    earliest: dict[Node, int] = {}
    bridges = []
    for node in finished:
        parent = parents[node]
        times = [reached_at[node]]
        for v in graph.successors[node]:
            if v != parent:
                is_child = parents[v] == node
                times.append(earliest[v] if is_child else reached_at[v])
        earliest[node] = min(times)
        if parent is not None and earliest[node] == reached_at[node]:
            bridges.append((parent, node) if index[parent] < index[node] else (node, parent))
    bridges.sort(key=lambda edge: (index[edge[0]], index[edge[1]]))
    steps.say("The edges that are on no cycle are: {edges}.", bridges)
    return bridges


@solver("find_strong_components")
def find_strong_components(graph: Graph, steps: Steps) -> list[list[Node]]:
    """Find the strong components by Kosaraju's algorithm: search along the edges, and then against them."""
    index = {node: i for i, node in enumerate(graph.nodes)}
    parents: Parents = {}
    components = []
    for start in reversed(_finishing_order(graph, {})):
        if start in parents:
            continue
        component = sorted(_depth_first(graph.predecessors, start, parents), key=index.__getitem__)
        steps.say(
            "The nodes that both reach node {node} and are reached from it are: {nodes}.", component[0], component
        )
        components.append(component)
    return sorted(components, key=lambda component: index[component[0]])


def _finishing_order(graph: Graph, parents: Parents) -> list[Node]:
    """Search the whole graph depth first, fill in `parents`, and list the nodes in the order of finishing them."""
    finished: list[Node] = []
    for root in graph.nodes:
        if root not in parents:
            finished += _depth_first(graph.successors, root, parents)
    return finished


def _depth_first(neighbors: Mapping[Node, Iterable[Node]], root: Node, parents: Parents) -> Iterator[Node]:
    """Search depth first among the nodes that are not yet in `parents`, add them to it, and yield each as it ends."""
    parents[root] = None
    stack = [(root, iter(neighbors[root]))]
    while stack:
        here, untried = stack[-1]
        there = next((v for v in untried if v not in parents), None)
        if there is None:
            stack.pop()
            yield here
        else:
            parents[there] = here
            stack.append((there, iter(neighbors[there])))


@shape("strong_clusters")
def strong_clusters(canvas: Canvas) -> Sketch:
    """Draw strong components, with edges between them that all point to later ones."""
    rng = canvas.rng
    clusters = _split_into_clusters(canvas)
    edges = _edges_within(canvas, clusters)
    for i, cluster in enumerate(clusters[1:], 1):
        for _ in range(rng.integer(1, 2 + len(cluster) // 3)):
            earlier = rng.choice(clusters[:i])
            edges.append((rng.choice(earlier), rng.choice(cluster)))
    return Sketch(edges)


@shape("bridged_clusters")
def bridged_clusters(canvas: Canvas) -> Sketch:
    """Draw clusters that are joined in a tree, most of them by one edge, so that most bridges end at no leaf."""
    rng = canvas.rng
    clusters = _split_into_clusters(canvas)
    edges = _edges_within(canvas, clusters)
    for i, cluster in enumerate(clusters[1:], 1):
        earlier = rng.choice(clusters[:i])
        for _ in range(rng.choice(_EDGES_TO_THE_TREE)):
            edges.append((rng.choice(earlier), rng.choice(cluster)))
    return Sketch(edges)


def _split_into_clusters(canvas: Canvas) -> list[range]:
    """Split the nodes at random into a few ranges."""
    count = canvas.rng.integer(_FEWEST_CLUSTERS, _FEWEST_CLUSTERS + round(canvas.n**0.5 / 2))
    boundaries = sorted(canvas.rng.sample(range(1, canvas.n), min(count, canvas.n) - 1))
    return [range(start, end) for start, end in pairwise([0, *boundaries, canvas.n])]


def _edges_within(canvas: Canvas, clusters: list[range]) -> list[tuple[int, int]]:
    """Draw the edges inside the clusters: a cycle through each, and the family's edges as its chords."""
    edges: list[tuple[int, int]] = []
    for cluster in clusters:
        if len(cluster) > 1:
            edges += pairwise([*cluster, cluster[0]])
    for cluster in clusters:
        edges += canvas.oriented(canvas.links(cluster[0], len(cluster)))
    return edges
