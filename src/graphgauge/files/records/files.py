"""Open a file or standard input, undo its compression and encoding, and choose its format."""

import contextlib
import gzip
import io
import re
import sys
import zlib
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.terminal import say
from graphgauge.files.text import encoding_of

from .json_text import json_lines, json_records
from .record import Fault, Record, record
from .tables import find_header, no_header, table_records

_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip file or a spreadsheet. Unpack it, or save it as CSV",
    b"\xd0\xcf\x11\xe0": "an Excel file. Save it as CSV",
    b"\x28\xb5\x2f\xfd": "compressed with zstd. Unpack it, or use gzip",
    b"\xfd7zXZ": "compressed with xz. Unpack it, or use gzip",
    b"BZh9": "compressed with bzip2. Unpack it, or use gzip",
}
_JSON_START = re.compile(r"\s*+(?:\{|\[\s*+[{\]\[])")
_JSON_LINE = re.compile(r'^[ \t]*+\{\s*+"', re.MULTILINE)
_WHOLE_JSON_LINES = re.compile(rb'(?:\xef\xbb\xbf)?\s*+\{\s*+"[^\n]*\}\r?\n\s*+\{')
_PART = 1 << 24
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def read_records(path: Path, columns: Collection[str]) -> Iterator[Record | Fault]:
    """The path `-` is standard input. A table's header is the first line that has all of `columns`.

    Parquet and large JSON Lines are read in parts. Other formats are read whole.
    """
    name = "standard input" if str(path) == "-" else str(path)
    try:
        with contextlib.nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            start = file.read(4)
            if start == b"PAR1" and path.is_file():
                yield from _parquet_records(name, file)
                return
            stream: Any = io.BufferedReader(_Resumed(start, file))
            stream = gzip.GzipFile(fileobj=stream) if start.startswith(b"\x1f\x8b") else stream
            data = stream.read(_PART)
            if len(data) == _PART and _WHOLE_JSON_LINES.match(data):
                yield from _in_parts(name, data, stream)
            else:
                yield from _whole(name, data + stream.read(), columns)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise GraphGaugeError(f"{name}: the gzip file is cut short or damaged. Copy it again.") from None
    except OSError as error:
        raise GraphGaugeError(f"{name}: cannot be read ({error.strerror}). Give the path of a file.") from None


class _Resumed(io.RawIOBase):
    """A stream with its first bytes put back, which a pipe cannot do itself."""

    def __init__(self, start: bytes, rest: BinaryIO) -> None:
        self._start, self._rest = io.BytesIO(start), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._start.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def _in_parts(name: str, data: bytes, stream: BinaryIO) -> Iterator[Record | Fault]:
    line = 1
    while data := data + stream.readline():
        text = _decoded(name, data)
        yield from _undamaged(json_lines(name, text, line), text)
        line, data = line + text.count("\n"), stream.read(_PART)


def _whole(name: str, data: bytes, columns: Collection[str]) -> Iterator[Record | Fault]:
    for magic, what in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise GraphGaugeError(f"{name}: this is {what}.")
    if data.startswith(b"PAR1"):
        yield from _parquet_records(name, io.BytesIO(data))
        return
    text = _unfenced(_decoded(name, data))
    del data
    if not text.strip():
        return
    header = None if _JSON_START.match(text) else find_header(text, columns)
    if not header and not (_JSON_START.match(text) or _JSON_LINE.search(text, 0, 10_000)):
        raise no_header(name, text, columns)
    yield from _undamaged(table_records(name, text, header) if header else json_records(name, text), text)


def _undamaged(entries: Iterable[Record | Fault], text: str) -> Iterator[Record | Fault]:
    damaged = not text.isascii() and _STRAY_BYTE.search(text)
    for entry in entries:
        if damaged and isinstance(entry, Record) and any(_STRAY_BYTE.search(str(v)) for v in entry.fields.values()):
            entry = Fault("broken", f"{entry.place}: some bytes here are not UTF-8. Save the whole file as UTF-8.")
        yield entry


def _decoded(name: str, data: bytes) -> str:
    """In UTF-8 that is partly damaged, the stray bytes are kept as surrogates, so that their lines can be named."""
    encoding = encoding_of(data)
    try:
        return data.decode(encoding).rstrip("\x1a")
    except UnicodeDecodeError:
        if encoding != "utf-8-sig":
            raise GraphGaugeError(
                f"{name}: the {encoding.upper()} text is cut short or damaged. Copy it again."
            ) from None
    text = data.decode(encoding, "surrogateescape")
    if re.search("[\x80-\udc7f\udd00-\U0010ffff]", text) or b"\0" in data:
        return text
    say(f"Note: {name} is not UTF-8, so it is read as Windows-1252.", aside=True)
    return data.decode("cp1252", "replace")


def _unfenced(text: str) -> str:
    """Without the Markdown fence of text that was copied from a chat. Its lines keep their numbers."""
    opening = re.match(r"\s*+```\w*+", text)
    return text[opening.end() :].rstrip().removesuffix("```") if opening else text


def _parquet_records(name: str, file: BinaryIO) -> Iterator[Record | Fault]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        rows = (row for batch in pq.ParquetFile(file).iter_batches(1000) for row in batch.to_pylist())
        for number, row in enumerate(rows, 1):
            yield record(f"{name}: row {number}", row.items())
    except (pa.ArrowException, OSError, UnicodeDecodeError):
        raise GraphGaugeError(f"{name}: the Parquet file is cut short or damaged. Copy it again.") from None
