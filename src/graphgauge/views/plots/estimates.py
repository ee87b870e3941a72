"""Read a table's cells as a plot needs them: the number, its words, and what it measures."""

import math
from collections.abc import Sequence

from graphgauge.results.metrics import Metric, Unit

from ..numbers import interval_text, value_text
from ..table import Cell
from .chart import Estimate, Quantity

# The title of an axis that several metrics share.
_UNIT_TITLES: dict[Unit, str] = {
    "share": "Share",
    "count": "Count",
    "tokens": "Tokens",
    "money": "Cost",
    "seconds": "Seconds",
    "number": "Value",
}


def quantity_of(metrics: Sequence[Metric]) -> Quantity:
    """Return what an axis measures that has figures of these metrics, which are in one unit."""
    first = metrics[0]
    title = first.title if len({metric.title for metric in metrics}) == 1 else _UNIT_TITLES[first.unit]
    if first.unit == "money":
        title += " (currency of the prices)"
    if first.is_difference and first.unit == "share":
        title += " (difference)"
    if first.name == "horizon":
        title += " (nodes)"
    return Quantity(title, percent=first.unit == "share")


def estimate_of(cell: Cell, percent_sign: bool = True) -> Estimate | None:
    """Return a cell's number. An interval that has no end is left out, since no axis holds it."""
    if cell.value is None:
        return None
    text = value_text(cell) + ("%" if percent_sign and cell.metric.unit == "share" else "") + cell.marks
    if cell.interval is None or not all(map(math.isfinite, cell.interval)):
        return Estimate(_steady(cell.value), text)
    return Estimate(_steady(cell.value), text, *map(_steady, cell.interval))


def describe(where: str, cell: Cell) -> str:
    """Say in words what a cell holds, for a tooltip and for a screen reader."""
    subject = f"{where}, {cell.metric.title}" if where else cell.metric.title
    estimate = estimate_of(cell)
    if estimate is None:
        return f"{subject}: no figure"
    words = f"{subject}: {estimate.text} {interval_text(cell)}".rstrip()
    return f"{words}, on {cell.items:,} items" if cell.items > 1 else words


def _steady(number: float) -> float:
    """Round off the last digits of a sum, which depend on the order in which it was added up."""
    return float(f"{number:.9g}")
