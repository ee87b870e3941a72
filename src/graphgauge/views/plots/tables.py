"""Chart a table: turn its cells into figures, in the panels, series and groups that its keys give them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from graphgauge.catalog.view_specs import METRIC_KEY, PlotKind
from graphgauge.core.errors import GraphGaugeError
from graphgauge.results.summary_format import Horizon

from ..table import Table, UnfilledView
from .captions import captions
from .chart import Chart, Estimate, Figure, Panel, Quantity
from .estimates import describe, estimate_of, quantity_of
from .horizons import horizon_chart
from .places import (
    MODEL_KEY,
    Place,
    Values,
    headings_of,
    label_of,
    only_headline,
    panel_title,
    places_of,
    values_in_order,
)
from .references import can_mark, reference_marks, without_references
from .roles import Roles, assign_roles
from .scatters import scatter_panels
from .series import groups_of, numbers_along, series_key, series_of

_MOST_PANELS = 400
# Vega keeps several objects for each figure, and ends the whole process if it runs out of memory.
_MOST_FIGURES = 20_000


def table_chart(
    table: Table, models: Collection[str] = (), kind: PlotKind | None = None, references: Table | None = None
) -> Chart:
    """Chart a table as the kind of plot that is given, or that its view names, or that suits its shape.

    `models` are the labels of all the results' entrants, so that each has the look that it has in other plots.
    `references` has the same keys, and the metrics `baseline` and `shortcut`, which are marked on the accuracies.
    """
    kind = kind or table.view.plot.kind
    is_headline = table.view.headline and kind in (None, "dots", "bars") and not _names_a_key(table)
    if is_headline:
        table = only_headline(table)
    own, marks, roles = _cast(table, kind, references)
    notes = list(captions(table, own, roles, is_headline=is_headline))
    series = series_of([*own, *marks], roles, models)
    if roles.kind == "horizon":
        names = {_name_of(key): found.name for key, found in series.items()}
        return horizon_chart(_horizons(table, own, roles), models, table.title, notes, names)

    groups = groups_of(table, own, roles)
    series_numbers = {key: number for number, key in enumerate(series)}
    group_numbers = {key: number for number, key in enumerate(groups)}
    pairs = [
        (place, _figure(place, roles, series_numbers[series_key(place, roles)], group_numbers[place.at(roles.axis)]))
        for place in (*own, *marks)
    ]
    panels = scatter_panels(table, roles, pairs) if roles.kind == "scatter" else _panels(table, roles, pairs)
    headings = headings_of(table)
    has_legend = roles.colour != roles.axis or roles.kind == "heat_map"
    return Chart(
        kind=roles.kind,
        title=table.title,
        notes=notes,
        panels=panels,
        series=list(series.values()),
        series_title=headings[roles.colour].title if roles.colour and has_legend else "",
        groups=list(groups.values()),
        grid_columns=_grid_columns(own, roles, len(panels)),
        groups_title=headings[roles.axis].title if roles.axis else "",
    )


def _names_a_key(table: Table) -> bool:
    """Tell whether a view's `plot` gives a part to any key but the model."""
    plot = table.view.plot
    return bool({plot.x, plot.colour, *plot.facets} - {None, MODEL_KEY})


def _cast(table: Table, kind: PlotKind | None, references: Table | None) -> tuple[list[Place], list[Place], Roles]:
    """Return the cells that are drawn as figures, those that are marked across them, and the part of each key."""
    everything = places_of(table)
    if all(place.cell.value is None for place in _drawn(table, everything, kind)):
        raise UnfilledView(f"the view {table.title!r} has no figure to plot. `graphgauge table` shows what it lacks.")
    own = without_references(everything)
    roles = assign_roles(table, _drawn(table, own, kind), kind)
    if not can_mark(roles):
        own = everything
        roles = assign_roles(table, _drawn(table, own, kind), kind)
    own = _drawn(table, own, kind, roles.axis if roles.kind in ("dots", "bars") else None)
    others = places_of(references) if references else everything
    marks = reference_marks(others, own, roles) if can_mark(roles) else []
    _check_size(table, own, roles)
    return own, marks, roles


def _check_size(table: Table, own: Sequence[Place], roles: Roles) -> None:
    """Refuse a plot that is too large to draw."""
    panels = len({place.at(*roles.panels) for place in own if place.cell.value is not None})
    if panels > _MOST_PANELS or len(own) > _MOST_FIGURES:
        raise GraphGaugeError(
            f"the view {table.title!r} would be a plot of {len(own):,} figures in {panels:,} panels, and the most is "
            f"{_MOST_FIGURES:,} in {_MOST_PANELS}. Give it fewer keys, or a --filter."
        )


def _drawn(table: Table, places: Sequence[Place], kind: PlotKind | None, axis: str | None = None) -> list[Place]:
    """List the cells that are shown. A heat map has them all, and other plots no sums but those over this axis."""
    if kind == "heat_map":
        return list(places)
    allowed = set() if table.view.headline else {axis}
    return [place for place in places if place.summed_keys <= allowed]


def _figure(place: Place, roles: Roles, series: int, group: int) -> Figure:
    """Return the figure of a cell."""
    shown = dict(place.values)
    if place.reference and MODEL_KEY not in (roles.axis, *roles.panels):
        shown.pop(MODEL_KEY, None)
    keys = {key: value for key, (value, _) in shown.items() if value is not None}
    where = label_of(tuple(value for key, value in shown.items() if key != METRIC_KEY))
    # The cells of a heat map are narrow, and its legend shows the unit.
    estimate = estimate_of(place.cell, percent_sign=roles.kind != "heat_map")
    return Figure(series, group, estimate, describe(where, place.cell), keys)


def _panels(table: Table, roles: Roles, pairs: Sequence[tuple[Place, Figure]]) -> list[Panel]:
    """Return the panels that have any figure. A title leaves out a metric that the panel's axis names."""
    numbers: Mapping[Values, float] = {}
    if roles.kind == "lines":
        numbers = numbers_along(table, [place for place, _ in pairs], roles)
    across = Quantity(headings_of(table)[roles.axis].title) if roles.axis and numbers else None
    titled = [] if list(roles.panels) == [METRIC_KEY] and roles.kind != "heat_map" else roles.panels

    own: defaultdict[Values, list[Place]] = defaultdict(list)
    figures: defaultdict[Values, list[Figure]] = defaultdict(list)
    for place, figure in pairs:
        if numbers:
            figure = figure._replace(across=Estimate(numbers[place.at(roles.axis)], ""))
        figures[place.at(*roles.panels)].append(figure)
        if not place.reference and figure.estimate:
            own[place.at(*roles.panels)].append(place)
    panels = []
    ranks = [values_in_order([place for place, _ in pairs], key) for key in roles.panels]
    for key in sorted(own, key=lambda values: [rank.index((at,)) for rank, at in zip(ranks, values, strict=True)]):
        quantity = quantity_of([place.cell.metric for place in own[key]])
        panels.append(Panel(panel_title(table, own[key][0], titled), quantity, figures[key], across))
    return panels


def _grid_columns(own: Sequence[Place], roles: Roles, panels: int) -> int:
    """Count the values of the innermost key of the panels, if the other keys have a panel for each of them."""
    if len(roles.panels) <= 1:
        return 0
    lines = len({place.at(*roles.panels[:-1]) for place in own})
    columns = len({place.at(roles.panels[-1]) for place in own})
    return columns if lines * columns == panels else 0


def _name_of(series: Values) -> str:
    """Return the value that a series stands for, such as a model's label."""
    return "".join(value or "" for value, _ in series)


def _horizons(table: Table, own: Sequence[Place], roles: Roles) -> dict[str, dict[str, Horizon]]:
    """Return the horizons of a table's cells, by the title of their panel and the value of their series."""
    panels: defaultdict[str, dict[str, Horizon]] = defaultdict(dict)
    for place in own:
        if place.cell.horizon:
            title = panel_title(table, place, [key for key in roles.panels if key != METRIC_KEY])
            panels[title][_name_of(place.at(roles.colour))] = place.cell.horizon
    if not panels:
        raise GraphGaugeError(
            f"the view {table.title!r} has no horizon to draw. Give it the metric `horizon`, or another kind of plot."
        )
    return panels
