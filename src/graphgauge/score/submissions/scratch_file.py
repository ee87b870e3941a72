"""Keep a long list in a temporary file, so that it need not fit in memory."""

import itertools
import pickle
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

T = TypeVar("T")

_BATCH_SIZE = 2_000


@dataclass(frozen=True)
class ScratchFile(Generic[T]):
    """A list on disk. It is appended to in batches, and can be read any number of times, by any process."""

    path: Path

    def extend(self, values: Sequence[T]) -> None:
        """Append a batch of values to the file."""
        with self.path.open("ab") as file:
            pickle.dump(values, file)

    def __iter__(self) -> Iterator[T]:
        """Yield all the values that were appended, in order."""
        if not self.path.exists():
            return
        with self.path.open("rb") as file:
            while file.peek(1):
                yield from pickle.load(file)


def in_batches(values: Iterable[T]) -> Iterator[list[T]]:
    """Yield the values in lists that are short enough to hold in memory."""
    pending = iter(values)
    while batch := list(itertools.islice(pending, _BATCH_SIZE)):
        yield batch
