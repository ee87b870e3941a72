"""The readers of the answers to questions. A reply comes in through one of two doors.

A marked answer goes through the grammar of `marked/`, and if that does not account for every token, it has no
reading. A reply without a marker goes to `prose/`, unless the reading is strict.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from graphgauge.core.item import Question
from graphgauge.core.registry import reader
from graphgauge.core.verdict import NOT_MARKED, Reading

from . import doubts
from .marked.reading import GRAMMARS, read_marked
from .markers import Marker, after_a_label, in_boxes, in_tags
from .prose.reading import read_prose
from .run_ons import own_parts, own_text

_NOT_ONE_VALUE = "the marker holds something other than one answer of the form asked for"
_DOUBTED = "the reply denies its marked answer, takes it back, or offers another beside it"
_REASON_GIVEN = re.compile(r",? (?:since|because|as)\b|\. |\n")
#: A later answer is looked for in so many characters at the end of a reply.
_LAST_WORDS = 4_000
_NUMBER_TYPES = ("integer", "number", "node")


class _Reader:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.answer_type = question.answer_type

    def read(self, reply: str) -> Reading:
        text, left_open = own_text(reply, self.question.prompt)
        reading = Reading()
        for part in own_parts(text, self.question):
            reading = self._read_part(part, left_open)
            if reading.values:
                break
        return replace(reading, left_open=True, to_the_end=True) if left_open else reading

    def _read_part(self, text: str, left_open: bool) -> Reading:
        if tags := in_tags(text, self.question):
            return self._read_markers(text, tags, requested=True)
        if self.question.strict:
            return Reading(reason=NOT_MARKED)
        if boxes := self._boxes(text, may_be_a_node=self.answer_type == "node_set"):
            return self._read_markers(text, boxes, requested=False)
        if (label := after_a_label(text)) and (reading := self._read_unmarked(label.text, labelled=True)).values:
            return reading
        # A draft before reasoning that was never finished is no commitment.
        return Reading() if left_open else self._read_unmarked(text)

    def _read_markers(self, text: str, markers: Sequence[Marker], requested: bool) -> Reading:
        """Read the last of the markers, if the text round it lets it stand."""
        last = markers[-1]
        value = self._value_of(last.text)
        if value is None:
            return Reading(reason=_NOT_ONE_VALUE)
        beside = doubts.offered_together(text, markers)[:-1]
        if doubts.is_denied(text, last) or not all(_agree(value, self._value_of(other.text)) for other in beside):
            return Reading(reason=_DOUBTED)
        after = text[last.end :]
        restated = self._restated(after, value)
        stands = not doubts.is_left_in_doubt(after) if restated is None else _agree(value, restated)
        if stands:
            return Reading([value], format_ok=requested)
        if self.question.strict:
            return Reading(reason=_DOUBTED)
        if restated is not None:
            return Reading([restated], to_the_end=after[-1].isalnum())
        return self._read_second_thoughts(last, value, after)

    def _read_second_thoughts(self, marker: Marker, value: Any, after: str) -> Reading:
        """Read a marker and the doubts that follow it as prose, which may end in another answer."""
        text = f"The answer is {marker.text.strip().rstrip('.')}. {after}"
        reading = read_prose(text, self.answer_type, self.question)
        if list(reading.values) != [value]:
            return reading
        return Reading(reason=_DOUBTED) if doubts.disowns(after) else replace(reading, to_the_end=True)

    def _restated(self, after: str, value: Any) -> Any:
        """Return the answer that a later marker or the closing sentence gives, or None."""
        if not after.strip():
            return None
        later = self._later_marker(after[-_LAST_WORDS:])
        closing = doubts.last_sentence(after)
        # A bare number at the end may be anything.
        for restated in (later, _REASON_GIVEN.split(later, 1)[0], closing if closing[:1].isalpha() else ""):
            other = self._value_of(restated) if restated else None
            if other is not None and not _is_a_remark(other, value):
                return other
        return None

    def _later_marker(self, after: str) -> str:
        """Return the text of the last box or "Final answer:" after a marker, which is empty if there is none."""
        boxes = self._boxes(after, may_be_a_node=False)
        marker = boxes[-1] if boxes else after_a_label(after)
        return marker.text.strip() if marker else ""

    def _boxes(self, text: str, may_be_a_node: bool) -> list[Marker]:
        """Return the boxes that may hold the answer. Where a list is asked for, a number is its total or its size."""
        boxes = in_boxes(text, self.question)
        if may_be_a_node or self.answer_type in _NUMBER_TYPES:
            return boxes
        return [box for box in boxes if not box.text.strip().isdecimal()]

    def _read_unmarked(self, text: str, labelled: bool = False) -> Reading:
        value = self._value_of(text)
        if value is None:
            return read_prose(text, self.answer_type, self.question, labelled)
        return Reading([value], to_the_end=text[-1].isalnum())

    def _value_of(self, text: str) -> Any:
        return read_marked(text, self.answer_type, self.question)


def _agree(value: Any, other: Any) -> bool:
    """Tell whether two readings are the same answer. A ratio may be rounded in one of them."""
    if isinstance(value, Fraction) and isinstance(other, Fraction):
        return abs(value - other) <= abs(value) / 50
    return bool(value == other)


def _is_a_remark(other: Any, value: Any) -> bool:
    """Tell whether a short list after a longer one is a remark, as "the total weight is 5" and "yes" are."""
    return isinstance(other, list) and isinstance(value, list) and len(other) < 2 <= len(value)


def read_answer(reply: str, question: Question) -> Reading:
    """Read a reply to a question, for any answer type that has a grammar."""
    return _Reader(question).read(reply)


for _answer_type in GRAMMARS:
    reader(_answer_type)(read_answer)
