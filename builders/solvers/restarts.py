"""What the greedy searches with restarts share. Each run takes about as long as reading the graph does."""

from collections.abc import Iterator

from graphgauge.plugin import Graph, Node, Rng

# Divided by the number of nodes and edges, this is the most runs that are made.
_EFFORT = 12_000
# A tiny graph has so few answers that many runs would be a full search.
_NODES_FOR_A_RUN = 8


def restarts(graph: Graph) -> Iterator[list[Node]]:
    """Yield the nodes in the order that breaks ties, for each run: as listed, and then shuffled."""
    runs = min(len(graph.nodes) // _NODES_FOR_A_RUN, _EFFORT // (len(graph.nodes) + len(graph.edges)))
    yield list(graph.nodes)
    for run in range(1, runs):
        yield Rng("restart", run).shuffled(graph.nodes)


def ranks_in(order: list[Node]) -> dict[Node, int]:
    """Return each node's place in an order."""
    return {node: rank for rank, node in enumerate(order)}
