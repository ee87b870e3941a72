"""Write to the path that the user gave as `--out`, without losing anything of theirs that is there."""

import contextlib
import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from graphgauge.core.errors import GraphGaugeError, first_few

from .atomic import CLUTTER_PREFIXES, staged_folder, write_atomically

#: Given an existing folder, returns the relative paths of the files in it that an earlier run wrote.
ListOwnFiles = Callable[[Path], Collection[str]]

# A path has lost the second slash of `s3://`. One letter before the colon is a Windows drive.
_ADDRESS = re.compile(r"\w{2,}:/")


@contextlib.contextmanager
def output_folder(out: Path, what: str, owned: ListOwnFiles) -> Iterator[Path]:
    """Yield an empty folder, which takes the place of `out` if the block raises nothing.

    `out` may be absent, empty or an earlier output, whose files `owned` lists. Anything else in it would be lost, so it
    is refused as no part of `what`, such as "a release".
    """
    _check_local(out)
    try:
        with staged_folder(out.resolve()) as folder:
            _check_replaceable(out, what, owned)
            yield folder
            _check_replaceable(out, what, owned)
    except OSError as error:
        raise GraphGaugeError(
            f"{out}: cannot be written ({error.strerror or error}). Free some space, or choose another --out."
        ) from error


@contextlib.contextmanager
def locked_folder(out: Path, sign: str) -> Iterator[None]:
    """Lock a folder against other runs while the block writes into it bit by bit. It is made if it is absent.

    It is refused unless it is empty, or has the file named `sign`, which shows that an earlier run wrote it.
    """
    _check_local(out)
    try:
        out.mkdir(parents=True, exist_ok=True)
        visible = [path.name for path in out.iterdir() if not path.name.startswith(".")]
        if visible and not (out / sign).exists():
            raise GraphGaugeError(
                f"{out}: it holds {first_few(visible, 3)}, and no run. Choose a new or empty folder as --out."
            )
        with FileLock(out / ".lock", timeout=0):
            yield
    except Timeout:
        raise GraphGaugeError(f"{out}: another run is writing to it. Wait for that, or choose another --out.") from None
    except OSError as error:
        raise GraphGaugeError(
            f"{out}: cannot be written ({error.strerror or error}). Free some space and run the command again."
        ) from error


def write_file(out: Path, content: str | bytes) -> None:
    """Write bytes, or text in UTF-8, to a file, whole or not at all. A failure raises an error that blames `--out`."""
    _check_local(out)
    try:
        write_atomically(out, content.encode() if isinstance(content, str) else content)
    except OSError as error:
        raise GraphGaugeError(f"{out}: cannot be written ({error.strerror}). Choose another --out.") from None


def _check_local(out: Path) -> None:
    """Refuse a path that is really an address, such as `hf://datasets/OWNER/NAME`."""
    if _ADDRESS.match(out.as_posix()):
        raise GraphGaugeError("--out takes a local path, and no address. `graphgauge publish` uploads a release.")


def _check_replaceable(out: Path, what: str, owned: ListOwnFiles) -> None:
    """Refuse `out` if it is a file, or a folder with any file in it that an earlier run did not write."""
    if not out.exists():
        return
    if not out.is_dir():
        raise GraphGaugeError(f"{out}: this is a file. Give a folder as --out.")
    ours = set(owned(out))
    for path in out.rglob("*"):
        if path.is_dir() and not path.is_symlink():
            continue
        relative = path.relative_to(out)
        is_clutter = any(part.startswith(CLUTTER_PREFIXES) for part in relative.parts)
        if relative.as_posix() not in ours and not is_clutter:
            raise GraphGaugeError(
                f"{out}: it holds {first_few([relative])}, which is not part of {what}. "
                "Choose a new or empty folder as --out."
            )
