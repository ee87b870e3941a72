"""Guesses at bridges, strong components and the nodes at a distance, from what can be seen close by."""

from collections.abc import Iterable, Mapping

from graphgauge.plugin import Given, Graph, Node, shortcut

Edges = list[tuple[Node, Node]]
Groups = list[list[Node]]
Neighbors = Mapping[Node, Iterable[Node]]


@shortcut("edges_at_leaves")
def edges_at_leaves(given: Given) -> Edges:
    """Take the edges that end at a node of degree 1."""
    neighbors = given.graph.successors
    return [(u, v) for u, v, *_ in given.graph.edges if min(len(neighbors[u]), len(neighbors[v])) == 1]


@shortcut("edges_of_hanging_trees")
def edges_of_hanging_trees(given: Given) -> Edges:
    """Take the edges that go when leaves are removed again and again."""
    core = _core(given.graph, fewest_edges=2)
    return [(u, v) for u, v, *_ in given.graph.edges if u not in core or v not in core]


@shortcut("edges_in_no_triangle")
def edges_in_no_triangle(given: Given) -> Edges:
    """Take the edges whose ends have no neighbour in common."""
    return _edges_on_no_cycle(given.graph, longest=3)


@shortcut("edges_on_no_cycle_of_four")
def edges_on_no_cycle_of_four(given: Given) -> Edges:
    """Take the edges that are on no cycle of at most four edges."""
    return _edges_on_no_cycle(given.graph, longest=4)


@shortcut("edges_on_no_cycle_of_six")
def edges_on_no_cycle_of_six(given: Given) -> Edges:
    """Take the edges that are on no cycle of at most six edges."""
    return _edges_on_no_cycle(given.graph, longest=6)


@shortcut("edges_in_no_triangle_or_chain")
def edges_in_no_triangle_or_chain(given: Given) -> Edges:
    """Take the edges that are in no triangle, but for those at a node of degree 2, which looks like part of a ring."""
    neighbors = given.graph.successors
    return [(u, v) for u, v in edges_in_no_triangle(given) if min(len(neighbors[u]), len(neighbors[v])) != 2]


@shortcut("hanging_trees_and_edges_between_forks")
def hanging_trees_and_edges_between_forks(given: Given) -> Edges:
    """Take the edges of hanging trees, and those on no cycle of up to four whose ends both have degree 3 or more."""
    neighbors = given.graph.successors
    between = [(u, v) for u, v in edges_on_no_cycle_of_four(given) if min(len(neighbors[u]), len(neighbors[v])) > 2]
    return list(dict.fromkeys(edges_of_hanging_trees(given) + between))


def _edges_on_no_cycle(graph: Graph, longest: int) -> Edges:
    found = []
    for u, v, *_ in graph.edges:
        others = [node for node in graph.successors[u] if node != v]
        if v not in _within(graph.successors, others, longest - 2, avoided=[u]):
            found.append((u, v))
    return found


def _within(neighbors: Neighbors, starts: Iterable[Node], steps: int, avoided: Iterable[Node] = ()) -> set[Node]:
    """Return the nodes that are at most so many edges from a start, on paths without the avoided ones."""
    closed = set(avoided)
    layer = set(starts)
    found = set(layer)
    for _ in range(steps):
        layer = {v for u in layer for v in neighbors[u] if v not in found and v not in closed}
        if not layer:
            break
        found |= layer
    return found


def _core(graph: Graph, fewest_edges: int) -> set[Node]:
    """Return the nodes that are left when those with too few edges in, or too few out, are removed again and again."""
    left = set(graph.nodes)
    doubtful = list(graph.nodes)
    while doubtful:
        node = doubtful.pop()
        sides = (graph.successors[node], graph.predecessors[node])
        if node in left and min(len(left.intersection(side)) for side in sides) < fewest_edges:
            left.remove(node)
            doubtful += [*sides[0], *sides[1]]
    return left


@shortcut("one_component")
def one_component(given: Given) -> Groups:
    """Put all the nodes in one component."""
    return [list(given.graph.nodes)]


@shortcut("one_component_and_singletons")
def one_component_and_singletons(given: Given) -> Groups:
    """Set apart, again and again, each node without an edge in or without one out. The rest is one component."""
    core = _core(given.graph, fewest_edges=1)
    singletons = [[node] for node in given.graph.nodes if node not in core]
    return [given.graph.in_order(core), *singletons] if core else singletons


@shortcut("pieces_and_singletons")
def pieces_and_singletons(given: Given) -> Groups:
    """Set apart the nodes without an edge in or out, again and again. Each piece that is left is one component."""
    return _pieces(given.graph)


@shortcut("one_search_and_pieces")
def one_search_and_pieces(given: Given) -> Groups:
    """Find the component of a node with the most edges, and guess the others as `pieces_and_singletons` does."""
    graph = given.graph
    hub = max(graph.nodes, key=lambda node: len(graph.successors[node]) + len(graph.predecessors[node]))
    found = _within(graph.successors, [hub], len(graph.nodes)) & _within(graph.predecessors, [hub], len(graph.nodes))
    others = [node for node in graph.nodes if node not in found]
    edges = [(u, v) for u, v, *_ in graph.edges if u not in found and v not in found]
    return [graph.in_order(found), *_pieces(Graph(graph.directed, others, edges))]


def _pieces(graph: Graph) -> Groups:
    core = _core(graph, fewest_edges=1)
    joined: dict[Node, set[Node]] = {node: set() for node in graph.nodes}
    for node in core:
        joined[node] = core.intersection([*graph.successors[node], *graph.predecessors[node]])
    return _reached_in_turn(graph, joined)


@shortcut("components_of_short_cycles")
def components_of_short_cycles(given: Given) -> Groups:
    """Join the nodes of each cycle of at most four edges."""
    graph = given.graph
    near = {node: _within(graph.successors, [node], 3) for node in graph.nodes}
    joined: dict[Node, list[Node]] = {node: [] for node in graph.nodes}
    for u, v, *_ in graph.edges:
        if u in near[v]:
            joined[u].append(v)
            joined[v].append(u)
    return _reached_in_turn(graph, joined)


@shortcut("components_by_reach_alone")
def components_by_reach_alone(given: Given) -> Groups:
    """Group each node in turn with all the ungrouped nodes that it reaches, without asking whether they reach it."""
    return _reached_in_turn(given.graph, given.graph.successors)


@shortcut("components_by_reach_backwards")
def components_by_reach_backwards(given: Given) -> Groups:
    """Group each node in turn with all the ungrouped nodes that reach it, without asking whether it reaches them."""
    return _reached_in_turn(given.graph, given.graph.predecessors)


def _reached_in_turn(graph: Graph, neighbors: Neighbors) -> Groups:
    grouped: set[Node] = set()
    groups = []
    for node in graph.nodes:
        if node not in grouped:
            groups.append(graph.in_order(_within(neighbors, [node], len(graph.nodes), avoided=grouped)))
            grouped.update(groups[-1])
    return groups


@shortcut("ends_of_walks")
def ends_of_walks(given: Given) -> set[Node]:
    """Take the ends of all walks of that many edges, though a shorter way may lead there too."""
    return _ends_of_walks(given) - {given.args["node"]}


@shortcut("ends_of_walks_but_neighbors")
def ends_of_walks_but_neighbors(given: Given) -> set[Node]:
    """Take the ends of all walks of that many edges, but for the node's neighbours."""
    return _ends_of_walks(given) - _within(given.graph.successors, [given.args["node"]], 1)


@shortcut("ends_of_walks_but_shorter_ones")
def ends_of_walks_but_shorter_ones(given: Given) -> set[Node]:
    """Take the ends of all walks of that many edges, but for the ends of walks that are one edge shorter."""
    return ends_of_walks(given) - _ends_of_walks(given, short_by=1)


def _ends_of_walks(given: Given, short_by: int = 0) -> set[Node]:
    ends = {given.args["node"]}
    for _ in range(min(given.args["depth"] - short_by, len(given.graph.nodes))):
        ends = {v for u in ends for v in given.graph.successors[u]}
    return ends


@shortcut("all_nodes_not_nearer")
def all_nodes_not_nearer(given: Given) -> set[Node]:
    """Take every node that can be reached, and not in fewer edges."""
    graph = given.graph
    start = [given.args["node"]]
    return _within(graph.successors, start, len(graph.nodes)) - _within(
        graph.successors, start, given.args["depth"] - 1
    )


@shortcut("all_nodes_beyond_two_edges")
def all_nodes_beyond_two_edges(given: Given) -> set[Node]:
    """Take every node that is not within two edges."""
    return set(given.graph.nodes) - _within(given.graph.successors, [given.args["node"]], 2)
