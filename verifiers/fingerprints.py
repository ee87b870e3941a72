"""The metrics of a graph or molecule that a model made: whether it is valid, and what tells it from others."""

import zlib
from collections.abc import Collection
from typing import Any

from graphgauge.core.graph import Graph
from graphgauge.core.item import fingerprint
from graphgauge.core.registry import metrics

from .graph_formats.chemistry import parsed

_ROUNDS = 3
_PRIME = 2**61 - 1
_MIXERS = [int(fingerprint("sketch", at), 16) % _PRIME for at in range(16)]


@metrics("graph")
def graph_metrics(graph: Graph, item: object = None) -> dict[str, Any]:
    """The fingerprint is Weisfeiler–Lehman's, of the structure alone."""
    if graph.fault:
        return {"valid": False}
    ends = [graph.successors, graph.predecessors] if graph.directed else [graph.successors]
    colour = dict.fromkeys(graph.nodes, 0)
    features: list[int] = []
    for _ in range(_ROUNDS):
        seen = {node: (colour[node], [sorted(map(colour.__getitem__, side[node])) for side in ends]) for node in colour}
        colour = {node: zlib.crc32(repr(around).encode()) for node, around in seen.items()}
        features += colour.values()
    return {"valid": True, "fingerprint": fingerprint(sorted(colour.values())), "sketch": _sketch(set(features))}


@metrics("molecule")
def molecule_metrics(smiles: str, item: object = None) -> dict[str, Any]:
    from rdkit.Chem import rdFingerprintGenerator

    found = parsed(smiles)
    if found.fault or found.valence_fault:
        return {"valid": False}
    morgan = rdFingerprintGenerator.GetMorganGenerator(radius=2).GetSparseCountFingerprint(found.molecule)
    return {"valid": True, "fingerprint": fingerprint(found.canonical), "sketch": _sketch(morgan.GetNonzeroElements())}


def _sketch(features: Collection[int]) -> list[int]:
    """MinHash: two sketches agree at a place as often as the Jaccard similarity of their features."""
    return [min(feature * mixer % _PRIME for feature in features) % 2**31 for mixer in _MIXERS]
