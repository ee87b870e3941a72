"""Find where a reply gives the graph, molecule or design that it made."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from graphgauge.core.answer_types import AnswerReader, T
from graphgauge.core.item import Question
from graphgauge.core.verdict import Reading

from . import doubts
from .doubts import Doubt
from .markers import after_a_label, in_boxes, in_tags
from .run_ons import own_text

_RUN_ON = re.compile(r"\n[#* ]{0,6}+(?:Q|Question|Instruction|User|Human) ?\d?[:：]")
# The words after which an answer comes, unless what comes only points back or describes it.
_ANNOUNCED = re.compile(
    r"(?:[Ff]inal [Aa]nswer[*_ ]{0,4}+:|answer is:?|\\boxed\{)[\s*_`]*+(?:json\b)?"
    r"(?!\d++\}|(?i:an?|the|in|as|see|above|given|shown|correct|valid|right|between|now|also|therefore)\b)(?=\S)"
)
_DOUBTING_COMMENT = re.compile(r"(?:# |//|/\*) ?(?i:or|not this|anything but|except|instead|wrong|ignore)\b")
_AFTER_THE_LAST_VALUE = re.compile(r"[]}`\d]")
_NOT_A_LETTER = re.compile(r"[\W_]++")
#: The text round a value is looked at for so many characters, and two values are compared for so many.
_REACH, _COMPARED = 4_000, 200


class Offer(NamedTuple):
    """Where a reply gives what it made: inside a marker that is `closed`, or else somewhere in its `whole` text."""

    text: str
    whole: str
    closed: bool
    requested: bool
    left_open: bool
    #: Whether the reply goes on to reconsider it.
    in_doubt: bool = False

    def reading(self, values: Sequence[Any]) -> Reading:
        at_end = not self.closed and not self.text.rstrip().endswith(("}", "]", "```", ">", "."))
        return Reading(values, self.requested, self.left_open, at_end or self.in_doubt or self.left_open)


class MadeReader(AnswerReader[T]):
    """Reads a graph, a molecule or a design that the model made, which is found in a reply as one `Offer`."""

    @abstractmethod
    def read(self, reply: str, question: Question, strict: bool) -> Reading:
        """Read a whole reply."""


def offer_in(reply: str, question: Question, strict: bool) -> Offer:
    """Find the last marker of a reply. Its text is empty where there is nothing to read."""
    text, left_open = own_text(reply, question.prompt)
    if (closed := text.find("</answer>")) >= 0 and (run_on := _RUN_ON.search(text, closed)):
        text = text[: run_on.start()]
    nothing = Offer("", "", False, False, left_open)
    tags = in_tags(text, question)
    if markers := tags or ([] if strict else in_boxes(text, question)):
        last = markers[-1]
        offered = {marker.text.strip() for marker in doubts.offered_together(text, markers)}
        doubt = doubts.doubt_in(text[last.end :])
        if len(offered) > 1 or doubts.is_denied(text, last) or doubt is Doubt.DISOWNED:
            return nothing
        if _has_a_rival(last.text, text[last.end :]) or _has_a_doubting_comment(last.text, question):
            return nothing
        requested = bool(tags) and doubt is not Doubt.WAVERING
        return Offer(last.text, text, True, requested, left_open, in_doubt=doubt is not Doubt.NONE)
    if left_open or strict or _is_withdrawn(text):
        return nothing
    label = after_a_label(text)
    return Offer(text[label.start :].removeprefix("<answer>") if label else text, text, False, False, False)


def _has_a_rival(marked: str, after: str) -> bool:
    """Tell whether the text after a marker announces an answer that is not the marker's own."""
    announced = _ANNOUNCED.search(after[-_REACH:])
    if announced is None:
        return False
    later = _NOT_A_LETTER.sub("", announced.string[announced.end() :])[:_COMPARED]
    own = _NOT_A_LETTER.sub("", marked[: 10 * _COMPARED])
    return not (later in own or own[:_COMPARED] in later)


def _has_a_doubting_comment(marked: str, question: Question) -> bool:
    """Tell whether a comment in a value denies it or offers another. Of a program, only what it builds counts."""
    has_comments = "# " in marked or "//" in marked or "/*" in marked
    return has_comments and question.variant.get("reply_style") != "code" and bool(_DOUBTING_COMMENT.search(marked))


def _is_withdrawn(text: str) -> bool:
    """Tell whether a reply without a marker ends by taking back the last thing that it wrote out."""
    closing = _AFTER_THE_LAST_VALUE.split(text[-_REACH:])[-1]
    return doubts.doubt_in(closing) is Doubt.DISOWNED and not _ANNOUNCED.search(closing) and "SMILES" not in closing
