"""Measure the suite `ladder`: python benchmarks/ladder.py shortcuts | steps | growth | lengths [--task NAME].

`shortcuts` scores each task's heuristics from 64 nodes up. `steps` shows how the steps that an item needs grow with it.
`growth` times a row at 200, 2,000 and 20,000 nodes. `lengths` gives the characters of prompts and answers by size.
"""

import argparse
import copy
import gc
import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, linear_regression, median

from graphgauge.builders.problem import Problem, Series
from graphgauge.builders.rows import marked_part
from ladder_steps import STEP_MEASURES, steps_needed

from graphgauge.building.pipeline import draft_rows, make_rows
from graphgauge.building.planning import plan
from graphgauge.building.policies import Policy, is_right_by, policies_of
from graphgauge.building.selection import Selectors
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.item import Item
from graphgauge.core.sizes import nodes_in
from graphgauge.loading.opening import open_catalog

FEWEST_NODES_JUDGED = 64
TIMED_SIZES = (200, 2_000, 20_000)
#: At each timed size, rows with about so many nodes in all are built, and three at least.
NODES_TIMED = 8_000


def items_of(catalog: Catalog, task: str, options: argparse.Namespace, fewest_nodes: int = 0) -> Iterator[Item]:
    """Yield a task's test items without proving them, up to `--each` of a size."""
    taken: Counter[str] = Counter()
    for problem in plan(catalog, ["ladder"], Selectors(["test"], [task]), options.seed):
        taken[problem.difficulty] += 1
        if taken[problem.difficulty] <= options.each and nodes_in(problem.difficulty) >= fewest_nodes:
            yield from (Item(draft.row) for draft in draft_rows(catalog, problem, options.seed))


def without_redraws(catalog: Catalog, task: str) -> Catalog:
    """Return a catalog in which a task's first draw is kept, whatever its shortcuts make of it."""
    unfiltered = copy.copy(catalog)
    spec = catalog.question(task)
    blueprints = {name: use.model_copy(update={"shortcuts": []}) for name, use in spec.blueprints.items()}
    unfiltered.tasks[task] = spec.model_copy(update={"blueprints": blueprints})
    return unfiltered


def shares_right(catalog: Catalog, policies: Sequence[Policy], items: Iterator[Item]) -> dict[Policy, float]:
    """Return the share of the items that each policy gets right."""
    verdicts = defaultdict(list)
    for item in items:
        for policy in policies:
            verdicts[policy].append(is_right_by(catalog.registry, policy, item))
    return {policy: fmean(verdicts[policy]) for policy in policies}


def show_shortcuts(catalog: Catalog, task: str, options: argparse.Namespace) -> None:
    """Print what each shortcut scores on the test items, and on first draws, which were not filtered on it."""
    policies = policies_of(catalog, Series("ladder", "test", task))
    tested = shares_right(catalog, policies, items_of(catalog, task, options, FEWEST_NODES_JUDGED))
    first_draws = items_of(without_redraws(catalog, task), task, options, FEWEST_NODES_JUDGED)
    unfiltered = shares_right(catalog, policies, first_draws)
    for policy in policies:
        print(f"{task:<24}{policy!s:<44}test {tested[policy]:6.1%}   first draws {unfiltered[policy]:6.1%}")


def show_steps(catalog: Catalog, task: str, options: argparse.Namespace) -> None:
    """Print the mean steps at each size, and the power of the size with which they grow."""
    if task not in STEP_MEASURES:
        return
    steps = defaultdict(list)
    for item in items_of(catalog, task, options):
        steps[item.row["num_nodes"]].append(steps_needed(item))
    means = {nodes: fmean(found) for nodes, found in steps.items()}
    cells = "".join(f"{mean:7.0f}" for mean in means.values())
    print(f"{task:<24}{cells}   n^{power_of(means):.2f}   {STEP_MEASURES[task].counts}")


def power_of(values: dict[int, float]) -> float:
    """Fit values to a power of their sizes, and return the exponent."""
    return linear_regression([math.log(size) for size in values], [math.log(value) for value in values.values()]).slope


def seconds_to_build(catalog: Catalog, problem: Problem, seed: int) -> float:
    """Return the processor time that a problem's proved row takes."""
    gc.collect()
    start = time.process_time()
    make_rows(catalog, problem, seed)
    return time.process_time() - start


def show_growth(catalog: Catalog, task: str, options: argparse.Namespace) -> None:
    """Print the median time of a row at each size that the task allows, and the factor from one size to the next."""
    most = catalog.blueprint("ladder", "test", task).node_range().most
    line = f"{task:<24}"
    before = None
    for nodes in (size for size in TIMED_SIZES if size <= most):
        selectors = Selectors(["test"], [task], nodes=[nodes], limit=max(3, NODES_TIMED // nodes))
        problems = plan(catalog, ["ladder"], selectors, options.seed)
        seconds = median(seconds_to_build(catalog, problem, options.seed) for problem in problems)
        line += f"{nodes:>9,}: {seconds:6.3f} s" + (f" (x{seconds / before:4.1f})" if before else "")
        before = seconds
    print(line)


def show_lengths(catalog: Catalog, task: str, options: argparse.Namespace) -> None:
    """Print the mean characters of a prompt and of a right answer at each size."""
    prompts = defaultdict(list)
    answers = defaultdict(list)
    for item in items_of(catalog, task, options):
        prompts[item.row["num_nodes"]].append(len(item.row["prompt"]))
        answers[item.row["num_nodes"]].append(len(marked_part(item.reference)))
    print(f"{task:<24}" + "".join(f"{fmean(prompts[size]):>9,.0f}/{fmean(answers[size]):<6,.0f}" for size in prompts))


def main() -> None:
    """Run one of the measurements on the chosen tasks."""
    shows = {"shortcuts": show_shortcuts, "steps": show_steps, "growth": show_growth, "lengths": show_lengths}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=shows)
    parser.add_argument("--task", action="append", help="it repeats, and by default all are taken")
    parser.add_argument("--each", type=int, default=20, help="items of each size")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    catalog = open_catalog()
    for task in options.task or catalog.suites["ladder"].tasks_of("test"):
        shows[options.what](catalog, task, options)


if __name__ == "__main__":
    main()
