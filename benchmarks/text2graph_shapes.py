"""Trivial replies to text2graph's items that the builder does not screen against.

A constraint on attributes is taken as met, so a score here is the most that any labelling of the shape could get.
"""

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import networkx as nx
from graphgauge.builders.shortcuts.plain_molecules import stated_atoms

from graphgauge.core.checking import failure_of
from graphgauge.core.graph import Graph
from graphgauge.core.item import Constraint, Item
from graphgauge.core.requirements import OPERATORS
from graphgauge.core.shortcuts import Given
from graphgauge.loading.opening import open_catalog

Pairs = list[tuple[int, int]]

#: The entry of `shape_scores` for picking, on each item, whichever shape is right.
ANY = "any"


def shape_scores(items: Sequence[Item]) -> dict[str, float]:
    """Return the share of the items on which each shape is right, the best first."""
    catalog = open_catalog()
    wins = Counter({ANY: 0})
    for item in items:
        required = [constraint for constraint in item.constraints if constraint.required]
        on_the_shape = [c for c in required if "attribute" not in c.params and not catalog.constraints[c.type].reads]
        # Betweenness is slow, so it comes last.
        on_the_shape.sort(key=lambda constraint: constraint.type == "core_degree")
        answers = molecules(item) if item.answer_type == "molecule" else graphs(item)
        right = [
            name
            for name, answer in answers
            if not any(failure_of(catalog.registry, constraint, answer, item) for constraint in on_the_shape)
        ]
        wins.update([*right, ANY] if right else [])
    return {name: count / len(items) for name, count in wins.most_common()}


def graphs(item: Item) -> Iterator[tuple[str, Graph]]:
    """Yield each shape twice, since it can be padded to the stated number of edges at a hub or round a ring."""
    n = item.row["num_nodes"]
    directed = item.args["directed"]
    allowed = allowed_edge_counts(item.constraints, n, directed)
    for name, edges in shapes(n).items():
        count = min(allowed, key=lambda count: abs(count - len(edges)), default=len(edges))
        paddings = {
            "at a hub": itertools.combinations(range(n), 2),
            "round a ring": ((node, (node + gap) % n) for gap in range(1, n) for node in range(n)),
        }
        for way, padding in paddings.items():
            kept = itertools.islice(without_repeats(itertools.chain(edges, padding)), count)
            yield f"{name}, padded {way}", Graph(directed, list(range(n)), list(kept))


def allowed_edge_counts(constraints: Sequence[Constraint], n: int, directed: bool) -> list[int]:
    """List the numbers of edges that the constraints allow, up to one for each pair of nodes."""
    pairs = math.comb(n, 2)
    possible = 2 * pairs if directed else pairs
    unit = {"edge_count": 1, "density": possible, "edge_probability": possible, "average_degree": n / 2}
    counts = list(range(pairs + 1))
    for constraint in constraints:
        if constraint.type in unit:
            meets = OPERATORS[constraint.params["op"]]
            counts = [m for m in counts if meets(round(m / unit[constraint.type], 9), constraint.params["value"])]
    return counts


def without_repeats(edges: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Yield the first edge between each two different nodes."""
    seen = set()
    for u, v in edges:
        if u != v and (u, v) not in seen:
            seen |= {(u, v), (v, u)}
            yield u, v


@cache
def shapes(n: int) -> dict[str, Pairs]:
    """Return the edges of each shape on n nodes."""
    half = n // 2
    found = {
        "path": nx.path_graph(n).edges,
        "star": nx.star_graph(n - 1).edges,
        "ring": nx.cycle_graph(n).edges,
        "wheel": nx.wheel_graph(n).edges,
        "no edges": [],
        "complete bipartite": nx.complete_bipartite_graph(half, n - half).edges,
        "two shared hubs": nx.complete_bipartite_graph(2, n - 2).edges,
        "lollipop": nx.lollipop_graph(half, n - half).edges,
        "barbell": nx.barbell_graph(max(n // 3, 2), n - 2 * max(n // 3, 2)).edges,
        "comb": [*itertools.pairwise(range(half)), *((leaf % half, leaf) for leaf in range(half, n))],
        "broom": [*itertools.pairwise(range(half + 1)), *((0, leaf) for leaf in range(half + 1, n))],
    }
    for k in (2, 3, 4):
        cliques = [(u, v) for u, v in itertools.combinations(range(n), 2) if u // (k + 1) == v // (k + 1)]
        found[f"lattice of degree {2 * k}"] = nx.circulant_graph(n, range(1, k + 1)).edges
        found[f"tree of {k} branches"] = nx.full_rary_tree(k, n).edges
        found[f"{k} stars"] = [*itertools.pairwise(range(k)), *((leaf % k, leaf) for leaf in range(k, n))]
        found[f"cliques of {k + 1}"] = cliques
        found[f"chained cliques of {k + 1}"] = cliques + [(node - 1, node) for node in range(k + 1, n, k + 1)]
    for name, width in (("ladder", 2), ("narrow grid", 3), ("square grid", math.ceil(math.sqrt(n)))):
        along_rows = [(node - 1, node) for node in range(n) if node % width]
        found[name] = along_rows + [(node - width, node) for node in range(width, n)]
    return {name: list(without_repeats(edges)) for name, edges in found.items()}


def molecules(item: Item) -> Iterator[tuple[str, str]]:
    """Yield chains, and rings with or without a tail, that have the stated atoms in one of several orders."""
    atoms = stated_atoms(Given.of(item))
    carbons = [atom for atom in atoms if atom == "C"]
    others = [atom for atom in atoms if atom != "C"]
    spread = list(carbons)
    for at, atom in enumerate(others):
        spread.insert(2 * at + 1, atom)
    orders = {"carbons first": carbons + others, "spread": spread, "carbons inside": others[:1] + carbons + others[1:]}
    for name, row in orders.items():
        yield f"chain, {name}", "".join(row)
        for ring, size in {"all": len(row), "3": 3, "5": 5, "6": 6}.items():
            if size <= len(row):
                yield f"ring of {ring}, {name}", "".join([row[0], "1", *row[1:size], "1", *row[size:]])
    if len(carbons) >= 6:
        yield "benzene with a tail", "".join(["c1ccccc1", *carbons[6:], *others])
