"""Correct a family of comparisons for their number, by Holm's method."""

from collections.abc import Sequence
from typing import NamedTuple

from graphgauge.results.statistics import Interval

from .estimates import ALPHA, Estimate


class Finding(NamedTuple):
    """What one comparison shows, given the others of its family."""

    adjusted_p_value: float
    #: If no difference of the family is real, the chance that any is called so is at most `ALPHA`.
    real: bool
    #: It leaves out 0 just if the difference is real.
    interval: Interval


def adjust_p_values(p_values: Sequence[float]) -> list[float]:
    """Return Holm's adjusted p-values, in the order given."""
    adjusted = [1.0] * len(p_values)
    highest = 0.0
    for rank, position in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, p_values[position] * (len(p_values) - rank))
        adjusted[position] = min(1.0, highest)
    return adjusted


def findings_of(family: Sequence[Estimate]) -> list[Finding]:
    """Decide which differences of a family are real.

    The intervals are Bonferroni's simultaneous ones. Holm's method finds a few more differences than those would, and
    each of these has the interval of the level at which it was tested.
    """
    p_values = [estimate.p_value for estimate in family]
    findings = []
    for estimate, adjusted in zip(family, adjust_p_values(p_values), strict=True):
        real = adjusted <= ALPHA
        alpha = ALPHA / len(family)
        if real and estimate.p_value > alpha:
            alpha = ALPHA / sum(p_value >= estimate.p_value for p_value in p_values)
        findings.append(Finding(adjusted, real, estimate.tested_interval(alpha)))
    return findings
