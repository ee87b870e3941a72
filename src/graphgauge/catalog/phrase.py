"""One-line phrases with named slots. Builders fill them, and verifiers match them."""

import re
from functools import cache

_SLOT = re.compile(r"\{\{\s*(\w+)\s*\}\}")


@cache
def pieces(phrase: str) -> tuple[str, ...]:
    """Literal text and slot names in turn. The first and last pieces are literal, and may be empty."""
    return tuple(_SLOT.split(phrase))


def slots(phrase: str) -> tuple[str, ...]:
    return pieces(phrase)[1::2]
