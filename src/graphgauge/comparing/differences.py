"""The figures that a comparison gives for each group of pairs, corrected within their family."""

import math
from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict, TypeVar

from graphgauge.results.statistics import Interval

from .estimates import ALPHA
from .holm import Finding, findings_of
from .pairs import Paired

Group = TypeVar("Group")


class Difference(TypedDict):
    """Each side's figure on some pairs, B's less A's, and whether that is more than chance."""

    pairs: int
    a: float
    b: float
    difference: float
    #: The 95% interval of this difference taken alone. An end is None where the pairs do not bound it.
    ci: list[float | None]
    #: It is two-sided, and of this difference taken alone.
    p_value: float
    #: How many differences were corrected together.
    family_size: int
    adjusted_p_value: float
    #: It leaves out 0 just if the verdict is "real".
    adjusted_ci: list[float | None]
    verdict: Literal["real", "not shown"]


def differences_of(family: Sequence[Mapping[Group, Paired]]) -> list[dict[Group, Difference]]:
    """Return the differences in each comparison's groups, all corrected together."""
    estimates = [paired.estimate for groups in family for paired in groups.values()]
    findings = iter(findings_of(estimates))
    return [
        {group: _difference(paired, next(findings), len(estimates)) for group, paired in groups.items()}
        for groups in family
    ]


def _difference(paired: Paired, finding: Finding, family_size: int) -> Difference:
    return {
        "pairs": paired.pairs,
        "a": paired.a,
        "b": paired.b,
        "difference": paired.b - paired.a,
        "ci": _ends(paired.estimate.interval_at(ALPHA)),
        "p_value": paired.estimate.p_value,
        "family_size": family_size,
        "adjusted_p_value": finding.adjusted_p_value,
        "adjusted_ci": _ends(finding.interval),
        "verdict": "real" if finding.real else "not shown",
    }


def _ends(interval: Interval) -> list[float | None]:
    """Return an interval's ends as JSON can hold them."""
    return [end if math.isfinite(end) else None for end in interval]
