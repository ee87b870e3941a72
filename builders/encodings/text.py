"""Write a graph or a question by filling phrases."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Protocol

from graphgauge.catalog.history_specs import NarrationSpec
from graphgauge.catalog.phrase import pieces
from graphgauge.catalog.specs import EncodingSpec, Phrases, TaskSpec
from graphgauge.core.errors import QuestionError
from graphgauge.core.events import History
from graphgauge.core.graph import SIDE, VECTOR, Graph, spell
from graphgauge.core.registry import Role


class LayoutWriter(Protocol):
    """Writes a graph in an encoding's phrases."""

    def __call__(self, graph: Graph, encoding: EncodingSpec, /) -> str: ...


LAYOUT_WRITER = Role[LayoutWriter]("layout writer")


def layout_writer(name: str) -> Callable[[LayoutWriter], LayoutWriter]:
    """Register a function under the name that an encoding gives as its `layout`."""
    return LAYOUT_WRITER.plain_decorator(name)


@cache
def _filler(phrase: str) -> Callable[..., str]:
    return "".join(
        f"{{{piece}}}" if at % 2 else piece.replace("{", "{{").replace("}", "}}")
        for at, piece in enumerate(pieces(phrase))
    ).format


def write_question(task: TaskSpec, args: Mapping[str, Any]) -> str:
    texts = {}
    for name, value in args.items():
        kind = task.args[name].type
        texts[name] = ", ".join(map(spell, value)) if kind == "nodes" else spell(value) if kind == "node" else value
    return _filler(task.question)(**texts)


def _opening(graph: Graph, encoding: EncodingSpec) -> tuple[Phrases, list[str], Callable[..., str]]:
    phrases = encoding.directed if graph.directed else encoding.undirected
    if phrases is None or (graph.weighted and not (phrases.weighted_edge or phrases.weighted_legend)):
        raise QuestionError("this encoding has no words for directions or weights. Choose another.")
    legend = phrases.weighted_legend if graph.weighted else phrases.legend
    lines = [_filler(phrases.header)(nodes=", ".join(map(spell, graph.nodes))), *legend.splitlines()]
    return phrases, lines, _filler((phrases.weighted_edge if graph.weighted else phrases.edge) or "")


@layout_writer("edge_lines")
def edge_lines(graph: Graph, encoding: EncodingSpec) -> str:
    """A line for each edge."""
    phrases, lines, fill = _opening(graph, encoding)
    name = {node: spell(node) for node in graph.nodes}
    lines += [fill(source=name[edge[0]], target=name[edge[1]], weight=edge[-1]) for edge in graph.edges]
    return "\n".join(lines if graph.edges else [*lines, phrases.no_edges or ""])


@layout_writer("node_lines")
def node_lines(graph: Graph, encoding: EncodingSpec) -> str:
    """A line for each node, with its neighbours. An undirected edge is on the lines of both its ends."""
    phrases, lines, fill = _opening(graph, encoding)
    name = {node: spell(node) for node in graph.nodes}
    entries: dict[Any, list[str]] = {node: [] for node in graph.nodes}
    plain = {} if graph.weighted else {node: fill(target=text) for node, text in name.items()}
    for edge in graph.edges:
        u, v = edge[0], edge[1]
        entries[u].append(plain[v] if plain else fill(target=name[v], weight=edge[2]))
        if not graph.directed and u != v:
            entries[v].append(plain[u] if plain else fill(target=name[u], weight=edge[2]))
    with_edges, without = _filler(phrases.node or ""), _filler(phrases.no_edges or "")
    lines += [(with_edges if ends else without)(node=name[u], edges=", ".join(ends)) for u, ends in entries.items()]
    return "\n".join(lines)


def matrix_of(graph: Graph, weighted: bool = False) -> list[list[Any]]:
    place = {node: at for at, node in enumerate(graph.nodes)}
    rows: list[list[Any]] = [[0] * len(place) for _ in place]
    for edge in graph.edges:
        u, v = place[edge[0]], place[edge[1]]
        rows[u][v] = edge[2] if weighted else 1
        if not graph.directed:
            rows[v][u] = rows[u][v]
    return rows


def write_matrix(graph: Graph, weighted: bool = False) -> str:
    """As numpy prints one."""
    return str(matrix_of(graph, weighted)).replace("], ", "]\n ").replace(",", "")


@layout_writer("matrix")
def matrix(graph: Graph, encoding: EncodingSpec) -> str:
    if graph.weighted and not all(edge[2] for edge in graph.edges):
        raise QuestionError("a matrix cannot show an edge of weight 0. Choose another encoding.")
    return "\n".join([*_opening(graph, encoding)[1], write_matrix(graph, graph.weighted)])


@layout_writer("picture")
def picture(graph: Graph, encoding: EncodingSpec) -> str:
    """Only how to read the picture."""
    return "\n".join(_opening(graph, encoding)[1])


def write_attributes(graph: Graph, encoding: EncodingSpec) -> list[str]:
    lines = [encoding.sides] if SIDE in graph.node_attributes else []
    if vectors := graph.node_attributes.get(VECTOR):
        listed = "; ".join(f"{spell(node)}: {list(vector)}" for node, vector in zip(graph.nodes, vectors, strict=True))
        lines.append(encoding.vectors if encoding.layout == "picture" else f"{encoding.vectors} {listed}")
    return lines


def write_events(history: History, narration: NarrationSpec, closing: bool) -> str:
    """A numbered line for each event, and then what the reader must know of them."""
    phrases = narration.directed if history.initial.directed else narration.undirected
    if phrases is None:
        raise QuestionError("this encoding tells no events of a directed graph. Choose another.")
    lines = [narration.intro]
    for number, (kind, *named) in enumerate(history.events, 1):
        first, last = spell(named[0]), spell(named[-1])
        lines.append(f"{number}. " + _filler(getattr(phrases, kind))(node=first, source=first, target=last))
    notes = [narration.renumbered if history.renumber else narration.kept]
    notes += [narration.weighted] * history.initial.weighted + [narration.closing] * closing
    return "\n".join([*lines, " ".join(notes)])
