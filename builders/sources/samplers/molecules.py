"""Molecules from files of SMILES, filtered, and stratified by composition.

A molecule's composition is its number of heavy atoms of each element. A heavy atom is any but hydrogen.
"""

from __future__ import annotations

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from importlib.metadata import version
from typing import TYPE_CHECKING, NamedTuple

from graphgauge.builders.sources.data_files import Data, cached

from graphgauge.catalog.source_specs import SampledSourceSpec
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.rng import Rng
from graphgauge.files.terminal import say

from .sampler import sampler

if TYPE_CHECKING:
    from rdkit.Chem import Mol

#: Each element's symbol with its number of atoms, sorted by symbol.
_Composition = tuple[tuple[str, int], ...]

# Raise this when what is cached changes.
_CACHE_VERSION = 1
# A header is looked for among this many lines.
_HEADER_LINES = 20


class _Stratum(NamedTuple):
    """The SMILES of the molecules of one composition, and their number of heavy atoms."""

    size: int
    molecules: list[str]


class _Line(NamedTuple):
    """Some text of a file, and the number of its line."""

    number: int
    text: str


@sampler("molecules")
class Molecules:
    """Draws molecules so that each composition comes up equally often, however many molecules have it."""

    def __init__(self, source: SampledSourceSpec, data: Sequence[Data]) -> None:
        key = (_CACHE_VERSION, version("rdkit"), [file.sha256 for file in data])
        strata = cached(f"Reading the molecules of {data[0].path.name}", key, lambda: _stratify(data))
        smallest, largest = source.nodes
        self._strata_by_size: dict[int, list[list[str]]] = defaultdict(list)
        for size, molecules in strata:
            if smallest <= size <= largest:
                self._strata_by_size[size].append(molecules)
        self.sizes = {size: float(len(self._strata_by_size[size])) for size in sorted(self._strata_by_size)}

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> str:
        """Draw a composition of n heavy atoms, and return the SMILES of a random molecule that has it."""
        stratum = rng.choice(self._strata_by_size[n])
        return rng.choice(stratum)


def _stratify(data: Sequence[Data]) -> list[_Stratum]:
    """Group the files' molecules by composition, as canonical SMILES without stereo marks.

    Mixtures, radicals and molecules with a wildcard atom are left out.
    """
    from rdkit import Chem

    by_composition: dict[_Composition, set[str]] = defaultdict(set)
    for file in data:
        for molecule in molecules_in(file):
            atoms = [molecule.GetAtomWithIdx(i) for i in range(molecule.GetNumAtoms())]
            smiles = Chem.MolToSmiles(molecule, isomericSmiles=False)
            is_mixture = "." in smiles
            if is_mixture or any(atom.GetNumRadicalElectrons() or atom.GetAtomicNum() == 0 for atom in atoms):
                continue
            heavy_atoms = Counter(atom.GetSymbol() for atom in atoms if atom.GetAtomicNum() > 1)
            by_composition[tuple(sorted(heavy_atoms.items()))].add(smiles)
    strata = []
    for composition in sorted(by_composition):
        size = sum(count for _, count in composition)
        strata.append(_Stratum(size, sorted(by_composition[composition])))
    return strata


def molecules_in(file: Data) -> Iterator[Mol]:
    """Yield the RDKit molecule of each line of a SMILES file.

    Invalid lines are left out with a warning. If half of the lines or more are invalid, the file is refused.
    """
    from rdkit import Chem, rdBase

    lines = _smiles_in(file)
    invalid = []
    with rdBase.BlockLogs():
        for number, smiles in lines:
            molecule = Chem.MolFromSmiles(smiles)
            if molecule is None:
                invalid.append(number)
            else:
                yield molecule
    if 2 * len(invalid) >= len(lines):
        raise GraphGaugeError(
            f"{file.path}:{invalid[0] if invalid else 1}: this is not SMILES. "
            "Write one molecule at the start of each line, or in a column named smiles."
        )
    if invalid:
        warning = f"Warning: {file.path}:{invalid[0]}: not valid SMILES. {len(invalid):,} such lines are left out."
        say(warning, aside=True)


def _smiles_in(file: Data) -> list[_Line]:
    """Return the first field of each line or, if there is a header, the column whose name ends in smiles."""
    lines = _lines_with_content(file)
    for position, (_, header) in enumerate(lines[:_HEADER_LINES]):
        delimiter = next((sign for sign in "\t;,|" if sign in header), " ")
        for column, name in enumerate(_cells(header, delimiter)):
            if name.strip().lower().endswith("smiles"):
                rows = [line for line in lines[position + 1 :] if line.text != header]
                return _cells_of_column(rows, column, delimiter)
    return [_Line(number, re.split(r"[\s,;]", text)[0].strip('"')) for number, text in lines]


def _lines_with_content(file: Data) -> list[_Line]:
    """Return the file's lines, stripped, without the blank ones, comments and code fences."""
    lines = []
    for number, line in enumerate(file.text().splitlines(), 1):
        text = line.strip()
        if text.strip(",;") and not text.startswith(("#", "```")):
            lines.append(_Line(number, text))
    return lines


def _cells_of_column(rows: Sequence[_Line], column: int, delimiter: str) -> list[_Line]:
    """Return what each row has in this column, for the rows that have anything there."""
    found = []
    for number, text in rows:
        cells = _cells(text, delimiter)
        if column < len(cells) and cells[column]:
            found.append(_Line(number, cells[column].strip()))
    return found


def _cells(line: str, delimiter: str) -> list[str]:
    """Split one line of a table into its cells."""
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
