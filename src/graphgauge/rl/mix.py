"""A mix of suites and tasks by weight, in which every row has a number."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from graphgauge.builders.problem import DEFAULT_SEED
from graphgauge.building.planning import check_seed
from graphgauge.core.item import Row
from graphgauge.core.keywords import Names, Sizes, StrPath, StrPaths, count_of
from graphgauge.export.verl import write_verl_folder

from .parts import VariantValues, Weights, parts_of
from .repeats import AskedBefore
from .trainer_data import endless_dataset, stored_dataset
from .weighted_lanes import WeightedLanes

if TYPE_CHECKING:
    from datasets import Dataset, IterableDataset


class Mix:
    """Endless training rows from several suites and tasks. `mix[i]` is a proved row that no test split holds.

    >>> mix = Mix({"graphinstruct/degree": 3, "ladder": 1}, seed=0)
    >>> mix[10**12]["split"]
    'stream'

    A name is a suite, whose training tasks share its weight, or `suite/task`. In place of a weight, a name can have a
    mapping with its `weight` and with its own `difficulty`, `nodes` or `variant`.
    """

    def __init__(
        self,
        weights: Weights,
        *,
        seed: int = DEFAULT_SEED,
        difficulty: Names = None,
        nodes: Sizes = None,
        variant: VariantValues = None,
        specs: StrPaths = None,
        plugins: StrPaths = None,
    ) -> None:
        check_seed(seed)
        self.seed = seed
        self._lanes = WeightedLanes(parts_of(weights, difficulty, nodes, variant), specs, plugins)

    def __repr__(self) -> str:
        weights = {part.name: part.weight for part in self._lanes.parts}
        return f"Mix({weights}, seed={self.seed})"

    @property
    def shares(self) -> dict[str, float]:
        """The share of the rows that each task has, by its name, such as `ladder/max_flow`."""
        return {lane.name: fraction for lane, fraction in self._lanes.shares}

    @property
    def plugins(self) -> list[str]:
        """What a reward needs as its `plugins`."""
        return self._lanes.plugins

    @property
    def has_pictures(self) -> bool:
        """Whether any row may have a picture."""
        return self._lanes.has_pictures

    @overload
    def __getitem__(self, index: SupportsIndex) -> dict[str, Any]: ...

    @overload
    def __getitem__(self, index: slice) -> list[dict[str, Any]]: ...

    def __getitem__(self, index: SupportsIndex | slice) -> dict[str, Any] | list[dict[str, Any]]:
        """Return the row with this number, or a list of those in a slice. Every number costs the same."""
        if isinstance(index, slice):
            start, stop = count_of(index.start or 0, "a slice's start", 0), count_of(index.stop, "a slice's end", 0)
            return [self[number] for number in range(start, stop, index.step or 1)]
        return dict(next(self._rows_from(count_of(index, "a row's number", 0))))

    def __iter__(self) -> Iterator[dict[str, Any]]:
        """Yield the rows from the first on, without end."""
        return (self[number] for number in itertools.count())

    @overload
    def to_dataset(self, rows: int, *, start: int = 0) -> Dataset: ...

    @overload
    def to_dataset(self, rows: None = None, *, start: int = 0) -> IterableDataset: ...

    def to_dataset(self, rows: int | None = None, *, start: int = 0) -> Dataset | IterableDataset:
        """Return the rows from number `start` on for TRL, with `prompt` as messages and any pictures in `images`.

        With `rows` it is a `datasets.Dataset` of so many. Otherwise it is an endless `IterableDataset` of many shards.
        """
        start = count_of(start, "start", 0)
        if rows is None:
            return endless_dataset(self._rows_from, start, self.has_pictures)
        return stored_dataset(itertools.islice(self._rows_from(start), count_of(rows, "rows", 1)), self.has_pictures)

    def to_verl(self, out: StrPath, rows: int, validation_rows: int = 256) -> None:
        """Write a folder for verl: the first `rows`, further rows to validate on, the reward and a script to start."""
        rows = count_of(rows, "rows", 1)
        validation_rows = count_of(validation_rows, "validation_rows", 0)
        asked = AskedBefore()
        train = asked.noting(itertools.islice(self._rows_from(0), rows))
        validation = itertools.islice(asked.others_among(self._rows_from(rows)), validation_rows)
        write_verl_folder(Path(out), train, validation, self.plugins, has_pictures=self.has_pictures)

    def _rows_from(self, start: int) -> Iterator[Row]:
        return (next(self._lanes.draws(self.seed, number)) for number in itertools.count(start))
