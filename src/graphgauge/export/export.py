"""Write items into a folder, in the format of another tool."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypedDict

from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.dataset.items import Items, Selection
from graphgauge.files.output import output_folder
from graphgauge.run.settings import Decoding

from . import batches, lm_eval, training_data
from .job import ExportJob

#: Each format's writer, which returns a sentence on what to do next.
FORMATS: dict[str, Callable[[ExportJob], str]] = {
    "openai": batches.write_openai,
    "vllm": batches.write_vllm,
    "anthropic": batches.write_anthropic,
    "lm-eval": lm_eval.write_tasks,
    "chat": training_data.write_chat,
    "trl": training_data.write_trl,
    "verl": training_data.write_verl,
}
_BATCH_FORMATS = ("openai", "vllm", "anthropic")
_TRAINING_FORMATS = ("chat", "trl", "verl")
_FORMATS_WITH_STEPS = ("chat", "trl")

_RECORD_FILE = "export.json"


class ExportRecord(TypedDict):
    """What `export.json` holds."""

    format_version: int
    format: str
    items: int
    #: The other files in the folder, which a later export may replace.
    files: list[str]
    #: A sentence on what to do next.
    next: str


def export(
    items: Items, name: str, out: Path, *, model: str | None, samples: int, decoding: Decoding, steps: bool
) -> ExportRecord:
    """Write the items into the folder `out` in the format `name`, and return what its `export.json` holds."""
    _check_options(name, model, samples, decoding, steps)
    if name in _TRAINING_FORMATS:
        items = items.for_training()
    with output_folder(out, "an earlier export", _exported_files) as folder:
        selection = items.open(folder / "release")
        job = ExportJob(selection, folder, out, items.release or out / "release", model, samples, decoding, steps)
        advice = FORMATS[name](job)
        _write_ids(selection, folder / "ids.txt")
        files = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
        record = ExportRecord(format_version=1, format=name, items=len(selection.ids), files=files, next=advice)
        (folder / _RECORD_FILE).write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
    return record


def _check_options(name: str, model: str | None, samples: int, decoding: Decoding, steps: bool) -> None:
    """Refuse an unknown format, an option that the format needs and lacks, or one that it cannot use."""
    if name not in FORMATS:
        raise GraphGaugeError(unknown("format", name, FORMATS))
    if name in _BATCH_FORMATS and not model:
        raise GraphGaugeError("each request names its model. Give --model.")
    if name == "lm-eval" and (model or samples > 1):
        raise GraphGaugeError("lm-eval names the model itself, and takes one sample. Leave out --model and --samples.")
    if steps and name not in _FORMATS_WITH_STEPS:
        raise GraphGaugeError("--steps is for --format chat or trl. Leave it out.")
    if name in _TRAINING_FORMATS and (model is not None or samples != 1 or decoding != Decoding()):
        raise GraphGaugeError("training data has no model, samples or decoding settings. Leave those out.")


def _write_ids(selection: Selection, path: Path) -> None:
    """Write the selected ids, one a line, in the order of the release."""
    rows = selection.release.rows(selection.splits, ["id"])
    path.write_text("".join(f"{row['id']}\n" for row in rows if row["id"] in selection.ids), encoding="utf-8")


def _exported_files(folder: Path) -> list[str]:
    """List the files that an earlier export wrote in a folder. There are none if it has no readable record."""
    try:
        record: ExportRecord = json.loads((folder / _RECORD_FILE).read_text(encoding="utf-8"))
        return [_RECORD_FILE, *record["files"]]
    except (OSError, ValueError, KeyError, TypeError):
        return []
