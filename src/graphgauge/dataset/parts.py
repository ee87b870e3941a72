"""Tables that a worker leaves in a shared folder, for the process that joins them."""

import uuid
from pathlib import Path

import pyarrow as pa


def write_part(folder: Path, table: pa.Table) -> Path:
    """Write a table to a new file in the folder, and return its path.

    The name is new each time, so that a job that is run twice cannot spoil its first result.
    """
    path = folder / f"{uuid.uuid4().hex}.arrow"
    with path.open("wb") as file, pa.ipc.new_stream(file, table.schema) as writer:
        writer.write_table(table)
    return path


def take_part(path: Path) -> pa.Table:
    """Return the table that `write_part` left at this path, and delete its file."""
    table = pa.ipc.open_stream(path.read_bytes()).read_all()
    path.unlink()
    return table
