"""Build the test split from a cold cache, and print what the suite's page reports: python benchmarks/text2graph.py."""

import json
import tempfile
from collections import defaultdict
from pathlib import Path

from building import timed_build
from graphgauge.core.item import Item
from graphgauge.core.registry import installed_registry
from graphgauge.dataset.stored import Release
from graphgauge.files.terminal import table
from graphgauge.grading import is_right

TRIED = 300


def best_fixed_reply(items: list[Item]) -> float:
    """Every item has an exact size, so a reply can pass only items of its own. Try witnesses of the commonest sizes."""
    by_size = defaultdict(list)
    for item in items:
        by_size[item.row["num_nodes"]].append(item)
    groups = sorted(by_size.values(), key=len)[-3:]
    tries = ((group, tried.answer) for group in groups for tried in group[: TRIED // 3])
    return max(sum(is_right(installed_registry(), item, answer) for item in group) for group, answer in tries) / len(
        items
    )


def figures(task: str, items: list[Item]) -> list[object]:
    constraints = [json.loads(item.row["constraints"]) for item in items]
    stated = sum(not c.get("hidden") for own in constraints for c in own) / len(items)
    distinct = len({item.row["prompt"].partition("\n")[0] for item in items})
    length = sorted(len(item.row["reference"]) for item in items)
    return [task, len(items), distinct, f"{stated:.2f}", f"{best_fixed_reply(items):.1%}", length[len(items) // 2]]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        timed_build(["text2graph", "--split", "test"], scratch)
        by_task = defaultdict(list)
        for row in Release(Path(scratch)).rows():
            by_task[row["task"]].append(Item(row))
        header = ["task", "items", "distinct instructions", "stated", "best fixed reply", "median characters"]
        print(table(header, [figures(task, items) for task, items in by_task.items()]))
