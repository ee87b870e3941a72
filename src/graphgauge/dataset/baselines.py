"""The graph-blind baseline: for each task, the one answer that is right most often."""

import contextlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

from graphgauge.builders.problem import Problem
from graphgauge.building.rows import builder_of
from graphgauge.building.selection import Selectors, problems_of
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.suite_specs import Split
from graphgauge.core.answers import answer_from_json
from graphgauge.core.errors import QuestionError
from graphgauge.core.item import Item, Row
from graphgauge.core.registry import Registry
from graphgauge.grading import is_right

from .manifest import Baseline

_CANDIDATES = 12
# With fewer problems than this, the best constant would be little more than one of their answers.
_FEWEST_PROBLEMS = 40
_OTHER_SEED = -(2**63)
# An answer that first comes up after this many others is not a common one.
_MOST_ANSWERS = 2_000

#: All that `passes` reads of a row.
COLUMNS = ("id", "format_version", "task", "graph", "args", "constraints")

#: For each task, the JSON of some answers, with the words in which a reference gives each.
Candidates = dict[str, dict[str, str]]


R = TypeVar("R", bound=Mapping[str, Any])


def note_of(row: Mapping[str, Any]) -> dict[str, Any]:
    reply = row["reference"][row["reference"].rfind("<answer>") :]
    return {"task": row["task"], "problem_id": row["problem_id"], "answer": row["answer"], "reference": reply}


class Tally:
    """How often each answer comes up in a split."""

    def __init__(self) -> None:
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        self.rows: Counter[str] = Counter()
        self.problems: dict[str, set[str]] = defaultdict(set)
        self._replies: dict[tuple[str, str], str] = {}

    def add(self, row: R) -> R:
        """A whole row, or its `note_of`."""
        task = row["task"]
        self.rows[task] += 1
        if len(self.problems[task]) < _FEWEST_PROBLEMS:
            self.problems[task].add(row["problem_id"])
        if row["answer"] in self.counts[task] or len(self.counts[task]) < _MOST_ANSWERS:
            self.counts[task][row["answer"]] += 1
            if (task, row["answer"]) not in self._replies:
                self._replies[task, row["answer"]] = note_of(row)["reference"]
        return row

    def commonest(self) -> Candidates:
        return {
            task: {text: self._replies[task, text] for text, _ in counts.most_common(_CANDIDATES)}
            for task, counts in self.counts.items()
        }


def candidates(catalog: Catalog, suite: str, split: str, tally: Tally) -> Candidates:
    """The commonest answers. A task with only a few problems gets one that was chosen on other problems."""
    found = tally.commonest()
    splits = catalog.suites[suite].splits
    for task, problems in tally.problems.items():
        if len(problems) < _FEWEST_PROBLEMS and catalog.tasks[task].kind == "design":
            # A fixed problem has no others, and its own witness would be no baseline.
            empty = json.dumps({name: [] for name in json.loads(next(iter(found[task])))})
            found[task] = {empty: f"<answer>{empty}</answer>"}
        elif len(problems) < _FEWEST_PROBLEMS:
            first = next(
                name
                for name, other in splits.items()
                if _asks_alike(other, splits[split]) and catalog.variants(suite, name, task)
            )
            # A small file of the user's may not have other problems to give.
            with contextlib.suppress(QuestionError):
                if best := _chosen_elsewhere(catalog, suite, first, task):
                    found[task] = {json.dumps(best.answer): best.reply}
    return found


def _asks_alike(one: Split, other: Split) -> bool:
    ways = [(s.source, s.sizes, s.mix, s.also, s.variants[0].reply_style) for s in (one, other)]
    return ways[0] == ways[1]


@lru_cache(maxsize=256)
def _chosen_elsewhere(catalog: Catalog, suite: str, split: str, task: str) -> Baseline | None:
    """On problems of another seed."""
    tally, builder = Tally(), builder_of(catalog, task)
    turns, variants = catalog.turns(suite, split, task), catalog.variants(suite, split, task)[:1]
    places = ((number, turns[number % len(turns)]) for number in range(_FEWEST_PROBLEMS))
    problems = (Problem(suite, split, task, n, turn.difficulty, "", [variants[0] | turn.facets]) for n, turn in places)
    if catalog.suites[suite].splits[split].mix:
        mixed = islice(problems_of(catalog, suite, Selectors([split], [task])), _FEWEST_PROBLEMS)
        problems = (problem._replace(variants=problem.variants[:1]) for problem in mixed)
    rows = [tally.add(draft.row) for problem in problems for draft in builder.generate(problem, _OTHER_SEED)]
    return best_constants(catalog.registry, tally.commonest(), rows).get(task)


def passes(registry: Registry, offered: Candidates, rows: Iterable[Row]) -> Counter[tuple[str, str]]:
    """Check each candidate against every row, since a tie or a tolerance lets one pass more than its own."""
    values = {task: {text: answer_from_json(json.loads(text)) for text in texts} for task, texts in offered.items()}
    passed: Counter[tuple[str, str]] = Counter()
    for row in rows:
        item, task = Item(row), row["task"]
        passed.update((task, text) for text, value in values[task].items() if is_right(registry, item, value))
    return passed


def best_of(offered: Candidates, passed: Counter[tuple[str, str]], rows: Mapping[str, int]) -> dict[str, Baseline]:
    best = {task: max(texts, key=lambda text: passed[task, text]) for task, texts in offered.items()}
    return {
        task: Baseline(answer=json.loads(text), reply=offered[task][text], accuracy=passed[task, text] / rows[task])
        for task, text in best.items()
    }


def best_constants(registry: Registry, offered: Candidates, rows: Sequence[Row]) -> dict[str, Baseline]:
    return best_of(offered, passes(registry, offered, rows), Counter(row["task"] for row in rows))
