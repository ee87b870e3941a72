"""Tables that a worker leaves in a shared folder, for the process that joins them."""

import uuid
from pathlib import Path
from typing import Any

import pyarrow as pa


def write_part(folder: Path, table: Any) -> Path:
    """Under a new name each time, so that a job that is run twice cannot spoil its first result."""
    path = folder / f"{uuid.uuid4().hex}.arrow"
    with path.open("wb") as file, pa.ipc.new_stream(file, table.schema) as writer:
        writer.write_table(table)
    return path


def take_part(path: Path) -> Any:
    table = pa.ipc.open_stream(path.read_bytes()).read_all()
    path.unlink()
    return table
