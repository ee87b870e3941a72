"""Labels and numbers on nodes and edges, and rules about which labels may be joined."""

import math
from collections.abc import Sequence
from typing import Any

from graphgauge.core.graph import Graph, Node
from graphgauge.core.requirements import Undefined

from .comparing import quantity

_CONGESTED_BELOW_MPH = 35


def _checked(graph: Graph, attribute: str, of_edges: bool, fits: Any, wanted: str) -> Sequence[Any]:
    owners = graph.edges if of_edges else graph.nodes
    values = (graph.edge_attributes if of_edges else graph.node_attributes).get(attribute, [None] * len(owners))
    for owner, value in zip(owners, values, strict=True):
        if value is None or not fits(value):
            has = "no" if value is None else f"{value!r} as its"
            raise Undefined(f"the {'edge' if of_edges else 'node'} {owner} has {has} `{attribute}`, and needs {wanted}")
    return values


def labels(graph: Graph, attribute: str, among: Sequence[str], of_edges: bool = False) -> list[str]:
    """Their case does not matter."""
    found = _checked(graph, attribute, of_edges, lambda v: str(v).lower() in among, f"one of: {', '.join(among)}")
    return [str(value).lower() for value in found]


def names(graph: Graph, attribute: str) -> list[str]:
    """Labels that the reply chooses itself."""
    return list(
        map(str, _checked(graph, attribute, False, lambda v: type(v) in (int, str), "a whole number or a name"))
    )


def numbers(graph: Graph, attribute: str, of_edges: bool = False) -> Sequence[float]:
    found = _checked(graph, attribute, of_edges, lambda v: type(v) in (int, float) and v >= 0, "a number of 0 or more")
    if not found:
        raise Undefined("the graph has no edges")
    return found


def _joined_labels(graph: Graph, attribute: str, among: Sequence[str]) -> dict[Node, tuple[str, set[str]]]:
    """Each node's label and those of its neighbours, in either direction."""
    label = dict(zip(graph.nodes, labels(graph, attribute, among), strict=True))
    found: dict[Node, tuple[str, set[str]]] = {node: (label[node], set()) for node in graph.nodes}
    for u, v, *_ in graph.edges:
        found[u][1].add(label[v])
        found[v][1].add(label[u])
    return found


@quantity("node_type_count", "the number of {label} nodes")
def node_type_count(graph: Graph, attribute: str, among: Sequence[str], label: str) -> int:
    return labels(graph, attribute, among).count(label)


@quantity("node_type_share", "the share of {label} nodes")
def node_type_share(graph: Graph, attribute: str, among: Sequence[str], label: str) -> float:
    return labels(graph, attribute, among).count(label) / len(graph.nodes)


@quantity("edge_type_count", "the number of {label} edges")
def edge_type_count(graph: Graph, attribute: str, among: Sequence[str], label: str) -> int:
    return labels(graph, attribute, among, of_edges=True).count(label)


@quantity("edge_type_share", "the share of {label} edges")
def edge_type_share(graph: Graph, attribute: str, among: Sequence[str], label: str) -> float:
    return labels(graph, attribute, among, of_edges=True).count(label) / max(len(graph.edges), 1)


@quantity("distinct_labels", "the number of different values of `{attribute}`")
def distinct_labels(graph: Graph, attribute: str, among: Sequence[str]) -> int:
    return len(set(labels(graph, attribute, among)))


@quantity("node_attribute_mean", "the average `{attribute}`")
def node_attribute_mean(graph: Graph, attribute: str) -> float:
    return math.fsum(numbers(graph, attribute)) / len(graph.nodes)


@quantity("edge_attribute_max", "the largest `{attribute}`")
def edge_attribute_max(graph: Graph, attribute: str) -> float:
    return max(numbers(graph, attribute, of_edges=True))


@quantity("congested_count", "the number of congested nodes")
def congested_count(graph: Graph) -> int:
    return sum(speed < _CONGESTED_BELOW_MPH for speed in numbers(graph, "speed"))


@quantity("must_connect", "every {label} node is joined to a {other} node")
def must_connect(graph: Graph, attribute: str, among: Sequence[str], label: str, other: str) -> bool:
    joined = [around for own, around in _joined_labels(graph, attribute, among).values() if own == label]
    if not joined:
        raise Undefined(f"there is no {label} node")
    return all(other in around for around in joined)


@quantity("must_not_connect", "no {label} node is joined to a {other} node")
def must_not_connect(graph: Graph, attribute: str, among: Sequence[str], label: str, other: str) -> bool:
    joined = _joined_labels(graph, attribute, among).values()
    if absent := {label, other}.difference(own for own, _ in joined):
        raise Undefined(f"there is no {min(absent)} node")
    return not any(own == label and other in around for own, around in joined)
