"""Training data: chats for supervised fine-tuning, and verl's Parquet."""

import itertools
import json
from collections.abc import Iterable, Mapping
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from graphgauge.core.item import GRADED_COLUMNS, Row
from graphgauge.core.json_values import to_json_text
from graphgauge.dataset.shards import IMAGE
from graphgauge.run.messages import messages_of
from graphgauge.train.chats import images_of, prompt_of, reply_of

from .job import Job

_TEXT = pa.string()
_MESSAGES = pa.list_(pa.struct({"role": _TEXT, "content": _TEXT}))
_ROWS_A_GROUP = 500


def chat(job: Job) -> str:
    """As OpenAI's fine-tuning takes it, with each picture inside its message."""
    with (job.folder / "train.jsonl").open("w", encoding="utf-8", newline="\n") as file:
        for row in job.selection.rows():
            file.write(json.dumps({"messages": [*messages_of(row), reply_of(row, job.steps)]}) + "\n")
    return f"The chats are in {job.out / 'train.jsonl'}."


def trl(job: Job) -> str:
    def record(row: Row) -> dict[str, Any]:
        return {"prompt": prompt_of(row), "completion": [reply_of(row, job.steps)], "images": images_of(row)}

    features = {"info": {"features": {"images": {"_type": "Sequence", "feature": {"_type": "Image"}}}}}
    columns = {"prompt": _MESSAGES, "completion": _MESSAGES}
    _write(job, map(record, job.selection.rows()), columns, {"huggingface": json.dumps(features)})
    return f"Give SFTTrainer Dataset.from_parquet({str(job.out / 'train.parquet')!r}), with max_length=None."


def verl(job: Job) -> str:
    def record(index: int, row: Any) -> dict[str, Any]:
        truth = to_json_text({name: row[name] for name in GRADED_COLUMNS})
        return {
            "data_source": f"graphgauge/{row['suite']}",
            "prompt": prompt_of(row, "<image>" * len(images_of(row))),
            "ability": "graphs",
            "reward_model": {"style": "rule", "ground_truth": truth},
            "extra_info": {"index": index, **{name: row[name] for name in ("id", "split", "task", "difficulty")}},
            "images": images_of(row),
        }

    columns = {
        "data_source": _TEXT,
        "prompt": _MESSAGES,
        "ability": _TEXT,
        "reward_model": pa.struct({"style": _TEXT, "ground_truth": _TEXT}),
        "extra_info": pa.struct({"index": pa.int64(), **dict.fromkeys(("id", "split", "task", "difficulty"), _TEXT)}),
    }
    _write(job, itertools.starmap(record, enumerate(job.selection.rows())), columns, None)
    # verl runs a reward's file on its own, outside any package.
    (job.folder / "reward.py").write_text("from graphgauge.rewards import verl_score as compute_score\n")
    return (
        f"Set verl's data.train_files to {job.out / 'train.parquet'}, and its custom reward to {job.out / 'reward.py'}."
    )


def _write(job: Job, records: Iterable[dict[str, Any]], columns: Mapping[str, Any], metadata: Any) -> None:
    """`images` is a column only if there are any, since trainers take it as the sign of a vision task."""
    pictured = any(row["image"] for row in job.selection.rows())
    schema = pa.schema({**columns, "images": pa.list_(IMAGE)}, metadata) if pictured else pa.schema(columns)
    pending = iter(records)
    with pq.ParquetWriter(job.folder / "train.parquet", schema, compression="zstd") as writer:
        while group := list(itertools.islice(pending, _ROWS_A_GROUP)):
            writer.write_table(pa.Table.from_pylist(group, schema))
