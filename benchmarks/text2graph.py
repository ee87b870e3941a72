"""Print what the suite's page reports of the test split: python benchmarks/text2graph.py [--limit N]."""

import argparse
import statistics
from collections.abc import Sequence

from graphgauge.builders.shortcuts.guessing import guess
from text2graph_shapes import ANY, shape_scores

import graphgauge as gg
from graphgauge.core.item import Item
from graphgauge.core.shortcuts import Given
from graphgauge.files.terminal import table
from graphgauge.grading import is_right
from graphgauge.loading.opening import open_catalog

HEADER = ["task", "items", "counted", "best shortcut", "best other shape", "which", "any shape", "median characters"]


def best_shortcut(items: Sequence[Item], shortcuts: Sequence[str]) -> float:
    """Return the share of the items on which the best of these shortcuts is right."""
    registry = open_catalog().registry
    most_right = 0
    for shortcut in shortcuts:
        answers = [(item, guess(registry, shortcut, Given.of(item))) for item in items]
        right = [item for item, answer in answers if answer is not None and is_right(registry, item, answer)]
        most_right = max(most_right, len(right))
    return most_right / len(items)


def figures(task: str, items: Sequence[Item]) -> list[object]:
    """Return a task's row of the table."""
    counted = [c for item in items for c in item.constraints if not c.hidden and not c.implied]
    scores = shape_scores(items)
    any_shape = scores.pop(ANY)
    best_shape = next(iter(scores), "")
    return [
        task,
        len(items),
        f"{len(counted) / len(items):.2f}",
        f"{best_shortcut(items, open_catalog().generation(task).shortcuts):.1%}",
        f"{scores.get(best_shape, 0):.1%}",
        best_shape,
        f"{any_shape:.1%}",
        statistics.median_low(len(item.row["reference"]) for item in items),
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limit", type=int, help="Use only the first so many items of each task.")
    limit = parser.parse_args().limit
    rows = []
    for task in open_catalog().suites["text2graph"].tasks:
        generated = gg.generate("text2graph", split="test", tasks=task, limit=limit)
        rows.append(figures(task, [Item(row) for row in generated]))
    print(table(HEADER, rows))
