"""A guess at a directed graph's Hamilton path that takes every forced edge, but never goes back on a choice."""

from graphgauge.builders.solvers.restarts import ranks_in, restarts

from graphgauge.plugin import Given, Graph, Node, shortcut


@shortcut("take_forced_edges_with_restarts")
def take_forced_edges_with_restarts(given: Given) -> list[Node] | None:
    """Take each edge that is a node's last way in or out. Where there is none, guess an edge. Make a few runs."""
    paths = (_Stretches(given.graph).join_all(order) for order in restarts(given.graph))
    return next(filter(None, paths), None)


class _Stretches:
    """The stretches of a path that the edges taken so far form, and the edges that can still join them."""

    def __init__(self, graph: Graph) -> None:
        self._ways_out = {node: [v for v in around if v != node] for node, around in graph.successors.items()}
        self._ways_in = {node: [u for u in around if u != node] for node, around in graph.predecessors.items()}
        self._other_end = {node: node for node in graph.nodes}
        self._following: dict[Node, Node] = {}
        self._to_check = list(graph.nodes)

    def join_all(self, order: list[Node]) -> list[Node] | None:
        """Give each node in turn an edge out, and return the path if the edges form just one."""
        rank = ranks_in(order)
        for node in order:
            self._take_forced_edges()
            if self._ways_out[node]:
                self._take(node, min(self._ways_out[node], key=rank.__getitem__))
        if len(self._following) < len(order) - 1:
            return None
        path = list(set(order).difference(self._following.values()))
        while path[-1] in self._following:
            path.append(self._following[path[-1]])
        return path

    def _take_forced_edges(self) -> None:
        while self._to_check:
            node = self._to_check.pop()
            if len(self._ways_out[node]) == 1:
                self._take(node, self._ways_out[node][0])
            if len(self._ways_in[node]) == 1:
                self._take(self._ways_in[node][0], node)

    def _take(self, u: Node, v: Node) -> None:
        """Take an edge. Rule out its rivals, and the edge that would close its stretch to a cycle."""
        self._following[u] = v
        for head in list(self._ways_out[u]):
            self._rule_out(u, head)
        for tail in list(self._ways_in[v]):
            self._rule_out(tail, v)
        first, last = self._other_end[u], self._other_end[v]
        self._other_end[first] = last
        self._other_end[last] = first
        if first in self._ways_out[last]:
            self._rule_out(last, first)

    def _rule_out(self, u: Node, v: Node) -> None:
        self._ways_out[u].remove(v)
        self._ways_in[v].remove(u)
        self._to_check += (u, v)
