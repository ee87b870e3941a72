"""Write a witness as a reply: as JSON or SMILES, or as Python.

A witness is a graph, or the SMILES of a molecule, that meets all of an item's constraints.
"""

from collections.abc import Mapping, Sequence

from graphgauge.core.graph import Graph
from graphgauge.core.json_values import Json, to_json_text

Witness = Graph | str

_Attributes = Mapping[str, Sequence[Json]]


def write_witness(witness: Witness, reply_style: str) -> str:
    """Write a witness as Python if the reply style is `code`, and else a graph as JSON and a molecule as SMILES."""
    if isinstance(witness, str):
        return _write_python(_graph_of_molecule(witness)) if reply_style == "code" else witness
    return _write_python(witness) if reply_style == "code" else _write_json(witness)


def is_directed(witness: Witness) -> bool:
    """Tell whether a witness is a directed graph."""
    return isinstance(witness, Graph) and witness.directed


def with_extra_node(witness: Witness) -> Witness:
    """Return the witness with one more node or atom. That is a near miss, since every item states the exact size."""
    if isinstance(witness, str):
        return "C" + witness
    new_node = len(witness.nodes)
    return Graph(
        witness.directed,
        [*witness.nodes, new_node],
        [*witness.edges, (0, new_node)],
        _with_first_values_again(witness.node_attributes),
        _with_first_values_again(witness.edge_attributes),
    )


def count_nodes_and_edges(witness: Witness) -> tuple[int, int]:
    """Count a graph's nodes and edges, or a molecule's heavy atoms and the bonds between them."""
    if isinstance(witness, Graph):
        return len(witness.nodes), len(witness.edges)
    from rdkit import Chem

    molecule = Chem.MolFromSmiles(witness, sanitize=False)
    return molecule.GetNumAtoms(), molecule.GetNumBonds()


def _with_first_values_again(attributes: _Attributes) -> _Attributes:
    """Return the attributes with values for one more node or edge, which are those of the first."""
    return {name: [*values, values[0]] for name, values in attributes.items()}


def _attributes_at(attributes: _Attributes, index: int) -> dict[str, Json]:
    """Return the attributes of the node or edge with this index."""
    return {name: values[index] for name, values in attributes.items()}


def _write_json(graph: Graph) -> str:
    """Write a graph as a JSON object. A node with attributes is an object, and an edge has them as its last entry."""
    nodes: Sequence[Json] = graph.nodes
    edges = graph.edges
    if graph.node_attributes:
        nodes = [{"id": node, **_attributes_at(graph.node_attributes, i)} for i, node in enumerate(graph.nodes)]
    if graph.edge_attributes:
        edges = [[*edge, _attributes_at(graph.edge_attributes, i)] for i, edge in enumerate(graph.edges)]
    return to_json_text({"directed": graph.directed, "nodes": nodes, "edges": edges})


def _write_python(graph: Graph) -> str:
    """Write a program that builds the graph with networkx, as `G`."""
    nodes: list[Json] = list(graph.nodes)
    edges = [tuple(edge) for edge in graph.edges]
    if graph.node_attributes:
        nodes = [(node, _attributes_at(graph.node_attributes, i)) for i, node in enumerate(graph.nodes)]
    if graph.edge_attributes:
        edges = [(*edge, _attributes_at(graph.edge_attributes, i)) for i, edge in enumerate(graph.edges)]
    graph_class = "DiGraph" if graph.directed else "Graph"
    return (
        "\nimport networkx as nx\n\n"
        f"G = nx.{graph_class}()\n"
        f"G.add_nodes_from({_compact_literal(nodes)})\n"
        f"G.add_edges_from({_compact_literal(edges)})\n"
    )


def _compact_literal(value: Json) -> str:
    """Write a value as a Python literal, with double quotes and with no space after a comma."""
    return repr(value).replace(", ", ",").replace("'", '"')


def _graph_of_molecule(smiles: str) -> Graph:
    """Return a molecule's graph, with the attributes `element`, `order` and, if any atom has one, `charge`."""
    from rdkit import Chem, rdBase

    with rdBase.BlockLogs():
        molecule = Chem.MolFromSmiles(smiles, sanitize=False)
        molecule.UpdatePropertyCache(strict=False)
        Chem.KekulizeIfPossible(molecule, clearAromaticFlags=True)
    atoms = [molecule.GetAtomWithIdx(i) for i in range(molecule.GetNumAtoms())]
    bonds = [molecule.GetBondWithIdx(i) for i in range(molecule.GetNumBonds())]
    node_attributes = {"element": [atom.GetSymbol() for atom in atoms]}
    charges = [atom.GetFormalCharge() for atom in atoms]
    if any(charges):
        node_attributes["charge"] = charges
    return Graph(
        directed=False,
        nodes=list(range(len(atoms))),
        edges=[(bond.GetBeginAtomIdx(), bond.GetEndAtomIdx()) for bond in bonds],
        node_attributes=node_attributes,
        edge_attributes={"order": [int(bond.GetBondTypeAsDouble()) for bond in bonds]},
    )
