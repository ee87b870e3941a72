"""Quantities of a molecule, which is given as SMILES. RDKit is imported on first use."""

import re
from collections import Counter
from functools import cache, lru_cache
from typing import Any, NamedTuple

from graphgauge.core.errors import LimitError
from graphgauge.core.limits import COSTLY_NODES, RINGS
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
_MOST_BONDS_AN_ATOM = 8


class Invalid(str):
    """What a reply gave for a molecule that has no SMILES. `fault` says why."""

    fault = ""


class Parsed(NamedTuple):
    """`molecule` is None if the text gives none. One with a `valence_fault` can still be counted."""

    molecule: Any
    fault: str = ""
    valence_fault: str = ""
    canonical: str = ""


@lru_cache(maxsize=256)
def _parsed(smiles: str) -> Parsed:
    from rdkit import Chem, rdBase

    if len(smiles) > 40 * COSTLY_NODES.value:
        raise COSTLY_NODES.passed("the number of atoms")
    with rdBase.BlockLogs():
        raw = Chem.MolFromSmiles(smiles, sanitize=False) if re.fullmatch(r"[!-~]+", smiles) else None
        if raw is None:
            return Parsed(None, "it is not valid SMILES")
        COSTLY_NODES.check(raw.GetNumHeavyAtoms(), "the number of atoms")
        if len(Chem.GetMolFrags(raw)) > 1:
            return Parsed(None, "it is in several pieces, and not one molecule")
        RINGS.check(raw.GetNumBonds() - raw.GetNumAtoms() + 1, "the number of rings")
        atoms = [raw.GetAtomWithIdx(at) for at in range(raw.GetNumAtoms())]
        if any(atom.GetDegree() > _MOST_BONDS_AN_ATOM or not atom.GetAtomicNum() for atom in atoms):
            return Parsed(None, f"an atom is of no element, or has over {_MOST_BONDS_AN_ATOM} bonds")
        if not raw.GetNumHeavyAtoms():
            return Parsed(None, "it has no heavy atom")
        sound = Chem.MolFromSmiles(smiles)
        if sound is None:
            return _unsound(raw)
        # Read again from the canonical form, so that the order of the atoms cannot change which rings are found.
        canonical = Chem.MolToSmiles(sound, isomericSmiles=False)
        molecule = sound if canonical == smiles else Chem.MolFromSmiles(canonical) or sound
    radical = "[" in canonical and any(atom.GetNumRadicalElectrons() for atom in molecule.GetAtoms())
    return Parsed(molecule, "", "an atom has unpaired electrons" if radical else "", canonical)


def _unsound(raw: Any) -> Parsed:
    from rdkit import Chem

    problems = [problem.Message().strip() for problem in Chem.DetectChemistryProblems(raw)]
    raw.UpdatePropertyCache(strict=False)
    Chem.GetSymmSSSR(raw)
    return Parsed(raw, "", problems[0] if problems else "RDKit cannot make sense of its bonds")


def parsed(smiles: str) -> Parsed:
    try:
        return Parsed(None, smiles.fault) if isinstance(smiles, Invalid) else _parsed(smiles)
    except LimitError as error:
        return Parsed(None, str(error))


def _molecule(smiles: str, sound: bool = False) -> Any:
    found = parsed(smiles)
    if found.fault or (sound and found.valence_fault):
        raise Undefined(f"the molecule is invalid: {found.fault or found.valence_fault}")
    return found.molecule


def _elements(smiles: str) -> Counter[str]:
    molecule = _molecule(smiles)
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
    return _molecule(smiles, sound=True) is not None and _ORGANIC.issuperset(_elements(smiles))


@quantity("heavy_atom_count", "the number of heavy atoms")
def heavy_atom_count(smiles: str) -> int:
    return int(_molecule(smiles).GetNumHeavyAtoms())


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
    return _matches(_molecule(smiles), f"[!#1]{sign}[!#1]")


@quantity("ring_count", "the number of rings")
def ring_count(smiles: str) -> int:
    molecule = _molecule(smiles)
    return int(molecule.GetNumBonds() - molecule.GetNumAtoms() + 1)


@quantity("rings_of_size", "the number of rings of {size} atoms")
def rings_of_size(smiles: str, size: int) -> int:
    return sum(len(ring) == size for ring in _molecule(smiles, sound=True).GetRingInfo().AtomRings())


@quantity("aromatic_ring_count", "the number of aromatic rings")
def aromatic_ring_count(smiles: str) -> int:
    from rdkit.Chem import rdMolDescriptors

    return int(rdMolDescriptors.CalcNumAromaticRings(_molecule(smiles, sound=True)))


@quantity("functional_group", "the number of {group} groups")
def functional_group(smiles: str, group: str) -> int:
    return _matches(_molecule(smiles, sound=True), GROUPS[group])


@quantity("molecular_weight", "the molecular weight")
def molecular_weight(smiles: str) -> float:
    from rdkit.Chem import Descriptors

    return float(Descriptors.MolWt(_molecule(smiles, sound=True)))


@quantity("qed", "the drug-likeness (QED)")
def qed(smiles: str) -> float:
    from rdkit import rdBase
    from rdkit.Chem import QED

    with rdBase.BlockLogs():
        return float(QED.qed(_molecule(smiles, sound=True)))


@quantity("synthetic_accessibility", "the synthetic accessibility score")
def synthetic_accessibility(smiles: str) -> float:
    """Ertl and Schuffenhauer's, from 1 (easy) to 10."""
    from rdkit.Contrib.SA_Score import sascorer

    return float(sascorer.calculateScore(_molecule(smiles, sound=True)))
