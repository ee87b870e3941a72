"""What a search of the graph finds: bridges, strong components, and the nodes at one depth."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from graphgauge.plugin import Canvas, Graph, Node, Sketch, Steps, shape, solver


def _depth_first(around: Mapping[Node, Any], start: Node, parent: dict[Node, Node | None]) -> Iterator[Node]:
    """Each node as it is finished. `parent` gets each as it is reached."""
    parent[start], stack = None, [(start, iter(around[start]))]
    while stack:
        here, ends = stack[-1]
        if (there := next((v for v in ends if v not in parent), None)) is None:
            yield stack.pop()[0]
        else:
            parent[there] = here
            stack.append((there, iter(around[there])))


def _finished(graph: Graph, parent: dict[Node, Node | None]) -> list[Node]:
    return [v for u in graph.nodes if u not in parent for v in _depth_first(graph.successors, u, parent)]


@solver("find_bridges")
def find_bridges(graph: Graph, steps: Steps) -> list[tuple[Node, Node]]:
    """A tree edge is a bridge if no other edge leads from below it to above it."""
    parent: dict[Node, Node | None] = {}
    finished = _finished(graph, parent)
    reached, place = ({node: at for at, node in enumerate(nodes)} for nodes in (parent, graph.nodes))
    highest, found = dict(reached), []
    for node in finished:
        below = (highest[v] if parent[v] == node else reached[v] for v in graph.successors[node] if v != parent[node])
        highest[node] = min(reached[node], min(below, default=reached[node]))
        if (above := parent[node]) is not None and highest[node] == reached[node]:
            found.append((above, node) if place[above] < place[node] else (node, above))
    found.sort(key=lambda edge: (place[edge[0]], place[edge[1]]))
    steps.say("The edges that are on no cycle are: {edges}.", found)
    return found


@solver("find_strong_components")
def find_strong_components(graph: Graph, steps: Steps) -> list[list[Node]]:
    """Kosaraju's two searches."""
    place, seen = {node: at for at, node in enumerate(graph.nodes)}, dict[Node, Node | None]()
    starts = (node for node in reversed(_finished(graph, {})) if node not in seen)
    parts = [sorted(_depth_first(graph.predecessors, start, seen), key=place.__getitem__) for start in starts]
    for part in parts:
        steps.say("The nodes that both reach node {node} and are reached from it are: {nodes}.", part[0], part)
    return sorted(parts, key=lambda part: place[part[0]])


@solver("find_layer")
def find_layer(graph: Graph, steps: Steps, node: Node, depth: int) -> set[Node]:
    layer, seen = [node], {node}
    for distance in range(1, depth + 1):
        layer = graph.in_order(v for u in layer for v in graph.successors[u] if v not in seen)
        seen.update(layer)
        steps.say("At distance {value} from node {node}: {nodes}.", distance, node, layer)
        if not layer:
            break
    return set(layer)


def _clusters(canvas: Canvas) -> tuple[list[range], list[tuple[int, int]]]:
    """Runs of nodes, and edges that make each a cycle with chords."""
    count = canvas.rng.integer(3, 3 + round(canvas.n**0.5 / 2))
    cuts = sorted(canvas.rng.sample(range(1, canvas.n), min(count, canvas.n) - 1))
    runs = [range(start, end) for start, end in pairwise([0, *cuts, canvas.n])]
    edges = [hop for run in runs if len(run) > 1 for hop in pairwise([*run, run[0]])]
    return runs, edges + [edge for run in runs for edge in canvas.oriented(canvas.links(run[0], len(run)))]


@shape("strong_clusters")
def strong_clusters(canvas: Canvas) -> Sketch:
    """Strong components, with edges between them that all point to later ones."""
    (runs, edges), pick = _clusters(canvas), canvas.rng.choice
    for at, run in list(enumerate(runs))[1:]:
        edges += [(pick(pick(runs[:at])), pick(run)) for _ in range(canvas.rng.integer(1, 2 + len(run) // 3))]
    return Sketch(edges)


@shape("bridged_clusters")
def bridged_clusters(canvas: Canvas) -> Sketch:
    """Clusters in a tree, most of them held by one edge, so that most bridges end at no leaf."""
    (runs, edges), pick = _clusters(canvas), canvas.rng.choice
    for at, run in list(enumerate(runs))[1:]:
        earlier = pick(runs[:at])
        edges += [(pick(earlier), pick(run)) for _ in range(pick((1, 1, 1, 2)))]
    return Sketch(edges)
