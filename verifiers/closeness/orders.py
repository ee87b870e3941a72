"""The closeness of an order of nodes: its valid start, its edges that point forward, and the nodes that it holds."""

from collections import deque
from collections.abc import Sequence

from graphgauge.core.constraint_types import Mended
from graphgauge.core.graph import Graph, Node
from graphgauge.core.item import Item

from .gaps import beyond_trivial, gap_closed, graph_of, right_size

# It stands in for a node that an order leaves out. No edge leads to it, as no node's name is empty.
_GAP = ""


def to_all_nodes(order: Sequence[Node], item: Item) -> Mended:
    """Return the share of the nodes that are there. Each of the others then counts as a step that follows no edge."""
    nodes = graph_of(item).nodes
    left_out = len(set(nodes).difference(order))
    return Mended(1 - left_out / len(nodes), [*order, *[_GAP] * left_out])


def to_no_repeats(order: Sequence[Node], item: Item) -> float:
    """Count the nodes that come again."""
    named = [node for node in order if node != _GAP]
    return gap_closed(len(named) - len(set(named)), right_size(item) / 2)


def to_forward_edges(order: Sequence[Node], item: Item) -> float:
    """Return the better of two: by the edges that do not point forward, and by the nodes from the first mistake on."""
    graph = graph_of(item)

    def edges_astray(nodes: Sequence[Node]) -> int:
        place = {node: at for at, node in enumerate(nodes)}
        return sum(u not in place or v not in place or place[u] >= place[v] for u, v, *_ in graph.edges)

    def nodes_unsorted(nodes: Sequence[Node]) -> int:
        placed: set[Node] = set()
        for node in nodes:
            if node not in graph.predecessors or not placed.issuperset(graph.predecessors[node]):
                break
            placed.add(node)
        return len(graph.nodes) - len(placed)

    trivial = _obvious_orders(graph)
    # In a random order, half of the edges point forward.
    by_edges = beyond_trivial(list(order), edges_astray, trivial, chance=len(graph.edges) / 2)
    return max(by_edges, beyond_trivial(list(order), nodes_unsorted, trivial, chance=len(graph.nodes) - 2))


def to_depth_first(order: Sequence[Node], item: Item) -> float:
    """Return how much of a depth-first search the order gets through before its first mistake."""
    return _to_a_search(order, item, newest_first=True)


def to_breadth_first(order: Sequence[Node], item: Item) -> float:
    """Return how much of a breadth-first search the order gets through before its first mistake."""
    return _to_a_search(order, item, newest_first=False)


def _obvious_orders(graph: Graph) -> list[list[Node]]:
    """List the nodes as the prompt does, as its edges first name them, and by their degrees, each both ways."""
    as_named = dict.fromkeys([*(end for edge in graph.edges for end in edge[:2]), *graph.nodes])
    orders = [
        list(graph.nodes),
        list(as_named),
        sorted(graph.nodes, key=lambda node: len(graph.predecessors[node])),
        sorted(graph.nodes, key=lambda node: -len(graph.successors[node])),
    ]
    return orders + [order[::-1] for order in orders]


def _to_a_search(order: Sequence[Node], item: Item, newest_first: bool) -> float:
    """Count the nodes from the first mistake on. The start, its neighbours and then the rest are a trivial order."""
    graph = graph_of(item)
    needed = right_size(item)
    if not order or order[0] not in graph.successors:
        return 0.0

    def faults_of(nodes: Sequence[Node]) -> int:
        return max(needed, len(nodes)) - _valid_start(nodes, graph, newest_first)

    start = order[0]
    openings = [[start], [start, *graph.in_order(graph.successors[start])]]
    trivial = [list(dict.fromkeys([*opening, *graph.nodes])) for opening in openings]
    return beyond_trivial(list(order), faults_of, trivial, needed - 2)


def _valid_start(order: Sequence[Node], graph: Graph, newest_first: bool) -> int:
    """Count the nodes at the start of an order that a search could visit so."""
    visited = {order[0]}
    open_nodes = deque(order[:1])
    for node in order[1:]:
        while open_nodes and visited.issuperset(graph.successors[open_nodes[0]]):
            open_nodes.popleft()
        if node in visited or not open_nodes or node not in graph.successors[open_nodes[0]]:
            break
        visited.add(node)
        if newest_first:
            open_nodes.appendleft(node)
        else:
            open_nodes.append(node)
    return len(visited)
