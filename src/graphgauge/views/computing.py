"""Compute a view: from its spec and some results to a table."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from graphgauge.catalog.view_specs import METRIC_KEY, ViewSpec
from graphgauge.results.graded import Graded
from graphgauge.results.metrics import Metric

from .estimates import Estimate, marked
from .grid import Grid, Place, entrant_keys, fill_grid, place_of, without
from .headers import headers_of, headings_of
from .headline import Headline, headline_of
from .layout import Layout, lay_out
from .marks import SetCoverage, best_of, merit, set_coverages, with_other_items_marked
from .needs import needs_of_gaps, needs_of_view
from .notes import describe_cells, explain_gaps, explain_marks, explain_thin_cells, explain_unknown
from .remedies import commands_for
from .table import OTHER_ITEMS, PART_OF_A_SET, Cell, Header, Note, Table, UnfilledView


def compute(view: ViewSpec, graded: Graded) -> Table:
    """Return a view's table on some results. If they fill no cell, raise `UnfilledView`, which says what would."""
    layout = lay_out(view, graded)
    view = layout.view
    grid = fill_grid(layout, graded) if layout.of_items or graded.runs else Grid()
    if not grid.known():
        raise _unfilled(layout, graded, grid)
    commands = commands_for(layout, needs_of_gaps(layout, graded, grid))
    notes = [*describe_cells(layout, graded, grid), *explain_thin_cells(layout, graded), *explain_unknown(layout, grid)]
    rows = headers_of(layout, graded, layout.rows, grid.places())
    columns = headers_of(layout, graded, layout.columns, grid.places())
    metrics = {measure.name: measure.metric for measure in layout.measures}
    places = [[_place(layout, row, column) for column in columns] for row in rows]
    # The rows are sorted by the last average, or else by the first column.
    sorting_column = max((at for at, column in enumerate(columns) if column.sums_up), default=0)

    if view.headline:
        headline = headline_of(layout, graded)
        columns = [*_add_headline(layout, headline, grid, metrics), *columns]
        places = [[*_headline_places(layout, headline, row), *others] for row, others in zip(rows, places, strict=True)]
        notes = [*map(Note, headline.notes), *notes]
        sorting_column = 0

    coverages = _coverages_to_explain(layout, graded, grid)
    _add_marks(layout, grid, coverages)
    best = _best_places(layout, grid, metrics)
    order = list(range(len(rows)))
    if view.sort:
        standings = [_standing(grid, row_places[sorting_column], metrics) for row_places in places]
        order.sort(key=lambda at: (rows[at].sums_up, standings[at]))
    cells = [[_cell(grid, place, metrics, best) for place in places[at]] for at in order]
    marks = {mark for estimate in grid.known().values() for mark in estimate.marks}
    return Table(
        view=layout.view,
        title=view.title,
        row_headings=headings_of(layout, layout.rows),
        column_headings=headings_of(layout, layout.columns),
        rows=[rows[at] for at in order],
        columns=columns,
        cells=cells,
        notes=[*map(Note, view.notes), *notes, *explain_marks(marks, graded, coverages), *explain_gaps(grid)],
        commands=commands,
    )


def _unfilled(layout: Layout, graded: Graded, grid: Grid) -> UnfilledView:
    """Return the error for a view that has no figure, with the commands that would give it some."""
    subject = "the release does" if layout.of_items or not graded.runs else "these results do"
    remedies = dict.fromkeys(measure.metric.remedy for measure in layout.measures if grid.estimates)
    reason = " ".join([f"{subject} not fill the view {layout.view.title!r}.", *filter(None, remedies)])
    commands = commands_for(layout, needs_of_view(layout, graded, grid))
    lines = "".join(f"\n  {command}" for command in commands)
    return UnfilledView(f"{reason} It needs {'this run' if len(commands) == 1 else 'these runs'}:{lines}")


def _coverages_to_explain(layout: Layout, graded: Graded, grid: Grid) -> dict[int, SetCoverage]:
    """Return how much of a set each entrant has, but for those that the filter leaves out by name or by strategy."""
    if layout.of_items:
        return {}
    if any(layout.dimensions[name].is_of_entrants for name in layout.view.filter):
        return set_coverages(graded, grid.estimates.values())
    return set_coverages(graded)


def _place(layout: Layout, row: Header, column: Header) -> Place:
    """Return the place of the cell in this row and column."""
    values = dict(zip([*layout.rows, *layout.columns], [*row.values, *column.values], strict=True))
    return place_of({METRIC_KEY: layout.measures[0].name, **values})


def _headline_place(layout: Layout, number: int, model: str | None) -> Place:
    """Return the place of a model's figure in one column of the headline."""
    return place_of({**dict.fromkeys(layout.columns), "model": model, METRIC_KEY: f"headline {number}"})


def _headline_places(layout: Layout, headline: Headline, row: Header) -> list[Place]:
    return [_headline_place(layout, number, row.values[0]) for number in range(len(headline.columns))]


def _add_headline(layout: Layout, headline: Headline, grid: Grid, metrics: dict[str, Metric]) -> list[Header]:
    """Add the headline's figures to the grid and its metrics to the others, and return its headers."""
    headers = []
    for number, column in enumerate(headline.columns):
        metrics[f"headline {number}"] = column.metric
        for model, estimate in column.estimates.items():
            grid.estimates[_headline_place(layout, number, model)] = estimate
        blanks = len(layout.columns) - 1
        headers.append(Header((None,) * len(layout.columns), (*[""] * blanks, column.title)))
    return headers


def _rivals(grid: Grid, keys: Collection[str]) -> list[dict[Place, Estimate]]:
    """Group the figures whose places differ only in these keys. One that sums up any of them has no rivals."""
    groups: defaultdict[Place, dict[Place, Estimate]] = defaultdict(dict)
    for place, estimate in grid.known().items():
        if all(dict(place)[key] is not None for key in keys):
            groups[without(place, keys)][place] = estimate
    return list(groups.values())


def _add_marks(layout: Layout, grid: Grid, coverages: Mapping[int, SetCoverage]) -> None:
    """Mark the figures that are on other items than their rivals', and those on a part of a set."""
    # Which items have a status, or a kind of error, depends on the model.
    picks_replies = any(
        layout.selection(measure.wanted).names_at("reply") and not measure.metric.counts_all_replies
        for measure in layout.measures
    )
    if not picks_replies:
        for rivals in _rivals(grid, entrant_keys(layout)):
            grid.estimates |= with_other_items_marked(rivals)
    for place, estimate in grid.known().items():
        if _is_on_part_of_a_set(place, estimate, coverages):
            grid.estimates[place] = marked(estimate, PART_OF_A_SET)


def _is_on_part_of_a_set(place: Place, estimate: Estimate, coverages: Mapping[int, SetCoverage]) -> bool:
    """Tell whether a figure's model lacks some of a set's items: of the figure's skill, if it is for one."""
    skill = dict(place).get("skill")
    entrants = {source.entrant for source in estimate.coverage.sources if source.skill}
    return any(
        coverage.lacks_some_of([skill] if skill else coverage.record.sizes)
        for entrant, coverage in coverages.items()
        if entrant in entrants
    )


def _best_places(layout: Layout, grid: Grid, metrics: Mapping[str, Metric]) -> set[Place]:
    """Return the places of the best figures. Strategies compete too, if they are on the models' side of the table."""
    who = entrant_keys(layout)
    models = [key for key in who if layout.dimensions[key].key.name == "model"]
    side = layout.rows if set(models) & set(layout.rows) else layout.columns
    best = set()
    for rivals in _rivals(grid, [key for key in who if key in side]):
        best.update(best_of(rivals, _metric_at(next(iter(rivals)), metrics)))
    return best


def _metric_at(place: Place, metrics: Mapping[str, Metric]) -> Metric:
    return metrics[dict(place)[METRIC_KEY] or ""]


def _standing(grid: Grid, place: Place, metrics: Mapping[str, Metric]) -> Sequence[float]:
    """Return what sorts a row. Figures on other items come last, and each is among those on the same items as it."""
    estimate = grid.estimates.get(place)
    if estimate is None or estimate.value is None:
        return [2]
    rank = -merit(estimate, _metric_at(place, metrics))
    if OTHER_ITEMS in estimate.marks:
        return [1, -estimate.coverage.items, estimate.coverage.signature, rank]
    return [0, rank]


def _cell(grid: Grid, place: Place, metrics: Mapping[str, Metric], best: Collection[Place]) -> Cell:
    """Return the cell in one place."""
    cell = Cell(_metric_at(place, metrics), is_gap=place in grid.gaps)
    estimate = grid.estimates.get(place)
    if estimate is None:
        return cell
    if estimate.value is None:
        return cell._replace(items=estimate.coverage.items, is_gap=bool(cell.metric.remedy))
    figure = replace(estimate, marks="".join(sorted(estimate.marks)))
    return Cell(
        cell.metric,
        figure.value,
        figure.interval,
        figure.coverage.items,
        figure.marks,
        False,
        place in best,
        figure.bound,
        figure.horizon,
    )
