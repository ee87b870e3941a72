"""Rows in Parquet, and their digests.

A split is stored in shards, which are Parquet files. A shard is read in spans, each a few of its row groups.
"""

import bisect
import hashlib
import itertools
import json
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from graphgauge.core.batching import batches_within
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import COLUMNS, Row

from .manifest import REBUILD, Shard

_ROWS_PER_SHARD = 50_000
_ROWS_PER_GROUP = 1_000
_GROUPS_PER_SPAN = 4
# Long rows fill a shard or a group sooner. A group is what a reader holds in memory.
_TEXT_BYTES_PER_SHARD = 1024 * 1024 * 1024
#: The bytes of text at which a row group, or any other batch of rows in memory, is full.
TEXT_BYTES_PER_GROUP = 16 * 1024 * 1024
# A row with a picture counts as this many, which keeps groups small and shards under 500 MB.
_PICTURE_WEIGHT_IN_GROUP = 10
_PICTURE_WEIGHT_IN_SHARD = 5
# With room in the dictionary, rows that share a picture store it once.
_DICTIONARY_BYTES = 128 * 1024 * 1024
_READ_ERRORS = (pa.ArrowException, OSError, UnicodeDecodeError)

_IMAGE_COLUMNS = ("image", "example_image")
_INTEGER_COLUMNS = ("format_version", "num_nodes", "num_edges")
_UNIQUE_COLUMNS = ("id", "prompt")
_TEXT_COLUMNS = [name for name in COLUMNS if name not in (*_IMAGE_COLUMNS, *_INTEGER_COLUMNS)]
_DICTIONARY_COLUMNS = [
    *(name for name in COLUMNS if name not in (*_IMAGE_COLUMNS, *_UNIQUE_COLUMNS)),
    *(f"{name}.{field}" for name in _IMAGE_COLUMNS for field in ("bytes", "path")),
]
_values_in_column_order = itemgetter(*COLUMNS)

#: The Arrow type of a picture, as Hugging Face datasets stores it.
IMAGE = pa.struct([("bytes", pa.binary()), ("path", pa.string())])
_COLUMN_TYPES = dict.fromkeys(_IMAGE_COLUMNS, IMAGE) | dict.fromkeys(_INTEGER_COLUMNS, pa.int64())
_HUGGING_FACE_FEATURES = {name: {"_type": "Image"} for name in _IMAGE_COLUMNS}
SCHEMA = pa.schema(
    [(name, _COLUMN_TYPES.get(name, pa.string())) for name in COLUMNS],
    metadata={"huggingface": json.dumps({"info": {"features": _HUGGING_FACE_FEATURES}})},
)


class RowBatch(NamedTuple):
    """Some rows as an Arrow table, with the digest of each."""

    table: pa.Table
    digests: list[bytes]


class Span(NamedTuple):
    """Some consecutive row groups of a shard, which make one job. `folder` is the release's."""

    folder: Path
    shard: Shard
    groups: range
    rows: int
    #: Their size before compression.
    size: int = 0


def row_digest(row: Row) -> bytes:
    """Return the sha256 of a row's columns in order, each as its length and its text. A null is a bare dash.

    A picture's text is its `path`, which is a digest of its scene, since PNG bytes differ between libraries.
    """
    pieces = []
    for name, value in zip(COLUMNS, _values_in_column_order(row), strict=True):
        if value is None:
            pieces.append("-")
        else:
            text = str(value["path"] if name in _IMAGE_COLUMNS else value)
            pieces.append(f"{len(text)}:{text}")
    return hashlib.sha256("".join(pieces).encode()).digest()


def text_length(row: Row) -> int:
    """Count the characters in all of a row's columns of text."""
    return sum(len(value) for value in row.values() if isinstance(value, str))


def table_of(rows: Sequence[Row]) -> pa.Table:
    """Return rows as an Arrow table with the schema of a release."""
    return pa.table([list(map(itemgetter(name), rows)) for name in COLUMNS], schema=SCHEMA)


def write_split(
    folder: Path, suite: str, split: str, batches: Iterable[RowBatch], first_number: int = 0
) -> list[Shard]:
    """Write a split's rows into a release's folder, in as many shards as they need, and return those shards."""
    (folder / suite).mkdir(exist_ok=True)
    shards: list[Shard] = []
    groups = _row_groups(batches)
    # Each shard takes further groups from the same iterator, so this loop sees only the first of each.
    for first_group in groups:
        path = f"{suite}/{split}-{first_number + len(shards):05}.parquet"
        shards.append(_write_shard(folder, path, itertools.chain([first_group], groups)))
    return shards


def _write_shard(folder: Path, path: str, groups: Iterator[RowBatch]) -> Shard:
    """Write row groups to one file until it is full or they run out. The rest stay in the iterator."""
    rows = 0
    weight = 0
    text_bytes = 0
    digest = hashlib.sha256()
    with pq.ParquetWriter(
        folder / path,
        SCHEMA,
        compression="zstd",
        write_page_index=True,
        use_dictionary=_DICTIONARY_COLUMNS,
        dictionary_pagesize_limit=_DICTIONARY_BYTES,
    ) as writer:
        for group in groups:
            writer.write_table(group.table)
            digest.update(b"".join(group.digests))
            rows += len(group.table)
            weight_of_a_row = _PICTURE_WEIGHT_IN_SHARD if _has_pictures(group.table) else 1
            weight += weight_of_a_row * len(group.table)
            text_bytes += sum(_text_bytes(group.table))
            if weight >= _ROWS_PER_SHARD or text_bytes >= _TEXT_BYTES_PER_SHARD:
                break
    return Shard(path=path, rows=rows, digest=digest.hexdigest())


def _row_groups(batches: Iterable[RowBatch]) -> Iterator[RowBatch]:
    """Yield the same rows, cut anew into batches of the size of a row group. The last may be smaller."""
    table = SCHEMA.empty_table()
    digests: list[bytes] = []
    text_bytes: list[int] = []
    for batch in batches:
        table = pa.concat_tables([table, batch.table])
        digests += batch.digests
        text_bytes += _text_bytes(batch.table)
        while len(table) >= (size := _group_size(table, text_bytes)):
            yield RowBatch(table.slice(0, size), digests[:size])
            table = table.slice(size)
            digests = digests[size:]
            text_bytes = text_bytes[size:]
    if digests:
        yield RowBatch(table, digests)


def _group_size(table: pa.Table, text_bytes: Sequence[int]) -> int:
    """Return how many of these rows make the next row group, which is more than there are if they do not fill one."""
    by_count = _ROWS_PER_GROUP // _PICTURE_WEIGHT_IN_GROUP if _has_pictures(table) else _ROWS_PER_GROUP
    by_bytes = bisect.bisect_left(list(itertools.accumulate(text_bytes)), TEXT_BYTES_PER_GROUP) + 1
    return min(by_count, by_bytes)


def _text_bytes(table: pa.Table) -> list[int]:
    """Return the bytes of text in each row."""
    lengths = [pc.binary_length(table[name]).fill_null(0).to_pylist() for name in _TEXT_COLUMNS]
    return list(map(sum, zip(*lengths, strict=True)))


def _has_pictures(table: pa.Table) -> bool:
    """Tell whether any row has a picture."""
    return bool(table["image"].null_count < len(table))


def open_shard(folder: Path, shard: Shard) -> pq.ParquetFile:
    """Open a shard's Parquet file, and refuse it unless it has every column and the right number of rows."""
    path = folder / shard.path
    if not path.is_file():
        raise GraphGaugeError(f"{path}: the file is missing. {REBUILD}")
    try:
        file = pq.ParquetFile(path)
        names = file.schema_arrow.names
    except _READ_ERRORS:
        raise GraphGaugeError(f"{path}: this is not a whole Parquet file. {REBUILD}") from None
    if lacking := [name for name in COLUMNS if name not in names]:
        raise GraphGaugeError(f"{path}: the column {lacking[0]!r} is missing. {REBUILD}")
    if file.metadata.num_rows != shard.rows:
        raise GraphGaugeError(f"{path}: it has {file.metadata.num_rows:,} rows, not {shard.rows:,}. {REBUILD}")
    return file


def spans_of(folder: Path, shard: Shard) -> Iterator[Span]:
    """Yield the spans that cover a shard, in order. Only the file's metadata is read."""
    with open_shard(folder, shard) as file:
        groups = [file.metadata.row_group(group) for group in range(file.metadata.num_row_groups)]
    sizes = [group.total_byte_size for group in groups]
    # A full group of long rows is a job by itself, even if its repeated values are stored once.
    for numbers in batches_within(range(len(groups)), _GROUPS_PER_SPAN, sizes.__getitem__, TEXT_BYTES_PER_GROUP // 2):
        rows = sum(groups[number].num_rows for number in numbers)
        yield Span(folder, shard, range(numbers[0], numbers[-1] + 1), rows, sum(sizes[number] for number in numbers))


def read_span(span: Span, columns: Sequence[str] = ()) -> Iterator[Row]:
    """Yield a span's rows, with only these columns if any are named. No digest is checked."""
    try:
        with open_shard(span.folder, span.shard) as file:
            for group in span.groups:
                for batch in file.iter_batches(_ROWS_PER_GROUP, [group], list(columns or COLUMNS), use_threads=False):
                    yield from batch.to_pylist()
    except _READ_ERRORS:
        raise GraphGaugeError(f"{span.folder / span.shard.path}: its rows cannot be read. {REBUILD}") from None


def read_shard(folder: Path, shard: Shard, columns: Sequence[str] = ()) -> Iterator[Row]:
    """Yield a shard's rows, with only these columns if any are named. If none are, check its digest at the end."""
    rows = (row for span in spans_of(folder, shard) for row in read_span(span, columns))
    if columns:
        yield from rows
        return
    digest = hashlib.sha256()
    for row in rows:
        digest.update(row_digest(row))
        yield row
    check_digest(folder, shard, digest.hexdigest())


def check_digest(folder: Path, shard: Shard, digest: str) -> None:
    """Refuse a shard as damaged unless `digest`, worked out from its rows, is the one in the manifest."""
    if digest != shard.digest:
        raise GraphGaugeError(f"{folder / shard.path}: its rows are not those of the manifest's digest. {REBUILD}")
