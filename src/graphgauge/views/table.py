"""What a view gives: a table of figures, which the formatters, the plots and the report show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from graphgauge.catalog.view_specs import ViewSpec
from graphgauge.core.errors import GraphGaugeError
from graphgauge.results.metrics import Metric
from graphgauge.results.statistics import Interval
from graphgauge.results.summary_format import Horizon

#: The mark of a cell that is on other items than the same cell of other models.
OTHER_ITEMS = "†"
#: The mark of a cell that is on a part of a set.
PART_OF_A_SET = "‡"
#: The mark of an average over fewer cells than the others have.
FEWER_PARTS = "§"


class UnfilledView(GraphGaugeError):
    """The results fill no cell of a view. The message says which run would."""


class Note(NamedTuple):
    """One sentence or a few under a table. A plot leaves out those on what it does not draw."""

    text: str
    #: It is "cells" for what the cells outside the headline pool, and "gaps" for what a dash means.
    topic: Literal["table", "cells", "gaps"] = "table"
    #: The sign that it explains, if any. The text starts with it.
    mark: str = ""


class Heading(NamedTuple):
    """One key of the rows or of the columns."""

    key: str
    title: str
    #: Whether its values are numbers, such as those of `nodes`.
    numeric: bool = False


class Header(NamedTuple):
    """One row or column. It has an entry for each heading of its side, the outermost first."""

    #: The keys' values. One is None where the header sums up that key: in an average, or in the headline.
    values: tuple[str | None, ...]
    #: What is shown for them. A label may be empty in a header that sums up.
    labels: tuple[str, ...]

    @property
    def sums_up(self) -> bool:
        """Whether this is an average, a total or a part of the headline, which most plots leave out."""
        return None in self.values

    @property
    def label(self) -> str:
        """All the labels, on one line."""
        return " / ".join(label for label in self.labels if label)


class Cell(NamedTuple):
    """One figure."""

    metric: Metric
    #: A share is from 0 to 1. It is None where there is no figure.
    value: float | None = None
    #: The 95% interval, where there is one. An end of a horizon's may be 0 or infinite.
    interval: Interval | None = None
    #: How many items the figure is of.
    items: int = 0
    #: Signs that the table's notes explain.
    marks: str = ""
    #: Whether another run would give the figure. If not, a cell without a value has no meaning.
    is_gap: bool = False
    #: Whether it is the best of the models' figures in its place. Only those on the same items compete.
    is_best: bool = False
    #: "above" or "below" where the value is only a bound, as a horizon may be.
    bound: str = ""
    #: The points and the fit from which a horizon comes.
    horizon: Horizon | None = None


class Entry(NamedTuple):
    """A cell with its row and its column."""

    row: Header
    column: Header
    cell: Cell


@dataclass(frozen=True)
class Table:
    """A computed view. Its headings may be more than the spec's: `model`, `suite` and `metric` are added at need."""

    view: ViewSpec
    title: str
    row_headings: Sequence[Heading]
    #: There is at least one. It is `metric` if the view names no other.
    column_headings: Sequence[Heading]
    rows: Sequence[Header]
    columns: Sequence[Header]
    #: For each row, a cell for each column.
    cells: Sequence[Sequence[Cell]]
    notes: Sequence[Note] = ()
    #: The commands that would fill the gaps.
    commands: Sequence[str] = ()

    def entries(self) -> Iterator[Entry]:
        """Yield every cell with its headers, row by row."""
        for row, cells in zip(self.rows, self.cells, strict=True):
            for column, cell in zip(self.columns, cells, strict=True):
                yield Entry(row, column, cell)

    def cell(self, row: str, column: str) -> Cell:
        """Return the cell whose headers have these labels. Nested ones are written as "graphinstruct / degree"."""
        by_labels = {(entry.row.label, entry.column.label): entry.cell for entry in self.entries()}
        return by_labels[row, column]
