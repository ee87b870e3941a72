"""Compare two runs, or two variants of one run, on the problems that both have."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, TypedDict

from graphgauge.core.errors import GraphGaugeError, first_few, unknown
from graphgauge.core.ids import id_stem
from graphgauge.core.item import UNSTATED_VARIANT, Variant
from graphgauge.files.terminal import say
from graphgauge.results.entrants import model_label
from graphgauge.results.graded import open_graded
from graphgauge.results.runs import open_runs
from graphgauge.results.statistics import PairedCluster, difference_interval
from graphgauge.results.store import climb_of
from graphgauge.results.versions import Versions, conflicts_among, versions_of_results

# A side can be filtered by these columns, by `round`, and by any key of a variant.
_FILTER_COLUMNS = ("model", "suite", "split", "task", "difficulty")


class Difference(TypedDict):
    """The accuracy of each side on some pairs, and B's less A's with its 95% interval."""

    pairs: int
    a: float
    b: float
    difference: float
    ci: list[float]


class Comparison(Difference):
    """What `compare --json` prints."""

    format_version: int
    sides: dict[str, str]
    #: Each side's model, with any strategy, as the report names it.
    labels: dict[str, str]
    #: How many problems, or variants of problems, only one side has. They are left out.
    only_a: int
    only_b: int
    by_task: dict[str, Difference]


class _Outcome(NamedTuple):
    """Whether one sample is correct, with what pairs it and what filters it."""

    id: str
    problem_id: str
    graph_id: str
    correct: bool
    strategy: str
    variant: Variant
    #: The variant's keys and the filter columns, with their values.
    facets: Mapping[str, str]


class _Side(NamedTuple):
    """The outcomes on one side of a comparison, and the keys by which they were filtered."""

    label: str
    outcomes: list[_Outcome]
    filter_keys: set[str]
    #: The version of each suite that the outcomes are of.
    versions: Versions


class _PairKey(NamedTuple):
    """What outcomes must share to be paired: a problem, and the part of their variant that is not being compared."""

    problem_id: str
    variant: tuple[tuple[str, str], ...]


class _Pair(NamedTuple):
    """The accuracy of each side on one problem, or on one variant of it."""

    task: str
    graph_id: str
    a: float
    b: float


def compare(a: str, b: str, release: Path | None) -> Comparison:
    """Return the paired difference in accuracy, B less A, overall and by task.

    Each side is a results folder, perhaps followed by filters as in `:KEY=VALUE,KEY=VALUE`.
    """
    side_a = _read_side(a, release)
    side_b = _read_side(b, release)
    _check_versions(side_a, side_b)
    _warn_of_climbs({"A": a, "B": b})
    # Outcomes are paired if their variants agree on every key that no filter names.
    compared_keys = side_a.filter_keys | side_b.filter_keys
    groups_a = _by_variant(side_a.outcomes, compared_keys)
    groups_b = _by_variant(side_b.outcomes, compared_keys)
    if groups_a.keys().isdisjoint(groups_b):
        # No variants agree, so whole problems are paired.
        groups_a = _by_problem(side_a.outcomes)
        groups_b = _by_problem(side_b.outcomes)
    pairs = [_pair_of(groups_a[key], groups_b[key]) for key in groups_a if key in groups_b]
    if not pairs:
        raise GraphGaugeError(f"{a} and {b} have no problem in common. Compare runs of one suite, split and seed.")

    by_task = defaultdict(list)
    for pair in pairs:
        by_task[pair.task].append(pair)
    return {
        "format_version": 1,
        "sides": {"a": a, "b": b},
        "labels": {"a": side_a.label, "b": side_b.label},
        **_difference(pairs),
        "only_a": len(groups_a) - len(pairs),
        "only_b": len(groups_b) - len(pairs),
        "by_task": {task: _difference(by_task[task]) for task in sorted(by_task)},
    }


def _read_side(side: str, release: Path | None) -> _Side:
    """Read the outcomes that `FOLDER` or `FOLDER:KEY=VALUE,...` names. They must all be of one model."""
    folder, filters = _parse_side(side)
    outcomes = _read_outcomes(side, Path(folder), release, filters.pop("round", None))
    outcomes = _filtered(side, outcomes, filters)
    models = sorted({outcome.facets["model"] for outcome in outcomes})
    if len(models) > 1:
        raise GraphGaugeError(
            f"{folder}: it holds the models {first_few(models)}. Name one, as {folder}:model={models[0]}"
        )
    suites = {outcome.facets["suite"] for outcome in outcomes}
    versions = {suite: version for suite, version in versions_of_results(Path(folder)).items() if suite in suites}
    strategy = max((outcome.strategy for outcome in outcomes), default="direct")
    return _Side(model_label("".join(models), strategy), outcomes, set(filters), versions)


def _check_versions(a: _Side, b: _Side) -> None:
    """Refuse two versions of one suite, and warn where one version asked the same problem in other words."""
    if conflicts := conflicts_among([a.versions, b.versions]):
        raise GraphGaugeError(
            f"the runs are of different versions: {' and '.join(conflicts)}. "
            f"Run both on one of them, as in `graphgauge eval {conflicts[-1]}`."
        )
    ids_a, ids_b = (
        {(id_stem(outcome.id), str(outcome.variant)): outcome.id for outcome in side.outcomes} for side in (a, b)
    )
    if reworded := sum(ids_a[item] != ids_b[item] for item in ids_a.keys() & ids_b.keys()):
        say(f"Warning: {reworded:,} items have another prompt on each side, by other specs or seeds.", aside=True)


def _warn_of_climbs(sides: Mapping[str, str]) -> None:
    """Warn of each side that is a climb, since the pairs then stop at the size where it gave out."""
    for letter, side in sides.items():
        folder, _ = _parse_side(side)
        climb = climb_of(Path(folder))
        if climb and climb["not_asked"]:
            say(
                f"Warning: {letter} is a climb, so the pairs lack the sizes that it did not reach, and any lead that "
                "the other has there. `graphgauge report` shows their horizons.",
                aside=True,
            )


def _parse_side(side: str) -> tuple[str, dict[str, str]]:
    """Split a side into its folder and its filters. A folder that exists is taken whole, whatever its name holds."""
    match = re.fullmatch(r"(?P<folder>.+?):(?P<filters>\w+=.*)", side)
    if not match or Path(side).is_dir():
        return side, {}
    return match["folder"], dict(re.findall(r"(\w+)=([^,]*)", match["filters"]))


def _read_outcomes(side: str, folder: Path, release: Path | None, round_filter: str | None) -> list[_Outcome]:
    """Read the outcome of every sample in a results folder, after the given round or else after its last."""
    with open_graded(open_runs([folder], release)) as graded:
        columns = ", ".join(_FILTER_COLUMNS)
        condition = _round_condition(side, round_filter)
        sql = f"SELECT id, problem_id, graph_id, correct, strategy, variant, {columns} FROM graded WHERE {condition}"
        rows = graded.db.execute(sql).fetchall()
    parse_variant = cache(json.loads)
    outcomes = []
    for item_id, problem_id, graph_id, correct, strategy, variant_text, *values in rows:
        variant = {**UNSTATED_VARIANT, **parse_variant(variant_text)}
        facets = variant | dict(zip(_FILTER_COLUMNS, values, strict=True))
        outcomes.append(_Outcome(item_id, problem_id, graph_id, correct, strategy, variant, facets))
    return outcomes


def _round_condition(side: str, round_filter: str | None) -> str:
    """Return the SQL condition for each sample's verdict after the given round, or else after its last."""
    if not round_filter:
        return "final"
    if not round_filter.isdecimal():
        raise GraphGaugeError(f"{side}: a round is a number, from 0.")
    # A reply that got no further round stands in the later ones.
    number = int(round_filter)
    return f"round = {number} OR (final AND round < {number})"


def _filtered(side: str, outcomes: list[_Outcome], filters: Mapping[str, str]) -> list[_Outcome]:
    """Return the outcomes that meet every filter. Refuse a key or a value that would leave none."""
    kept = outcomes
    for key, value in filters.items():
        known_values = {outcome.facets[key] for outcome in kept if key in outcome.facets}
        if not known_values:
            variant_keys = {name for outcome in outcomes for name in outcome.variant}
            raise GraphGaugeError(f"{side}: {unknown('key', key, {*_FILTER_COLUMNS, 'round', *variant_keys})}")
        if value not in known_values:
            raise GraphGaugeError(f"{side}: {unknown(key, value, known_values)}")
        kept = [outcome for outcome in kept if outcome.facets.get(key) == value]
    return kept


def _by_variant(outcomes: Sequence[_Outcome], ignored_keys: Collection[str]) -> dict[_PairKey, list[_Outcome]]:
    """Group outcomes by their problem and their variant, without some of the variant's keys."""
    groups = defaultdict(list)
    for outcome in outcomes:
        variant = tuple((key, value) for key, value in outcome.variant.items() if key not in ignored_keys)
        groups[_PairKey(outcome.problem_id, variant)].append(outcome)
    return groups


def _by_problem(outcomes: Sequence[_Outcome]) -> dict[_PairKey, list[_Outcome]]:
    """Group outcomes by their problem alone."""
    groups = defaultdict(list)
    for outcome in outcomes:
        groups[_PairKey(outcome.problem_id, ())].append(outcome)
    return groups


def _pair_of(outcomes_a: Sequence[_Outcome], outcomes_b: Sequence[_Outcome]) -> _Pair:
    """Average each side's outcomes on one problem."""
    first = outcomes_a[0]
    accuracy_a = fmean(outcome.correct for outcome in outcomes_a)
    accuracy_b = fmean(outcome.correct for outcome in outcomes_b)
    return _Pair(first.facets["task"], first.graph_id, accuracy_a, accuracy_b)


def _difference(pairs: Sequence[_Pair]) -> Difference:
    """Return each side's mean accuracy on these pairs, and the difference with an interval clustered by graph."""
    sizes = Counter(pair.graph_id for pair in pairs)
    totals = dict.fromkeys(sizes, 0.0)
    for pair in pairs:
        totals[pair.graph_id] = totals[pair.graph_id] + pair.b - pair.a
    clusters = [PairedCluster(totals[graph_id], size) for graph_id, size in sizes.items()]
    a = fmean(pair.a for pair in pairs)
    b = fmean(pair.b for pair in pairs)
    return {"pairs": len(pairs), "a": a, "b": b, "difference": b - a, "ci": list(difference_interval(clusters))}
