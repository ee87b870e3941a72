"""Write a job's items into a folder, in one of the formats."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.dataset.items import Items
from graphgauge.files.output import output_folder
from graphgauge.run.settings import Decoding

from . import batches, lm_eval, training_data
from .job import Job

FORMATS: dict[str, Callable[[Job], str]] = {
    "openai": batches.openai,
    "vllm": batches.vllm,
    "anthropic": batches.anthropic,
    "lm-eval": lm_eval.task_files,
    "chat": training_data.chat,
    "trl": training_data.trl,
    "verl": training_data.verl,
}

_RECORD = "export.json"


def export(items: Items, name: str, out: Path, **options: Any) -> dict[str, Any]:
    """Return what `export.json` holds. `options` are the further fields of a Job."""
    if name not in FORMATS:
        raise GraphGaugeError(unknown("format", name, FORMATS))
    if name in ("openai", "vllm", "anthropic") and not options["model"]:
        raise GraphGaugeError("each request names its model. Give --model.")
    if name == "lm-eval" and (options["model"] or options["samples"] > 1):
        raise GraphGaugeError("lm-eval names the model itself, and takes one sample. Leave out --model and --samples.")
    if options["steps"] and name not in ("chat", "trl"):
        raise GraphGaugeError("--steps is for --format chat or trl. Leave it out.")
    if name in ("chat", "trl", "verl"):
        if (options["model"], options["samples"], options["decoding"]) != (None, 1, Decoding()):
            raise GraphGaugeError("training data has no model, samples or decoding settings. Leave those out.")
        items = items.for_training()
    with output_folder(out, "an earlier export", _exported_files) as folder:
        selection = items.open(folder / "release")
        advice = FORMATS[name](Job(selection, folder, out, items.release or out / "release", **options))
        ids = (row["id"] for row in selection.release.rows(selection.splits, ["id"]) if row["id"] in selection.ids)
        (folder / "ids.txt").write_text("".join(f"{identifier}\n" for identifier in ids), encoding="utf-8")
        files = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
        record = {"format_version": 1, "format": name, "items": len(selection.ids), "files": files, "next": advice}
        (folder / _RECORD).write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
    return record


def _exported_files(folder: Path) -> list[str]:
    try:
        return [_RECORD, *json.loads((folder / _RECORD).read_text(encoding="utf-8"))["files"]]
    except (OSError, ValueError, KeyError, TypeError):
        return []
