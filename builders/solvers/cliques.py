"""Largest cliques and independent sets, and least vertex covers: one search, on a graph or its complement.

Every two nodes of a clique are joined, and no two of an independent set. A vertex cover holds an end of every edge.
"""

from collections.abc import Callable, Iterator, Mapping

from graphgauge.plugin import Answer, Budget, Graph, Node, QuestionError, Solution, Steps, solver, trait

from .easy_cases.sets import largest_clique_in, largest_independent_set_in, search_for_clique
from .easy_cases.structure import is_large, links_of

Neighbors = Mapping[Node, set[Node]]


@solver("largest_clique")
def largest_clique(graph: Graph, steps: Steps) -> Solution:
    """Find a largest clique, by branch and bound."""
    nodes = _largest_clique(graph, complement=False)
    steps.say("Every two of {nodes} are joined. A full search finds no clique of over {value}.", nodes, len(nodes))
    return Solution(set(nodes), expected=len(nodes))


@solver("largest_independent_set")
def largest_independent_set(graph: Graph, steps: Steps) -> Solution:
    """Find a largest independent set, as a largest clique of the graph's complement."""
    nodes = _largest_clique(graph, complement=True)
    steps.say("No two of {nodes} are joined. A full search finds no such set of over {value}.", nodes, len(nodes))
    return Solution(set(nodes), expected=len(nodes))


@solver("least_vertex_cover")
def least_vertex_cover(graph: Graph, steps: Steps) -> Solution:
    """Find a smallest vertex cover, as the nodes outside a largest independent set."""
    return cover_solution(graph, steps, largest_independent_set(graph, steps).answer)


def cover_solution(graph: Graph, steps: Steps, independent: set[Node]) -> Solution:
    """Return the vertex cover that a largest independent set leaves, and name it in the steps."""
    cover = [node for node in graph.nodes if node not in independent]
    steps.say("Every edge has an end among the other {value} nodes: {nodes}.", len(cover), cover)
    misses = [cover[:-1], graph.nodes] if cover else [graph.nodes]
    return Solution(set(cover), expected=len(cover), misses=misses)


def refuse_self_loops(graph: Graph) -> None:
    """Raise a QuestionError if a node has an edge to itself."""
    for node, neighbors in graph.successors.items():
        if node in neighbors:
            raise QuestionError(f"node {node!r} has a self-loop, which this question has no meaning for. Remove it.")


def neighbor_sets(graph: Graph, complement: bool) -> Neighbors:
    """Return each node's neighbours, or with `complement` the other nodes that it has no edge to."""
    refuse_self_loops(graph)
    if complement:
        all_nodes = set(graph.nodes)
        return {node: all_nodes.difference(neighbors, [node]) for node, neighbors in graph.successors.items()}
    return {node: set(neighbors) for node, neighbors in graph.successors.items()}


def _largest_clique(graph: Graph, complement: bool) -> list[Node]:
    """Return a largest clique of the graph or of its complement. A large graph is cut down before it is searched."""
    refuse_self_loops(graph)
    links = links_of(graph)
    if not is_large(graph):
        return search_for_clique(links, graph.nodes, Budget("the search for the best set"), complement)
    return graph.in_order(largest_independent_set_in(links) if complement else largest_clique_in(links))


@trait("greedy_finds_clique")
def greedy_finds_clique(graph: Graph, args: Mapping[str, Answer], answer: set[Node]) -> bool:
    """Tell whether a greedy rule finds a clique as large as the answer."""
    return len(answer) in _greedy_clique_sizes(graph, complement=False)


@trait("greedy_finds_independent_set")
def greedy_finds_independent_set(graph: Graph, args: Mapping[str, Answer], answer: set[Node]) -> bool:
    """Tell whether a greedy rule finds an independent set as large as the answer."""
    return len(answer) in _greedy_clique_sizes(graph, complement=True)


@trait("greedy_finds_cover")
def greedy_finds_cover(graph: Graph, args: Mapping[str, Answer], answer: set[Node]) -> bool:
    """Tell whether a greedy rule finds a vertex cover as small as the answer."""
    return len(graph.nodes) - len(answer) in _greedy_clique_sizes(graph, complement=True)


def _greedy_clique_sizes(graph: Graph, complement: bool) -> Iterator[int]:
    """Yield the size of the clique that each of three greedy rules finds, in the graph or in its complement."""
    neighbors = neighbor_sets(graph, complement)
    yield _size_by_adding(graph, neighbors, score=lambda node, _: len(neighbors[node]))
    yield _size_by_adding(graph, neighbors, score=lambda node, candidates: len(neighbors[node] & candidates))
    yield _size_by_dropping(graph, neighbors)


def _size_by_adding(graph: Graph, neighbors: Neighbors, score: Callable[[Node, set[Node]], int]) -> int:
    """Return the size of the clique that is grown by adding the candidate of the highest score each time."""
    candidates = set(graph.nodes)
    size = 0
    while candidates:
        best = max(graph.in_order(candidates), key=lambda node: score(node, candidates))
        candidates &= neighbors[best]
        size += 1
    return size


def _size_by_dropping(graph: Graph, neighbors: Neighbors) -> int:
    """Return the size of the clique that is left by dropping the node with the fewest neighbours each time."""
    remaining = set(graph.nodes)
    while True:
        worst = min(graph.in_order(remaining), key=lambda node: len(neighbors[node] & remaining))
        if len(neighbors[worst] & remaining) >= len(remaining) - 1:
            return len(remaining)
        remaining.remove(worst)
