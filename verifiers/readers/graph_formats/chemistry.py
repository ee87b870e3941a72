"""Parse SMILES with RDKit, which is imported on first use.

RDKit cannot be interrupted, so whatever would make it raise or run long is counted before it is asked.
"""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from graphgauge.core.errors import LimitError
from graphgauge.core.limits import COSTLY_NODES, RINGS
from graphgauge.core.requirements import Undefined

from .rings import independent_rings, refuse_costly_rings

MOST_BONDS_AN_ATOM = 8
_CHARACTERS_AN_ATOM = 40
_LAST_ELEMENT = 118
_BRACKETED_ATOM = re.compile(r"\[[^\[\]]*+\]")
# Each number in brackets that RDKit keeps in one byte, where 259 hydrogens would be 3, and the most that it may be.
_SMALL_NUMBERS = (
    (re.compile(r"(?<!@[TO])H(\d+)"), 9, "has over 9 hydrogens"),
    (re.compile(r"[+-](\d+)"), 15, "has a charge beyond ±15"),
    (re.compile(r"#(\d+)"), _LAST_ELEMENT, "is of no element"),
)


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

    if len(smiles) > _CHARACTERS_AN_ATOM * COSTLY_NODES.value:
        raise COSTLY_NODES.passed("the number of atoms")
    with rdBase.BlockLogs():
        raw = Chem.MolFromSmiles(smiles, sanitize=False) if re.fullmatch(r"[!-~]+", smiles) else None
        if raw is None:
            return Parsed(None, "it is not valid SMILES")
        if fault := _bracket_fault(smiles) or _skeleton_fault(raw):
            return Parsed(None, fault)
        refuse_costly_rings(raw)
        sound = Chem.MolFromSmiles(smiles)
        if sound is None:
            return _unsound(raw)
        if ":" in smiles:
            # An atom map only labels an atom, and must not make a known molecule look new.
            for atom in sound.GetAtoms():
                atom.SetAtomMapNum(0)
        # Read again from the canonical form, so that the order of the atoms cannot change which rings are found.
        canonical = Chem.MolToSmiles(sound, isomericSmiles=False)
        molecule = sound if canonical == smiles else Chem.MolFromSmiles(canonical) or sound
    radical = "[" in canonical and any(atom.GetNumRadicalElectrons() for atom in molecule.GetAtoms())
    return Parsed(molecule, "", "an atom has unpaired electrons" if radical else "", canonical)


def _bracket_fault(smiles: str) -> str:
    """Say which atom in brackets has an impossible number, if one does."""
    for atom in _BRACKETED_ATOM.findall(smiles):
        for pattern, most, fault in _SMALL_NUMBERS:
            number = pattern.search(atom)
            # A float takes any number of digits.
            if number and float(number[1]) > most:
                return f"the atom {atom[:40]} {fault}"
    return ""


def _skeleton_fault(raw: Any) -> str:
    """Say why these atoms and bonds are no molecule, if they are none. Raises LimitError if they are too many."""
    from rdkit import Chem

    COSTLY_NODES.check(raw.GetNumHeavyAtoms(), "the number of atoms")
    if len(Chem.GetMolFrags(raw)) > 1:
        return "it is in several pieces, and not one molecule"
    RINGS.check(independent_rings(raw), "the number of rings")
    atoms = [raw.GetAtomWithIdx(at) for at in range(raw.GetNumAtoms())]
    if any(atom.GetDegree() > MOST_BONDS_AN_ATOM or not atom.GetAtomicNum() for atom in atoms):
        return f"an atom is of no element, or has over {MOST_BONDS_AN_ATOM} bonds"
    if not raw.GetNumHeavyAtoms():
        return "it has no heavy atom"
    if len(atoms) > COSTLY_NODES.value:
        # A hydrogen inside a chain or a ring costs as much as a heavy atom.
        skeleton = [atom for atom in atoms if atom.GetAtomicNum() > 1 or atom.GetDegree() > 1]
        COSTLY_NODES.check(len(skeleton), "the number of atoms")
    return ""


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


def molecule_of(smiles: str, sound: bool = False) -> Any:
    found = parsed(smiles)
    if found.fault:
        raise Undefined(f"the molecule is invalid: {found.fault}")
    if sound and found.valence_fault:
        # Valence is a hidden constraint, so the feedback of another does not name it.
        raise Undefined(f"the molecule is invalid: {found.valence_fault}", "the molecule cannot be measured")
    return found.molecule
