"""Make look-up tables and regexes from lists of English phrases."""

import re
from collections.abc import Iterable, Mapping

#: Matches where a word starts. A long list of phrases is then tried there, and not at every letter or space.
WORD_START = r"(?<![a-z])(?! )"

# A comma with a space before it is a part of its phrase, as in "no more , no less".
_BETWEEN_PHRASES = re.compile(r"(?<! ),")


def meaning_by_phrase(phrases_by_meaning: Mapping[str, str]) -> dict[str, str]:
    """Turn {"<": "under, below"} into {"under": "<", "below": "<"}."""
    table = {}
    for meaning, phrases in phrases_by_meaning.items():
        for phrase in _BETWEEN_PHRASES.split(phrases):
            table[phrase.strip()] = meaning
    return table


def any_of(phrases: Iterable[str]) -> str:
    """Return a regex that matches any of these phrases, and tries the longest first. It has no brackets round it."""
    return "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
