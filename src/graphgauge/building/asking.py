"""The public function `ask`: one question about the caller's own graph."""

from collections.abc import Mapping, Sequence
from typing import Any

from graphgauge.builders.problem import DEFAULT_SEED, problem_outside_a_suite
from graphgauge.builders.questions.builder import QuestionBuilder
from graphgauge.builders.rows import make_row
from graphgauge.builders.sources.given_graphs import given_sample
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.suite_specs import Matrix
from graphgauge.core.errors import QuestionError, unknown
from graphgauge.core.events import History
from graphgauge.core.graph import Node
from graphgauge.core.item import Arguments, Row, Variant
from graphgauge.core.keywords import StrPaths, variant_of
from graphgauge.core.user_input import graph_from_user, history_from_user, with_user_vectors

from .generating import catalogs_from_keywords
from .proofs.proving import prove_draft

_NO_QUESTION = {
    "generation": "is no question about a graph. To use your own data for it, pass `build --data`.",
    "design": "is a design problem, and no question about a graph. Use `generate`.",
}


def ask(
    task: str,
    graph: Any,
    *,
    events: Sequence[Sequence[Node]] | None = None,
    renumber: bool = False,
    variant: Mapping[str, str] | None = None,
    seed: int = DEFAULT_SEED,
    specs: StrPaths = None,
    plugins: StrPaths = None,
    **args: Any,
) -> dict[str, Any]:
    """Ask a task's question about your own networkx graph, and return the proved row.

    `events` change the graph first, and with `renumber` a removal moves later nodes down by one.
    The other keywords are the task's arguments, by final node names. `variant` may set `encoding` and `prompt_style`,
    and `seed` draws any worked example.
    """
    args |= {"events": events or (), "renumber": renumber}
    catalog = catalogs_from_keywords(specs, plugins).default()
    return dict(ask_in(catalog, task, graph, args, variant_of(variant), seed))


def ask_in(catalog: Catalog, task: str, graph: Any, args: Arguments, variant: Variant, seed: int) -> Row:
    """Do what `ask` does, with the specs of this catalog. Any `events`, `renumber` or `embeddings` are in `args`."""
    variant = _with_defaults(variant)
    history, own_args = _checked_history(catalog, task, graph, args)
    kind = catalog.tasks[task].kind
    if kind != "question":
        raise QuestionError(f"{task} {_NO_QUESTION[kind]}")

    builder = QuestionBuilder(catalog)
    problem = problem_outside_a_suite("ask", task, "custom", variant)
    sample = given_sample(task, catalog.question(task, variant["encoding"]), history, own_args, seed)
    solved = builder.solve(problem, sample, variant)
    rendered = builder.render(problem, sample, solved, variant)
    draft = make_row(catalog, problem, variant, rendered, builder.worked_examples(problem, sample, variant))
    prove_draft(catalog, draft)
    return draft.row


def _with_defaults(variant: Variant) -> Variant:
    """Check a caller's variant, and fill in what it leaves out."""
    defaults = {key: value for key, value in Matrix().expand()[0].items() if key != "labels"}
    for key, value in variant.items():
        if key == "labels":
            raise QuestionError("`ask` keeps your node names, so it takes no `labels`. Rename the nodes first.")
        if key not in defaults:
            raise QuestionError(unknown("variant key", key, defaults))
        if not isinstance(value, str):
            raise QuestionError(f"the variant's {key} is {value!r}. Give one name.")
    return {**defaults, **variant}


def _checked_history(catalog: Catalog, task: str, graph: Any, args: Arguments) -> tuple[History, Arguments]:
    """Check a caller's graph, vectors and events. Return them as a history, with the arguments that are left."""
    rest = dict(args)
    events = rest.pop("events", ())
    renumber = rest.pop("renumber", False)
    checked = graph_from_user(graph)
    if catalog.tasks[task].kind == "question" and catalog.question(task).graph.vectors:
        if events:
            raise QuestionError(f"{task} needs a vector on every node, which events do not give. Leave them out.")
        checked = with_user_vectors(checked, graph, rest.pop("embeddings", None))
    return history_from_user(checked, events, renumber), rest
