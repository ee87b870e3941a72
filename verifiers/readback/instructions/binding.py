"""Give each comparison and each negation of an instruction to the mention that it is about."""

import itertools
from collections.abc import Callable

from .comparisons import is_placeholder
from .instruction import BREAKS, CARRIERS_OF_A_NEGATION, CLAIMED, NEGATORS, STOPS, Instruction, Mention

#: Tells whether the comparison at a position may belong to a mention.
_Rule = Callable[[Instruction, Mention, int], bool]

_CANDIDATES_ON_EACH_SIDE = 3
# The most words that may lie between a comparison and what it is about.
_FURTHEST_AFTER_A_NAME = 9
_FURTHEST_BEFORE_A_NOUN = 2
_FURTHEST_PERCENTAGE_BEFORE_A_NOUN = 8
_FURTHEST_IN_A_SENTENCE = 13
_FURTHEST_OTHER_BOUND = 4

_NAMES_OF_A_COUNT = frozenset({"number", "count", "share"})
_BREAKS_BEFORE_A_NOUN = BREAKS | {":", ")"}


def bind_comparisons(instruction: Instruction) -> None:
    """Give each comparison to a mention that wants one, by rules from the surest to the least sure."""
    for rule in (_follows_its_name, _counts_a_noun):
        for at in instruction.unclaimed_comparisons():
            _bind_to_first(instruction, at, _candidates(instruction, at), rule)
    _join_bounds(instruction)
    for at in instruction.unclaimed_comparisons():
        if not instruction.comparison(at).may_be_no_number:
            weak_ones_last = sorted(_candidates(instruction, at), key=lambda mention: mention.is_weak)
            _bind_to_first(instruction, at, weak_ones_last, _is_in_the_sentence)


def _candidates(instruction: Instruction, at: int) -> list[Mention]:
    """Return the nearest mentions that could take the comparison here: those before it, and then those after it."""
    wanting = [mention for mention in instruction.mentions if mention.wants_comparison]
    before = [mention for mention in reversed(wanting) if mention.end <= at]
    after = [mention for mention in wanting if mention.start > at]
    nearest = before[:_CANDIDATES_ON_EACH_SIDE] + after[:_CANDIDATES_ON_EACH_SIDE]
    if instruction.comparison(at).is_percentage:
        return [mention for mention in nearest if _takes_a_percentage(mention)]
    return nearest


def _takes_a_percentage(mention: Mention) -> bool:
    """Tell whether a mention's quantity is a share, can be stated as one, or lies between 0 and 1."""
    wording = mention.cue.wording
    return wording.quantity == "share" or wording.as_share is not None or wording.most == 1


def _bind_to_first(instruction: Instruction, at: int, candidates: list[Mention], rule: _Rule) -> None:
    """Give the comparison at this position to the first candidate that a rule allows, if there is one."""
    for mention in candidates:
        if rule(instruction, mention, at):
            mention.comparison_at = at
            instruction.claim(at)
            return


def _follows_its_name(instruction: Instruction, mention: Mention, at: int) -> bool:
    """Tell whether a comparison follows the name of a quantity, as in "a diameter of 4 edges" or "number of nodes"."""
    if at < mention.end:
        return False
    if mention.cue.wording.noun:
        nearby_words = instruction.words[max(mention.start - 2, 0) : mention.end + 1]
        if _NAMES_OF_A_COUNT.isdisjoint(nearby_words):
            return False
    gap = range(mention.end, at)
    if len(gap) > _FURTHEST_AFTER_A_NAME:
        return False
    return not _is_interrupted(instruction, gap, BREAKS) and not _has_strong_mention(instruction, gap)


def _counts_a_noun(instruction: Instruction, mention: Mention, at: int) -> bool:
    """Tell whether a comparison comes before what it counts, as in "12 nodes" or "40% of the links use DNS"."""
    if mention.start < at:
        return False
    gap = range(at + 1, mention.start)
    if _is_interrupted(instruction, gap, _BREAKS_BEFORE_A_NOUN) or _has_strong_mention(instruction, gap):
        return False
    if instruction.comparison(at).is_percentage:
        return len(gap) <= _FURTHEST_PERCENTAGE_BEFORE_A_NOUN
    return len(gap) <= _FURTHEST_BEFORE_A_NOUN and CLAIMED not in instruction.unclaimed[gap.start : gap.stop]


def _is_in_the_sentence(instruction: Instruction, mention: Mention, at: int) -> bool:
    """Tell whether a comparison is near a mention in one sentence, with no other comparison between them."""
    gap = range(mention.end, at) if mention.end <= at else range(at + 1, mention.start)
    return len(gap) <= _FURTHEST_IN_A_SENTENCE and not _is_interrupted(instruction, gap, STOPS)


def _is_interrupted(instruction: Instruction, gap: range, interruptions: frozenset[str]) -> bool:
    """Tell whether a gap holds one of these words, or a comparison."""
    return any(word in interruptions or is_placeholder(word) for word in instruction.words[gap.start : gap.stop])


def _has_strong_mention(instruction: Instruction, gap: range) -> bool:
    """Tell whether a mention that is not weak starts in a gap."""
    return any(mention.start in gap and not mention.is_weak for mention in instruction.mentions)


def _join_bounds(instruction: Instruction) -> None:
    """Join the two bounds of "at least 3 but at most 5 rings" into a range, if only one of them has a mention."""
    claimed = [mention.comparison_at for mention in instruction.mentions if mention.comparison_at is not None]
    for spare_at, claimed_at in itertools.product(instruction.unclaimed_comparisons(), claimed):
        spare = instruction.comparison(spare_at)
        other = instruction.comparison(claimed_at)
        if instruction.unclaimed[spare_at] == CLAIMED or spare.is_percentage != other.is_percentage:
            continue
        ends = {bound.op: bound.value for bound in (spare, other) if isinstance(bound.value, float)}
        gap = range(min(spare_at, claimed_at) + 1, max(spare_at, claimed_at))
        are_near = len(gap) <= _FURTHEST_OTHER_BOUND and not _is_interrupted(instruction, gap, STOPS)
        if are_near and ends.keys() == {">=", "<="}:
            instruction.replace_comparison(claimed_at, other._replace(op="between", value=(ends[">="], ends["<="])))
            instruction.claim(spare_at)


def bind_negations(instruction: Instruction) -> None:
    """Count, for each mention, the negations that apply to it: "not connected", "no X or Y", and "triangle-free"."""
    negators = [at for at, word in enumerate(instruction.unclaimed) if word in NEGATORS]
    for at in negators:
        if mention := _negated_mention(instruction, at):
            mention.negations += 1
            instruction.claim(at)
    previous = None
    for mention in instruction.mentions:
        if _inherits_negation(instruction, previous, mention) or instruction.words[mention.end] == "free":
            mention.negations += 1
        previous = mention


def _negated_mention(instruction: Instruction, at: int) -> Mention | None:
    """Return the mention that a negation here is about: one whose comparison it precedes, or its clause's next."""
    for mention in instruction.mentions:
        if mention.comparison_at is not None and mention.end <= at < mention.comparison_at:
            return mention
    rest_of_clause = [
        mention
        for mention in instruction.mentions
        if mention.start > at and BREAKS.isdisjoint(instruction.words[at : mention.first])
    ]
    for mention in rest_of_clause:
        if not mention.is_weak or mention.comparison_at is not None:
            return mention
    return rest_of_clause[0] if rest_of_clause else None


def _inherits_negation(instruction: Instruction, previous: Mention | None, mention: Mention) -> bool:
    """Tell whether "or" joins a mention to a negated one just before it, as in "no triangles or rings"."""
    if previous is None or not previous.negations:
        return False
    return instruction.words[previous.end : mention.start] in CARRIERS_OF_A_NEGATION
