"""Find the subjects that an instruction names, and give each its comparison and its negation.

It knows cues, and not the phrases or frames that instructions are written from. This is the whole of version 1 of the
parser, by which older rewrites still build, so what it accepts must not change.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import ProofError
from graphgauge.core.requirements import OPPOSITES

from .cues import Cue, lexicon
from .words import Comparison, Reducer, with_comparisons

NEGATORS = frozenset({"no", "not"})
STOPS = frozenset(".;?!")
BREAKS = STOPS | {",", "and", "while", "but", "plus"}
_BOUNDS = {"upper": ("<", "<="), "lower": (">", ">=")}
# Demands that no constraint type checks, and leftovers of a bound. Not even the specs may use them outside a cue.
_UNCHECKED = frozenset(
    "planar tree forest regular acyclic weighted eulerian hamiltonian isolated multigraph radius girth chromatic "
    "assortative assortativity strongly even odd chiral charged soluble toxic stereocenter "
    "least most more less fewer better worse cap limit exceed above below under beyond almost nearly roughly".split()
)


@dataclass
class Subject:
    """The words that a cue matched. `gaps` has the places of those that its `...` stood for."""

    start: int
    end: int
    cue: Cue
    named: dict[str, Any]
    comparison: int | None = None  # the place of its comparison
    negations: int = 0
    gaps: list[int] = field(default_factory=list)
    stated: dict[str, Any] | None = None  # the constraint, as a row stores it

    @property
    def first(self) -> int:
        """The place of its first word, or of its comparison if that comes sooner."""
        return self.start if self.comparison is None else min(self.start, self.comparison)

    @property
    def last(self) -> int:
        """The place of its last word, or of its comparison if that comes later."""
        return self.end - 1 if self.comparison is None else max(self.end - 1, self.comparison)

    @property
    def wants_number(self) -> bool:
        return self.cue.wording.quantity != "property" and self.comparison is None


@dataclass
class Reading:
    """An instruction as reduced words. `words` keeps them all, and in `free` those that a subject has taken are `~`.

    `marked` is the text before `reduce` was applied to it.
    """

    marked: str
    reduce: Reducer
    words: list[str]
    comparisons: list[Comparison]
    free: list[str] = field(default_factory=list)
    subjects: list[Subject] = field(default_factory=list)

    @property
    def statements(self) -> list[Subject]:
        """The subjects that state a constraint."""
        return [subject for subject in self.subjects if subject.stated]

    def comparison(self, at: int) -> Comparison:
        return self.comparisons[int(self.words[at][1:])]

    def quoted(self, places: range) -> str:
        """Write the words at these places as they were before they were reduced."""
        steps = self.reduce.steps(self.marked)
        origins = [number for number, (_, reduced) in enumerate(steps) for _ in reduced.split()]
        chosen = origins[places.start : places.stop] or [0]
        written = " ".join(phrase for phrase, _ in steps[chosen[0] : chosen[-1] + 1])
        return re.sub(r"#(\d+)", lambda mark: self.comparisons[int(mark[1])].written, written)

    def loose_numbers(self) -> list[int]:
        return [at for at, word in enumerate(self.free) if word[0] == "#"]

    def bind(self, subject: Subject, at: int) -> None:
        subject.comparison, self.free[at] = at, "~"


def read_instruction(catalog: Catalog, task: str, instruction: str) -> Reading:
    """Find what an instruction states. A spare number or a spare "not" is an error, and other words are passed over."""
    reduce, cues = lexicon(catalog, task)
    marked, comparisons = with_comparisons(instruction)
    words = [*reduce(marked).split(), "."]
    text = Reading(marked, reduce, words, comparisons, list(words))
    _find_subjects(text, cues)
    _bind_numbers(text)
    _bind_negations(text)
    for subject in text.subjects:
        subject.stated = next(_stated(text, subject), None)
    for at, word in enumerate(text.free):
        if word in _UNCHECKED or word in NEGATORS or (word[0] == "#" and not text.comparison(at).soft):
            spare = text.quoted(range(at, at + 1))
            around = text.quoted(range(max(at - 3, 0), at + 4))
            raise ProofError(f"the instruction has words that state no known constraint: {spare!r} in {around!r}")
    return text


def _find_subjects(text: Reading, cues: list[Cue]) -> None:
    line = f" {' '.join(text.free)} "
    present = set(text.words)
    for cue in cues:
        if not cue.words <= present:
            continue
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


def _subject(text: Reading, cue: Cue, match: re.Match[str], start: int, end: int) -> Subject | None:
    subject = Subject(start, end, cue, {}, gaps=list(_places_of_gaps(match)))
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
        subject.negations = text.words[start] in NEGATORS
        op = text.comparison(subject.comparison).op
        if (OPPOSITES.get(op) if subject.negations else op) not in _BOUNDS[cue.role]:
            return None
    return subject


def _places_of_gaps(match: re.Match[str]) -> Iterator[int]:
    """Yield the place of each word in a gap. The gaps are the groups that have no name."""
    slots = match.re.groupindex.values()
    for group in range(1, match.re.groups + 1):
        if group not in slots:
            first = match.string.count(" ", 0, match.start(group))
            yield from range(first, first + match[group].count(" "))


def _bind_numbers(text: Reading) -> None:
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


def _join_bounds(text: Reading) -> None:
    """In "at least 3 but at most 5 rings", the bound that has no subject makes a range of the other."""
    bound = [subject.comparison for subject in text.subjects if subject.comparison is not None]
    for at, other in itertools.product(text.loose_numbers(), bound):
        gap, pair = range(min(at, other) + 1, max(at, other)), (text.comparison(at), text.comparison(other))
        ends = {comparison.op: comparison.value for comparison in pair if isinstance(comparison.value, float)}
        if pair[0].percent != pair[1].percent:
            continue
        if len(gap) <= 4 and ends.keys() == {">=", "<="} and not _holds(text, gap, STOPS) and text.free[at] != "~":
            text.comparisons[int(text.words[other][1:])] = pair[1]._replace(
                op="between", value=(ends[">="], ends["<="])
            )
            text.free[at] = "~"


def _takes_percent(subject: Subject) -> bool:
    wording = subject.cue.wording
    return wording.quantity == "share" or wording.as_share is not None or wording.most == 1


def _holds(text: Reading, gap: range, words: frozenset[str]) -> bool:
    return any(text.words[at] in words or text.words[at][0] == "#" for at in gap)


def _strong_between(text: Reading, gap: range) -> bool:
    return any(s.start in gap and s.cue.role != "weak" for s in text.subjects)


def _follows_its_name(text: Reading, subject: Subject, at: int, gap: range) -> bool:
    """As in "a diameter of 4 edges", where the 4 is no count of edges."""
    named = not subject.cue.wording.noun or {"number", "count", "share"}.intersection(
        text.words[max(subject.start - 2, 0) : subject.end + 1]
    )
    return (
        bool(named)
        and subject.end <= at
        and len(gap) < 10
        and not (_holds(text, gap, BREAKS) or _strong_between(text, gap))
    )


def _counts_a_noun(text: Reading, subject: Subject, at: int, gap: range) -> bool:
    """As in "12 nodes", or "40% of the links use DNS"."""
    if subject.start < at or _holds(text, gap, BREAKS | {":", ")"}) or _strong_between(text, gap):
        return False
    return (
        len(gap) <= 8 if text.comparison(at).percent else len(gap) <= 2 and "~" not in text.free[gap.start : gap.stop]
    )


def _is_in_the_sentence(text: Reading, subject: Subject, at: int, gap: range) -> bool:
    return len(gap) < 14 and not _holds(text, gap, STOPS)


def _bind_negations(text: Reading) -> None:
    """A negation belongs to the next subject of its clause, or to the one whose number it comes before."""
    strong = [s for s in text.subjects if s.cue.role != "weak" or s.comparison is not None]
    for at in [at for at, word in enumerate(text.free) if word in NEGATORS]:
        inside = [s for s in strong if s.comparison is not None and s.end <= at < s.comparison]
        later = [s for s in text.subjects if s.start > at and not BREAKS.intersection(text.words[at : s.first])]
        owner = next(iter([*inside, *(s for s in later if s in strong), *later]), None)
        if owner:
            owner.negations += 1
            text.free[at] = "~"
    for earlier, subject in zip([None, *text.subjects], text.subjects, strict=False):
        # "No triangles or rings", and "triangle-free".
        carried = earlier and earlier.negations and text.words[earlier.end : subject.start] in (["or"], ["or", "any"])
        subject.negations += bool(carried) or text.words[subject.end] == "free"


def _stated(text: Reading, subject: Subject) -> Iterator[dict[str, Any]]:
    wording, negated = subject.cue.wording, subject.negations % 2 == 1
    stored = {"type": subject.cue.type, **subject.named}
    if wording.symmetric:
        stored["label"], stored["other"] = sorted((stored["label"], stored["other"]))
    if wording.quantity == "property":
        yield stored | {"op": "==", "value": negated == (subject.cue.role == "denial")}
    elif subject.comparison is not None:
        op, value, percent, *_ = text.comparison(subject.comparison)
        fractional = any(number % 1 for number in (value if isinstance(value, tuple) else (value,)))
        if wording.as_share and (percent or fractional):
            stored["type"] = wording.as_share
        yield stored | {"op": OPPOSITES.get(op, op) if negated else op, "value": value}
    elif wording.noun and (negated or subject.cue.role == "denial"):
        yield stored | {"op": "==", "value": 0}
    elif wording.noun and subject.cue.role != "weak" and text.words[subject.start - 1] in ("a", "an", "some"):
        if text.words[subject.end] not in ("share", "count", "content"):
            yield stored | {"op": ">=", "value": 1}
