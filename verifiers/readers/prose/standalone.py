"""A value that is a clause by itself. Nothing says what it is, so its place in the reply must."""

import re

from .clauses import Prose
from .doubts import corrects
from .grammars import NUMBER, SEQUENCE, Grammar
from .mentions import Mention
from .tokens import ENDS, LINKS, Kind
from .topic import Fit, Topic
from .vocabulary import CONCLUSIONS, LENGTH_UNITS, UNITS, concept

_AFTER_A_UNIT = ENDS | {Kind.COMMA, Kind.COLON, Kind.OPEN}


def fit_alone(prose: Prose, value: Mention, grammar: Grammar, topic: Topic, opens_its_sentence: bool) -> Fit:
    """A value alone is the answer if it opens or closes the reply, or stands under a heading that says so."""
    sentence = prose.sentence(value.start, value.end)
    opens_the_reply = not sentence.start
    closes_the_reply = sentence.stop >= prose.end
    goes_on = prose.kind(value.end) == Kind.WORD or prose.kind(value.end) in LINKS
    if goes_on and not _is_described(prose, value, grammar):
        return Fit.OTHER
    if not opens_its_sentence:
        # As in "0, 1, 3 and 5, so 4" and "scratch that, 4".
        concluded = prose.word(prose.clause(value.start).start) in CONCLUSIONS or prose.word(sentence.start) == "yes"
        corrected = prose.kind(value.end) in ENDS and corrects(prose, prose.lead(value.start))
        return Fit.VAGUE if concluded or corrected else Fit.OTHER
    if value.in_lines and not (opens_the_reply and closes_the_reply):
        return Fit.PARTIAL
    if opens_the_reply:
        # "1. First we ..." may be the start of a list.
        may_be_a_list = prose.words[value.start] == "1" and prose.kinds.startswith(".w", value.end)
        return Fit.VAGUE if may_be_a_list else Fit.FULL
    above = prose.line_above(sentence.start)
    if continues_a_list(prose, above, value, grammar):
        return Fit.OTHER
    is_a_heading = re.fullmatch(r"[^.\n]{1,7}\n+", prose.shape(above))
    if is_a_heading and (fit := topic.fit(prose.tokens, above)) > Fit.VAGUE:
        return fit
    return Fit.FULL if closes_the_reply else Fit.VAGUE


def continues_a_list(prose: Prose, above: range, value: Mention, grammar: Grammar) -> bool:
    """Whether the value is one more line like the line above, or the stub of one."""
    set_off = prose.shape(above).endswith("\n\n")
    if prose.kind(above.start) == Kind.BULLET:
        return prose.is_on_a_list(value.start) or not set_off
    if grammar is not NUMBER and prose.inside[above.start + 1]:
        return prose.kind(above.start) == prose.kind(value.start) or not set_off
    # Lines that open with 1, 2 and so on.
    last, this = prose.word(above.start), prose.word(value.start)
    numbered = last.isdecimal() and this.isdecimal() and len(last + this) < 9 and int(this) == int(last) + 1
    return numbered and value.end == value.start + 1 and prose.kind(value.start - 1) == Kind.NEWLINE and not set_off


def _is_described(prose: Prose, value: Mention, grammar: Grammar) -> bool:
    """Whether what follows a value only gives its unit, its reason or its total."""
    word = prose.word(value.end)
    if grammar is NUMBER:
        has_a_unit = (word in UNITS or word in LENGTH_UNITS) and prose.kind(value.end + 1) in _AFTER_A_UNIT
        return has_a_unit or word == "in" or (word == ":" and not prose.clause(value.start).start)
    return grammar is SEQUENCE and (word in ("with", "=", ":", "total") or concept(word) == "length")
