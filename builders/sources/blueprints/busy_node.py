"""A random directed graph with one node whose edges, in and out, must all be found."""

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint

_EDGES_PER_NODE = 2
_FEWEST_PREDECESSORS = 4
_MOST_PREDECESSORS = 40


@blueprint("busy_node")
def busy_node(rng: Rng, n: int) -> Drawn:
    """Ask about a node with more predecessors the larger the graph is, and about as many successors as decoys.

    A few of the successors are predecessors too, so a node cannot be ruled out for being one.
    """
    most = min(_FEWEST_PREDECESSORS + 1 + int(n**0.5 / 6), _MOST_PREDECESSORS)
    fewest = max(_FEWEST_PREDECESSORS, most // 2)
    others = rng.shuffled(range(1, n))
    count = rng.integer(fewest, most)
    first_successor = count - rng.integer(0, count // 3)
    successors = others[first_successor : first_successor + rng.integer(fewest, most)]

    edges = {(other, 0) for other in others[:count]} | {(0, other) for other in successors}
    while len(edges) < _EDGES_PER_NODE * n:
        u = rng.choice(others)
        v = rng.choice(others)
        if u != v:
            edges.add((u, v))
    return Drawn(Graph(True, range(n), sorted(edges)), {"node": 0})
