"""For each task of the ladder that follows or tracks, how many steps that depend on each other an item needs.

Each measure uses networkx and the item alone, and nothing of the blueprint that drew it.
"""

import itertools
import random
from collections.abc import Callable
from typing import NamedTuple

import networkx as nx

from graphgauge.core.events import History
from graphgauge.core.item import Item

#: A measure that would take quadratic time looks at so many edges or events.
SAMPLE = 24


class StepMeasure(NamedTuple):
    """What is counted, and the function that counts it on an item and its graph after any events."""

    counts: str
    function: Callable[[Item, nx.Graph], float]


def depth_from(graph: nx.Graph, node: object) -> int:
    """Return the number of layers that a breadth-first search from a node goes through."""
    return max(nx.single_source_shortest_path_length(graph, node).values())


def edges_on_the_path(item: Item, graph: nx.Graph) -> int:
    """Count the edges of a lightest path between the question's two nodes."""
    return len(nx.dijkstra_path(graph, item.own_args["source"], item.own_args["target"])) - 1


def depth_of_the_component(item: Item, graph: nx.Graph) -> int:
    """Return how deep a search from the question's node goes before it has seen the whole answer."""
    return depth_from(graph.subgraph(item.answer).copy(), item.own_args["node"])


def longest_cycle_to_find(item: Item, graph: nx.Graph) -> int:
    """Of some edges that are no bridges, find the shortest cycle through each, and return the longest of those."""
    bridges = {frozenset(edge) for edge in nx.bridges(graph)}
    on_cycles = [edge for edge in graph.edges if frozenset(edge) not in bridges]
    lengths = []
    for u, v in random.Random(0).sample(on_cycles, min(len(on_cycles), 4 * SAMPLE)):
        graph.remove_edge(u, v)
        lengths.append(nx.shortest_path_length(graph, u, v) + 1)
        graph.add_edge(u, v)
    return max(lengths)


def depth_of_the_deepest_component(item: Item, graph: nx.Graph) -> int:
    """Return how deep a search inside one strong component goes, at most."""
    return max(depth_from(graph.subgraph(part).copy(), min(part)) for part in nx.strongly_connected_components(graph))


def depth_of_the_tree(item: Item, graph: nx.Graph) -> int:
    """Count the edges on the longest path of a minimum spanning tree."""
    tree = nx.minimum_spanning_tree(graph)
    distances = nx.single_source_shortest_path_length(tree, min(tree))
    return depth_from(tree, max(distances, key=distances.get))


def edges_between_the_ends(item: Item, graph: nx.Graph) -> int:
    """Count the edges of the shortest path along which anything can flow."""
    return nx.shortest_path_length(graph, item.own_args["source"], item.own_args["target"])


def longest_augmenting_path(item: Item, graph: nx.Graph) -> int:
    """Match greedily, add a shortest augmenting path until there is none, and count the edges of the longest."""
    left = set(item.own_args["left"])
    greedy = {frozenset(edge) for edge in nx.maximal_matching(graph)}
    matched = set().union(*greedy)
    residual = nx.DiGraph()
    residual.add_nodes_from(["start", "end"])
    for u, v in graph.edges(left):
        residual.add_edge(*((v, u) if frozenset((u, v)) in greedy else (u, v)))
    residual.add_edges_from(("start", node) if node in left else (node, "end") for node in graph if node not in matched)
    longest = 0
    while nx.has_path(residual, "start", "end"):
        path = nx.shortest_path(residual, "start", "end")
        longest = max(longest, len(path) - 3)
        residual.remove_edges_from(itertools.pairwise(path))
        residual.add_edges_from(zip(path[2:-1], path[1:-2], strict=True))
    return longest


def events_that_matter(item: Item, graph: nx.Graph) -> float:
    """Estimate how many events change the answer if they alone are overlooked."""
    history = item.history
    start = item.own_args["node"]
    right = nx.descendants(graph, start)
    tried = random.Random(0).sample(range(len(history.events)), min(len(history.events), SAMPLE))
    changed = sum(nx.descendants(replayed_without(history, position), start) != right for position in tried)
    return len(history.events) * changed / len(tried)


def replayed_without(history: History, position: int) -> nx.Graph:
    """Apply all events but one. An event that has become impossible does nothing."""
    graph = history.initial.to_networkx()
    for kind, *nodes in (*history.events[:position], *history.events[position + 1 :]):
        if kind == "add_edge":
            graph.add_edge(*nodes)
        elif kind == "remove_edge":
            graph.remove_edges_from([nodes])
        elif kind == "add_node":
            graph.add_nodes_from(nodes)
        else:
            graph.remove_nodes_from(nodes)
    return graph


STEP_MEASURES = {
    "shortest_path": StepMeasure("edges on the path", edges_on_the_path),
    "nodes_at_depth": StepMeasure("the depth asked for", lambda item, graph: item.own_args["depth"]),
    "connected_component": StepMeasure("depth of the component", depth_of_the_component),
    "topological_sort": StepMeasure("edges on the longest path", lambda item, graph: nx.dag_longest_path_length(graph)),
    "bridges": StepMeasure("edges on a cycle that must be found", longest_cycle_to_find),
    "strong_components": StepMeasure("depth of the deepest component", depth_of_the_deepest_component),
    "mst_weight": StepMeasure("edges on the tree's longest path", depth_of_the_tree),
    "diameter": StepMeasure("the diameter", lambda item, graph: item.answer),
    "max_flow": StepMeasure("edges on the shortest path of the flow", edges_between_the_ends),
    "matching": StepMeasure("edges on the longest augmenting path", longest_augmenting_path),
    "reachable_after_events": StepMeasure("events that matter", events_that_matter),
}


def steps_needed(item: Item) -> float:
    """Measure an item by its task's measure."""
    return STEP_MEASURES[item.task].function(item, item.history.final.to_networkx())
