"""Random graphs of the stated size and density, drawn with a fixed seed and no look at the other constraints.

A reply could use any seed. But constraints that most random graphs meet seldom defeat all of these.
"""

import itertools
from functools import lru_cache

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng
from graphgauge.core.shortcuts import Given, shortcut

from .plain_graphs import binary_tree, path, ring, ring_lattice
from .resizing import Edges, Pairs, fitted, simple_edges, wanted_degree, wanted_edge_count
from .stated_values import stated_count, stated_size

_SHARE_REWIRED = 0.2


@shortcut("random_edges")
def random_edges(given: Given) -> Graph:
    """Cut a shuffled list of all edges at the middle of the stated density."""
    return _padded_at_random([], given, "nothing")


@shortcut("random_edges_on_a_path")
def random_edges_on_a_path(given: Given) -> Graph:
    """Add random edges to a path, up to the middle of the stated density."""
    return _padded_at_random(path(stated_size(given), 2), given, "path")


@shortcut("random_edges_on_a_ring")
def random_edges_on_a_ring(given: Given) -> Graph:
    """Add random edges to a ring, up to the middle of the stated density."""
    return _padded_at_random(ring(stated_size(given), 2), given, "ring")


@shortcut("random_edges_on_a_tree")
def random_edges_on_a_tree(given: Given) -> Graph:
    """Add random edges to a binary tree, up to the middle of the stated density."""
    return _padded_at_random(binary_tree(stated_size(given), 2), given, "tree")


@shortcut("random_coin_tosses")
def coin_tosses(given: Given) -> Graph:
    """Toss a coin for each pair of nodes, as Gilbert's G(n, p) does."""
    return fitted(_tossed(stated_size(given), _middle_edge_count(given)), given)


@shortcut("random_attachment")
def preferential_attachment(given: Given) -> Graph:
    """Grow a Barabási-Albert graph, with the stated number of edges for each new node."""
    n = stated_size(given)
    edges_each = stated_count(given, "attachment_edges") or max(round(_middle_edge_count(given) / n), 1)
    return fitted(_grown(n, edges_each), given)


@shortcut("random_rewiring")
def rewired_lattice(given: Given) -> Graph:
    """Move a fifth of the edges of a ring lattice, as Watts and Strogatz do."""
    return fitted(_rewired(stated_size(given), wanted_degree(given)), given)


def _middle_edge_count(given: Given) -> int:
    """Return the middle of the numbers of edges that are allowed, from a tree's up. Without a most, stay sparse."""
    n = stated_size(given)
    fewest = wanted_edge_count(given, n - 1)
    most = wanted_edge_count(given, n * n)
    return wanted_edge_count(given, 2 * n) if most == n * n else (fewest + most) // 2


def _padded_at_random(shape: Pairs, given: Given, seed: str) -> Graph:
    return fitted(_then_all_others(tuple(shape), stated_size(given), seed), given, _middle_edge_count(given))


@lru_cache(maxsize=256)
def _then_all_others(first: Edges, n: int, seed: str) -> Edges:
    """List some edges, and then all others in a random order."""
    return simple_edges([*first, *Rng(seed, n).shuffled(list(itertools.combinations(range(n), 2)))], n)


@lru_cache(maxsize=1024)
def _tossed(n: int, mean_edge_count: int) -> Edges:
    rng = Rng("coins", n)
    pairs = list(itertools.combinations(range(n), 2))
    return tuple(pair for pair in pairs if rng.random() < mean_edge_count / len(pairs))


@lru_cache(maxsize=256)
def _grown(n: int, edges_each: int) -> Edges:
    """Start from a star, and join each new node to the ends of random edges, which favours high degrees."""
    rng = Rng("attachment", n, edges_each)
    edges = [(0, leaf) for leaf in range(1, edges_each + 1)]
    for node in range(edges_each + 1, n):
        targets: set[int] = set()
        while len(targets) < edges_each:
            targets.add(rng.choice(rng.choice(edges)))
        edges += [(target, node) for target in sorted(targets)]
    return simple_edges(edges, n)


@lru_cache(maxsize=256)
def _rewired(n: int, degree: int) -> Edges:
    """Give some edges of a ring lattice a new end, which is no neighbour of the end that stays."""
    rng = Rng("rewiring", n, degree)
    edges = list(simple_edges(ring_lattice(n, degree), n))
    for at, (node, _) in enumerate(edges):
        if rng.random() < _SHARE_REWIRED:
            near = {end for edge in edges if node in edge for end in edge}
            if strangers := [other for other in range(n) if other not in near]:
                edges[at] = (node, rng.choice(strangers))
    return tuple(edges)
