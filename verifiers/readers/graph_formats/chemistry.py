"""Parse SMILES with RDKit, which is imported on first use.

RDKit cannot be interrupted, so whatever would make it raise or run long is counted before it is asked.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from graphgauge.core.errors import LimitError
from graphgauge.core.limits import COSTLY_NODES, RINGS
from graphgauge.core.requirements import Undefined

from .rings import independent_rings, refuse_costly_rings

if TYPE_CHECKING:
    from rdkit.Chem import Mol

MOST_BONDS_AN_ATOM = 8
_MOST_CHARACTERS_AN_ATOM = 40
_LONGEST_QUOTE = 40
_HYDROGEN = 1
_LAST_ELEMENT = 118
_PRINTABLE_ASCII = re.compile(r"[!-~]+")
_BRACKETED_ATOM = re.compile(r"\[[^\[\]]*+\]")


class _SmallNumber(NamedTuple):
    """Limits a number in an atom's brackets that RDKit keeps in one byte, where 259 hydrogens would be 3."""

    pattern: re.Pattern[str]
    most: int
    fault: str


_SMALL_NUMBERS = (
    _SmallNumber(re.compile(r"(?<!@[TO])H(\d+)"), 9, "has over 9 hydrogens"),
    _SmallNumber(re.compile(r"[+-](\d+)"), 15, "has a charge beyond ±15"),
    _SmallNumber(re.compile(r"#(\d+)"), _LAST_ELEMENT, "is of no element"),
)


class Invalid(str):
    """Stands in for the SMILES of a molecule that has none, as an empty text. `fault` says why."""

    fault = ""


class ParsedSmiles(NamedTuple):
    """Holds the molecule that a SMILES gives, or the reason why it gives none."""

    #: None if there is a `fault`.
    molecule: Mol | None
    fault: str = ""
    #: Why the molecule is chemically unsound, if it is. Its atoms and bonds can still be counted.
    valence_fault: str = ""
    #: The canonical SMILES, if RDKit could sanitize the molecule.
    canonical: str = ""


def parse_smiles(smiles: str) -> ParsedSmiles:
    """Parse a SMILES. If it is invalid or over a limit, the result has a fault, and nothing is raised."""
    if isinstance(smiles, Invalid):
        return ParsedSmiles(None, smiles.fault)
    try:
        return _parse_within_limits(smiles)
    except LimitError as error:
        return ParsedSmiles(None, str(error))


def molecule_of(smiles: str, sound: bool = False) -> Mol:
    """Return the RDKit molecule of a SMILES. Raise Undefined if it is invalid or, with `sound`, has a bad valence."""
    found = parse_smiles(smiles)
    if found.molecule is None:
        raise Undefined(f"the molecule is invalid: {found.fault}")
    if sound and found.valence_fault:
        # Valence is a hidden constraint, so the feedback of another does not name it.
        raise Undefined(f"the molecule is invalid: {found.valence_fault}", "the molecule cannot be measured")
    return found.molecule


@lru_cache(maxsize=256)
def _parse_within_limits(smiles: str) -> ParsedSmiles:
    """Parse a SMILES, or raise LimitError if sanitizing it could take too long."""
    from rdkit import Chem, rdBase

    if len(smiles) > _MOST_CHARACTERS_AN_ATOM * COSTLY_NODES.value:
        raise COSTLY_NODES.exceeded("the number of atoms")
    with rdBase.BlockLogs():
        unsanitized = Chem.MolFromSmiles(smiles, sanitize=False) if _PRINTABLE_ASCII.fullmatch(smiles) else None
        if unsanitized is None:
            return ParsedSmiles(None, "it is not valid SMILES")
        if fault := _bracket_fault(smiles) or _skeleton_fault(unsanitized):
            return ParsedSmiles(None, fault)
        refuse_costly_rings(unsanitized)
        molecule = Chem.MolFromSmiles(smiles)
        if molecule is None:
            return _with_valence_fault(unsanitized)
        if ":" in smiles:
            # An atom map only labels an atom, and must not make a known molecule look new.
            for atom in molecule.GetAtoms():
                atom.SetAtomMapNum(0)
        canonical = Chem.MolToSmiles(molecule, isomericSmiles=False)
        if canonical != smiles:
            # Read again from the canonical form, so that the order of the atoms cannot change which rings are found.
            molecule = Chem.MolFromSmiles(canonical) or molecule
    # Only an atom in brackets can be a radical.
    is_radical = "[" in canonical and any(atom.GetNumRadicalElectrons() for atom in molecule.GetAtoms())
    valence_fault = "an atom has unpaired electrons" if is_radical else ""
    return ParsedSmiles(molecule, valence_fault=valence_fault, canonical=canonical)


def _bracket_fault(smiles: str) -> str:
    """Say which atom in brackets has an impossible number. Return "" if none has."""
    for atom in _BRACKETED_ATOM.findall(smiles):
        for limit in _SMALL_NUMBERS:
            number = limit.pattern.search(atom)
            # A float takes any number of digits.
            if number and float(number[1]) > limit.most:
                return f"the atom {atom[:_LONGEST_QUOTE]} {limit.fault}"
    return ""


def _skeleton_fault(unsanitized: Mol) -> str:
    """Say why these atoms and bonds are no molecule, or return "". Raise LimitError if they are too many."""
    from rdkit import Chem

    COSTLY_NODES.check(unsanitized.GetNumHeavyAtoms(), "the number of atoms")
    if len(Chem.GetMolFrags(unsanitized)) > 1:
        return "it is in several pieces, and not one molecule"
    RINGS.check(independent_rings(unsanitized), "the number of rings")
    atoms = [unsanitized.GetAtomWithIdx(at) for at in range(unsanitized.GetNumAtoms())]
    if any(atom.GetDegree() > MOST_BONDS_AN_ATOM or not atom.GetAtomicNum() for atom in atoms):
        return f"an atom is of no element, or has over {MOST_BONDS_AN_ATOM} bonds"
    if not unsanitized.GetNumHeavyAtoms():
        return "it has no heavy atom"
    if len(atoms) > COSTLY_NODES.value:
        # A hydrogen inside a chain or a ring costs as much as a heavy atom.
        skeleton = [atom for atom in atoms if atom.GetAtomicNum() > _HYDROGEN or atom.GetDegree() > 1]
        COSTLY_NODES.check(len(skeleton), "the number of atoms")
    return ""


def _with_valence_fault(unsanitized: Mol) -> ParsedSmiles:
    """Return a molecule that RDKit cannot sanitize, ready to be counted, with the first problem that RDKit sees."""
    from rdkit import Chem

    problems = [problem.Message().strip() for problem in Chem.DetectChemistryProblems(unsanitized)]
    unsanitized.UpdatePropertyCache(strict=False)
    Chem.GetSymmSSSR(unsanitized)
    return ParsedSmiles(unsanitized, valence_fault=problems[0] if problems else "RDKit cannot make sense of its bonds")
