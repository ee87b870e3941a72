"""Labels and numbers on nodes and edges, and rules about which labels may be joined.

`attribute` names the attribute that is read, and `among` lists the labels that it may hold. For a number, `limits`
gives the least and the most that it may be.
"""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from graphgauge.core.graph import Graph, Node
from graphgauge.core.json_values import Json
from graphgauge.core.requirements import Undefined

from .comparing import quantity

T = TypeVar("T")

_CONGESTED_BELOW_MPH = 35
_ZERO_OR_MORE = (0, math.inf)


def _read_attribute(
    graph: Graph, attribute: str, read: Callable[[Json], T | None], wanted: str, of_edges: bool = False
) -> list[T]:
    """List an attribute of each node, or of each edge, as `read` converts it.

    Raise Undefined, which says what is `wanted`, where the attribute is missing or `read` gives None.
    """
    owners = graph.edges if of_edges else graph.nodes
    attributes = graph.edge_attributes if of_edges else graph.node_attributes
    values = attributes.get(attribute, [None] * len(owners))
    converted = []
    for owner, value in zip(owners, values, strict=True):
        result = None if value is None else read(value)
        if result is None:
            kind = "edge" if of_edges else "node"
            has = "no" if value is None else f"{value!r} as its"
            raise Undefined(f"the {kind} {owner} has {has} `{attribute}`, and needs {wanted}")
        converted.append(result)
    return converted


def read_labels(graph: Graph, attribute: str, among: Sequence[str], of_edges: bool = False) -> list[str]:
    """List the label of each node, or of each edge, in lower case. Raise Undefined unless all are in `among`."""

    def as_label(value: Json) -> str | None:
        label = str(value).lower()
        return label if label in among else None

    return _read_attribute(graph, attribute, as_label, f"one of: {', '.join(among)}", of_edges)


def read_free_labels(graph: Graph, attribute: str) -> list[str]:
    """List the label that the reply chose for each node, as text. Raise Undefined unless each is text or an integer."""

    def as_text(value: Json) -> str | None:
        return str(value) if type(value) in (int, str) else None

    return _read_attribute(graph, attribute, as_text, "a whole number or a name")


def read_numbers(graph: Graph, attribute: str, limits: Sequence[float], of_edges: bool = False) -> list[float]:
    """List a number on each node, or on each edge. Raise Undefined unless there are some, all within the limits."""
    least, most = limits

    def as_amount(value: Json) -> float | None:
        return value if (type(value) is int or type(value) is float) and least <= value <= most else None

    wanted = f"a number of {least} or more" if most == math.inf else f"a number from {least} to {most}"
    amounts = _read_attribute(graph, attribute, as_amount, wanted, of_edges)
    if not amounts:
        raise Undefined("the graph has no edges")
    return amounts


@quantity("node_type_count", "the number of {label} nodes")
def node_type_count(graph: Graph, attribute: str, among: Sequence[str], label: str) -> int:
    """Count the nodes whose attribute is `label`."""
    return read_labels(graph, attribute, among).count(label)


@quantity("node_type_share", "the share of {label} nodes")
def node_type_share(graph: Graph, attribute: str, among: Sequence[str], label: str) -> float:
    """Return the share of the nodes whose attribute is `label`."""
    return read_labels(graph, attribute, among).count(label) / len(graph.nodes)


@quantity("edge_type_count", "the number of {label} edges")
def edge_type_count(graph: Graph, attribute: str, among: Sequence[str], label: str) -> int:
    """Count the edges whose attribute is `label`."""
    return read_labels(graph, attribute, among, of_edges=True).count(label)


@quantity("edge_type_share", "the share of {label} edges")
def edge_type_share(graph: Graph, attribute: str, among: Sequence[str], label: str) -> float:
    """Return the share of the edges whose attribute is `label`, which is 0 if there are no edges."""
    return read_labels(graph, attribute, among, of_edges=True).count(label) / max(len(graph.edges), 1)


@quantity("distinct_labels", "the number of different values of `{attribute}`")
def distinct_labels(graph: Graph, attribute: str, among: Sequence[str]) -> int:
    """Count the different labels that the nodes have in an attribute."""
    return len(set(read_labels(graph, attribute, among)))


@quantity("node_attribute_mean", "the average `{attribute}`")
def node_attribute_mean(graph: Graph, attribute: str, limits: Sequence[float] = _ZERO_OR_MORE) -> float:
    """Return the mean of a number on the nodes."""
    return math.fsum(read_numbers(graph, attribute, limits)) / len(graph.nodes)


@quantity("edge_attribute_max", "the largest `{attribute}`")
def edge_attribute_max(graph: Graph, attribute: str, limits: Sequence[float] = _ZERO_OR_MORE) -> float:
    """Return the largest value of a number on the edges."""
    return max(read_numbers(graph, attribute, limits, of_edges=True))


@quantity("congested_count", "the number of congested nodes")
def congested_count(graph: Graph, limits: Sequence[float] = _ZERO_OR_MORE) -> int:
    """Count the nodes whose `speed` is under 35 mph."""
    return len([speed for speed in read_numbers(graph, "speed", limits) if speed < _CONGESTED_BELOW_MPH])


@quantity("must_connect", "every {label} node is joined to a {other} node")
def must_connect(graph: Graph, attribute: str, among: Sequence[str], label: str, other: str) -> bool:
    """Tell whether every node labelled `label` has a neighbour labelled `other`. Raise Undefined if there are none."""
    label_of = dict(zip(graph.nodes, read_labels(graph, attribute, among), strict=True))
    labelled = {node for node in graph.nodes if label_of[node] == label}
    if not labelled:
        raise Undefined(f"there is no {label} node")
    return labelled <= _neighbours_of_label(graph, label_of, other)


@quantity("must_not_connect", "no {label} node is joined to a {other} node")
def must_not_connect(graph: Graph, attribute: str, among: Sequence[str], label: str, other: str) -> bool:
    """Tell whether no edge joins a node labelled `label` to one labelled `other`. Raise Undefined if one is unused."""
    label_of = dict(zip(graph.nodes, read_labels(graph, attribute, among), strict=True))
    if unused := {label, other}.difference(label_of.values()):
        raise Undefined(f"there is no {min(unused)} node")
    return all(label_of[node] != label for node in _neighbours_of_label(graph, label_of, other))


def _neighbours_of_label(graph: Graph, label_of: dict[Node, str], label: str) -> set[Node]:
    """Return the nodes that have an edge to or from a node with this label."""
    neighbours = set()
    for u, v, *_ in graph.edges:
        if label_of[u] == label:
            neighbours.add(v)
        if label_of[v] == label:
            neighbours.add(u)
    return neighbours
