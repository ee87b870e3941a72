"""Parse a prompt back into its graph and arguments, by matching the phrases that were filled."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import repeat
from operator import itemgetter
from typing import Any, NamedTuple, Protocol

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.history_specs import NarrationSpec
from graphgauge.catalog.phrase import pieces
from graphgauge.catalog.specs import EncodingSpec, Phrases
from graphgauge.core.errors import ProofError
from graphgauge.core.events import EVENT_KINDS
from graphgauge.core.graph import VECTOR, Graph
from graphgauge.core.registry import Role

_NAME = r'(?:"(?:[^"\\\n]|\\.)*"|-?\w+)'
_NUMBER = r"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?"
_BY_TYPE = {"node": _NAME, "nodes": f"{_NAME}(?:, {_NAME})*", "integer": _NUMBER, "number": _NUMBER}
_GRAPH_SLOTS = {
    "node": _NAME,
    "source": _NAME,
    "target": _NAME,
    "nodes": _BY_TYPE["nodes"],
    "weight": _NUMBER,
    "edges": ".+",
}
_NO_PHRASE = "\0"
_find_names = re.compile(_NAME).findall

Edges = list[tuple[Any, ...]]
#: From the lines after the legend, the phrases, the nodes, and whether it is directed and weighted.
ParseEdges = Callable[[Sequence[str], Phrases, Sequence[str], bool, bool], Edges | None]


class Statement(NamedTuple):
    """What a prompt says, with each node as the text of its name."""

    graph: Graph
    args: dict[str, Any]


class LayoutParser(Protocol):
    """Reads a graph back from a text that holds it in an encoding's phrases."""

    def __call__(self, text: str, encoding: EncodingSpec, /) -> Graph: ...


LAYOUT_PARSER = Role[LayoutParser]("layout parser")


def layout_parser(name: str) -> Callable[[LayoutParser], LayoutParser]:
    """Register a function under the name that an encoding gives as its `layout`."""
    return LAYOUT_PARSER.plain_decorator(name)


@cache
def _pattern(phrase: str, types: tuple[tuple[str, str], ...] = (), end: str = "") -> re.Pattern[str]:
    slots = {name: _BY_TYPE[kind] for name, kind in types} if types else _GRAPH_SLOTS
    parts = list(map(re.escape, pieces(phrase)))
    for at in range(1, len(parts), 2):
        name = pieces(phrase)[at]
        parts[at] = f"(?P={name})" if name in pieces(phrase)[1:at:2] else f"(?P<{name}>{slots[name]})"
    return re.compile("".join(parts) + end)


def _name(text: str) -> str:
    return str(json.loads(text)) if text[0] == '"' else text


def _number(text: str) -> int | float:
    return float(text) if "." in text or "e" in text else int(text)


def _last(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    """Worked examples come first, so the last match is the item's own."""
    matches = list(pattern.finditer(text))
    return matches[-1] if matches else None


def parse_question(
    catalog: Catalog, task: str, variant: Mapping[str, str], prompt: str, pictured: Graph | None = None
) -> Statement:
    """`pictured` is the graph that the row's picture shows."""
    encoding, spec = catalog.encodings[variant["encoding"]], catalog.question(task, variant["encoding"])
    if encoding.layout == "picture":
        graph = _told_how_to_read(prompt, encoding, pictured)
    else:
        graph = _with_vectors(catalog.registry.get(LAYOUT_PARSER, encoding.layout)(prompt, encoding), prompt, encoding)
    asked = _last(_pattern(spec.question, tuple((name, arg.type) for name, arg in spec.args.items())), prompt)
    if asked is None:
        raise ProofError("the question is not in the prompt")
    args = _events(prompt, catalog.narrations[encoding.narration], graph)
    for name, text in asked.groupdict().items():
        kind = spec.args[name].type
        names = list(map(_name, _find_names(text)))
        args[name] = names if kind == "nodes" else names[0] if kind == "node" else _number(text)
    return Statement(graph, args)


def _told_how_to_read(prompt: str, encoding: EncodingSpec, graph: Graph | None) -> Graph:
    phrases = graph and (encoding.directed if graph.directed else encoding.undirected)
    if not (graph and phrases):
        raise ProofError("the row has no picture")
    needed = [f"{phrases.header}\n{phrases.weighted_legend if graph.weighted else phrases.legend}".strip()]
    if any(text not in prompt for text in needed + [encoding.vectors] * (VECTOR in graph.node_attributes)):
        raise ProofError("the prompt does not say how to read the picture")
    return graph


def _with_vectors(graph: Graph, prompt: str, encoding: EncodingSpec) -> Graph:
    _, told, rest = prompt.rpartition(f"\n{encoding.vectors} ")
    if not told:
        return graph
    listed = {
        _name(name): json.loads(vector) for name, vector in re.findall(rf"({_NAME}): (\[.*?\])", rest.split("\n")[0])
    }
    return Graph(graph.directed, graph.nodes, graph.edges, {VECTOR: [listed.get(str(node)) for node in graph.nodes]})


def _events(prompt: str, narration: NarrationSpec, graph: Graph) -> dict[str, Any]:
    _, told, rest = prompt.rpartition(f"\n{narration.intro}\n")
    phrases = narration.directed if graph.directed else narration.undirected
    if not told or phrases is None:
        return {}
    events: list[list[str]] = []
    for line in rest.split("\n"):
        number, _, text = line.partition(". ")
        if number != str(len(events) + 1):
            break
        kinds = [(kind, found) for kind in EVENT_KINDS if (found := _pattern(getattr(phrases, kind)).fullmatch(text))]
        if len(kinds) != 1:
            raise ProofError(f"event {number} reads as {len(kinds)} kinds of event")
        kind, found = kinds[0]
        events.append([kind, *(_name(found[slot]) for slot in (("source", "target") if "edge" in kind else ("node",)))])
    if (narration.renumbered in line) == (narration.kept in line) or (
        graph.weighted and narration.weighted not in line
    ):
        raise ProofError("the prompt does not say what the events do to names and weights")
    return {"events": events, "renumber": narration.renumbered in line}


def _parse_graph(text: str, encoding: EncodingSpec, parse_edges: ParseEdges) -> Graph:
    """Find the header, then take whichever of the weighted and the plain wording fits the lines after it."""
    kinds = [(False, encoding.undirected), *([(True, encoding.directed)] if encoding.directed else [])]
    headers = [(found, *kind) for kind in kinds if (found := _last(_pattern(kind[1].header, end="(?=\n|$)"), text))]
    if not headers:
        raise ProofError("the graph is not in the prompt")
    header, directed, phrases = max(headers, key=lambda entry: (entry[0].end(), -entry[0].start()))
    nodes = list(map(_name, _find_names(header["nodes"])))
    lines = text[header.end() + 1 :].split("\n")
    readings = []
    for weighted, legend in ((True, phrases.weighted_legend.splitlines()), (False, phrases.legend.splitlines())):
        edges = (
            parse_edges(lines[len(legend) :], phrases, nodes, directed, weighted)
            if lines[: len(legend)] == legend
            else None
        )
        if edges is not None:
            readings.append(edges)
    if not readings:
        raise ProofError("the lines after the graph's header do not match its encoding")
    return Graph(directed, nodes, max(readings, key=len))


def _edge(source: str, match: re.Match[str], weighted: bool) -> tuple[Any, ...]:
    target = _name(match["target"])
    return (source, target, _number(match["weight"])) if weighted else (source, target)


@layout_parser("edge_lines")
def edge_lines(text: str, encoding: EncodingSpec) -> Graph:
    def parse_edges(
        lines: Sequence[str], phrases: Phrases, nodes: Sequence[str], directed: bool, weighted: bool
    ) -> Edges | None:
        match_edge, edges = _pattern((phrases.weighted_edge if weighted else phrases.edge) or _NO_PHRASE).fullmatch, []
        for line in lines:
            if not (match := match_edge(line)):
                break
            edges.append(_edge(_name(match["source"]), match, weighted))
        return edges if edges or lines[:1] == [phrases.no_edges] else None

    return _parse_graph(text, encoding, parse_edges)


@layout_parser("node_lines")
def node_lines(text: str, encoding: EncodingSpec) -> Graph:
    def parse_edges(
        lines: Sequence[str], phrases: Phrases, nodes: Sequence[str], directed: bool, weighted: bool
    ) -> Edges | None:
        entry = _pattern((phrases.weighted_edge if weighted else phrases.edge) or _NO_PHRASE, end="(?:, |$)")
        bare, listing = _pattern(phrases.no_edges or _NO_PHRASE), _pattern(phrases.node or "")
        arcs: Edges = []
        for line in lines:
            if bare.fullmatch(line):
                continue
            if not (match := listing.fullmatch(line)):
                break
            # What lies between the entries comes first in each run of the pieces.
            source, found, run = _name(match["node"]), entry.split(match["edges"]), entry.groups + 1
            if any(found[::run]):
                return None
            targets = found[entry.groupindex["target"] :: run]
            columns: list[Iterable[Any]] = [map(_name, targets) if '"' in line else targets]
            if weighted:
                columns.append(map(_number, found[entry.groupindex["weight"] :: run]))
            arcs += zip(repeat(source), *columns)
        if directed:
            return arcs
        if set(arcs) != set(map(itemgetter(1, 0, 2) if weighted else itemgetter(1, 0), arcs)):
            raise ProofError("an undirected edge is on the line of only one of its ends")
        return [arc for arc in arcs if arc[0] <= arc[1]]

    return _parse_graph(text, encoding, parse_edges)


@layout_parser("matrix")
def matrix(text: str, encoding: EncodingSpec) -> Graph:
    def parse_edges(
        lines: Sequence[str], phrases: Phrases, nodes: Sequence[str], directed: bool, weighted: bool
    ) -> Edges | None:
        return _matrix_edges("\n".join(lines[: len(nodes)]), tuple(nodes), directed, weighted)

    return _parse_graph(text, encoding, parse_edges)


@lru_cache(maxsize=8)
def _matrix_edges(text: str, nodes: tuple[str, ...], directed: bool, weighted: bool) -> Edges | None:
    rows = [tuple(line.strip(" []").split(" ")) for line in text.split("\n")]
    if not (text.startswith("[[") and text.endswith("]]")) or {len(rows), *map(len, rows)} != {len(nodes)}:
        return None
    if not directed and rows != list(zip(*rows, strict=True)):
        raise ProofError("the matrix of an undirected graph is not symmetric")
    cells = (
        (u, v, cell) for u, row in enumerate(rows) for v, cell in enumerate(row) if cell != "0" and (directed or u <= v)
    )
    return [
        (nodes[u], nodes[v], _number(cell)) if weighted or cell != "1" else (nodes[u], nodes[v]) for u, v, cell in cells
    ]
