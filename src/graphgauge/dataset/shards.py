"""Rows in Parquet, and their digests."""

import hashlib
import itertools
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import COLUMNS, Row

from .manifest import REBUILD, Shard

_ROWS_A_SHARD = 50_000
_ROWS_A_GROUP = 1_000
_GROUPS_A_SPAN = 4
# A row with a picture counts as this many, which keeps groups small and shards under 500 MB.
_PICTURE_IN_A_GROUP, _PICTURE_IN_A_SHARD = 10, 5

_IMAGES = ("image", "example_image")
_ALL_DIFFERENT = ("id", "prompt")
_INTEGERS = ("format_version", "num_nodes", "num_edges")
IMAGE = pa.struct([("bytes", pa.binary()), ("path", pa.string())])
SCHEMA = pa.schema(
    [(name, IMAGE if name in _IMAGES else pa.int64() if name in _INTEGERS else pa.string()) for name in COLUMNS],
    metadata={"huggingface": json.dumps({"info": {"features": {name: {"_type": "Image"} for name in _IMAGES}}})},
)


def row_digest(row: Any) -> bytes:
    """The sha256 of the columns in order, each as its length and its text. A null is a bare dash.

    A picture's text is its `path`, which is a digest of its scene, since PNG bytes differ between libraries.
    """
    texts = (None if row[n] is None else str(row[n]["path"] if n in _IMAGES else row[n]) for n in COLUMNS)
    return hashlib.sha256("".join("-" if text is None else f"{len(text)}:{text}" for text in texts).encode()).digest()


class Span(NamedTuple):
    """Some row groups of a shard, which make one job."""

    folder: Path
    shard: Shard
    groups: range
    rows: int


def table_of(rows: Sequence[Any]) -> Any:
    return pa.table([[row[name] for row in rows] for name in COLUMNS], schema=SCHEMA)


def write_split(folder: Path, suite: str, split: str, parts: Iterable[tuple[Any, list[bytes]]]) -> list[Shard]:
    """Each part is a table, with the digests of its rows."""
    (folder / suite).mkdir(exist_ok=True)
    shards: list[Shard] = []
    groups = _regrouped(parts)
    for first in groups:
        path, count, weight, digest = f"{suite}/{split}-{len(shards):05}.parquet", 0, 0, hashlib.sha256()
        # With room in the dictionary, rows that share a picture store it once.
        settings = {"compression": "zstd", "write_page_index": True, "dictionary_pagesize_limit": 1 << 27}
        shared = [name for name in COLUMNS if name not in (*_IMAGES, *_ALL_DIFFERENT)]
        shared += [f"{name}.{field}" for name in _IMAGES for field in ("bytes", "path")]
        with pq.ParquetWriter(folder / path, SCHEMA, use_dictionary=shared, **settings) as writer:
            for table, digests in itertools.chain([first], groups):
                writer.write_table(table)
                digest.update(b"".join(digests))
                count += len(table)
                weight += len(table) * (_PICTURE_IN_A_SHARD if _has_pictures(table) else 1)
                if weight >= _ROWS_A_SHARD:
                    break
        shards.append(Shard(path=path, rows=count, digest=digest.hexdigest()))
    return shards


def _has_pictures(table: Any) -> bool:
    return bool(table["image"].null_count < len(table))


def _regrouped(parts: Iterable[tuple[Any, list[bytes]]]) -> Iterator[tuple[Any, list[bytes]]]:
    held, digests = SCHEMA.empty_table(), list[bytes]()
    for table, more in parts:
        held, digests = pa.concat_tables([held, table]), digests + more
        while len(held) >= (size := _ROWS_A_GROUP // (_PICTURE_IN_A_GROUP if _has_pictures(held) else 1)):
            yield held.slice(0, size), digests[:size]
            held, digests = held.slice(size), digests[size:]
    if digests:
        yield held, digests


def open_shard(folder: Path, shard: Shard) -> Any:
    """The Parquet file, if it is there with the right columns and number of rows."""
    path = folder / shard.path
    if not path.is_file():
        raise GraphGaugeError(f"{path}: the file is missing. {REBUILD}")
    try:
        file = pq.ParquetFile(path)
        names = file.schema_arrow.names
    except (pa.ArrowException, OSError, UnicodeDecodeError):
        raise GraphGaugeError(f"{path}: this is not a whole Parquet file. {REBUILD}") from None
    if lacking := [name for name in COLUMNS if name not in names]:
        raise GraphGaugeError(f"{path}: the column {lacking[0]!r} is missing. {REBUILD}")
    if file.metadata.num_rows != shard.rows:
        raise GraphGaugeError(f"{path}: it has {file.metadata.num_rows:,} rows, not {shard.rows:,}. {REBUILD}")
    return file


def spans(folder: Path, shard: Shard) -> Iterator[Span]:
    with open_shard(folder, shard) as file:
        sizes = [file.metadata.row_group(at).num_rows for at in range(file.metadata.num_row_groups)]
    for start in range(0, len(sizes), _GROUPS_A_SPAN):
        groups = range(len(sizes))[start : start + _GROUPS_A_SPAN]
        yield Span(folder, shard, groups, sum(sizes[at] for at in groups))


def read_span(span: Span, columns: Sequence[str] = ()) -> Iterator[Row]:
    try:
        with open_shard(span.folder, span.shard) as file:
            for group in span.groups:
                for batch in file.iter_batches(_ROWS_A_GROUP, [group], list(columns or COLUMNS), use_threads=False):
                    yield from batch.to_pylist()
    except (pa.ArrowException, OSError, UnicodeDecodeError):
        raise GraphGaugeError(f"{span.folder / span.shard.path}: its rows cannot be read. {REBUILD}") from None


def read_shard(folder: Path, shard: Shard, columns: Sequence[str] = ()) -> Iterator[Row]:
    """A shard's rows. If all the columns are read, its digest is checked after the last row."""
    digest = hashlib.sha256()
    for span in spans(folder, shard):
        for row in read_span(span, columns):
            if not columns:
                digest.update(row_digest(row))
            yield row
    if not columns:
        check_digest(folder, shard, digest.hexdigest())


def check_digest(folder: Path, shard: Shard, digest: str) -> None:
    if digest != shard.digest:
        raise GraphGaugeError(f"{folder / shard.path}: its rows are not those of the manifest's digest. {REBUILD}")
