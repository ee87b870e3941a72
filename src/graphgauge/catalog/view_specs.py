"""The specs of views. A view is a table of results or of items, with the kind of plot that shows it."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from .spec_base import Count, Model, Name, Spec

#: The key whose values are a view's metrics.
METRIC_KEY = "metric"

PlotKind = Literal["dots", "bars", "stacked_bars", "lines", "heat_map", "scatter", "horizon"]


def _as_texts(given: object) -> object:
    """Turn one value into a list of one, and a number into text, which is what the value of every key is."""
    values = given if isinstance(given, list) else [given]
    return [_as_text(value) for value in values]


def _as_text(value: object) -> object:
    return str(value) if type(value) in (int, float) else value


def _as_list(given: object) -> object:
    return given if isinstance(given, list) else [given]


def _as_figures(given: object) -> object:
    """Turn one metric into a list of one, and each bare name into `{name: NAME}`."""
    entries = given if isinstance(given, list) else [given]
    return [{"name": entry} if isinstance(entry, str) else entry for entry in entries]


_Scalar = str | int | float
Value = Annotated[str, BeforeValidator(_as_text, json_schema_input_type=_Scalar)]
Values = Annotated[
    list[str], Field(min_length=1), BeforeValidator(_as_texts, json_schema_input_type=_Scalar | list[_Scalar])
]
Keys = Annotated[list[Name], BeforeValidator(_as_list, json_schema_input_type=Name | list[Name])]
#: The values that each key may have. Several values of one key mean any of them.
Filter = dict[Name, Values]


class Figure(Model):
    """One metric of a view, perhaps on a part of the view's results."""

    name: str
    """The metric, such as `accuracy`."""
    title: str = ""
    """In place of the metric's own."""
    filter: Filter = {}
    """It narrows the view's filter for this metric alone."""
    minus: Filter = {}
    """It makes the figure a difference: take away the same metric with these values in place of those of `filter`."""


class Group(Model):
    """A new key, whose values are named groups of another key's values. A value that is in no group is left out."""

    of: Name
    """The key whose values are grouped."""
    values: dict[Value, Values] = Field(min_length=1)
    """The members of each group, in the order in which the groups are shown."""

    @model_validator(mode="after")
    def _has_no_value_twice(self) -> Self:
        members = [member for group in self.values.values() for member in group]
        if repeated := [member for member in members if members.count(member) > 1]:
            raise ValueError(f"{repeated[0]!r} is listed twice. Keep it in one group")
        return self


class Average(Model):
    """Further rows or columns, which sum up the others."""

    over: Keys = Field(min_length=1)
    """The keys whose values are taken together. They are all among the rows, or all among the columns."""
    weigh: Literal["equally", "by_items"] = "equally"
    """`equally` gives the mean of the cells. `by_items` gives the metric on all their items, so a count is a total."""
    title: str = ""
    """It defaults to "Average", or for `by_items` to "All"."""


class Needs(Model):
    """What the run that fills a view needs, beyond what the filter says."""

    suite: str = ""
    """A suite or a set to suggest, if the filter names none."""
    samples: Count | None = None
    strategy: Name | None = None
    options: list[str] = []
    """Further words for `graphgauge eval`, such as `--python-tool`."""


class Plot(Model):
    """How a view is drawn. Each channel names a key of the rows or columns, or `metric`."""

    kind: PlotKind | None = None
    """By default it is chosen from the table's shape."""
    x: Name | None = None
    y: Name | None = None
    """For a heat map, the key of its rows."""
    colour: Name | None = None
    facets: Keys = []
    """There is a panel for each value of these keys."""


class ViewSpec(Spec):
    """A table: its rows, its columns, the metrics in its cells, and the results that it takes."""

    title: str
    definition: str = ""
    """What it shows, such as which table or figure of a paper it follows."""
    rows: Keys = Field(default=["model"], min_length=1)
    """One key, or several of which the first is the outermost."""
    columns: Keys = []
    metric: Annotated[
        list[Figure],
        Field(min_length=1),
        BeforeValidator(_as_figures, json_schema_input_type=str | Figure | list[str | Figure]),
    ] = [Figure(name="accuracy")]
    """One metric or several. Several are the innermost columns, unless the key `metric` is placed elsewhere."""
    filter: Filter = {}
    """A value that is listed for a key of the rows or columns is expected: if the results lack it, it is a gap."""
    groups: dict[Name, Group] = {}
    order: Filter = {}
    """The values that come first, by key. It defaults to the order of the filter."""
    names: dict[Name, dict[Value, str]] = {}
    """What is shown in place of a value, by key."""
    titles: dict[Name, str] = {}
    """What is shown in place of a key's own title."""
    average: Annotated[list[Average], BeforeValidator(_as_list, json_schema_input_type=Average | list[Average])] = []
    headline: bool = False
    """Put each model's one number first, with the baseline and the shortcut. The rows must be `model`."""
    sort: bool = False
    """Put the best row first: by the headline, or else by the last average, or else by the first column."""
    notes: list[str] = []
    needs: Needs = Needs()
    plot: Plot = Plot()

    @property
    def keys(self) -> list[str]:
        """The keys of the rows, and then those of the columns."""
        return [*self.rows, *self.columns]

    @model_validator(mode="after")
    def _has_a_possible_layout(self) -> Self:
        if repeated := [key for key in self.keys if self.keys.count(key) > 1]:
            raise ValueError(f"{repeated[0]!r} is twice among the rows and columns. Take one out")
        if self.headline and self.rows != ["model"]:
            raise ValueError("a `headline` is a model's. Write `rows: model`")
        for average in self.average:
            over = set(average.over)
            if METRIC_KEY in over or not (over <= set(self.rows) or over <= set(self.columns)):
                raise ValueError("an average is `over` keys of the rows, or of the columns, and never over `metric`")
        return self
