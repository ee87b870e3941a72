"""Find where an instruction mentions a constraint type, by matching cues."""

import re
from collections.abc import Iterator

from graphgauge.core.requirements import OPPOSITES

from .comparisons import PLACEHOLDER
from .cues import Cue, CueKind
from .instruction import NEGATORS, Instruction, Mention

_OPERATORS_OF_A_BOUND = {CueKind.UPPER_BOUND: ("<", "<="), CueKind.LOWER_BOUND: (">", ">=")}


def find_mentions(instruction: Instruction, cues: list[Cue]) -> None:
    """Fill in an instruction's mentions, in the order of its text. A cue claims its words from the later cues."""
    line = _unclaimed_line(instruction)
    present = set(instruction.words)
    for cue in cues:
        if not cue.fixed_words <= present:
            continue
        offset = 0
        while match := cue.pattern.search(line, offset):
            offset = match.start() + 1
            if mention := _mention_from(instruction, cue, match):
                instruction.mentions.append(mention)
                for at in range(mention.start, mention.end):
                    instruction.claim(at)
                line = _unclaimed_line(instruction)
    instruction.mentions.sort(key=lambda mention: mention.start)


def _unclaimed_line(instruction: Instruction) -> str:
    """Join the unclaimed words with a space before each, so that a count of spaces gives a position."""
    return f" {' '.join(instruction.unclaimed)} "


def _mention_from(instruction: Instruction, cue: Cue, match: re.Match[str]) -> Mention | None:
    """Make the mention for a cue's match. Return None if a comparison in one of its slots does not suit it."""
    start = match.string.count(" ", 0, match.start())
    end = start + match[0].count(" ")
    mention = Mention(start, end, cue, gaps=list(_positions_in_gaps(match)))
    for slot, filling in match.groupdict().items():
        if slot in cue.meanings:
            mention.subject.update(cue.meanings[slot][filling])
        elif slot == "value":
            mention.comparison_at = instruction.words.index(PLACEHOLDER + filling)
        else:
            # A number of the subject, such as the size of a ring.
            comparison = instruction.comparisons[int(filling)]
            if comparison.op != "==" or comparison.is_percentage:
                return None
            mention.subject[slot] = comparison.value
    if mention.comparison_at is not None and cue.kind in _OPERATORS_OF_A_BOUND:
        # "No node has more than 5" and "no more than 5 for any node" are both upper bounds.
        op = instruction.comparison(mention.comparison_at).op
        if instruction.words[start] in NEGATORS:
            mention.negations = 1
            op = OPPOSITES.get(op, op)
        if op not in _OPERATORS_OF_A_BOUND[cue.kind]:
            return None
    return mention


def _positions_in_gaps(match: re.Match[str]) -> Iterator[int]:
    """Yield the position of each word in a gap. The gaps are the groups that have no name."""
    named_groups = match.re.groupindex.values()
    for group in range(1, match.re.groups + 1):
        if group not in named_groups:
            first = match.string.count(" ", 0, match.start(group))
            yield from range(first, first + match[group].count(" "))
