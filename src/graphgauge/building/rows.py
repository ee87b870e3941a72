"""Make proved rows: a suite's problems, or one question about the caller's graph."""

import itertools
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, cast

from graphgauge.builders.design.builder import DesignBuilder
from graphgauge.builders.generation.builder import GenerationBuilder
from graphgauge.builders.problem import DEFAULT_SEED, Builder, Problem
from graphgauge.builders.questions.builder import QuestionBuilder
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.suite_specs import Matrix
from graphgauge.core.errors import GraphGaugeError, QuestionError, some, unknown
from graphgauge.core.events import callers_history
from graphgauge.core.graph import callers_graph, with_callers_vectors
from graphgauge.core.ids import id_stem
from graphgauge.core.item import Row
from graphgauge.core.keywords import Names, Place, Places, names_of, variant_of
from graphgauge.loading.opening import open_catalog
from graphgauge.verifiers.sandbox.client import sandbox_works

from .proofs import prove_draft
from .rewrites import check_stored_rewrites
from .selection import Selectors, problems_of, read_ids

_PREPARED_AT_ONCE = 50_000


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
    specs: Places = None,
    plugins: Places = None,
) -> Iterator[dict[str, Any]]:
    """Yield a suite's rows, exactly as `build` stores them. Each is made and proved when it is asked for.

    The selectors take one name or several. `ids` is a collection of ids, or a file with one a line.
    `specs` names folders of your own specs, and `plugins` the files or modules with your own functions.
    """
    catalog = _catalog(specs, plugins)
    is_file = isinstance(ids, os.PathLike) or (isinstance(ids, str) and ("." in ids or Path(ids).is_file()))
    selectors = Selectors(
        names_of(split, "split"),
        names_of(tasks, "tasks"),
        names_of(difficulty, "difficulty"),
        {key: names_of(values, key) for key, values in variant_of(variant).items()},
        limit,
        sample,
        None if ids is None else read_ids(Path(*names_of(ids, "ids"))) if is_file else frozenset(names_of(ids, "ids")),
    )
    problems = plan(catalog, [suite], selectors, seed)
    rows = (row for problem in problems for row in make_rows(catalog, problem, seed))
    return cast(Iterator[dict[str, Any]], rows if selectors.ids is None else _only_ids(rows, selectors))


def ask(
    task: str,
    graph: Any,
    *,
    events: Sequence[Sequence[Any]] | None = None,
    renumber: bool = False,
    variant: Mapping[str, str] | None = None,
    seed: int = DEFAULT_SEED,
    specs: Places = None,
    plugins: Places = None,
    **args: Any,
) -> dict[str, Any]:
    """Ask a task's question about your own networkx graph, and return the proved row.

    `events` change the graph first, and with `renumber` a removal moves later nodes down by one.
    The other keywords are the task's arguments, by final node names. `variant` may set `encoding` and `prompt_style`,
    and `seed` draws any worked example.
    """
    args |= {"events": events or (), "renumber": renumber}
    return cast(dict[str, Any], ask_in(_catalog(specs, plugins), task, graph, args, variant_of(variant), seed))


def _catalog(specs: Places, plugins: Places) -> Catalog:
    return open_catalog([Path(folder) for folder in names_of(specs, "specs")], names_of(plugins, "plugins"))


def ask_in(
    catalog: Catalog, task: str, graph: Any, args: Mapping[str, Any], variant: Mapping[str, str], seed: int
) -> Row:
    chosen = {key: value for key, value in Matrix().expand()[0].items() if key != "labels"}
    for key in variant:
        if key == "labels":
            raise QuestionError("`ask` keeps your node names, so it takes no `labels`. Rename the nodes first.")
        if key not in chosen:
            raise QuestionError(unknown("variant key", key, chosen))
        if not isinstance(variant[key], str):
            raise QuestionError(f"the variant's {key} is {variant[key]!r}. Give one name.")
    own = dict(args)
    checked = callers_graph(graph)
    if catalog.tasks[task].kind == "question" and catalog.question(task).graph.vectors:
        if own.get("events"):
            raise QuestionError(f"{task} needs a vector on every node, which events do not give. Leave them out.")
        checked = with_callers_vectors(checked, graph, own.pop("embeddings", None))
    history = callers_history(checked, own.pop("events", ()), own.pop("renumber", False))
    draft = builder_of(catalog, task).ask(task, history, own, {**chosen, **variant}, seed)
    prove_draft(catalog, draft)
    return draft.row


def builder_of(catalog: Catalog, task: str) -> Builder:
    kinds: dict[str, Callable[[Catalog], Builder]] = {
        "question": QuestionBuilder,
        "generation": GenerationBuilder,
        "design": DesignBuilder,
    }
    return kinds[catalog.tasks[task].kind](catalog)


def plan(catalog: Catalog, suites: Sequence[str], selectors: Selectors, seed: int) -> Iterator[Problem]:
    """The selected problems. Bad selectors are refused now, and not when the first problem is taken."""
    if not isinstance(seed, int):
        raise GraphGaugeError(f"the seed is {seed!r}. Give a whole number.")
    selectors.check_names(p for suite in suites for p in problems_of(catalog, suite, Selectors(), most=1))
    if selectors.ids:
        stems = {
            problem.stem for suite in suites for problem in problems_of(catalog, suite, Selectors(ids=selectors.ids))
        }
        _refuse_ids([identifier for identifier in selectors.ids if id_stem(identifier) not in stems])
    problems = (problem for suite in suites for problem in problems_of(catalog, suite, selectors))
    chosen = selectors.choose(problems, seed, lambda problem: builder_of(catalog, problem.task).exists(problem, seed))
    first = next(chosen, None)
    if first is None:
        raise selectors.nothing_selected()
    check_stored_rewrites(catalog, suites)
    return itertools.chain([first], chosen)


def prepare(catalog: Catalog, problems: Iterable[Problem], seed: int) -> int:
    """Get all that the problems need, so that a missing file stops the job at its start. Return their most rows."""
    rows = 0
    for _, group in itertools.groupby(problems, lambda problem: problem[:3]):
        while alike := list(itertools.islice(group, _PREPARED_AT_ONCE)):
            if any(variant.get("reply_style") == "code" for variant in alike[0].variants):
                sandbox_works()
            builder_of(catalog, alike[0].task).prepare(alike, seed)
            rows += sum(len(problem.variants) for problem in alike)
    return rows


def make_rows(catalog: Catalog, problem: Problem, seed: int) -> list[Row]:
    """The problem's variants, proved. Variants that give the same prompt are one row."""
    rows: dict[str, Row] = {}
    for draft in builder_of(catalog, problem.task).generate(problem, seed):
        prove_draft(catalog, draft)
        rows.setdefault(draft.row["id"], draft.row)
    return list(rows.values())


class WantedIds:
    """Finishes the `ids` selector, which can be told from a problem's place only up to the hash."""

    def __init__(self, selectors: Selectors) -> None:
        self._selectors, self._left, self._built = selectors, set(selectors.ids or ()), set[str]()

    def takes(self, identifier: str) -> bool:
        self._built.add(id_stem(identifier))
        self._left.discard(identifier)
        return identifier in (self._selectors.ids or ())

    def check_all_were_made(self) -> None:
        if not self._selectors.variants:
            _refuse_ids([identifier for identifier in self._left if id_stem(identifier) in self._built])


def _only_ids(rows: Iterable[Row], selectors: Selectors) -> Iterator[Row]:
    wanted = WantedIds(selectors)
    yield from (row for row in rows if wanted.takes(row["id"]))
    wanted.check_all_were_made()


def _refuse_ids(ids: Sequence[str]) -> None:
    if ids:
        raise GraphGaugeError(
            f"{len(ids):,} of the ids are not in the suite: {some(sorted(ids), 3)}. "
            "Use the seed, specs and version of GraphGauge that made them."
        )
