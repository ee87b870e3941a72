"""Say in words whether the gap between two entrants is real."""

import itertools
from collections.abc import Sequence

from graphgauge.comparing.differences import Difference
from graphgauge.comparing.gaps import gaps_between
from graphgauge.results.metrics import METRICS

from .cells import PageCell, figure_cell, words_cell
from .comparisons import cell_of
from .scopes import Scope
from .standings import Standings
from .tables import Column, PageTable, Row

GAP_NOTE = (
    "A gap is in points, and is real if a test paired by item shows it at the 5% level, "
    "after Holm's correction for the number of gaps."
)
# A smaller difference is only rounding error.
_LEVEL = 1e-9


def gaps_to_next(standings: Standings) -> dict[int, tuple[int, Difference]]:
    """Return, for each entrant that has one, the next of those on the same items, and how far it is ahead of that."""
    couples = [
        (behind, ahead) for members in standings.cohorts.values() for ahead, behind in itertools.pairwise(members)
    ]
    gaps = gaps_between(standings.graded, couples)
    return {ahead: (behind, gap.overall) for (behind, ahead), gap in zip(couples, gaps, strict=True) if gap}


def leaders_table(standings: Standings, kind: str, scopes: Sequence[Scope]) -> PageTable:
    """Return the best entrant on each skill or suite, and its lead. Only those on the best's items compete."""
    members = standings.cohorts["A"]
    couples = {}
    for scope in scopes:
        rivals = standings.accuracy[scope][()]
        if members[0] in rivals:
            ahead, behind, *_ = sorted(members, key=lambda entrant: -(rivals[entrant].value or 0))
            couples[scope] = (behind, ahead)
    distinct = list(dict.fromkeys(couples.values()))
    gaps = dict(zip(distinct, gaps_between(standings.graded, distinct), strict=True))

    rows = []
    for scope, (behind, ahead) in couples.items():
        if gap := gaps[behind, ahead]:
            difference = gap.by_skill[scope.skill] if scope.skill else gap.by_suite[scope.suite.partition("@")[0]]
            score = figure_cell(cell_of(standings.accuracy[scope][()][ahead], METRICS["accuracy"]))
            cells = [words_cell(standings.label(ahead)), score, gap_cell(difference, standings.label(behind))]
            rows.append(Row([scope.skill or scope.suite], cells))
    columns = [Column("Best"), Column("Accuracy"), Column("Gap to the next")]
    notes = [GAP_NOTE, "Only the models with the items A compete."] if len(standings.cohorts) > 1 else [GAP_NOTE]
    return PageTable(f"best-by-{kind}", f"The best on each {kind}", [kind.capitalize()], columns, rows, notes)


def is_level(difference: Difference) -> bool:
    """Tell whether two entrants have the same score."""
    return abs(difference["difference"]) < _LEVEL


def gap_cell(difference: Difference, behind: str) -> PageCell:
    """Return the cell that says how far an entrant is ahead of the one with this name, and whether that is real."""
    is_real = difference["verdict"] == "real"
    text = f"{100 * difference['difference']:+z.1f}, {'real' if is_real else 'may be chance'}"
    detail = f"over {behind}"
    if is_level(difference):
        text = "level"
        detail = f"with {behind}"
    return words_cell(f"{text} {detail}" if is_level(difference) else f"{text}, {detail}")._replace(
        text=text,
        detail=detail,
        tooltip=f"Corrected p = {difference['adjusted_p_value']:.2g}, on {difference['pairs']:,} pairs",
        value=difference["difference"],
        classes="words gap real" if is_real else "words gap",
    )
