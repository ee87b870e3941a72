"""Judge a value that is a clause by itself. Nothing says what it is, so its position in the reply must."""

from graphgauge.core.answers import Answer

from .clauses import Prose
from .doubts import has_correction
from .grammars import NUMBER, SEQUENCE, Grammar
from .kinds import BLANK_LINE, STOP_OR_NEWLINE, WORD_COLON_OR_EQUALS, Kind, kind_pattern
from .mentions import Mention
from .topic import Fit, Topic
from .vocabulary import CONCLUSIONS, LENGTH_UNITS, UNITS, concept_of

_AFTER_A_UNIT = STOP_OR_NEWLINE | {Kind.COMMA, Kind.COLON, Kind.OPEN}
_HEADING = kind_pattern("[^STOP NEWLINE]{1,7} NEWLINE+")
# Two line numbers together have no more digits than this.
_MOST_LINE_NUMBER_DIGITS = 8


def fit_alone(prose: Prose, mention: Mention[Answer], grammar: Grammar, topic: Topic, opens_sentence: bool) -> Fit:
    """Judge a value that stands alone. It is the answer if it opens or closes the reply, or a heading says so."""
    if prose.kind(mention.end) in WORD_COLON_OR_EQUALS and not _is_only_described(prose, mention, grammar):
        return Fit.NONE
    sentence = prose.sentence(mention.start, mention.end)
    if not opens_sentence:
        return Fit.VAGUE if _concludes_or_corrects(prose, mention, sentence) else Fit.NONE
    opens_reply = sentence.start == 0
    closes_reply = sentence.stop >= prose.end
    if mention.in_lines and not (opens_reply and closes_reply):
        return Fit.PARTIAL
    if opens_reply:
        # "1. First we ..." may be the start of a list.
        may_be_a_list = prose.words[mention.start] == "1" and prose.kinds.startswith(Kind.STOP + Kind.WORD, mention.end)
        return Fit.VAGUE if may_be_a_list else Fit.FULL
    above = prose.line_above(sentence.start)
    if continues_a_list(prose, above, mention, grammar):
        return Fit.NONE
    if _HEADING.fullmatch(prose.kinds_in(above)):
        heading_fit = topic.fit(prose.tokens, above)
        if heading_fit > Fit.VAGUE:
            return heading_fit
    return Fit.FULL if closes_reply else Fit.VAGUE


def continues_a_list(prose: Prose, above: range, mention: Mention[Answer], grammar: Grammar) -> bool:
    """Tell whether a value is one more line like the line above it, or the start of one."""
    is_set_off = prose.kinds_in(above).endswith(BLANK_LINE)
    if prose.kind(above.start) == Kind.BULLET:
        return prose.is_on_a_list(mention.start) or not is_set_off
    above_opens_with_a_value = prose.inside_mention[above.start + 1]
    if grammar is not NUMBER and above_opens_with_a_value:
        return prose.kind(above.start) == prose.kind(mention.start) or not is_set_off
    opens_a_line = prose.kind(mention.start - 1) == Kind.NEWLINE
    is_one_token = mention.end == mention.start + 1
    if is_set_off or not (opens_a_line and is_one_token):
        return False
    return _are_consecutive_line_numbers(prose.word(above.start), prose.word(mention.start))


def _are_consecutive_line_numbers(first: str, second: str) -> bool:
    """Tell whether two words are small integers, the second one more than the first."""
    if not (first.isdecimal() and second.isdecimal()) or len(first + second) > _MOST_LINE_NUMBER_DIGITS:
        return False
    return int(second) == int(first) + 1


def _concludes_or_corrects(prose: Prose, mention: Mention[Answer], sentence: range) -> bool:
    """Tell whether a value is what its sentence comes to, as in "0, 1, 3 and 5, so 4" and "scratch that, 4"."""
    if prose.word(prose.clause(mention.start).start) in CONCLUSIONS or prose.word(sentence.start) == "yes":
        return True
    return prose.kind(mention.end) in STOP_OR_NEWLINE and has_correction(prose, prose.sentence_before(mention.start))


def _is_only_described(prose: Prose, mention: Mention[Answer], grammar: Grammar) -> bool:
    """Tell whether what follows a value only gives its unit, its reason or its total."""
    following = prose.word(mention.end)
    if grammar is NUMBER:
        is_a_unit = following in UNITS or following in LENGTH_UNITS
        ends_in_a_unit = is_a_unit and prose.kind(mention.end + 1) in _AFTER_A_UNIT
        opens_reply_with_reason = following == ":" and prose.clause(mention.start).start == 0
        return ends_in_a_unit or following == "in" or opens_reply_with_reason
    return grammar is SEQUENCE and (following in ("with", "=", ":", "total") or concept_of(following) == "length")
