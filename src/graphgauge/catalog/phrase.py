"""One-line phrases with named slots, such as "node {{ node }}". Builders fill them, and verifiers match them."""

import re
from functools import cache

_SLOT = re.compile(r"\{\{\s*(\w+)\s*\}\}")


@cache
def split_at_slots(phrase: str) -> tuple[str, ...]:
    """Split a phrase into literal text and slot names in turn. The first and last are literal, and may be empty."""
    return tuple(_SLOT.split(phrase))


def slots(phrase: str) -> tuple[str, ...]:
    """Return the names of a phrase's slots, in order and with any repeats."""
    return split_at_slots(phrase)[1::2]


def literal_parts(phrase: str) -> tuple[str, ...]:
    """Return the text before, between and after a phrase's slots."""
    return split_at_slots(phrase)[::2]
