"""Give the paired difference in accuracy between two entrants of an open `Graded`, as the report needs it."""

from collections.abc import Sequence
from typing import NamedTuple

from graphgauge.results.graded import Graded
from graphgauge.results.metrics import METRICS
from graphgauge.results.versions import conflicts_among

from .differences import Difference, differences_of
from .pairs import Paired, Pairs, mean_of, measure

_ACCURACY = METRICS["accuracy"]
_PAIRS_SQL = """
    SELECT hash(graph_id) AS graph, suite, task, coalesce(max(skill), '') AS skill,
        avg(correct::INTEGER) FILTER (entrant = {a}) AS total_a, 1.0::DOUBLE AS weight_a,
        avg(correct::INTEGER) FILTER (entrant = {b}) AS total_b, 1.0::DOUBLE AS weight_b
    FROM graded WHERE final AND entrant IN ({a}, {b})
    GROUP BY suite, task, graph_id, id HAVING total_a IS NOT NULL AND total_b IS NOT NULL
"""


class Gap(NamedTuple):
    """B's accuracy less A's, on the items that both have."""

    #: The plain difference on a set or on one suite, and otherwise the mean of the suites' differences.
    overall: Difference
    by_suite: dict[str, Difference]
    by_skill: dict[str, Difference]


class _Measured(NamedTuple):
    """A gap that is not yet corrected."""

    overall: Paired
    by_suite: dict[str, Paired]
    by_skill: dict[str, Paired]


def gaps_between(graded: Graded, couples: Sequence[tuple[int, int]]) -> list[Gap | None]:
    """Compare each couple (A, B) of indexes into `graded.entrants`. Two that cannot be paired give None.

    Holm's correction is over three families: all the overall gaps, all those by suite, and all those by skill.
    """
    measured = {at: found for at, (a, b) in enumerate(couples) if (found := _measure_couple(graded, a, b))}
    overall = differences_of([{"": one.overall} for one in measured.values()])
    by_suite = differences_of([one.by_suite for one in measured.values()])
    by_skill = differences_of([one.by_skill for one in measured.values()])
    gaps = {at: Gap(overall[rank][""], by_suite[rank], by_skill[rank]) for rank, at in enumerate(measured)}
    return [gaps.get(at) for at in range(len(couples))]


def _measure_couple(graded: Graded, a: int, b: int) -> _Measured | None:
    """Pair two entrants' items by their ids. Return None if they share none, or have a suite in two versions."""
    runs = [graded.runs[number] for entrant in (a, b) for number in graded.entrants[entrant].run_numbers]
    if conflicts_among(run.versions for run in runs):
        return None
    pairs = Pairs.read(graded.db, _PAIRS_SQL.format(a=a, b=b))
    if not pairs.size:
        return None
    by_suite = {suite: measure(group, _ACCURACY) for suite, group in pairs.grouped_by(pairs.suite).items()}
    by_skill = {skill: measure(group, _ACCURACY) for skill, group in pairs.grouped_by(pairs.skill).items()}
    overall = mean_of(list(by_suite.values())) if pairs.is_of_several_suites() else measure(pairs, _ACCURACY)
    return _Measured(overall, by_suite, by_skill)
