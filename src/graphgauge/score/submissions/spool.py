"""Sort a submission's replies into a file for each span of a release, so that none of any size has to fit in memory."""

import itertools
import pickle
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from graphgauge.core.errors import GraphGaugeError, some
from graphgauge.core.ids import id_stem
from graphgauge.dataset.shards import read_span
from graphgauge.dataset.stored import Release, Split
from graphgauge.files.records import Fault

from .collect import SKIP, UNNAMED, refuse
from .reply import Reply

Entries = Iterable[tuple[str, Reply] | Fault]

_BATCH = 2_000


def append(path: Path, things: Sequence[Any]) -> None:
    with path.open("ab") as file:
        pickle.dump(things, file)


def appended(path: Path) -> Iterator[Any]:
    if path.exists():
        with path.open("rb") as file:
            while file.peek(1):
                yield from pickle.load(file)


def in_batches(things: Iterable[Any]) -> Iterator[list[Any]]:
    pending = iter(things)
    while batch := list(itertools.islice(pending, _BATCH)):
        yield batch


class Spool:
    """An id is known by its hash, which takes a tenth of the memory."""

    def __init__(self, release: Release, folder: Path) -> None:
        self.release, self.folder, self.spans = release, folder, release.spans()
        own = [np.fromiter((hash(row["id"]) for row in read_span(span, ["id"])), np.int64) for _, span in self.spans]
        hashes, numbers = np.concatenate(own), np.repeat(np.arange(len(own), dtype=np.int32), list(map(len, own)))
        order = hashes.argsort()
        self._hashes, self._numbers = hashes[order], numbers[order]
        self.touched: set[Split] = set()
        self.models: set[str] = set()
        self.strategies: dict[str, str] = {}
        self.skipped: Counter[str] = Counter()

    def path(self, number: int) -> Path:
        return self.folder / f"{number}.replies"

    def numbers(self, ids: Iterable[str]) -> list[int]:
        """Each id's span, or -1."""
        hashes = np.fromiter(map(hash, ids), np.int64)
        places = np.minimum(self._hashes.searchsorted(hashes), len(self._hashes) - 1)
        return list(np.where(self._hashes[places] == hashes, self._numbers[places], -1).tolist())

    def take(self, entries: Entries, skip_invalid: bool) -> None:
        strangers: Counter[str] = Counter()
        first = ""
        for batch in in_batches(self._whole(entries, skip_invalid)):
            by_span = defaultdict(list)
            for (place, reply), number in zip(batch, self.numbers(reply.id for _, reply in batch), strict=True):
                if number < 0:
                    strangers[reply.id] += 1
                    first = first or place
                    continue
                by_span[number].append((place, reply))
                if reply.model or not reply.failed:
                    self.models.add(reply.model or UNNAMED)
                if reply.strategy:
                    self.strategies[reply.model or UNNAMED] = reply.strategy
            for number, own in by_span.items():
                self.touched.add(self.spans[number][0])
                append(self.path(number), own)
        if strangers and not (skip_invalid and self.touched):
            raise GraphGaugeError(f"{first}: {self._not_there(list(strangers))}" + f" {SKIP}" * bool(self.touched))
        self.skipped += Counter(unknown_id=strangers.total())
        self.models = self.models or {UNNAMED}

    def _whole(self, entries: Entries, skip_invalid: bool) -> Iterator[tuple[str, Reply]]:
        for entry in entries:
            if isinstance(entry, Fault):
                refuse(entry, skip_invalid, self.skipped)
            else:
                yield entry

    def _not_there(self, ids: Sequence[str]) -> str:
        stems = set(map(id_stem, ids))
        if any(id_stem(row["id"]) in stems for row in self.release.rows(None, ["id"])):
            cause = "The prompts differ, probably by another seed, specs or suite version. Give their --release."
        elif any(identifier.count("-") == 4 for identifier in ids):
            cause = "This release was probably built without that suite, split or selection."
        else:
            cause = "GraphGauge's ids look different. Copy each from the `id` column of its row."
        count = "this id is" if len(ids) == 1 else f"{len(ids):,} ids are"
        return f"{count} not in the release: {some(map(repr, ids), 3)}. {cause}"
