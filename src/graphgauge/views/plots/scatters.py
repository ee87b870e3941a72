"""Pair a table's metrics for a scatter: one is on the upright axis, and each of the others is across a panel."""

from collections import defaultdict
from collections.abc import Sequence

from graphgauge.catalog.view_specs import METRIC_KEY
from graphgauge.core.errors import GraphGaugeError

from ..table import Table, UnfilledView
from .chart import Figure, Panel
from .estimates import quantity_of
from .places import Place, Values, panel_title
from .roles import Roles


def scatter_panels(table: Table, roles: Roles, pairs: Sequence[tuple[Place, Figure]]) -> list[Panel]:
    """Return a panel for each metric that has figures, against the first share or else against the second metric."""
    metrics = {
        place.at(METRIC_KEY): place.cell.metric
        for place, _ in pairs
        if METRIC_KEY in place.values and not place.reference
    }
    if len(table.view.metric) < 2:
        raise GraphGaugeError(
            f"the view {table.title!r} has one metric, and a scatter sets two against each other. "
            "Give it another, or choose another kind of plot."
        )
    shares = [key for key, metric in metrics.items() if metric.unit == "share"]
    upright = (shares or list(metrics)[1:] or list(metrics))[0]
    others = [key for key in roles.panels if key != METRIC_KEY]
    heights = {(place.at(*others), figure.series): figure for place, figure in pairs if place.at(METRIC_KEY) == upright}

    figures: defaultdict[tuple[Values, Values], list[Figure]] = defaultdict(list)
    titles = {}
    for place, figure in pairs:
        height = heights.get((place.at(*others), figure.series))
        if place.at(METRIC_KEY) != upright and figure.estimate and height and height.estimate:
            point = height._replace(across=figure.estimate, description=f"{height.description}. {figure.description}")
            figures[place.at(*others), place.at(METRIC_KEY)].append(point)
            titles[place.at(*others)] = panel_title(table, place, others)
    if not figures:
        raise UnfilledView(_lack(table))

    panels = []
    for (panel, across), points in figures.items():
        references = [figure for place, figure in pairs if place.reference and place.at(*others) == panel]
        quantities = quantity_of([metrics[upright]]), quantity_of([metrics[across]])
        panels.append(Panel(titles[panel], quantities[0], [*points, *references], quantities[1]))
    return panels


def _lack(table: Table) -> str:
    """Say that no two metrics have figures, and what would give them some."""
    filled = {entry.cell.metric.name for entry in table.entries() if entry.cell.value is not None}
    lacking = {entry.cell.metric.name: entry.cell.metric for entry in table.entries()}
    remedies = [f"{metric.title}: {metric.remedy}" for name, metric in lacking.items() if name not in filled]
    return " ".join(
        [
            f"the view {table.title!r} sets one metric against another, and these results have no such pair.",
            *remedies,
        ]
    )
