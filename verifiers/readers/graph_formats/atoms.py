"""A graph of atoms and bonds, as SMILES."""

from collections.abc import Mapping, Sequence
from typing import Any

from graphgauge.core.errors import LimitError
from graphgauge.core.graph import Graph
from graphgauge.core.limits import COSTLY_NODES, RINGS
from graphgauge.core.requirements import Undefined

from .chemistry import MOST_BONDS_AN_ATOM, Invalid

_ELEMENT = ("element", "symbol", "atom", "atom_type", "type", "label")
_ORDER = ("order", "bond_order", "bond", "bond_type", "type", "label", "weight")
_BONDS = {"1": "SINGLE", "2": "DOUBLE", "3": "TRIPLE", "1.5": "AROMATIC"}


def smiles_of(graph: Graph) -> str:
    try:
        return _smiles(graph)
    except (Undefined, LimitError) as error:
        invalid = Invalid("")
        invalid.fault = str(error)
        return invalid


def _column(held: Mapping[str, Sequence[Any]], keys: Sequence[str], length: int) -> Sequence[Any]:
    return next((held[key] for key in keys if key in held), [None] * length)


def _refuse_unwritable(graph: Graph) -> None:
    """Raise if the graph is none that RDKit could write as SMILES within the limits."""
    if graph.fault:
        raise Undefined(graph.fault)
    COSTLY_NODES.check(len(graph.nodes), "the number of atoms")
    RINGS.check(len(graph.edges) - len(graph.nodes) + 1, "the number of rings")
    for node, bonded in graph.successors.items():
        if len(bonded) > MOST_BONDS_AN_ATOM:
            raise Undefined(f"the atom {node} has over {MOST_BONDS_AN_ATOM} bonds")


def _smiles(graph: Graph) -> str:
    from rdkit import Chem, rdBase

    _refuse_unwritable(graph)
    n, molecule = len(graph.nodes), Chem.RWMol()
    table, place = Chem.GetPeriodicTable(), {node: at for at, node in enumerate(graph.nodes)}
    numbers = {table.GetElementSymbol(number): number for number in range(1, 104)}
    elements, charges = (_column(graph.node_attributes, keys, n) for keys in (_ELEMENT, ("charge", "formal_charge")))
    for node, element, charge in zip(graph.nodes, elements, charges, strict=True):
        # A node may be named for its element, as C1 is.
        symbol = str(element or str(node).rstrip("0123456789_")).capitalize()
        if symbol not in numbers or charge not in (None, *range(-4, 5)):
            raise Undefined(f"the atom {node} needs an `element` such as C, and any `charge` as a small whole number")
        atom = Chem.Atom(numbers[symbol])
        atom.SetFormalCharge(int(charge or 0))
        molecule.AddAtom(atom)
    for (u, v), order in zip(graph.edges, _column(graph.edge_attributes, _ORDER, len(graph.edges)), strict=True):
        written = str(1 if order is None else order).removesuffix(".0").upper()
        if (kind := _BONDS.get(written, written)) not in _BONDS.values():
            raise Undefined(f"the bond ({u}, {v}) has the order {order!r}, and needs 1, 2 or 3")
        molecule.AddBond(place[u], place[v], Chem.BondType.names[kind])
    # Each further piece hides one ring from the count above.
    RINGS.check(len(graph.edges) - n + len(Chem.GetMolFrags(molecule)), "the number of rings")
    with rdBase.BlockLogs():
        molecule.UpdatePropertyCache(strict=False)
        return str(Chem.MolToSmiles(molecule, canonical=False))
