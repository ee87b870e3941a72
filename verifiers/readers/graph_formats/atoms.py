"""Write a graph of atoms and bonds as SMILES."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from graphgauge.core.errors import LimitError
from graphgauge.core.graph import Graph
from graphgauge.core.json_values import Json
from graphgauge.core.limits import COSTLY_NODES, RINGS
from graphgauge.core.requirements import Undefined

from .chemistry import MOST_BONDS_AN_ATOM, Invalid

if TYPE_CHECKING:
    from rdkit.Chem import RWMol

# The names that each attribute may have. The first that a graph has is used.
_ELEMENT_NAMES = ("element", "symbol", "atom", "atom_type", "type", "label")
_CHARGE_NAMES = ("charge", "formal_charge")
_ORDER_NAMES = ("order", "bond_order", "bond", "bond_type", "type", "label", "weight")

_BOND_TYPES = {"1": "SINGLE", "2": "DOUBLE", "3": "TRIPLE", "1.5": "AROMATIC"}
_ATOMIC_NUMBERS = range(1, 104)
_CHARGES = range(-4, 5)


def smiles_of(graph: Graph) -> str:
    """Return the SMILES of a graph whose nodes are atoms and whose edges are bonds.

    If it is no molecule or is over a limit, return an `Invalid` that says why.
    """
    try:
        return _write_smiles(graph)
    except (Undefined, LimitError) as error:
        invalid = Invalid("")
        invalid.fault = str(error)
        return invalid


def _write_smiles(graph: Graph) -> str:
    """Return the SMILES of a graph, or raise Undefined or LimitError."""
    from rdkit import Chem, rdBase

    _refuse_unwritable(graph)
    molecule = Chem.RWMol()
    _add_atoms(molecule, graph)
    _add_bonds(molecule, graph)
    # Each further piece hides one ring from the count in `_refuse_unwritable`.
    piece_count = len(Chem.GetMolFrags(molecule))
    RINGS.check(len(graph.edges) - len(graph.nodes) + piece_count, "the number of rings")
    with rdBase.BlockLogs():
        molecule.UpdatePropertyCache(strict=False)
        return str(Chem.MolToSmiles(molecule, canonical=False))


def _refuse_unwritable(graph: Graph) -> None:
    """Raise if the graph is none that RDKit could write as SMILES within the limits."""
    if graph.fault:
        raise Undefined(graph.fault)
    COSTLY_NODES.check(len(graph.nodes), "the number of atoms")
    RINGS.check(len(graph.edges) - len(graph.nodes) + 1, "the number of rings")
    for node, bonded in graph.successors.items():
        if len(bonded) > MOST_BONDS_AN_ATOM:
            raise Undefined(f"the atom {node} has over {MOST_BONDS_AN_ATOM} bonds")


def _add_atoms(molecule: RWMol, graph: Graph) -> None:
    """Add an atom for each node, or raise Undefined if one has no element or an impossible charge."""
    from rdkit import Chem

    periodic_table = Chem.GetPeriodicTable()
    atomic_numbers = {periodic_table.GetElementSymbol(number): number for number in _ATOMIC_NUMBERS}
    elements = _first_column(graph.node_attributes, _ELEMENT_NAMES, len(graph.nodes))
    charges = _first_column(graph.node_attributes, _CHARGE_NAMES, len(graph.nodes))
    for node, element, written_charge in zip(graph.nodes, elements, charges, strict=True):
        # A node may be named for its element, as C1 is.
        symbol = str(element or str(node).rstrip("0123456789_")).capitalize()
        charge = 0 if written_charge is None else written_charge
        if symbol not in atomic_numbers or not isinstance(charge, int | float) or charge not in _CHARGES:
            raise Undefined(f"the atom {node} needs an `element` such as C, and any `charge` as a small whole number")
        atom = Chem.Atom(atomic_numbers[symbol])
        atom.SetFormalCharge(int(charge))
        molecule.AddAtom(atom)


def _add_bonds(molecule: RWMol, graph: Graph) -> None:
    """Add a bond for each edge, a single one unless it has an order. Raise Undefined if that is no bond's order."""
    from rdkit import Chem

    position = {node: at for at, node in enumerate(graph.nodes)}
    orders = _first_column(graph.edge_attributes, _ORDER_NAMES, len(graph.edges))
    for (u, v), order in zip(graph.edges, orders, strict=True):
        number_or_name = "1" if order is None else str(order).removesuffix(".0").upper()
        bond_type = _BOND_TYPES.get(number_or_name, number_or_name)
        if bond_type not in _BOND_TYPES.values():
            raise Undefined(f"the bond ({u}, {v}) has the order {order!r}, and needs 1, 2 or 3")
        molecule.AddBond(position[u], position[v], Chem.BondType.names[bond_type])


def _first_column(columns: Mapping[str, Sequence[Json]], names: Sequence[str], length: int) -> Sequence[Json]:
    """Return the values of the first of these attributes that is there, or else so many Nones."""
    for name in names:
        if name in columns:
            return columns[name]
    return [None] * length
