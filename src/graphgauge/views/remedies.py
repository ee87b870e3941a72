"""Write the command of the run that would fill a view, or its gaps."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from graphgauge.catalog.view_specs import METRIC_KEY
from graphgauge.core.sizes import nodes_in
from graphgauge.results.graded import Graded

from .dimensions import Wanted
from .estimates import Source
from .grid import Grid, Place, entrant_keys, only, without
from .layout import Layout, Measure, shared_set

_SELECTORS = ("skill", "split", "task", "difficulty")
# The other keys of a variant describe the problem, and `--variant` does not choose by them.
_VARIANTS = ("encoding", "labels", "edge_order", "prompt_style", "reply_style")
_NOT_IN_A_FOLDER_NAME = re.compile(r"[^A-Za-z0-9._]+")
_LONGEST_FOLDER_NAME = 80


class _Job(NamedTuple):
    """What one command cannot have two of."""

    model: str
    strategy: str
    suite: str


#: The values that a run needs of each key. A key that is not there is not narrowed.
_Need = dict[str, list[str]]


def commands_for_view(layout: Layout, graded: Graded, grid: Grid) -> list[str]:
    """Return the commands that would fill a view that has no figure. Its grid may have results that lack the metric."""
    sources = {source for estimate in grid.estimates.values() for source in estimate.coverage.sources}
    usual = _usual(graded, sources, ()) if sources and not layout.view.needs.suite else {}
    needs = [
        ("NAME", usual | _plain_keys(layout, {**_declared(layout), **wanted}))
        for measure in layout.measures
        for wanted in _filters_of(measure)
    ]
    return _commands(layout, needs)


def commands_for_gaps(layout: Layout, graded: Graded, grid: Grid) -> list[str]:
    """Return the commands that would fill the gaps of a grid."""
    who_keys = entrant_keys(layout)
    sources_by_who: defaultdict[Place, set[Source]] = defaultdict(set)
    sources_by_subject: defaultdict[Place, set[Source]] = defaultdict(set)
    for place, estimate in grid.estimates.items():
        sources_by_who[without(only(place, who_keys), ["strategy"])] |= estimate.coverage.sources
        sources_by_subject[without(place, who_keys)] |= estimate.coverage.sources
    measures = {measure.name: measure for measure in layout.measures}
    needs = []
    for gap in sorted(grid.gaps, key=repr):
        values = dict(gap)
        if None in values.values():
            continue
        own_sources = sources_by_who[without(only(gap, who_keys), ["strategy"])]
        entrant = graded.entrants[min(source.entrant for source in own_sources)] if graded.entrants else None
        usual = _usual(graded, sources_by_subject[without(gap, who_keys)], own_sources)
        if entrant:
            usual["strategy"] = [entrant.strategy]
        at_gap = {key: [value] for key, value in values.items() if value and key != METRIC_KEY}
        for wanted in _filters_of(measures[values[METRIC_KEY] or ""]):
            needs.append((entrant.model if entrant else "", usual | _plain_keys(layout, {**wanted, **at_gap})))
    return _commands(layout, needs)


def _filters_of(measure: Measure) -> list[Wanted]:
    """List the filters that a metric reads results under. A difference has two."""
    return [measure.wanted, {**measure.wanted, **measure.minus}] if measure.minus else [measure.wanted]


def _declared(layout: Layout) -> Wanted:
    return {key: layout.declared(key) for key in layout.keys if layout.declared(key)}


def _usual(graded: Graded, of_others: Iterable[Source], own: Iterable[Source]) -> _Need:
    """Return where a gap's items are: where other models' are or, if none has any, where the model's others are."""
    if record := shared_set(graded):
        skills = sorted({source.skill for source in of_others if source.skill})
        return {"set": [record.name], **({"skill": skills} if skills else {})}
    sources = list(of_others)
    if not sources:
        return {"suite": sorted({source.suite for source in own})}
    need = {"suite": sorted({source.suite for source in sources}), "split": sorted({each.split for each in sources})}
    sizes = {nodes_in(source.difficulty) or 0 for source in sources}
    return need if 0 in sizes else need | {"sizes": [str(size) for size in sorted(sizes)]}


def _plain_keys(layout: Layout, wanted: Wanted) -> _Need:
    """Return a filter with each group replaced by its members, unless the grouped key is there itself."""
    need = {name: list(values) for name, values in wanted.items() if not layout.dimensions[name].groups}
    for name, values in wanted.items():
        dimension = layout.dimensions[name]
        if dimension.groups:
            members = [member for group in values for member in dimension.groups.get(group, ())]
            need.setdefault(dimension.key.name, members)
    return need


def _commands(layout: Layout, needs: Iterable[tuple[str, _Need]]) -> list[str]:
    """Return one command for each model, strategy and suite, which covers all that is needed of it."""
    merged: dict[_Job, _Need] = {}
    for model, need in needs:
        suites = need.get("set") or need.get("suite") or _suites_named_in(need) or [layout.view.needs.suite or "SUITE"]
        for strategy in need.get("strategy") or [layout.view.needs.strategy or "direct"]:
            for suite in suites:
                job = _Job(model, strategy, suite)
                merged[job] = _either(merged.get(job, need), need)
    return list(dict.fromkeys(_command(layout, job, need) for job, need in merged.items()))


def _suites_named_in(need: _Need) -> list[str]:
    """List the suites of the tasks that are written as SUITE/TASK."""
    tasks = (task.removesuffix("/code") for task in need.get("task", ()))
    return list(dict.fromkeys(task.partition("/")[0] for task in tasks if "/" in task))


def _either(first: _Need, second: _Need) -> _Need:
    """Return the narrowest need that covers both."""
    return {key: list(dict.fromkeys([*first[key], *second[key]])) for key in first if key in second}


def _command(layout: Layout, job: _Job, need: _Need) -> str:
    """Write one `eval` command or, for a view of items, one `build` command."""
    selectors = _selectors(job.suite, need)
    if layout.of_items:
        return shlex.join(["graphgauge", "build", job.suite, *selectors, "--out", "release"])
    words = ["graphgauge", "eval", job.suite, *selectors, *layout.view.needs.options]
    if job.strategy != "direct":
        words += ["--strategy", job.strategy]
    samples = max(layout.view.needs.samples or 1, *(measure.metric.samples for measure in layout.measures))
    if samples > 1:
        words += ["--samples", str(samples)]
    parts = [job.model, job.suite, *dict.fromkeys(selectors[1::2][:2]), *({job.strategy} - {"direct"})]
    folder = _NOT_IN_A_FOLDER_NAME.sub("-", "-".join(parts)).strip("-.")[:_LONGEST_FOLDER_NAME]
    out = f"runs/{folder}"
    command = shlex.join([*words, "--model", job.model, "--out", out])
    if grading_options := sorted({measure.metric.grading_option for measure in layout.measures} - {""}):
        command += " && " + shlex.join(["graphgauge", "validate", out, *grading_options, "--out", out])
    return command


def _selectors(suite: str, need: Mapping[str, Sequence[str]]) -> list[str]:
    """Return the options that choose the needed items of one suite or set."""
    words = []
    for key in ("skill",) if "set" in need else _SELECTORS:
        for written in need.get(key, ()):
            value = written.removeprefix(f"{suite}/").removesuffix("/code")
            if "/" not in value:
                words += [f"--{key}", value]
    if "set" in need:
        return words
    if "sizes" in need and "difficulty" not in need:
        words += [word for size in need["sizes"] for word in ("--nodes", size)]
    for key in _VARIANTS:
        words += [word for value in need.get(key, ()) for word in ("--variant", f"{key}={value}")]
    return words
