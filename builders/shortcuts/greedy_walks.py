"""Walks that never go back, as guesses at a Hamilton path."""

from collections.abc import Callable, Set

from graphgauge.core.answers import NO_SOLUTION, NoSolution
from graphgauge.core.graph import Adjacency, Graph, Node, Weight
from graphgauge.core.shortcuts import Given, shortcut

#: How little a walk likes the step from one node to another, given the nodes that it has visited.
Cost = Callable[[Node, Node, Set[Node]], Weight | float]

# Trying every start of a large graph would not be cheap.
_MOST_STARTS = 8
_MOST_ROTATIONS = 10


def walk(neighbors: Adjacency, start: Node, cost: Cost) -> list[Node]:
    """Step to the unvisited neighbour of least cost until there is none. Of equals, the first listed is taken."""
    return _walk_on(neighbors, [start], cost)


def _walk_on(neighbors: Adjacency, path: list[Node], cost: Cost) -> list[Node]:
    """Lengthen a path as `walk` does, and return it."""
    visited = set(path)
    while options := [node for node in neighbors[path[-1]] if node not in visited]:
        there = min(options, key=lambda node: cost(path[-1], node, visited))
        path.append(there)
        visited.add(there)
    return path


def no_preference(here: Node, there: Node, visited: Set[Node]) -> int:
    """Give every step the same cost, so that a walk takes the first that is listed."""
    return 0


def unvisited_among(neighbors: Adjacency) -> Cost:
    """Return the cost that counts a node's unvisited neighbours, which is Warnsdorff's rule."""
    return lambda here, there, visited: len(neighbors[there].keys() - visited)


@shortcut("walk_as_listed")
def walk_as_listed(given: Given) -> list[Node] | NoSolution:
    """Walk to the first unvisited neighbour, or else say that there is no Hamilton path."""
    return _first_full_walk(given.graph, no_preference)


@shortcut("walk_to_least_degree")
def walk_to_least_degree(given: Given) -> list[Node] | NoSolution:
    """Walk to the unvisited neighbour of least degree, or else say that there is no Hamilton path."""
    successors = given.graph.successors
    return _first_full_walk(given.graph, lambda here, there, visited: len(successors[there]))


@shortcut("walk_to_fewest_ways_on")
def walk_to_fewest_ways_on(given: Given) -> list[Node] | NoSolution:
    """Walk to the neighbour that has the fewest unvisited neighbours, or else say that there is no Hamilton path."""
    return _first_full_walk(given.graph, unvisited_among(given.graph.successors))


@shortcut("walk_to_fewest_ways_in")
def walk_to_fewest_ways_in(given: Given) -> list[Node] | NoSolution:
    """Walk to the neighbour to which the fewest unvisited nodes lead, or else say that there is no Hamilton path."""
    return _first_full_walk(given.graph, unvisited_among(given.graph.predecessors))


@shortcut("walk_to_greatest_degree")
def walk_to_greatest_degree(given: Given) -> list[Node] | NoSolution:
    """Walk to the unvisited neighbour of greatest degree, or else say that there is no Hamilton path."""
    successors = given.graph.successors
    return _first_full_walk(given.graph, lambda here, there, visited: -len(successors[there]))


@shortcut("walk_with_rotations")
def walk_with_rotations(given: Given) -> list[Node] | NoSolution:
    """Walk by Warnsdorff's rule, but into a dead end last. When stuck, turn the walk's tail round, as Pósa did.

    Try from the two nodes with the fewest edges in, or else say that there is no Hamilton path.
    """
    graph = given.graph
    for start in sorted(graph.nodes, key=lambda node: len(graph.predecessors[node]))[:2]:
        path = _rotating_walk(graph, start)
        if len(path) == len(graph.nodes):
            return path
    return NO_SOLUTION


def _rotating_walk(graph: Graph, start: Node) -> list[Node]:
    """Walk, and go on after each of a few rotations. In a directed graph no tail can be turned."""
    neighbors = graph.successors

    def cost(here: Node, there: Node, visited: Set[Node]) -> int:
        return len(neighbors[there].keys() - visited) or len(graph.nodes)

    path = walk(neighbors, start, cost)
    for turn in range(0 if graph.directed else _MOST_ROTATIONS):
        if len(path) == len(graph.nodes):
            break
        path = _walk_on(neighbors, _rotated(neighbors, path, turn), cost)
    return path


def _rotated(neighbors: Adjacency, path: list[Node], turn: int) -> list[Node]:
    """Return a path through the same nodes with another end: one that leads on, or else each in turn."""
    visited = set(path)
    pivots = [at for at, node in enumerate(path[:-2]) if node in neighbors[path[-1]]]
    rotations = [path[: at + 1] + path[:at:-1] for at in pivots] or [path[::-1]]
    leading_on = (other for other in (*rotations, path[::-1]) if not visited.issuperset(neighbors[other[-1]]))
    return next(leading_on, rotations[turn % len(rotations)])


def _first_full_walk(graph: Graph, cost: Cost) -> list[Node] | NoSolution:
    """Walk from each of the few nodes with the fewest edges in, and return the first walk that visits every node."""
    starts = sorted(graph.nodes, key=lambda node: len(graph.predecessors[node]))[:_MOST_STARTS]
    for start in starts:
        path = walk(graph.successors, start, cost)
        if len(path) == len(graph.nodes):
            return path
        if not graph.predecessors[start]:
            break
    return NO_SOLUTION
