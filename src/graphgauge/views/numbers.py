"""Write a cell's figure and its interval for a reader."""

import math

from graphgauge.results.metrics import Metric

from .table import Cell, Table

#: What stands in a cell that another run would fill.
GAP = "–"
_SIGNIFICANT_DIGITS_OF_MONEY = 3
_LARGE = 100


def number_text(value: float, metric: Metric) -> str:
    """Write a number in its metric's unit. A share is in percent, without the sign."""
    if metric.unit == "share":
        return f"{100 * value:z.1f}"
    if metric.unit == "money":
        leading_zeros = -math.floor(math.log10(abs(value))) - 1 if value else -1
        return f"{value:z,.{max(2, leading_zeros + _SIGNIFICANT_DIGITS_OF_MONEY)}f}"
    if metric.unit == "tokens" or metric.method == "horizon" or (metric.unit == "count" and value == round(value)):
        return f"{value:z,.0f}"
    return f"{value:z,.1f}" if abs(value) >= _LARGE else f"{value:z,.2f}"


def value_text(cell: Cell) -> str:
    """Write a cell's figure, without its marks: "73.5", "+2.0", "above 2,048", a dash for a gap, or nothing."""
    if cell.value is None:
        return GAP if cell.is_gap else ""
    text = number_text(cell.value, cell.metric)
    if cell.metric.is_difference and not text.startswith("-"):
        text = f"+{text}"
    return f"{cell.bound} {text}".strip()


def interval_text(cell: Cell) -> str:
    """Write a cell's interval, such as "[70.1, 76.6]", or nothing if it has none."""
    if cell.interval is None:
        return ""
    low, high = cell.interval
    if cell.metric.method == "horizon" and high == math.inf:
        return f"[{number_text(low, cell.metric)} or more]" if low else "[any size]"
    if cell.metric.method == "horizon" and not low:
        return f"[{number_text(high, cell.metric)} or fewer]"
    return f"[{number_text(low, cell.metric)}, {number_text(high, cell.metric)}]"


def legend(table: Table, intervals: bool) -> list[str]:
    """Return the sentences that say how to read the numbers."""
    cells = [entry.cell for entry in table.entries() if entry.cell.value is not None]
    titles = {cell.metric.title for cell in cells}
    shares = list(dict.fromkeys(cell.metric.title for cell in cells if cell.metric.unit == "share"))
    sentences = []
    if len(titles) == 1:
        unit = "percentage points" if cells[0].metric.is_difference else "percent"
        sentences.append(f"{titles.pop()}, in {unit}." if shares else f"{titles.pop()}.")
    elif shares:
        sentences.append(
            "Figures are in percent." if len(shares) == len(titles) else f"In percent: {', '.join(shares)}."
        )
    if numbered := [heading.title for heading in table.column_headings if heading.numeric]:
        sentences.append(f"Above the columns: {', '.join(numbered)}.")
    if intervals and any(cell.interval for cell in cells):
        sentences.append("Brackets hold 95% intervals, clustered by graph.")
    if any(cell.is_best for cell in cells):
        sentences.append("The best is bold.")
    return sentences
