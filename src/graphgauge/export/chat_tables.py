"""Write the Parquet files that trainers read, in which each record has a prompt of chat messages."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from graphgauge.core.batching import batches_within
from graphgauge.dataset.shards import IMAGE, TEXT_BYTES_PER_GROUP

TRAIN_FILE = "train.parquet"

#: The types of a column of chat messages, and of one of pictures.
MESSAGES = pa.list_(pa.struct({"role": pa.string(), "content": pa.string()}))
PICTURES = pa.list_(IMAGE)

_ROWS_PER_GROUP = 500


def write_table(path: Path, records: Iterable[Mapping[str, Any]], schema: pa.Schema) -> int:
    """Write the schema's columns of these records, a few at a time, and return how many there were."""
    count = 0
    with pq.ParquetWriter(path, schema, compression="zstd") as writer:
        for group in batches_within(records, _ROWS_PER_GROUP, _prompt_length, TEXT_BYTES_PER_GROUP // 2):
            writer.write_table(pa.Table.from_pylist(group, schema))
            count += len(group)
    return count


def _prompt_length(record: Mapping[str, Any]) -> int:
    """Count the characters of a record's prompt. The rest of a long record is about as long again."""
    return sum(len(message["content"]) for message in record["prompt"])
