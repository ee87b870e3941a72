"""Faults that show when a suite's first problems are built."""

from collections import Counter

from graphgauge.builders.problem import DEFAULT_SEED, Problem
from graphgauge.building.pipeline import make_rows
from graphgauge.building.problems import is_quick_to_draw, problems_of
from graphgauge.building.selection import Selectors
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError
from graphgauge.loading.references.faults import Faults

_PROBLEMS_A_DIFFICULTY = 2


def failed_problems(catalog: Catalog, suite: str) -> Faults:
    """Build the first problems of every task and difficulty of a suite, and yield the first fault of each task.

    Problems that need a download or a sandbox are left out, and so are a ladder's upper sizes.
    """
    failed_tasks: set[str] = set()
    seen: Counter[tuple[str, ...]] = Counter()
    for problem in problems_of(catalog, suite, Selectors(), most=_PROBLEMS_A_DIFFICULTY):
        group = (*problem.series, problem.difficulty)
        seen[group] += 1
        if problem.task in failed_tasks or seen[group] > _PROBLEMS_A_DIFFICULTY:
            continue
        if _needs_a_sandbox(problem) or needs_a_download(catalog, problem) or not is_quick_to_draw(catalog, problem):
            continue
        try:
            make_rows(catalog, problem, DEFAULT_SEED)
        except GraphGaugeError as error:
            failed_tasks.add(problem.task)
            yield str(error)


def _needs_a_sandbox(problem: Problem) -> bool:
    """Tell whether one of a problem's variants is answered with code, which must be run."""
    return any(variant.get("reply_style") == "code" for variant in problem.variants)


def needs_a_download(catalog: Catalog, problem: Problem) -> bool:
    """Tell whether a problem's source has a published file."""
    task = catalog.tasks[problem.task]
    source = task.source if task.kind == "generation" else catalog.source_of(problem.suite, problem.split)
    files = getattr(catalog.sources.get(source), "files", ())
    return any(file.url for file in files)
