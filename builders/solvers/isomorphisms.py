"""Isomorphisms and subgraphs. Both graphs are parts of one, and the argument `first` holds the nodes of the first."""

from collections.abc import Sequence

from graphgauge.plugin import (
    NO_SOLUTION,
    Budget,
    Canvas,
    Graph,
    Node,
    NoSolution,
    QuestionError,
    Sketch,
    Solution,
    Steps,
    shape,
    solver,
)

from .easy_cases.mappings import mapping_in
from .easy_cases.structure import is_large
from .near_misses import with_wrong_length

# A pattern grows by the most closely joined of this many random candidates.
_CANDIDATES = 3


@solver("map_onto")
def map_onto(graph: Graph, steps: Steps, first: Sequence[Node]) -> Solution | NoSolution:
    """Find an isomorphism from the first graph to the second, by backtracking."""
    return _mapping_solution(steps, first, _find_mapping(graph, first, onto=True))


@solver("map_into")
def map_into(graph: Graph, steps: Steps, first: Sequence[Node]) -> Solution | NoSolution:
    """Find a copy of the first graph within the second, by backtracking. The copy may have further edges."""
    return _mapping_solution(steps, first, _find_mapping(graph, first, onto=False))


def _mapping_solution(steps: Steps, first: Sequence[Node], mapping: dict[Node, Node] | None) -> Solution | NoSolution:
    """Write the outcome of the search to the steps, and return any mapping as a list of pairs."""
    if mapping is None:
        steps.say("A full search finds no such mapping.")
        return NO_SOLUTION
    pairs = [(node, mapping[node]) for node in first]
    steps.say("Map the nodes as {edges}. Every edge between them then goes to an edge.", pairs)
    return Solution(pairs, misses=[with_wrong_length(pairs)])


def _find_mapping(graph: Graph, first: Sequence[Node], onto: bool) -> dict[Node, Node] | None:
    """Map the nodes of `first` one-to-one to other nodes so that edges go to edges, or return None if that fails.

    With `onto`, the mapping must also use every node and edge of the second graph.
    """
    budget = Budget("the search for a mapping")
    neighbors = graph.successors
    second = second_graph(graph, first)
    if is_large(graph):
        return mapping_in(graph, first, second, onto)
    order = _search_order(graph, first, budget)
    if onto and len(first) != len(second):
        return None
    stack: list[dict[Node, Node]] = [{}]
    while stack:
        mapping = stack.pop()
        if len(mapping) == len(first):
            return mapping
        node = order[len(mapping)]
        used = set(mapping.values())
        budget.spend(len(second))
        for image in reversed(second):
            extra_edges = len(neighbors[image]) - len(neighbors[node])
            if image in used or extra_edges < 0 or (onto and extra_edges > 0):
                continue
            extended = mapping | {node: image}
            if all(extended[v] in neighbors[image] for v in neighbors[node] if v in extended):
                stack.append(extended)
    return None


def second_graph(graph: Graph, first: Sequence[Node]) -> list[Node]:
    """Return the nodes that are not in `first`, and refuse a graph in which an edge joins the two sets."""
    in_first = set(first)
    if any((u in in_first) != (v in in_first) for u, v, *_ in graph.edges):
        raise QuestionError("an edge joins the two graphs. Give as `first` all the nodes of one of them.")
    return [node for node in graph.nodes if node not in in_first]


def _search_order(graph: Graph, nodes: Sequence[Node], budget: Budget) -> list[Node]:
    """Order the nodes so that each has the most neighbours among those before it. A tie goes to the higher degree."""
    order: list[Node] = []

    def priority(node: Node) -> tuple[int, int]:
        neighbors = graph.successors[node]
        return sum(v in order for v in neighbors), len(neighbors)

    while len(order) < len(nodes):
        budget.spend(len(nodes))
        order.append(max((node for node in nodes if node not in order), key=priority))
    return order


@shape("two_copies")
def two_copies(canvas: Canvas) -> Sketch:
    """Draw a connected graph on half of the nodes, which are `first`, and a copy of it on the other half."""
    half = canvas.n // 2
    edges = canvas.connected_links(0, half)
    copy = [(u + half, v + half) for u, v in edges]
    return Sketch(edges + copy, {"first": list(range(half))}, n=2 * half)


@shape("with_a_pattern")
def with_a_pattern(canvas: Canvas) -> Sketch:
    """Draw a connected graph, and beside it the pattern `first`: a copy of a closely joined piece of that graph."""
    pattern_size = max(canvas.n // 4, min(4, canvas.n // 2))
    host_size = canvas.n - pattern_size
    edges = canvas.connected_links(0, host_size)
    both_ways = [arc for u, v in edges for arc in ((u, v), (v, u))]
    piece = [canvas.rng.integer(0, host_size - 1)]
    while len(piece) < pattern_size:
        # A node is listed once for each of its edges into the piece.
        adjacent = [v for u, v in both_ways if u in piece and v not in piece]
        piece.append(max(canvas.rng.sample(adjacent, _CANDIDATES), key=adjacent.count))
    copy_of = {node: host_size + i for i, node in enumerate(piece)}
    pattern = [(copy_of[u], copy_of[v]) for u, v in edges if u in copy_of and v in copy_of]
    return Sketch(edges + pattern, {"first": list(range(host_size, canvas.n))})
