"""Write an output folder whole or not at all."""

import contextlib
import os
import re
import shutil
import tempfile
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from graphgauge.core.errors import GraphGaugeError, some

_STAGE = ".graphgauge-partial-"
_LITTER = (".DS_Store", "._", "Thumbs.db", "desktop.ini", _STAGE)

#: Given an existing folder, the relative paths of the files in it that an earlier run wrote.
Owned = Callable[[Path], Collection[str]]


@contextlib.contextmanager
def output_folder(out: Path, what: str, owned: Owned) -> Iterator[Path]:
    """Yield an empty folder, which takes the place of `out` if the block ends well.

    `out` may be absent, empty or an earlier output. Anything else in it would be lost, so it is refused.
    """
    _check_local(out)
    target = out.resolve()
    try:
        # A mount point cannot be renamed, and a shell would be left in the old working directory.
        in_place = target.is_dir() and (
            os.path.ismount(target) or target == Path.cwd().resolve() or not os.access(target.parent, os.W_OK)
        )
        home = target if in_place else target.parent
        home.mkdir(parents=True, exist_ok=True)
        _clear_abandoned(home, target)
        _check_replaceable(out, what, owned)
        stage = Path(tempfile.mkdtemp(prefix=f"{_STAGE}{target.name}-", dir=home))
        try:
            with FileLock(stage / "lock"):
                (stage / "new").mkdir()
                yield stage / "new"
                _check_replaceable(out, what, owned)
                (_move_entries if in_place else _swap)(stage, target)
        finally:
            _discard(stage, target)
    except OSError as error:
        raise GraphGaugeError(
            f"{out}: cannot be written ({error.strerror or error}). Free some space, or choose another --out."
        ) from error


@contextlib.contextmanager
def held_folder(out: Path, sign: str) -> Iterator[None]:
    """Hold a folder that is written bit by bit. It is new, or has the file `sign` of an earlier run."""
    _check_local(out)
    try:
        out.mkdir(parents=True, exist_ok=True)
        if not (out / sign).exists() and (others := [p.name for p in out.iterdir() if not p.name.startswith(".")]):
            raise GraphGaugeError(
                f"{out}: it holds {some(others, 3)}, and no run. Choose a new or empty folder as --out."
            )
        with FileLock(out / ".lock", timeout=0):
            yield
    except Timeout:
        raise GraphGaugeError(f"{out}: another run is writing to it. Wait for that, or choose another --out.") from None
    except OSError as error:
        raise GraphGaugeError(
            f"{out}: cannot be written ({error.strerror or error}). Free some space and run the command again."
        ) from error


def write_file(out: Path, text: str) -> None:
    """Whole or not at all."""
    _check_local(out)
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=_STAGE, dir=out.parent) as stage:
            Path(stage, "new").write_text(text, encoding="utf-8")
            Path(stage, "new").replace(out)
    except OSError as error:
        raise GraphGaugeError(f"{out}: cannot be written ({error.strerror}). Choose another --out.") from None


def _check_local(out: Path) -> None:
    if re.match(r"\w{2,}:/", out.as_posix()):
        raise GraphGaugeError("--out takes a local path, and no address. `graphgauge publish` uploads a release.")


def _check_replaceable(out: Path, what: str, owned: Owned) -> None:
    if not out.exists():
        return
    if not out.is_dir():
        raise GraphGaugeError(f"{out}: this is a file. Give a folder as --out.")
    ours = set(owned(out))
    for path in out.rglob("*"):
        relative = path.relative_to(out)
        if path.is_dir() and not path.is_symlink():
            continue
        if relative.as_posix() not in ours and not any(part.startswith(_LITTER) for part in relative.parts):
            raise GraphGaugeError(
                f"{out}: it holds {some([relative])}, which is not part of {what}. "
                "Choose a new or empty folder as --out."
            )


def _swap(stage: Path, target: Path) -> None:
    if target.exists():
        target.rename(stage / "old")
    (stage / "new").rename(target)


def _move_entries(stage: Path, target: Path) -> None:
    """The JSON file that says what the folder is leaves first and arrives last."""
    (stage / "displaced").mkdir()
    for entry in sorted(target.iterdir(), key=lambda entry: entry.suffix != ".json"):
        if not entry.name.startswith((*_LITTER, "lost+found")):
            entry.rename(stage / "displaced" / entry.name)
    _move_rest(stage, target)


def _discard(stage: Path, target: Path) -> None:
    """Remove a stage. If its run stopped halfway through the move, first make the folder whole."""
    if (stage / "old").exists() and not target.exists():
        (stage / "old").rename(target)
    if (stage / "displaced").exists():
        _move_rest(stage, target)
    shutil.rmtree(stage, ignore_errors=True)


def _move_rest(stage: Path, target: Path) -> None:
    for entry in sorted((stage / "new").iterdir(), key=lambda entry: entry.suffix == ".json"):
        if (target / entry.name).exists():
            (target / entry.name).rename(stage / "displaced" / entry.name)
        entry.rename(target / entry.name)


def _clear_abandoned(home: Path, target: Path) -> None:
    """Remove what killed runs left. A run that is still alive holds its lock."""
    for stage in home.iterdir():
        if stage.name.rpartition("-")[0] == f"{_STAGE}{target.name}" and (stage / "lock").exists():
            with contextlib.suppress(Timeout), FileLock(stage / "lock", timeout=0):
                _discard(stage, target)
