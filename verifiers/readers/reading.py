"""The readers of the answers to questions. A reply comes in through one of two doors.

A marked answer goes through the grammar of `marked/`, and if that does not account for every token, it has no
reading. A reply without a marker goes to `prose/`, unless the reading is strict.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from graphgauge.core.answer_types import AnswerReader
from graphgauge.core.item import Question
from graphgauge.core.verdict import NOT_MARKED, Reading

from .extract import doubts
from .extract.doubts import Doubt
from .extract.markers import Marker, after_a_label, in_boxes, in_tags
from .extract.offers import MadeReader
from .extract.run_ons import own_parts, own_text

Reader = AnswerReader[Any]

_NOTHING = Reading()
_NOT_ONE_VALUE = "the marker holds something other than one answer of the form asked for"
_DOUBTED = "the reply denies its marked answer, takes it back, or offers another beside it"
_MAIN_CLAUSE = re.compile(r"(?i:(?:no|so|thus|wait|actually), )?(.*?)(?:,? (?:since|because|as|not)\b|\. |\n|$)")
_POINTS_BACK = re.compile(r"\b(?:above|tags?|shown|given|stated)\b")
_WORD = re.compile(r"\w++")
#: A later marker is looked for in so many characters at the end of a reply.
_LAST_WORDS = 4_000
_LONGEST_SENTENCE = 300


def read_reply(reader: Reader, reply: str, question: Question, strict: bool = False) -> Reading:
    """Read a reply as the reader's answer type. With `strict`, only an answer that is marked as asked is read."""
    if isinstance(reader, MadeReader):
        return reader.read(reply, question, strict)
    text, left_open = own_text(reply, question.prompt)
    reading = _NOTHING
    for part in own_parts(_with_plain_signs(text, question.prompt), question):
        if tags := in_tags(part, question):
            reading = _read_markers(reader, part, tags, question, requested=True, strict=strict)
            break
        reading = Reading(reason=NOT_MARKED) if strict else _read_untagged(reader, part, question, left_open)
        if reading.values:
            break
    return replace(reading, left_open=True, to_the_end=True) if left_open else reading


def _with_plain_signs(text: str, prompt: str) -> str:
    """Return the text with one kind of space and of apostrophe, unless a node's name may have the other kind."""
    for fancy, plain in () if text.isascii() else (("\xa0", " "), ("’", "'")):
        if fancy not in prompt:
            text = text.replace(fancy, plain)
    return text


def _read_untagged(reader: Reader, text: str, question: Question, left_open: bool = False) -> Reading:
    """Read the last box, or else what follows "Final answer:", or else the whole text."""
    if boxes := _boxes(reader, text, question, may_be_a_node=question.answer_type == "node_set"):
        return _read_markers(reader, text, boxes, question, requested=False)
    if (label := after_a_label(text)) and (
        reading := _read_unmarked(reader, label.text, question, labelled=True)
    ).values:
        return reading
    # A draft before reasoning that was never finished is no commitment.
    return Reading() if left_open else _read_unmarked(reader, text, question)


def _read_unmarked(reader: Reader, text: str, question: Question, labelled: bool = False) -> Reading:
    value = reader.parse(text, question)
    if value is None:
        return reader.read_prose(text, question, labelled)
    return Reading([value], to_the_end=text[-1].isalnum())


def _boxes(reader: Reader, text: str, question: Question, may_be_a_node: bool) -> list[Marker]:
    """Return the boxes that may hold the answer. Where a list is asked for, a number is its total or its size."""
    boxes = in_boxes(text, question)
    if may_be_a_node or reader.may_be_a_number:
        return boxes
    return [box for box in boxes if not box.text.strip().isdecimal()]


def _read_markers(
    reader: Reader, text: str, markers: Sequence[Marker], question: Question, requested: bool, strict: bool = False
) -> Reading:
    """Read the last of the markers, if the text round it lets it stand."""
    last = markers[-1]
    value = reader.parse(last.text, question)
    if value is None:
        return Reading(reason=_NOT_ONE_VALUE)
    # A yes and a no are already a list of all the answers.
    shortest_list = 2 if question.answer_type == "yes_no" else 3
    values = [value]
    for marker in doubts.offered_together(text, markers, shortest_list)[:-1] if len(markers) > 1 else ():
        values.append(value if marker.text == last.text else reader.parse(marker.text, question))
        if not _agree(value, values[-1]):
            return Reading(reason=_DOUBTED)
    if doubts.is_denied(text, last):
        return Reading(reason=_DOUBTED)
    reading, after = Reading(values, format_ok=requested), text[last.end :]
    return _weigh_what_follows(reader, reading, last, after, question, strict) if after.strip() else reading


def _weigh_what_follows(
    reader: Reader, marked: Reading, marker: Marker, after: str, question: Question, strict: bool
) -> Reading:
    """Return a marker's reading if the text after it lets it stand. Otherwise only a lenient reading goes on."""
    value, doubt = marked.values[0], doubts.doubt_in(after)
    restated = _restated(reader, after, value, question)
    if restated is not None and _agree(value, restated):
        # A ratio that is rounded in one place must be right in both.
        return marked if restated == value else replace(marked, values=[*marked.values, restated])
    has_a_rival = restated is not None or _has_another_final_answer(marker, after)
    if not has_a_rival and doubt <= Doubt.CHECKING:
        return replace(marked, to_the_end=doubt is Doubt.CHECKING)
    if strict:
        return Reading(reason=_DOUBTED)
    if _later_marker(reader, after, question):
        reading = _read_untagged(reader, after[-_LAST_WORDS:], question)
    else:
        prose = f"The answer is {marker.text.strip().rstrip('.')}. {after}"
        reading = reader.read_prose(prose, question, labelled=False)
    if list(reading.values) != [value]:
        return reading
    # Only wavering leaves the value as it was.
    return Reading(reason=_DOUBTED) if has_a_rival or doubt is Doubt.DISOWNED else replace(reading, to_the_end=True)


def _restated(reader: Reader, after: str, value: Any, question: Question) -> Any:
    """Return the answer that a later marker gives, or a plain statement at either end of the text, or None."""
    sentences = doubts.sentences(after)
    # A bare number may be anything.
    statements = [text for text in sentences[:2] + sentences[2:][-2:] if text[:1].isalpha()]
    later = _later_marker(reader, after, question)
    for text in [later, *(text for text in reversed(statements) if len(text) < _LONGEST_SENTENCE)]:
        main_clause = _MAIN_CLAUSE.match(text)
        for part in dict.fromkeys(filter(None, [text, main_clause and main_clause[1]])):
            other = reader.parse(part, question)
            if other is not None and not _is_a_remark(other, value):
                return other
    return None


def _later_marker(reader: Reader, after: str, question: Question) -> str:
    """Return the text of the last box or "Final answer:" after a marker, which is empty if there is none."""
    boxes = _boxes(reader, after[-_LAST_WORDS:], question, may_be_a_node=False)
    marker = boxes[-1] if boxes else after_a_label(after[-_LAST_WORDS:])
    return marker.text.strip() if marker else ""


def _has_another_final_answer(marker: Marker, after: str) -> bool:
    """Tell whether a later "Final answer:" neither repeats a marker's words nor points back to it."""
    label = after_a_label(after[-_LAST_WORDS:])
    if label is None or not label.text.strip() or _POINTS_BACK.search(label.text):
        return False
    return not set(_WORD.findall(marker.text.lower())) <= set(_WORD.findall(label.text.lower()))


def _agree(value: Any, other: Any) -> bool:
    """Tell whether two readings may be the same answer. A ratio may be rounded in one of them."""
    if isinstance(value, Fraction) and isinstance(other, Fraction):
        return abs(value - other) <= abs(value) / 50
    return bool(value == other)


def _is_a_remark(other: Any, value: Any) -> bool:
    """Tell whether a short list after a longer one is a remark, as "the total weight is 5" and "yes" are."""
    return isinstance(other, list | set) and isinstance(value, list | set) and len(other) < 2 <= len(value)
