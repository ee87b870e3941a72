"""Answer the report's first question: who is best, overall and by skill and suite?"""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from graphgauge.comparing.differences import Difference
from graphgauge.results.metrics import METRICS
from graphgauge.views.marks import set_coverages
from graphgauge.views.plots.tables import table_chart
from graphgauge.views.table import Cell

from .cells import PageCell, figure_cell, words_cell
from .comparisons import notes_on_marks, shaded_cells, yardstick_lines
from .gaps import GAP_NOTE, gap_cell, gaps_to_next, leaders_table
from .plots import WHOLE, PagePlot
from .scopes import EVERYTHING, Scope
from .standings import Standings
from .summing_up import Answer, is_by_horizon, sum_up
from .tables import Column, PageTable, Row

_YARDSTICK_NOTE = (
    "The baseline gives each task's best constant answer, and the shortcut its best cheap policy. "
    "Neither solves anything."
)


class Best(NamedTuple):
    """The first section of the page."""

    answer: Answer
    leaderboard: PageTable
    plot: PagePlot
    #: The tables by skill and by suite.
    parts: list[PageTable]


def who_is_best(standings: Standings) -> Best:
    """Return the answer in words, the leaderboard with its plot, and the tables by skill and by suite."""
    gaps = {} if is_by_horizon(standings) else gaps_to_next(standings)
    parts = []
    for kind, scopes in (("skill", standings.skills), ("suite", standings.suites)):
        if len(scopes) > 1:
            parts.append(_parts_table(standings, kind, scopes))
            if len(standings.cohorts["A"]) > 1 and not is_by_horizon(standings):
                parts.append(leaders_table(standings, kind, scopes))
    return Best(sum_up(standings, gaps), _leaderboard(standings, gaps), _plot(standings), parts)


def _leaderboard(standings: Standings, gaps: Mapping[int, tuple[int, Difference]]) -> PageTable:
    """Return the table of each entrant's one number, with the yardsticks, its items, and its gap to the next."""
    view = standings.leaderboard
    headline = [at for at, header in enumerate(view.columns) if header.sums_up]
    columns = [*(Column(view.columns[at].label) for at in headline), Column("Items")]
    if gaps:
        columns.append(Column("Gap to the next"))
    items = _items_cells(standings)
    rows = []
    for entrant, figures in zip(standings.ranking, view.cells, strict=True):
        cells = [*(_headline_cell(figures[at]) for at in headline), items[entrant]]
        if entrant in gaps:
            behind, difference = gaps[entrant]
            cells.append(gap_cell(difference, standings.label(behind)))
        elif gaps:
            cells.append(words_cell(""))
        rows.append(Row([standings.label(entrant)], cells))
    notes = [_YARDSTICK_NOTE, GAP_NOTE] if gaps else [_YARDSTICK_NOTE]
    notes += [note.text for note in view.notes if note.mark and _has_mark(rows, note.mark)]
    return PageTable("leaderboard", "Leaderboard", ["Model"], columns, rows, notes)


def _headline_cell(cell: Cell) -> PageCell:
    """Return a score with its interval, or a yardstick without."""
    if cell.metric.higher_is_better:
        return figure_cell(cell, "score")
    return figure_cell(cell._replace(interval=None, marks=""), "aside")


def _has_mark(rows: Sequence[Row], mark: str) -> bool:
    return any(mark in cell.text for row in rows for cell in row.cells)


def _items_cells(standings: Standings) -> dict[int, PageCell]:
    """Return how many items each entrant has. Where they differ, each has the letter of its cohort."""
    counts = {entrant: estimate.coverage.items for entrant, estimate in standings.accuracy[EVERYTHING][()].items()}
    if len(standings.cohorts) == 1:
        return {entrant: figure_cell(Cell(METRICS["items"], count), "aside") for entrant, count in counts.items()}
    parts = {entrant: coverage.title for entrant, coverage in set_coverages(standings.graded).items()}
    return {
        entrant: words_cell(f"{count:,} ({standings.cohort_of(entrant)})")._replace(
            value=count, classes="aside", tooltip=parts.get(entrant, "")
        )
        for entrant, count in counts.items()
    }


def _plot(standings: Standings) -> PagePlot:
    """Plot each entrant's one number."""
    view = standings.leaderboard
    notes = [note for note in view.notes if note.mark]
    chart = table_chart(dataclasses.replace(view, notes=notes), standings.labels, "dots")
    return PagePlot(
        "scores", "Scores, with 95% intervals", {EVERYTHING: dataclasses.replace(chart, groups_title="")}, WHOLE
    )


def _parts_table(standings: Standings, kind: str, scopes: Sequence[Scope]) -> PageTable:
    """Return each entrant's accuracy on each skill, or on each suite, above the yardsticks."""
    by_scope = [shaded_cells(standings, standings.accuracy[scope][()], METRICS["accuracy"]) for scope in scopes]
    rows = [Row([label], cells) for label, *cells in zip(standings.labels, *by_scope, strict=True)]
    rows += [Row([line.column.title], list(line.cells.values())) for line in yardstick_lines(standings, scopes)]
    columns = [Column(scope.skill or scope.suite) for scope in scopes]
    notes = notes_on_marks(rows)
    if kind == "suite" and all(source.skill for source in standings.sources):
        notes.append("These are only the items that the set takes from each suite.")
    return PageTable(f"by-{kind}", f"Accuracy by {kind}", ["Model"], columns, rows, notes)
