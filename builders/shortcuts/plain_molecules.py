"""Molecules of single bonds that are one chain or one ring, with the stated number of atoms of each element."""

from graphgauge.core.shortcuts import Given, shortcut

from .stated_values import nearest_count, of_type, stated_size

# These have one bond, so they hang from the chain or ring.
_HALOGENS = ("F", "Cl", "Br", "I")
# The atoms that are left over are of the first of these elements that has no stated count.
_FILLERS = ("C", "N", "O", "S", "P")
_SMALLEST_RING = 3


@shortcut("plain_chain_molecule")
def chain_molecule(given: Given) -> str:
    """Put the atoms in a row."""
    return "".join(atom + branches for atom, branches in _backbone(given))


@shortcut("plain_ring_molecule")
def ring_molecule(given: Given) -> str | None:
    """Put the atoms in one ring."""
    backbone = _backbone(given)
    if len(backbone) < _SMALLEST_RING:
        return None
    ends = (0, len(backbone) - 1)
    return "".join(atom + ("1" if at in ends else "") + branches for at, (atom, branches) in enumerate(backbone))


def _backbone(given: Given) -> list[tuple[str, str]]:
    """List the atoms of the chain or ring, carbons and others in turn, each with the SMILES of its halogens."""
    atoms = stated_atoms(given)
    halogens = [atom for atom in atoms if atom in _HALOGENS]
    carbons = []
    for _ in range(atoms.count("C")):
        carbons.append(("C", "".join(f"({halogen})" for halogen in halogens[:2])))
        del halogens[:2]
    others = [(atom, "") for atom in atoms if atom != "C" and atom not in _HALOGENS]
    backbone = []
    while carbons or others:
        backbone += [side.pop() for side in (carbons, others) if side]
    return backbone


def stated_atoms(given: Given) -> list[str]:
    """List the element of each heavy atom."""
    n = stated_size(given)
    counts: dict[str, int] = {}
    for constraint in of_type(given, "atom_count", "element_ratio"):
        element = constraint.params["element"]
        per = n if constraint.type == "element_ratio" else 1
        counts[element] = nearest_count(constraint, counts.get(element, 0), per)
    atoms = [element for element, count in counts.items() for _ in range(count)]
    filler = next((element for element in _FILLERS if element not in counts), "C")
    return (atoms + [filler] * n)[:n]
