"""Parse a prompt back into its graph and arguments, by matching the phrases that were filled."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from graphgauge.core.catalog import Catalog
from graphgauge.core.errors import ProofError
from graphgauge.core.graph import Graph
from graphgauge.core.phrase import pieces
from graphgauge.core.problem import Statement
from graphgauge.core.registry import layout_parser, prompt_parser
from graphgauge.core.specs import EncodingSpec, Phrases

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
_find_names = re.compile(_NAME).findall

Edges = list[tuple[Any, ...]]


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


@prompt_parser("question")
def parse_question(catalog: Catalog, task: str, variant: Mapping[str, str], prompt: str) -> Statement:
    encoding, spec = catalog.encodings[variant["encoding"]], catalog.question(task)
    graph = catalog.registry.get("layout parser", encoding.layout)(prompt, encoding)
    asked = _last(_pattern(spec.question, tuple((name, arg.type) for name, arg in spec.args.items())), prompt)
    if asked is None:
        raise ProofError("the question is not in the prompt")
    args: dict[str, Any] = {}
    for name, text in asked.groupdict().items():
        kind = spec.args[name].type
        names = list(map(_name, _find_names(text)))
        args[name] = names if kind == "nodes" else names[0] if kind == "node" else _number(text)
    return Statement(graph, args)


def _parse_graph(
    text: str, encoding: EncodingSpec, parse_edges: Callable[[Sequence[str], Phrases, bool, bool], Edges | None]
) -> Graph:
    """Find the header, then take whichever of the weighted and the plain wording fits the lines after it."""
    kinds = ((False, encoding.undirected), (True, encoding.directed))
    headers = [(found, *kind) for kind in kinds if (found := _last(_pattern(kind[1].header, end="(?=\n|$)"), text))]
    if not headers:
        raise ProofError("the graph is not in the prompt")
    header, directed, phrases = max(headers, key=lambda entry: (entry[0].end(), -entry[0].start()))
    nodes = list(map(_name, _find_names(header["nodes"])))
    lines = text[header.end() + 1 :].split("\n")
    readings = []
    for weighted, legend in ((True, phrases.weighted_legend.splitlines()), (False, phrases.legend.splitlines())):
        edges = (
            parse_edges(lines[len(legend) :], phrases, directed, weighted) if lines[: len(legend)] == legend else None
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
    def parse_edges(lines: Sequence[str], phrases: Phrases, directed: bool, weighted: bool) -> Edges | None:
        match_edge, edges = _pattern(phrases.weighted_edge if weighted else phrases.edge).fullmatch, []
        for line in lines:
            if not (match := match_edge(line)):
                break
            edges.append(_edge(_name(match["source"]), match, weighted))
        return edges if edges or lines[:1] == [phrases.no_edges] else None

    return _parse_graph(text, encoding, parse_edges)


@layout_parser("node_lines")
def node_lines(text: str, encoding: EncodingSpec) -> Graph:
    def parse_edges(lines: Sequence[str], phrases: Phrases, directed: bool, weighted: bool) -> Edges | None:
        entry = _pattern(phrases.weighted_edge if weighted else phrases.edge, end="(?:, |$)")
        bare, listing, arcs = _pattern(phrases.no_edges), _pattern(phrases.node or ""), []
        for line in lines:
            if bare.fullmatch(line):
                continue
            if not (match := listing.fullmatch(line)):
                break
            source, listed, at = _name(match["node"]), match["edges"], 0
            while at < len(listed):
                if not (found := entry.match(listed, at)):
                    return None
                arcs.append(_edge(source, found, weighted))
                at = found.end()
        if directed:
            return arcs
        if set(arcs) != {(v, u, *weight) for u, v, *weight in arcs}:
            raise ProofError("an undirected edge is on the line of only one of its ends")
        return [arc for arc in arcs if arc[0] <= arc[1]]

    return _parse_graph(text, encoding, parse_edges)
