"""Draw graphs and the random events that change them."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations, pairwise

from graphgauge.catalog.history_specs import ChangingSourceSpec
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.events import EVENT_KINDS, Event, History, after
from graphgauge.core.graph import Graph
from graphgauge.core.limits import REDRAWS
from graphgauge.core.partition import Partition
from graphgauge.core.rng import Rng, deal

from .random_graphs import role_of

_FEWEST_NODES = 2


class Changes:
    """The histories of one source under one key. All the tasks of a split ask about the same ones."""

    def __init__(self, source: ChangingSourceSpec, place: str, key: str, role: str, count: int) -> None:
        self.source, self.place, self.key, self.role = source, place, key, role
        self._graphs = max(1, count // len(source.turns))
        self._longest = max((n for cells in source.cells for n in cells.event_count), default=0)
        self._graph = lru_cache(maxsize=4096)(self._new_graph)
        self._first_place: dict[object, int] = {}
        self._seen = 0

    def history(self, number: int) -> History | None:
        history = self._history(number)
        if history is None or not self.source.distinct:
            return history
        for earlier in range(self._seen, number + 1):
            if other := self._history(earlier):
                self._first_place.setdefault(_identity(other), earlier)
        self._seen = max(self._seen, number + 1)
        return history if self._first_place[_identity(history)] == number else None

    def _history(self, number: int) -> History | None:
        lap, cell = divmod(number, len(self.source.turns))
        facets = self.source.turns[cell].facets
        # Each cell starts at another graph, so that the first few problems are not all about one.
        index = (lap + cell * 7) % self._graphs
        look = tuple(facets.get(key) for key in ("shape", "nodes", "density"))
        graph = self._graph(index, *look)
        if "event_kind" not in facets:
            return History(graph)
        # The count is no part of the key, so k events extend the k-1 before them.
        rng = Rng(self.key, index, look, facets["event_kind"])
        return with_events(graph, rng, facets["event_kind"], int(facets.get("event_count", 1)), self.source.renumber)

    def _new_graph(self, index: int, shape: str, nodes: str | None, density: str | None) -> Graph:
        rng = Rng(self.key, index, shape, nodes, density)
        n = int(nodes) if nodes else rng.integer(*self.source.nodes)
        pairs = list(combinations(range(n), 2))
        if shape != "erdos_renyi":
            fixed = {"star": pairs[: n - 1], "path": list(pairwise(range(n))), "complete": pairs, "empty": []}
            return Graph(False, list(range(n)), fixed[shape])
        # Most graphs with a cycle have as few edges as those without, so that counting does not tell them apart.
        kind = deal((10, 7, 3), index, f"{self.key}/acyclic") if self.source.half_acyclic else None
        acyclic, few = (
            (None, 0) if kind is None else (kind == 0, rng.integer(max(3, n * 2 // 3), max(3, n - 2)) * (kind < 2))
        )
        room = max(self._longest, 1) if self.source.redraw else 0
        for _ in range(REDRAWS.value):
            p = float(density) if density else rng.random()
            edges = sorted(rng.sample(pairs, few)) if few else [pair for pair in pairs if rng.random() < p]
            graph = Graph(False, list(range(n)), edges)
            fits = room <= len(graph.edges) <= len(pairs) - room and acyclic in (None, _is_acyclic(graph))
            if fits and (role_of(graph) == self.role or len(graph.edges) in (0, len(pairs))):
                return graph
        raise GraphGaugeError(f"{self.place}: no graph of {n} nodes has room for {room} events. Give it more nodes.")


def _identity(history: History) -> object:
    events = tuple((kind, *sorted(named)) for kind, *named in history.events)
    return len(history.initial.nodes), hash(tuple(history.initial.edges)), events


def _is_acyclic(graph: Graph) -> bool:
    parts = Partition(graph.nodes)
    return all(parts.join(u, v) for u, v in graph.edges)


def with_events(graph: Graph, rng: Rng, kind: str, count: int, renumber: bool) -> History | None:
    """None if the graph does not allow so many events of the kind. `mix` picks among the kinds that are possible."""
    now, events = graph, list[Event]()
    for _ in range(count):
        n = len(now.nodes)
        room: Mapping[str, int] = {
            "add_edge": n * (n - 1) // 2 - len(now.edges),
            "remove_edge": len(now.edges),
            "add_node": 1,
            "remove_node": n - _FEWEST_NODES,
        }
        possible = [name for name in EVENT_KINDS if room[name] > 0 and kind in (name, "mix")]
        if not possible:
            return None
        unused = n if renumber else len(graph.nodes) + sum(event[0] == "add_node" for event in events)
        events.append(_event(now, rng, rng.choice(possible), unused))
        now = after(now, events[-1], renumber)
    return History(graph, events, renumber)


def _event(graph: Graph, rng: Rng, kind: str, unused: int) -> Event:
    if kind == "add_edge":
        there = set(map(tuple, graph.edges))
        return (kind, *rng.choice([pair for pair in combinations(graph.nodes, 2) if pair not in there]))
    if kind == "remove_edge":
        return (kind, *rng.choice(graph.edges))
    return (kind, unused if kind == "add_node" else rng.choice(graph.nodes))
