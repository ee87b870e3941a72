"""Reduce the words of a text, so that synonyms and plurals become one word, and fillers are dropped."""

import re
from functools import lru_cache
from typing import NamedTuple

from .normalizing import normalized
from .phrase_tables import WORD_START, any_of, meaning_by_phrase

# Each word, with the others that are reduced to it. Plurals need not be listed. Fillers become nothing.
_SYNONYMS = {
    "node": "vertex, vertices",
    "edge": "link, connection, arc, tie",
    "neighbor": "neighbour, incident edge",
    "average": "mean, avg, averaging, typical",
    "maximum": "max, highest, largest, greatest, maximal, biggest, peak, top, busiest, best connected, most connected, "
    "most highly connected, best linked, heaviest",
    "minimum": "min, lowest, smallest, minimal, least connected, least well connected",
    "every": "each, all, any given",
    "linked": "connected to, connected with, connected by, connected through, connected via, connects to, connect to, "
    "connects with, connect with, connecting, joined, adjacent, attached, links to, link to, linking, joining, joins, "
    "join, connects, connect, links directly, link directly, connected directly, directly connected, wired, "
    "talks to, talk to, communicates with, communicate with, touches, touch, neighbors a, next to",
    "not": "non, never, cannot, nor, neither, without, avoid, avoiding, lack, lacking, exclude, excluding, free of, "
    "free from, devoid of, rule out, forbid, absence of, fail to, fails to, no longer, leave out, omit",
    "no": "none, none of the, none of its, none of them, none of, not a single, not one, not any",
    "no node": "nobody, no one",
    "share": "proportion, fraction, percentage, ratio, portion",
    "heavy": "non hydrogen, non h",
    "community": "communities, cluster",
    "entity": "entities",
    "dalton": "g / mol, da, amu",
    "leaf": "leaves",
    "cycle": "loop",
    "length": "size",
    "": "no more and no less, no more no less, no more , no less, no more and no fewer, no more , no fewer, not only, "
    "inclusive, inclusively, in total, in all, all in all, at all, overall, altogether, all told, the, its, their, "
    "directly, just, only, please, exactly, precisely, strictly, somewhere, anywhere, a total of, a hard, whatsoever, "
    "distinct, different, separate, mph, miles per hour, mile per hour",
}
_ENDINGS_OF_NO_PLURAL = ("ss", "us", "is", "https")
_SHORTEST_PLURAL = 4
# A synonym that is shorter than this, such as "da", is not known with an "s".
_SHORTEST_SYNONYM_WITH_A_PLURAL = 3

#: Further words, such as a task's nouns, each with the word that it is reduced to.
Synonyms = tuple[tuple[str, str], ...]


class Reduction(NamedTuple):
    """Holds one word or phrase of a text, and what it is reduced to, which is nothing for a filler."""

    written: str
    reduced: str


class Reducer:
    """Reduces texts by the built-in synonyms and some further ones."""

    def __init__(self, further_synonyms: Synonyms) -> None:
        table = meaning_by_phrase(_SYNONYMS) | {normalized(synonym): word for synonym, word in further_synonyms}
        plurals = {
            synonym + "s": word for synonym, word in table.items() if len(synonym) >= _SHORTEST_SYNONYM_WITH_A_PLURAL
        }
        self._word_by_synonym = plurals | table
        self._synonym = re.compile(rf"{WORD_START}\b(?:{any_of(self._word_by_synonym)})(?![a-z])")

    def reduce(self, text: str) -> str:
        """Return a normalized text with each synonym replaced, each filler dropped and each word in the singular."""
        text = self._synonym.sub(lambda match: self._word_by_synonym[match[0]], text)
        return " ".join(map(_singular, text.split()))

    def reduce_raw(self, text: str) -> str:
        """Normalize a text as it was written, such as a spec's cue, and then reduce it."""
        return self.reduce(normalized(text))

    def reductions(self, text: str) -> list[Reduction]:
        """List each word or phrase of a normalized text with what it is reduced to."""
        phrases = re.findall(rf"{self._synonym.pattern}|\S+", text)
        return [Reduction(phrase, self.reduce(phrase)) for phrase in phrases]


@lru_cache(maxsize=64)
def reducer_with(further_synonyms: Synonyms) -> Reducer:
    """Return a Reducer that also knows these synonyms. Tasks with the same nouns share one."""
    return Reducer(further_synonyms)


def _singular(word: str) -> str:
    """Take the "s" off a word that looks like a plural."""
    if len(word) < _SHORTEST_PLURAL or word.endswith(_ENDINGS_OF_NO_PLURAL):
        return word
    return word.removesuffix("s")
