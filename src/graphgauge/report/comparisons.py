"""Set the entrants' figures side by side, in tables with a column for each."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from graphgauge.results.keys import Key
from graphgauge.results.metrics import METRICS, Metric
from graphgauge.views.estimates import Estimate
from graphgauge.views.marks import best_of, with_other_items_marked
from graphgauge.views.table import OTHER_ITEMS, Cell

from .cells import PageCell, figure_cell, shaded_cell
from .figures import Rivals
from .scopes import Scope
from .standings import Standings
from .tables import Column, Row
from .yardsticks import YARDSTICKS

_OTHER_ITEMS_NOTE = f"{OTHER_ITEMS} On other items than the figures beside it, so it is not ranked with them."


class Line(NamedTuple):
    """What stands beside the models' accuracies in some scopes: the number of items, the baseline or the shortcut."""

    column: Column
    cells: Mapping[Scope, PageCell]


def cell_of(estimate: Estimate | None, metric: Metric) -> Cell:
    """Return a figure as the views' formatters and plots take it."""
    if estimate is None:
        return Cell(metric, is_gap=True)
    return Cell(metric, estimate.value, estimate.interval, estimate.coverage.items, estimate.marks)


def rival_cells(standings: Standings, rivals: Rivals, metric: Metric) -> list[Cell]:
    """Return a cell for each entrant in the ranking. The best is marked, and so is any that is on other items."""
    known = {entrant: estimate for entrant, estimate in rivals.items() if estimate.value is not None}
    marked = with_other_items_marked(known) if known else {}
    best = best_of(marked, metric)
    return [cell_of(marked.get(entrant), metric)._replace(is_best=entrant in best) for entrant in standings.ranking]


def shaded_cells(standings: Standings, rivals: Rivals, metric: Metric) -> list[PageCell]:
    """Return each entrant's share, shaded."""
    return [shaded_cell(cell) for cell in rival_cells(standings, rivals, metric)]


def model_columns(standings: Standings) -> list[Column]:
    """Return a column for each entrant, the best first."""
    return [Column(standings.label(entrant), [entrant], is_model=True) for entrant in standings.ranking]


def yardstick_lines(standings: Standings, scopes: Sequence[Scope]) -> list[Line]:
    """Return the number of items, the baseline and the shortcut in some scopes.

    Where entrants have other items in one scope, each cohort has its own three lines.
    """
    signatures = ({one.coverage.signature for one in standings.accuracy[scope][()].values()} for scope in scopes)
    groups = {"": standings.ranking}
    if any(len(different) > 1 for different in signatures):
        groups = {f" ({letter})": members for letter, members in standings.cohorts.items()}
    lines = []
    for ending, members in groups.items():
        counts = {scope: _most_items(standings.accuracy[scope][()], members) for scope in scopes}
        lines.append(_line(METRICS["items"], ending, members, counts))
        for name in YARDSTICKS:
            shares = {scope: _first_value(standings.yardsticks[name][scope][()], members) for scope in scopes}
            lines.append(_line(METRICS[name], ending, members, shares))
    return [line for line in lines if any(cell.value is not None for cell in line.cells.values())]


def notes_on_marks(rows: Iterable[Row]) -> list[str]:
    """Explain the mark of a figure on other items, if any cell has it."""
    is_marked = any(cell.text.endswith(OTHER_ITEMS) for row in rows for cell in row.cells)
    return [_OTHER_ITEMS_NOTE] if is_marked else []


def in_order(values: Iterable[tuple[str, ...]], key: Key) -> list[tuple[str, ...]]:
    """Sort a key's values: those that it lists come first, and the others by their letters and numbers."""

    def place(value: tuple[str, ...]) -> tuple[int, list[tuple[str, float]]]:
        listed = key.order.index(value[0]) if value[0] in key.order else len(key.order)
        pieces = re.findall(r"([^0-9]*)([0-9]*(?:\.[0-9]+)?)", value[0])
        return listed, [(letters, float(number or 0)) for letters, number in pieces]

    return sorted(values, key=place)


def _most_items(rivals: Rivals, members: Sequence[int]) -> int | None:
    return max((rivals[entrant].coverage.items for entrant in members if entrant in rivals), default=None)


def _first_value(rivals: Rivals, members: Sequence[int]) -> float | None:
    values = (rivals[entrant].value for entrant in members if entrant in rivals)
    return next((value for value in values if value is not None), None)


def _line(metric: Metric, ending: str, members: Sequence[int], values: Mapping[Scope, float | None]) -> Line:
    cells = {scope: figure_cell(Cell(metric, value), "figure aside") for scope, value in values.items()}
    return Line(Column(metric.title + ending, members), cells)
