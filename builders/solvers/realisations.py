"""Make a connected graph without a triangle whose nodes have given degrees. Such a graph realises the degrees."""

import heapq
import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence

from graphgauge.core.errors import QuestionError
from graphgauge.core.graph import Graph, Node
from graphgauge.core.limits import Budget
from graphgauge.core.roles import solver
from graphgauge.core.solution import Steps

Pair = tuple[Node, Node]
Degrees = Mapping[Node, int]

_NO_GRAPH = "no connected graph without a triangle has these degrees"


@solver("realise_degrees")
def realise_degrees(graph: Graph, steps: Steps, degrees: Sequence[tuple[Node, int]]) -> list[Pair]:
    """Find the edges greedily or else by backtracking, and then join up the components. It shows no steps."""
    wanted = dict(degrees)
    _refuse_what_cannot_be(graph, wanted)
    order = highest_first(wanted)
    edges = join_greedily(wanted, order, order, avoids_triangles=True)
    if edges is None:
        edges = _search(wanted, order)
    steps.withhold()
    return in_one_piece(graph.nodes, edges)


def _refuse_what_cannot_be(graph: Graph, degrees: Degrees) -> None:
    """Refuse a graph that has edges, and degrees that counting alone rules out."""
    if graph.edges:
        raise QuestionError("the edges are the answer, so the graph must have none. Give only its nodes.")
    node_count = len(degrees)
    total = sum(degrees.values())
    if total % 2 == 1:
        raise QuestionError(f"{_NO_GRAPH}, because their sum is odd. Change one of them.")
    if total < 2 * (node_count - 1) or (node_count > 1 and 0 in degrees.values()):
        raise QuestionError(f"{_NO_GRAPH}, because they are too low to connect the nodes. Raise some.")
    if total > node_count**2 // 2 or max(degrees.values()) >= node_count:
        raise QuestionError(f"{_NO_GRAPH}, because they are too high for {node_count:,} nodes. Lower some.")


def highest_first(degrees: Degrees) -> list[Node]:
    """List the nodes by falling degree."""
    return sorted(degrees, key=lambda node: -degrees[node])


class PartialGraph:
    """The edges chosen so far, and how many more each node lacks."""

    def __init__(self, degrees: Degrees) -> None:
        self.lacks = dict(degrees)
        self.edges: list[Pair] = []
        self.neighbors: dict[Node, set[Node]] = {node: set() for node in degrees}

    def may_join(self, u: Node, v: Node) -> bool:
        """Tell whether an edge would be no loop, no repeat and no side of a triangle."""
        return u != v and v not in self.neighbors[u] and self.neighbors[u].isdisjoint(self.neighbors[v])

    def join(self, u: Node, v: Node) -> None:
        """Add an edge."""
        self.edges.append((u, v))
        for end, other in ((u, v), (v, u)):
            self.neighbors[end].add(other)
            self.lacks[end] -= 1

    def go_back_to(self, edge_count: int) -> None:
        """Take out all but the first so many edges."""
        while len(self.edges) > edge_count:
            u, v = self.edges.pop()
            for end, other in ((u, v), (v, u)):
                self.neighbors[end].remove(other)
                self.lacks[end] += 1


def join_greedily(
    degrees: Degrees, order: Iterable[Node], partners: Sequence[Node], avoids_triangles: bool
) -> list[Pair] | None:
    """Join each node in turn to the partners that lack the most edges, as Havel and Hakimi do. None if that fails."""
    made = PartialGraph(degrees)
    waiting = sorted((-degrees[node], place, node) for place, node in enumerate(partners))
    for node in order:
        tried = []
        while made.lacks[node] and waiting:
            _, place, partner = heapq.heappop(waiting)
            if partner == node or not made.lacks[partner]:
                continue
            if not avoids_triangles or made.may_join(node, partner):
                made.join(node, partner)
            tried.append((-made.lacks[partner], place, partner))
        if made.lacks[node]:
            return None
        for entry in tried:
            heapq.heappush(waiting, entry)
    return None if any(made.lacks.values()) else made.edges


def _search(degrees: Degrees, order: Sequence[Node]) -> list[Pair]:
    """Try every way to give each node in turn the edges that it lacks, until one leaves no triangle."""
    made = PartialGraph(degrees)
    budget = Budget("the search for a graph with these degrees")
    stack = [_completions(made, order, budget)]
    while stack:
        if not next(stack[-1], False):
            stack.pop()
        elif len(stack) == len(order):
            return made.edges
        else:
            stack.append(_completions(made, order[len(stack) :], budget))
    raise QuestionError(f"{_NO_GRAPH}, as a full search shows. Give others.")


def _completions(made: PartialGraph, nodes: Sequence[Node], budget: Budget) -> Iterator[bool]:
    """Join the first node to later ones in each way that gives it its degree, and yield True after each."""
    node, *later = nodes
    budget.spend(len(nodes))
    edge_count = len(made.edges)
    candidates = [other for other in later if made.lacks[other] and made.may_join(node, other)]
    candidates.sort(key=lambda other: -made.lacks[other])
    # A later node has edges only to earlier ones, so no two of these are joined to each other.
    for partners in _different_choices(made, candidates, made.lacks[node], budget):
        for partner in partners:
            made.join(node, partner)
        yield True
        made.go_back_to(edge_count)


def _different_choices(
    made: PartialGraph, candidates: Sequence[Node], count: int, budget: Budget
) -> Iterator[Sequence[Node]]:
    """Yield the choices of so many candidates. Of twins, which lack as much and have the same edges, take the first."""
    last_of_kind: dict[tuple[int, frozenset[Node]], Node] = {}
    twin_before: dict[Node, Node] = {}
    for node in candidates:
        kind = (made.lacks[node], frozenset(made.neighbors[node]))
        twin_before[node] = last_of_kind.get(kind, node)
        last_of_kind[kind] = node
    for choice in itertools.combinations(candidates, count):
        budget.spend(1 + count // 4)
        if set(choice).issuperset(map(twin_before.__getitem__, choice)):
            yield choice


def in_one_piece(nodes: Sequence[Node], edges: Sequence[Pair]) -> list[Pair]:
    """Join the components, as far as their cycles allow, without changing a degree or making a triangle.

    An edge on a cycle and an edge of another component swap ends, which makes one component of the two.
    """
    (tree, spare), *others = sorted(_components(nodes, edges), key=lambda component: -len(component[1]))
    for other_tree, other_spare in others:
        if spare and other_tree:
            (a, b), (c, d) = spare.pop(), other_tree.pop()
            tree += [(a, c), (b, d)]
        tree += other_tree
        spare += other_spare
    return tree + spare


def _components(nodes: Sequence[Node], edges: Sequence[Pair]) -> list[tuple[list[Pair], list[Pair]]]:
    """List each component as the edges of a spanning tree, and its spare edges."""
    neighbors = Graph(False, nodes, edges).successors
    place: dict[Node, int] = {}
    components = []
    for root in nodes:
        if root in place:
            continue
        tree: list[Pair] = []
        spare: list[Pair] = []
        place[root] = len(place)
        queue = [root]
        for u in queue:
            for v in neighbors[u]:
                if v not in place:
                    place[v] = len(place)
                    queue.append(v)
                    tree.append((u, v))
                elif place[v] > place[u]:
                    spare.append((u, v))
        components.append((tree, spare))
    return components
