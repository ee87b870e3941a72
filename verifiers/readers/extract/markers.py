"""Find the marked answers in a reply."""

import re
from collections import deque
from typing import NamedTuple

from graphgauge.verifiers.readers.marked.tokens import IN_BRACES
from graphgauge.verifiers.readers.values.names import names_of

from graphgauge.core.item import Question

from .reasoning import in_lower_case

#: Only so many of the last markers are looked at.
_MOST_MARKERS = 20

# A tag is found by its end, since a search for plain letters is quick however many "<" there are.
_END_OF_A_TAG = re.compile(r"answer {0,3}+>")
_START_OF_A_TAG = re.compile(r"< {0,3}+(/?) {0,3}+\Z")
_BOXES = {
    "box": re.compile(rf"\\(?:boxed|fbox) {{0,3}}+\{{({IN_BRACES})\}}", re.DOTALL),
    ">>>": re.compile(r"<<<(?!<)((?:[^<>]++|(?!<<<|>>>)[<>])*+)>>>"),
    "<|end_of_box|>": re.compile(r"<\|begin_of_box\|>((?:[^<]++|<(?!\|))*+)<\|end_of_box\|>"),
}
_LABEL = re.compile(
    r"final answer(?: is)?[*_ \t]{0,6}+[:：]|final answer[*_ \t]{0,6}+(?=\n)"
    r"|<answer>(?! ?(?:and\b|tags?\b|\.\.\.|…)|[^<]{0,60}+</answer>)",
    re.IGNORECASE,
)
_PARAGRAPH = re.compile(r"(?:[\s*_:`$]|\\\[)*+.*+(?:(?<=:)\s++.*+|\n(?![ \t]*+\n).*+)*+")
# What a reply has between the tags when it only repeats the instruction.
_PLACEHOLDER_WORD = r"(?:your|my|the|final|answer|goes|here|number|integer|value|result|list|of|nodes|path|[xn])\b"
_PLACEHOLDER = re.compile(
    rf"[\s`'\"]++and[\s`'\"]++|\s*+(?:\.\.\.|…|[\[{{<]?(?:{_PLACEHOLDER_WORD} ?){{1,6}}+[\]}}>]?|)\s*+", re.I
)


class Marker(NamedTuple):
    """A marked answer's text, and the place of the whole marker."""

    start: int
    end: int
    text: str


def in_tags(reply: str, question: Question) -> list[Marker]:
    """Return the last answers between the tags that our prompts ask for, in order."""
    return [marker for marker in _only_tags(reply) or _all_tags(reply) if not _is_a_placeholder(marker.text, question)]


def _only_tags(reply: str) -> list[Marker]:
    """Return the marker of a reply that ends in it and has no other tag. Most do, and this is quick."""
    start, end = reply.find("<"), len(reply) - len("</answer>")
    if reply.startswith("<answer>", start) and reply.endswith("</answer>") and reply.find("<", start + 1) == end:
        return [Marker(start, len(reply), reply[start + len("<answer>") : end])]
    return []


def _all_tags(reply: str) -> list[Marker]:
    found: list[Marker] = []
    opening = None
    for end in deque(_END_OF_A_TAG.finditer(in_lower_case(reply)), maxlen=2 * _MOST_MARKERS):
        tag = _START_OF_A_TAG.search(reply, max(end.start() - 8, 0), end.start())
        if tag and not tag[1]:
            opening = Marker(tag.start(), end.end(), "")
        elif tag and opening:
            found.append(Marker(opening.start, end.end(), reply[opening.end : tag.start()]))
            opening = None
    return found


def in_boxes(reply: str, question: Question) -> list[Marker]:
    """Return the last answers in any other closed marker, such as `\\boxed{}`, in order."""
    found = sorted(marker for sign, pattern in _BOXES.items() if sign in reply for marker in _last(pattern, reply))
    outermost: list[Marker] = []
    for marker in found:
        if not outermost or marker.start >= outermost[-1].end:
            outermost.append(marker)
    return [marker for marker in outermost if not _is_a_placeholder(marker.text, question)]


def after_a_label(reply: str) -> Marker | None:
    """Return the paragraph after the last "Final answer:", or after a tag that a stop sequence left open."""
    if "answer" not in reply.lower():
        return None
    labels = deque(_LABEL.finditer(reply), maxlen=1)
    paragraph = _PARAGRAPH.match(reply, labels[0].end()) if labels else None
    return Marker(labels[0].start(), paragraph.end(), paragraph[0].lstrip("*_:")) if paragraph else None


def _last(pattern: re.Pattern[str], reply: str) -> list[Marker]:
    return [Marker(*found.span(), found[1]) for found in deque(pattern.finditer(reply), maxlen=_MOST_MARKERS)]


def _is_a_placeholder(text: str, question: Question) -> bool:
    """Tell whether a marker only shows the format, as <answer>NUMBER</answer> does. A node may have such a name."""
    if not _PLACEHOLDER.fullmatch(text):
        return False
    names = names_of(tuple(question.nodes))
    return not any(word in names.exact for word in re.findall(r"\w++", text))
