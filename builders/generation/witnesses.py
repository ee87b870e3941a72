"""Write a witness as a reply: as JSON or SMILES, or as Python."""

from collections.abc import Mapping, Sequence
from typing import Any

from graphgauge.core.graph import Graph
from graphgauge.core.json_values import to_json_text

Witness = Graph | str


def write_witness(witness: Witness, reply_style: str) -> str:
    if reply_style == "code":
        return _python(witness if isinstance(witness, Graph) else _atoms_and_bonds(witness))
    if isinstance(witness, str):
        return witness
    nodes = [{"id": node, **own} if own else node for node, own in _with(witness.nodes, witness.node_attributes)]
    edges = [[*edge, own] if own else edge for edge, own in _with(witness.edges, witness.edge_attributes)]
    return to_json_text({"directed": witness.directed, "nodes": nodes, "edges": edges})


def one_larger(witness: Witness) -> Witness:
    """A near miss: the witness with one more node, which breaks its exact size."""
    if isinstance(witness, str):
        return "C" + witness
    new = len(witness.nodes)
    held = witness.node_attributes, witness.edge_attributes
    of_nodes, of_edges = ({name: [*values, values[0]] for name, values in own.items()} for own in held)
    return Graph(witness.directed, [*witness.nodes, new], [*witness.edges, (0, new)], of_nodes, of_edges)


def counts(witness: Witness) -> tuple[int, int]:
    """Nodes and edges, or heavy atoms and the bonds between them."""
    if isinstance(witness, Graph):
        return len(witness.nodes), len(witness.edges)
    from rdkit import Chem

    molecule = Chem.MolFromSmiles(witness, sanitize=False)
    return molecule.GetNumAtoms(), molecule.GetNumBonds()


def _with(things: Sequence[Any], attributes: Mapping[str, Sequence[Any]]) -> list[tuple[Any, dict[str, Any]]]:
    return [(thing, {name: values[at] for name, values in attributes.items()}) for at, thing in enumerate(things)]


def _python(graph: Graph) -> str:
    nodes = [(node, own) if own else node for node, own in _with(graph.nodes, graph.node_attributes)]
    edges = [(*edge, own) if own else tuple(edge) for edge, own in _with(graph.edges, graph.edge_attributes)]
    kind = "DiGraph" if graph.directed else "Graph"
    lists = (repr(listed).replace(", ", ",").replace("'", '"') for listed in (nodes, edges))
    return "\nimport networkx as nx\n\nG = nx.{}()\nG.add_nodes_from({})\nG.add_edges_from({})\n".format(kind, *lists)


def _atoms_and_bonds(smiles: str) -> Graph:
    from rdkit import Chem, rdBase

    with rdBase.BlockLogs():
        molecule = Chem.MolFromSmiles(smiles, sanitize=False)
        molecule.UpdatePropertyCache(strict=False)
        Chem.KekulizeIfPossible(molecule, clearAromaticFlags=True)
    atoms = [molecule.GetAtomWithIdx(at) for at in range(molecule.GetNumAtoms())]
    bonds = [molecule.GetBondWithIdx(at) for at in range(molecule.GetNumBonds())]
    charges = [atom.GetFormalCharge() for atom in atoms]
    return Graph(
        False,
        list(range(len(atoms))),
        [(bond.GetBeginAtomIdx(), bond.GetEndAtomIdx()) for bond in bonds],
        {"element": [atom.GetSymbol() for atom in atoms], **({"charge": charges} if any(charges) else {})},
        {"order": [int(bond.GetBondTypeAsDouble()) for bond in bonds]},
    )
