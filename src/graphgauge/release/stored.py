"""Open a release on disk, and read the rows that selectors choose."""

import itertools
import json
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path

from ..core.errors import GraphGaugeError, some
from ..core.item import Row, id_stem
from ..core.problem import Problem
from ..selection import Selectors
from .manifest import REBUILD, read_manifest
from .shards import open_shard, read_shard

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

    def index(self) -> dict[str, Split]:
        """The suite and split of every id."""
        return {row["id"]: key for key in self.splits for row in self.rows([key], ["id"])}

    def select(self, selectors: Selectors, splits: Collection[Split]) -> set[str]:
        """The ids that the selectors choose within these splits."""
        columns = ["id", "suite", "split", "task", "difficulty", "variant"]
        problems, ids = [], {}
        try:
            for stem, group in itertools.groupby(self.rows(None, columns), lambda row: id_stem(row["id"])):
                rows = list(group)
                first, variants = rows[0], [_variant(row["variant"]) for row in rows]
                place = first["suite"], first["split"], first["task"], int(stem.rpartition("-")[2])
                problems.append(Problem(*place, first["difficulty"], stem, variants))
                ids[place] = [(row["id"], variant) for row, variant in zip(rows, variants, strict=True)]
        except GraphGaugeError:
            raise
        except (ValueError, TypeError, AttributeError):
            raise GraphGaugeError(f"{self.folder}: an id or a variant cannot be read. {REBUILD}") from None
        selectors.check_names(problems)
        if absent := set(selectors.ids or ()).difference(i for entries in ids.values() for i, _ in entries):
            raise GraphGaugeError(
                f"{len(absent):,} of the --ids are not in {self.folder}: {some(sorted(absent), 3)}. "
                "Use the release that they came from."
            )
        chosen = {
            identifier
            for problem in selectors.choose((p for p in problems if p[:2] in splits), self.manifest.seed)
            for identifier, variant in ids[problem[:4]]
            if selectors.wants_variant(variant) and (selectors.ids is None or identifier in selectors.ids)
        }
        if not chosen:
            raise selectors.nothing_selected()
        return chosen
