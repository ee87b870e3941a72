"""Guesses at a maximum flow: cuts that are easy to see, and flows that are never taken back."""

import heapq
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, count, pairwise

from graphgauge.builders.solvers.layers import layers
from graphgauge.builders.solvers.shortest_paths import search_for_goal

from graphgauge.core.graph import Adjacency, Node, Weight
from graphgauge.core.shortcuts import Given, shortcut

#: Finds a path from the source to the target along edges that have room, or gives an empty list.
FindPath = Callable[[Adjacency, Node, Node], list[Node]]


class _Side:
    """One end's side of a cut, which takes in one node after another. For the target, `ahead` is against the edges."""

    def __init__(self, ahead: Adjacency, behind: Adjacency, end: Node, other_end: Node) -> None:
        self.ahead = ahead
        self.end = end
        self.behind = behind
        #: How much wider the cut would be with each node that may still be taken in.
        self.widening: dict[Node, Weight] = {node: sum(ahead[node].values()) for node in ahead}
        self.cut: Weight = 0
        self.take(end)
        self.widening.pop(other_end, None)

    def take(self, node: Node) -> None:
        """Move a node to this side."""
        self.cut += self.widening.pop(node)
        for other, capacity in (*self.ahead[node].items(), *self.behind[node].items()):
            if other in self.widening:
                self.widening[other] -= capacity


@shortcut("capacity_of_the_ends")
def capacity_of_the_ends(given: Given) -> Weight:
    """Give the smaller of the capacity out of the source and that into the target."""
    out_of_source = sum(given.graph.successors[given.args["source"]].values())
    into_target = sum(given.graph.predecessors[given.args["target"]].values())
    return min(out_of_source, into_target)


@shortcut("narrowest_layer")
def narrowest_layer(given: Given) -> Weight:
    """Give the narrowest cut round the nodes that are within some number of edges of the source, or of the target."""
    source = given.args["source"]
    target = given.args["target"]
    from_source = _cuts_round(given.graph.successors, source, target)
    from_target = _cuts_round(given.graph.predecessors, target, source)
    return min(*from_source, *from_target)


@shortcut("absorb_nodes_in_one_pass")
def absorb_nodes_in_one_pass(given: Given) -> Weight:
    """Go outwards from either end, take in each node that makes its cut no wider, and give the narrower cut."""
    return min(map(_absorbed, _sides(given)))


@shortcut("grow_a_cut")
def grow_a_cut(given: Given) -> Weight:
    """Grow either end's side by the node that leaves the narrowest cut, and give the narrowest cut on the way."""
    return min(map(_grown, _sides(given)))


@shortcut("fill_shortest_paths")
def fill_shortest_paths(given: Given) -> Weight:
    """Fill the path with the fewest edges again and again, and never take flow back."""
    return _fill(given, _shortest_path)


@shortcut("fill_widest_paths")
def fill_widest_paths(given: Given) -> Weight:
    """Fill the path with the most room again and again, and never take flow back."""
    return _fill(given, _widest_path)


@shortcut("fill_paths_as_listed")
def fill_paths_as_listed(given: Given) -> Weight:
    """Fill the first path that a depth-first search finds again and again, and never take flow back."""
    return _fill(given, partial(_depth_first_path, widest_first=False))


@shortcut("fill_paths_by_widest_steps")
def fill_paths_by_widest_steps(given: Given) -> Weight:
    """Fill the path that always takes the edge with the most room again and again, and never take flow back."""
    return _fill(given, partial(_depth_first_path, widest_first=True))


def _sides(given: Given) -> tuple[_Side, _Side]:
    graph = given.graph
    source = given.args["source"]
    target = given.args["target"]
    of_the_source = _Side(graph.successors, graph.predecessors, source, target)
    of_the_target = _Side(graph.predecessors, graph.successors, target, source)
    return of_the_source, of_the_target


def _absorbed(side: _Side) -> Weight:
    for node in chain.from_iterable(layers(side.ahead, side.end)):
        if node in side.widening and side.widening[node] <= 0:
            side.take(node)
    return side.cut


def _grown(side: _Side) -> Weight:
    """Take in the node that widens the cut least, or the first listed of equals, and return the narrowest cut."""
    position = {node: at for at, node in enumerate(side.widening)}
    heap = sorted((widening, position[node], node) for node, widening in side.widening.items())
    narrowest = side.cut
    while heap:
        widening, _, node = heapq.heappop(heap)
        if side.widening.get(node) != widening:
            continue
        side.take(node)
        narrowest = min(narrowest, side.cut)
        for other in (*side.ahead[node], *side.behind[node]):
            if other in side.widening:
                heapq.heappush(heap, (side.widening[other], position[other], other))
    return narrowest


def _cuts_round(neighbors: Adjacency, centre: Node, other_end: Node) -> Iterator[Weight]:
    """Yield the capacity out of the centre, then out of the nodes within one edge, and so on up to the other end."""
    inside: set[Node] = set()
    leaving: list[tuple[Node, Weight]] = []
    for layer in ([centre], *layers(neighbors, centre)):
        taken = [node for node in layer if node != other_end]
        inside.update(taken)
        leaving += [edge for node in taken for edge in neighbors[node].items()]
        leaving = [(v, capacity) for v, capacity in leaving if v not in inside]
        yield sum(capacity for _, capacity in leaving)
        if other_end in layer:
            return


def _fill(given: Given, find_path: FindPath) -> Weight:
    """Send all that fits along one path after another, and return the total. A full edge is removed."""
    graph = given.graph
    room = {node: dict(capacities) for node, capacities in graph.successors.items()}
    flow: Weight = 0
    while path := find_path(room, given.args["source"], given.args["target"]):
        used = list(pairwise(path))
        sent = min(room[u][v] for u, v in used)
        if not graph.directed:
            used += pairwise(reversed(path))
        for u, v in used:
            room[u][v] -= sent
            if not room[u][v]:
                del room[u][v]
        flow += sent
    return flow


def _shortest_path(room: Adjacency, source: Node, target: Node) -> list[Node]:
    return search_for_goal(source, room.__getitem__, lambda node: node == target).path


def _widest_path(room: Adjacency, source: Node, target: Node) -> list[Node]:
    """Grow a tree from the source by the widest edge out of it, and return its path to the target."""
    push_order = count()
    heap: list[tuple[Weight, int, Node, Node]] = [(0, next(push_order), source, source)]
    came_from: dict[Node, Node] = {}
    while heap:
        _, _, before, here = heapq.heappop(heap)
        if here in came_from:
            continue
        came_from[here] = before
        for there, width in room[here].items():
            if there not in came_from:
                heapq.heappush(heap, (-width, next(push_order), here, there))
        if here == target and here != source:
            path = [target]
            while path[-1] != source:
                path.append(came_from[path[-1]])
            return path[::-1]
    return []


def _depth_first_path(room: Adjacency, source: Node, target: Node, widest_first: bool) -> list[Node]:
    """Search depth first, by the widest edge or else the first listed, and return the path to the target."""
    path = [source]
    visited = {source}
    while path:
        widths = room[path[-1]]
        options = [node for node in widths if node not in visited]
        if not options:
            path.pop()
            continue
        there = max(options, key=widths.__getitem__) if widest_first else options[0]
        path.append(there)
        visited.add(there)
        if there == target:
            break
    return path
