"""Lightest tours of large graphs: where there is none, only one, or one of nothing but the lightest edges."""

from graphgauge.plugin import NO_SOLUTION, Graph, Node, NoSolution

from .structure import Links, links_of
from .walks import path_by_rotations, rules_out_a_cycle


def evident_tour(graph: Graph) -> list[Node] | NoSolution | None:
    """Return a lightest tour, which ends at its start, or that there is none. None says that it takes a search."""
    links = links_of(graph)
    if rules_out_a_cycle(links) or not _Forcing(links).run() or rules_out_a_cycle(links):
        return NO_SOLUTION
    has_a_choice = any(len(neighbors) > 2 for neighbors in links.values())
    if has_a_choice:
        links = _lightest_links(graph, links)
        if rules_out_a_cycle(links):
            return None
    path = path_by_rotations(links, closed=True)
    return [*path, path[0]] if path else None


def _lightest_links(graph: Graph, links: Links) -> Links:
    """Return only the edges of the least weight. No tour is lighter than one that is made of them."""
    weights = graph.successors
    least = min(weights[u][v] for u in links for v in links[u])
    return {u: {v: None for v in links[u] if weights[u][v] == least} for u in links}


class _Forcing:
    """Removes from a graph the edges that no tour can use. Every tour uses both edges of a node that has only two."""

    def __init__(self, links: Links) -> None:
        self._links = links
        self._forced: Links = {node: {} for node in links}
        self._forced_count = 0
        #: For each end of a path of forced edges, the other end. A node without any is a path by itself.
        self._far_end = {node: node for node in links}
        self._pending = list(links)

    def run(self) -> bool:
        """Remove edges until no more can go, and tell whether a tour may still exist."""
        while self._pending:
            node = self._pending.pop()
            if len(self._links[node]) < 2:
                return False
            unforced = [other for other in self._links[node] if other not in self._forced[node]]
            if len(self._links[node]) == 2 and unforced:
                self._force(node, unforced[0])
                self._pending.append(node)
        return True

    def _force(self, u: Node, v: Node) -> None:
        """Join two paths by an edge. Remove the other edges at an inner node, and any that closes a short cycle."""
        self._forced[u][v] = self._forced[v][u] = None
        self._forced_count += 1
        first = self._far_end[u]
        last = self._far_end[v]
        self._far_end[first] = last
        self._far_end[last] = first
        for node in (u, v):
            if len(self._forced[node]) == 2:
                for other in list(self._links[node]):
                    self._drop_unless_forced(node, other)
        if self._forced_count < len(self._links) - 1 and last in self._links[first]:
            self._drop_unless_forced(first, last)

    def _drop_unless_forced(self, u: Node, v: Node) -> None:
        if v not in self._forced[u]:
            del self._links[u][v], self._links[v][u]
            self._pending += [u, v]
