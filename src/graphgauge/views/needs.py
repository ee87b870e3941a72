"""Work out which runs would fill a view, or its gaps. `remedies.py` writes them as commands."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from graphgauge.builders.problem import DEFAULT_SEED
from graphgauge.catalog.versions import built_in_suites, versions_of
from graphgauge.catalog.view_specs import METRIC_KEY
from graphgauge.dataset.stored import Release
from graphgauge.results.graded import Graded
from graphgauge.results.keys import SUITE_WITH_KEY
from graphgauge.results.metrics import SUITE_WITH_METRIC

from .dimensions import Wanted
from .estimates import Source
from .grid import Grid, Place, entrant_keys, only, without
from .layout import Layout, Measure, shared_set

#: The values that a run needs of each key. A key that is not there is not narrowed.
#: Beside the keys of views, it may have a "set", a "release" to take the items from, and a "seed".
Need = dict[str, tuple[str, ...]]

# A release that was built with only these selectors holds whole tasks, as a new run would.
_PLAIN_SELECTORS = {"skill", "split", "task"}


def needs_of_view(layout: Layout, graded: Graded, grid: Grid) -> Iterator[Need]:
    """Yield what would fill a view that has no figure. Its grid may have results that lack the metric."""
    sources = {source for estimate in grid.estimates.values() for source in estimate.coverage.sources}
    for measure in layout.measures:
        for wanted in _filters_of(measure):
            need = _plain_keys(layout, {**_declared(layout), **wanted})
            suites = need.get("suite") or _suites_to_suggest(layout, measure, need)
            if suites or not sources:
                yield need | {"suite": tuple(suites or _names_of_releases(graded))}
            else:
                yield from (need | where for where in _where_they_are(graded, sources))


def _declared(layout: Layout) -> dict[str, Sequence[str]]:
    """Return the values that a view expects in its rows and columns, by key."""
    return {key: layout.declared(key) for key in layout.keys if layout.declared(key)}


def _suites_to_suggest(layout: Layout, measure: Measure, need: Need) -> list[str]:
    """List suites that have the tasks, the keys or the metric of a view that names none. Any may serve some views."""
    if layout.view.needs.suite:
        return [layout.view.needs.suite]
    if tasks := need.get("task"):
        having = [suite.name for suite in built_in_suites(None) if set(tasks) <= set(suite.tasks)]
        return _suites_of_tasks(need) or having[:1]
    suites = [SUITE_WITH_KEY.get(key) for key in (*layout.keys, *need)]
    return [suite for suite in (*suites, SUITE_WITH_METRIC.get(measure.metric.name)) if suite][:1]


def _names_of_releases(graded: Graded) -> list[str]:
    """Name the set that the releases hold, or else their suites."""
    if record := shared_set(graded):
        return [record.name]
    return sorted({suite for release in graded.releases for suite in release.manifest.suites})


def needs_of_gaps(layout: Layout, graded: Graded, grid: Grid) -> Iterator[Need]:
    """Yield what would fill each gap: the items that other models have there, or else more like the model's own."""
    who_keys = entrant_keys(layout)
    model_keys = [key for key in who_keys if key != "strategy"]
    sources_by_model: defaultdict[Place, set[Source]] = defaultdict(set)
    sources_by_subject: defaultdict[Place, set[Source]] = defaultdict(set)
    for place, estimate in grid.estimates.items():
        sources_by_model[only(place, model_keys)] |= estimate.coverage.sources
        sources_by_subject[without(place, who_keys)] |= estimate.coverage.sources
    measures = {measure.name: measure for measure in layout.measures}
    for gap in sorted(grid.gaps, key=repr):
        values = {key: value for key, value in gap if value is not None}
        own = sources_by_model[only(gap, model_keys)]
        if len(values) < len(gap) or not own:
            continue
        at_gap: dict[str, Sequence[str]] = {
            key: [value] for key, value in values.items() if value and key not in (METRIC_KEY, *model_keys)
        }
        others = sources_by_subject[without(gap, who_keys)]
        if shared_set(graded) and not others and "skill" not in at_gap:
            # A suite's run never joins that of a set which draws on the suite, so it must fill the whole view.
            at_gap = _declared(layout) | {key: at_gap[key] for key in who_keys if key in at_gap}
        for wanted in _filters_of(measures[values[METRIC_KEY]], at_gap):
            need = _plain_keys(layout, wanted)
            for where in _where_they_are(graded, others) if others else _beside_own(graded, own, need):
                yield _with_entrant(layout, graded, own, need | where)


def _filters_of(measure: Measure, at_gap: Wanted | None = None) -> list[Wanted]:
    """List the filters that a metric reads results under. A difference has two."""
    wanted = {**measure.wanted, **(at_gap or {})}
    return [wanted, {**wanted, **measure.minus}] if measure.minus else [wanted]


def _plain_keys(layout: Layout, wanted: Wanted) -> Need:
    """Return a filter with each group replaced by its members, unless the grouped key is narrowed further itself."""
    need = {name: tuple(values) for name, values in wanted.items() if not layout.dimensions[name].groups}
    for name, values in wanted.items():
        dimension = layout.dimensions[name]
        if members := [member for group in values for member in dimension.groups.get(group, ())]:
            narrower = [value for value in need.get(dimension.key.name, members) if value in members]
            need[dimension.key.name] = tuple(narrower or members)
    return need


def _with_entrant(layout: Layout, graded: Graded, own: Collection[Source], need: Need) -> Need:
    """Add the model whose results these are, and its strategy unless the need names one."""
    if layout.of_items:
        return need
    entrant = graded.entrants[min(source.entrant for source in own)]
    strategy = layout.view.needs.strategy or entrant.strategy
    return {"strategy": (strategy,), **need, "model": (entrant.model,)}


def _where_they_are(graded: Graded, sources: Collection[Source]) -> Iterator[Need]:
    """Yield where to find these items again: in a set's skills, or in each suite's splits."""
    by_name: defaultdict[str, list[Source]] = defaultdict(list)
    for source in sources:
        record = graded.releases[source.run_number].manifest.item_set
        by_name[record.name if record else source.suite].append(source)
    for name, its_sources in sorted(by_name.items()):
        release = graded.releases[min(source.run_number for source in its_sources)]
        if record := release.manifest.item_set:
            skills = {source.skill for source in its_sources if source.skill}
            need: Need = {"set": (name,)}
            if skills != record.sizes.keys():
                need["skill"] = tuple(sorted(skills))
        else:
            need = {"suite": (name,), "split": tuple(sorted({source.split for source in its_sources}))}
        yield need if _is_plain(release) else need | {"release": (str(release.folder),)}


def _is_plain(release: Release) -> bool:
    """Tell whether a run that names no release gets this one's items."""
    manifest = release.manifest
    is_newest = all(versions_of(name)[:1] == [suite.version] for name, suite in manifest.suites.items())
    return is_newest and manifest.seed == DEFAULT_SEED and manifest.selectors.keys() <= _PLAIN_SELECTORS


def _beside_own(graded: Graded, own: Collection[Source], need: Need) -> Iterator[Need]:
    """Yield where to find items that no model has, so that they join a model's own: by its seed and its versions."""
    manifest = graded.releases[min(source.run_number for source in own)].manifest
    seed: Need = {} if manifest.seed == DEFAULT_SEED else {"seed": (str(manifest.seed),)}
    record = shared_set(graded)
    if record and "skill" in need:
        yield seed | {"set": (record.name,)}
        return
    for suite in need.get("suite") or _suites_of_tasks(need) or sorted({source.suite for source in own}):
        held = manifest.suites.get(suite)
        is_older = held is not None and held.version in versions_of(suite)[1:]
        splits = need.get("split") or sorted({source.split for source in own if source.suite == suite})
        yield seed | {"suite": (f"{suite}@{held.version}" if held and is_older else suite,), "split": tuple(splits)}


def _suites_of_tasks(need: Need) -> list[str]:
    """List the suites of the tasks that are written as SUITE/TASK."""
    tasks = (task.removesuffix("/code") for task in need.get("task", ()))
    return list(dict.fromkeys(task.partition("/")[0] for task in tasks if "/" in task))
