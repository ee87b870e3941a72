"""The file `export.json`, which says what an export wrote, so that a later one may replace just that."""

import json
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TypedDict

from graphgauge.files.output import output_folder

RECORD_FILE = "export.json"


class ExportRecord(TypedDict):
    """What `export.json` holds."""

    format_version: int
    format: str
    items: int
    #: The other files in the folder, which a later export may replace.
    files: list[str]
    #: A sentence on what to do next.
    next: str
    #: What was left out, or may yet be refused, and why.
    notes: list[str]


def export_folder(out: Path) -> AbstractContextManager[Path]:
    """Open an empty folder, which takes the place of `out` if all goes well. Only an earlier export is replaced."""
    return output_folder(out, "an earlier export", _exported_files)


def write_record(folder: Path, format_name: str, items: int, advice: str, notes: list[str]) -> ExportRecord:
    """Write the record of a finished export into its folder, and return it."""
    files = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    record = ExportRecord(format_version=1, format=format_name, items=items, files=files, next=advice, notes=notes)
    (folder / RECORD_FILE).write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
    return record


def _exported_files(folder: Path) -> list[str]:
    """List the files that an earlier export wrote in a folder. There are none if it has no readable record."""
    try:
        record: ExportRecord = json.loads((folder / RECORD_FILE).read_text(encoding="utf-8"))
        listed = [RECORD_FILE, *record["files"]]
    except (OSError, ValueError, KeyError, TypeError):
        return []
    # Python leaves these when a tool runs the export's code.
    return listed + [path.relative_to(folder).as_posix() for path in folder.rglob("__pycache__/*.pyc")]
