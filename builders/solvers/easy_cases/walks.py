"""Hamilton paths and cycles of large graphs: walks that often find one, and what rules one out."""

from graphgauge.plugin import Graph, Node, Rng

from .structure import Links, end_block_count, parts_of, surplus_of_a_side

_ROTATIONS_A_NODE = 30
# A rotation may move every node of the path, so a long path gets fewer of them.
_MOST_NODES_MOVED = 200_000_000


def greedy_path(graph: Graph) -> list[Node]:
    """Return the path that always goes to the node with the fewest ways in left. In a DAG that is never a mistake."""
    ways_in = {node: len(before) - (node in before) for node, before in graph.predecessors.items()}
    path = []
    options = list(graph.nodes)
    while options:
        here = min(options, key=ways_in.__getitem__)
        path.append(here)
        del ways_in[here]
        options = [node for node in graph.successors[here] if node in ways_in]
        for node in options:
            ways_in[node] -= 1
    return path


def rules_out_a_path(graph: Graph, links: Links) -> bool:
    """Tell whether a graph's structure allows no Hamilton path. The greedy path must have failed on it already."""
    if len(parts_of(links)) > 1 or surplus_of_a_side(links) > 1 or end_block_count(links) > 2:
        return True
    if not graph.directed:
        return False
    sources = [node for node, before in graph.predecessors.items() if before.keys() <= {node}]
    sinks = [node for node, after in graph.successors.items() if after.keys() <= {node}]
    return len(sources) > 1 or len(sinks) > 1 or _is_acyclic(graph, sources)


def rules_out_a_cycle(links: Links) -> bool:
    """Tell whether an undirected graph's structure allows no Hamilton cycle."""
    return len(parts_of(links)) > 1 or surplus_of_a_side(links) > 0 or end_block_count(links) > 0


def _is_acyclic(graph: Graph, sources: list[Node]) -> bool:
    """Tell whether a directed graph has no cycle other than self-loops."""
    waiting = {node: len(before) - (node in before) for node, before in graph.predecessors.items()}
    order = list(sources)
    for node in order:
        for other in graph.successors[node]:
            waiting[other] -= 1
            if waiting[other] == 0:
                order.append(other)
    return len(order) == len(graph.nodes)


def path_by_rotations(links: Links, closed: bool) -> list[Node] | None:
    """Look for a Hamilton path of an undirected graph, whose ends are joined if it is to be `closed`. It may miss one.

    Where the path is stuck, an edge from its end back into it gives it a new end: Pósa's rotation.
    """
    rng = Rng("rotations")
    # For each node that is not on the path, how many of its neighbours are not either.
    free = {node: len(neighbors) for node, neighbors in links.items()}
    path: list[Node] = []
    _walk_on(path, list(links), links, free)
    for _ in range(min(_ROTATIONS_A_NODE * len(links), _MOST_NODES_MOVED // len(links))):
        end = path[-1]
        if not free and (not closed or path[0] in links[end]):
            return path
        if not links[end]:
            return None
        if len(links[end]) == 1 or rng.random() < 1 / len(links) or _can_go_on(path[0], links, free):
            path.reverse()
        else:
            pivot = path.index(rng.choice([node for node in links[end] if node != path[-2]]))
            path[pivot + 1 :] = path[:pivot:-1]
        _walk_on(path, [node for node in links[path[-1]] if node in free], links, free)
    return None


def _can_go_on(node: Node, links: Links, free: dict[Node, int]) -> bool:
    return any(other in free for other in links[node])


def _walk_on(path: list[Node], options: list[Node], links: Links, free: dict[Node, int]) -> None:
    """Extend a path by one of the options, and then for as long as it can go on, always to the least free node."""
    while options:
        here = min(options, key=free.__getitem__)
        path.append(here)
        del free[here]
        options = [node for node in links[here] if node in free]
        for node in options:
            free[node] -= 1
