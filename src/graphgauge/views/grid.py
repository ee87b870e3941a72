"""Find the figure in every place of a layout, the places that are gaps, and the averages."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from graphgauge.catalog.versions import SuiteName
from graphgauge.catalog.view_specs import METRIC_KEY, Average
from graphgauge.results.graded import Graded
from graphgauge.results.metrics import METRICS

from .dimensions import Wanted, stands_for
from .estimates import Estimate, difference, equal_mean, marked
from .layout import Layout, Measure
from .measuring import measure
from .selecting import Selection
from .table import FEWER_PARTS, OTHER_ITEMS

#: Some keys with their values, in the order of the keys' names. A key that is summed up has None.
Place = tuple[tuple[str, str | None], ...]
_Values = Mapping[str, str | None]

#: The models that give one fixed answer, and so take no strategy and no samples.
FIXED_MODELS = ("baseline", "shortcut")
# Nothing says which values of these go together, so beside a value that the results lack they are left blank.
_NESTED = ("suite", "split", "task", "problem", "skill")


def place_of(values: _Values) -> Place:
    """Return the place that has these values."""
    return tuple(sorted(values.items()))


def moved(place: Place, changes: _Values) -> Place:
    """Return the place with some values changed or added."""
    return place_of({**dict(place), **changes})


def without(place: Place, keys: Collection[str]) -> Place:
    """Return the place without these keys."""
    return tuple(pair for pair in place if pair[0] not in keys)


def only(place: Place, keys: Collection[str]) -> Place:
    """Return the place with only these keys."""
    return tuple(pair for pair in place if pair[0] in keys)


@dataclass
class Grid:
    """The cells of a table, by their places, which have every key and `metric`."""

    estimates: dict[Place, Estimate] = field(default_factory=dict)
    #: The places that should have a figure, and have none.
    gaps: set[Place] = field(default_factory=set)

    def places(self) -> set[Place]:
        """Return the places of all the figures and gaps."""
        return {*self.estimates, *self.gaps}

    def known(self) -> dict[Place, Estimate]:
        """Return the figures that have a value."""
        return {place: estimate for place, estimate in self.estimates.items() if estimate.value is not None}


def fill_grid(layout: Layout, graded: Graded) -> Grid:
    """Compute every cell of a layout."""
    found = {each.name: _estimates(layout, graded, each, each.wanted) for each in layout.measures}
    everyone = _everyone(layout, [place for estimates in found.values() for place in estimates])
    grid = Grid()
    for each in layout.measures:
        subjects = _subjects(layout, each, found)
        expected = {moved(subject, dict(who)) for subject in subjects for who in everyone}
        if "suite" in layout.keys:
            expected -= _other_versions(layout, expected, found[each.name])
        if "round" in layout.keys and "round" not in each.wanted:
            expected -= _rounds_never_played(expected, found[each.name])
        its_grid = _with_averages(layout, graded, each, each.wanted, _grid_of(found[each.name], expected))
        if each.minus:
            its_grid = _subtracted(layout, graded, each, its_grid, expected)
        grid.estimates |= its_grid.estimates
        grid.gaps |= its_grid.gaps
    return grid


def entrant_keys(layout: Layout) -> list[str]:
    """List the keys of the rows and columns that tell who was asked."""
    return [key for key in layout.keys if layout.dimensions[key].is_of_entrants]


def _estimates(
    layout: Layout, graded: Graded, each: Measure, wanted: Wanted, over: Collection[str] = ()
) -> dict[Place, Estimate]:
    """Take a metric in every place that has results. The keys `over` are taken together, and have None."""
    selection = layout.selection(wanted, over)
    fixed = {METRIC_KEY: each.name, **dict.fromkeys(over)}
    by_cell = measure(graded, selection, each.metric)
    if _counts_a_part(layout, graded, each, wanted):
        wholes = measure(graded, layout.selection(layout.view.filter, over), METRICS["items"])
        by_cell = {cell: Estimate(0.0, whole.coverage) for cell, whole in wholes.items()} | by_cell
    return {
        place_of({**dict(zip(selection.keys, cell, strict=True)), **fixed}): estimate
        for cell, estimate in by_cell.items()
    }


def _counts_a_part(layout: Layout, graded: Graded, each: Measure, wanted: Wanted) -> bool:
    """Tell whether a metric counts a part of each cell, so that it is 0 in a cell that has none of that part.

    It is a gap instead if its own filter asks for what no results have, and another run could give.
    """
    own = {name: values for name, values in wanted.items() if values != layout.view.filter.get(name)}
    is_a_count = each.metric.unit == "count" and each.metric.method in ("sum", "distinct")
    if not is_a_count or not own or not own.keys().isdisjoint(layout.keys):
        return False
    asked = {name: values for name, values in own.items() if layout.dimensions[name].key.is_chosen_by_a_run}
    anywhere = Selection(layout.dimensions, [], asked, of_items=layout.of_items)
    return bool(measure(graded, anywhere, METRICS["items"]))


def _grid_of(estimates: Mapping[Place, Estimate], expected: set[Place]) -> Grid:
    """Return the grid of the expected places. One in which the metric has no meaning is neither figure nor gap."""
    kept = {place: estimate for place, estimate in estimates.items() if place in expected}
    return Grid(kept, expected - kept.keys())


def _other_versions(layout: Layout, expected: set[Place], found: Collection[Place]) -> set[Place]:
    """Return the places of a suite in another version than a model ran. They are no gaps."""

    def who_and_suite(place: Place) -> tuple[Place, SuiteName]:
        return only(place, entrant_keys(layout)), SuiteName.parse(dict(place)["suite"] or "")

    ran = set(map(who_and_suite, found))
    ran_some_version = {(who, name.suite) for who, name in ran if name.version}
    others = set()
    for place in expected:
        who, name = who_and_suite(place)
        if (who, name) not in ran and (who, name.suite) in ran_some_version:
            others.add(place)
    return others


def _rounds_never_played(expected: set[Place], found: Collection[Place]) -> set[Place]:
    """Return the later rounds of those who were asked without feedback, which are no gaps."""
    return {place for place in expected if place not in found and moved(place, {"round": "0"}) in found}


def _everyone(layout: Layout, places: Sequence[Place]) -> set[Place]:
    """Return each model that has any results, once for each strategy if the view lists strategies."""
    everyone = {only(place, entrant_keys(layout)) for place in places}
    if "strategy" in layout.keys and (strategies := layout.view.filter.get("strategy")):
        fixed = {who for who in everyone if dict(who).get("model") in FIXED_MODELS}
        return fixed | {moved(who, {"strategy": strategy}) for who in everyone - fixed for strategy in strategies}
    return everyone


def _subjects(layout: Layout, each: Measure, found: Mapping[str, Mapping[Place, Estimate]]) -> set[Place]:
    """Return what every model should have a figure on: what any has one on, and what the view lists."""
    own = found[each.name]
    places = [place for place, estimate in own.items() if estimate.value is not None or each.metric.remedy] or list(own)
    subjects = {without(place, entrant_keys(layout)) for place in places}
    if not subjects:
        # The metric has no results, so its gaps are where the others have figures.
        own_values = {key: values[0] for key, values in each.wanted.items() if key in layout.keys and len(values) == 1}
        others = (place for estimates in found.values() for place in estimates)
        changes = {**own_values, METRIC_KEY: each.name}
        return {without(moved(place, changes), entrant_keys(layout)) for place in others}
    # Plain keys come first, since their values decide those of their groups.
    for key in sorted(layout.keys, key=lambda key: bool(layout.dimensions[key].groups)):
        if not layout.dimensions[key].is_of_entrants:
            seen = [*subjects, *(without(place, entrant_keys(layout)) for place in own)]
            for value in _lacking(layout, key, each.wanted.get(key, layout.declared(key)), seen):
                subjects |= set(_beside(layout, key, value, subjects))
    return subjects


def _lacking(layout: Layout, key: str, declared: Sequence[str], places: Sequence[Place]) -> list[str]:
    """List the declared values of a key that none of these places has."""
    seen = {dict(place)[key] or "" for place in places}
    its_key = layout.dimensions[key].key
    return [written for written in declared if not any(stands_for(its_key, written, value) for value in seen)]


def _beside(layout: Layout, key: str, value: str, subjects: Collection[Place]) -> Iterator[Place]:
    """Yield the places that a value would have, if the results had it."""
    dimension = layout.dimensions[key]
    changes: dict[str, str | None] = {key: value}
    for other in (layout.dimensions[name] for name in layout.keys if name != key):
        if other.key.name == dimension.key.name:
            changes[other.name] = "" if dimension.groups else other.group_of(value)
        elif other.key.name in _NESTED and dimension.key.name in _NESTED:
            is_the_same_everywhere = len({dict(subject)[other.name] for subject in subjects}) == 1
            if key == "suite" or not is_the_same_everywhere:
                changes[other.name] = ""
    if None not in changes.values():
        yield from [moved(subject, changes) for subject in subjects]


def _with_averages(layout: Layout, graded: Graded, each: Measure, wanted: Wanted, grid: Grid) -> Grid:
    """Add the view's averages to one metric's grid. Those by items come first, so that the others can take them in."""
    by_items_so_far: list[set[str]] = [set()]
    for average in sorted(layout.view.average, key=lambda average: average.weigh == "equally"):
        pooled: dict[Place, Estimate] = {}
        if average.weigh == "by_items":
            side = _side_of(layout, average)
            for over in [earlier | set(average.over) for earlier in by_items_so_far if earlier.isdisjoint(side)]:
                pooled |= _estimates(layout, graded, each, wanted, over)
                by_items_so_far.append(over)
        _add_average(layout, average, each, grid, pooled)
    return grid


def _side_of(layout: Layout, average: Average) -> Sequence[str]:
    """Return the keys of the rows, or of the columns, whichever an average is among."""
    return layout.rows if average.over[0] in layout.rows else layout.columns


def _add_average(layout: Layout, average: Average, each: Measure, grid: Grid, pooled: Mapping[Place, Estimate]) -> None:
    """Add one average. It is a gap wherever one of its parts is, and is marked where it has fewer parts than others."""
    side = _side_of(layout, average)
    parts: defaultdict[Place, list[Place]] = defaultdict(list)
    headers: defaultdict[Place, set[Place]] = defaultdict(set)
    for place in sorted(grid.places(), key=repr):
        if None not in dict(only(place, side)).values():
            target = moved(place, dict.fromkeys(average.over))
            parts[target].append(place)
            headers[only(target, side)].add(only(place, side))
    for target, places in parts.items():
        if not grid.gaps.isdisjoint(places):
            grid.gaps.add(target)
        elif average.weigh == "equally":
            mean = equal_mean([grid.estimates[place] for place in places], each.metric.unit == "share")
            has_fewer_parts = len(places) < len(headers[only(target, side)])
            grid.estimates[target] = marked(mean, FEWER_PARTS) if has_fewer_parts else mean
        elif target in pooled:
            grid.estimates[target] = pooled[target]


def _subtracted(layout: Layout, graded: Graded, each: Measure, grid: Grid, expected: set[Place]) -> Grid:
    """Take from each figure the same metric under the filter that `minus` changes."""
    wanted = {**each.wanted, **each.minus}
    # Where `minus` names a key of the rows or columns, each of its values is set against the one that it gives.
    against = {key: values[0] for key, values in each.minus.items() if key in layout.keys}
    others = _grid_of(_estimates(layout, graded, each, wanted), {moved(place, against) for place in expected})
    others = _with_averages(layout, graded, each, wanted, others)
    result = Grid(gaps=set(grid.gaps))
    for place, estimate in grid.estimates.items():
        other = others.estimates.get(moved(place, against))
        if other is None:
            result.gaps.add(place)
            continue
        result.estimates[place] = difference(estimate, other, each.metric.unit == "share")
        changes_items = any(layout.dimensions[key].key.level not in ("entrant", "round") for key in each.minus)
        if not changes_items and estimate.coverage.signature != other.coverage.signature:
            result.estimates[place] = marked(result.estimates[place], OTHER_ITEMS)
    return result
