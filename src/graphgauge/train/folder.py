"""The folder of a training run, which is resumed only with the same settings."""

import contextlib
import json
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from graphgauge.core.errors import GraphGaugeError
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
def training_folder(out: Path, settings: Mapping[str, Any]) -> Iterator[None]:
    with locked_folder(out, SETTINGS):
        changed = differences(_stored(out / SETTINGS), settings) if (out / SETTINGS).exists() else []
        if changed and (last_checkpoint(out) or (out / MODEL).exists()):
            raise other_settings(out, changed)
        if changed:
            shutil.rmtree(out / RELEASE, ignore_errors=True)
        write_file(out / SETTINGS, json.dumps(settings, indent=2) + "\n")
        yield


def _stored(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(read_text(path)))
    except (json.JSONDecodeError, TypeError):
        raise GraphGaugeError(f"{path}: it is damaged. Choose another --out.") from None


def last_checkpoint(out: Path) -> Path | None:
    """The last whole one. Its state is written after the rest, so a run that was killed while saving has none there."""
    for path in sorted((out / CHECKPOINTS).glob("checkpoint-[0-9]*"), key=lambda p: -int(p.name.rpartition("-")[2])):
        with contextlib.suppress(OSError, ValueError):
            json.loads((path / "trainer_state.json").read_bytes())
            return path
    return None
