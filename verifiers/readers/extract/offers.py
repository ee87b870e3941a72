"""Find where a reply gives the graph, molecule or design that it generated."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from graphgauge.core.answers import Answer
from graphgauge.core.item import Question
from graphgauge.core.verdict import Reading

from . import doubts
from .doubts import Doubt
from .markers import Marker, find_boxes, find_final_answer, find_tags
from .turns import own_turn

_FURTHER_QUESTION = re.compile(r"\n[#* ]{0,6}+(?:Q|Question|Instruction|User|Human) ?\d?[:：]")
# The words after which an answer comes, unless what comes only points back or describes it.
_ANNOUNCEMENT = re.compile(
    r"(?:[Ff]inal [Aa]nswer[*_ ]{0,4}+:|answer is:?|\\boxed\{)[\s*_`]*+(?:json\b)?"
    r"(?!\d++\}|(?i:an?|the|in|as|see|above|given|shown|correct|valid|right|between|now|also|therefore)\b)(?=\S)"
)
_DOUBTING_COMMENT = re.compile(r"(?:# |//|/\*) ?(?i:or|not this|anything but|except|instead|wrong|ignore)\b")
_END_OF_A_VALUE = re.compile(r"[]}`\d]")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]++")
#: A text that ends in one of these did not stop in the middle of a value.
_CLOSING_SIGNS = ("}", "]", "```", ">", ".")
#: So many characters at the end of a reply are searched for another answer, or for a withdrawal.
_LAST_WORDS = 4_000
# Two values are compared by so many of their first letters and digits, which are taken from so many characters.
_COMPARED_LETTERS = 200
_COMPARED_CHARACTERS = 2_000


class Offer(NamedTuple):
    """Where a reply gives what it generated. Both texts are empty if it gives nothing that may be read."""

    #: What is inside the marker. Without one, it is the reply from its last "Final answer:", or else all of it.
    text: str = ""
    #: The whole reply, outside its reasoning.
    reply: str = ""
    #: Whether `text` is inside a closed marker, and so must be one value and nothing else.
    is_marked: bool = False
    #: Whether it is marked as the prompt asked.
    format_ok: bool = False
    #: Whether the reply's reasoning was never closed.
    left_open: bool = False
    #: Whether the reply goes on to reconsider it.
    in_doubt: bool = False

    def reading_of(self, values: Sequence[Answer]) -> Reading:
        """Return the reading that has these values, which were found in this offer."""
        may_be_cut_short = not self.is_marked and not self.text.rstrip().endswith(_CLOSING_SIGNS)
        to_the_end = may_be_cut_short or self.in_doubt or self.left_open
        return Reading(values, self.format_ok, self.left_open, to_the_end)

    def no_reading(self, reason: str) -> Reading:
        """Return the reading that has no value, for this reason."""
        return Reading(left_open=self.left_open, reason=reason)


def find_offer(reply: str, question: Question, strict: bool) -> Offer:
    """Return the last marker of a reply, or its prose if it has none. With `strict`, only the tags count.

    The offer is empty if the reply denies its answer, takes it back, or gives another beside it.
    """
    text, left_open = own_turn(reply, question.prompt)
    text = _before_a_further_question(text)
    tags = find_tags(text, question)
    markers = tags if tags or strict else find_boxes(text, question)
    if markers:
        last = markers[-1]
        doubt = doubts.doubt_in(text[last.end :])
        if doubt is Doubt.DISOWNED or not _stands_alone(markers, text, question):
            return Offer(left_open=left_open)
        return Offer(
            last.text,
            text,
            is_marked=True,
            format_ok=bool(tags) and doubt is not Doubt.WAVERING,
            left_open=left_open,
            in_doubt=doubt is not Doubt.NONE,
        )
    if left_open or strict or _is_withdrawn(text):
        return Offer(left_open=left_open)
    if final_answer := find_final_answer(text):
        return Offer(text[final_answer.start :].removeprefix("<answer>"), text)
    return Offer(text, text)


def asks_for_code(question: Question) -> bool:
    """Tell whether the prompt asks for a Python program that builds the answer, and not for the answer itself."""
    return question.variant.get("reply_style") == "code"


def _before_a_further_question(text: str) -> str:
    """Cut a text where, after a tagged answer, the model starts a question of its own."""
    closing_tag = text.find("</answer>")
    if closing_tag >= 0 and (label := _FURTHER_QUESTION.search(text, closing_tag)):
        return text[: label.start()]
    return text


def _stands_alone(markers: Sequence[Marker], text: str, question: Question) -> bool:
    """Tell whether the last marker is not denied, and no other answer is offered beside it, after it or in it."""
    last = markers[-1]
    offered = {marker.text.strip() for marker in doubts.offered_together(text, markers)}
    if len(offered) > 1 or doubts.is_denied(text, last):
        return False
    return not _announces_another(text[last.end :], last.text) and not _has_a_doubting_comment(last.text, question)


def _announces_another(after: str, marked: str) -> bool:
    """Tell whether the text after a marker announces an answer that is not the marker's own."""
    last_words = after[-_LAST_WORDS:]
    announcement = _ANNOUNCEMENT.search(last_words)
    if announcement is None:
        return False
    announced = _NOT_ALPHANUMERIC.sub("", last_words[announcement.end() :])[:_COMPARED_LETTERS]
    own = _NOT_ALPHANUMERIC.sub("", marked[:_COMPARED_CHARACTERS])
    return announced not in own and own[:_COMPARED_LETTERS] not in announced


def _has_a_doubting_comment(marked: str, question: Question) -> bool:
    """Tell whether a comment in a value denies it or offers another. Of a program, only what it builds counts."""
    has_comments = "# " in marked or "//" in marked or "/*" in marked
    return has_comments and not asks_for_code(question) and bool(_DOUBTING_COMMENT.search(marked))


def _is_withdrawn(text: str) -> bool:
    """Tell whether a reply without a marker ends by taking back the last thing that it wrote out."""
    closing_words = _END_OF_A_VALUE.split(text[-_LAST_WORDS:])[-1]
    if doubts.doubt_in(closing_words) is not Doubt.DISOWNED:
        return False
    gives_a_new_answer = _ANNOUNCEMENT.search(closing_words) or "SMILES" in closing_words
    return not gives_a_new_answer
