"""Find the constraints that an instruction states.

It knows cues, and not the phrases or frames that instructions are written from. This module and those that it imports
are the whole of version 1 of the parser, by which older rewrites still build, so what they accept must not change.
"""

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import ProofError
from graphgauge.core.requirements import OPPOSITES

from .binding import bind_comparisons, bind_negations
from .comparisons import Comparison, is_placeholder
from .cues import CueKind, lexicon
from .instruction import NEGATORS, Instruction, Mention, StatedConstraint
from .mentions import find_mentions

# Demands that no constraint type checks, and leftovers of a bound. Not even the specs may use them outside a cue.
_REFUSED_WORDS = frozenset(
    "planar tree forest regular acyclic weighted eulerian hamiltonian isolated multigraph radius girth chromatic "
    "assortative assortativity strongly even odd chiral charged soluble toxic stereocenter "
    "least most more less fewer better worse cap limit exceed above below under beyond almost nearly roughly".split()
)
_WORDS_QUOTED_ON_EACH_SIDE = 3


def read_instruction(catalog: Catalog, task: str, text: str) -> Instruction:
    """Return an instruction with its mentions and the constraints that they state.

    Raise ProofError for a spare number, a spare "not" or a demand that nothing checks. Other words are ignored.
    """
    reducer, cues = lexicon(catalog, task)
    instruction = Instruction(text, reducer)
    find_mentions(instruction, cues)
    bind_comparisons(instruction)
    bind_negations(instruction)
    for mention in instruction.mentions:
        mention.constraint = _constraint_stated_by(instruction, mention)
        if mention.constraint:
            instruction.demands.append(mention)
    _refuse_spare_words(instruction)
    return instruction


def _constraint_stated_by(instruction: Instruction, mention: Mention) -> StatedConstraint | None:
    """Return the constraint that a mention states with its comparison and negations, or None if it states none."""
    wording = mention.cue.wording
    type_name = mention.cue.type
    subject = dict(mention.subject)
    if wording.symmetric:
        subject["label"], subject["other"] = sorted((subject["label"], subject["other"]))
    is_negated = mention.negations % 2 == 1
    is_denial = mention.cue.kind is CueKind.DENIAL
    if wording.quantity == "property":
        holds = is_negated if is_denial else not is_negated
        return StatedConstraint(type_name, subject, "==", holds)
    if mention.comparison_at is not None:
        comparison = instruction.comparison(mention.comparison_at)
        if wording.as_share and _is_a_share(comparison):
            type_name = wording.as_share
        op = OPPOSITES.get(comparison.op, comparison.op) if is_negated else comparison.op
        return StatedConstraint(type_name, subject, op, comparison.value)
    if wording.noun and (is_negated or is_denial):
        return StatedConstraint(type_name, subject, "==", 0)
    if wording.noun and not mention.is_weak and _asks_for_some(instruction, mention):
        return StatedConstraint(type_name, subject, ">=", 1)
    return None


def _is_a_share(comparison: Comparison) -> bool:
    """Tell whether a comparison is with a percentage or a fraction, and so can be with no count."""
    numbers = comparison.value if isinstance(comparison.value, tuple) else (comparison.value,)
    return comparison.is_percentage or any(number % 1 for number in numbers)


def _asks_for_some(instruction: Instruction, mention: Mention) -> bool:
    """Tell whether a noun without a number asks for at least one: "a ring" does, and "a ring count" does not."""
    has_article = instruction.words[mention.start - 1] in ("a", "an", "some")
    return has_article and instruction.words[mention.end] not in ("share", "count", "content")


def _refuse_spare_words(instruction: Instruction) -> None:
    """Raise ProofError at the first number, negation or refused word that no mention has claimed."""
    for at, word in enumerate(instruction.unclaimed):
        is_number = is_placeholder(word) and not instruction.comparison(at).may_be_no_number
        if is_number or word in NEGATORS or word in _REFUSED_WORDS:
            spare = instruction.quote(range(at, at + 1))
            around = range(max(at - _WORDS_QUOTED_ON_EACH_SIDE, 0), at + _WORDS_QUOTED_ON_EACH_SIDE + 1)
            context = instruction.quote(around)
            raise ProofError(f"the instruction has words that state no known constraint: {spare!r} in {context!r}")
