"""The failures that several constraints on nodes and edges report in the same words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from graphgauge.core.errors import first_few
from graphgauge.core.graph import Graph, Node
from graphgauge.core.verdict import Failure


def describe_edges(edges: Iterable[Sequence[Node]], graph: Graph) -> str:
    """Write the first few edges for a message: as "0→1, 1→2" if the graph is directed, and else as "0–1, 1–2"."""
    sign = "→" if graph.directed else "–"
    return first_few(f"{u}{sign}{v}" for u, v, *_ in edges)


def absent_edges(pairs: Iterable[Sequence[Node]], graph: Graph) -> Failure | None:
    """Return a failure that names the pairs which are no edges of the graph, or None if all are edges."""
    absent = [(u, v) for u, v in pairs if not graph.has_edge(u, v)]
    if not absent:
        return None
    names = describe_edges(absent, graph)
    if len(absent) == 1:
        return Failure(f"edge {names} is not in the graph")
    return Failure(f"edges {names} are not in the graph", violations=len(absent))


def repeated_nodes(nodes: Sequence[Node]) -> Failure | None:
    """Return a failure that names the nodes which come more than once, or None if none does."""
    repeated = [node for node, count in Counter(nodes).items() if count > 1]
    if not repeated:
        return None
    return Failure(f"these nodes appear more than once: {first_few(repeated)}", violations=len(repeated))
