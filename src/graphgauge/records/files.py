"""Open a file or standard input, undo its compression and encoding, and choose its format."""

import gzip
import re
import sys
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path

from ..core.errors import GraphGaugeError
from ..core.terminal import say
from ..core.text import encoding_of
from .json_text import json_records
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
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def read_records(path: Path, columns: Collection[str]) -> Iterator[Record | Fault]:
    """The path `-` is standard input. A table's header is the first line that has all of `columns`."""
    name = "standard input" if str(path) == "-" else str(path)
    data = _unpacked(name, path)
    if data.startswith(b"PAR1"):
        yield from _parquet_records(name, data)
        return
    text = _unfenced(_decoded(name, data))
    del data
    if not text.strip():
        return
    header = None if _JSON_START.match(text) else find_header(text, columns)
    if not header and not (_JSON_START.match(text) or _JSON_LINE.search(text, 0, 10_000)):
        raise no_header(name, text, columns)
    damaged = _STRAY_BYTE.search(text)
    for entry in table_records(name, text, header) if header else json_records(name, text):
        if damaged and isinstance(entry, Record) and any(_STRAY_BYTE.search(str(v)) for v in entry.fields.values()):
            entry = Fault("broken", f"{entry.place}: some bytes here are not UTF-8. Save the whole file as UTF-8.")
        yield entry


def _unpacked(name: str, path: Path) -> bytes:
    try:
        data = sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
    except OSError as error:
        raise GraphGaugeError(f"{name}: cannot be read ({error.strerror}). Give the path of a file.") from None
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.decompress(data)
        except (OSError, EOFError, zlib.error):
            raise GraphGaugeError(f"{name}: the gzip file is cut short or damaged. Copy it again.") from None
    for magic, what in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise GraphGaugeError(f"{name}: this is {what}.")
    return data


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


def _parquet_records(name: str, data: bytes) -> Iterator[Record | Fault]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        rows = (row for batch in pq.ParquetFile(pa.BufferReader(data)).iter_batches(1000) for row in batch.to_pylist())
        for number, row in enumerate(rows, 1):
            yield record(f"{name}: row {number}", row.items())
    except (pa.ArrowException, OSError, UnicodeDecodeError):
        raise GraphGaugeError(f"{name}: the Parquet file is cut short or damaged. Copy it again.") from None
