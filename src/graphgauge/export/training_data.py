"""Write examples for supervised fine-tuning: chats in JSON Lines, and Parquet for TRL."""

import json

import pyarrow as pa

from graphgauge.run.messages import messages_of
from graphgauge.train.chats import images_of, prompt_of, reply_of

from .chat_tables import MESSAGES, PICTURES, TRAIN_FILE, write_table
from .job import ExportJob

_TRL_COLUMNS = {"prompt": MESSAGES, "completion": MESSAGES}
# This has Hugging Face datasets open the column `images` as pictures.
_IMAGES_METADATA = {
    "huggingface": json.dumps({"info": {"features": {"images": {"_type": "Sequence", "feature": {"_type": "Image"}}}}})
}


def write_chat(job: ExportJob) -> str:
    """Write chats as OpenAI's fine-tuning takes them, with each picture inside its message, and say where they are."""
    with (job.folder / "train.jsonl").open("w", encoding="utf-8", newline="\n") as file:
        for row in job.rows():
            file.write(json.dumps({"messages": [*messages_of(row), reply_of(row, job.steps)]}) + "\n")
    return f"The chats are in {job.out / 'train.jsonl'}."


def write_trl(job: ExportJob) -> str:
    """Write prompts and completions for TRL's SFTTrainer, and say how to load them."""
    records = (
        {"prompt": prompt_of(row), "completion": [reply_of(row, job.steps)], "images": images_of(row)}
        for row in job.rows()
    )
    # Trainers take the column `images` as the sign of a vision task.
    if job.selection.ids_with_pictures():
        schema = pa.schema({**_TRL_COLUMNS, "images": PICTURES}, _IMAGES_METADATA)
    else:
        schema = pa.schema(_TRL_COLUMNS)
    write_table(job.folder / TRAIN_FILE, records, schema)
    return f"Give SFTTrainer Dataset.from_parquet({str(job.out / TRAIN_FILE)!r}), with max_length=None."
