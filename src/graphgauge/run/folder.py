"""The folder of a run, which is resumed only with the same settings."""

import contextlib
import shutil
from collections.abc import Iterator
from pathlib import Path

from graphgauge.building.run_records import RUN_SETTINGS, with_version
from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.output import locked_folder, write_file
from graphgauge.files.text import read_text

from .journal import REPLIES, Journal
from .settings import Settings, differences, other_settings

#: The file with the run's settings.
SETTINGS = RUN_SETTINGS
#: The folder with the run's items, unless they are those of a release elsewhere.
RELEASE = "release"
#: The folder in which a climb keeps the rows that it has built so far.
KEPT_ROWS = "rows"


@contextlib.contextmanager
def run_folder(out: Path, settings: Settings) -> Iterator[None]:
    """Lock a run's folder and write the settings there. Refuse a folder that has replies from other settings."""
    with locked_folder(out, SETTINGS):
        changes = _changes_since(out / SETTINGS, settings)
        if changes:
            # Until something is answered there is nothing to mix up, so a mistyped model can be corrected.
            if len(Journal(out)) > 0:
                raise other_settings(out, changes)
            shutil.rmtree(out / RELEASE, ignore_errors=True)
            shutil.rmtree(out / KEPT_ROWS, ignore_errors=True)
            (out / REPLIES).unlink(missing_ok=True)
        write_file(out / SETTINGS, settings.model_dump_json(indent=2) + "\n")
        yield


def _changes_since(path: Path, settings: Settings) -> list[str]:
    """Describe each way in which the settings differ from those stored at `path`, if any are stored."""
    if not path.exists():
        return []
    try:
        stored = Settings.model_validate_json(read_text(path))
    except ValueError:
        raise GraphGaugeError(
            f"{path}: it is damaged, or of a newer GraphGauge. Upgrade, or choose another --out."
        ) from None
    stored = stored.model_copy(update={"items": with_version(stored.items)})
    return differences(stored.model_dump(mode="json"), settings.model_dump(mode="json"))
