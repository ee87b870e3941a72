"""Rows in Parquet, and their digests."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from ..core.errors import GraphGaugeError
from ..core.item import COLUMNS, Row
from .manifest import REBUILD, Shard

_ROWS_A_SHARD = 50_000
_ROWS_A_GROUP = 1_000
# A row with a picture counts as this many, which keeps groups small and shards under 500 MB.
_PICTURE_IN_A_GROUP, _PICTURE_IN_A_SHARD = 10, 5

_IMAGES = ("image", "example_image")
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


def write_split(folder: Path, suite: str, split: str, rows: Iterable[Row]) -> tuple[list[Shard], str]:
    """Write a split's shards. Return them, and the digest of all the rows."""
    (folder / suite).mkdir(exist_ok=True)
    shards: list[Shard] = []
    whole, pending = hashlib.sha256(), iter(rows)
    while group := _take(pending):
        path, count, digest = f"{suite}/{split}-{len(shards):05}.parquet", 0, hashlib.sha256()
        weight = 0
        # With room in the dictionary, rows that share a picture store it once.
        settings = {"compression": "zstd", "write_page_index": True, "dictionary_pagesize_limit": 1 << 27}
        with pq.ParquetWriter(folder / path, SCHEMA, **settings) as writer:
            while group:
                writer.write_table(pa.Table.from_pylist(group, SCHEMA))
                digests = b"".join(map(row_digest, group))
                digest.update(digests)
                whole.update(digests)
                count += len(group)
                weight += sum(_PICTURE_IN_A_SHARD if row["image"] else 1 for row in group)
                group = _take(pending) if weight < _ROWS_A_SHARD else []
        shards.append(Shard(path=path, rows=count, digest=digest.hexdigest()))
    return shards, whole.hexdigest()


def _take(rows: Iterator[Row]) -> list[Row]:
    group, room = [], _ROWS_A_GROUP
    while room > 0 and (row := next(rows, None)):
        group.append(row)
        room -= _PICTURE_IN_A_GROUP if row["image"] else 1
    return group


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


def read_shard(folder: Path, shard: Shard, columns: Sequence[str] = ()) -> Iterator[Row]:
    """A shard's rows. If all the columns are read, its digest is checked after the last row."""
    digest = hashlib.sha256()
    try:
        with open_shard(folder, shard) as file:
            for batch in file.iter_batches(_ROWS_A_GROUP, columns=list(columns or COLUMNS), use_threads=False):
                rows = batch.to_pylist()
                digest.update(b"" if columns else b"".join(map(row_digest, rows)))
                yield from rows
    except (pa.ArrowException, OSError, UnicodeDecodeError):
        raise GraphGaugeError(f"{folder / shard.path}: its rows cannot be read. {REBUILD}") from None
    if not columns and digest.hexdigest() != shard.digest:
        raise GraphGaugeError(f"{folder / shard.path}: its rows are not those of the manifest's digest. {REBUILD}")
