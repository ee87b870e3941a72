"""Answer an item by a cheap policy: a task's shortcut or, for a yes or no, its opposite. The row alone is enough."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from graphgauge.builders.generation.witnesses import write_witness
from graphgauge.builders.problem import Series
from graphgauge.builders.rows import marked
from graphgauge.builders.shortcuts.guessing import guess, guess_of_type, meets_required, not_an_answer
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.spec_kinds import AnyTask
from graphgauge.catalog.versions import specs_folder
from graphgauge.core.answer_types import ANSWER_READER, ANSWER_WRITER
from graphgauge.core.answers import NO_SOLUTION, Answer, answer_to_json
from graphgauge.core.graph import Graph
from graphgauge.core.item import SOURCE_FINGERPRINT, Item
from graphgauge.core.json_values import to_json_text
from graphgauge.core.registry import Registry
from graphgauge.core.shortcuts import Given
from graphgauge.grading import grade_item
from graphgauge.loading.opening import open_catalog

NO_GUESS = "I have no guess."


class Policy(NamedTuple):
    """A shortcut, or its opposite: to be always wrong about a yes or no is as good as to be always right."""

    shortcut: str
    negated: bool = False

    def __str__(self) -> str:
        return f"not {self.shortcut}" if self.negated else self.shortcut


def shortcuts_of(catalog: Catalog, series: Series) -> list[str]:
    """List the shortcuts of a task in a split: those of the blueprint that draws it, or else the task's own.

    A frozen task that names none has those of the newest with its name and arguments.
    """
    if blueprint := catalog.blueprint(*series):
        return blueprint.shortcuts
    task = series.task
    spec = catalog.tasks[task]
    return spec.shortcuts or newest_spec_of(catalog, task).shortcuts


def newest_spec_of(catalog: Catalog, task: str) -> AnyTask:
    """Return the newest task with the name and arguments of a frozen one. Any other task is its own newest."""
    spec = catalog.tasks[task]
    if not _is_frozen(catalog, catalog.tasks.origins[task].path):
        return spec
    newest = open_catalog().tasks.get(task)
    asked = {"kind", "args"}
    return newest if newest and newest.model_dump(include=asked) == spec.model_dump(include=asked) else spec


def policies_of(catalog: Catalog, series: Series) -> list[Policy]:
    """List a task's cheap policies other than the constant."""
    negations = (False, True) if catalog.tasks[series.task].answer == "yes_no" else (False,)
    return [Policy(shortcut, negated) for shortcut in shortcuts_of(catalog, series) for negated in negations]


def reply_by(registry: Registry, policy: Policy, item: Item) -> str:
    """Write a policy's reply to an item, in the form that the prompt asks for."""
    answer = _answer_by(registry, policy, item)
    return NO_GUESS if answer is None else _reply(registry, policy, item, answer)


def is_right_by(registry: Registry, policy: Policy, item: Item) -> bool:
    """Tell whether a policy's reply to an item is correct. Most answers are spared being written and read."""
    answer = _answer_by(registry, policy, item)
    if answer is None:
        return False
    # The constraints of a plug-in's answer type need take only what its own reader finds.
    if not registry.get(ANSWER_READER, item.answer_type).is_from_a_plugin:
        if not meets_required(registry, policy.shortcut, answer, item.constraints, item):
            return False
        if _is_read_as_written(answer):
            return True
    item = without_code(item)
    return grade_item(registry, item, _reply(registry, policy, item, answer), with_metrics=False).correct


def without_code(item: Item) -> Item:
    """Return an item whose reply is written out, where this one asks for a program. That needs no sandbox."""
    if item.variant.get("reply_style") != "code":
        return item
    return Item({**item.row, "variant": to_json_text({**item.variant, "reply_style": "explicit"})})


def _is_read_as_written(answer: Answer) -> bool:
    """Tell whether a built-in reader is sure to find this very answer in a reply. It may refuse a list with repeats."""
    if isinstance(answer, list | set | frozenset):
        return 0 < len(set(map(str, answer))) == len(answer)
    return answer is NO_SOLUTION or isinstance(answer, int)


def _is_frozen(catalog: Catalog, spec_file: Path) -> bool:
    """Tell whether a spec is one that a release froze, and not the newest or the user's."""
    return catalog.release is not None and spec_file.is_relative_to(specs_folder(catalog.release))


def _answer_by(registry: Registry, policy: Policy, item: Item) -> Answer:
    """Return a policy's answer to an item, or None if it has no guess."""
    if item.graph is None:
        return _made_by(registry, policy.shortcut, item)
    answer = guess_of_type(registry, policy.shortcut, Given.of(item), item.answer_type)
    if answer is NO_SOLUTION:
        # Where the prompt does not offer it, "none" would be read as the empty list.
        is_misread = registry.get(ANSWER_WRITER, item.answer_type).none_may_mean_empty
        return None if is_misread and not item.question.may_be_none else answer
    return not answer if policy.negated and answer is not None else answer


def _made_by(registry: Registry, shortcut: str, item: Item) -> Answer:
    """Return the graph, molecule or design that a shortcut makes. Anything else but None stops the job."""
    answer = guess(registry, shortcut, Given.of(item))
    if SOURCE_FINGERPRINT not in item.args:
        is_of_the_type = isinstance(answer, Mapping)
    else:
        is_of_the_type = isinstance(answer, str if item.answer_type == "molecule" else Graph)
    if answer is None or is_of_the_type:
        return answer
    raise not_an_answer(shortcut, answer, item.answer_type)


def _reply(registry: Registry, policy: Policy, item: Item, answer: Answer) -> str:
    """Write an answer between the answer tags. One that cannot be written stops the job."""
    try:
        return marked(_answer_text(registry, item, answer))
    except Exception as error:
        raise not_an_answer(policy.shortcut, answer, item.answer_type) from error


def _answer_text(registry: Registry, item: Item, answer: Answer) -> str:
    """Write an answer as the item's kind of task writes its own."""
    if graph := item.final_graph:
        writer = registry.get(ANSWER_WRITER, item.answer_type)
        return writer.write_none() if answer is NO_SOLUTION else writer.write(answer, graph)
    if isinstance(answer, Graph | str):
        return write_witness(answer, item.variant["reply_style"])
    return to_json_text(answer_to_json(answer))
