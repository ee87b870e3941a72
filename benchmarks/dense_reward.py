"""Measure what the dense reward pays lazy answers and near misses, on every task: python benchmarks/dense_reward.py.

It exits with 1 if a lazy policy's wrong answers earn a mean of 0.15 on some task. It needs the source data.
"""

import argparse
import sys
from collections import defaultdict
from statistics import fmean, median

from lazy_answers import lazy_answers
from spoiled_answers import spoiled_answers

import graphgauge as gg
from graphgauge.catalog.versions import all_built_in_suites
from graphgauge.files.terminal import table
from graphgauge.loading.opening import open_catalog
from graphgauge.rewards import reward

MOST_FOR_A_LAZY_ANSWER = 0.15
# The ladder's own sizes go up to thousands of nodes.
LADDER_SIZES = {"test": ["nodes_16", "nodes_32", "nodes_64"], "test_long": ["chars_16000"]}
# These suites ask each problem in so many ways.
VARIANTS = {"graphqa": 10, "dygraphqa-synth": 5}


def dense(row, text):
    return reward(row, f"<answer>{text}</answer>", dense=True)


def every_task():
    """List each task of each version of a suite, as the names of the two."""
    suites = all_built_in_suites()
    return [(f"{suite.name}@1" if suite.release else suite.name, task) for suite in suites for task in suite.tasks]


def rows_of(suite, task, count, seed):
    """Return one row each of up to `count` problems, from the task's first split that has many."""
    spec_name = suite.removesuffix("@1")
    spec = open_catalog().suites[spec_name]
    splits = [name for name in spec.splits if task in spec.tasks_of(name)]
    split = "test_varied" if "test_varied" in splits else splits[0]
    sizes = LADDER_SIZES[split] if suite == "ladder" else None
    sample = count * VARIANTS.get(spec_name, 1)
    rows = gg.generate(suite, split=split, tasks=task, difficulty=sizes, sample=sample, seed=seed)
    return list({row["problem_id"]: row for row in rows}.values())


def lazy_gains(rows, answers_to=lazy_answers):
    """Return, for each policy, the mean that its wrong answers add to the binary reward."""
    gains = defaultdict(float)
    for row in rows:
        for policy, text in answers_to(row).items():
            earned = dense(row, text)
            gains[policy] += earned / len(rows) if earned < 1 else 0
    return gains


def near_miss_rewards(rows):
    """List the rewards of the wrong answers that have one fault."""
    earned = (dense(row, texts[0]) for row in rows for texts in spoiled_answers(row).values())
    return [amount for amount in earned if amount < 1]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    lines, worst_gains, near_means = [], [], []
    for suite, task in every_task():
        rows = rows_of(suite, task, options.rows, options.seed)
        gains = lazy_gains(rows)
        policy = max(gains, key=gains.get)
        worst_gains.append(gains[policy])
        near = near_miss_rewards(rows)
        near_means += [fmean(near)] if near else []
        lines.append([f"{suite}/{task}", policy, f"{gains[policy]:.3f}", f"{fmean(near):.2f}" if near else ""])
    print(table(["task", "best lazy policy", "its gain", "one fault"], lines))
    print(
        f"The best lazy policy gains {median(worst_gains):.3f} on the median task, and {max(worst_gains):.3f} at most."
    )
    print(f"An answer with one fault earns {median(near_means):.2f} on the median task.")
    sys.exit(max(worst_gains) >= MOST_FOR_A_LAZY_ANSWER)
