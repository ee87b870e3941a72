"""Write items into a folder, in the format of another tool."""

from collections.abc import Callable
from pathlib import Path

from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.dataset.items import Items, Selection
from graphgauge.run.settings import Decoding

from . import batches, lm_eval, objections, training_data, verl
from .decoding_fields import accepted_fields, check_own_fields
from .job import ExportJob
from .record import ExportRecord, export_folder, write_record

#: Each format's writer, which returns a sentence on what to do next.
FORMATS: dict[str, Callable[[ExportJob], str]] = {
    "openai": batches.write_openai,
    "vllm": batches.write_vllm,
    "anthropic": batches.write_anthropic,
    "lm-eval": lm_eval.write_tasks,
    "chat": training_data.write_chat,
    "trl": training_data.write_trl,
    "verl": verl.write_verl,
}
#: For each format that is one provider's, what that provider would refuse.
_OBJECTIONS: dict[str, objections.Objections] = {
    "openai": objections.of_openai,
    "vllm": objections.of_vllm,
    "anthropic": objections.of_anthropic,
}
_BATCH_FORMATS = ("openai", "vllm", "anthropic")
_TRAINING_FORMATS = ("chat", "trl", "verl")
_FORMATS_WITH_STEPS = ("chat", "trl")


def export(
    items: Items,
    name: str,
    out: Path,
    *,
    model: str | None,
    samples: int,
    decoding: Decoding,
    steps: bool,
    system: str | None = None,
) -> ExportRecord:
    """Write the items into the folder `out` in the format `name`, and return what its `export.json` holds."""
    _check_options(name, model, samples, decoding, steps)
    if system and system.isspace():
        raise GraphGaugeError("--system is blank, which providers refuse. Give it some text, or leave it out.")
    model = model or ""
    objections_of_format = _OBJECTIONS.get(name, objections.of_any_model)
    check_own_fields(decoding, model, objections_of_format)
    if name in _TRAINING_FORMATS:
        items = items.for_training()
    with export_folder(out) as folder:
        selection = items.open(folder / "release")
        fields, notes = accepted_fields(decoding, selection, model, objections_of_format)
        if name == "anthropic":
            notes += objections.doubts_about_claude(model, fields.values())
        release = items.release or out / "release"
        job = ExportJob(items, selection, folder, out, release, model, samples, fields, steps, system, notes)
        advice = FORMATS[name](job)
        _write_ids(selection, folder / "ids.txt")
        return write_record(folder, name, len(selection.ids), advice, job.notes)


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
