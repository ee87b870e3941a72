"""What grading finds."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from .answers import Answer
from .json_values import Json

#: Figures about a reply, by name.
Metrics = Mapping[str, Json]

Status = Literal["correct", "wrong", "unparseable", "truncated", "missing", "error"]
STATUSES: tuple[Status, ...] = get_args(Status)

#: Feedback that gives nothing away.
NOT_RIGHT = "the answer is not right"
NOT_MARKED = "the answer is not marked as the prompt asked"


@dataclass(frozen=True, slots=True)
class Failure:
    """Why a constraint does not hold.

    `feedback` may be shown to the model. It defaults to the reason, so give one wherever the
    reason would give the answer away.
    """

    reason: str
    feedback: str | None = None
    violations: int = 1


#: How a check of optimality fails where the answer is no solution at all.
INFEASIBLE = Failure("it is no solution, so it is not optimal")


@dataclass(frozen=True, slots=True)
class Check:
    """One constraint, checked. `reason` and `feedback` are empty where it passed."""

    type: str
    category: str
    hidden: bool
    required: bool
    passed: bool
    violations: int
    reason: str
    feedback: str


@dataclass(frozen=True, slots=True)
class Verdict:
    """One reply, graded. `answer` is the value read, in its JSON form, or None."""

    correct: bool
    status: Status
    score: float
    answer: Json
    format_ok: bool
    checks: Sequence[Check]
    metrics: Mapping[str, Any] = field(default_factory=dict)

    @property
    def errors(self) -> dict[str, int]:
        """Count the violations in each category of the checks."""
        found = dict.fromkeys((check.category for check in self.checks), 0)
        for check in self.checks:
            found[check.category] += check.violations
        return found

    def to_dict(self) -> dict[str, Json]:
        """Return a copy of the verdict as plain dicts and lists, ready to be written as JSON."""
        return asdict(self)


class Reading(NamedTuple):
    """What a reader found in a reply."""

    #: No value, one, or the alternatives that the reply offers.
    values: Sequence[Answer] = ()
    #: Whether the answer is marked as the prompt asked.
    format_ok: bool = False
    #: Whether the reply's reasoning is unfinished.
    left_open: bool = False
    #: Whether the reply might have gone on with the value, or was still reconsidering it.
    to_the_end: bool = False
    #: Why there is no value, if that is known.
    reason: str = ""
