"""Two regular graphs without short cycles, of which the first has a copy in the second.

Near any node such a graph looks like the same tree, so degrees, triangles and colour refinement tell nothing.
"""

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint
from .wiring import Pair, TwinWiring, Wiring, deal_stubs, regular_edges, roomy_girth

# A smaller graph has no room for four edges at each node without short cycles.
_FEWEST_NODES_FOR_TWINS = 32
_TWIN_DEGREE = 4
_PATTERN_DEGREE = 3
_SMALLEST_PATTERN = 6
_HOST_DEGREE = 5
_FEWEST_NODES_FOR_THE_HOST_DEGREE = 20
_NODES_FOR_A_TRADE = 8


@blueprint("planted_isomorphism")
def planted_isomorphism(rng: Rng, n: int) -> Drawn:
    """Draw a regular graph on half of the nodes, and a copy on the other half. Of an odd number, one has no edges."""
    half = n // 2
    edges = _with_twins(rng, half) if half >= _FEWEST_NODES_FOR_TWINS else _small_regular_edges(rng, half)
    copy = [(u + half, v + half) for u, v in edges]
    witness = [(node, node + half) for node in range(half)]
    return Drawn(Graph(False, range(n), edges + copy), {"first": list(range(half))}, witness=witness)


def _small_regular_edges(rng: Rng, n: int) -> list[Pair]:
    """Draw a graph of degree 3, or of 4 where the number of nodes is odd. Under six nodes, the degree is 2."""
    return regular_edges(rng, n, 2 if n < 6 else 3 + n % 2)


def _with_twins(rng: Rng, n: int) -> list[Pair]:
    """Draw a regular graph in which each node has a twin that no property tells from it, not even its distances."""
    half = n // 2
    wiring = TwinWiring(rng, n, roomy_girth(n, _TWIN_DEGREE))
    stubs = list(range(half)) * _TWIN_DEGREE
    if n % 2:
        # The middle node is its own twin, so each of its edges counts twice.
        for _ in range(_TWIN_DEGREE // 2):
            wiring.add(half, stubs.pop())
    wiring.join_among([rng.choice((node, n - 1 - node)) for node in stubs])
    return wiring.edges()


@blueprint("planted_subgraph")
def planted_subgraph(rng: Rng, n: int) -> Drawn:
    """Draw a pattern of degree 3 on a third of the nodes, and a regular host on the rest that holds a copy.

    The host's other nodes have about as many edges among themselves as the copy has, so neither half stands out.
    """
    # A graph of degree 3 needs an even number of nodes. A tiny pattern is a cycle instead.
    size, pattern_degree = (n + 2) // 6 * 2, _PATTERN_DEGREE
    if size < _SMALLEST_PATTERN:
        size, pattern_degree = (n + 1) // 3, 2
    pattern = regular_edges(rng, size, pattern_degree)
    host_size = n - size
    degree = _HOST_DEGREE if host_size >= _FEWEST_NODES_FOR_THE_HOST_DEGREE else pattern_degree + 1

    wiring = Wiring(rng, host_size, roomy_girth(host_size, degree))
    for u, v in pattern:
        wiring.add(u, v)
    from_the_copy = list(range(size)) * (degree - pattern_degree)
    counts = [len(from_the_copy), (host_size - size) * degree - len(from_the_copy)]
    across, within = deal_stubs(rng, range(size, host_size), counts, trades=size // _NODES_FOR_A_TRADE)
    wiring.join(from_the_copy, across)
    wiring.join_among(within)

    edges = wiring.edges() + [(u + host_size, v + host_size) for u, v in pattern]
    witness = [(node + host_size, node) for node in range(size)]
    return Drawn(Graph(False, range(n), edges), {"first": list(range(host_size, n))}, witness=witness)
