"""Refuse known words that are put together so that they may say something else than was read."""

import itertools
from collections.abc import Iterator

from .accounting import companions, counts_a_whole, own_places, plain_words
from .connecting_words import RELATIVES
from .reading import BREAKS, NEGATORS, STOPS, Reading
from .vocabulary import Vocabulary, places_of


def grammar_faults(reading: Reading, known: Vocabulary) -> Iterator[str]:
    """Yield a fault, which quotes the words, for each rule that is broken."""
    rules = {
        "has a sentence that states no constraint": _idle_sentences,
        "asks a question that is no request": _questions,
        "asks for a second thing": _second_things,
        "states a constraint twice": _repeats,
        "parts a number from what it measures": _parted_numbers,
        "lists values of a quantity that need not be whole": _listed_amounts,
        "has a negation that may be about something else": _loose_negations,
        "may state one constraint about what another counts": _nested_statements,
    }
    for fault, rule in rules.items():
        for places in rule(reading, known):
            yield f"{fault}: {reading.quoted(places)!r}"


def _sentences(reading: Reading) -> Iterator[range]:
    """Yield the places of each sentence, without its stop."""
    stops = [at for at, word in enumerate(reading.words) if word in STOPS]
    for before, stop in itertools.pairwise([-1, *stops]):
        if stop > before + 1:
            yield range(before + 1, stop)


def _idle_sentences(reading: Reading, known: Vocabulary) -> Iterator[range]:
    """Yield each sentence such as "Make it so.", but for an aside, and one that leads up to the constraints."""
    words = plain_words(reading)
    purposeful = {statement.start for statement in reading.statements}
    purposeful.update(_thing_nouns(reading, known)[:1])
    last_statement = max((statement.start for statement in reading.statements), default=0)
    purposeful |= places_of(known.announcements, words, range(last_statement))
    asides = places_of(known.asides, words, range(len(words)))
    for sentence in _sentences(reading):
        is_aside = all(at in asides or words[at] == "," for at in sentence)
        if purposeful.isdisjoint(sentence) and not is_aside:
            yield sentence


def _questions(reading: Reading, known: Vocabulary) -> Iterator[range]:
    """Yield each question such as "Is it connected?"."""
    for sentence in _sentences(reading):
        if reading.words[sentence.stop] == "?":
            stops = [at for at in range(sentence.start) if reading.words[at] in STOPS - {";"}]
            whole = range(max(stops, default=-1) + 1, sentence.stop)
            if not places_of(known.requests, plain_words(reading), whole):
                yield sentence


def _thing_nouns(reading: Reading, known: Vocabulary) -> list[int]:
    return [at for at, word in enumerate(reading.words) if word in known.thing_nouns]


def _second_things(reading: Reading, known: Vocabulary) -> Iterator[range]:
    """Yield each later "a graph", as in "it contains a bipartite graph", unless it says what the first one is."""
    words = reading.words
    describing = {at for statement in reading.statements for at in own_places(statement)}
    describing |= {at for at, word in enumerate(words) if word in known.thing_words or word == "not"}
    nouns = _thing_nouns(reading, known)
    for noun in nouns[1:]:
        article = max((at for at in range(noun) if at not in describing), default=0)
        if article > nouns[0] and words[article] in ("a", "an") and words[article - 1] not in ("be", "is", "it"):
            yield range(article - 1, noun + 1)


def _repeats(reading: Reading, known: Vocabulary) -> Iterator[range]:
    """Yield each statement that was made before. The second is apt to be about something else."""
    for earlier, later in itertools.combinations(reading.statements, 2):
        if earlier.stated == later.stated:
            yield range(later.first, later.last + 1)


def _parted_numbers(reading: Reading, known: Vocabulary) -> Iterator[range]:
    """Yield each statement with another inside it, as in "3 connected communities", or with its number far off."""
    words = reading.words
    for statement in reading.statements:
        span = range(statement.first, statement.last + 1)
        others = {at for other in reading.statements if other is not statement for at in own_places(other)}
        between = {words[at] for at in span if not statement.start <= at < statement.end}
        is_range = statement.comparison is not None and reading.comparison(statement.comparison).op == "between"
        is_broken = not is_range and not between.isdisjoint(BREAKS - {","})
        counts_the_thing = statement.first < statement.start and not between.isdisjoint(known.thing_nouns)
        if others.intersection(span) or is_broken or (counts_the_thing and "of" not in between):
            yield span


def _listed_amounts(reading: Reading, known: Vocabulary) -> Iterator[range]:
    """Yield each statement such as "an average degree of 3 or 4", which is not the range from 3 to 4."""
    for statement in reading.statements:
        if statement.comparison is not None and statement.cue.wording.quantity != "count":
            comparison = reading.comparison(statement.comparison)
            if comparison.op == "between" and " or " in comparison.written:
                yield range(statement.first, statement.last + 1)


def _loose_negations(reading: Reading, known: Vocabulary) -> Iterator[range]:
    """Yield each negation that does not lead straight to a statement, as in "do not make sure it is connected"."""
    words = reading.words
    stating = {at for statement in reading.statements for at in own_places(statement)}
    passable = {at for statement in reading.statements for at in companions(reading, statement, known)}
    passable |= {at for at, word in enumerate(words) if word in known.after_negation}
    passable -= stating
    for negation in (at for at, word in enumerate(words) if word in NEGATORS and at not in stating):
        reached = next(at for at in range(negation + 1, len(words) + 1) if at not in passable)
        if reached not in stating:
            yield range(negation, reached + 1)


def _nested_statements(reading: Reading, known: Vocabulary) -> Iterator[range]:
    """Yield each pair such as "3 communities with 12 nodes", in which the second may describe a part of the graph."""
    for earlier, later in itertools.pairwise(reading.statements):
        if earlier.cue.wording.noun and not counts_a_whole(reading, earlier):
            between = reading.words[earlier.last + 1 : later.first]
            is_parted = not (BREAKS | NEGATORS | {"or"} | known.thing_nouns).isdisjoint(between)
            goes_on = any(between[:2] == [",", word] for word in RELATIVES.split(", "))
            if goes_on or not is_parted:
                yield range(earlier.first, later.last + 1)
