"""Turn the bytes of a user's file into text. Every reader of such a file goes through `decode_text`."""

import math
import re
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from graphgauge.core.errors import GraphGaugeError

from .terminal import say

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# The library ranks encodings by how much a sample looks like prose, and replies such as "Zoë→Ann→José" do not. So the
# sample is only the start of the file, which is a header or a key. All of the file must still be valid in the encoding.
_SAMPLE_BYTES = 18


def read_text(path: Path) -> str:
    """Return the text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, with its line ends unchanged."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise GraphGaugeError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    return decode_text(data, str(path))


def decode_text(data: bytes, name: str, first_line: int = 1) -> str:
    """Return bytes in UTF-8, UTF-16, UTF-32 or Windows-1252 as text, or refuse them if they are damaged or mixed.

    Messages call the file `name`, and give the first line of `data` the number `first_line`.
    """
    # Without `preemptive_behaviour=False`, a reply that mentions "encoding=cp1252" would set the file's encoding.
    match = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, steps=1, chunk_size=_SAMPLE_BYTES, preemptive_behaviour=False
    ).best()
    if match is None or _is_garbled(match):
        raise _refusal(data, name, first_line)
    if match.encoding == "cp1252":
        say(f"Note: {name} is not UTF-8, so it is read as Windows-1252.", aside=True)
    return str(match)


def _is_garbled(match: CharsetMatch) -> bool:
    """Tell whether decoding gave nonsense. Nearly any bytes are valid Windows-1252 or UTF-16, even damaged UTF-8."""
    if match.bom:
        return False
    if match.encoding == "cp1252":
        has_utf_8 = not match.raw.decode("utf-8", "ignore").isascii()
        return has_utf_8 or b"\0" in match.raw
    if match.encoding != "utf_8" and not re.search(r"[\t\n\r ,;]", str(match)):
        return True
    return "\0" in str(match)[:2]


def _refusal(data: bytes, name: str, first_line: int) -> GraphGaugeError:
    """Return the error for bytes that give no text. It names the line of the first stray byte, if there is one."""
    if b"\0" in data[:_SAMPLE_BYTES]:
        return GraphGaugeError(f"{name}: this is not text, or is UTF-16 that is cut short or damaged. Copy it again.")
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = first_line + data.count(b"\n", 0, error.start)
        return GraphGaugeError(f"{name}:{line}: some bytes here are not UTF-8. Save the file as UTF-8.")
    return GraphGaugeError(
        f"{name}: its first characters leave its encoding in doubt. "
        "Save it as UTF-8 with a byte-order mark, or start it with a header or a comment in plain letters."
    )
