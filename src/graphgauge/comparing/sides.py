"""Find the sides of a comparison. A side is one model's verdicts in one run or several, perhaps filtered."""

import shlex
from collections.abc import Sequence
from typing import NamedTuple

from graphgauge.core.errors import GraphGaugeError, first_few
from graphgauge.dataset.manifest import SetRecord
from graphgauge.files.terminal import one_line
from graphgauge.results.entrants import model_label
from graphgauge.results.graded import Graded
from graphgauge.results.metrics import Metric
from graphgauge.results.runs import Run, difference_in_drawing
from graphgauge.results.versions import Versions

from .filters import Condition, Verdicts
from .side_text import Filters, read_filters, split_side, write_filters

# A filter on one of these only takes fewer problems. It never changes the verdicts on those that it takes.
_ONLY_NARROW = ("model", "suite", "skill", "task", "difficulty")


class Side(NamedTuple):
    """One model's verdicts, with one for each sample."""

    #: How the side is written on the command line.
    text: str
    #: The model, with any strategy.
    label: str
    model: str
    runs: Sequence[Run]
    filters: Filters
    #: The tables that hold the verdicts, and which of their rows are the side's.
    source: str
    kept: Condition
    #: Which of those the metrics `share` and `replies` count.
    counted: Condition
    #: The version of each suite that the verdicts are of.
    versions: Versions

    @property
    def item_set(self) -> SetRecord | None:
        """The set that the side's items are of, if any."""
        return next(filter(None, (run.release.manifest.item_set for run in self.runs)), None)

    def is_same_as(self, other: "Side") -> bool:
        """Tell whether two sides have the same verdicts on the problems that they share."""
        if self.model != other.model or self.runs != other.runs:
            return False
        keys = {*self.filters, *other.filters}.difference(_ONLY_NARROW)
        return all(self.filters.get(key) == other.filters.get(key) for key in keys)


def find_sides(graded: Graded, text: str, metric: Metric) -> list[Side]:
    """Return a side for each model that `FOLDER+FOLDER:KEY=VALUE,...` leaves. `graded` holds those folders."""
    folders, filters_text = split_side(text)
    resolved = {folder.resolve() for folder in folders}
    run_numbers = [number for number, run in enumerate(graded.runs) if run.results.parent.resolve() in resolved]
    verdicts = Verdicts(graded, run_numbers, metric)
    try:
        filters = read_filters(filters_text, verdicts.has)
        kept, counted = verdicts.conditions(filters)
        sql = f"""
            SELECT model, list(DISTINCT strategy), list(DISTINCT run_number), list(DISTINCT suite)
            FROM {verdicts.source} WHERE {kept.sql} GROUP BY model ORDER BY model
        """
        models = graded.db.execute(sql, kept.values).fetchall()
        sides = []
        for model, strategies, its_run_numbers, suites in models:
            runs = [graded.runs[number] for number in sorted(its_run_numbers)]
            its_text = text
            if len(models) > 1:
                its_text = f"{'+'.join(map(str, folders))}:{write_filters({'model': model, **filters})}"
            its_rows = kept.and_also(Condition("model = ?", (model,)))
            label = model_label(model, max(strategies))
            versions = {suite: version for run in runs for suite, version in run.versions.items() if suite in suites}
            side = Side(its_text, label, model, runs, filters, verdicts.source, its_rows, counted, versions)
            _check_runs_belong_together(graded, side)
            _check_task_is_of_one_suite(side)
            sides.append(side)
    except GraphGaugeError as error:
        raise GraphGaugeError(one_line(f"{text}: {error}")) from None
    return sides


def find_side(graded: Graded, text: str, metric: Metric) -> Side:
    """Return the side that a text names, and refuse one that leaves several models."""
    first, *others = find_sides(graded, text, metric)
    if others:
        models = first_few(repr(side.model) for side in (first, *others))
        raise GraphGaugeError(one_line(f"{text}: it holds the models {models}. Name one, as {shlex.quote(first.text)}"))
    return first


def _check_runs_belong_together(graded: Graded, side: Side) -> None:
    """Refuse a side whose runs were drawn in two ways or asked in two ways, or share an item."""
    if len(side.runs) == 1:
        return
    remedy = "Give them as sides of their own."
    if difference := difference_in_drawing(side.runs):
        raise GraphGaugeError(f"these runs are of different {difference}. {remedy}")
    rows = f"{side.source} WHERE {side.kept.sql}"
    strategies = graded.db.execute(f"SELECT DISTINCT entrant_strategy FROM {rows}", side.kept.values).fetchall()
    if len(strategies) > 1:
        raise GraphGaugeError(f"these runs asked {side.model} by different strategies. {remedy}")
    shared_sql = f"SELECT id FROM {rows} GROUP BY id HAVING min(run_number) < max(run_number) ORDER BY id LIMIT 1"
    if shared := graded.db.execute(shared_sql, side.kept.values).fetchall():
        [(item_id,)] = shared
        raise GraphGaugeError(f"two of these runs of {side.model} have the item {item_id}. {remedy}")


def _check_task_is_of_one_suite(side: Side) -> None:
    """Refuse a task's name that several suites of a set have, since the set's figure would pool them."""
    task = side.filters.get("task")
    if task and side.item_set and len(side.versions) > 1:
        ways = " or ".join(f"task={suite}/{task}" for suite in sorted(side.versions))
        raise GraphGaugeError(f"several suites have a task {task}, and those are never pooled. Write {ways}.")
