"""Write a graph or a question by filling phrases."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from graphgauge.core.graph import Graph, spell
from graphgauge.core.phrase import pieces
from graphgauge.core.registry import layout_writer
from graphgauge.core.specs import EncodingSpec, Phrases, TaskSpec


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
    legend = phrases.weighted_legend if graph.weighted else phrases.legend
    lines = [_filler(phrases.header)(nodes=", ".join(map(spell, graph.nodes))), *legend.splitlines()]
    return phrases, lines, _filler(phrases.weighted_edge if graph.weighted else phrases.edge)


@layout_writer("edge_lines")
def edge_lines(graph: Graph, encoding: EncodingSpec) -> str:
    """A line for each edge."""
    phrases, lines, fill = _opening(graph, encoding)
    name = {node: spell(node) for node in graph.nodes}
    lines += [fill(source=name[edge[0]], target=name[edge[1]], weight=edge[-1]) for edge in graph.edges]
    return "\n".join(lines if graph.edges else [*lines, phrases.no_edges])


@layout_writer("node_lines")
def node_lines(graph: Graph, encoding: EncodingSpec) -> str:
    """A line for each node, with its neighbours. An undirected edge is on the lines of both its ends."""
    phrases, lines, fill = _opening(graph, encoding)
    name = {node: spell(node) for node in graph.nodes}
    entries: dict[Any, list[str]] = {node: [] for node in graph.nodes}
    for edge in graph.edges:
        u, v, weight = edge[0], edge[1], edge[-1]
        entries[u].append(fill(target=name[v], weight=weight))
        if not graph.directed and u != v:
            entries[v].append(fill(target=name[u], weight=weight))
    with_edges, without = _filler(phrases.node or ""), _filler(phrases.no_edges)
    lines += [(with_edges if ends else without)(node=name[u], edges=", ".join(ends)) for u, ends in entries.items()]
    return "\n".join(lines)
