"""Constraints on the order in which nodes come."""

from collections import deque
from collections.abc import Sequence

from graphgauge.core.constraint_types import constraint
from graphgauge.core.graph import Graph, Node
from graphgauge.core.verdict import Failure

from .walks import edge_names


def _search_order(order: Sequence[Node], graph: Graph, side: int, name: str) -> Failure | None:
    """Replay a search that works on the newest open node (side -1) or the oldest (side 0)."""
    if order and order[0] not in graph.successors:
        return Failure(f"{order[0]} is not a node of the graph")
    visited, frontier = set(order[:1]), deque(order[:1])
    close = frontier.pop if side else frontier.popleft
    for node in order[1:]:
        if node in visited:
            return Failure(f"{node} is visited twice")
        while frontier and node not in graph.successors[frontier[side]]:
            if not visited.issuperset(graph.successors[frontier[side]]):
                return Failure(f"a {name} search cannot visit {node} while {frontier[side]} has an unvisited neighbour")
            close()
        if not frontier:
            return Failure(f"no edge leads to {node} from an earlier node")
        visited.add(node)
        frontier.append(node)
    return None


@constraint("depth_first")
def depth_first(order: Sequence[Node], graph: Graph) -> Failure | None:
    return _search_order(order, graph, -1, "depth-first")


@constraint("breadth_first")
def breadth_first(order: Sequence[Node], graph: Graph) -> Failure | None:
    return _search_order(order, graph, 0, "breadth-first")


@constraint("edges_point_forward")
def edges_point_forward(order: Sequence[Node], graph: Graph) -> Failure | None:
    place = {node: at for at, node in enumerate(order)}
    back = [(u, v) for u, v, *_ in graph.edges if u in place and v in place and place[u] >= place[v]]
    return Failure(f"these edges point backwards: {edge_names(back, graph)}", violations=len(back)) if back else None
