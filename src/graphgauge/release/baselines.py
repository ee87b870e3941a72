"""The graph-blind baseline: for each task, the one answer that is right most often."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache

from ..building import builder_of
from ..core.answers import answer_from_json
from ..core.catalog import Catalog
from ..core.item import Item, Row
from ..core.problem import Problem
from ..core.registry import Registry
from ..grading import is_right
from .manifest import Baseline

_CANDIDATES = 12
# With fewer problems than this, the best constant would be little more than one of their answers.
_FEWEST_PROBLEMS = 40

#: All that `best_constants` reads of a row.
COLUMNS = ("id", "format_version", "task", "graph", "constraints")

#: For each task, the JSON of some answers, with the words in which a reference gives each.
Candidates = dict[str, dict[str, str]]


class Tally:
    """How often each answer comes up in a split."""

    def __init__(self) -> None:
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        self.problems: dict[str, set[str]] = defaultdict(set)
        self._replies: dict[tuple[str, str], str] = {}

    def add(self, row: Row) -> Row:
        task = row["task"]
        self.counts[task][row["answer"]] += 1
        if len(self.problems[task]) < _FEWEST_PROBLEMS:
            self.problems[task].add(row["problem_id"])
        if (task, row["answer"]) not in self._replies:
            self._replies[task, row["answer"]] = row["reference"][row["reference"].rfind("<answer>") :]
        return row

    def commonest(self) -> Candidates:
        return {
            task: {text: self._replies[task, text] for text, _ in counts.most_common(_CANDIDATES)}
            for task, counts in self.counts.items()
        }


def candidates(catalog: Catalog, suite: str, split: str, tally: Tally) -> Candidates:
    """The commonest answers. A task with only a few problems gets one that was chosen on other problems."""
    found = tally.commonest()
    spec = catalog.suites[suite].splits[split]
    for task, problems in tally.problems.items():
        if len(problems) < _FEWEST_PROBLEMS:
            first = next(name for name, other in catalog.suites[suite].splits.items() if other.sizes == spec.sizes)
            best = _chosen_elsewhere(catalog, suite, first, task)
            found[task] = {json.dumps(best.answer): best.reply}
    return found


@lru_cache(maxsize=256)
def _chosen_elsewhere(catalog: Catalog, suite: str, split: str, task: str) -> Baseline:
    """On the problems that come after the split's last."""
    spec, tally, builder = catalog.suites[suite].splits[split], Tally(), builder_of(catalog, task)
    numbers = range(spec.count, spec.count + _FEWEST_PROBLEMS)
    problems = (
        Problem(suite, split, task, n, spec.sizes[n % len(spec.sizes)], "", spec.all_variants()[:1]) for n in numbers
    )
    rows = [tally.add(draft.row) for problem in problems for draft in builder.generate(problem, 0)]
    return best_constants(catalog.registry, tally.commonest(), rows)[task]


def best_constants(registry: Registry, offered: Candidates, rows: Iterable[Row]) -> dict[str, Baseline]:
    """Check each candidate against every row, since a tie or a tolerance lets one pass more than its own."""
    values = {task: {text: answer_from_json(json.loads(text)) for text in texts} for task, texts in offered.items()}
    passed: dict[str, Counter[str]] = defaultdict(Counter)
    totals: Counter[str] = Counter()
    for row in rows:
        item, task = Item(row), row["task"]
        totals[task] += 1
        passed[task].update(text for text, value in values[task].items() if is_right(registry, item, value))
    best = {task: max(texts, key=passed[task].__getitem__) for task, texts in offered.items()}
    return {
        task: Baseline(answer=json.loads(text), reply=offered[task][text], accuracy=passed[task][text] / totals[task])
        for task, text in best.items()
    }
