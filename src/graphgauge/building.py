"""Make proved rows: a suite's problems, or one question about the caller's graph."""

import itertools
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, cast

from .core.catalog import Catalog
from .core.errors import GraphGaugeError, QuestionError, some, unknown
from .core.graph import callers_graph
from .core.item import Row
from .core.problem import Builder, Problem
from .core.specs import Matrix
from .loading import open_catalog
from .proofs import prove_draft
from .selection import Selectors, problems_of, read_ids

DEFAULT_SEED = 0

Names = str | Iterable[str] | None
Place = str | os.PathLike[str]


def generate(
    suite: str,
    *,
    split: Names = None,
    seed: int = DEFAULT_SEED,
    tasks: Names = None,
    difficulty: Names = None,
    variant: Mapping[str, str | Iterable[str]] | None = None,
    limit: int | None = None,
    sample: int | None = None,
    ids: Place | Iterable[str] | None = None,
    specs: Place | Iterable[Place] = (),
) -> Iterator[dict[str, Any]]:
    """Yield a suite's rows, exactly as `build` stores them. Each is made and proved when it is asked for.

    The selectors take one name or several. `ids` is a collection of ids, or a file with one a line.
    `specs` names folders of your own specs.
    """
    folders = [specs] if isinstance(specs, str | os.PathLike) else specs
    catalog = open_catalog([Path(folder) for folder in folders])
    selectors = Selectors(
        _names(split),
        _names(tasks),
        _names(difficulty),
        {key: _names(values) for key, values in (variant or {}).items()},
        limit,
        sample,
        read_ids(Path(ids)) if isinstance(ids, str | os.PathLike) else None if ids is None else frozenset(ids),
    )
    problems = plan(catalog, [suite], selectors, seed)
    rows = (row for problem in problems for row in make_rows(catalog, problem, seed))
    return cast(Iterator[dict[str, Any]], only_ids(rows, selectors))


def ask(
    task: str,
    graph: Any,
    *,
    events: Sequence[Sequence[Any]] | None = None,
    renumber: bool = False,
    variant: Mapping[str, str] | None = None,
    seed: int = DEFAULT_SEED,
    **args: Any,
) -> dict[str, Any]:
    """Ask a task's question about your own networkx graph, and return the proved row.

    The other keywords are the task's arguments. `variant` may set `encoding` and `prompt_style`,
    and `seed` draws any worked example.
    """
    if events:
        raise QuestionError("no task in this version takes `events`. Apply them to the graph first.")
    return cast(dict[str, Any], ask_in(open_catalog(), task, graph, args, variant or {}, seed))


def ask_in(
    catalog: Catalog, task: str, graph: Any, args: Mapping[str, Any], variant: Mapping[str, str], seed: int
) -> Row:
    chosen = {key: value for key, value in Matrix().expand()[0].items() if key != "labels"}
    for key in variant:
        if key == "labels":
            raise QuestionError("`ask` keeps your node names, so it takes no `labels`. Rename the nodes first.")
        if key not in chosen:
            raise QuestionError(unknown("variant key", key, chosen))
    draft = builder_of(catalog, task).ask(task, callers_graph(graph), args, {**chosen, **variant}, seed)
    prove_draft(catalog, draft)
    return draft.row


def builder_of(catalog: Catalog, task: str) -> Builder:
    builder: Builder = catalog.registry.get("builder", catalog.tasks[task].kind)(catalog)
    return builder


def plan(catalog: Catalog, suites: Sequence[str], selectors: Selectors, seed: int) -> Iterator[Problem]:
    """The selected problems. Bad selectors are refused now, and not when the first problem is taken."""
    if not isinstance(seed, int):
        raise GraphGaugeError(f"the seed is {seed!r}. Give a whole number.")
    selectors.check_names(p for suite in suites for p in problems_of(catalog, suite, Selectors(), most=1))
    most = selectors.limit if selectors.ids is None else None
    chosen = selectors.choose((p for suite in suites for p in problems_of(catalog, suite, selectors, most)), seed)
    first = next(chosen, None)
    if first is None:
        raise selectors.nothing_selected()
    return itertools.chain([first], chosen)


def make_rows(catalog: Catalog, problem: Problem, seed: int) -> list[Row]:
    """The problem's variants, proved. Variants that give the same prompt are one row."""
    rows: dict[str, Row] = {}
    for draft in builder_of(catalog, problem.task).generate(problem, seed):
        prove_draft(catalog, draft)
        rows.setdefault(draft.row["id"], draft.row)
    return list(rows.values())


def only_ids(rows: Iterable[Row], selectors: Selectors) -> Iterator[Row]:
    """Finish the `ids` selector, which can be told from a problem's place only up to the hash."""
    wanted = set(selectors.ids or ())
    for row in rows:
        if selectors.ids is None or row["id"] in wanted:
            wanted.discard(row["id"])
            yield row
    if wanted and set(selectors.to_json()) == {"ids"}:
        raise GraphGaugeError(
            f"{len(wanted):,} of the ids are not in the suite: {some(sorted(wanted), 3)}. "
            "Use the seed, specs and version of GraphGauge that made them."
        )


def _names(given: Names) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given or ())
