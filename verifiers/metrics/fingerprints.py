"""The metrics of a graph or molecule that a model made: whether it is valid, and what tells it from others.

Equal answers have the same fingerprint. Similar ones have sketches that agree in many places.
"""

import zlib
from collections.abc import Collection

from graphgauge.verifiers.constraints.quantities.adjacency import neighbour_lists
from graphgauge.verifiers.readers.graph_formats.chemistry import parse_smiles

from graphgauge.core.graph import Graph
from graphgauge.core.ids import fingerprint
from graphgauge.core.verdict import Metrics

#: For each node, by its index, the indices of some other nodes.
AdjacencyLists = list[list[int]]

_COLOURING_ROUNDS = 3
_MORGAN_RADIUS = 2
_SKETCH_LENGTH = 16
_SKETCH_MODULUS = 2**31
_PRIME = 2**61 - 1
# One hash function for each place of a sketch: multiplying by this, modulo the prime.
_MULTIPLIERS = [int(fingerprint("sketch", place), 16) % _PRIME for place in range(_SKETCH_LENGTH)]


def graph_metrics(graph: Graph) -> Metrics:
    """Report whether a graph is valid, and if so its fingerprint and its sketch.

    Both come from Weisfeiler–Lehman colouring, so they depend on the structure and not on names or attributes.
    """
    if graph.fault:
        return {"valid": False}
    directions = _lists_by_direction(graph)
    colours = [0] * len(graph.nodes)
    all_colours: set[int] = set()
    for _ in range(_COLOURING_ROUNDS):
        colours = [_next_colour(node, directions, colours) for node in range(len(colours))]
        all_colours.update(colours)
    return {"valid": True, "fingerprint": fingerprint(sorted(colours)), "sketch": _sketch(all_colours)}


def _lists_by_direction(graph: Graph) -> list[AdjacencyLists]:
    """Return the neighbours of each node or, if the graph is directed, its successors and its predecessors apart."""
    if not graph.directed:
        return [neighbour_lists(graph)]
    index_of = {node: index for index, node in enumerate(graph.nodes)}
    successors: AdjacencyLists = [[] for _ in graph.nodes]
    predecessors: AdjacencyLists = [[] for _ in graph.nodes]
    for edge in graph.edges:
        u = index_of[edge[0]]
        v = index_of[edge[1]]
        successors[u].append(v)
        predecessors[v].append(u)
    return [successors, predecessors]


def _next_colour(node: int, directions: list[AdjacencyLists], colours: list[int]) -> int:
    """Hash a node's colour with those of its neighbours in each direction."""
    around = [sorted(map(colours.__getitem__, lists[node])) for lists in directions]
    return zlib.crc32(repr((colours[node], around)).encode())


def molecule_metrics(smiles: str) -> Metrics:
    """Report whether a molecule is valid, and if so the hash of its canonical SMILES and a sketch of its fragments."""
    from rdkit.Chem import rdFingerprintGenerator

    found = parse_smiles(smiles)
    if found.fault or found.valence_fault:
        return {"valid": False}
    morgan = rdFingerprintGenerator.GetMorganGenerator(radius=_MORGAN_RADIUS)
    fragments = morgan.GetSparseCountFingerprint(found.molecule).GetNonzeroElements()
    return {"valid": True, "fingerprint": fingerprint(found.canonical), "sketch": _sketch(fragments)}


def _sketch(features: Collection[int]) -> list[int]:
    """Return the MinHash of a set: two sketches agree at a place as often as the Jaccard similarity of their sets."""
    sketch = []
    for multiplier in _MULTIPLIERS:
        least_hash = min(feature * multiplier % _PRIME for feature in features)
        sketch.append(least_hash % _SKETCH_MODULUS)
    return sketch
