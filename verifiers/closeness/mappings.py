"""The closeness of pairs to a mapping that takes one graph's edges to another's."""

from collections.abc import Sequence

from graphgauge.plugin import Item, Mended, Node

from .gaps import Pairs, gap_closed, graph_of


def to_one_to_one(pairs: Pairs, item: Item, first: Sequence[Node]) -> Mended:
    """Keep the pairs that give a new node of `first` a new partner. A node that loses its partner loses its edges."""
    partners = _partners(pairs, first)
    faults = max(len(pairs), len(first)) - len(partners)
    return Mended(gap_closed(faults, len(first)), list(partners.items()))


def to_kept_edges(pairs: Pairs, item: Item, first: Sequence[Node]) -> float:
    """Return how close a mapping is to keeping all the edges, against the edges that a random one loses."""
    graph = graph_of(item)
    inside = set(first)
    partners = _partners(pairs, first)
    edges = [edge[:2] for edge in graph.edges if edge[0] in inside]
    kept = sum(u in partners and v in partners and graph.has_edge(partners[u], partners[v]) for u, v in edges)
    others = [node for node in graph.nodes if node not in inside]
    density = sum(len(graph.successors[node]) for node in others) / max(1, len(others) * (len(others) - 1))
    return gap_closed(len(edges) - kept, len(edges) * (1 - density))


def _partners(pairs: Pairs, first: Sequence[Node]) -> dict[Node, Node]:
    """Map nodes of `first` to their partners, leaving out each pair that names a node which an earlier one has."""
    inside = set(first)
    partners: dict[Node, Node] = {}
    taken = set()
    for u, v in pairs:
        node, partner = (u, v) if u in inside else (v, u)
        if node in inside and partner not in inside and node not in partners and partner not in taken:
            partners[node] = partner
            taken.add(partner)
    return partners
