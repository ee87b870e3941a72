"""Check that what a view names exists: its keys, its metrics, and the suites, tasks and other values of its filter."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import get_args

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.origin import FieldPath
from graphgauge.catalog.spec_table import SpecTable
from graphgauge.catalog.view_specs import METRIC_KEY, ViewSpec
from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.core.item import UNSTATED_VARIANT
from graphgauge.core.sizes import nodes_in
from graphgauge.core.verdict import STATUSES
from graphgauge.loading.opening import open_catalogs
from graphgauge.results.graded import Graded
from graphgauge.results.keys import KEYS, PART_KEY
from graphgauge.results.metrics import METRICS, find_metric
from graphgauge.verifiers.metrics.matrix_errors import ErrorKind

from .layout import find_dimensions, find_measures, lay_out
from .loading import open_views
from .selecting import Selection, selected_rows

_Fault = tuple[FieldPath, str]
# A view gets these among its rows or columns whenever it needs them.
_ADDED_KEYS = ("model", "suite", METRIC_KEY)
_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")


class KnownValues:
    """The values that the suites and sets of some catalogs give each key, and those of replies and strategies."""

    def __init__(self, catalogs: Sequence[Catalog], strategies: Collection[str]) -> None:
        self._catalogs = catalogs
        self._strategies = strategies
        self._of_suites = cache(self._find)

    def of(self, suites: Collection[str] = ()) -> dict[str, set[str]]:
        """Return the values in these suites, or in all, of each key whose values can be listed."""
        return self._of_suites(frozenset(suite.partition("@")[0] for suite in suites))

    def _find(self, suites: frozenset[str]) -> dict[str, set[str]]:
        values: defaultdict[str, set[str]] = defaultdict(set)
        values["status"] = set(STATUSES)
        values["error_kind"] = set(get_args(ErrorKind))
        values["strategy"] = set(self._strategies)
        values["skill"] = {skill for each in self._catalogs for spec in each.sets.values() for skill in spec.skills}
        for catalog in self._catalogs:
            values["answer_type"].update(catalog.answers)
            values["constraint_type"].update(catalog.constraints)
            values["constraint_category"].update(spec.category for spec in catalog.constraints.values())
            for suite, spec in catalog.suites.items():
                values["suite"] |= {suite, f"{suite}@{spec.version}"}
                if suite in suites or not suites:
                    for key, value in _values_in_suite(catalog, suite):
                        values[key].add(value)
        # Any graph has a number of nodes, whether or not its variant says it.
        values.pop("nodes", None)
        return dict(values)


def _values_in_suite(catalog: Catalog, suite: str) -> Iterator[tuple[str, str]]:
    """Yield each key with each value that the items of a suite have."""
    spec = catalog.suites[suite]
    yield from UNSTATED_VARIANT.items()
    for split, split_spec in spec.splits.items():
        yield from (("split", split), ("split", f"{suite}/{split}"))
        for task, mixed in split_spec.mix.items():
            yield "problem", task
            yield from (("difficulty", size) for size in mixed.counts)
        for task in spec.tasks_of(split):
            variants = catalog.variants(suite, split, task)
            names = {f"{task}/code" if variant.get("reply_style") == "code" else task for variant in variants}
            yield from (("task", written) for name in names for written in (name, f"{suite}/{name}"))
            yield from (pair for variant in variants for pair in variant.items())
            for turn in catalog.turns(suite, split, task):
                yield "difficulty", turn.difficulty
                yield from (pair for variant in turn.variants(variants[:1]) for pair in variant.items())


def known_values(specs: Sequence[Path], plugins: Sequence[str], strategies: Collection[str]) -> KnownValues:
    """Return the values of every version of the installed suites, and of those in the user's folders."""
    return KnownValues(list(open_catalogs(specs, plugins).each_version()), strategies)


def lint_views(
    folders: Sequence[Path], within: Path | None, find_known: Callable[[], KnownValues], others_are_sound: bool
) -> list[str]:
    """Return the faults of the views that are at or under a path, or with None of all. `folders` are the user's.

    What a view names is checked only if the other specs are sound, since a faulty suite has no values.
    """
    faults: list[str] = []
    views = open_views(folders, faults)
    paths = {name: views.origins[name].path.resolve() for name in views}
    chosen = [name for name, path in paths.items() if within is None or path.is_relative_to(within.resolve())]
    if chosen and others_are_sound:
        known = find_known()
        faults += [fault for name in chosen for fault in faults_of_view(views, name, known)]
    return faults


def faults_of_view(views: SpecTable[ViewSpec], name: str, known: KnownValues) -> list[str]:
    """Return a message, with its file and line, for each name in a view that leads nowhere."""
    view = views[name]
    faults = [*_unknown_keys(view, known.of().keys()), *_unknown_metrics(view)]
    if not faults:
        faults = [*_clashes(view, known.of().keys()), *_unused_keys(view), *_unknown_values(view, known)]
    origin = views.origins[name]
    return [f"{origin.at(*origin.nearest_written(field))}: {fault}" for field, fault in faults]


def _listed_values(view: ViewSpec) -> Iterator[tuple[FieldPath, str, Collection[str]]]:
    """Yield each place where a view lists values, with their key."""
    for field, listed in (("filter", view.filter), ("order", view.order), ("names", view.names)):
        yield from (((field, key), key, values) for key, values in listed.items())
    if view.needs.strategy:
        yield ("needs", "strategy"), "strategy", [view.needs.strategy]
    for number, figure in enumerate(view.metric):
        for field, wanted in (("filter", figure.filter), ("minus", figure.minus)):
            yield from ((("metric", number, field, key), key, values) for key, values in wanted.items())
    for name, group in view.groups.items():
        yield from ((("groups", name, "values", label), group.of, members) for label, members in group.values.items())


def _unknown_keys(view: ViewSpec, variant_keys: Collection[str]) -> Iterator[_Fault]:
    named: list[tuple[FieldPath, str]] = [(("rows",), key) for key in view.rows]
    named += [(("columns",), key) for key in view.columns]
    named += [(field, key) for field, key, _ in _listed_values(view)]
    for field, key in named:
        if key not in (*KEYS, *variant_keys, *view.groups, METRIC_KEY, PART_KEY):
            yield field, unknown("key", key, {*KEYS, *variant_keys, *view.groups})


def _unknown_metrics(view: ViewSpec) -> Iterator[_Fault]:
    for number, figure in enumerate(view.metric):
        try:
            find_metric(figure.name)
        except GraphGaugeError as error:
            yield ("metric", number), str(error)


def _clashes(view: ViewSpec, variant_keys: Collection[str]) -> Iterator[_Fault]:
    """Yield what `compute` would refuse in a view whose names are all known."""
    try:
        find_dimensions(view, variant_keys)
        find_measures(view)
    except GraphGaugeError as error:
        yield (), str(error)


def _unused_keys(view: ViewSpec) -> Iterator[_Fault]:
    """Yield a fault for each key that is ordered, named or drawn, but is in no row or column."""
    shown = {*view.keys, *_ADDED_KEYS, *(["skill"] if PART_KEY in view.keys else [])}
    plot = view.plot
    drawn = [key for key in (plot.x, plot.y, plot.colour, *plot.facets) if key]
    named: dict[str, Collection[str]] = {"order": view.order, "names": view.names, "titles": view.titles, "plot": drawn}
    for field, keys in named.items():
        for key in keys:
            if key not in shown:
                yield (field, key), f"{key!r} is not among the rows or columns. Add it there, or take it out here."


def _unknown_values(view: ViewSpec, known: KnownValues) -> Iterator[_Fault]:
    """Yield a fault for each value that no item of the view's suites has."""
    every_suite = known.of()["suite"]
    suites = [suite for suite in view.filter.get("suite", ()) if suite in every_suite]
    values = known.of(suites) | {name: set(group.values) for name, group in view.groups.items()}
    for field, key, listed in _listed_values(view):
        choices = values.get(key, set()) if key in known.of() or key in view.groups else None
        for value in listed:
            if choices is not None and not _is_known(key, value, choices):
                yield field, _unknown_value(key, value, choices)
            elif _lacks_its_number(key, value):
                yield field, f"{value!r} is no number, which {key} must be."


def _lacks_its_number(key: str, value: str) -> bool:
    return key in KEYS and KEYS[key].numeric and not _NUMBER.fullmatch(value)


def _is_known(key: str, value: str, choices: Collection[str]) -> bool:
    return value in choices or (key == "difficulty" and nodes_in(value) is not None)


def _unknown_value(key: str, value: str, choices: Collection[str]) -> str:
    """Return the message for a value, which offers each choice under its short name alone."""
    is_qualified = "/" in value or "@" in value
    offered = [choice for choice in choices if is_qualified or key == "model" or not {"/", "@"} & set(choice)]
    return unknown(key.replace("_", " "), value, offered)


def refuse_unknown_values(view: ViewSpec, graded: Graded, find_known: Callable[[], KnownValues]) -> None:
    """Refuse a value of a filter that neither these results nor any suite has. One that a run could give is allowed."""
    layout = lay_out(view, graded)
    if not (layout.of_items or graded.runs):
        return
    filters = [view.filter, *(wanted for figure in view.metric for wanted in (figure.filter, figure.minus))]
    for name, values in (pair for wanted in filters for pair in wanted.items()):
        dimension = layout.dimensions[name]
        if dimension.groups:
            choices = set(dimension.groups)
        else:
            selection = Selection(layout.dimensions, [name], {}, of_items=layout.of_items)
            rows = selected_rows(graded, selection, METRICS["items"])
            names = f"SELECT DISTINCT unnest([cell[1], {dimension.key.alias_sql or 'cell[1]'}]) FROM ({rows.sql})"
            choices = {value for (value,) in graded.db.execute(names, rows.values).fetchall()}
        lacking = [value for value in values if not _is_known(name, value, choices)]
        if lacking and name != "model" and not dimension.groups:
            # Where the values cannot be listed, as for a number of nodes, any is taken to be possible.
            choices |= find_known().of().get(name, set(lacking))
        for value in lacking:
            if _lacks_its_number(name, value):
                raise GraphGaugeError(f"in the filter: {value!r} is no number, which {name} must be.")
            if value not in choices:
                raise GraphGaugeError(f"in the filter: {_unknown_value(name, value, choices)}")
