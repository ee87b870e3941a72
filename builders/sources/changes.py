"""The histories of a source of the kind `changing`: random graphs, and random events that change them."""

from collections.abc import Hashable
from functools import lru_cache
from itertools import combinations, pairwise

from graphgauge.catalog.source_specs import ChangingSourceSpec
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.events import History
from graphgauge.core.graph import Graph
from graphgauge.core.limits import REDRAWS
from graphgauge.core.partition import Partition
from graphgauge.core.rng import Rng, pick_by_share
from graphgauge.core.sizes import size_name

from .random_events import focus_in, with_events
from .resizing import resized_changing
from .train_test import role_of

# Each cell starts this many graphs after the one before, so that the first few problems are not all about one.
_CELL_OFFSET = 7
# With `half_acyclic`, most graphs with a cycle have as few edges as those without, so that counting does not tell.
_CYCLE_SHARES = {"acyclic": 10, "sparse with a cycle": 7, "with a cycle": 3}


class ChangingGraphs:
    """The histories of one source in one stream. Each cell of the source goes through the same graphs.

    `focus` is the share of events that change the edges of one node. With 0, events fall anywhere. With `nodes`, every
    graph starts with so many, and a larger graph than the source's keeps the mean degree of its largest.
    """

    def __init__(
        self,
        source: ChangingSourceSpec,
        place: str,
        stream: str,
        role: str,
        count: int,
        focus: float,
        nodes: int | None = None,
    ) -> None:
        self._focus = focus
        self._source = resized_changing(source, nodes) if nodes else source
        self._place = place
        self._stream = f"{stream}/{size_name(nodes)}" if nodes else stream
        self._is_resized = nodes is not None
        #: A factor on the probability of an edge, where the cell does not state it.
        self._thinning = min(1, (source.nodes[1] - 1) / (nodes - 1)) if nodes else 1
        self._role = role
        self._graph_count = max(1, count // len(source.turns))
        self._most_events = max((events for cells in source.cells for events in cells.event_count), default=0)
        self._graph = lru_cache(maxsize=4096)(self._new_graph)
        #: For each different history among the first `_compared`, the number at which it first comes up.
        self._first_number: dict[Hashable, int] = {}
        self._compared = 0

    def history(self, number: int) -> History | None:
        """Return a problem's history. None if its graph has no room for the events, or it is a forbidden repeat."""
        history = self._draw_history(number)
        if history is None or not self._source.distinct:
            return history
        for earlier in range(self._compared, number + 1):
            if other := self._draw_history(earlier):
                self._first_number.setdefault(_identity(other), earlier)
        self._compared = max(self._compared, number + 1)
        return history if self._first_number[_identity(history)] == number else None

    def _draw_history(self, number: int) -> History | None:
        lap, cell = divmod(number, len(self._source.turns))
        facets = self._source.turns[cell].facets
        index = (lap + cell * _CELL_OFFSET) % self._graph_count
        graph_kind = (facets.get("shape"), facets.get("nodes"), facets.get("density"))
        graph = self._graph(index, *graph_kind)
        if "event_kind" not in facets:
            return History(graph)
        kind = facets["event_kind"]
        # The count is no part of the key, so k events extend the k-1 before them.
        rng = Rng(self._stream, index, graph_kind, kind)
        focus = focus_in(graph, rng, kind, self._most_events, self._focus) if self._focus else None
        return with_events(graph, rng, kind, int(facets.get("event_count", 1)), self._source.renumber, focus)

    def _new_graph(self, index: int, shape: str, nodes: str | None, density: str | None) -> Graph:
        """Draw a cell's graph with this index. A cell's values come as text, or as None where it leaves them open."""
        rng = Rng(self._stream, index, shape, nodes, density)
        node_count = int(nodes) if nodes else rng.integer(*self._source.nodes)
        if shape != "erdos_renyi":
            return _fixed_shape(shape, node_count)
        return self._erdos_renyi(rng, index, node_count, density)

    def _erdos_renyi(self, rng: Rng, index: int, node_count: int, density: str | None) -> Graph:
        """Draw random edges until the graph has the split's role, and room for the events in either direction."""
        pairs = list(combinations(range(node_count), 2))
        acyclic, edge_count = self._cycle_plan(rng, index, node_count)
        room = max(self._most_events, 1) if self._source.redraw else 0
        for _ in range(REDRAWS.value):
            probability = float(density) if density else rng.random() * self._thinning
            if edge_count is None:
                edges = [pair for pair in pairs if rng.random() < probability]
            elif acyclic and self._is_resized:
                edges = _forest(rng, node_count, edge_count)
            else:
                edges = sorted(rng.sample(pairs, edge_count))
            graph = Graph(False, list(range(node_count)), edges)
            if not room <= len(edges) <= len(pairs) - room:
                continue
            if acyclic is not None and acyclic != _is_acyclic(graph):
                continue
            # An empty or complete graph has only one form, so both roles may use it.
            if len(edges) in (0, len(pairs)) or role_of(graph) == self._role:
                return graph
        raise GraphGaugeError(
            f"{self._place}: no graph of {node_count} nodes has room for {room} events. Give it more nodes."
        )

    def _cycle_plan(self, rng: Rng, index: int, node_count: int) -> tuple[bool | None, int | None]:
        """Decide whether a graph is acyclic, and how many edges it has. None leaves that to chance."""
        if not self._source.half_acyclic:
            return None, None
        kind = list(_CYCLE_SHARES)[pick_by_share(tuple(_CYCLE_SHARES.values()), index, f"{self._stream}/acyclic")]
        few_edges = rng.integer(max(3, node_count * 2 // 3), max(3, node_count - 2))
        return kind == "acyclic", None if kind == "with a cycle" else few_edges


def _fixed_shape(shape: str, node_count: int) -> Graph:
    nodes = list(range(node_count))
    edges = {
        "star": [(0, node) for node in nodes[1:]],
        "path": list(pairwise(nodes)),
        "complete": list(combinations(nodes, 2)),
        "empty": [],
    }
    return Graph(False, nodes, edges[shape])


def _forest(rng: Rng, node_count: int, edge_count: int) -> list[tuple[int, int]]:
    """Draw so many edges without a cycle. In a large graph, edges that are drawn blindly nearly always have one."""
    parts = Partition(range(node_count))
    edges: list[tuple[int, int]] = []
    while len(edges) < edge_count:
        u = rng.integer(0, node_count - 1)
        v = rng.integer(0, node_count - 1)
        if parts.join(u, v):
            edges.append((min(u, v), max(u, v)))
    return sorted(edges)


def _identity(history: History) -> Hashable:
    """Return a small value that two histories share if they have the same graph and events."""
    events = tuple((kind, *sorted(nodes)) for kind, *nodes in history.events)
    return len(history.initial.nodes), hash(tuple(history.initial.edges)), events


def _is_acyclic(graph: Graph) -> bool:
    parts = Partition(graph.nodes)
    return all(parts.join(u, v) for u, v in graph.edges)
