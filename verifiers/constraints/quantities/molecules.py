"""Quantities of a molecule, which is given as SMILES. RDKit is imported on first use."""

from collections import Counter
from functools import cache
from typing import Any

from graphgauge.verifiers.readers.graph_formats.chemistry import molecule_of
from graphgauge.verifiers.readers.graph_formats.rings import independent_rings

from graphgauge.core.limits import Budget
from graphgauge.core.requirements import Undefined

from .comparing import quantity

GROUPS = {
    "carbonyl": "[#6X3]=[OX1]",
    "hydroxyl": "[OX2H][#6]",
    "ether": "[OX2;!a]([#6;!$(C=O)])[#6;!$(C=O)]",
    "amide": "[NX3][CX3]=[OX1]",
    "amine": "[NX3;+0;!$(N-[!#6]);!$(N[CX3]=[O,S,N]);$(N[#6])]",
    "nitrile": "[CX2]#[NX1]",
    "ester": "[CX3](=[OX1])[OX2][#6]",
}
_ORGANIC = frozenset("H B C N O F Si P S Cl Se Br I".split())
# RDKit compares this many pairs of bonds in the time of one step of ours.
_COMPARISONS_A_STEP = 100


def _elements(smiles: str) -> Counter[str]:
    molecule = molecule_of(smiles)
    return Counter(molecule.GetAtomWithIdx(at).GetSymbol() for at in range(molecule.GetNumAtoms()))


@cache
def _pattern(smarts: str) -> Any:
    from rdkit import Chem

    return Chem.MolFromSmarts(smarts)


def _matches(molecule: Any, smarts: str) -> int:
    return len(molecule.GetSubstructMatches(_pattern(smarts), maxMatches=10_000))


@quantity("valence", "every atom is of an organic element, with a possible valence")
def valence(smiles: str) -> bool:
    """RDKit takes any number of bonds on a metal, so only the elements of organic chemistry have one."""
    return molecule_of(smiles, sound=True) is not None and _ORGANIC.issuperset(_elements(smiles))


@quantity("heavy_atom_count", "the number of heavy atoms")
def heavy_atom_count(smiles: str) -> int:
    return int(molecule_of(smiles).GetNumHeavyAtoms())


@quantity("atom_count", "the number of {element} atoms")
def atom_count(smiles: str, element: str) -> int:
    return _elements(smiles)[element]


@quantity("element_ratio", "the share of {element} among the heavy atoms")
def element_ratio(smiles: str, element: str) -> float:
    return float(_elements(smiles)[element] / heavy_atom_count(smiles))


@quantity("bond_count", "the number of {bond} bonds")
def bond_count(smiles: str, bond: str) -> int:
    """Between heavy atoms. A bond of an aromatic ring is aromatic, and neither single nor double."""
    sign = {"single": "-", "double": "=", "triple": "#", "aromatic": ":"}[bond]
    return _matches(molecule_of(smiles), f"[!#1]{sign}[!#1]")


@quantity("ring_count", "the number of rings")
def ring_count(smiles: str) -> int:
    return independent_rings(molecule_of(smiles))


@quantity("rings_of_size", "the number of rings of {size} atoms")
def rings_of_size(smiles: str, size: int) -> int:
    return sum(len(ring) == size for ring in molecule_of(smiles, sound=True).GetRingInfo().AtomRings())


@quantity("aromatic_ring_count", "the number of aromatic rings")
def aromatic_ring_count(smiles: str) -> int:
    from rdkit.Chem import rdMolDescriptors

    return int(rdMolDescriptors.CalcNumAromaticRings(molecule_of(smiles, sound=True)))


@quantity("functional_group", "the number of {group} groups")
def functional_group(smiles: str, group: str) -> int:
    return _matches(molecule_of(smiles, sound=True), GROUPS[group])


@quantity("molecular_weight", "the molecular weight")
def molecular_weight(smiles: str) -> float:
    from rdkit.Chem import Descriptors

    return float(Descriptors.MolWt(molecule_of(smiles, sound=True)))


@quantity("qed", "the drug-likeness (QED)")
def qed(smiles: str) -> float:
    from rdkit import Chem, rdBase
    from rdkit.Chem import QED

    molecule = molecule_of(smiles, sound=True)
    with rdBase.BlockLogs():
        try:
            return float(QED.qed(molecule))
        except Chem.MolSanitizeException:
            # QED sanitizes a copy, and RDKit may then fail to place the double bonds of rings that it called aromatic.
            raise Undefined("RDKit cannot make sense of its bonds, so it has no QED") from None


@quantity("synthetic_accessibility", "the synthetic accessibility score")
def synthetic_accessibility(smiles: str) -> float:
    """Ertl and Schuffenhauer's, from 1 (easy) to 10."""
    from rdkit import Chem
    from rdkit.Contrib.SA_Score import sascorer

    # The score marks stereocentres on the molecule, which other threads may be reading.
    molecule = Chem.Mol(molecule_of(smiles, sound=True))
    # To find bridgeheads, it compares each bond of each ring with each bond of every other.
    ring_bonds = sum(map(len, molecule.GetRingInfo().BondRings()))
    Budget("the synthetic accessibility score").spend(ring_bonds**2 // _COMPARISONS_A_STEP)
    return float(sascorer.calculateScore(molecule))
