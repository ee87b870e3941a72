"""Quantities of a molecule, which is given as SMILES. RDKit is imported on first use."""

from collections import Counter
from functools import cache
from typing import TYPE_CHECKING

from graphgauge.verifiers.readers.graph_formats.chemistry import molecule_of
from graphgauge.verifiers.readers.graph_formats.rings import independent_rings

from graphgauge.core.limits import Budget
from graphgauge.core.requirements import Undefined

from .comparing import quantity

if TYPE_CHECKING:
    from rdkit.Chem import Mol

#: The SMARTS pattern of each functional group.
GROUPS = {
    "carbonyl": "[#6X3]=[OX1]",
    "hydroxyl": "[OX2H][#6]",
    "ether": "[OX2;!a]([#6;!$(C=O)])[#6;!$(C=O)]",
    "amide": "[NX3][CX3]=[OX1]",
    "amine": "[NX3;+0;!$(N-[!#6]);!$(N[CX3]=[O,S,N]);$(N[#6])]",
    "nitrile": "[CX2]#[NX1]",
    "ester": "[CX3](=[OX1])[OX2][#6]",
}
_BOND_SIGNS = {"single": "-", "double": "=", "triple": "#", "aromatic": ":"}
_MOST_MATCHES = 10_000
_ORGANIC = frozenset("H B C N O F Si P S Cl Se Br I".split())
# RDKit compares this many pairs of bonds in the time of one step of ours.
_COMPARISONS_A_STEP = 100


def _element_counts(smiles: str) -> Counter[str]:
    """Count the molecule's atoms of each element, by its symbol."""
    molecule = molecule_of(smiles)
    return Counter(molecule.GetAtomWithIdx(at).GetSymbol() for at in range(molecule.GetNumAtoms()))


@cache
def _compiled(smarts: str) -> "Mol":
    """Return RDKit's query for a SMARTS pattern."""
    from rdkit import Chem

    return Chem.MolFromSmarts(smarts)


def _match_count(molecule: "Mol", smarts: str) -> int:
    """Count the different sets of a molecule's atoms that match a SMARTS pattern."""
    return len(molecule.GetSubstructMatches(_compiled(smarts), maxMatches=_MOST_MATCHES))


@quantity("valence", "every atom is of an organic element, with a possible valence")
def valence(smiles: str) -> bool:
    """Tell whether RDKit accepts every atom's bonds, and every atom is of an element of organic chemistry.

    RDKit takes any number of bonds on a metal, so only the organic elements have a valence to check.
    """
    return molecule_of(smiles, sound=True) is not None and _ORGANIC.issuperset(_element_counts(smiles))


@quantity("heavy_atom_count", "the number of heavy atoms")
def heavy_atom_count(smiles: str) -> int:
    """Count the atoms other than hydrogen."""
    return int(molecule_of(smiles).GetNumHeavyAtoms())


@quantity("atom_count", "the number of {element} atoms")
def atom_count(smiles: str, element: str) -> int:
    """Count the atoms of an element, which is given by its symbol."""
    return _element_counts(smiles)[element]


@quantity("element_ratio", "the share of {element} among the heavy atoms")
def element_ratio(smiles: str, element: str) -> float:
    """Return the number of atoms of an element, over the number of atoms other than hydrogen."""
    return _element_counts(smiles)[element] / heavy_atom_count(smiles)


@quantity("bond_count", "the number of {bond} bonds")
def bond_count(smiles: str, bond: str) -> int:
    """Count the single, double, triple or aromatic bonds between atoms other than hydrogen.

    A bond of an aromatic ring is aromatic, and neither single nor double.
    """
    return _match_count(molecule_of(smiles), f"[!#1]{_BOND_SIGNS[bond]}[!#1]")


@quantity("ring_count", "the number of rings")
def ring_count(smiles: str) -> int:
    """Count the independent rings: the bonds less the atoms, plus one."""
    return independent_rings(molecule_of(smiles))


@quantity("rings_of_size", "the number of rings of {size} atoms")
def rings_of_size(smiles: str, size: int) -> int:
    """Count the rings of `size` atoms in RDKit's symmetrised set of smallest rings."""
    rings = molecule_of(smiles, sound=True).GetRingInfo().AtomRings()
    return len([ring for ring in rings if len(ring) == size])


@quantity("ring_size_count", "the number of rings of {size} atoms")
def ring_size_count(smiles: str, size: int) -> int:
    """Count the rings of `size` atoms among the independent rings, when those are chosen as small as they can be.

    They are a minimum cycle basis. A bridged molecule has several, but all have the same sizes.
    """
    rings = molecule_of(smiles, sound=True).GetRingInfo().BondRings()
    # A ring is a bit mask of its bonds, so the sum of two rings is their exclusive or.
    chosen: list[int] = []
    count = 0
    for ring in sorted(rings, key=len):
        remainder = sum(1 << bond for bond in ring)
        for other in chosen:
            remainder = min(remainder, remainder ^ other)
        if remainder:
            chosen.append(remainder)
            if len(ring) == size:
                count += 1
    return count


@quantity("aromatic_ring_count", "the number of aromatic rings")
def aromatic_ring_count(smiles: str) -> int:
    """Count the rings that RDKit finds to be aromatic."""
    from rdkit.Chem import rdMolDescriptors

    return int(rdMolDescriptors.CalcNumAromaticRings(molecule_of(smiles, sound=True)))


@quantity("functional_group", "the number of {group} groups")
def functional_group(smiles: str, group: str) -> int:
    """Count the functional groups of one kind, such as hydroxyl."""
    return _match_count(molecule_of(smiles, sound=True), GROUPS[group])


@quantity("molecular_weight", "the molecular weight")
def molecular_weight(smiles: str) -> float:
    """Return the average molecular weight in g/mol, with the hydrogens."""
    from rdkit.Chem import Descriptors

    return float(Descriptors.MolWt(molecule_of(smiles, sound=True)))


@quantity("qed", "the drug-likeness (QED)")
def qed(smiles: str) -> float:
    """Return the quantitative estimate of drug-likeness (QED), from 0 to 1."""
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
    """Return Ertl and Schuffenhauer's score of how hard the molecule is to make, from 1 (easy) to 10."""
    from rdkit import Chem
    from rdkit.Contrib.SA_Score import sascorer

    # The score marks stereocentres on the molecule, which other threads may be reading.
    molecule = Chem.Mol(molecule_of(smiles, sound=True))
    # To find bridgeheads, it compares each bond of each ring with each bond of every other.
    ring_bonds = sum(map(len, molecule.GetRingInfo().BondRings()))
    Budget("the synthetic accessibility score").spend(ring_bonds**2 // _COMPARISONS_A_STEP)
    return float(sascorer.calculateScore(molecule))
