"""Open a release on disk, and read the rows that selectors choose."""

import itertools
import json
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path

from graphgauge.builders.problem import Problem
from graphgauge.building.selection import Selectors
from graphgauge.core.errors import GraphGaugeError, some
from graphgauge.core.ids import id_stem
from graphgauge.core.item import Row

from .manifest import REBUILD, read_manifest
from .shards import Span, open_shard, read_shard, spans

Split = tuple[str, str]

_variant = cache(json.loads)


class Release:
    """A release whose shards are all there. Their digests are checked as they are read."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = read_manifest(folder)
        self.splits = {(suite, split): record for suite, split, record in self.manifest.splits()}
        for record in self.splits.values():
            for shard in record.shards:
                open_shard(folder, shard).close()

    def rows(self, splits: Collection[Split] | None = None, columns: Sequence[str] = ()) -> Iterator[Row]:
        for key, record in self.splits.items():
            for shard in record.shards if splits is None or key in splits else ():
                yield from read_shard(self.folder, shard, columns)

    def check_digests(self, splits: Collection[Split] | None = None) -> None:
        for _ in self.rows(splits):
            pass

    def ids(self) -> set[str]:
        return {row["id"] for row in self.rows(None, ["id"])}

    def spans(self) -> list[tuple[Split, Span]]:
        shards = ((key, shard) for key, record in self.splits.items() for shard in record.shards)
        return [(key, span) for key, shard in shards for span in spans(self.folder.absolute(), shard)]

    def select(self, selectors: Selectors, splits: Collection[Split]) -> set[str]:
        """The ids that the selectors choose within these splits."""
        kinds: dict[object, Problem] = {}
        absent = set(selectors.ids or ())

        def problems() -> Iterator[Problem]:
            for problem, rows in self._problems():
                kinds.setdefault((*problem[:3], problem.difficulty, *(row["variant"] for row in rows)), problem)
                absent.difference_update(row["id"] for row in rows)
                if problem[:2] in splits:
                    yield problem

        stems = {problem.stem for problem in selectors.choose(problems(), self.manifest.seed)}
        selectors.check_names(kinds.values())
        if absent:
            raise GraphGaugeError(
                f"{len(absent):,} of the --ids are not in {self.folder}: {some(sorted(absent), 3)}. "
                "Use the release that they came from."
            )
        chosen = {
            row["id"]
            for row in self.rows(splits, ["id", "variant"])
            if id_stem(row["id"]) in stems
            and selectors.wants_variant(_variant(row["variant"]))
            and (selectors.ids is None or row["id"] in selectors.ids)
        }
        if not chosen:
            raise selectors.nothing_selected()
        return chosen

    def _problems(self) -> Iterator[tuple[Problem, list[Row]]]:
        columns = ["id", "suite", "split", "task", "difficulty", "variant"]
        for stem, group in itertools.groupby(self.rows(None, columns), lambda row: id_stem(row["id"] or "")):
            first, *_ = rows = list(group)
            try:
                number, variants = int(stem.rpartition("-")[2]), [_variant(row["variant"]) for row in rows]
            except (ValueError, TypeError):
                raise GraphGaugeError(f"{self.folder}: an id or a variant cannot be read. {REBUILD}") from None
            yield (
                Problem(first["suite"], first["split"], first["task"], number, first["difficulty"], stem, variants),
                rows,
            )
