"""Faults that show when a spec's examples, or a suite's first problems, are run."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from graphgauge.builders.encodings.text import LAYOUT_WRITER
from graphgauge.builders.problem import DEFAULT_SEED, Problem
from graphgauge.building.asking import ask_in
from graphgauge.building.pipeline import make_rows
from graphgauge.building.problems import problems_of
from graphgauge.building.proofs.text import graph_difference
from graphgauge.building.selection import Selectors
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.answer_types import ANSWER_READER, JsonForm, value_of
from graphgauge.core.answers import Answer
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.graph import callers_graph
from graphgauge.core.item import Constraint, Item
from graphgauge.grading import failure_of, grade_item
from graphgauge.loading.references import Faults
from graphgauge.verifiers.readback.questions import LAYOUT_PARSER

_PROBLEMS_A_SIZE = 2


def failed_examples(catalog: Catalog, names: Mapping[str, Sequence[str]]) -> Faults:
    """Run the examples of these specs, which are given by kind."""
    checks: dict[str, Callable[[Catalog, str, int], Faults]] = {
        "constraints": _constraint,
        "encodings": _encoding,
        "tasks": _task,
    }
    for kind, check in checks.items():
        shelf = catalog.shelf(kind)
        for name in names.get(kind, ()):
            errors: set[str] = set()
            for at in range(len(getattr(shelf[name], "examples", ()))):
                try:
                    faults = list(check(catalog, name, at))
                except GraphGaugeError as error:
                    # A fault of the spec itself shows in every example.
                    faults = sorted({str(error)} - errors)
                    errors.update(faults)
                yield from (f"{shelf.at(name, 'examples', at)}: {fault}" for fault in faults)


def failed_problems(catalog: Catalog, suite: str) -> Faults:
    """Build the first problems of every task and difficulty, except those that need a download or a sandbox.

    Only a task's first fault is given.
    """
    failed = set()
    built: Counter[tuple[str, ...]] = Counter()
    for problem in problems_of(catalog, suite, Selectors(), most=_PROBLEMS_A_SIZE):
        built[place := (*problem.series, problem.difficulty)] += 1
        runs_code = any(variant.get("reply_style") == "code" for variant in problem.variants)
        if (
            problem.task not in failed
            and built[place] <= _PROBLEMS_A_SIZE
            and not (runs_code or _needs_a_download(catalog, problem))
        ):
            try:
                make_rows(catalog, problem, DEFAULT_SEED)
            except GraphGaugeError as error:
                failed.add(problem.task)
                yield str(error)


def _needs_a_download(catalog: Catalog, problem: Problem) -> bool:
    source = getattr(catalog.tasks[problem.task], "source", None) or catalog.source_of(problem.suite, problem.split)
    return any(file.url for file in getattr(catalog.sources.get(source), "files", ()))


def _expectations(accept: Sequence[Any], reject: Sequence[Any]) -> Iterator[tuple[Any, bool]]:
    yield from ((answer, True) for answer in accept)
    yield from ((answer, False) for answer in reject)


def _constraint(catalog: Catalog, name: str, at: int) -> Faults:
    spec = catalog.constraints[name]
    example = spec.examples[at]
    graph = callers_graph(example.to_json()) if example.nodes or example.edges else None
    form: JsonForm[Answer] = catalog.registry.get(ANSWER_READER, spec.answers[0]) if spec.answers else JsonForm()
    for answer, wanted in _expectations(example.accept, example.reject):
        constraint = Constraint(name, spec.category, example.params)
        value = value_of(form, _in_full(answer) if "graph" in spec.answers else answer, graph)
        failure = failure_of(catalog.registry, constraint, value, graph)
        if wanted and failure:
            yield f"{answer} should be accepted, but {failure.reason}. Mend the function or the example."
        elif not wanted and not failure:
            yield f"{answer} should be rejected, but passes. Mend the function or the example."


def _in_full(answer: Any) -> Any:
    """An example's graph may leave out `directed`, and its nodes if they are the numbers up to the last in an edge."""
    if not (isinstance(answer, dict) and "edges" in answer):
        return answer
    last = max((end for edge in answer["edges"] for end in edge if isinstance(end, int)), default=0)
    return {"directed": False, "nodes": list(range(last + 1))} | answer


def _encoding(catalog: Catalog, name: str, at: int) -> Faults:
    spec = catalog.encodings[name]
    graph, text = callers_graph(spec.examples[at].to_json()), spec.examples[at].text.strip()
    written = catalog.registry.get(LAYOUT_WRITER, spec.layout)(graph, spec)
    if written != text:
        yield f"the phrases give {written!r}, and the example has {text!r}. Make them agree."
    elif spec.layout == "picture":
        return
    elif fault := graph_difference(graph, catalog.registry.get(LAYOUT_PARSER, spec.layout)(text, spec)):
        yield f"the text does not read back: {fault}. Make the phrases tell the cases apart."


def _task(catalog: Catalog, name: str, at: int) -> Faults:
    example = catalog.question(name).examples[at]
    item = Item(ask_in(catalog, name, example.to_json(), example.args, {}, DEFAULT_SEED))
    for answer, wanted in _expectations(example.accept, example.reject):
        verdict = grade_item(catalog.registry, item, f"<answer>{answer}</answer>")
        # An example shows a value, which it may state more freely than a marker allows.
        if wanted and verdict.status == "unparseable":
            verdict = grade_item(catalog.registry, item, f"Final answer: {answer}")
        if verdict.correct != wanted:
            yield (
                f"{answer!r} should be {'accepted' if wanted else 'rejected'}, but is {verdict.status} "
                f"(the solver gives {item.text_of('answer')}). Mend the task or the example."
            )
