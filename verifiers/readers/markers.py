"""Find the marked answers in a reply."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

_TAG = re.compile(r"<[ \t]{0,3}(/?)[ \t]{0,3}answer[ \t]{0,3}>", re.IGNORECASE)
_ANGLES = re.compile(r"<<<(?!<)|(>>>)")
_BRACES = re.compile(r"(\\(?:boxed|fbox)[ \t]{0,3}\{)|\\[{}]|[{}]")
_FINAL = re.compile(
    r"final answer(?: is)?[*_ \t]{0,6}+[:：]|^[#*_ \t]{0,12}+final answer[*_ \t]{0,6}+$"
    r"|<answer>(?! ?(?:and\b|tags?\b|\.\.\.|…))",
    re.IGNORECASE | re.MULTILINE,
)
_PARAGRAPH = re.compile(r"(?:[\s*_:`$]|\\\[)*+.*+(?:(?<=:)\s++.*+|\n(?![ \t]*+\n).*+)*+")
# What a reply has between the tags when it only repeats the instruction.
_PLACEHOLDER = re.compile(
    r"[\s`'\"]++and[\s`'\"]++|\s*+(?:\.\.\.|…|(?:your|the) (?:final )?answer(?: here)?|)\s*+", re.I
)
_SPACE = r"(?:[\s*$(]|\\[()\[\]])*+"
_JOINED = re.compile(rf"{_SPACE}(?:,|,?{_SPACE}(?:or|and|/)(?: \w++){{0,2}}){_SPACE}", re.IGNORECASE)
_AFTERTHOUGHT = re.compile(rf"{_SPACE},?{_SPACE}(or\b.*+)", re.IGNORECASE)


class Marker(NamedTuple):
    """`requested` is true of the answer tags that our prompts ask for. A label's paragraph is not `closed`."""

    start: int
    end: int
    text: str
    requested: bool = False
    closed: bool = True


def markers(reply: str) -> list[Marker]:
    """The outermost markers in order. Ones that are offered side by side ("A or B") are joined into one."""
    found: list[Marker] = []
    for marker in sorted(_enclosed(reply), key=lambda marker: (marker.start, -marker.end)):
        if not found or marker.start >= found[-1].end:
            found.append(marker)
    if not found:
        return _final_line(reply, 0)
    if len(found) == 1 and found[0].end == len(reply):
        return found
    first = len(found) - 1
    while first and _JOINED.fullmatch(reply, found[first - 1].end, found[first].start):
        first -= 1
    run, last = found[first:], found[-1]
    gaps = [reply[a.end : b.start] for a, b in pairwise(run)]
    afterthought = _AFTERTHOUGHT.match(reply, last.end)
    gaps.append(afterthought[1] if afterthought else "")
    text = " ".join(f"{marker.text} {gap}" for marker, gap in zip(run, gaps, strict=True))
    return [*found[:first], last._replace(text=text), *_final_line(reply, last.end)]


def _enclosed(reply: str) -> Iterator[Marker]:
    yield from _between(_TAG, reply, requested=True)
    if "<<<" in reply:
        yield from _between(_ANGLES, reply, requested=False)
    if "\\boxed" in reply or "\\fbox" in reply:
        yield from _boxes(reply)


def _between(ends: re.Pattern[str], reply: str, requested: bool) -> Iterator[Marker]:
    opening = None
    for end in ends.finditer(reply):
        if not end[1]:
            opening = end
        elif opening:
            if not _PLACEHOLDER.fullmatch(text := reply[opening.end() : end.start()]):
                yield Marker(opening.start(), end.end(), text, requested)
            opening = None


def _boxes(reply: str) -> Iterator[Marker]:
    box, depth = None, 0
    for brace in _BRACES.finditer(reply, min(at for name in ("\\boxed", "\\fbox") if (at := reply.find(name)) >= 0)):
        if brace[1]:
            box, depth = brace, 1
        elif box and len(brace[0]) == 1:
            depth += 1 if brace[0] == "{" else -1
            if not depth:
                yield Marker(box.start(), brace.end(), reply[box.end() : brace.start()])
                box = None


def _final_line(reply: str, start: int) -> list[Marker]:
    """The paragraph after the last "Final answer:", or after an answer tag that a stop sequence left open."""
    if start >= len(reply) or not (labels := list(_FINAL.finditer(reply, start))):
        return []
    paragraph = _PARAGRAPH.match(reply, labels[-1].end())
    return [Marker(labels[-1].start(), paragraph.end(), paragraph[0].lstrip("*_:"), closed=False)] if paragraph else []
