"""Cut a stream into batches that are bounded in size as well as in count."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def batches_within(things: Iterable[T], most: int, size_of: Callable[[T], int], full_size: int) -> Iterator[list[T]]:
    """Yield the things in order, in lists. A list ends when it has `most` of them, or their sizes reach `full_size`."""
    batch: list[T] = []
    size = 0
    for thing in things:
        batch.append(thing)
        size += size_of(thing)
        if len(batch) >= most or size >= full_size:
            yield batch
            batch = []
            size = 0
    if batch:
        yield batch
