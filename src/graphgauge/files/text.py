"""Text files as editors on any system save them."""

import codecs
from pathlib import Path

from graphgauge.core.errors import GraphGaugeError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def encoding_of(start: bytes) -> str:
    """The Unicode encoding that a file's first bytes show. Without a sign of another, it is UTF-8."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    sample = start[:200]
    if sample[1::2].count(0) > len(sample) / 4:
        return "utf-16-le"
    if sample[0::2].count(0) > len(sample) / 4:
        return "utf-16-be"
    return "utf-8-sig"


def read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise GraphGaugeError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    return decoded(data, path)


def decoded(data: bytes, path: Path) -> str:
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise GraphGaugeError(f"{path}:{line}: this is not UTF-8 text. Save the file as UTF-8.") from None
