"""Count the faults behind a rule whose number of sentences is not theirs. Its closeness goes by that count."""

import networkx as nx

from graphgauge.catalog.design_shapes import Design

from .entries import Name, as_fraction, entries_by_id, is_name, is_number, usable_entries, usable_links


def entries_off(
    design: Design,
    sentences: int,
    of: str,
    field: str | None = None,
    label: str | None = None,
    at_least: int | None = None,
    at_most: int | None = None,
) -> float:
    """Count the entries that a list has too few or too many."""
    count = sum(1 for entry in usable_entries(design, of) if not field or entry.get(field) == label)
    if at_most is not None and count > at_most:
        return count - at_most
    return (at_least or 0) - count


def values_over(design: Design, sentences: int, of: str, field: str, at_most: int) -> float:
    """Count the different values that a field has too many."""
    usable = usable_entries(design, of, {field: lambda value: is_name(value) or is_number(value)})
    return len({entry[field] for entry in usable}) - at_most


def entries_over_the_total(design: Design, sentences: int, of: str, field: str, at_most: float) -> float:
    """Return how many entries of the mean amount would have to go for the total to be within its limit."""
    amounts = [as_fraction(entry[field]) for entry in usable_entries(design, of, {field: is_number})]
    total = sum(amounts)
    if not 0 <= at_most < total:
        return 1
    return float(len(amounts) * (total - as_fraction(at_most)) / total)


def independent_cycles(design: Design, sentences: int, links: str) -> float:
    """Count the links inside strong components, beyond those that a spanning tree of each would have."""
    graph = _graph_of_links(design, links)
    components = list(nx.strongly_connected_components(graph))
    number_of = {node: number for number, component in enumerate(components) for node in component}
    inside = sum(number_of[u] == number_of[v] for u, v in graph.edges)
    return inside - len(graph) + len(components)


def further_components(design: Design, sentences: int, nodes: str, links: str) -> float:
    """Count the strong components beyond the one that there should be, or the sentences if they are more."""
    graph = _graph_of_links(design, links)
    graph.add_nodes_from(entries_by_id(design, nodes))
    return max(sentences, nx.number_strongly_connected_components(graph) - 1)


def nodes_cut_off(design: Design, sentences: int, nodes: str, **others: object) -> float:
    """Turn a number of pairs without a good route into one of nodes. A badly linked node is in a pair with each."""
    return sentences / len(entries_by_id(design, nodes))


def _graph_of_links(design: Design, links: str) -> "nx.DiGraph[Name]":
    return nx.DiGraph((link["from"], link["to"]) for link in usable_links(design, links))
