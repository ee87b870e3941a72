"""The graph-blind baseline: for each task, the one answer that is right most often."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable

from ..core.answers import answer_from_json
from ..core.item import Item, Row
from ..core.registry import Registry
from ..grading import is_right
from .manifest import Baseline

_CANDIDATES = 12

#: All that `best_constants` reads of a row.
COLUMNS = ("id", "format_version", "task", "graph", "constraints")


class Tally:
    """How often each answer comes up in a split, with the words in which a reference gives it."""

    def __init__(self) -> None:
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        self.replies: dict[tuple[str, str], str] = {}

    def add(self, row: Row) -> Row:
        self.counts[row["task"]][row["answer"]] += 1
        if (key := (row["task"], row["answer"])) not in self.replies:
            self.replies[key] = row["reference"][row["reference"].rfind("<answer>") :]
        return row


def best_constants(registry: Registry, tally: Tally, rows: Iterable[Row]) -> dict[str, Baseline]:
    """Check each task's commonest answers against every row, since a tie or a tolerance lets one pass more."""
    candidates = {
        task: {text: answer_from_json(json.loads(text)) for text, _ in counts.most_common(_CANDIDATES)}
        for task, counts in tally.counts.items()
    }
    passed: dict[str, Counter[str]] = defaultdict(Counter)
    for row in rows:
        item = Item(row)
        passed[row["task"]].update(
            text for text, value in candidates[row["task"]].items() if is_right(registry, item, value)
        )
    baselines = {}
    for task, counts in tally.counts.items():
        best = max(candidates[task], key=passed[task].__getitem__)
        accuracy = passed[task][best] / counts.total()
        baselines[task] = Baseline(answer=json.loads(best), reply=tally.replies[task, best], accuracy=accuracy)
    return baselines
