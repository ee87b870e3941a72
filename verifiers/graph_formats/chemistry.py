"""Parse SMILES with RDKit, which is imported on first use."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from graphgauge.core.errors import LimitError
from graphgauge.core.limits import COSTLY_NODES, RINGS
from graphgauge.core.requirements import Undefined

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


def molecule_of(smiles: str, sound: bool = False) -> Any:
    found = parsed(smiles)
    if found.fault:
        raise Undefined(f"the molecule is invalid: {found.fault}")
    if sound and found.valence_fault:
        # Valence is a hidden constraint, so the feedback of another does not name it.
        raise Undefined(f"the molecule is invalid: {found.valence_fault}", "the molecule cannot be measured")
    return found.molecule
