"""Draft a task's items quickly, to try cheap policies on. `lint` and `benchmarks/shortcuts.py` both do that."""

from collections.abc import Iterable, Iterator, Sequence

from graphgauge.builders.problem import Problem
from graphgauge.builders.sources.cases import FEWEST_NODES_TO_DEFEAT
from graphgauge.building.pipeline import draft_rows
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_specs import FIXED
from graphgauge.core.item import Item
from graphgauge.core.rng import Rng

#: For a measure, the kinds of event that cannot change it.
HARMLESS_EVENTS = {
    "node_count": {"add_edge", "remove_edge"},
    "edge_count": {"add_node"},
    "degree": {"add_node"},
    "neighbors": {"add_node"},
}


def drafted_items(catalog: Catalog, problems: Sequence[Problem], seeds: Iterable[int]) -> Iterator[Item]:
    """Yield one item for each of a task's problems, under one seed after another. None is proved, and none repeats."""
    # The problems about one changing graph follow each other. A generation task's are quickest drawn in order.
    is_question = catalog.tasks[problems[0].task].kind == "question"
    seen: set[str] = set()
    for seed in seeds:
        for problem in Rng("drafts", seed).shuffled(problems) if is_question else problems:
            for draft in draft_rows(catalog, _plainly_asked(catalog, problem), seed):
                if draft.row["problem_id"] not in seen:
                    seen.add(draft.row["problem_id"])
                    yield Item(draft.row)


def exception_for(catalog: Catalog, item: Item) -> str:
    """Say why a shortcut may do well on an item, or return "" if none should."""
    task = catalog.tasks[item.task]
    if task.kind == "generation":
        return "a trivial shape is what is asked for" if task.trivial else ""
    if task.kind == "design" or item.history is None:
        return "a fixed problem" if item.text_of("difficulty") == FIXED else ""
    if len(item.history.initial.nodes) < FEWEST_NODES_TO_DEFEAT:
        return f"under {FEWEST_NODES_TO_DEFEAT} nodes"
    kinds = {event[0] for event in item.history.events}
    if kinds and kinds <= HARMLESS_EVENTS.get(task.measure or "", set()):
        return "the events cannot change the answer"
    return ""


def _plainly_asked(catalog: Catalog, problem: Problem) -> Problem:
    """Return a problem in one variant that is quick to draft and grade: without a picture, examples or code."""
    variant = dict(problem.variants[0])
    if "reply_style" in variant:
        variant["reply_style"] = "explicit"
    if "encoding" in variant:
        variant["prompt_style"] = "zero_shot"
        if catalog.encodings[variant["encoding"]].layout == "picture":
            variant["encoding"] = "edge_list"
    return problem._replace(variants=[variant])
