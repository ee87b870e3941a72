"""What a plot shows, before it is laid out: figures, each in a panel, a series and a group."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from graphgauge.catalog.view_specs import PlotKind

#: A series that is a yardstick, and no model.
Reference = Literal["baseline", "shortcut"]


class Quantity(NamedTuple):
    """What an axis or a scale of colour measures."""

    #: It names the unit, as "Cost (US$)" does.
    title: str
    #: Whether 0.5 is written as 50%.
    percent: bool = False


class Estimate(NamedTuple):
    """A number, with the ends of its 95% interval if it has one."""

    value: float
    #: The number as a reader sees it, such as "73.2%".
    text: str
    low: float | None = None
    high: float | None = None


class Series(NamedTuple):
    """One entry of the legend, which is most often a model."""

    name: str
    #: Which colour, shape and dash it has: those of this number, or those of a reference.
    look: int | Reference
    #: Whether it is drawn as a line across the others' figures, and not beside them.
    is_reference: bool = False


class Figure(NamedTuple):
    """One dot, bar or cell."""

    #: Indexes into the chart's `series` and `groups`.
    series: int
    group: int
    #: It is None where the results have no such figure, which leaves a gap.
    estimate: Estimate | None
    #: What a tooltip and a screen reader say of it.
    description: str
    #: Its row's and column's values, by the names of their keys. They are not drawn, but a page filters by them.
    keys: Mapping[str, str] = {}
    #: Its place on the horizontal axis, if that has numbers.
    across: Estimate | None = None
    #: What it is in a plot of horizons. A figure of any other plot is a point.
    part: Literal["point", "cut_off", "fit", "interval", "crossing"] = "point"


class Panel(NamedTuple):
    """One of a plot's small multiples."""

    title: str
    quantity: Quantity
    figures: Sequence[Figure]
    #: What the horizontal axis measures, if it has numbers and no names.
    across: Quantity | None = None


@dataclass(frozen=True)
class Chart:
    """All that one plot shows."""

    kind: PlotKind
    title: str
    notes: Sequence[str]
    panels: Sequence[Panel]
    series: Sequence[Series]
    #: The title of the legend. Without one there is no legend, but for the references.
    series_title: str
    #: The names along the axis of categories, in order.
    groups: Sequence[str] = field(default_factory=list)
    groups_title: str = ""
    #: How many panels make a line of a grid, where the panels are those of nested keys. Otherwise it is 0.
    grid_columns: int = 0

    @property
    def figures(self) -> list[Figure]:
        """The figures of all the panels."""
        return [figure for panel in self.panels for figure in panel.figures]

    def series_per_group(self) -> int:
        """Count the series that stand side by side in a group. It is 1 if no group has more, whichever it has."""
        own = [
            [figure for figure in panel.figures if not self.series[figure.series].is_reference] for panel in self.panels
        ]
        if all(len({figure.group for figure in figures}) == len(figures) for figures in own):
            return 1
        return max(len({figure.series for figure in figures}) for figures in own)
