"""The numbers and the failures that a report shows."""

import base64
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection

from graphgauge.results.query import parquet
from graphgauge.results.statistics import Clusters, interval

from .runs import Run

_SIZE = "CASE WHEN num_nodes < 10 THEN 0 WHEN num_nodes < 50 THEN num_nodes // 5 * 5 ELSE 50 END"
# Each plot's title, and the SQL of a row's group.
_FACETS = {
    "task": "task || CASE WHEN (variant->>'reply_style') = 'code' THEN '/code' ELSE '' END",
    "problem": "(variant->>'problem') || '/' || task",
    "split": "suite || '/' || split",
    "size": _SIZE,
    "encoding": "variant->>'encoding'",
    "prompt style": "variant->>'prompt_style'",
    "event count": "variant->>'event_count'",
}
_METRICS = {
    "decision_correct": "Yes or no right, whatever the witness",
    "correct_rate": "True edges listed",
    "error_rate": "Listed edges that are false",
    "feasible": "Feasible, whether optimal or not",
    "steps_correct": "Replies whose steps are all true",
}
MOST_FAILURES = 400
_MOST_PICTURES = 60
_LONGEST_TEXT = 12_000


class Entrant(NamedTuple):
    """One model in one run. `coverage` tells its set of items from others."""

    place: int
    model: str
    label: str
    scores: Mapping[str, Any]
    coverage: int


class Point(NamedTuple):
    entrant: int
    rate: float
    low: float
    high: float
    items: int


class Plot(NamedTuple):
    title: str
    groups: Mapping[str, Sequence[Point]]
    baselines: Mapping[str, float]


def entrants_of(runs: Sequence[Run], db: DuckDBPyConnection) -> list[Entrant]:
    """Best first."""
    found = []
    sql = "SELECT place, model, max(strategy), bit_xor(item) FROM (SELECT place, model, hash(id) AS item, "
    sql += "max(strategy) AS strategy FROM graded GROUP BY ALL) GROUP BY ALL ORDER BY ALL"
    for place, model, strategy, coverage in db.execute(sql).fetchall():
        summary = runs[place].summary
        label = model + f" ({strategy})" * (strategy != "direct") + f" [{runs[place].name}]" * (len(runs) > 1)
        found.append(Entrant(place, model, label, summary.get("models", {}).get(model, summary), coverage))
    return sorted(found, key=lambda entrant: -entrant.scores["accuracy"])


def plots(entrants: Sequence[Entrant], db: DuckDBPyConnection) -> list[Plot]:
    number, found = {entrant[:2]: at for at, entrant in enumerate(entrants)}, []
    for title, facet in _FACETS.items():
        items = (
            f"SELECT {facet} AS own, place, model, graph_id, avg(correct::INT) AS ok "
            "FROM graded WHERE final GROUP BY 1, 2, 3, 4, id"
        )
        graphs = (
            f"SELECT own, place, model, count(*)::DOUBLE AS n, sum(ok) AS t FROM ({items}) "
            "WHERE own IS NOT NULL GROUP BY own, place, model, graph_id"
        )
        sums = "count(*), sum(n), sum(t), sum(n * n), sum(n * t), sum(t * t)"
        rows = db.execute(f"SELECT own, place, model, {sums} FROM ({graphs}) GROUP BY 1, 2, 3").fetchall()
        groups = defaultdict(list)
        for group, at, own in sorted((row[0], number[row[1:3]], Clusters(*row[3:])) for row in rows):
            point = Point(at, own.totals / own.sizes, *interval(own), int(own.sizes))
            groups[_nodes(group) if title == "size" else group].append(point)
        baselines = {k: v["baseline"] for e in entrants[::-1] for k, v in e.scores.get(f"by_{title}", {}).items()}
        if len(groups) > 1 or title == "task":
            found.append(Plot(f"Accuracy by {title}", groups, baselines))
    by_type = defaultdict(list)
    for at, entrant in enumerate(entrants):
        for name, rate in entrant.scores["cpr_by"]["type"].items():
            by_type[name].append(Point(at, rate, rate, rate, 0))
    return [*found, Plot("Constraints passed, by type", dict(sorted(by_type.items())), {})]


def _nodes(fewest: int) -> str:
    return "under 10 nodes" if not fewest else "50 or more" if fewest == 50 else f"{fewest}–{fewest + 4} nodes"


def metrics(entrants: Sequence[Entrant]) -> list[Plot]:
    found = []
    for name, title in _METRICS.items():
        groups = defaultdict(list)
        for at, entrant in enumerate(entrants):
            for group, scores in entrant.scores.get("by_problem", entrant.scores["by_task"]).items():
                if (rate := scores["metrics"].get(name)) is not None:
                    groups[group].append(Point(at, rate, rate, rate, scores["items"]))
        found += [Plot(title, dict(sorted(groups.items())), {})] * bool(groups)
    return found


def error_kinds(entrants: Sequence[Entrant], db: DuckDBPyConnection) -> list[Plot]:
    number, groups = {entrant[:2]: at for at, entrant in enumerate(entrants)}, defaultdict(list)
    sql = (
        "SELECT error_kind, place, model, count(*), count(*) / sum(count(*)) OVER (PARTITION BY place, model) "
        "FROM graded WHERE final AND error_kind IS NOT NULL GROUP BY 1, 2, 3 ORDER BY 1, 2, 3"
    )
    for kind, place, model, count, share in db.execute(sql).fetchall():
        groups[kind].append(Point(number[place, model], share, share, share, count))
    return [Plot("Kinds of error, as a share of the wrong matrices", groups, {})] if groups else []


def failures(runs: Sequence[Run], entrants: Sequence[Entrant], db: DuckDBPyConnection) -> list[dict[str, Any]]:
    """The same number of each model, task and status, as far as there are any."""
    db.execute(
        "CREATE TABLE shown AS SELECT place, model, id, sample, round FROM graded WHERE final AND NOT correct "
        "ORDER BY row_number() OVER (PARTITION BY place, model, task, "
        "status ORDER BY hash(id), sample), hash(id, model) "
        f"LIMIT {MOST_FAILURES}"
    )
    labels, found, pictures = {entrant[:2]: entrant.label for entrant in entrants}, [], 0
    for at, run in enumerate(runs):
        chosen = f"id IN (SELECT id FROM shown WHERE place = {at})"
        sql = (
            "SELECT model, id, task, status, prompt, response, r.answer, i.answer, "
            "checks, example_image.bytes, image.bytes "
            f"FROM (FROM {parquet([run.results])} WHERE {chosen}) r JOIN (FROM shown WHERE place = {at}) "
            f"USING (model, id, sample, round) JOIN (FROM {run.items} WHERE {chosen}) i USING (id) ORDER BY hash(id)"
        )
        for model, name, task, status, prompt, reply, read, expected, checks, *images in db.execute(sql).fetchall():
            pictures += any(images)
            if pictures <= _MOST_PICTURES * (at + 1) / len(runs) or not any(images):
                texts = {"prompt": prompt, "reply": reply, "read": read, "expected": expected}
                reasons = {check["reason"]: check["type"] for check in checks if not check["passed"]}
                found.append(
                    {"model": labels[at, model], "id": name, "task": task, "status": status}
                    | {key: _cut(text or "") for key, text in texts.items()}
                    | {
                        "reasons": [
                            _cut(why if status != "wrong" else f"{kind}: {why}") for why, kind in reasons.items()
                        ]
                    }
                    | {"pictures": [base64.b64encode(png).decode() for png in images if png]}
                )
            else:
                pictures -= 1
    return found


def _cut(text: str) -> str:
    half = _LONGEST_TEXT // 2
    return (
        text
        if len(text) <= _LONGEST_TEXT
        else f"{text[:half]}\n[… {len(text) - 2 * half:,} characters …]\n{text[-half:]}"
    )
