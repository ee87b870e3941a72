"""Open a file or standard input, undo its compression, and choose its format."""

import contextlib
import gzip
import io
import json
import re
import sys
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.text import STRAY_BYTE, DamagedText, decode_text

from .json_text import json_lines_records, json_records
from .record import Fault, Record, broken, make_record
from .tables import find_header, missing_column_error, table_records

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

_PARQUET_MAGIC = b"PAR1"
_GZIP_MAGIC = b"\x1f\x8b"
_UNSUPPORTED_FORMATS = {
    b"PK\x03\x04": "a zip file or a spreadsheet. Unpack it, or save it as CSV",
    b"\xd0\xcf\x11\xe0": "an Excel file. Save it as CSV",
    b"\x28\xb5\x2f\xfd": "compressed with zstd. Unpack it, or use gzip",
    b"\xfd7zXZ": "compressed with xz. Unpack it, or use gzip",
    b"BZh9": "compressed with bzip2. Unpack it, or use gzip",
}
_JSON_START = re.compile(r"\s*+(?:\{|\[\s*+[{\]\[])")
_JSON_LINE_START = re.compile(r'^[ \t]*+\{\s*+"', re.MULTILINE)
_LONGEST_PREAMBLE = 10_000
# A whole object on the first line and the start of another. No UTF-16 matches, so such a file can be cut at b"\n".
_JSON_LINES_START = re.compile(rb'(?:\xef\xbb\xbf)?\s*+\{\s*+"[^\n]*\}\r?\n\s*+\{')
_OPENING_FENCE = re.compile(r"\s*+```\w*+")
_DOS_END_OF_FILE = "\x1a"
_CHUNK_BYTES = 16 * 1024 * 1024
_PARQUET_BATCH_ROWS = 1000


def read_records(path: Path, columns: Collection[str]) -> Iterator[Record | Fault]:
    """Yield the records of a JSON, JSON Lines, CSV, TSV or Parquet file, and a fault for each part that is broken.

    The file may be gzipped, and the path `-` is standard input. A table's header is the first line that has all of
    `columns`. Parquet and large JSON Lines are read in chunks. Other formats are read whole.
    """
    is_stdin = str(path) == "-"
    name = "standard input" if is_stdin else str(path)
    try:
        with contextlib.nullcontext(sys.stdin.buffer) if is_stdin else path.open("rb") as file:
            magic = file.read(len(_PARQUET_MAGIC))
            if magic == _PARQUET_MAGIC and path.is_file():
                yield from _parquet_records(name, file)
                return
            stream: io.BufferedIOBase = io.BufferedReader(_RewoundStream(magic, file))
            if magic.startswith(_GZIP_MAGIC):
                stream = gzip.GzipFile(fileobj=stream)
            first_chunk = stream.read(_CHUNK_BYTES)
            if len(first_chunk) == _CHUNK_BYTES and _JSON_LINES_START.match(first_chunk):
                yield from _chunked_json_lines_records(name, first_chunk, stream)
            else:
                yield from _whole_file_records(name, first_chunk + stream.read(), columns)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise GraphGaugeError(f"{name}: the gzip file is cut short or damaged. Copy it again.") from None
    except OSError as error:
        raise GraphGaugeError(f"{name}: cannot be read ({error.strerror}). Give the path of a file.") from None


class _RewoundStream(io.RawIOBase):
    """A stream with its first bytes put back, which a pipe cannot do itself."""

    def __init__(self, start: bytes, rest: BinaryIO) -> None:
        self._start = io.BytesIO(start)
        self._rest = rest

    def readable(self) -> bool:
        """Tell `io` that the stream can be read."""
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        """Put the next bytes into the buffer, and return how many there were."""
        view = memoryview(buffer)
        data = self._start.read(len(view)) or self._rest.read(len(view))
        view[: len(data)] = data
        return len(data)


def _chunked_json_lines_records(name: str, chunk: bytes, rest: io.BufferedIOBase) -> Iterator[Record | Fault]:
    """Yield the records of JSON Lines that start with `chunk`, with only one chunk of whole lines in memory."""
    first_line = 1
    while chunk:
        text, is_damaged = _text_of(chunk + rest.readline(), name)
        entries = json_lines_records(name, text, first_line)
        yield from map(_unless_damaged, entries) if is_damaged else entries
        first_line += text.count("\n")
        chunk = rest.read(_CHUNK_BYTES)


def _whole_file_records(name: str, data: bytes, columns: Collection[str]) -> Iterator[Record | Fault]:
    """Yield the records in all of a file's bytes, in whichever format they are."""
    for magic, description in _UNSUPPORTED_FORMATS.items():
        if data.startswith(magic):
            raise GraphGaugeError(f"{name}: this is {description}.")
    if data.startswith(_PARQUET_MAGIC):
        yield from _parquet_records(name, io.BytesIO(data))
        return
    text, is_damaged = _text_of(data, name)
    # The file may be large, and would otherwise be held twice until its last record is read.
    del data
    entries = _text_records(name, _without_fence(text), columns)
    yield from map(_unless_damaged, entries) if is_damaged else entries


def _text_of(data: bytes, name: str) -> tuple[str, bool]:
    """Return the text of some records, and whether it has stray bytes, as a file does that is cut short."""
    try:
        return decode_text(data, name).rstrip(_DOS_END_OF_FILE), False
    except DamagedText as damaged:
        return damaged.text, True


def _unless_damaged(entry: Record | Fault) -> Record | Fault:
    """Return a fault in the place of a record that has stray bytes, so that `--skip-invalid` can pass over it."""
    if isinstance(entry, Record) and STRAY_BYTE.search(json.dumps(entry.fields, ensure_ascii=False)):
        return broken(entry.place, "some bytes here are not UTF-8. Save the whole file as UTF-8.")
    return entry


def _text_records(name: str, text: str, columns: Collection[str]) -> Iterator[Record | Fault]:
    """Yield the records in a text, whether it is JSON or a table."""
    if not text.strip():
        return
    if _JSON_START.match(text):
        yield from json_records(name, text)
    elif header := find_header(text, columns):
        yield from table_records(name, text, header)
    elif _JSON_LINE_START.search(text, 0, _LONGEST_PREAMBLE):
        yield from json_records(name, text)
    else:
        raise missing_column_error(name, text, columns)


def _without_fence(text: str) -> str:
    """Remove the Markdown fence from text that was copied from a chat. Its lines keep their numbers."""
    opening = _OPENING_FENCE.match(text)
    return text[opening.end() :].rstrip().removesuffix("```") if opening else text


def _parquet_records(name: str, file: BinaryIO) -> Iterator[Record | Fault]:
    """Yield the rows of a Parquet file as records."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        batches = pq.ParquetFile(file).iter_batches(_PARQUET_BATCH_ROWS)
        rows = (row for batch in batches for row in batch.to_pylist())
        for number, row in enumerate(rows, 1):
            yield make_record(f"{name}: row {number}", row.items())
    except (pa.ArrowException, OSError, UnicodeDecodeError):
        raise GraphGaugeError(f"{name}: the Parquet file is cut short or damaged. Copy it again.") from None
