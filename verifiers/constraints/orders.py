"""Constraints on the order in which nodes come."""

from collections import deque
from collections.abc import Sequence

from graphgauge.verifiers.closeness.orders import to_breadth_first, to_depth_first, to_forward_edges

from graphgauge.core.constraint_types import constraint
from graphgauge.core.graph import Graph, Node
from graphgauge.core.verdict import Failure

from .failures import describe_edges


@constraint("depth_first", closeness=to_depth_first)
def depth_first(order: Sequence[Node], graph: Graph) -> Failure | None:
    """Check that some depth-first search from the first node begins by visiting the nodes in this order."""
    return _follow_search(order, graph, "depth-first", newest_first=True)


@constraint("breadth_first", closeness=to_breadth_first)
def breadth_first(order: Sequence[Node], graph: Graph) -> Failure | None:
    """Check that some breadth-first search from the first node begins by visiting the nodes in this order."""
    return _follow_search(order, graph, "breadth-first", newest_first=False)


def _follow_search(order: Sequence[Node], graph: Graph, name: str, newest_first: bool) -> Failure | None:
    """Replay a search in this order, and return a failure at the first node that it could not visit next.

    The search goes on from the newest of its open nodes, or else from the oldest.
    """
    if order and order[0] not in graph.successors:
        return Failure(f"{order[0]} is not a node of the graph")
    visited = set(order[:1])
    # The search goes on from the first of these.
    open_nodes = deque(order[:1])
    for node in order[1:]:
        if node in visited:
            return Failure(f"{node} is visited twice")
        while open_nodes and node not in graph.successors[open_nodes[0]]:
            closed = open_nodes.popleft()
            if not visited.issuperset(graph.successors[closed]):
                return Failure(f"a {name} search cannot visit {node} while {closed} has an unvisited neighbour")
        if not open_nodes:
            return Failure(f"no edge leads to {node} from an earlier node")
        visited.add(node)
        if newest_first:
            open_nodes.appendleft(node)
        else:
            open_nodes.append(node)
    return None


@constraint("edges_point_forward", closeness=to_forward_edges)
def edges_point_forward(order: Sequence[Node], graph: Graph) -> Failure | None:
    """Check that every edge between two nodes of the sequence leads from the earlier one to the later."""
    place = {node: at for at, node in enumerate(order)}
    backwards = [(u, v) for u, v, *_ in graph.edges if u in place and v in place and place[u] >= place[v]]
    if not backwards:
        return None
    return Failure(f"these edges point backwards: {describe_edges(backwards, graph)}", violations=len(backwards))
