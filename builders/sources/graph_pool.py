"""Read the graphs in a user's files, and hand them out in turn, whole or in pieces."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.source_specs import DataFile, FileSourceSpec
from graphgauge.core.errors import first_few
from graphgauge.core.graph import Graph, Node
from graphgauge.core.rng import Rng
from graphgauge.files.graph_files import parse_graph
from graphgauge.files.terminal import say

from .data_files import Data, fetch
from .samplers.molecules import molecules_in
from .samplers.sampler import grow_connected_set

if TYPE_CHECKING:
    from rdkit.Chem import Mol

_LONGEST_HEADER = 1000
_NODES_SHOWN = 8
# A piece takes no more than this many neighbours of one node, so that it is not just a hub.
_MOST_NEIGHBOURS = 4


class GraphPool:
    """Hands out graphs in turn, again and again. One with more than `most` nodes gives a connected piece."""

    def __init__(self, graphs: Sequence[Graph], fewest: int, most: int) -> None:
        self._graphs = graphs
        self._fewest = fewest
        self._most = most
        self._handed_out = 0

    def __len__(self) -> int:
        return len(self._graphs)

    def next_graph(self, rng: Rng) -> Graph | None:
        """Return the next graph or a piece of it. None if the pool is empty, or this try at a piece fails."""
        if not self._graphs:
            return None
        graph = self._graphs[self._handed_out % len(self._graphs)]
        self._handed_out += 1
        if len(graph.nodes) <= self._most:
            return graph
        if "index" not in graph.memo:
            graph.memo["index"] = _Index(graph)
        index: _Index = graph.memo["index"]
        start = rng.choice(graph.nodes)
        node_count = rng.integer(max(self._fewest, 2), max(self._most, 2))
        nodes = grow_connected_set(rng, index.neighbours, start, node_count, _MOST_NEIGHBOURS)
        return index.subgraph(nodes) if nodes else None


class _Index:
    """Lookups that make it quick to cut many pieces from one large graph."""

    def __init__(self, graph: Graph) -> None:
        self.directed = graph.directed
        self.neighbours = {node: list(graph.successors[node] | graph.predecessors[node]) for node in graph.nodes}
        self.position = {node: at for at, node in enumerate(graph.nodes)}
        self.edges = {(edge[0], edge[1]): edge for edge in graph.edges}

    def subgraph(self, nodes: Sequence[Node]) -> Graph:
        """Return these nodes, in the graph's order, with all the edges between them."""
        ordered = sorted(nodes, key=self.position.__getitem__)
        edges = [self.edges[u, v] for u in ordered for v in ordered if (u, v) in self.edges]
        return Graph(self.directed, ordered, edges)


@lru_cache(maxsize=4)
def graphs_of(catalog: Catalog, source_name: str) -> list[Graph]:
    """Read all the graphs of a source of files. A file is one graph, or has a molecule on each line."""
    source = catalog.sources.of_kind(source_name, FileSourceSpec)
    graphs: list[Graph] = []
    for file in source.files:
        data = fetch(file, catalog.sources.origins[source_name].path.parent)
        if _holds_molecules(file, data):
            graphs.extend(_skeleton(molecule) for molecule in molecules_in(data))
        else:
            graphs.append(parse_graph(data.text(), data.path, source.directed))
    return graphs


@lru_cache(maxsize=4)
def describe_once(catalog: Catalog, source_name: str) -> None:
    """Tell the user what was read from a source's files, so that a file that was misread is noticed."""
    graphs = graphs_of(catalog, source_name)
    first = graphs[0]
    which = "one graph" if len(graphs) == 1 else f"{len(graphs):,} graphs. The first"
    direction = "directed" if first.directed else "undirected"
    weights = "with weights" if first.weighted else "without weights"
    say(
        f"The source {source_name} has {which}: {direction}, {weights}, {len(first.edges):,} edges, "
        f"and the nodes {first_few(first.nodes, _NODES_SHOWN)}.",
        aside=True,
    )


def _holds_molecules(file: DataFile, data: Data) -> bool:
    """Tell whether a file's spec, its first line or its ending says that it holds SMILES."""
    first_line = data.text()[:_LONGEST_HEADER].partition("\n")[0]
    if "smiles" in file.format.lower() or "smiles" in first_line.lower():
        return True
    return ".smi" in data.path.suffixes or ".smiles" in data.path.suffixes


def _skeleton(molecule: "Mol") -> Graph:
    """Return a molecule as a graph. Atoms are named by element and number, as C1 and O2, and each bond is one edge."""
    names = [f"{atom.GetSymbol()}{atom.GetIdx() + 1}" for atom in molecule.GetAtoms()]
    bonds = sorted(sorted((bond.GetBeginAtomIdx(), bond.GetEndAtomIdx())) for bond in molecule.GetBonds())
    return Graph(False, names, [(names[u], names[v]) for u, v in bonds])
