"""Find the subjects that an instruction names, and give each its comparison and its negation.

It knows cues, and not the phrases or frames that instructions are written from. Whatever it cannot account for, such
as a spare number or a spare "not", is an error. So it errs towards refusing a rewording.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from graphgauge.core.catalog import Catalog
from graphgauge.core.errors import ProofError
from graphgauge.core.registry import prompt_parser
from graphgauge.core.requirements import OPPOSITES, Requirement

from .cues import Cue, lexicon
from .words import Comparison, with_comparisons

_NEGATORS = frozenset({"no", "not"})
_STOPS = frozenset(".;?!")
_BREAKS = _STOPS | {",", "and", "while", "but", "plus"}
_BOUNDS = {"upper": ("<", "<="), "lower": (">", ">=")}
# Requirements that no constraint type checks, and words of a bound that no comparison took in.
_FOREIGN = frozenset(
    "planar tree forest regular acyclic weighted eulerian hamiltonian isolated multigraph radius girth chromatic "
    "assortative assortativity strongly even odd chiral charged soluble toxic stereocenter "
    "least most more less fewer better worse cap limit exceed above below under beyond almost nearly roughly".split()
)


@dataclass
class _Subject:
    start: int
    end: int
    cue: Cue
    named: dict[str, Any]
    comparison: int | None = None  # the place of its comparison
    negations: int = 0

    @property
    def wants_number(self) -> bool:
        return self.cue.wording.quantity != "property" and self.comparison is None


@dataclass
class _Text:
    """`words` keeps every word. In `free`, those that a subject has taken are `~`."""

    words: list[str]
    comparisons: list[Comparison]
    free: list[str] = field(default_factory=list)
    subjects: list[_Subject] = field(default_factory=list)

    def comparison(self, at: int) -> Comparison:
        return self.comparisons[int(self.words[at][1:])]

    def loose_numbers(self) -> list[int]:
        return [at for at, word in enumerate(self.free) if word[0] == "#"]

    def bind(self, subject: _Subject, at: int) -> None:
        subject.comparison, self.free[at] = at, "~"


@prompt_parser("generation")
def parse_instruction(catalog: Catalog, task: str, instruction: str) -> set[Requirement]:
    reduce, cues = lexicon(catalog, task)
    marked, comparisons = with_comparisons(instruction)
    words = [*reduce(marked).split(), "."]
    text = _Text(words, comparisons, list(words))
    _find_subjects(text, cues)
    _bind_numbers(text)
    _bind_negations(text)
    found = {catalog.requirement(stored) for subject in text.subjects for stored in _stated(text, subject)}
    for at, word in enumerate(text.free):
        if word in _FOREIGN or word in _NEGATORS or (word[0] == "#" and not text.comparison(at).soft):
            shown = re.sub(
                r"#(\d+)", lambda n: str(comparisons[int(n[1])].value), " ".join(words[max(at - 3, 0) : at + 4])
            )
            raise ProofError(f"the instruction has words that state no known constraint: {shown!r}")
    return found


def _find_subjects(text: _Text, cues: list[Cue]) -> None:
    line = f" {' '.join(text.free)} "
    for cue in cues:
        at = 0
        while match := cue.pattern.search(line, at):
            start = line.count(" ", 0, match.start())
            subject = _subject(text, cue, match, start, start + match[0].count(" "))
            at = match.start() + 1
            if subject:
                text.subjects.append(subject)
                text.free[subject.start : subject.end] = ["~"] * (subject.end - subject.start)
                line = f" {' '.join(text.free)} "
    text.subjects.sort(key=lambda subject: subject.start)


def _subject(text: _Text, cue: Cue, match: re.Match[str], start: int, end: int) -> _Subject | None:
    subject = _Subject(start, end, cue, {})
    for slot, given in match.groupdict().items():
        if slot in cue.meanings:
            subject.named |= cue.meanings[slot][given]
            continue
        comparison = text.comparisons[int(given)]
        if slot == "value":
            subject.comparison = text.words.index(f"#{given}")
        elif comparison.op == "==" and not comparison.percent:
            subject.named[slot] = comparison.value
        else:
            return None
    if cue.role in _BOUNDS and subject.comparison is not None:
        # "No node has more than 5" and "no more than 5 for any node" are both upper bounds.
        subject.negations = text.words[start] in _NEGATORS
        op = text.comparison(subject.comparison).op
        if (OPPOSITES.get(op) if subject.negations else op) not in _BOUNDS[cue.role]:
            return None
    return subject


def _bind_numbers(text: _Text) -> None:
    """Three passes, from the surest reading to the least sure."""
    for accepts in (_follows_its_name, _counts_a_noun, _is_in_the_sentence):
        if accepts is _is_in_the_sentence:
            _join_bounds(text)
        for at in text.loose_numbers():
            before = [s for s in text.subjects if s.end <= at and s.wants_number][:-4:-1]
            after = [s for s in text.subjects if s.start > at and s.wants_number][:3]
            comparison = text.comparison(at)
            fitting = (s for s in (*before, *after) if not (comparison.percent and not _takes_percent(s)))
            # A strong subject comes before a weak one, and otherwise the order is kept.
            for subject in sorted(fitting, key=lambda s: s.cue.role == "weak" and accepts is _is_in_the_sentence):
                gap = range(subject.end, at) if subject.end <= at else range(at + 1, subject.start)
                if not (comparison.soft and accepts is _is_in_the_sentence) and accepts(text, subject, at, gap):
                    text.bind(subject, at)
                    break


def _join_bounds(text: _Text) -> None:
    """In "at least 3 but at most 5 rings", the bound that has no subject makes a range of the other."""
    bound = [subject.comparison for subject in text.subjects if subject.comparison is not None]
    for at, other in itertools.product(text.loose_numbers(), bound):
        gap, pair = range(min(at, other) + 1, max(at, other)), (text.comparison(at), text.comparison(other))
        ends = {comparison.op: comparison.value for comparison in pair if isinstance(comparison.value, float)}
        if pair[0].percent != pair[1].percent:
            continue
        if len(gap) <= 4 and ends.keys() == {">=", "<="} and not _holds(text, gap, _STOPS) and text.free[at] != "~":
            text.comparisons[int(text.words[other][1:])] = pair[1]._replace(
                op="between", value=(ends[">="], ends["<="])
            )
            text.free[at] = "~"


def _takes_percent(subject: _Subject) -> bool:
    wording = subject.cue.wording
    return wording.quantity == "share" or wording.as_share is not None or wording.most == 1


def _holds(text: _Text, gap: range, words: frozenset[str]) -> bool:
    return any(text.words[at] in words or text.words[at][0] == "#" for at in gap)


def _strong_between(text: _Text, gap: range) -> bool:
    return any(s.start in gap and s.cue.role != "weak" for s in text.subjects)


def _follows_its_name(text: _Text, subject: _Subject, at: int, gap: range) -> bool:
    """As in "a diameter of 4 edges", where the 4 is no count of edges."""
    named = not subject.cue.wording.noun or {"number", "count", "share"}.intersection(
        text.words[max(subject.start - 2, 0) : subject.end + 1]
    )
    return (
        bool(named)
        and subject.end <= at
        and len(gap) < 10
        and not (_holds(text, gap, _BREAKS) or _strong_between(text, gap))
    )


def _counts_a_noun(text: _Text, subject: _Subject, at: int, gap: range) -> bool:
    """As in "12 nodes", or "40% of the links use DNS"."""
    if subject.start < at or _holds(text, gap, _BREAKS | {":", ")"}) or _strong_between(text, gap):
        return False
    return (
        len(gap) <= 8 if text.comparison(at).percent else len(gap) <= 2 and "~" not in text.free[gap.start : gap.stop]
    )


def _is_in_the_sentence(text: _Text, subject: _Subject, at: int, gap: range) -> bool:
    return len(gap) < 14 and not _holds(text, gap, _STOPS)


def _bind_negations(text: _Text) -> None:
    """A negation belongs to the next subject of its clause, or to the one whose number it comes before."""
    strong = [s for s in text.subjects if s.cue.role != "weak" or s.comparison is not None]
    for at in [at for at, word in enumerate(text.free) if word in _NEGATORS]:
        inside = [s for s in strong if s.comparison is not None and s.end <= at < s.comparison]
        later = [s for s in text.subjects if s.start > at and not _BREAKS.intersection(text.words[at : _first(s)])]
        owner = next(iter([*inside, *(s for s in later if s in strong), *later]), None)
        if owner:
            owner.negations += 1
            text.free[at] = "~"
    for earlier, subject in zip([None, *text.subjects], text.subjects, strict=False):
        # "No triangles or rings", and "triangle-free".
        carried = earlier and earlier.negations and text.words[earlier.end : subject.start] in (["or"], ["or", "any"])
        subject.negations += bool(carried) or text.words[subject.end] == "free"


def _first(subject: _Subject) -> int:
    return min(subject.start, subject.start if subject.comparison is None else subject.comparison)


def _stated(text: _Text, subject: _Subject) -> Iterator[dict[str, Any]]:
    wording, negated = subject.cue.wording, subject.negations % 2 == 1
    stored = {"type": subject.cue.type, **subject.named}
    if wording.symmetric:
        stored["label"], stored["other"] = sorted((stored["label"], stored["other"]))
    if wording.quantity == "property":
        yield stored | {"op": "==", "value": negated == (subject.cue.role == "denial")}
    elif subject.comparison is not None:
        op, value, percent, _ = text.comparison(subject.comparison)
        fractional = any(number % 1 for number in (value if isinstance(value, tuple) else (value,)))
        if wording.as_share and (percent or fractional):
            stored["type"] = wording.as_share
        yield stored | {"op": OPPOSITES.get(op, op) if negated else op, "value": value}
    elif wording.noun and (negated or subject.cue.role == "denial"):
        yield stored | {"op": "==", "value": 0}
    elif wording.noun and subject.cue.role != "weak" and text.words[subject.start - 1] in ("a", "an", "some"):
        if text.words[subject.end] not in ("share", "count", "content"):
            yield stored | {"op": ">=", "value": 1}
