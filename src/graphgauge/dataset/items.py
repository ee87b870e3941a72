"""The items of a job: those of a suite, which is then built, or those of a release."""

import dataclasses
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from graphgauge.building.pipeline import make_rows
from graphgauge.building.planning import plan
from graphgauge.building.selection import Selectors
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import fingerprint
from graphgauge.core.item import Row
from graphgauge.parallel.workers import Workers

from .build import build, spec_digest
from .stored import Release, Split

_SPECIMENS = 100


@dataclass(frozen=True)
class Selection:
    """Chosen rows of a release. `catalog` has the specs that made them."""

    release: Release
    ids: set[str]
    selectors: Selectors
    catalog: Catalog

    @cached_property
    def splits(self) -> set[Split]:
        return {
            key for key in self.release.splits if any(r["id"] in self.ids for r in self.release.rows([key], ["id"]))
        }

    def rows(self) -> Iterator[Row]:
        return (row for row in self.release.rows(self.splits) if row["id"] in self.ids)


@dataclass(frozen=True)
class Items:
    """Without a selector of splits or ids, the split is `usual`, if there is one of that name."""

    catalog: Catalog
    suite: str | None
    release: Path | None
    given: Selectors
    seed: int = 0
    workers: int | None = None
    usual: str = "test"

    def __post_init__(self) -> None:
        if not (self.suite or self.release):
            raise GraphGaugeError("name a suite from `graphgauge list`, or give --release DIR.")
        if self.release and self.seed:
            raise GraphGaugeError(
                "a release has its own seed. Leave out --seed, or name a suite in place of --release."
            )

    @cached_property
    def _stored(self) -> Release | None:
        return Release(self.release) if self.release else None

    @cached_property
    def _splits(self) -> list[Split]:
        if not self._stored:
            return [(self.suite or "", split) for split in self.catalog.suites[self.suite or ""].splits]
        if not (held := [key for key in self._stored.splits if self.suite in (None, key[0])]):
            raise GraphGaugeError(f"{self.release}: it does not hold {self.suite}. Leave the suite out, or build it.")
        return held

    @cached_property
    def selectors(self) -> Selectors:
        names = [split for _, split in self._splits]
        if self.given.splits or self.given.ids is not None or (self._stored and self.usual not in names):
            return self.given
        if self.usual not in names:
            raise GraphGaugeError(
                f"{self.suite} has no split named {self.usual}. Choose with --split from: {', '.join(names)}."
            )
        return dataclasses.replace(self.given, splits=[self.usual])

    def for_training(self) -> "Items":
        """These items, by default of the split `train`. Test rows are refused."""
        items = dataclasses.replace(self, usual="train")
        if self._stored:
            selection = items.open(Path())
            catalog, splits = selection.catalog, selection.splits
        else:
            catalog, splits = (
                self.catalog,
                {p[:2] for p in plan(self.catalog, [self.suite or ""], items.selectors, self.seed)},
            )
        for suite, split in sorted(splits):
            if catalog.suites[suite].splits[split].role == "test":
                others = [name for name, other in catalog.suites[suite].splits.items() if other.role == "train"]
                remedy = f"Choose --split {' or '.join(others)}" if others else "Use `gg.rl_dataset`, or another suite"
                raise GraphGaugeError(f"{split} is a test split of {suite}, and is not for training. {remedy}.")
        return items

    def description(self) -> dict[str, Any]:
        """All that decides which rows there are, and in what words they are asked."""
        selectors = self.selectors.to_json()
        selectors |= {"ids": fingerprint(*sorted(self.selectors.ids))} if self.selectors.ids else {}
        used = {"dialogues": list(self.catalog.dialogues)}
        if self._stored:
            selectors["release"] = fingerprint(*(self._stored.splits[key].digest for key in self._splits))
        else:
            selectors |= {"suite": self.suite, "seed": self.seed}
            used |= self.catalog.used_by([self.suite or ""])
        # The installed specs are left out, so that an upgrade does not strand a run, whose release is kept with it.
        installed = self.catalog.registry.spec_folders()
        shelves = ((self.catalog.shelf(kind), name) for kind in used for name in used[kind])
        own = [s[n] for s, n in shelves if not any(map(s.origins[n].path.is_relative_to, installed))]
        return {**selectors, "own_specs": fingerprint(*map(spec_digest, own))}

    def open(self, folder: Path, reuse: bool = False) -> Selection:
        """A suite is built into `folder`, unless `reuse` says that it is there already."""
        if not self._stored and not reuse:
            build(self.catalog, [self.suite or ""], folder, self.selectors, self.seed, Workers(self.workers))
        release = self._stored or Release(folder)
        ids = release.select(self.selectors, self._splits) if self._stored else release.ids()
        catalog = Catalog([release.folder / "specs"], self.catalog.registry)
        return Selection(release, ids, self.selectors if self._stored else Selectors(), catalog)

    def preview(self) -> tuple[int, Sequence[Row]]:
        """At most how many rows there are, and some that are spread over them. No release is built."""
        if self._stored:
            selection = self.open(Path())
            return len(selection.ids), list(
                itertools.islice(selection.rows(), 0, None, 1 + len(selection.ids) // _SPECIMENS)
            )
        problems = list(plan(self.catalog, [self.suite or ""], self.selectors, self.seed))
        spread = sorted(problems, key=lambda problem: fingerprint(problem.stem))[:_SPECIMENS]
        rows = [row for problem in spread for row in make_rows(self.catalog, problem, self.seed)]
        return sum(len(problem.variants) for problem in problems), rows
