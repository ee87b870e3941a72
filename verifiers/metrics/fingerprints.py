"""The metrics of a graph or molecule that a model made: whether it is valid, and what tells it from others."""

import zlib
from collections.abc import Collection
from typing import Any

from graphgauge.verifiers.constraints.quantities.structure import neighbours
from graphgauge.verifiers.readers.graph_formats.chemistry import parsed

from graphgauge.core.graph import Graph
from graphgauge.core.ids import fingerprint

_ROUNDS = 3
_PRIME = 2**61 - 1
_MIXERS = [int(fingerprint("sketch", at), 16) % _PRIME for at in range(16)]


def graph_metrics(graph: Graph) -> dict[str, Any]:
    """The fingerprint is Weisfeiler–Lehman's, of the structure alone."""
    if graph.fault:
        return {"valid": False}
    sides = _sides(graph)
    colours = [0] * len(graph.nodes)
    features: set[int] = set()
    for _ in range(_ROUNDS):
        colours = [_next_colour(node, sides, colours) for node in range(len(colours))]
        features.update(colours)
    return {"valid": True, "fingerprint": fingerprint(sorted(colours)), "sketch": _sketch(features)}


def _sides(graph: Graph) -> list[list[list[int]]]:
    """List the neighbours of each node by their places: of a directed graph, successors and predecessors apart."""
    if not graph.directed:
        return [neighbours(graph)]
    place = {node: at for at, node in enumerate(graph.nodes)}
    successors: list[list[int]] = [[] for _ in graph.nodes]
    predecessors: list[list[int]] = [[] for _ in graph.nodes]
    for edge in graph.edges:
        u, v = place[edge[0]], place[edge[1]]
        successors[u].append(v)
        predecessors[v].append(u)
    return [successors, predecessors]


def _next_colour(node: int, sides: list[list[list[int]]], colours: list[int]) -> int:
    """Hash a node's colour with those of its neighbours."""
    around = [sorted(map(colours.__getitem__, side[node])) for side in sides]
    return zlib.crc32(repr((colours[node], around)).encode())


def molecule_metrics(smiles: str) -> dict[str, Any]:
    from rdkit.Chem import rdFingerprintGenerator

    found = parsed(smiles)
    if found.fault or found.valence_fault:
        return {"valid": False}
    morgan = rdFingerprintGenerator.GetMorganGenerator(radius=2).GetSparseCountFingerprint(found.molecule)
    return {"valid": True, "fingerprint": fingerprint(found.canonical), "sketch": _sketch(morgan.GetNonzeroElements())}


def _sketch(features: Collection[int]) -> list[int]:
    """MinHash: two sketches agree at a place as often as the Jaccard similarity of their features."""
    return [min(feature * mixer % _PRIME for feature in features) % 2**31 for mixer in _MIXERS]
