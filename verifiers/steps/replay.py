"""The state of an algorithm, kept from its written steps alone. Each method makes one step, and says if it is right."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

import networkx as nx

from graphgauge.core.graph import Node
from graphgauge.core.lazy import lazy

_FOUR_DECIMALS = 0.0000501


def lists(named: Collection[Any], wanted: Collection[Any]) -> bool:
    """Each once, in any order."""
    return len(named) == len(wanted) and set(named) == set(wanted)


class Replay:
    def __init__(self, graph: nx.Graph[Any], args: Mapping[str, Any]) -> None:
        self.graph: Any = graph
        self.args, self.names = args, {str(node): node for node in graph}
        self.seen: list[Node] = []
        self.open: list[Node] = []
        self.mate: dict[Node, Node] = {}
        self.total = Fraction(0)
        self.rest: Any = graph.copy()
        self.forest: nx.Graph[Any] = nx.empty_graph(list(graph))
        self.spare = {(u, v): data["weight"] for u in graph for v, data in graph[u].items()}
        self.rank = dict.fromkeys(graph, 1 / len(graph))
        self._measures: dict[Callable[..., Any], Any] = {}

    def shared(self) -> set[Node]:
        return set(self.graph[self.args["source"]]) & set(self.graph[self.args["target"]])

    def either(self) -> set[Node]:
        return {*self.graph[self.args["source"]], *self.graph[self.args["target"]]}

    def around(self) -> Any:
        """The graph on the neighbours of the question's node, without self-loops."""
        inside = self.graph.subgraph(self.graph[self.args["node"]])
        return nx.restricted_view(inside, [], list(nx.selfloop_edges(inside)))

    @lazy
    def _distances(self) -> Any:
        return nx.single_source_dijkstra_path_length(self.graph, self.args["source"])

    def distance(self, node: Node) -> Any:
        return self._distances[node]

    def measured(self, measure: Callable[..., Any], *arg_names: str) -> Any:
        """Measure the graph with these arguments of the question: once, however many lines ask for it."""
        if measure not in self._measures:
            self._measures[measure] = measure(self.graph, *(self.args[name] for name in arg_names))
        return self._measures[measure]

    def unseen(self, node: Node) -> set[Node]:
        return set(self.graph[node]) - set(self.seen)

    def start(self, node: Node) -> bool:
        self.seen, self.open = [node], [node]
        return bool(node == self.args.get("node", node))

    def advance(self, here: Node, there: Node) -> bool:
        fits = self.open[-1:] == [here] and there in self.unseen(here)
        self._return_to(here)
        self.seen.append(there)
        self.open.append(there)
        return fits

    def retreat(self, here: Node, there: Node) -> bool:
        fits = not self.unseen(here) and self.open[-2:] == [there, here]
        self._return_to(there)
        return fits

    def _return_to(self, node: Node) -> None:
        self.open = self.open[: self.open.index(node) + 1] if node in self.open else [*self.open, node]

    def dequeue(self, node: Node, new: Sequence[Node]) -> bool:
        fits = node == self.open.pop(0) and lists(new, self.unseen(node))
        each_once = list(dict.fromkeys(new))
        self.seen += each_once
        self.open += each_once
        return fits

    def layer(self, hops: int, node: Node, found: Sequence[Node]) -> bool:
        self.seen += dict.fromkeys(found)
        return lists(found, nx.descendants_at_distance(self.graph, node, hops))

    def place(self, node: Node, ready: Sequence[Node]) -> bool:
        fits = not self.rest.pred[node]
        self.rest.remove_node(node)
        return fits and lists(ready, [v for v in self.graph[node] if not self.rest.pred[v]])

    def peel(self, nodes: Sequence[Node], most: int) -> bool:
        fits = all(len(self.rest[node]) <= most for node in nodes)
        self.rest.remove_nodes_from(nodes)
        return fits

    def consider(self, u: Node, v: Node, weight: Fraction, total: Fraction | None = None) -> bool:
        """With a total, the edge is taken."""
        lightest = min(w for *_, w in self.rest.edges(data="weight"))
        fits = weight == self.graph[u][v]["weight"] == lightest and nx.has_path(self.forest, u, v) == (total is None)
        self.rest.remove_edge(u, v)
        self.forest.add_edge(u, v)
        self.total += 0 if total is None else weight
        return fits and total in (None, self.total)

    def send(self, path: Sequence[Node], room: Fraction, flow: Fraction) -> bool:
        fits = [path[0], path[-1]] == [self.args["source"], self.args["target"]]
        fits &= room == min(self.spare[hop] for hop in pairwise(path))
        for u, v in pairwise(path):
            self.spare[u, v] -= room
            self.spare[v, u] = self.spare.get((v, u), 0) + room
        self.total += room
        return fits and flow == self.total

    def residual_reach(self, node: Node) -> set[Node]:
        residual: nx.DiGraph[Any] = nx.DiGraph([hop for hop, room in self.spare.items() if room])
        return {node, *(nx.descendants(residual, node) if node in residual else ())}

    def switch(self, path: Sequence[Node]) -> bool:
        fits = nx.is_path(self.graph, path) and path[0] not in self.mate and path[-1] not in self.mate
        fits &= all(self.mate[u] == v for u, v in _pairs(path[1:-1]))
        self.mate |= dict(_pairs(path)) | dict(_pairs(path[::-1]))
        return fits

    def stuck(self, node: Node) -> bool:
        left = {node} | set(self.mate).intersection(self.args["left"])
        within = self.graph.subgraph(left | set(self.graph).difference(self.args["left"]))
        return node not in self.mate and len(nx.bipartite.maximum_matching(within, left)) == len(self.mate)

    def trail(self, path: Sequence[Node]) -> bool:
        for u, v in pairwise(path):
            self.rest.remove_edge(u, v)
        return not self.rest[path[-1]]

    def round(self, ranks: Mapping[Node, Fraction]) -> bool:
        graph, n, damping = self.graph, len(self.graph), self.args["damping"]
        received = dict.fromkeys(graph, 0.0)
        for u in graph:
            targets = list(graph[u] or graph)
            for v in targets:
                received[v] += self.rank[u] / len(targets)
        self.rank = {u: (1 - damping) / n + damping * received[u] for u in graph}
        return len(ranks) == n and all(abs(self.rank[node] - rank) < _FOUR_DECIMALS for node, rank in ranks.items())


def _pairs(nodes: Sequence[Node]) -> list[tuple[Node, Node]]:
    return list(zip(nodes[::2], nodes[1::2], strict=True))
