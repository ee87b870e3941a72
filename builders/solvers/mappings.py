"""Isomorphisms and subgraphs. Both graphs are parts of one, and the argument `first` holds the nodes of the first."""

from collections.abc import Sequence
from typing import Any

from graphgauge.plugin import (
    NO_SOLUTION,
    Budget,
    Canvas,
    Graph,
    Node,
    QuestionError,
    Sketch,
    Solution,
    Steps,
    shape,
    solver,
)


@shape("two_copies")
def two_copies(canvas: Canvas) -> Sketch:
    half = canvas.n // 2
    edges = canvas.connected_links(0, half)
    return Sketch([*edges, *((u + half, v + half) for u, v in edges)], {"first": list(range(half))}, 2 * half)


@shape("with_a_pattern")
def with_a_pattern(canvas: Canvas) -> Sketch:
    """A graph, and a copy of a closely joined piece of it."""
    size = max(canvas.n // 4, min(4, canvas.n // 2))
    rest = canvas.n - size
    edges = canvas.connected_links(0, rest)
    piece = [canvas.rng.integer(0, rest - 1)]
    while len(piece) < size:
        # A node is offered once for each of its edges into the piece.
        offered = [b for edge in edges for a, b in (edge, edge[::-1]) if a in piece and b not in piece]
        piece.append(max(canvas.rng.sample(offered, 3), key=offered.count))
    copy = [(rest + piece.index(u), rest + piece.index(v)) for u, v in edges if u in piece and v in piece]
    return Sketch([*edges, *copy], {"first": list(range(rest, canvas.n))})


def _mapped(graph: Graph, steps: Steps, first: Sequence[Node], onto: bool) -> Any:
    """Backtracking, each time on the node with the most neighbours that are placed."""
    around, inside, budget = graph.successors, set(first), Budget("the search for a mapping")
    if any((u in inside) != (v in inside) for u, v, *_ in graph.edges):
        raise QuestionError("an edge joins the two graphs. Give as `first` all the nodes of one of them.")
    others = [node for node in graph.nodes if node not in inside]
    order: list[Node] = []
    while len(order) < len(first):
        budget.spend(len(first))
        left = (node for node in first if node not in order)
        order.append(max(left, key=lambda node: (sum(v in order for v in around[node]), len(around[node]))))
    pending: list[dict[Node, Node]] = [{}] * (not onto or len(first) == len(others))
    while pending:
        if len(image := pending.pop()) == len(first):
            pairs = [(node, image[node]) for node in first]
            steps.say("Map the nodes as {edges}. Every edge between them then goes to an edge.", pairs)
            return Solution(pairs, misses=[pairs[:-1] or pairs * 2])
        node, used = order[len(image)], set(image.values())
        budget.spend(len(others))
        for other in reversed(others):
            spare, extended = len(around[other]) - len(around[node]), image | {node: other}
            if other not in used and (spare == 0 if onto else spare >= 0):
                if all(extended[v] in around[other] for v in around[node] if v in extended):
                    pending.append(extended)
    steps.say("A full search finds no such mapping.")
    return NO_SOLUTION


@solver("map_onto")
def map_onto(graph: Graph, steps: Steps, first: Sequence[Node]) -> Any:
    return _mapped(graph, steps, first, onto=True)


@solver("map_into")
def map_into(graph: Graph, steps: Steps, first: Sequence[Node]) -> Any:
    return _mapped(graph, steps, first, onto=False)
