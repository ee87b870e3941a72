"""The folder of a training run, which is resumed only with the same settings."""

import contextlib
import json
import shutil
from collections.abc import Iterator
from pathlib import Path

from graphgauge.building.run_records import with_version
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.json_values import JsonObject
from graphgauge.files.output import locked_folder, write_file
from graphgauge.files.text import read_text
from graphgauge.run.settings import differences, other_settings

SETTINGS = "training.json"
RELEASE = "release"
CHECKPOINTS = "checkpoints"
ADAPTER = "adapter"
MODEL = "model"
SUMMARY = "summary.json"


@contextlib.contextmanager
def training_folder(out: Path, settings: JsonObject) -> Iterator[None]:
    """Lock a run's folder, and record its settings. Once it has a checkpoint or a model, refuse other settings."""
    with locked_folder(out, SETTINGS):
        changed = differences(_read_settings(out / SETTINGS), settings) if (out / SETTINGS).exists() else []
        if changed and (last_checkpoint(out) or (out / MODEL).exists()):
            raise other_settings(out, changed)
        if changed:
            shutil.rmtree(out / RELEASE, ignore_errors=True)
        write_file(out / SETTINGS, json.dumps(settings, indent=2) + "\n")
        yield


def _read_settings(path: Path) -> JsonObject:
    """Read the settings that an earlier run recorded, and refuse a damaged file."""
    try:
        settings = dict(json.loads(read_text(path)))
        return settings | {"items": with_version(settings.get("items", {}))}
    except (json.JSONDecodeError, TypeError):
        raise GraphGaugeError(f"{path}: it is damaged. Choose another --out.") from None


def last_checkpoint(out: Path) -> Path | None:
    """Return the folder of a run's latest complete checkpoint, or None if it has none."""
    checkpoints = (out / CHECKPOINTS).glob("checkpoint-[0-9]*")
    return next(filter(_is_complete, sorted(checkpoints, key=_step_of, reverse=True)), None)


def _step_of(checkpoint: Path) -> int:
    """Return the step at which a checkpoint was saved, which ends its folder's name."""
    return int(checkpoint.name.rpartition("-")[2])


def _is_complete(checkpoint: Path) -> bool:
    """Tell whether a checkpoint was saved to the end. The trainer's state is written after the rest."""
    try:
        json.loads((checkpoint / "trainer_state.json").read_bytes())
    except (OSError, ValueError):
        return False
    return True
