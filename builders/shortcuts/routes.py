"""Guesses at a shortest path, and at its length."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Set
from itertools import islice, pairwise
from typing import NamedTuple

from graphgauge.builders.solvers.layers import layers
from graphgauge.builders.solvers.shortest_paths import search_for_goal

from graphgauge.core.answers import Route
from graphgauge.core.graph import Adjacency, Node, Weight
from graphgauge.core.partition import Partition
from graphgauge.core.shortcuts import Given, shortcut

from .greedy_walks import Cost, walk

_FEW_EDGES = 4
_WEIGHTS_OF_AN_EDGE_LEFT = (1, 2, 3, 5)
_DISCOUNTS_AT_THE_GOAL = (0, 3)


class _Course(NamedTuple):
    """A direction in which to walk. `ahead` holds the edges to follow, and `behind` the same ones turned round."""

    ahead: Adjacency
    behind: Adjacency
    start: Node
    goal: Node
    is_backwards: bool


class _Way(NamedTuple):
    length: Weight
    nodes: list[Node]


@shortcut("path_of_fewest_edges")
def path_of_fewest_edges(given: Given) -> Route | None:
    """Take the lightest of the paths with the fewest edges."""
    return _with_total(given, next(filter(None, _best_paths_by_edge_count(given)), None))


@shortcut("path_of_one_edge_more")
def path_of_one_edge_more(given: Given) -> Route | None:
    """Take the lightest path that has at most one edge more than the fewest."""
    return _lightest_with_more_edges(given, 1)


@shortcut("path_of_two_edges_more")
def path_of_two_edges_more(given: Given) -> Route | None:
    """Take the lightest path that has at most two edges more than the fewest."""
    return _lightest_with_more_edges(given, 2)


@shortcut("path_of_up_to_four_edges")
def path_of_up_to_four_edges(given: Given) -> Route | None:
    """Take the lightest path of at most four edges."""
    *_, path = islice(_best_paths_by_edge_count(given), _FEW_EDGES + 1)
    return _with_total(given, path)


@shortcut("path_by_lightest_steps")
def path_by_lightest_steps(given: Given) -> Route | None:
    """Always follow the lightest edge to an unvisited node, from the source or else backwards from the target."""
    walks = (_steps(course, _weight_of_the_step(course)) for course in _courses(given))
    return _with_total(given, next(filter(None, walks), None))


@shortcut("path_by_guided_steps")
def path_by_guided_steps(given: Given) -> Route | None:
    """Weigh each edge against the number of edges from there to the goal. Try a few rates, and from either end."""
    walks = (
        _steps(course, _weight_and_edges_left(course, rate))
        for course in _courses(given)
        for rate in _WEIGHTS_OF_AN_EDGE_LEFT
    )
    return _shortest_of(given, walks)


@shortcut("path_by_looking_ahead")
def path_by_looking_ahead(given: Given) -> Route | None:
    """Always take the first of the two edges in a row that weigh least together.

    Try from either end, with and without a discount on an edge to the goal.
    """
    walks = (
        _steps(course, _weight_of_two_steps(course, discount))
        for course in _courses(given)
        for discount in _DISCOUNTS_AT_THE_GOAL
    )
    return _shortest_of(given, walks)


@shortcut("path_under_a_weight_limit")
def path_under_a_weight_limit(given: Given) -> Route | None:
    """Leave out as many of the heaviest edges as can be spared, and take a path with the fewest edges."""
    successors = given.graph.successors

    def path_within(limit: Weight) -> list[Node]:
        def light_neighbors(node: Node) -> list[Node]:
            return [other for other, weight in successors[node].items() if weight <= limit]

        return search_for_goal(given.args["source"], light_neighbors, lambda node: node == given.args["target"]).path

    limits = sorted({weight for *_, weight in given.graph.weighted_edges()})
    first_with_a_path = bisect_left(limits, True, key=lambda limit: bool(path_within(limit)))
    return _with_total(given, path_within(limits[first_with_a_path])) if first_with_a_path < len(limits) else None


@shortcut("path_over_lightest_edges")
def path_over_lightest_edges(given: Given) -> Route | None:
    """Take the path in a minimum spanning tree, which avoids heavy edges, if it follows their directions."""
    graph = given.graph
    parts = Partition(graph.nodes)
    tree: dict[Node, list[Node]] = {node: [] for node in graph.nodes}
    for u, v, _ in sorted(graph.weighted_edges(), key=lambda edge: edge[2]):
        if parts.join(u, v):
            tree[u].append(v)
            tree[v].append(u)
    path = search_for_goal(given.args["source"], tree.__getitem__, lambda node: node == given.args["target"]).path
    return _with_total(given, path) if all(graph.has_edge(u, v) for u, v in pairwise(path)) else None


@shortcut("length_of_fewest_edges")
def length_of_fewest_edges(given: Given) -> Weight | None:
    """Give the length of the path that `path_of_fewest_edges` takes."""
    return _total_of(path_of_fewest_edges(given))


@shortcut("length_of_one_edge_more")
def length_of_one_edge_more(given: Given) -> Weight | None:
    """Give the length of the path that `path_of_one_edge_more` takes."""
    return _total_of(path_of_one_edge_more(given))


@shortcut("length_of_two_edges_more")
def length_of_two_edges_more(given: Given) -> Weight | None:
    """Give the length of the path that `path_of_two_edges_more` takes."""
    return _total_of(path_of_two_edges_more(given))


@shortcut("length_of_up_to_four_edges")
def length_of_up_to_four_edges(given: Given) -> Weight | None:
    """Give the length of the path that `path_of_up_to_four_edges` takes."""
    return _total_of(path_of_up_to_four_edges(given))


@shortcut("length_by_lightest_steps")
def length_by_lightest_steps(given: Given) -> Weight | None:
    """Give the length of the path that `path_by_lightest_steps` takes."""
    return _total_of(path_by_lightest_steps(given))


@shortcut("length_by_guided_steps")
def length_by_guided_steps(given: Given) -> Weight | None:
    """Give the length of the path that `path_by_guided_steps` takes."""
    return _total_of(path_by_guided_steps(given))


@shortcut("length_by_looking_ahead")
def length_by_looking_ahead(given: Given) -> Weight | None:
    """Give the length of the path that `path_by_looking_ahead` takes."""
    return _total_of(path_by_looking_ahead(given))


@shortcut("length_under_a_weight_limit")
def length_under_a_weight_limit(given: Given) -> Weight | None:
    """Give the length of the path that `path_under_a_weight_limit` takes."""
    return _total_of(path_under_a_weight_limit(given))


@shortcut("length_over_lightest_edges")
def length_over_lightest_edges(given: Given) -> Weight | None:
    """Give the length of the path that `path_over_lightest_edges` takes."""
    return _total_of(path_over_lightest_edges(given))


def _with_total(given: Given, path: list[Node] | None) -> Route | None:
    return Route(path, sum(given.graph.successors[u][v] for u, v in pairwise(path))) if path else None


def _total_of(route: Route | None) -> Weight | None:
    return route.total if route else None


def _best_paths_by_edge_count(given: Given) -> Iterator[list[Node] | None]:
    """Yield the lightest path to the target with no edge, then with at most one, and so on. None if there is none."""
    graph = given.graph
    source = given.args["source"]
    best = {source: _Way(0, [source])}
    improved = dict(best)
    for _ in graph.nodes:
        found = best.get(given.args["target"])
        yield found.nodes if found else None
        last_round = improved
        improved = {}
        for u, way in last_round.items():
            for v, weight in graph.successors[u].items():
                if v not in best or way.length + weight < best[v].length:
                    best[v] = improved[v] = _Way(way.length + weight, [*way.nodes, v])


def _lightest_with_more_edges(given: Given, more: int) -> Route | None:
    paths = list(islice(filter(None, _best_paths_by_edge_count(given)), more + 1))
    return _with_total(given, paths[-1]) if paths else None


def _shortest_of(given: Given, paths: Iterable[list[Node]]) -> Route | None:
    routes = filter(None, (_with_total(given, path) for path in paths))
    return min(routes, key=lambda route: route.total or 0, default=None)


def _courses(given: Given) -> tuple[_Course, _Course]:
    """Return the course from the source to the target, and the one back against the edges."""
    graph = given.graph
    source = given.args["source"]
    target = given.args["target"]
    forwards = _Course(graph.successors, graph.predecessors, source, target, is_backwards=False)
    backwards = _Course(graph.predecessors, graph.successors, target, source, is_backwards=True)
    return forwards, backwards


def _steps(course: _Course, cost: Cost) -> list[Node]:
    """Walk by the least cost as far as the goal, and list that way from the source. It is empty if the walk misses."""
    path = walk({**course.ahead, course.goal: {}}, course.start, cost)
    if path[-1] != course.goal:
        return []
    return path[::-1] if course.is_backwards else path


def _weight_of_the_step(course: _Course) -> Cost:
    return lambda here, there, visited: course.ahead[here][there]


def _weight_and_edges_left(course: _Course, rate: int) -> Cost:
    rings = ([course.goal], *layers(course.behind, course.goal))
    edges_left = {node: distance for distance, ring in enumerate(rings) for node in ring}
    return lambda here, there, visited: course.ahead[here][there] + rate * edges_left.get(there, math.inf)


def _weight_of_two_steps(course: _Course, discount: int) -> Cost:
    def cost(here: Node, there: Node, visited: Set[Node]) -> Weight | float:
        onward = (
            weight - discount if node == course.goal else weight
            for node, weight in course.ahead[there].items()
            if node not in visited
        )
        return course.ahead[here][there] + (0 if there == course.goal else min(onward, default=math.inf))

    return cost
