"""Decide what each key of a table becomes in its plot: the colour, the axis, or the panels."""

from collections.abc import Sequence
from typing import NamedTuple

from graphgauge.catalog.view_specs import METRIC_KEY, PlotKind
from graphgauge.core.errors import GraphGaugeError
from graphgauge.results.keys import PART_KEY

from ..table import Table
from .looks import PALETTE, REFERENCES
from .places import MODEL_KEY, Place, headings_of

# Each reply has one value of these keys, so the shares of their values add up.
_PARTS_OF_A_WHOLE = ("status", "error_kind")
# Past so many figures in a panel, of more than a few series, a heat map is easier to read than dots.
_MOST_DOTS = 48
_FEW_SERIES = 3


class Roles(NamedTuple):
    """The kind of a plot, and the part that each key plays in it."""

    kind: PlotKind
    #: The key whose values have colours, or are the rows of a heat map. It may be the key of the axis too.
    colour: str | None
    #: A scatter and a horizon have none, since their axes are metrics or sizes.
    axis: str | None
    panels: Sequence[str]
    #: The keys that have one value throughout, and no part.
    constant: Sequence[str]


class _Named(NamedTuple):
    """The parts that are given out so far."""

    colour: str | None = None
    axis: str | None = None
    panels: Sequence[str] = ()


def assign_roles(table: Table, places: Sequence[Place], kind: PlotKind | None) -> Roles:
    """Give each key its part: the one that the view names for this kind of plot, or else one that suits it."""
    headings = headings_of(table)
    counts = {key: len({place.values[key] for place in places}) for key in headings}
    named = _named_by_view(table, kind)
    # Figures in different units cannot share an axis.
    if kind in ("scatter", "horizon") or len({place.cell.metric.unit for place in places}) > 1:
        named = _with_metrics_in_panels(named)
    free = [key for key in headings if key not in (named.colour, named.axis, *named.panels)]
    if kind is None and _are_parts_of_a_whole(places, free):
        kind = "stacked_bars"
    # The key that suits an axis best comes last: one with numbers, and then the one with the most values.
    varying = [key for key in free if counts[key] > 1 and key not in (MODEL_KEY, METRIC_KEY)]
    varying.sort(key=lambda key: (headings[key].numeric, counts[key]))

    if kind in ("scatter", "horizon"):
        colour = named.colour or _first(_among(free, MODEL_KEY), varying[::-1])
        axis = None
    else:
        choose = _for_a_stack if kind == "stacked_bars" else _for_groups
        colour, axis = choose(named, free, varying)
        axis = axis or colour or next(iter(headings))
        colour = colour or _first(_among([axis], MODEL_KEY))
        kind = _kind_by_shape(kind, headings[axis].numeric, _count_colours(places, colour, axis), counts[axis])
    rest = [key for key in dict.fromkeys([*named.panels, *headings]) if key in headings and key not in (colour, axis)]
    # A value on the axis tells its group, which therefore needs no panels.
    rest = [key for key in rest if key in named.panels or key not in _groups_of(table, axis)]
    panels = [key for key in rest if counts[key] > 1]
    return Roles(kind, colour, axis, panels, [key for key in rest if key not in panels])


def _groups_of(table: Table, key: str | None) -> list[str]:
    """List the view's own keys that group this one's values."""
    return [name for name, group in table.view.groups.items() if group.of == key]


def _named_by_view(table: Table, kind: PlotKind | None) -> _Named:
    """Return the parts that the view names. They do not hold if it is drawn as another kind than its own."""
    plot = table.view.plot
    if plot.kind not in (None, kind):
        return _Named()
    facets = [_find_key(table, name) for name in plot.facets]
    colour = (plot.y or plot.colour) if kind == "heat_map" else plot.colour
    return _Named(_find_key(table, colour), _find_key(table, plot.x), [key for key in facets if key])


def _find_key(table: Table, name: str | None) -> str | None:
    """Return the key of the table that a view's `plot` names, or None for one that these results do not need."""
    headings = headings_of(table)
    if name is None or name in headings:
        return name
    if name == PART_KEY:
        return _first(_among(list(headings), "skill"), _among(list(headings), "suite"))
    if name in (MODEL_KEY, METRIC_KEY, "suite"):
        return None
    raise GraphGaugeError(
        f"the view {table.title!r}: its `plot` names {name!r}, which is not among its rows and columns. "
        f"Name one of {', '.join(headings)}."
    )


def _with_metrics_in_panels(named: _Named) -> _Named:
    """Return the parts with each metric in panels of its own."""
    colour = None if named.colour == METRIC_KEY else named.colour
    axis = None if named.axis == METRIC_KEY else named.axis
    return _Named(colour, axis, [*named.panels, METRIC_KEY])


def _are_parts_of_a_whole(places: Sequence[Place], free: Sequence[str]) -> bool:
    """Tell whether the figures count replies, by a key of which each reply has one value."""
    counts_replies = all(place.cell.metric.name in ("share", "replies") for place in places)
    return counts_replies and bool(_among(free, *_PARTS_OF_A_WHOLE))


def _for_a_stack(named: _Named, free: Sequence[str], varying: Sequence[str]) -> tuple[str | None, str | None]:
    """Return the keys of the colour and the axis of stacked bars. A bar is a model's, if there are models."""
    colour = named.colour or _first(_among(free, *_PARTS_OF_A_WHOLE), varying, _among(free, METRIC_KEY))
    return colour, named.axis or _first(_among(free, MODEL_KEY), [key for key in varying[::-1] if key != colour])


def _for_groups(named: _Named, free: Sequence[str], varying: Sequence[str]) -> tuple[str | None, str | None]:
    """Return the keys of the colour and the axis of dots, bars, lines or a heat map. Models get the colours."""
    axis = named.axis or _first(varying[::-1])
    return named.colour or _first(_among(free, MODEL_KEY), [key for key in varying if key != axis]), axis


def _count_colours(places: Sequence[Place], colour: str | None, axis: str) -> int:
    """Count the colours that a group needs. The models `baseline` and `shortcut` need none."""
    if colour is None or colour == axis:
        return 1
    values = {place.values[colour].value for place in places}
    return len(values - REFERENCES.keys() if colour == MODEL_KEY else values)


def _kind_by_shape(kind: PlotKind | None, is_numeric: bool, series: int, groups: int) -> PlotKind:
    """Return the kind that is asked for if it can be read, and otherwise one that suits so many series and groups."""
    # Bars have only their colours to tell them apart.
    if kind == "stacked_bars" and series > len(PALETTE):
        return "heat_map"
    if kind == "bars" and series > len(PALETTE):
        return "dots"
    if kind is not None:
        return kind
    if is_numeric and groups > 1:
        return "lines"
    return "heat_map" if series > _FEW_SERIES and series * groups > _MOST_DOTS else "dots"


def _among(keys: Sequence[str], *wanted: str) -> list[str]:
    """List those of some keys that are wanted."""
    return [key for key in keys if key in wanted]


def _first(*candidates: Sequence[str]) -> str | None:
    """Return the first key of the first list that has any."""
    return next((keys[0] for keys in candidates if keys), None)
