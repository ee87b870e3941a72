"""Hand rows to TRL as Hugging Face datasets, with each prompt as messages and its pictures in one column."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, get_type_hints

from graphgauge.core.extras import require_extra
from graphgauge.core.item import Row
from graphgauge.train.chats import IMAGE_COLUMNS, images_of, prompt_of

if TYPE_CHECKING:
    from datasets import Dataset, Features, IterableDataset

#: Yields rows without end, from the one with a given number on. It must be possible to pickle it.
RowsFrom = Callable[[int], Iterator[Row]]

# `datasets` gives each rank its own shards if their number is a multiple of the ranks'. This suits the usual counts.
_SHARDS = 960
_ROWS_IN_A_SHARD = 10**15


def example_of(row: Mapping[str, Any], has_pictures: bool) -> dict[str, Any]:
    """Return a row as TRL takes it."""
    example = {name: value for name, value in row.items() if name not in IMAGE_COLUMNS}
    example["prompt"] = prompt_of(row)
    if has_pictures:
        example["images"] = images_of(row)
    return example


def stored_dataset(rows: Iterable[Row], has_pictures: bool) -> Dataset:
    """Return an ordinary dataset of these rows, in memory."""
    require_extra("train", "datasets")
    from datasets import Dataset

    return Dataset.from_list([example_of(row, has_pictures) for row in rows], _features(has_pictures))


def endless_dataset(rows_from: RowsFrom, start: int, has_pictures: bool) -> IterableDataset:
    """Return a dataset without end. Its shards start far apart, so each rank and worker makes only its own rows."""
    require_extra("train", "datasets")
    from datasets import IterableDataset

    starts = [start + shard * _ROWS_IN_A_SHARD for shard in range(_SHARDS)]
    arguments = {"rows_from": rows_from, "starts": starts, "has_pictures": has_pictures}
    return IterableDataset.from_generator(_examples, _features(has_pictures), arguments)


def _examples(rows_from: RowsFrom, starts: Sequence[int], has_pictures: bool) -> Iterator[dict[str, Any]]:
    """Yield the examples of the first of these shards, which never ends."""
    for row in rows_from(starts[0]):
        yield example_of(row, has_pictures)


def _features(has_pictures: bool) -> Features:
    """Return the types of an example's columns."""
    from datasets import Features, Image, Value

    columns = {name: hint for name, hint in get_type_hints(Row).items() if name not in IMAGE_COLUMNS}
    types = {name: Value("int64" if hint is int else "string") for name, hint in columns.items()}
    types["prompt"] = [{"role": Value("string"), "content": Value("string")}]
    if has_pictures:
        types["images"] = [Image()]
    return Features(types)
