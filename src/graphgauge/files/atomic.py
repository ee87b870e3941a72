"""Write files and folders whole or not at all: first to a hidden stage on the same disk, then renamed into place."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

_STAGE_PREFIX = ".graphgauge-partial-"
#: How the names of files that nobody would miss begin: those that file browsers leave, and our own stages.
CLUTTER_PREFIXES = (".DS_Store", "._", "Thumbs.db", "desktop.ini", _STAGE_PREFIX)

# What the stage of a folder holds. The run that owns the stage holds its lock for as long as it lives.
_LOCK = "lock"
_NEW_FOLDER = "new"
_OLD_FOLDER = "old"
_OLD_ENTRIES = "displaced"


def write_atomically(path: Path, content: bytes) -> None:
    """Write a file so that no reader sees a part of it. Missing folders are made, and a failure raises `OSError`."""
    with staged_files(path.parent) as stage:
        (stage / path.name).write_bytes(content)


@contextlib.contextmanager
def staged_files(folder: Path) -> Iterator[Path]:
    """Yield an empty folder, whose files are moved into `folder`, each one whole, if the block raises nothing.

    They replace files of the same names. Other files in `folder` stay.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=_STAGE_PREFIX, dir=folder) as name:
        stage = Path(name)
        yield stage
        for path in list(stage.iterdir()):
            path.replace(folder / path.name)


@contextlib.contextmanager
def staged_folder(target: Path) -> Iterator[Path]:
    """Yield an empty folder, which replaces `target` and all that it holds if the block raises nothing.

    `target` must be a resolved path. What killed runs left of their stages is cleared first.
    """
    in_place = _must_stay_in_place(target)
    home = target if in_place else target.parent
    home.mkdir(parents=True, exist_ok=True)
    _clear_abandoned_stages(home, target)
    stage = Path(tempfile.mkdtemp(prefix=f"{_STAGE_PREFIX}{target.name}-", dir=home))
    try:
        with FileLock(stage / _LOCK):
            (stage / _NEW_FOLDER).mkdir()
            yield stage / _NEW_FOLDER
            if in_place:
                _move_old_entries_out(stage, target)
                _move_new_entries_in(stage, target)
            else:
                _swap_folders(stage, target)
    finally:
        _remove_stage(stage, target)


def _must_stay_in_place(target: Path) -> bool:
    """Tell whether a folder cannot be renamed, so that its entries must be replaced one by one."""
    if not target.is_dir():
        return False
    # If the working directory were renamed, the user's shell would be left in the old one.
    return os.path.ismount(target) or target == Path.cwd().resolve() or not os.access(target.parent, os.W_OK)


def _swap_folders(stage: Path, target: Path) -> None:
    """Move the old folder into the stage, and the new one to its place."""
    if target.exists():
        target.rename(stage / _OLD_FOLDER)
    (stage / _NEW_FOLDER).rename(target)


def _move_old_entries_out(stage: Path, target: Path) -> None:
    """Move what the target holds into the stage. The JSON file that says what the folder is leaves first."""
    (stage / _OLD_ENTRIES).mkdir()
    for entry in sorted(target.iterdir(), key=lambda entry: entry.suffix != ".json"):
        if not entry.name.startswith((*CLUTTER_PREFIXES, "lost+found")):
            entry.rename(stage / _OLD_ENTRIES / entry.name)


def _move_new_entries_in(stage: Path, target: Path) -> None:
    """Move what is left of the new folder into the target. The JSON file that says what the folder is comes last."""
    for entry in sorted((stage / _NEW_FOLDER).iterdir(), key=lambda entry: entry.suffix == ".json"):
        destination = target / entry.name
        if destination.exists():
            destination.rename(stage / _OLD_ENTRIES / entry.name)
        entry.rename(destination)


def _remove_stage(stage: Path, target: Path) -> None:
    """Remove a stage. If its run stopped halfway through the move, first make the target whole."""
    if (stage / _OLD_FOLDER).exists() and not target.exists():
        (stage / _OLD_FOLDER).rename(target)
    if (stage / _OLD_ENTRIES).exists():
        _move_new_entries_in(stage, target)
    shutil.rmtree(stage, ignore_errors=True)


def _clear_abandoned_stages(home: Path, target: Path) -> None:
    """Remove the stages of this target that killed runs left in `home`, and keep those that are still locked."""
    for stage in home.iterdir():
        without_random_part = stage.name.rpartition("-")[0]
        if without_random_part == f"{_STAGE_PREFIX}{target.name}" and (stage / _LOCK).exists():
            with contextlib.suppress(Timeout), FileLock(stage / _LOCK, timeout=0):
                _remove_stage(stage, target)
