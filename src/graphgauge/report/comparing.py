"""Paired differences between two runs, or between two variants of one."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from graphgauge.core.errors import GraphGaugeError, some, unknown
from graphgauge.results.statistics import difference_interval

from .runs import joined, open_runs

_COLUMNS = ("model", "suite", "split", "task", "difficulty", "round")


class Outcome(NamedTuple):
    id: str
    problem_id: str
    graph_id: str
    task: str
    variant: Mapping[str, str]
    correct: bool


def compare(a: str, b: str, release: Path | None) -> dict[str, Any]:
    """Each side is a results folder, perhaps followed by `:KEY=VALUE,KEY=VALUE`. The difference is B less A."""
    (first, keys), (second, more_keys) = _side(a, release), _side(b, release)
    # Rows pair only with rows that are alike in all that the sides do not name, if there are any.
    for varied in ({*keys, *more_keys}, None):
        one, other = (_by_pair(side, varied) for side in (first, second))
        if shared := [pair for pair in one if pair in other]:
            break
    else:
        raise GraphGaugeError(f"{a} and {b} have no problem in common. Compare runs of one suite, split and seed.")
    pairs: list[tuple[Any, ...]] = [
        (one[pair][0], *(fmean(row.correct for row in side[pair]) for side in (one, other))) for pair in shared
    ]
    by_task: dict[str, list[Any]] = defaultdict(list)
    for scores in pairs:
        by_task[scores[0].task].append(scores)
    return {
        "format_version": 1,
        "sides": {"a": a, "b": b},
        **_figures(pairs),
        "only_a": len(one) - len(shared),
        "only_b": len(other) - len(shared),
        "by_task": {task: _figures(own) for task, own in sorted(by_task.items())},
    }


def _side(given: str, release: Path | None) -> tuple[list[Outcome], Collection[str]]:
    named = None if Path(given).is_dir() else re.fullmatch(r"(.+?):(\w+=.*)", given)
    folder, filters = (named[1], dict(re.findall(r"(\w+)=([^,]*)", named[2]))) if named else (given, {})
    with joined(open_runs([Path(folder)], release)) as db:
        # A reply that was right in an earlier round stands in the later ones.
        last = filters.pop("round", None)
        if last and not last.isdecimal():
            raise GraphGaugeError(f"{given}: a round is a number, from 0.")
        when = f"round = {int(last)} OR (final AND round < {int(last)})" if last else "final"
        columns = ", ".join(_COLUMNS[:-1])
        stored = db.execute(
            f"SELECT id, problem_id, graph_id, correct, variant, {columns} FROM graded WHERE {when}"
        ).fetchall()
    variants = {text: json.loads(text) for text in {row[4] for row in stored}}
    rows = [(row, variants[row[4]] | dict(zip(_COLUMNS, row[5:], strict=False))) for row in stored]
    for key, value in filters.items():
        if not (known := {facets[key] for _, facets in rows if key in facets}):
            raise GraphGaugeError(
                f"{given}: {unknown('key', key, {*_COLUMNS, *(k for v in variants.values() for k in v)})}"
            )
        if value not in known:
            raise GraphGaugeError(f"{given}: {unknown(key, value, known)}")
        rows = [(row, facets) for row, facets in rows if facets.get(key) == value]
    if len(models := sorted({facets["model"] for _, facets in rows})) > 1:
        raise GraphGaugeError(f"{folder}: it holds the models {some(models)}. Name one, as {folder}:model={models[0]}")
    return [Outcome(row[0], row[1], row[2], facets["task"], variants[row[4]], row[3]) for row, facets in rows], filters


def _by_pair(side: Sequence[Outcome], varied: Collection[str] | None) -> dict[object, list[Outcome]]:
    groups: dict[object, list[Outcome]] = defaultdict(list)
    for row in side:
        rest = () if varied is None else tuple(entry for entry in row.variant.items() if entry[0] not in varied)
        groups[row.problem_id, rest].append(row)
    return groups


def _figures(pairs: Sequence[tuple[Any, ...]]) -> dict[str, Any]:
    clusters: dict[str, tuple[float, int]] = defaultdict(lambda: (0.0, 0))
    for row, a, b in pairs:
        total, size = clusters[row.graph_id]
        clusters[row.graph_id] = (total + b - a, size + 1)
    a, b = (fmean(pair[at] for pair in pairs) for at in (1, 2))
    return {
        "pairs": len(pairs),
        "a": a,
        "b": b,
        "difference": b - a,
        "ci": list(difference_interval(clusters.values())),
    }
