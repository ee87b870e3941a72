"""Find the words of an instruction that nothing accounts for.

A word is accounted for if it states a constraint, goes with one in its clause, names the thing that is asked for, or
belongs to a frame or a connecting phrase. So a word that is known in one place is refused in another.
"""

from collections import Counter
from collections.abc import Iterator

from graphgauge.core.errors import some

from .connecting_words import WHOLES
from .reading import BREAKS, NEGATORS, Reading, Subject
from .vocabulary import Vocabulary, places_of

_PUNCTUATION = frozenset(".,;:()?!")


def word_faults(reading: Reading, known: Vocabulary) -> Iterator[str]:
    """Yield a fault that names the words which are left over, if there are any."""
    words = plain_words(reading)
    everywhere = range(len(words))
    accounted = {at for at, word in enumerate(words) if word in _PUNCTUATION}
    for phrases in (known.framing, known.connecting, known.requests, known.asides, known.announcements):
        accounted |= places_of(phrases, words, everywhere)
    inside = {at for statement in reading.statements for at in range(statement.first, statement.last)}
    accounted |= places_of(known.asking, words, everywhere) - inside
    accounted |= _obligations(words, known)
    accounted |= _partitives(reading, words, known)
    accounted |= _things(reading, known)
    accounted |= _negations_and_bounds(reading)
    for statement in reading.statements:
        accounted |= own_places(statement)
        accounted |= companions(reading, statement, known)
    if left := [at for at in everywhere if at not in accounted]:
        named = dict.fromkeys(repr(reading.quoted(range(at, at + 1))) for at in left)
        yield f"has words that state no known constraint: {some(named, 10)}"


def plain_words(reading: Reading) -> list[str]:
    """List the words with `#` for each comparison, and "one" for a "one" or "a single" that is no number."""
    spare = reading.loose_numbers()
    return ["one" if at in spare else "#" if word[0] == "#" else word for at, word in enumerate(reading.words)]


def own_places(statement: Subject) -> set[int]:
    """Return the places of a statement's cue and comparison."""
    places = set(range(statement.start, statement.end)).difference(statement.gaps)
    return places if statement.comparison is None else places | {statement.comparison}


def companions(reading: Reading, statement: Subject, known: Vocabulary) -> set[int]:
    """Return the places of the words in a statement's clause that its type is phrased with, such as "coefficient"."""
    assert statement.stated
    words = plain_words(reading)
    clause = _clause(reading, statement)
    own = own_places(statement)
    phrasings, extras = known.companions[statement.stated["type"]]
    places = places_of(extras, words, clause)
    if statement.stated["op"] == "<=" or words[statement.start] == "no":
        places |= places_of(known.beside_a_limit, words, clause)
    # A word may come as often as one phrase has it, and only a phrase's own unit may follow the number.
    allowed: Counter[str] = Counter()
    for phrasing in phrasings:
        allowed |= Counter(phrasing)
    allowed -= Counter(words[at] for at in own)
    units = {phrasing[at + 1] for phrasing in phrasings for at, word in enumerate(phrasing[:-1]) if word == "#"}
    for at in clause:
        if at not in own and allowed[words[at]] > 0 and (words[at - 1] != "#" or words[at] in units):
            allowed[words[at]] -= 1
            places.add(at)
    return places


def _clause(reading: Reading, statement: Subject) -> range:
    """Return the places around a statement, as far as a break or another statement."""
    ends = {at for at, word in enumerate(reading.words) if word in BREAKS}
    for other in reading.statements:
        ends |= own_places(other)
    start = max((at + 1 for at in ends if at < statement.first), default=0)
    stop = min((at for at in ends if at > statement.last), default=len(reading.words))
    return range(start, stop)


def _obligations(words: list[str], known: Vocabulary) -> set[int]:
    """Return the places of "need to" and the like, but for those that a negation undoes."""
    places = set()
    negated = False
    for at, word in enumerate(words[:-1]):
        negated = word in NEGATORS or (negated and word not in BREAKS)
        if not negated and words[at + 1] not in NEGATORS:
            places.add(at)
    return places & places_of(known.obliging, words, range(len(words)))


def _partitives(reading: Reading, words: list[str], known: Vocabulary) -> set[int]:
    """Return the places of "of them" and the like, as in "12 nodes, 3 of them gaming" or "3 rings, 2 of them aromatic".

    After "4 DNS links", what is counted among them would be a new demand.
    """
    places = set()
    for at in places_of(known.partitives, words, range(len(words))):
        counted = [s for s in reading.statements if s.cue.wording.noun and s.last < at]
        later = [s for s in reading.statements if s.last > at]
        if not counted or counts_a_whole(reading, counted[-1]):
            places.add(at)
        elif later and counted[-1].cue.role == "weak":
            if known.companions[later[0].cue.type].mention(words[counted[-1].end - 1]):
                places.add(at)
    return places


def counts_a_whole(reading: Reading, statement: Subject) -> bool:
    """Tell whether a statement counts all the nodes, edges or atoms."""
    return statement.cue.role == "weak" and reading.words[statement.end - 1] in WHOLES.split(", ")


def _things(reading: Reading, known: Vocabulary) -> set[int]:
    """Return the places of a noun such as "molecule", and of the words such as "small" that describe it."""
    words = reading.words
    stating = {at for statement in reading.statements for at in own_places(statement)}
    places = set()
    for noun in (at for at, word in enumerate(words) if word in known.thing_nouns):
        at = noun + 1 if words[noun + 1] in known.thing_words else noun  # "a drug candidate"
        while at >= 0 and (words[at] in known.thing_words or words[at] in (",", "not", "free") or at in stating):
            if words[at] in known.thing_words:
                places.add(at)
            at -= 1
    return places


def _negations_and_bounds(reading: Reading) -> set[int]:
    """Return the places of what the reading gave to a subject: negations, "free", "or" and the other end of a range."""
    words = reading.words
    places = {at for at, word in enumerate(words) if word in NEGATORS}
    places |= {at for at, word in enumerate(words) if word[0] == "#" and reading.free[at] == "~"}
    for statement in reading.statements:
        if words[statement.end] == "free":
            places.add(statement.end)
        if statement.negations and words[statement.end] == "or":
            following = [s for s in reading.statements if s.start > statement.end][:1]
            if any(words[statement.end : s.start] in (["or"], ["or", "any"]) for s in following):
                places.add(statement.end)
    return places
