"""Put the rows and the columns of a table in order, and give them their labels."""

import contextlib
import re
from collections.abc import Collection, Sequence

from graphgauge.catalog.view_specs import METRIC_KEY
from graphgauge.results.graded import Graded

from .dimensions import stands_for
from .grid import Place, only
from .layout import Layout
from .table import Header, Heading

_DIGITS = re.compile(r"([0-9]+)")
_AVERAGE_TITLES = {"equally": "Average", "by_items": "All"}

_Rank = tuple[int, float, list[str]]


def headings_of(layout: Layout, keys: Sequence[str]) -> list[Heading]:
    """Return the heading of each of these keys."""
    headings = []
    for key in keys:
        if key == METRIC_KEY:
            headings.append(Heading(key, layout.view.titles.get(key, "Metric")))
        else:
            dimension = layout.dimensions[key]
            headings.append(Heading(key, dimension.title, dimension.key.numeric and not dimension.groups))
    return headings


def headers_of(layout: Layout, graded: Graded, keys: Sequence[str], places: Collection[Place]) -> list[Header]:
    """Return the headers that these places have on one side, in order. An average follows its parts."""
    firsts = {key: _first_values(layout, graded, key) for key in keys}
    combinations = {tuple(dict(only(place, keys))[key] for key in keys) for place in places}

    def ranks(values: tuple[str | None, ...]) -> list[_Rank]:
        return [_rank(layout, key, value, firsts[key]) for key, value in zip(keys, values, strict=True)]

    return [Header(values, _labels(layout, keys, values)) for values in sorted(combinations, key=ranks)]


def _first_values(layout: Layout, graded: Graded, key: str) -> Sequence[str]:
    """List the values of a key that have a place of their own in its order."""
    listed = layout.view.order.get(key, [])
    if key == METRIC_KEY:
        return [*listed, *(measure.name for measure in layout.measures)]
    usual = list(layout.dimensions[key].key.order)
    if key == "model":
        usual = [name for entrant in graded.entrants for name in (entrant.label, entrant.model)]
    if key == "skill":
        records = (release.manifest.item_set for release in graded.releases)
        usual = [skill for record in records if record for skill in record.sizes]
    return [*listed, *layout.declared(key), *usual]


def _rank(layout: Layout, key: str, value: str | None, firsts: Sequence[str]) -> _Rank:
    """Return what sorts a value: its place among the first ones, then its number, then its text with numbers padded."""
    if value is None:
        return len(firsts) + 1, 0, []
    place = next((at for at, written in enumerate(firsts) if _is_written_as(layout, key, written, value)), len(firsts))
    number = 0.0
    if key != METRIC_KEY and layout.dimensions[key].key.numeric:
        with contextlib.suppress(ValueError):
            number = float(value)
    return place, number, [piece.zfill(20) if piece.isdigit() else piece for piece in _DIGITS.split(value)]


def _is_written_as(layout: Layout, key: str, written: str, value: str) -> bool:
    if key == METRIC_KEY or layout.dimensions[key].groups:
        return written == value
    return stands_for(layout.dimensions[key].key, written, value)


def _labels(layout: Layout, keys: Sequence[str], values: Sequence[str | None]) -> tuple[str, ...]:
    """Return what is shown for each value. An average's title stands in the first key that it is over."""
    summed_up = [key for key, value in zip(keys, values, strict=True) if value is None]
    labels = []
    for key, value in zip(keys, values, strict=True):
        if value is not None:
            labels.append(_label(layout, key, value))
        elif key == summed_up[0]:
            average = next(average for average in layout.view.average if set(average.over) == set(summed_up))
            labels.append(average.title or _AVERAGE_TITLES[average.weigh])
        else:
            labels.append("")
    return tuple(labels)


def _label(layout: Layout, key: str, value: str) -> str:
    if key == METRIC_KEY:
        return next(measure.metric.title for measure in layout.measures if measure.name == value)
    return layout.view.names.get(key, {}).get(value, value)
