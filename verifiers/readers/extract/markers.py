"""Find the marked answers in a reply: in the tags that our prompts ask for, in a box, or after "Final answer:"."""

import re
from collections import deque
from typing import NamedTuple

from graphgauge.verifiers.readers.marked.lexer import IN_BRACES
from graphgauge.verifiers.readers.values.names import names_of

from graphgauge.core.item import Question

from .reasoning import in_lower_case

#: Only so many of the last markers are looked at.
_MOST_MARKERS = 20

_OPENING_TAG = "<answer>"
_CLOSING_TAG = "</answer>"
# A tag is found by its end, since a search for plain letters is quick however many "<" there are.
_END_OF_A_TAG = re.compile(r"answer {0,3}+>")
_START_OF_A_TAG = re.compile(r"< {0,3}+(?P<slash>/?) {0,3}+\Z")
_LONGEST_START_OF_A_TAG = len("<   /   ")
#: The pattern of each kind of box, under a piece of it that is quick to look for.
_BOXES = {
    "box": re.compile(rf"\\(?:boxed|fbox) {{0,3}}+\{{({IN_BRACES})\}}", re.DOTALL),
    ">>>": re.compile(r"<<<(?!<)((?:[^<>]++|(?!<<<|>>>)[<>])*+)>>>"),
    "<|end_of_box|>": re.compile(r"<\|begin_of_box\|>((?:[^<]++|<(?!\|))*+)<\|end_of_box\|>"),
}
_LABEL = re.compile(
    r"final answer(?: is)?[*_ \t]{0,6}+[:：]"
    r"|final answer[*_ \t]{0,6}+(?=\n)"
    # An opening tag that is not closed, unless the reply only speaks of the tags.
    r"|<answer>(?! ?(?:and\b|tags?\b|\.\.\.|…)|[^<]{0,60}+</answer>)",
    re.IGNORECASE,
)
# A paragraph ends at a blank line, unless a colon stands before that.
_PARAGRAPH = re.compile(r"(?:[\s*_:`$]|\\\[)*+.*+(?:(?<=:)\s++.*+|\n(?![ \t]*+\n).*+)*+")
# What a reply has between the tags when it only repeats the instruction.
_PLACEHOLDER_WORD = r"(?:your|my|the|final|answer|goes|here|number|integer|value|result|list|of|nodes|path|[xn])\b"
_PLACEHOLDER = re.compile(
    rf"[\s`'\"]++and[\s`'\"]++|\s*+(?:\.\.\.|…|[\[{{<]?(?:{_PLACEHOLDER_WORD} ?){{1,6}}+[\]}}>]?|)\s*+", re.IGNORECASE
)


class Marker(NamedTuple):
    """A marked answer's text, and the place of the whole marker."""

    start: int
    end: int
    text: str


def find_tags(reply: str, question: Question) -> list[Marker]:
    """Return the last few answers between `<answer>` tags, in order. Those that only show the format are left out."""
    only = _only_tagged(reply)
    markers = [only] if only else _all_tagged(reply)
    return [marker for marker in markers if not _is_a_placeholder(marker.text, question)]


def find_boxes(reply: str, question: Question) -> list[Marker]:
    """Return the last few answers in any closed marker other than the tags, such as `\\boxed{}`, in order."""
    boxes: list[Marker] = []
    for piece, pattern in _BOXES.items():
        if piece in reply:
            matches = deque(pattern.finditer(reply), maxlen=_MOST_MARKERS)
            boxes += [Marker(match.start(), match.end(), match[1]) for match in matches]
    outermost: list[Marker] = []
    for box in sorted(boxes):
        if not outermost or box.start >= outermost[-1].end:
            outermost.append(box)
    return [box for box in outermost if not _is_a_placeholder(box.text, question)]


def find_final_answer(reply: str) -> Marker | None:
    """Return the paragraph after the last "Final answer:", or after a tag that a stop sequence left open."""
    if "answer" not in reply.lower():
        return None
    labels = deque(_LABEL.finditer(reply), maxlen=1)
    if not labels:
        return None
    label = labels[0]
    paragraph = _PARAGRAPH.match(reply, label.end())
    return Marker(label.start(), paragraph.end(), paragraph[0].lstrip("*_:")) if paragraph else None


def _only_tagged(reply: str) -> Marker | None:
    """Return the tagged answer of a reply that ends in it and has no other "<". Most do, and this is quick."""
    opening = reply.find("<")
    closing = len(reply) - len(_CLOSING_TAG)
    if not (reply.startswith(_OPENING_TAG, opening) and reply.endswith(_CLOSING_TAG)):
        return None
    if reply.find("<", opening + 1) != closing:
        return None
    return Marker(opening, len(reply), reply[opening + len(_OPENING_TAG) : closing])


def _all_tagged(reply: str) -> list[Marker]:
    """Return the last few tagged answers. A tag may be in any case, and have a few spaces in it."""
    markers: list[Marker] = []
    # The place of the opening tag that is not yet closed.
    opening: range | None = None
    for tag_end in deque(_END_OF_A_TAG.finditer(in_lower_case(reply)), maxlen=2 * _MOST_MARKERS):
        earliest = max(tag_end.start() - _LONGEST_START_OF_A_TAG, 0)
        tag_start = _START_OF_A_TAG.search(reply, earliest, tag_end.start())
        if tag_start is None:
            continue
        if not tag_start["slash"]:
            opening = range(tag_start.start(), tag_end.end())
        elif opening:
            markers.append(Marker(opening.start, tag_end.end(), reply[opening.stop : tag_start.start()]))
            opening = None
    return markers


def _is_a_placeholder(text: str, question: Question) -> bool:
    """Tell whether a marker only shows the format, as <answer>NUMBER</answer> does. A node may have such a name."""
    if not _PLACEHOLDER.fullmatch(text):
        return False
    names = names_of(tuple(question.nodes))
    return not any(word in names.exact for word in re.findall(r"\w++", text))
