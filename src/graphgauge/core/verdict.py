"""What grading finds."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, get_args

from .answers import Answer
from .json_values import Json

#: Figures about a reply, by name.
Metrics = Mapping[str, Json]

Status = Literal["correct", "wrong", "unparseable", "truncated", "missing", "error"]
STATUSES: tuple[Status, ...] = get_args(Status)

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
    answer: Any
    format_ok: bool
    checks: Sequence[Check]
    metrics: Mapping[str, Any] = field(default_factory=dict)

    @property
    def errors(self) -> dict[str, int]:
        """The number of violations in each category of its checks."""
        found = dict.fromkeys((check.category for check in self.checks), 0)
        for check in self.checks:
            found[check.category] += check.violations
        return found

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True, slots=True)
class Reading:
    """What a reader found: no value, one, or the alternatives that the reply offers.

    `left_open` is true of unfinished reasoning, and `to_the_end` of a value that the reply might have gone on with,
    or was still reconsidering.
    `reason` may say why there is no value.
    """

    values: Sequence[Answer] = ()
    format_ok: bool = False
    left_open: bool = False
    to_the_end: bool = False
    reason: str = ""
