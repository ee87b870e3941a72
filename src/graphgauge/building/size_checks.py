"""Refuse a `--nodes` that a selected task cannot be built at, with the range that works and the reason."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from graphgauge.builders.problem import Series
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import parse_id

from .node_ranges import is_listed, range_of_variant, why_no_sizes, why_not_at, why_outside
from .problems import prefix_of, problems_of
from .selection import Selectors


def check_nodes(catalog: Catalog, suites: Sequence[str], selectors: Selectors) -> None:
    """Refuse the selected sizes unless every selected task of these suites takes each of them."""
    if selectors.nodes:
        selected = [series for suite in suites for series in _selected_series(catalog, suite, selectors)]
        check_sizes_of(catalog, selected, selectors)


def check_sizes_of(catalog: Catalog, selected: Sequence[Series], selectors: Selectors) -> None:
    """Refuse the selected sizes unless each of these series takes each of them, in all its selected variants."""
    for nodes in sorted(selectors.nodes):
        if refusals := {series: why for series in selected if (why := why_not_at(catalog, series, nodes))}:
            raise _tasks_refuse(catalog, nodes, refusals, selected, selectors.nodes)
    # An id stands for one variant, and the others of its problem are left out if they cannot show it.
    if selectors.ids is None:
        for nodes in sorted(selectors.nodes):
            for series in selected:
                _check_variants(catalog, series, nodes, selectors)


def _selected_series(catalog: Catalog, suite: str, selectors: Selectors) -> list[Series]:
    """List a suite's selected series. A split that was not named is left out if it has no graphs of a chosen size."""
    named = Selectors(selectors.splits, selectors.tasks, variants=selectors.variants)
    splits = catalog.suites[suite].splits
    problems = named.choose(problems_of(catalog, suite, named, most=1), 0)
    selected = list(dict.fromkeys(problem.series for problem in problems))
    if selectors.ids:
        prefixes = {parse_id(identifier).prefix for identifier in selectors.ids}
        selected = [series for series in selected if prefix_of(catalog, series) in prefixes]
    elif not selectors.splits:
        selected = [series for series in selected if not splits[series.split].on_request]
    with_sizes = {series.split for series in selected if not why_no_sizes(catalog, series)}
    if selectors.splits or not with_sizes:
        return selected
    return [series for series in selected if series.split in with_sizes]


def _tasks_refuse(
    catalog: Catalog, nodes: int, refusals: dict[Series, str], selected: Sequence[Series], sizes: Sequence[int]
) -> GraphGaugeError:
    """Return the error that names the tasks which do not take a size, with their ranges, and those which take all."""
    refused_for: dict[str, list[Series]] = defaultdict(list)
    for series, why in refusals.items():
        refused_for[why].append(series)
    lines = [f"  {_in_words(refused, selected)}: {why}." for why, refused in refused_for.items()]
    unfit = {series.task for series in selected if any(why_not_at(catalog, series, size) for size in sizes)}
    others = _each_once(series.task for series in selected if series.task not in unfit)
    if all(why_no_sizes(catalog, series) for series in refusals):
        remedy = "Leave out --nodes"
    else:
        remedy = "Choose a size in range"
    if others:
        remedy += ", or select the other tasks: " + " ".join(f"--task {task}" for task in others)
    elif other_splits := _each_once(series.split for series in selected if series not in refusals):
        remedy += f", or choose another --split, such as {other_splits[0]}."
    else:
        remedy += "."
    return GraphGaugeError("\n".join([f"--nodes {nodes} cannot be built. The sizes that work are:", *lines, remedy]))


def _in_words(refused: Sequence[Series], selected: Sequence[Series]) -> str:
    """Name some tasks, with their suite and splits. Several that are all the selected ones are not listed."""
    tasks = _each_once(series.task for series in refused)
    places = ", ".join(_each_once(f"{series.suite}/{series.split}" for series in refused))
    if len(tasks) > 1 and len(refused) == len(selected):
        return f"every selected task of {places}"
    return f"{', '.join(tasks)} (in {places})"


def _check_variants(catalog: Catalog, series: Series, nodes: int, selectors: Selectors) -> None:
    """Refuse a size that a selected variant of a series cannot show, and offer the variants that can."""
    if is_listed(catalog, series, nodes):
        return
    variants = catalog.variants(*series)
    for variant in variants:
        is_selected = all(variant[key] in values for key, values in selectors.variants.items() if key in variant)
        if is_selected and (why := why_outside(range_of_variant(catalog, series, variant), nodes)):
            remedy = "Choose a size in range"
            if fitting := _each_once(_encodings_that_show(catalog, series, nodes)):
                remedy += ", or select other variants: " + " ".join(f"--variant encoding={name}" for name in fitting)
            raise GraphGaugeError(
                f"--nodes {nodes} cannot be built. In {series.suite}/{series.split}, the encoding "
                f"{variant['encoding']} takes {why}. {remedy}{'' if fitting else '.'}"
            )


def _encodings_that_show(catalog: Catalog, series: Series, nodes: int) -> Iterator[str]:
    """Yield the encodings in all of whose variants a series can have so many nodes."""
    variants = catalog.variants(*series)
    unfit = {one["encoding"] for one in variants if why_outside(range_of_variant(catalog, series, one), nodes)}
    return (variant["encoding"] for variant in variants if variant["encoding"] not in unfit)


def _each_once(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
