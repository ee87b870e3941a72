"""Name a table's series and groups, put them in order, and give each series its look."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence

from graphgauge.core.verdict import STATUSES

from ..table import OTHER_ITEMS, Table
from .chart import Reference, Series
from .looks import REFERENCES, model_looks
from .places import MODEL_KEY, Place, Value, Values, headings_of, label_of, values_in_order
from .roles import Roles


def series_key(place: Place, roles: Roles) -> Values:
    """Return what tells a cell's series from the others."""
    if place.reference:
        return (Value(None, place.reference),)
    return place.at(roles.colour)


def series_of(places: Sequence[Place], roles: Roles, models: Collection[str]) -> dict[Values, Series]:
    """Return each series by its key, with the references last."""
    own = [place for place in places if not place.reference]
    keys = values_in_order(own, roles.colour)
    looks: list[int | Reference] = list(range(len(keys)))
    if roles.colour == MODEL_KEY:
        looks = model_looks([value or "" for ((value, _),) in keys], models)
    elif roles.colour == "status" and all(value in STATUSES for ((value, _),) in keys):
        looks = [STATUSES.index(value) for ((value, _),) in keys]
    # The model `baseline` is a mark across the others' figures, unless it has a row or a point to itself.
    has_marks = roles.axis not in (MODEL_KEY, None) and any(isinstance(look, int) for look in looks)
    names = _names(own, roles.colour, is_marked=roles.axis != MODEL_KEY and roles.kind != "heat_map")
    series = {
        key: Series(names[key], look, has_marks and look in REFERENCES) for key, look in zip(keys, looks, strict=True)
    }
    for reference in REFERENCES.values():
        for place in places:
            if place.reference == reference:
                series[series_key(place, roles)] = Series(reference, reference, is_reference=True)
    return series


def groups_of(table: Table, own: Sequence[Place], roles: Roles) -> dict[Values, str]:
    """Return the name of each value along the axis, in order. Models that have one figure each are ranked by it."""
    groups = values_in_order(own, roles.axis)
    if numbers := numbers_along(table, own, roles):
        groups.sort(key=numbers.__getitem__)
    elif roles.axis == roles.colour == MODEL_KEY and MODEL_KEY not in table.view.order and not table.view.sort:
        groups = _ranked(groups, own, roles)
    names = _names(own, roles.axis, is_marked=roles.axis == MODEL_KEY != roles.colour and roles.kind != "heat_map")
    return {group: names[group] for group in groups}


def numbers_along(table: Table, own: Sequence[Place], roles: Roles) -> dict[Values, float]:
    """Return the number that each value along the axis is, or nothing unless they are all numbers."""
    if roles.axis is None or not headings_of(table)[roles.axis].numeric:
        return {}
    try:
        numbers = {place.at(roles.axis): float(place.values[roles.axis].value or "") for place in own}
    except ValueError:
        return {}
    return numbers if all(map(math.isfinite, numbers.values())) else {}


def _ranked(groups: list[Values], own: Sequence[Place], roles: Roles) -> list[Values]:
    """Put the best model of the first panel first, unless its figures are on different items or have no best."""
    first_panel = [place for place in own if place.at(*roles.panels) == own[0].at(*roles.panels)]
    higher_is_better = own[0].cell.metric.higher_is_better
    if (
        higher_is_better is None
        or len({place.cell.marks for place in first_panel}) > 1
        or OTHER_ITEMS in own[0].cell.marks
    ):
        return groups
    values = {place.at(roles.axis): place.cell.value for place in first_panel if place.cell.value is not None}
    ranked = sorted(values, key=values.__getitem__, reverse=higher_is_better)
    return ranked + [group for group in groups if group not in values]


def _names(own: Sequence[Place], key: str | None, *, is_marked: bool) -> dict[Values, str]:
    """Return the name of each value of a key. One that is marked ends with the marks of all its cells."""
    marks: defaultdict[Values, set[str]] = defaultdict(set)
    for place in own:
        marks[place.at(key)].update(place.cell.marks if is_marked else "")
    return {values: f"{label_of(values)} {''.join(sorted(found))}".strip() for values, found in marks.items()}
