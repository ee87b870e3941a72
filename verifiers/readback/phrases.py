"""Turn a spec's phrase, such as "{{ source }} -> {{ target }}", into a pattern that matches it once it is filled."""

import re
from collections.abc import Mapping
from itertools import cycle
from typing import NamedTuple

from graphgauge.catalog.phrase import split_at_slots


class Piece(NamedTuple):
    """Holds one part of a phrase: its fixed text, or the name of a slot."""

    text: str
    is_slot: bool


def split_phrase(phrase: str) -> list[Piece]:
    """Split a phrase into its fixed texts and its slots, in order. A fixed text may be empty."""
    return [Piece(text, is_slot) for text, is_slot in zip(split_at_slots(phrase), cycle((False, True)))]


def fixed_texts(phrase: str) -> list[str]:
    """Return the texts before, between and after the slots of a phrase."""
    return [piece.text for piece in split_phrase(phrase) if not piece.is_slot]


def phrase_regex(phrase: str, slot_regexes: Mapping[str, str]) -> str:
    """Return a regex for a filled phrase, with a named group for each slot. A repeated slot must repeat its text."""
    parts = []
    seen = set()
    for text, is_slot in split_phrase(phrase):
        if not is_slot:
            parts.append(re.escape(text))
        elif text in seen:
            parts.append(f"(?P={text})")
        else:
            parts.append(f"(?P<{text}>{slot_regexes[text]})")
            seen.add(text)
    return "".join(parts)
