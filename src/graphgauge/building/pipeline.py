"""From a problem to its rows: source, solve, render, prove."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from graphgauge.builders.kinds import builder_of
from graphgauge.builders.problem import Problem
from graphgauge.builders.rows import Draft, Rendered, make_row
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.item import Row, Variant

from .problems import is_quick_to_draw
from .proofs.proving import prove_draft


def make_rows(catalog: Catalog, problem: Problem, seed: int) -> list[Row]:
    """Make and prove a row for each variant of a problem. Variants that give the same prompt are one row."""
    rows: dict[str, Row] = {}
    with nullcontext() if is_quick_to_draw(catalog, problem) else _collector_paused():
        for draft in draft_rows(catalog, problem, seed):
            prove_draft(catalog, draft)
            rows.setdefault(draft.row["id"], draft.row)
    return list(rows.values())


def draft_rows(catalog: Catalog, problem: Problem, seed: int) -> Iterator[Draft]:
    """Yield a row that is not proved yet for each variant of a problem, or none if its source has no sample for it."""
    builder = builder_of(catalog, problem.task)
    sample = builder.source(problem.series, seed).sample(problem)
    if sample is None:
        return
    suite_version = catalog.suites[problem.suite].version
    # Variants that differ only in their prompt style are solved and rendered once.
    rendered: dict[tuple[str, ...], Rendered] = {}
    for variant in problem.variants:
        form = _without_prompt_style(variant)
        if form not in rendered:
            solved = builder.solve(problem, sample, variant)
            rendered[form] = builder.render(problem, sample, solved, variant)
        examples = builder.worked_examples(problem, sample, variant)
        yield make_row(catalog, problem, variant, rendered[form], examples, suite_version)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Pause the garbage collector. It would walk a large graph again and again, and take a third of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _without_prompt_style(variant: Variant) -> tuple[str, ...]:
    return tuple(value for key, value in variant.items() if key != "prompt_style")
