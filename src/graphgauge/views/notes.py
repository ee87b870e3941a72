"""Say in sentences what the cells of a table are, what they pool, and what their marks and gaps mean."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache

from graphgauge.core.errors import first_few
from graphgauge.results.graded import Graded
from graphgauge.results.keys import KEYS
from graphgauge.results.metrics import METRICS

from .dimensions import stands_for
from .estimates import Estimate, Source
from .grid import Grid
from .layout import Layout, shared_set
from .marks import SetCoverage
from .selecting import Selection, selected_rows
from .table import FEWER_PARTS, OTHER_ITEMS, PART_OF_A_SET, Note

_POOLED = {
    "suite": "suites",
    "split": "splits",
    "task": "tasks",
    "difficulty": "difficulties",
    "encoding": "encodings",
    "labels": "kinds of node names",
    "edge_order": "orders of edges",
    "prompt_style": "prompt styles",
    "reply_style": "reply styles",
    "entrant": "models",
}
# A set mixes sizes and variants by design, so its notes do not list them.
_POOLED_ON_A_SET = ("suite", "task", "entrant")
_MARKS = {
    OTHER_ITEMS: "On other items than the figures that it stands beside, so it is not ranked with them.",
    FEWER_PARTS: "The average of only the cells that have a figure.",
}
_parse_variant = cache(json.loads)


def describe_cells(layout: Layout, graded: Graded, grid: Grid) -> Iterator[Note]:
    """Yield the sentences on which results the cells take, and on what a cell pools."""
    if layout.view.filter:
        parts = (f"{key} {first_few(values)}" for key, values in layout.view.filter.items() if key not in layout.keys)
        if kept := "; ".join(parts):
            yield Note(f"Only {kept}.")
    record = shared_set(graded)
    if record and not (layout.view.headline or layout.of_items):
        yield Note(f"The items are those of the set {record.name}.")
    cells = [estimate for place, estimate in grid.known().items() if None not in dict(place).values()]
    if layout.of_items:
        yield Note("The figures are those of the release's items.")
    elif cells:
        yield Note(_what_cells_cover(layout, cells), "cells")
    for average in layout.view.average:
        if average.weigh == "equally":
            title = layout.dimensions[average.over[-1]].title.lower()
            yield Note(f"{average.title or 'The average'} weighs each {title} equally.")


def _what_cells_cover(layout: Layout, cells: Collection[Estimate]) -> str:
    """Say how many items the cells have, and what they pool. Beside a headline, say which figures are meant."""
    sentence = "Each figure"
    keys = [key for key in layout.columns if key in layout.keys]
    if layout.view.headline and keys:
        sentence += f" by {layout.dimensions[keys[-1]].title.lower()}"
    sizes = [estimate.coverage.items for estimate in cells]
    sentence += " covers 1 item" if max(sizes) == 1 else f" covers {_span(min(sizes), max(sizes))} items"
    if pooled := ", ".join(_pooled(cells)):
        sentence += f", and pools {pooled}"
    return f"{sentence}."


def _pooled(cells: Collection[Estimate]) -> Iterator[str]:
    """Yield, for each key of which some cell has several values, how many the cells have."""
    counts: defaultdict[str, list[int]] = defaultdict(list)
    for sources in {estimate.coverage.sources for estimate in cells}:
        for key, values in _values_in(sources).items():
            counts[key].append(len(values))
    is_on_a_set = all(source.skill for estimate in cells for source in estimate.coverage.sources)
    for key, plural in _POOLED.items():
        if max(counts[key], default=0) > 1 and (key in _POOLED_ON_A_SET or not is_on_a_set):
            yield f"{_span(min(counts[key]), max(counts[key]))} {plural}"


def _values_in(sources: Iterable[Source]) -> dict[str, set[object]]:
    """Return the values of each key that these kinds of item have."""
    values: defaultdict[str, set[object]] = defaultdict(set)
    for source in sources:
        own = {"task": (source.suite, source.task), "suite": source.suite, "split": source.split}
        own |= {"difficulty": source.difficulty, "entrant": str(source.entrant)}
        for key, value in (_parse_variant(source.variant) | own).items():
            values[key].add(value)
    return values


def _span(low: int, high: int) -> str:
    return f"{low:,}" if low == high else f"{low:,} to {high:,}"


def explain_marks(marks: Collection[str], graded: Graded, coverages: Mapping[int, SetCoverage]) -> Iterator[Note]:
    """Yield a sentence for each of the marks that a table has."""
    for mark, meaning in _MARKS.items():
        if mark in marks:
            yield Note(f"{mark} {meaning}", mark=mark)
    models_by_title = defaultdict(list)
    for number, coverage in sorted(coverages.items()):
        if coverage.title != coverage.record.name:
            models_by_title[coverage.title].append(graded.entrants[number].label)
    for title, models in models_by_title.items():
        mark = PART_OF_A_SET if PART_OF_A_SET in marks else ""
        who = "all models" if len(models) == len(graded.entrants) > 1 else ", ".join(models)
        yield Note(f"{mark} The results of {who} are on a part of the set: {title}.".lstrip(), mark=mark)


def explain_gaps(grid: Grid) -> Iterator[Note]:
    """Yield what a dash means, if the table has one."""
    if any(None in dict(gap).values() for gap in grid.gaps):
        yield Note("A dash is a gap in the results. An average with a gap is not given.", "gaps")
    elif grid.gaps:
        yield Note("A dash is a gap in the results.", "gaps")


def explain_unknown(layout: Layout, grid: Grid) -> Iterator[Note]:
    """Yield what each metric needs that is unknown in some cell, though the cell has results."""
    unknown = {dict(place)["metric"] for place, estimate in grid.estimates.items() if estimate.value is None}
    for measure in layout.measures:
        if measure.name in unknown:
            remedy = measure.metric.remedy or "No reply there has it."
            yield Note(f"{measure.metric.title} is not known in some cells. {remedy}")


def explain_thin_cells(layout: Layout, graded: Graded) -> Iterator[Note]:
    """Yield a sentence for each key whose listed values a cell pools, if the results lack some of those values."""
    names = {*layout.view.filter, *(layout.dimensions[key].key.name for key in layout.keys)}
    for name in sorted(names - set(layout.keys)):
        dimension = layout.dimensions[name]
        declared = layout.declared(name)
        if dimension.key.level not in ("item", "entrant") or len(declared) <= 1:
            continue
        selection = Selection(layout.dimensions, [name], layout.view.filter, of_items=layout.of_items)
        rows = selected_rows(graded, selection, METRICS["share"])
        seen = [
            value
            for (value,) in graded.db.execute(f"SELECT DISTINCT cell[1] FROM ({rows.sql})", rows.values).fetchall()
        ]
        key = KEYS.get(name, dimension.key)
        if lacking := [written for written in declared if not any(stands_for(key, written, value) for value in seen)]:
            yield Note(f"Cells should pool the {dimension.title.lower()} {first_few(lacking)}, but have no results.")
