"""Give each model its one number, with the baseline and the shortcut beside it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Literal, NamedTuple

from graphgauge.results.entrants import Entrant
from graphgauge.results.graded import Graded
from graphgauge.results.horizon_text import climb_text
from graphgauge.results.metrics import METRICS, Metric
from graphgauge.results.statistics import interval_of_mean

from .estimates import Estimate, equal_mean
from .layout import Layout, shared_set
from .marks import set_coverages
from .measuring import measure
from .selecting import Selection

_CHEAP: tuple[Literal["baseline", "shortcut"], ...] = ("baseline", "shortcut")


class HeadlineColumn(NamedTuple):
    """One column of the headline."""

    title: str
    metric: Metric
    #: By the value of the key `model`.
    estimates: Mapping[str, Estimate]


class Headline(NamedTuple):
    """The columns that come first. The models are ranked by the first of them."""

    columns: list[HeadlineColumn]
    notes: list[str]


def headline_of(layout: Layout, graded: Graded) -> Headline:
    """Return the accuracy on a set or on one suite, or else the mean of the suites. A climb's horizon comes first."""
    accuracies = _scores(layout, graded, METRICS["accuracy"])
    title, note = _title_and_note(layout, graded, accuracies)
    columns = [HeadlineColumn(title, METRICS["accuracy"], accuracies)]
    for name in _CHEAP:
        estimates = _scores(layout, graded, METRICS[name])
        if not layout.view.filter and not shared_set(graded):
            estimates |= _from_summaries(graded, name, estimates)
        columns.append(HeadlineColumn(METRICS[name].title, METRICS[name], estimates))
    notes = [
        note,
        "The baseline gives each task's best constant answer, and the shortcut its best cheap policy.",
    ]
    for column in columns:
        if any(estimate.value is None for estimate in column.estimates.values()):
            notes.append(f"{column.title} is not known for every model. {column.metric.remedy}")
    climbs = [(run.name, run.climb) for run in graded.runs if run.climb and run.climb["not_asked"]]
    if climbs:
        horizons = measure(graded, Selection(layout.dimensions, ["model"], layout.view.filter), METRICS["horizon"])
        by_model = {model: estimate for (model,), estimate in horizons.items()}
        columns.insert(0, HeadlineColumn("Horizon", METRICS["horizon"], by_model))
        notes.append("The horizon is the number of nodes at which a model is right half of the time.")
        notes += [f"{name}: {climb_text(climb)}" for name, climb in climbs]
    return Headline(columns, notes)


def _scores(layout: Layout, graded: Graded, metric: Metric) -> dict[str, Estimate]:
    """Return each model's plain figure if all its items are a set's, and otherwise the mean of its suites."""
    by_suite = measure(graded, Selection(layout.dimensions, ["model", "suite"], layout.view.filter), metric)
    parts: defaultdict[str, list[Estimate]] = defaultdict(list)
    for (model, _), estimate in sorted(by_suite.items()):
        parts[model].append(estimate)
    scores = {model: _mean_of_parts(estimates) for model, estimates in parts.items()}
    if any(map(_is_on_a_set, scores.values())):
        plain = measure(graded, Selection(layout.dimensions, ["model"], layout.view.filter), metric)
        scores |= {model: estimate for (model,), estimate in plain.items() if _is_on_a_set(estimate)}
    return scores


def _is_on_a_set(estimate: Estimate) -> bool:
    return all(source.skill for source in estimate.coverage.sources)


def _mean_of_parts(suites: Sequence[Estimate]) -> Estimate:
    """Return the mean of some suites with the summary's interval, which takes them to be independent."""
    mean = equal_mean(suites, is_share=True)
    if mean.value is None or len(suites) == 1:
        return mean
    values = [suite.value or 0.0 for suite in suites]
    return replace(mean, interval=interval_of_mean(values, [suite.interval for suite in suites if suite.interval]))


def _title_and_note(layout: Layout, graded: Graded, accuracies: Mapping[str, Estimate]) -> tuple[str, str]:
    """Name the one number, and say what it is."""
    if record := shared_set(graded):
        titles = {coverage.title for coverage in set_coverages(graded, accuracies.values()).values()}
        title = titles.pop() if len(titles) == 1 else record.name
        if layout.view.filter.keys() - {"model", "strategy"}:
            return f"Part of {record.name}", f"The score is the accuracy on the items of {record.name} that are kept."
        return title, f"The score is the accuracy on the items of the set {record.name}."
    if any(map(_is_on_a_set, accuracies.values())):
        return "Score", "On a set the score is the accuracy, and otherwise the mean of a model's suites."
    suites = {source.suite for estimate in accuracies.values() for source in estimate.coverage.sources}
    if len(suites) == 1:
        return "Overall", f"The overall score is the accuracy on the items of {suites.pop()}."
    return f"Mean of {len(suites)} suites", "The mean weighs equally each of the suites that a model has results on."


def _from_summaries(
    graded: Graded, name: Literal["baseline", "shortcut"], estimates: Mapping[str, Estimate]
) -> dict[str, Estimate]:
    """Return the figures that only the summaries have, since older results do not say which items these get right."""
    found = {}
    for entrant in graded.entrants:
        estimate = estimates.get(entrant.label)
        if estimate and estimate.value is None:
            found[entrant.label] = replace(estimate, value=_mean_of_suites(graded, entrant, name))
    return found


def _mean_of_suites(graded: Graded, entrant: Entrant, name: Literal["baseline", "shortcut"]) -> float | None:
    """Return the mean over an entrant's suites of a figure of its summaries, or None if one of them lacks it."""
    values: defaultdict[str, list[float]] = defaultdict(list)
    weights: defaultdict[str, list[int]] = defaultdict(list)
    for number in entrant.run_numbers:
        for split, scores in graded.runs[number].scores[entrant.model]["by_split"].items():
            value = scores.get(name)
            if value is None:
                return None
            suite = split.partition("/")[0]
            values[suite].append(value)
            weights[suite].append(scores["items"])
    return fmean(fmean(values[suite], weights[suite]) for suite in values)
