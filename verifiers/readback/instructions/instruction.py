"""An instruction as reduced words, with the places where it mentions a constraint type."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from graphgauge.core.json_values import JsonObject

from .comparisons import PLACEHOLDER, Comparison, is_placeholder, with_placeholders
from .cues import Cue, CueKind
from .reducing import Reducer

NEGATORS = frozenset({"no", "not"})
#: These end a sentence.
STOPS = frozenset(".;?!")
#: These end a clause.
BREAKS = STOPS | {",", "and", "while", "but", "plus"}
#: These carry a negation from one mention to the next, as in "no triangles or any rings".
CARRIERS_OF_A_NEGATION = (["or"], ["or", "any"])
#: Stands in `Instruction.unclaimed` for a word that a mention has taken.
CLAIMED = "~"

#: The parameters of a constraint that say what is measured, such as {"element": "N"}.
Subject = dict[str, str | float | tuple[float, float]]

_PLACEHOLDER = re.compile(rf"{PLACEHOLDER}(\d+)")


class StatedConstraint(NamedTuple):
    """Holds one constraint as an instruction states it."""

    type: str
    subject: Subject
    op: str
    value: bool | float | tuple[float, float]

    def to_json(self) -> JsonObject:
        """Return the constraint in the form in which a row stores one."""
        return {"type": self.type, **self.subject, "op": self.op, "value": self.value}


@dataclass
class Mention:
    """Records where a cue matched, from `start` up to `end`, and what else in the instruction belongs to it."""

    start: int
    end: int
    cue: Cue
    #: The positions of the words that the cue's `...` stood for.
    gaps: list[int]
    subject: Subject = field(default_factory=dict)
    #: The position of its comparison.
    comparison_at: int | None = None
    negations: int = 0
    #: None if it states no constraint, as a "node" without a number does not.
    constraint: StatedConstraint | None = None

    @property
    def first(self) -> int:
        """Return the position of its first word, or of its comparison if that comes sooner."""
        return self.start if self.comparison_at is None else min(self.start, self.comparison_at)

    @property
    def last(self) -> int:
        """Return the position of its last word, or of its comparison if that comes later."""
        return self.end - 1 if self.comparison_at is None else max(self.end - 1, self.comparison_at)

    @property
    def span(self) -> range:
        """Return all the positions from its first to its last, with any other words between them."""
        return range(self.first, self.last + 1)

    @property
    def own_positions(self) -> set[int]:
        """Return the positions of its cue and its comparison, without those in the cue's gaps."""
        positions = set(range(self.start, self.end)).difference(self.gaps)
        if self.comparison_at is not None:
            positions.add(self.comparison_at)
        return positions

    @property
    def is_weak(self) -> bool:
        """Tell whether its cue names a constraint type only if a number goes with it."""
        return self.cue.kind is CueKind.WEAK

    @property
    def wants_comparison(self) -> bool:
        """Tell whether it names a quantity, and has no comparison yet."""
        return self.comparison_at is None and self.cue.wording.quantity != "property"


class Instruction:
    """Holds an instruction's reduced words, and what has been found in them so far."""

    def __init__(self, written: str, reducer: Reducer) -> None:
        self.written = written
        self.reducer = reducer
        #: `unreduced` is normalized, and has a placeholder for each comparison.
        self.unreduced, self.comparisons = with_placeholders(written)
        #: The last is always a full stop.
        self.words = [*reducer.reduce(self.unreduced).split(), "."]
        #: The same words, with CLAIMED for each that a mention has taken.
        self.unclaimed = list(self.words)
        self.mentions: list[Mention] = []
        #: The mentions that state a constraint.
        self.demands: list[Mention] = []

    def comparison(self, at: int) -> Comparison:
        """Return the comparison whose placeholder is at this position."""
        return self.comparisons[self._comparison_index(at)]

    def replace_comparison(self, at: int, comparison: Comparison) -> None:
        """Make the placeholder at this position stand for another comparison."""
        self.comparisons[self._comparison_index(at)] = comparison

    def unclaimed_comparisons(self) -> list[int]:
        """Return the positions of the comparisons that no mention has taken."""
        return [at for at, word in enumerate(self.unclaimed) if is_placeholder(word)]

    def claim(self, at: int) -> None:
        """Mark the word at this position as taken by a mention."""
        self.unclaimed[at] = CLAIMED

    def positions_of_demands(self) -> set[int]:
        """Return the positions of the cues and comparisons that state a constraint."""
        return {at for demand in self.demands for at in demand.own_positions}

    def quote(self, positions: range) -> str:
        """Return the words at these positions as they were before they were reduced, for a message."""
        reductions = self.reducer.reductions(self.unreduced)
        # For each position, the index of the reduction that gave its word.
        origins = [index for index, reduction in enumerate(reductions) for _ in reduction.reduced.split()]
        chosen = origins[positions.start : positions.stop] or [0]
        text = " ".join(reduction.written for reduction in reductions[chosen[0] : chosen[-1] + 1])
        return _PLACEHOLDER.sub(lambda placeholder: self.comparisons[int(placeholder[1])].written, text)

    def _comparison_index(self, at: int) -> int:
        return int(self.words[at].removeprefix(PLACEHOLDER))
