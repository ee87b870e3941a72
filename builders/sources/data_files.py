"""Find a source's files or download them, check them, and cache work that needs the whole of them."""

import contextlib
import gzip
import hashlib
import http.client
import json
import os
import tempfile
import urllib.request
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_cache_path

from graphgauge.catalog.generation_specs import DataFile
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import fingerprint
from graphgauge.files.terminal import progress, say
from graphgauge.files.text import decoded

DATA_DIR = "GRAPHGAUGE_DATA_DIR"
CACHE_DIR = "GRAPHGAUGE_CACHE_DIR"

_PATIENCE_SECONDS = 60


class Data(NamedTuple):
    """A file's content, checked."""

    path: Path
    content: bytes
    sha256: str

    def text(self) -> str:
        try:
            content = gzip.decompress(self.content) if self.content.startswith(b"\x1f\x8b") else self.content
        except (OSError, EOFError, zlib.error):
            raise GraphGaugeError(f"{self.path}: the gzip file is cut short or damaged. Copy it again.") from None
        return decoded(content, self.path)


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_DIR) or user_cache_path("graphgauge"))


def fetch(file: DataFile, beside: Path) -> Data:
    """`beside` is the folder of the spec that names the file."""
    if not file.url:
        return _read(beside / Path(file.path).expanduser(), file, f"Correct its `path` in the spec in {beside}.")
    if folder := os.environ.get(DATA_DIR):
        remedy = f"Download it there from {file.url}, or unset {DATA_DIR} to have it downloaded."
        return _read(Path(folder) / file.path, file, remedy)
    path = cache_folder() / "data" / file.path
    if path.exists():
        return _read(path, file, f"Delete it, and it is downloaded again from {file.url}.")
    content = _download(file, file.url, path)
    _store(path, content)
    return Data(path, content, file.sha256 or "")


def _read(path: Path, file: DataFile, remedy: str) -> Data:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise GraphGaugeError(f"{path}: the data file cannot be read ({error.strerror}). {remedy}") from None
    digest = hashlib.sha256(content).hexdigest()
    if file.sha256 not in (None, digest):
        raise GraphGaugeError(f"{path}: the data file was altered: its sha256 is not {file.sha256}. {remedy}")
    return Data(path, content, digest)


def _download(file: DataFile, url: str, path: Path) -> bytes:
    """Into memory, so that nothing is on disk until all of it is there and checked."""
    remedy = f"Try again, or get it another way, save it as FOLDER/{file.path} and set {DATA_DIR} to FOLDER."
    content = bytearray()
    say(f"Downloading {file.path}", aside=True)
    try:
        with urllib.request.urlopen(url, timeout=_PATIENCE_SECONDS) as response:
            with progress(file.path, response.length or 0) as advance:
                while chunk := response.read(1 << 16):
                    content += chunk
                    advance(len(chunk))
            if response.length:
                raise OSError("the connection closed early")
    except (OSError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise GraphGaugeError(
            f"{file.path} is not at {path}, and {url} could not be fetched ({reason}). {remedy}"
        ) from None
    if hashlib.sha256(content).hexdigest() != file.sha256:
        raise GraphGaugeError(f"{file.path}: what {url} gave does not have the sha256 {file.sha256}. {remedy}")
    return bytes(content)


def _store(path: Path, content: bytes) -> None:
    """Whole or not at all. A cache that cannot be written costs only time."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as stage:
            Path(stage, path.name).write_bytes(content)
            Path(stage, path.name).replace(path)
    except OSError as error:
        say(f"Warning: {path} cannot be written ({error.strerror}). Set {CACHE_DIR} to another folder.", aside=True)


def cached(what: str, key: object, work: Callable[[], Any]) -> Any:
    """The JSON value that `work` gives. `key` must hold all that it depends on."""
    path = cache_folder() / "work" / f"{fingerprint(what, key)}.json.gz"
    # The checksum of gzip tells a damaged file, which is then made again.
    with contextlib.suppress(OSError, EOFError, ValueError, zlib.error):
        return json.loads(gzip.decompress(path.read_bytes()))
    say(f"{what}. This is done once, and cached.", aside=True)
    text = json.dumps(work(), separators=(",", ":"))
    _store(path, gzip.compress(text.encode(), compresslevel=1))
    return json.loads(text)
