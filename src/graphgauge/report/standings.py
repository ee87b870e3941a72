"""Rank the entrants, and hold the figures that more than one section of the report needs."""

import dataclasses
import string
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from graphgauge.catalog.view_specs import ViewSpec
from graphgauge.results.graded import Graded
from graphgauge.results.metrics import METRICS
from graphgauge.views.computing import compute
from graphgauge.views.estimates import Source
from graphgauge.views.table import Table

from .figures import Breakdown, in_scopes, measure_tasks
from .scopes import EVERYTHING, Scope
from .yardsticks import YARDSTICKS, Yardstick, yardstick_scores

_LEADERBOARD = {"title": "Leaderboard", "rows": "model", "columns": "part", "headline": True, "sort": True}


class Standings(NamedTuple):
    """The entrants in order, with their accuracy in every scope."""

    graded: Graded
    #: The view `leaderboard`, whose rows are in the order of `ranking`.
    leaderboard: Table
    #: The indexes of the entrants, the best first. Each version of a suite is ranked apart.
    ranking: Sequence[int]
    #: The entrants that were asked just the same items, under a letter for each such group. The best's is first.
    cohorts: Mapping[str, Sequence[int]]
    accuracy: Breakdown
    yardsticks: Mapping[Yardstick, Breakdown]
    #: The kinds of item that were asked.
    sources: frozenset[Source]

    def label(self, entrant: int) -> str:
        """Return an entrant's name."""
        return self.graded.entrants[entrant].label

    def cohort_of(self, entrant: int) -> str:
        """Return the letter of an entrant's items."""
        return next(letter for letter, members in self.cohorts.items() if entrant in members)

    @property
    def labels(self) -> list[str]:
        """The entrants' names, in the order of the ranking."""
        return [self.label(entrant) for entrant in self.ranking]

    @property
    def skills(self) -> list[Scope]:
        """The skills that have results, in their set's order."""
        records = [release.manifest.item_set for release in self.graded.releases]
        names = dict.fromkeys(skill for record in records if record for skill in record.sizes)
        return [Scope(skill=name) for name in names if Scope(skill=name) in self.accuracy]

    @property
    def suites(self) -> list[Scope]:
        """The suites that have results."""
        return [scope for scope in self.accuracy if scope.is_suite]

    @property
    def tasks(self) -> list[Scope]:
        """The tasks that have results, suite by suite."""
        return [scope for scope in self.accuracy if scope.task]


def find_standings(graded: Graded) -> Standings:
    """Rank the entrants as `graphgauge table` does, and measure their accuracy."""
    table = compute(ViewSpec.model_validate(_LEADERBOARD), graded)
    numbers = {entrant.label: number for number, entrant in enumerate(graded.entrants)}
    row_of = {numbers[row.values[0] or ""]: at for at, row in enumerate(table.rows)}
    ranking = sorted(row_of, key=lambda entrant: graded.entrants[entrant].versions, reverse=True)
    rows = [table.rows[row_of[entrant]] for entrant in ranking]
    cells = [table.cells[row_of[entrant]] for entrant in ranking]

    by_task = measure_tasks(graded, METRICS["accuracy"])
    accuracy = in_scopes(by_task.items(), METRICS["accuracy"])
    return Standings(
        graded=graded,
        leaderboard=dataclasses.replace(table, rows=rows, cells=cells),
        ranking=ranking,
        cohorts=_cohorts(graded, ranking, accuracy),
        accuracy=accuracy,
        yardsticks={name: yardstick_scores(graded, name) for name in YARDSTICKS},
        sources=frozenset(source for estimate in by_task.values() for source in estimate.coverage.sources),
    )


def _cohorts(graded: Graded, ranking: Sequence[int], accuracy: Breakdown) -> dict[str, Sequence[int]]:
    """Group the entrants by their items and their versions of the suites."""
    groups: dict[object, list[int]] = {}
    for entrant in ranking:
        signature = accuracy[EVERYTHING][()][entrant].coverage.signature
        groups.setdefault((signature, graded.entrants[entrant].versions), []).append(entrant)
    return {_letter(number): members for number, members in enumerate(groups.values())}


def _letter(number: int) -> str:
    """Name the groups A to Z, and then AA to ZZ."""
    lap, place = divmod(number, len(string.ascii_uppercase))
    return string.ascii_uppercase[place] * (lap + 1)
