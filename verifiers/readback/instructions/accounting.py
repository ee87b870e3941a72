"""Find the words of an instruction that nothing accounts for.

A word is accounted for if it states a constraint, goes with one in its clause, names the thing that is asked for, or
belongs to a frame or a connecting phrase. So a word that is known in one place is refused in another.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from graphgauge.core.errors import first_few

from .comparisons import PLACEHOLDER, is_placeholder
from .connecting_words import WHOLES
from .instruction import BREAKS, CARRIERS_OF_A_NEGATION, CLAIMED, NEGATORS, Instruction, Mention
from .vocabulary import Vocabulary, Words, positions_of

_PUNCTUATION = frozenset(".,;:()?!")
# These may stand among the words that describe a thing, as in "a small, triangle-free graph".
_BETWEEN_ADJECTIVES = (",", "not", "free")
_MOST_WORDS_NAMED = 10


def word_faults(instruction: Instruction, vocabulary: Vocabulary) -> Iterator[str]:
    """Yield one fault that names the words which nothing accounts for, if there are any."""
    words = matchable_words(instruction)
    accounted = {at for at, word in enumerate(words) if word in _PUNCTUATION}
    accounted |= _connecting_phrases(instruction, words, vocabulary)
    accounted |= _obligations(words, vocabulary)
    accounted |= _partitives(instruction, words, vocabulary)
    accounted |= _things(instruction, vocabulary)
    accounted |= _negations_and_bounds(instruction)
    accounted |= instruction.positions_of_demands()
    accounted |= companion_positions(instruction, vocabulary)
    if left_over := [at for at in range(len(words)) if at not in accounted]:
        quotes = dict.fromkeys(repr(instruction.quote(range(at, at + 1))) for at in left_over)
        yield f"has words that state no known constraint: {first_few(quotes, _MOST_WORDS_NAMED)}"


def matchable_words(instruction: Instruction) -> list[str]:
    """Return an instruction's words as the vocabulary's phrases have them, with a bare `#` for each comparison.

    A "one" or "a single" that turned out to be no number is "one".
    """
    words = [PLACEHOLDER if is_placeholder(word) else word for word in instruction.words]
    for at in instruction.unclaimed_comparisons():
        words[at] = "one"
    return words


def counts_a_whole(instruction: Instruction, demand: Mention) -> bool:
    """Tell whether a demand counts all the nodes, edges or atoms, and not some part of them."""
    return demand.is_weak and instruction.words[demand.end - 1] in WHOLES


def companion_positions(instruction: Instruction, vocabulary: Vocabulary) -> set[int]:
    """Return the positions of the words that go with a demand in its clause, as "coefficient" does with clustering."""
    words = matchable_words(instruction)
    clause_ends = instruction.positions_of_demands() | {at for at, word in enumerate(words) if word in BREAKS}
    positions: set[int] = set()
    for demand in instruction.demands:
        assert demand.constraint
        clause = _clause_around(demand, clause_ends, len(words))
        companions = vocabulary.companions[demand.constraint.type]
        positions |= positions_of(companions.extras, words, clause)
        if demand.constraint.op == "<=" or words[demand.start] == "no":
            positions |= positions_of(vocabulary.beside_a_limit, words, clause)
        positions |= _words_of_phrasings(demand, companions.phrasings, words, clause)
    return positions


def _clause_around(demand: Mention, clause_ends: set[int], word_count: int) -> range:
    """Return the positions around a demand, as far as the nearest end of a clause on each side."""
    first = demand.first
    last = demand.last
    start = max((at + 1 for at in clause_ends if at < first), default=0)
    stop = min((at for at in clause_ends if at > last), default=word_count)
    return range(start, stop)


def _words_of_phrasings(demand: Mention, phrasings: list[Words], words: list[str], clause: range) -> set[int]:
    """Return the positions of the further words in a demand's clause that its type's own phrases have.

    A word may come as often as one phrase has it, and only a phrase's own unit may follow the number.
    """
    own = demand.own_positions
    uses_left: Counter[str] = Counter()
    units = set()
    for phrasing in phrasings:
        uses_left |= Counter(phrasing)
        units |= {following for word, following in pairwise(phrasing) if word == PLACEHOLDER}
    uses_left -= Counter(words[at] for at in own)
    positions = set()
    for at in clause:
        word = words[at]
        is_another_unit = words[at - 1] == PLACEHOLDER and word not in units
        if at not in own and uses_left[word] > 0 and not is_another_unit:
            uses_left[word] -= 1
            positions.add(at)
    return positions


def _connecting_phrases(instruction: Instruction, words: list[str], vocabulary: Vocabulary) -> set[int]:
    """Return the positions of the phrases that may stand anywhere, and of verbs such as "build" outside a demand."""
    inside_a_demand = {at for demand in instruction.demands for at in range(demand.first, demand.last)}
    positions = positions_of(vocabulary.asking, words) - inside_a_demand
    for phrases in (
        vocabulary.framing,
        vocabulary.connecting,
        vocabulary.requests,
        vocabulary.asides,
        vocabulary.announcements,
    ):
        positions |= positions_of(phrases, words)
    return positions


def _obligations(words: list[str], vocabulary: Vocabulary) -> set[int]:
    """Return the positions of "need to" and the like, but for those that a negation undoes."""
    not_negated = set()
    is_after_a_negation = False
    for at, (word, following) in enumerate(pairwise(words)):
        if word in NEGATORS:
            is_after_a_negation = True
        elif word in BREAKS:
            is_after_a_negation = False
        if not is_after_a_negation and following not in NEGATORS:
            not_negated.add(at)
    return not_negated & positions_of(vocabulary.obliging, words)


def _partitives(instruction: Instruction, words: list[str], vocabulary: Vocabulary) -> set[int]:
    """Return the positions of "of them" and the like: "12 nodes, 3 of them gaming", "3 rings, 2 of them aromatic".

    After "4 DNS links", what is counted among them would be a new demand.
    """
    positions = set()
    for at in positions_of(vocabulary.partitives, words):
        earlier_counts = [demand for demand in instruction.demands if demand.cue.wording.noun and demand.last < at]
        later = [demand for demand in instruction.demands if demand.last > at]
        if not earlier_counts or counts_a_whole(instruction, earlier_counts[-1]):
            positions.add(at)
        elif later and earlier_counts[-1].is_weak:
            counted_noun = words[earlier_counts[-1].end - 1]
            if vocabulary.companions[later[0].cue.type].is_phrased_with(counted_noun):
                positions.add(at)
    return positions


def _things(instruction: Instruction, vocabulary: Vocabulary) -> set[int]:
    """Return the positions of a noun such as "molecule", and of the words such as "small" that describe it."""
    words = instruction.words
    in_demands = instruction.positions_of_demands()
    positions = set()
    for noun_at in vocabulary.thing_nouns_in(words):
        # The last word may follow the noun, as in "a drug candidate".
        last = noun_at + 1 if words[noun_at + 1] in vocabulary.thing_words else noun_at
        for at in range(last, -1, -1):
            if words[at] in vocabulary.thing_words:
                positions.add(at)
            elif words[at] not in _BETWEEN_ADJECTIVES and at not in in_demands:
                break
    return positions


def _negations_and_bounds(instruction: Instruction) -> set[int]:
    """Return the positions of what else was given to a mention: negations, "free", "or" and a range's other end."""
    words = instruction.words
    positions = set()
    for at, word in enumerate(words):
        if word in NEGATORS or (is_placeholder(word) and instruction.unclaimed[at] == CLAIMED):
            positions.add(at)
    for demand in instruction.demands:
        if words[demand.end] == "free" or _carries_its_negation_on(instruction, demand):
            positions.add(demand.end)
    return positions


def _carries_its_negation_on(instruction: Instruction, demand: Mention) -> bool:
    """Tell whether a demand is negated, and "or" joins the next demand to it."""
    if not demand.negations:
        return False
    following = next((other for other in instruction.demands if other.start > demand.end), None)
    return following is not None and instruction.words[demand.end : following.start] in CARRIERS_OF_A_NEGATION
