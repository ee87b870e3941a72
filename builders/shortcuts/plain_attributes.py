"""Give a graph the attributes that an instruction asks for, with no regard to its shape."""

import dataclasses
import itertools
from collections import defaultdict
from collections.abc import Sequence

from graphgauge.core.graph import Attributes, Graph
from graphgauge.core.item import Constraint
from graphgauge.core.shortcuts import Given

from .stated_values import nearest_count, of_type

_LINK_RULES = ("must_connect", "must_not_connect")
_ON_NODE_LABELS = ("node_type_count", "node_type_share", "distinct_labels", *_LINK_RULES)
_ON_EDGE_LABELS = ("edge_type_count", "edge_type_share")
_FREE_FLOW_MPH = 55
_CONGESTED_MPH = 30


def with_stated_attributes(graph: Graph, given: Given) -> Graph:
    """Return the graph with the stated count of each label, and with numbers that are as constant as they can be."""
    n = len(graph.nodes)
    edge_count = len(graph.edges)
    of_nodes = {**_labels(given, _ON_NODE_LABELS, n), **_node_numbers(given, n), **_communities(given, n)}
    of_edges = {**_labels(given, _ON_EDGE_LABELS, edge_count)}
    for constraint in of_type(given, "edge_attribute_max"):
        of_edges[constraint.params["attribute"]] = [nearest_count(constraint, 1)] * edge_count
    if not of_nodes and not of_edges:
        return graph
    return dataclasses.replace(graph, node_attributes=of_nodes, edge_attributes=of_edges)


def _labels(given: Given, types: Sequence[str], total: int) -> Attributes:
    """Label so many nodes or edges, in each attribute that the stated constraints of these types read."""
    by_attribute: dict[str, list[Constraint]] = defaultdict(list)
    for constraint in of_type(given, *types):
        by_attribute[constraint.params["attribute"]].append(constraint)
    return {attribute: _column(constraints, total) for attribute, constraints in by_attribute.items()}


def _column(constraints: Sequence[Constraint], total: int) -> list[str]:
    """List each label as often as it must be there, and fill up with labels that have no stated count."""
    counts: dict[str, int] = {}
    for rule in constraints:
        if rule.type in _LINK_RULES:
            # The label that others must be joined to comes first, where a hub is.
            counts |= {rule.params["other"]: 1, rule.params["label"]: 1}
    for constraint in constraints:
        if constraint.type not in (*_LINK_RULES, "distinct_labels"):
            label = constraint.params["label"]
            per = max(total, 1) if constraint.type in ("node_type_share", "edge_type_share") else 1
            counts[label] = nearest_count(constraint, counts.get(label, 0), per)
    column = [label for label, count in counts.items() for _ in range(count)]
    among = constraints[0].params["among"]
    free = [label for label in among if label not in counts] or among
    variety = 1
    for constraint in constraints:
        if constraint.type == "distinct_labels":
            used = len(set(column))
            variety = max(nearest_count(constraint, used + 1) - used, 1)
    return list(itertools.islice(itertools.chain(column, itertools.cycle(free[:variety])), total))


def _node_numbers(given: Given, n: int) -> Attributes:
    """Give every node the stated mean of a number. If some must be congested, the others make up for their speed."""
    means = {}
    for constraint in of_type(given, "node_attribute_mean"):
        means[constraint.params["attribute"]] = nearest_count(constraint, _FREE_FLOW_MPH)
    numbers: dict[str, list[float]] = {attribute: [mean] * n for attribute, mean in means.items()}
    for constraint in of_type(given, "congested_count"):
        congested = min(nearest_count(constraint), n)
        mean = means.get("speed", _FREE_FLOW_MPH)
        others = n - congested
        slow = min(mean, _CONGESTED_MPH)
        fast = (mean * n - slow * congested) / max(others, 1) if "speed" in means else mean
        numbers["speed"] = [slow] * congested + [fast] * others
    return numbers


def _communities(given: Given, n: int) -> Attributes:
    """Split the nodes, in their order, into the stated number of communities."""
    if not any(of_type(given, "community_count", "modularity")):
        return {}
    count = 2
    for constraint in of_type(given, "community_count"):
        count = nearest_count(constraint, count)
    return {"community": [node * count // n for node in range(n)]}
