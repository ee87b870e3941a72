"""Guesses at a shortest path, and at its length."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from graphgauge.builders.solvers.shortest_paths import search_for_goal

from graphgauge.core.answers import Route
from graphgauge.core.graph import Adjacency, Node, Weight
from graphgauge.core.partition import Partition
from graphgauge.core.shortcuts import Given, shortcut

from .greedy_walks import walk

_FEW_EDGES = 4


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
    paths = list(islice(filter(None, _best_paths_by_edge_count(given)), 2))
    return _with_total(given, paths[-1]) if paths else None


@shortcut("path_of_up_to_four_edges")
def path_of_up_to_four_edges(given: Given) -> Route | None:
    """Take the lightest path of at most four edges."""
    *_, path = islice(_best_paths_by_edge_count(given), _FEW_EDGES + 1)
    return _with_total(given, path)


@shortcut("path_by_lightest_steps")
def path_by_lightest_steps(given: Given) -> Route | None:
    """Always follow the lightest edge to an unvisited node, from the source or else backwards from the target."""
    source = given.args["source"]
    target = given.args["target"]
    if forwards := _lightest_steps(given.graph.successors, source, target):
        return _with_total(given, forwards)
    return _with_total(given, _lightest_steps(given.graph.predecessors, target, source)[::-1])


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


@shortcut("length_of_up_to_four_edges")
def length_of_up_to_four_edges(given: Given) -> Weight | None:
    """Give the length of the path that `path_of_up_to_four_edges` takes."""
    return _total_of(path_of_up_to_four_edges(given))


@shortcut("length_by_lightest_steps")
def length_by_lightest_steps(given: Given) -> Weight | None:
    """Give the length of the path that `path_by_lightest_steps` takes."""
    return _total_of(path_by_lightest_steps(given))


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


def _lightest_steps(neighbors: Adjacency, start: Node, goal: Node) -> list[Node]:
    """Walk along the lightest edges, and return the way as far as the goal. It is empty if the walk misses that."""
    path = walk(neighbors, start, lambda here, there, visited: neighbors[here][there])
    return path[: path.index(goal) + 1] if goal in path else []
