"""Molecules from files of SMILES, filtered, and stratified by composition."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from importlib.metadata import version
from typing import Any

from graphgauge.builders.sources.data_files import Data, cached

from graphgauge.catalog.generation_specs import SampledSourceSpec
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.rng import Rng
from graphgauge.files.terminal import say

from .sampler import sampler


@sampler("molecules")
class Molecules:
    """Each composition of heavy atoms is drawn equally often, however many molecules have it."""

    def __init__(self, source: SampledSourceSpec, data: Sequence[Data]) -> None:
        key = (1, version("rdkit"), [file.sha256 for file in data])
        strata = cached(f"Reading the molecules of {data[0].path.name}", key, lambda: _by_composition(data))
        self._strata: dict[int, list[list[str]]] = defaultdict(list)
        for size, molecules in strata:
            if source.nodes[0] <= size <= source.nodes[1]:
                self._strata[size].append(molecules)
        self.sizes = {size: float(len(self._strata[size])) for size in sorted(self._strata)}

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> str:
        return rng.choice(rng.choice(self._strata[n]))


def _by_composition(data: Sequence[Data]) -> list[tuple[int, list[str]]]:
    """Canonical SMILES without stereo marks. Mixtures and radicals are left out."""
    from rdkit import Chem

    strata: dict[tuple[tuple[str, int], ...], set[str]] = defaultdict(set)
    for molecule in (molecule for file in data for molecule in molecules_in(file)):
        atoms = [molecule.GetAtomWithIdx(at) for at in range(molecule.GetNumAtoms())]
        smiles = Chem.MolToSmiles(molecule, isomericSmiles=False)
        if "." not in smiles and not any(atom.GetNumRadicalElectrons() or not atom.GetAtomicNum() for atom in atoms):
            composition = Counter(atom.GetSymbol() for atom in atoms if atom.GetAtomicNum() > 1)
            strata[tuple(sorted(composition.items()))].add(smiles)
    return [(sum(count for _, count in key), sorted(strata[key])) for key in sorted(strata)]


def molecules_in(file: Data) -> Iterator[Any]:
    from rdkit import Chem, rdBase

    lines, unread = list(_smiles_in(file)), []
    with rdBase.BlockLogs():
        for number, text in lines:
            if (molecule := Chem.MolFromSmiles(text)) is None:
                unread.append(number)
            else:
                yield molecule
    if 2 * len(unread) >= len(lines):
        raise GraphGaugeError(
            f"{file.path}:{unread[0] if unread else 1}: this is not SMILES. "
            "Write one molecule at the start of each line, or in a column named smiles."
        )
    if unread:
        say(f"Warning: {file.path}:{unread[0]}: not valid SMILES. {len(unread):,} such lines are left out.", aside=True)


def _smiles_in(file: Data) -> Iterator[tuple[int, str]]:
    """The first field of each line, or the column named smiles if there is a header."""
    lines = [(number, line.strip()) for number, line in enumerate(file.text().splitlines(), 1)]
    lines = [(number, line) for number, line in lines if line.strip(",;") and not line.startswith(("#", "```"))]
    for at, (_, line) in enumerate(lines[:20]):
        delimiter = next((sign for sign in "\t;,|" if sign in line), " ")
        names = [name.strip().lower() for name in _cells(line, delimiter)]
        if (column := next((n for n, name in enumerate(names) if name.endswith("smiles")), None)) is not None:
            rows = ((number, _cells(row, delimiter)) for number, row in lines[at + 1 :] if row != line)
            return ((number, cells[column].strip()) for number, cells in rows if "".join(cells[column : column + 1]))
    return ((number, re.split(r"[\s,;]", line)[0].strip('"')) for number, line in lines)


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
