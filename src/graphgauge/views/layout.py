"""Fit a view to some results: find its keys and metrics, and add the keys without which a cell would mislead."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from graphgauge.catalog.view_specs import METRIC_KEY, Figure, ViewSpec
from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset.manifest import SetRecord
from graphgauge.results.graded import Graded
from graphgauge.results.keys import KEYS, PART_KEY, Key, find_key
from graphgauge.results.metrics import METRICS, Metric, find_metric

from .dimensions import Dimension, Wanted, narrowed
from .selecting import Selection, selected_rows

# The values of these keys mean something only within a suite.
_WITHIN_A_SUITE = ("task", "split", "problem")


class Measure(NamedTuple):
    """One metric of a view."""

    #: Its value of the key `metric`: its name or, where the view has the metric twice, its title.
    name: str
    #: It has the title that the view gives it.
    metric: Metric
    #: The view's filter, narrowed by its own.
    wanted: Wanted
    minus: Wanted


@dataclass(frozen=True)
class Layout:
    """A view whose names all lead somewhere."""

    view: ViewSpec
    dimensions: dict[str, Dimension]
    rows: Sequence[str]
    columns: Sequence[str]
    measures: Sequence[Measure]
    #: Whether it describes the releases' items, and no model.
    of_items: bool
    #: The skills of a set, if the view takes all of it.
    skills: Sequence[str] = ()

    @property
    def keys(self) -> list[str]:
        """The keys of the rows and the columns, but for `metric`."""
        return [key for key in (*self.rows, *self.columns) if key != METRIC_KEY]

    def selection(self, wanted: Wanted, without: Collection[str] = ()) -> Selection:
        """Return the selection for the cells under a filter, in which the keys `without` tell no cells apart."""
        keys = [key for key in self.keys if key not in without]
        return Selection(self.dimensions, keys, wanted, self.keys, self.of_items)

    def declared(self, name: str) -> Sequence[str]:
        """List the values of a key that the view expects: those of its filter, or else those that its groups name."""
        if name in self.view.filter:
            return self.view.filter[name]
        if name == "skill" and self.skills:
            return self.skills
        if self.dimensions[name].groups:
            return list(self.dimensions[name].groups)
        groupings = (self.dimensions[key] for key in self.keys if self.dimensions[key].key.name == name)
        return [
            member
            for grouping in groupings
            for group, members in grouping.groups.items()
            if group in self.view.filter.get(grouping.name, [group])
            for member in members
        ]


def lay_out(view: ViewSpec, graded: Graded) -> Layout:
    """Return the layout of a view on these results, or refuse a name that leads nowhere."""
    record = shared_set(graded)
    view = _with_part(view, "skill" if record else "suite")
    needs_variants = not set(names_in(view)) <= {*KEYS, *view.groups}
    dimensions = find_dimensions(view, _variant_keys(graded) if needs_variants else ())
    measures = find_measures(view)
    layout = Layout(view, dimensions, view.rows, view.columns, measures, describes_items(view, dimensions))
    if record and not any(measure.wanted for measure in measures):
        layout = replace(layout, skills=list(record.sizes))
    if not layout.of_items:
        layout = _with_models(layout)
    if METRIC_KEY not in view.keys and (len(measures) > 1 or not layout.columns):
        layout = replace(layout, columns=[*layout.columns, METRIC_KEY])
    if not layout.of_items and not graded.runs:
        return layout
    if view.headline and _chooses_tasks(layout) and _count_suites(layout, graded) > 1:
        # One number would pool these tasks across their suites.
        layout = replace(layout, view=view.model_copy(update={"headline": False, "sort": False}))
    return _with_suites(layout, graded)


def shared_set(graded: Graded) -> SetRecord | None:
    """Return the set that every release is of, if there is one."""
    records = [release.manifest.item_set for release in graded.releases]
    names = {record.name if record else None for record in records}
    return records[0] if len(names) == 1 else None


def names_in(view: ViewSpec) -> list[str]:
    """List, each once, the keys that a view's cells depend on."""
    names = [*view.keys, *view.filter, *(group.of for group in view.groups.values())]
    for figure in view.metric:
        names += [*figure.filter, *figure.minus]
    return [name for name in dict.fromkeys(names) if name not in (METRIC_KEY, PART_KEY) or name in view.filter]


def find_dimensions(view: ViewSpec, variant_keys: Collection[str]) -> dict[str, Dimension]:
    """Return all our keys, with those of variants and the groups that the view names."""
    dimensions = {name: _plain(key, view) for name, key in KEYS.items()}
    for name, group in view.groups.items():
        if name in (*KEYS, METRIC_KEY, PART_KEY):
            raise GraphGaugeError(f"the group {name!r} has the name of a key. Give it another.")
        title = view.titles.get(name, name.replace("_", " ").capitalize())
        dimensions[name] = Dimension(name, title, find_key(group.of, variant_keys), group.values)
    for name in names_in(view):
        if name not in dimensions:
            dimensions[name] = _plain(find_key(name, variant_keys, view.groups), view)
    return dimensions


def find_measures(view: ViewSpec) -> list[Measure]:
    """Return the view's metrics, and refuse two that nothing tells apart."""
    measures = [_measure(figure, view) for figure in view.metric]
    names = [measure.name for measure in measures]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise GraphGaugeError(f"the metric {repeated[0]!r} is there twice. Take one out, or give each a `title`.")
    return measures


def describes_items(view: ViewSpec, dimensions: dict[str, Dimension]) -> bool:
    """Tell whether a view needs no results: all its metrics and keys are those of items."""
    keys_are_of_items = all(dimensions[name].key.level == "item" for name in names_in(view))
    return keys_are_of_items and all(find_metric(figure.name).of_items for figure in view.metric)


def _plain(key: Key, view: ViewSpec) -> Dimension:
    return Dimension(key.name, view.titles.get(key.name, key.title), key)


def _measure(figure: Figure, view: ViewSpec) -> Measure:
    """Return one metric of a view, with its title and its whole filter."""
    metric = find_metric(figure.name)
    is_repeated = sum(other.name == figure.name for other in view.metric) > 1
    name = figure.title if is_repeated and figure.title else figure.name
    title = figure.title or view.names.get(METRIC_KEY, {}).get(name, metric.title)
    metric = metric._replace(title=title, is_difference=bool(figure.minus))
    return Measure(name, metric, narrowed(view.filter, figure.filter), figure.minus)


def _with_part(view: ViewSpec, part: str) -> ViewSpec:
    """Return the view with the key `part` replaced by the one that it stands for."""
    if PART_KEY in view.keys and part in view.keys:
        raise GraphGaugeError(f"here {PART_KEY!r} stands for {part!r}, which the view has too. Take one out.")

    def replaced(keys: Sequence[str]) -> list[str]:
        return [part if key == PART_KEY else key for key in keys]

    averages = [average.model_copy(update={"over": replaced(average.over)}) for average in view.average]
    return view.model_copy(update={"rows": replaced(view.rows), "columns": replaced(view.columns), "average": averages})


def _variant_keys(graded: Graded) -> set[str]:
    """Return the keys that the variants of the releases' items have."""
    sql = "SELECT DISTINCT unnest(json_keys(variant)) FROM (SELECT DISTINCT variant FROM release_items)"
    return {key for (key,) in graded.db.execute(sql).fetchall()}


def _with_models(layout: Layout) -> Layout:
    """Add the key `model` if the view lacks it, and take the strategy out of its values if the view says it."""
    based_on = {layout.dimensions[key].key.name for key in layout.keys}
    names_one_strategy = all(len(measure.wanted.get("strategy", ())) == 1 for measure in layout.measures)
    if "strategy" in layout.keys or names_one_strategy:
        model = layout.dimensions["model"]
        without_strategy = model._replace(key=model.key._replace(sql="label_without_strategy"))
        layout = replace(layout, dimensions=layout.dimensions | {"model": without_strategy})
    if "model" in based_on:
        return layout
    if set(layout.columns) <= {METRIC_KEY}:
        return replace(layout, columns=["model", *layout.columns])
    return replace(layout, rows=["model", *layout.rows])


def _with_suites(layout: Layout, graded: Graded) -> Layout:
    """Add the key `suite` where tasks of one name in several suites, or two versions of a suite, would be pooled."""
    within = [key for key in layout.keys if layout.dimensions[key].key.name in _WITHIN_A_SUITE]
    filters_tasks = _chooses_tasks(layout)
    has_versions = layout.of_items and bool(graded.db.execute("FROM conflicts").fetchall())
    if "suite" in layout.keys or not (within or filters_tasks or has_versions) or _count_suites(layout, graded) <= 1:
        return layout
    if not within:
        return replace(layout, columns=["suite", *layout.columns])

    def inserted(keys: Sequence[str]) -> list[str]:
        return [added for key in keys for added in (["suite", key] if key == within[0] else [key])]

    return replace(layout, rows=inserted(layout.rows), columns=inserted(layout.columns))


def _chooses_tasks(layout: Layout) -> bool:
    """Tell whether a filter names tasks, by themselves or in groups."""
    filtered = {layout.dimensions[name].key.name for measure in layout.measures for name in measure.wanted}
    return not filtered.isdisjoint(("task", "problem"))


def _count_suites(layout: Layout, graded: Graded) -> int:
    """Count the suites, each version apart, that the view's metrics take any rows of."""
    suites = set()
    for wanted in (measure.wanted for measure in layout.measures):
        rows = selected_rows(graded, layout.selection(wanted), METRICS["share"])
        suites.update(graded.db.execute(f"SELECT DISTINCT suite_label FROM ({rows.sql})", rows.values).fetchall())
    return len(suites)
