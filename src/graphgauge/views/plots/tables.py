"""Chart a table: turn its cells into figures, in the panels, series and groups that its keys give them."""

import dataclasses
from collections import defaultdict
from collections.abc import Collection, Sequence

from graphgauge.catalog.view_specs import METRIC_KEY, PlotKind
from graphgauge.core.errors import GraphGaugeError

from ..table import Header, Heading, Table, UnfilledView
from .chart import Chart, Estimate, Figure, Panel, Quantity, Series
from .estimates import describe, estimate_of, quantity_of
from .looks import REFERENCES, model_looks
from .roles import MODEL_KEY, Place, Roles, Value, assign_roles, headings_of, panel_title, places_of
from .scatters import scatter_panels

_MOST_PANELS = 100


def table_chart(table: Table, models: Collection[str] = (), kind: PlotKind | None = None) -> Chart:
    """Chart a table as the kind of plot that is given, or that its view names, or that suits its shape.

    `models` are the labels of all the results' entrants, so that each has the look that it has in other plots.
    """
    kind = kind or table.view.plot.kind
    if table.view.headline and kind in (None, "dots", "bars") and not _names_a_key(table):
        table = _headline_of(table)
    places, roles = _cast(table, kind)
    if not any(place.cell.value is not None for place in places):
        raise UnfilledView(f"the view {table.title!r} has no figure to plot. `graphgauge table` shows what it lacks.")

    headings = headings_of(table)
    own = [place for place in places if not place.reference]
    groups = _groups(table, own, roles)
    series = _series(places, roles, models)
    by_panel: defaultdict[tuple[Value, ...], list[tuple[Place, Figure]]] = defaultdict(list)
    for place in places:
        figure = _figure(place, roles, list(series).index(_series_of(place, roles)), groups.index(place.at(roles.axis)))
        by_panel[place.at(*roles.panels)].append((place, figure))
    if roles.kind == "scatter":
        panels = scatter_panels(table, roles, [pair for pairs in by_panel.values() for pair in pairs])
    else:
        panels = [_panel(table, roles, pairs) for pairs in by_panel.values()]
        panels = [panel for panel in panels if any(figure.estimate for figure in panel.figures)]
    if len(panels) > _MOST_PANELS:
        raise GraphGaugeError(
            f"the view {table.title!r} would be a plot of {len(panels):,} panels, and at most {_MOST_PANELS} can be "
            "read. Give it fewer keys, or a filter."
        )

    has_legend = roles.colour is not None and (roles.colour != roles.axis or roles.kind == "heat_map")
    return Chart(
        kind=roles.kind,
        title=table.title,
        notes=[*_constants(table, own, roles), *table.notes],
        panels=panels,
        series=list(series.values()),
        series_title=headings[roles.colour].title if roles.colour and has_legend else "",
        groups=[_label(group) for group in groups],
        groups_title=headings[roles.axis].title if roles.axis else "",
    )


def _names_a_key(table: Table) -> bool:
    """Tell whether a view's `plot` gives a part to any key but the model."""
    plot = table.view.plot
    return bool({plot.x, plot.colour, *plot.facets} - {None, MODEL_KEY})


def _headline_of(table: Table) -> Table:
    """Return a table of only each model's one number, with the baseline and the shortcut."""
    kept = [0] + [at for at, cell in enumerate(table.cells[0]) if at and cell.metric.name in REFERENCES]
    kept = [at for at in kept if table.columns[at].sums_up]
    metrics = [table.cells[0][at].metric for at in kept]
    named = metrics[0]._replace(title=f"{metrics[0].title}: {table.columns[0].label}")
    return dataclasses.replace(
        table,
        column_headings=[Heading(METRIC_KEY, "Metric")],
        columns=[Header((metric.name,), (metric.title,)) for metric in metrics],
        cells=[[cells[0]._replace(metric=named), *(cells[at] for at in kept[1:])] for cells in table.cells],
    )


def _cast(table: Table, kind: PlotKind | None) -> tuple[list[Place], Roles]:
    """Choose the cells that are drawn, mark those that are references, and give each key its part."""
    places = places_of(table)
    if kind != "heat_map":
        places = [place for place in places if all(value is not None for value, _ in place.values.values())]
    accuracies = [place for place in places if place.cell.metric.name == "accuracy"]
    if accuracies and METRIC_KEY in headings_of(table) and not accuracies[0].cell.metric.is_difference:
        own = [place for place in places if place.cell.metric.name not in REFERENCES]
        roles = assign_roles(table, own, kind)
        if roles.colour in (MODEL_KEY, roles.axis, None) and roles.kind != "stacked_bars":
            return [*own, *_references(places, own, roles, accuracies[0].values[METRIC_KEY])], roles
    return places, assign_roles(table, places, kind)


def _references(places: Sequence[Place], own: Sequence[Place], roles: Roles, accuracy: Value) -> list[Place]:
    """Move the cells of the baseline and the shortcut to where the accuracy is.

    Where models share one mark, it is that of the model with the most items. A model `baseline` is its own mark.
    """
    models = {place.values[MODEL_KEY].value for place in own if MODEL_KEY in place.values}
    has_own_row = roles.axis == MODEL_KEY
    shown = {place.at(roles.axis, *roles.panels) for place in own}
    chosen: dict[object, Place] = {}
    for place in places:
        reference = REFERENCES.get(place.cell.metric.name)
        if reference is None or place.cell.value is None or (reference in models and not has_own_row):
            continue
        moved = Place({**place.values, METRIC_KEY: accuracy}, place.cell, reference)
        spot = moved.at(roles.axis, *roles.panels)
        if spot in shown and moved.cell.items >= chosen.get((reference, spot), moved).cell.items:
            chosen[reference, spot] = moved
    return list(chosen.values())


def _groups(table: Table, places: Sequence[Place], roles: Roles) -> list[tuple[Value, ...]]:
    """List the values along the axis, in the table's order. Models that have one figure each are ranked by it."""
    groups = list(dict.fromkeys(place.at(roles.axis) for place in places))
    first_panel = [place for place in places if place.at(*roles.panels) == places[0].at(*roles.panels)]
    better = places[0].cell.metric.higher_is_better
    is_free = MODEL_KEY not in table.view.order and not table.view.sort
    is_fair = not any(place.cell.marks for place in first_panel)
    if roles.axis == roles.colour == MODEL_KEY and better is not None and is_free and is_fair:
        values = {place.at(roles.axis): place.cell.value for place in first_panel if place.cell.value is not None}
        ranked = sorted(values, key=lambda group: values[group] or 0, reverse=better)
        return ranked + [group for group in groups if group not in values]
    return groups


def _series_of(place: Place, roles: Roles) -> tuple[Value, ...]:
    """Return what tells a cell's series from the others."""
    if place.reference:
        return (Value(None, place.reference),)
    return place.at(roles.colour)


def _series(places: Sequence[Place], roles: Roles, models: Collection[str]) -> dict[tuple[Value, ...], Series]:
    """Return each series, by what tells it from the others. Its name has the marks of all its cells."""
    marks: dict[tuple[Value, ...], set[str]] = {}
    for place in places:
        marks.setdefault(_series_of(place, roles), set()).update(place.cell.marks)
    references = {_series_of(place, roles): place.reference for place in places if place.reference}
    own = [key for key in marks if key not in references]
    looks = model_looks([*models, *(key[0].value or "" for key in own if key)])

    series = {}
    for number, key in enumerate(own):
        name = _label(key)
        if marks[key] and roles.kind != "heat_map":
            name += " " + "".join(sorted(marks[key]))
        look = looks[key[0].value or ""] if roles.colour == MODEL_KEY else number
        # The model `baseline` is a mark across the other models' figures, unless it has a row or a point to itself.
        stands_apart = (
            isinstance(look, str)
            and roles.axis not in (MODEL_KEY, None)
            and len(own) > len(REFERENCES.keys() & {key[0].value for key in own})
        )
        series[key] = Series(name, look, stands_apart)
    return series | {key: Series(reference.capitalize(), reference, True) for key, reference in references.items()}


def _figure(place: Place, roles: Roles, series: int, group: int) -> Figure:
    """Return the figure of a cell."""
    keys = {key: value for key, (value, _) in place.values.items() if value is not None}
    if place.reference and roles.axis != MODEL_KEY:
        keys.pop(MODEL_KEY, None)
    where = " / ".join(place.values[key].label for key in keys if key != METRIC_KEY)
    return Figure(series, group, estimate_of(place.cell), describe(where, place.cell), keys)


def _panel(table: Table, roles: Roles, pairs: Sequence[tuple[Place, Figure]]) -> Panel:
    """Return the panel of these cells. Its title leaves out a metric that its axis names."""
    first = pairs[0][0]
    quantity = quantity_of([place.cell.metric for place, _ in pairs if not place.reference])
    named = [key for key in roles.panels if key != METRIC_KEY or roles.kind == "heat_map" or len(roles.panels) > 1]
    title = panel_title(table, first, named)
    figures = [figure for _, figure in pairs]
    axis = headings_of(table)[roles.axis or ""]
    if roles.kind != "lines" or not axis.numeric:
        return Panel(title, quantity, figures)
    numbers = [place.values[axis.key] for place, _ in pairs]
    placed = [
        figure._replace(across=Estimate(float(value or 0), label))
        for figure, (value, label) in zip(figures, numbers, strict=True)
    ]
    return Panel(title, quantity, placed, Quantity(axis.title))


def _constants(table: Table, places: Sequence[Place], roles: Roles) -> list[str]:
    """Return a sentence on each key that has one value throughout, which no axis or legend shows."""
    headings = headings_of(table)
    keys = [key for key in roles.constant if key != METRIC_KEY]
    return [" ".join(f"{headings[key].title}: {places[0].values[key].label}." for key in keys)] if keys else []


def _label(values: Sequence[Value]) -> str:
    """Return the labels of some values, on one line."""
    return " / ".join(label for _, label in values if label)
