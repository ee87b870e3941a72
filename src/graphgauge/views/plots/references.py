"""Make the baseline and the shortcut into marks across the models' accuracies."""

from collections.abc import Sequence

from graphgauge.catalog.view_specs import METRIC_KEY

from .chart import Reference
from .looks import REFERENCES
from .places import MODEL_KEY, Place, Values
from .roles import Roles


def without_references(places: Sequence[Place]) -> list[Place]:
    """List the places but for those of the baseline and the shortcut, if there is an accuracy to mark them on."""
    if not _accuracies(places):
        return list(places)
    return [place for place in places if not _reference_at(place)]


def can_mark(roles: Roles) -> bool:
    """Tell whether all the figures of a group are on the same tasks, so that one baseline holds for them."""
    if roles.kind in ("stacked_bars", "horizon") or METRIC_KEY in (roles.axis, roles.colour):
        return False
    return roles.colour in (MODEL_KEY, roles.axis, None)


def reference_marks(places: Sequence[Place], own: Sequence[Place], roles: Roles) -> list[Place]:
    """Move the baselines and shortcuts among some places to where the accuracies among the `own` are.

    Where models share a mark, it is that of the model with the most items. The model `baseline` is its own mark.
    """
    accuracies = _accuracies(own)
    if not accuracies:
        return []
    metric = {key: value for key, value in accuracies[0].values.items() if key == METRIC_KEY}
    spots = {place.at(roles.axis, *roles.panels) for place in accuracies}
    models_are_marks = roles.colour == MODEL_KEY and roles.axis not in (MODEL_KEY, None)
    are_models = {place.values[MODEL_KEY].value for place in own if models_are_marks}
    chosen: dict[tuple[Reference, Values], Place] = {}
    for place in places:
        reference = _reference_at(place)
        if reference is None or reference in are_models or place.cell.value is None:
            continue
        moved = Place({**place.values, **metric}, place.cell, reference)
        spot = moved.at(roles.axis, *roles.panels)
        if spot in spots and moved.cell.items >= chosen.get((reference, spot), moved).cell.items:
            chosen[reference, spot] = moved
    return list(chosen.values())


def _reference_at(place: Place) -> Reference | None:
    """Tell which reference a cell's metric is. The columns of a whole headline stay columns, so they are none."""
    return REFERENCES.get(place.cell.metric.name) if METRIC_KEY in place.values else None


def _accuracies(places: Sequence[Place]) -> list[Place]:
    """List the places of a table's accuracy. There are none if it has several, each on other items."""
    found = [place for place in places if place.cell.metric.name == "accuracy" and not place.cell.metric.is_difference]
    return found if len({place.cell.metric.title for place in found}) == 1 else []
