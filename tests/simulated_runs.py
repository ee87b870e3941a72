"""Results of simulated models whose right figures are known, graded by the real grader on any release.

    runs = simulate(release, tmp_path / "run", Model("a", right=share(3, 4)), Model("b", right=where(task="degree")))
    table = table_of("by_task", runs)

A rule is a function of one `Asked`, which has the row and its variant's keys, and the sample and the round.
"""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple
from unittest import mock

from graphgauge.building.selection import Selectors
from graphgauge.catalog.view_specs import ViewSpec
from graphgauge.core.registry import installed_registry
from graphgauge.dataset.stored import Release
from graphgauge.parallel.workers import Workers
from graphgauge.score.grading_spans import GradingRules
from graphgauge.score.scoring import Grading, score
from graphgauge.score.submissions.read import Columns, read_replies
from graphgauge.views.choosing import open_folders
from graphgauge.views.computing import compute
from graphgauge.views.loading import open_views

UNREADABLE = "I cannot say."


class Asked(NamedTuple):
    """One request. `asked["task"]` is a column of the row, a key of its variant, or `skill`."""

    row: dict
    #: How many of the run's rows of the same suite, split and task come before it.
    number: int
    sample: int = 0
    round: int = 0

    def __getitem__(self, key):
        return self.row[key] if key in self.row else json.loads(self.row["variant"]).get(key)


def always(asked):
    return True


def never(asked):
    return False


def share(right, of):
    """Right on the first `right` of every `of` rows of each task."""
    return lambda asked: asked.number % of < right


def where(**wanted):
    """True where each key has the given value, or one of a list."""
    lists = {key: values if isinstance(values, list) else [values] for key, values in wanted.items()}
    return lambda asked: all(asked[key] in values for key, values in lists.items())


def wrong_reply(asked):
    """A wrong answer that can be read, where the answer is a whole number or a yes or no. Otherwise none can be."""
    answer = json.loads(asked["answer"])
    if asked["answer_type"] == "integer":
        return f"<answer>{answer + 1}</answer>"
    if asked["answer_type"] == "yes_no":
        return f"<answer>{'no' if answer else 'yes'}</answer>"
    return UNREADABLE


@dataclass
class Model:
    """It gives the reference where `right` holds, and elsewhere `otherwise`: a text, a reply's keys, or None."""

    name: str
    right: Callable = always
    otherwise: Callable = wrong_reply
    strategy: str = "direct"
    samples: int = 1
    #: A wrong reply is followed by another, up to this many in all.
    rounds: int = 1
    #: Those of each reply. Each is a number, a function of `Asked`, or None.
    prompt_tokens: object = 100
    completion_tokens: object = 10
    cost: object = 0.001

    def replies(self, row, number):
        for sample in range(self.samples):
            for round_number in range(self.rounds):
                asked = Asked(row, number, sample, round_number)
                is_right = self.right(asked)
                reply = row["reference"] if is_right else self.otherwise(asked)
                if reply is not None:
                    yield self._line(asked, reply if isinstance(reply, dict) else {"response": reply})
                if is_right:
                    break

    def _line(self, asked, reply):
        usage = {"prompt_tokens": self.prompt_tokens, "completion_tokens": self.completion_tokens, "cost": self.cost}
        usage = {key: value(asked) if callable(value) else value for key, value in usage.items()}
        place = {"id": asked["id"], "sample": asked.sample, "round": asked.round}
        return {"model": self.name, "strategy": self.strategy, "response": None, **place, **usage, **reply}


def simulate(release, out, *models, only=always, check_steps=False):
    """Write to `out` the results of these models on the rows for which `only` holds, without a report. Return `out`."""
    stored = Release(release)
    skills = stored.skills()
    rows = [row | {"skill": skills.get(row["id"])} for row in stored.rows()]
    rows = [row for row in rows if only(Asked(row, 0))]
    out.mkdir(parents=True)
    numbers = Counter()
    with (out / "simulated.jsonl").open("w", encoding="utf-8") as file:
        for row in rows:
            series = row["suite"], row["split"], row["task"]
            file.writelines(json.dumps(line) + "\n" for model in models for line in model.replies(row, numbers[series]))
            numbers[series] += 1
    rules = GradingRules(installed_registry(), out.name, check_steps=check_steps)
    grading = Grading(rules, Selectors(), Workers(1), ids={row["id"] for row in rows})
    # The report takes most of the time, and few tests read it.
    with mock.patch("graphgauge.report.page.render_report", return_value=""):
        score(stored, read_replies(out / "simulated.jsonl", Columns("id", "response")), grading, out, out)
    return out


def view_of(view):
    """A built-in view by its name, or one with the keys of a dict."""
    return open_views()[view] if isinstance(view, str) else ViewSpec.model_validate({"title": "A view", **view})


def table_of(view, *folders):
    """Compute a view on results folders, or on releases. For many views, `compute` them in one `open_folders`."""
    with open_folders(folders, None) as graded:
        return compute(view_of(view), graded)


def values_of(table):
    """The values of a table, by the labels of their row and column. A gap is None."""
    return {(row.label, column.label): cell.value for row, column, cell in table.entries() if cell.items or cell.is_gap}
