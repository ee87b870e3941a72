"""Refuse known words that are put together so that they may say something else than was read.

Each rule yields the positions of every passage that breaks it.
"""

import itertools
from collections.abc import Iterator

from .accounting import companion_positions, counts_a_whole, matchable_words
from .connecting_words import RELATIVES
from .cues import CueKind
from .instruction import BREAKS, NEGATORS, STOPS, Instruction, Mention
from .vocabulary import Vocabulary, positions_of

_FULL_STOPS = STOPS - {";"}
_BREAKS_BUT_THE_COMMA = BREAKS - {","}


def grammar_faults(instruction: Instruction, vocabulary: Vocabulary) -> Iterator[str]:
    """Yield a fault, which quotes the words, for each passage that may say something else than was read."""
    passages_by_fault = {
        "has a sentence that states no constraint": _idle_sentences(instruction, vocabulary),
        "asks a question that is no request": _real_questions(instruction, vocabulary),
        "asks for a second thing": _second_things(instruction, vocabulary),
        "states a constraint twice": _repeats(instruction),
        "parts a number from what it measures": _parted_numbers(instruction, vocabulary),
        "lists values of a quantity that need not be whole": _listed_amounts(instruction),
        "has a negation that may be about something else": _loose_negations(instruction, vocabulary),
        "negates a denial": _negated_denials(instruction),
        "may state one constraint about what another counts": _nested_demands(instruction, vocabulary),
    }
    for fault, passages in passages_by_fault.items():
        for passage in passages:
            yield f"{fault}: {instruction.quote(passage)!r}"


def _sentences(instruction: Instruction) -> Iterator[range]:
    """Yield the positions of each sentence, without its stop."""
    start = 0
    for at, word in enumerate(instruction.words):
        if word in STOPS:
            if at > start:
                yield range(start, at)
            start = at + 1


def _idle_sentences(instruction: Instruction, vocabulary: Vocabulary) -> Iterator[range]:
    """Yield each sentence such as "Make it so.", but for an aside, and one that leads up to the constraints."""
    words = matchable_words(instruction)
    demand_starts = {demand.start for demand in instruction.demands}
    first_thing = vocabulary.thing_nouns_in(instruction.words)[:1]
    before_the_last_demand = range(max(demand_starts, default=0))
    announcements = positions_of(vocabulary.announcements, words, before_the_last_demand)
    purposeful = demand_starts.union(first_thing, announcements)
    asides = positions_of(vocabulary.asides, words)
    for sentence in _sentences(instruction):
        is_aside = all(at in asides or words[at] == "," for at in sentence)
        if purposeful.isdisjoint(sentence) and not is_aside:
            yield sentence


def _real_questions(instruction: Instruction, vocabulary: Vocabulary) -> Iterator[range]:
    """Yield each question such as "Is it connected?", which has no "could you" or the like."""
    words = instruction.words
    for sentence in _sentences(instruction):
        if words[sentence.stop] == "?":
            # The request may come before a semicolon.
            start = max((at + 1 for at in range(sentence.start) if words[at] in _FULL_STOPS), default=0)
            if not positions_of(vocabulary.requests, matchable_words(instruction), range(start, sentence.stop)):
                yield sentence


def _second_things(instruction: Instruction, vocabulary: Vocabulary) -> Iterator[range]:
    """Yield each later "a graph", as in "it contains a bipartite graph", unless it says what the first one is."""
    words = instruction.words
    describing = instruction.positions_of_demands()
    describing |= {at for at, word in enumerate(words) if word in vocabulary.thing_words or word == "not"}
    nouns = vocabulary.thing_nouns_in(words)
    for noun_at in nouns[1:]:
        article_at = max((at for at in range(noun_at) if at not in describing), default=0)
        is_another = article_at > nouns[0] and words[article_at] in ("a", "an")
        if is_another and words[article_at - 1] not in ("be", "is", "it"):
            yield range(article_at - 1, noun_at + 1)


def _repeats(instruction: Instruction) -> Iterator[range]:
    """Yield each demand that was made before. The second is apt to be about something else."""
    for earlier, later in itertools.combinations(instruction.demands, 2):
        if earlier.constraint == later.constraint:
            yield later.span


def _parted_numbers(instruction: Instruction, vocabulary: Vocabulary) -> Iterator[range]:
    """Yield each demand with another inside it, as in "3 connected communities", or with its number far off."""
    for demand in instruction.demands:
        span = demand.span
        others = (other for other in instruction.demands if other is not demand)
        holds_another = any(not other.own_positions.isdisjoint(span) for other in others)
        outside_the_cue = {instruction.words[at] for at in span if not demand.start <= at < demand.end}
        crosses_a_clause = not _is_a_range(instruction, demand) and bool(outside_the_cue & _BREAKS_BUT_THE_COMMA)
        number_comes_first = demand.first < demand.start
        counts_the_thing = number_comes_first and bool(outside_the_cue & vocabulary.thing_nouns)
        if holds_another or crosses_a_clause or (counts_the_thing and "of" not in outside_the_cue):
            yield span


def _is_a_range(instruction: Instruction, demand: Mention) -> bool:
    """Tell whether a demand has a comparison with two ends."""
    return demand.comparison_at is not None and instruction.comparison(demand.comparison_at).op == "between"


def _listed_amounts(instruction: Instruction) -> Iterator[range]:
    """Yield each demand such as "an average degree of 3 or 4", which is not the range from 3 to 4."""
    for demand in instruction.demands:
        if demand.comparison_at is not None and demand.cue.wording.quantity != "count":
            comparison = instruction.comparison(demand.comparison_at)
            if comparison.op == "between" and " or " in comparison.written:
                yield demand.span


def _loose_negations(instruction: Instruction, vocabulary: Vocabulary) -> Iterator[range]:
    """Yield each negation that does not lead straight to a demand, as in "do not make sure it is connected"."""
    words = instruction.words
    in_demands = instruction.positions_of_demands()
    passable = companion_positions(instruction, vocabulary)
    passable |= {at for at, word in enumerate(words) if word in vocabulary.after_negation}
    passable -= in_demands
    for at, word in enumerate(words):
        if word in NEGATORS and at not in in_demands:
            reached = at + 1
            while reached in passable:
                reached += 1
            if reached not in in_demands:
                yield range(at, reached + 1)


def _negated_denials(instruction: Instruction) -> Iterator[range]:
    """Yield each count such as "there should not be no node of degree 2", which was read as if it had one negation."""
    for demand in instruction.demands:
        if demand.cue.kind is CueKind.DENIAL and demand.cue.wording.noun and demand.negations:
            yield demand.span


def _nested_demands(instruction: Instruction, vocabulary: Vocabulary) -> Iterator[range]:
    """Yield each pair such as "3 communities with 12 nodes", in which the second may describe a part of the graph."""
    separators = BREAKS | NEGATORS | {"or"} | vocabulary.thing_nouns
    for earlier, later in itertools.pairwise(instruction.demands):
        if earlier.cue.wording.noun and not counts_a_whole(instruction, earlier):
            between = instruction.words[earlier.last + 1 : later.first]
            goes_on_about_it = any(between[:2] == [",", relative] for relative in RELATIVES)
            if goes_on_about_it or separators.isdisjoint(between):
                yield range(earlier.first, later.last + 1)
