"""How the quantities of a graph of n nodes bound each other. Each rule holds wherever its quantities have a value."""

import math

from .bounds import ROUNDING, Bounds

# Only a connected graph can meet a constraint of these types.
_NEED_ONE_PIECE = ("diameter", "average_path_length", "central_degree", "six_degrees")


def narrow_structure(known: Bounds, n: int, directed: bool) -> None:
    """Apply each rule about a graph's edges once."""
    _sizes(known, n, directed)
    _barabasi_albert(known, n)
    _watts_strogatz(known)
    _erdos_renyi(known, n)
    _degrees(known, n)
    _pieces(known, n)
    _distances(known, n)
    _triangles(known, n)
    _cliques_and_stars(known, n)


def _sizes(known: Bounds, n: int, directed: bool) -> None:
    """Relate the four ways to say how many edges there are."""
    pairs = n * (n - 1) if directed else n * (n - 1) // 2
    known.at_most("edge_count", pairs)
    known.in_proportion("density", "edge_count", pairs)
    known.in_proportion("edge_probability", "edge_count", pairs)
    # Two opposite edges give each end one neighbour.
    known.in_order("average_degree", "edge_count", n / 2)
    known.in_order("edge_count", "average_degree", 1 / n if directed else 2 / n)


def _barabasi_albert(known: Bounds, n: int) -> None:
    """Draw the consequences of that model's definition."""
    if not known.least(("random_model", "barabasi_albert")):
        return
    known.at_least("connected", 1)
    known.at_least("attachment_edges", max(1, known.least("edge_count") / n, known.least("min_degree")))
    known.at_most("attachment_edges", n // 2)
    fewest, most = known.least("attachment_edges"), known.most("attachment_edges")
    known.at_least("edge_count", fewest * (n - fewest))
    known.at_most("edge_count", most * n - most * (most + 1) / 2)
    known.at_least("max_degree", 1.2 * math.sqrt(fewest * n))
    if known.most("edge_count") < 2 * (n - 2):
        known.at_most("attachment_edges", 1)
    if known.least("triangle_count") or known.least("clustering"):
        known.at_least("attachment_edges", 2)


def _watts_strogatz(known: Bounds) -> None:
    """Draw the consequences of that model's definition."""
    if not known.least(("random_model", "watts_strogatz")):
        return
    known.at_least("connected", 1)
    known.at_least("average_degree", max(4, 2 * math.ceil(known.least("average_degree") / 2 - ROUNDING)))
    known.at_most("average_degree", 2 * math.floor(known.most("average_degree") / 2 + ROUNDING))
    lowest, highest = known.least("average_degree"), known.most("average_degree")
    known.in_order("average_degree", "min_degree", 1 / 2)
    known.in_order("max_degree", "average_degree", 1 / 2)
    known.at_least("max_degree", lowest + 1)
    known.at_most("min_degree", highest - 1)
    known.at_most("average_degree", known.most("max_degree") - 1)
    known.at_least("average_degree", known.least("min_degree") + 1)
    known.at_least("clustering", 0.3 * _lattice_clustering(lowest))
    known.at_most("clustering", 0.9 * _lattice_clustering(highest))


def _lattice_clustering(degree: float) -> float:
    return 3 * (degree - 2) / (4 * (degree - 1))


def _erdos_renyi(known: Bounds, n: int) -> None:
    """Draw the consequences of that model's definition."""
    if not known.least(("random_model", "erdos_renyi")):
        return
    lowest, highest = known.least("average_degree"), known.most("average_degree")
    known.at_most("clustering", highest / (n - 1) + 0.15)
    known.at_most("max_degree", highest + 3.5 * math.sqrt(highest * (1 - lowest / (n - 1))))


def _degrees(known: Bounds, n: int) -> None:
    """Keep every degree between the minimum and the maximum."""
    known.at_most("max_degree", n - 1)
    for middle in ("average_degree", "core_degree", "central_degree"):
        known.in_order("min_degree", middle)
        known.in_order(middle, "max_degree")
    if known.least("max_degree") == n - 1:
        known.at_least("core_degree", n - 1)
        known.at_least("central_degree", n - 1)
    for degree in known.sizes("nodes_of_degree"):
        count = ("nodes_of_degree", degree)
        if not known.least("min_degree") <= degree <= known.most("max_degree"):
            known.at_most(count, 0)
        if known.least(count):
            known.at_most("min_degree", degree)
            known.at_least("max_degree", degree)
    known.at_most("key_entity_count", n / 2)
    if known.most("max_degree") < 2 * known.least("average_degree"):
        known.at_most("key_entity_count", 0)
    if known.least("max_degree") >= 2 * known.most("average_degree"):
        known.at_least("key_entity_count", 1)
    if known.least("key_entity_count"):
        known.at_least("max_degree", 2 * known.least("average_degree"))


def _pieces(known: Bounds, n: int) -> None:
    """Work out whether the graph is connected, and what follows if it is."""
    degree_of_a_tree = 2 * (n - 1) / n
    degree_of_a_clique_and_a_loner = (n - 1) * (n - 2) / n
    all_are_near_the_hub = known.least("max_degree") + known.least("min_degree") >= n - 1
    is_dense = known.least("average_degree") > degree_of_a_clique_and_a_loner
    if known.is_given(*_NEED_ONE_PIECE) or all_are_near_the_hub or is_dense:
        known.at_least("connected", 1)
    if known.most("min_degree") == 0 or known.most("average_degree") < degree_of_a_tree - ROUNDING:
        known.at_most("connected", 0)
    if known.least("connected"):
        known.at_least("reachability", 1)
        known.at_least("min_degree", 1)
        known.at_least("average_degree", degree_of_a_tree)
        is_a_tree = known.most("average_degree") < 2 - ROUNDING
        if is_a_tree:
            known.at_least("bipartite", 1)


def _distances(known: Bounds, n: int) -> None:
    """Bound the distances by the degrees, and by each other."""
    # Pairs that are joined are 1 apart, and the others from 2 to the diameter.
    least_joined, most_joined = known.least("average_degree") / (n - 1), known.most("average_degree") / (n - 1)
    known.at_least("average_path_length", 2 - most_joined)
    known.at_least("diameter", known.least("average_path_length"))
    if known.least("average_path_length") >= 2 or known.most("max_degree") ** 2 + 1 < n:
        known.at_least("diameter", 3)
    # A shortest path holds at most two neighbours of a node that is on it.
    known.at_most("diameter", n + 1 - max(known.least("max_degree"), 2))
    if 2 * known.least("min_degree") >= n - 1:
        known.at_most("diameter", 2)
    if known.least("six_degrees"):
        known.at_most("diameter", 6)
    known.at_most("average_path_length", least_joined + (1 - least_joined) * known.most("diameter"))
    if known.least("diameter") > 2:
        known.at_most("max_degree", n + 1 - known.least("diameter"))
    if known.most("diameter") <= 6:
        known.at_least("six_degrees", 1)


def _triangles(known: Bounds, n: int) -> None:
    """Relate the triangles, the clustering and being bipartite."""
    known.at_most("clustering", 1)
    if known.least("bipartite") or known.most("clustering") == 0:
        known.at_most("triangle_count", 0)
    # By Mantel's theorem, over n²/4 edges hold a triangle.
    if known.least("clustering") or known.least("average_degree") > n / 2:
        known.at_least("triangle_count", 1)
    # A triangle adds at most 1 to the coefficient of each of its nodes.
    known.in_order("clustering", "triangle_count", n / 3)
    # One side of a bipartite graph holds all the neighbours of its hub.
    larger_side = max(known.least("max_degree"), n / 2)
    too_many_edges = known.least("average_degree") * n / 2 > larger_side * (n - larger_side) + ROUNDING
    if known.least("triangle_count") or too_many_edges:
        known.at_most("bipartite", 0)


def _cliques_and_stars(known: Bounds, n: int) -> None:
    """Relate cliques and induced stars to the triangles and the maximum degree."""
    for size in known.sizes("has_clique"):
        triangles = math.comb(size, 3)
        if known.most("triangle_count") < triangles or known.most("max_degree") < size - 1:
            known.at_most(("has_clique", size), 0)
        # This is Turán's theorem.
        if known.least("average_degree") * (size - 1) > n * (size - 2) + ROUNDING:
            known.at_least(("has_clique", size), 1)
        if known.least(("has_clique", size)):
            known.at_least("triangle_count", triangles)
            known.at_least("max_degree", size - 1)
    for leaves in known.sizes("has_star"):
        if known.most("max_degree") < leaves:
            known.at_most(("has_star", leaves), 0)
        # Each edge between two neighbours of a node makes a triangle, and rules out at most one leaf.
        if known.least("max_degree") - known.most("triangle_count") >= leaves:
            known.at_least(("has_star", leaves), 1)
        if known.least(("has_star", leaves)):
            known.at_least("max_degree", leaves)
