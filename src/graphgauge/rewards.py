"""Rewards for reinforcement learning: 1 for a correct answer in the requested marker, and otherwise 0.

With `constraint_share`, a marked answer that is wrong earns the share of the constraints that it passes.
An empty answer, or one with nodes that the graph lacks, earns no share, though it breaks few constraints.

Give `thinking` where the chat template opens the reasoning. A reply that never closes it then earns 0.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .core.chat import MODEL_ROLES, content_of, has_reasoning_apart, last_message, text_of
from .core.errors import GraphGaugeError
from .core.item import GRADED_COLUMNS, Item
from .core.keywords import Places
from .core.reasoning import closes_reasoning
from .grading import grade

__all__ = ["trl_reward", "verl_score"]

_OF_NODES = ("node_set", "node_sequence", "node_groups", "path", "pairs")


def trl_reward(
    prompts: Sequence[Any],
    completions: Sequence[Any],
    *,
    constraint_share: bool = False,
    thinking: bool = False,
    plugins: Places = None,
    **columns: Any,
) -> list[float]:
    """A reward function for TRL, over the columns of `rl_dataset` or of a release."""
    if lacking := [name for name in GRADED_COLUMNS if name not in columns and name != "prompt"]:
        raise GraphGaugeError(
            f"the dataset lacks the column {lacking[0]!r}. Keep all the columns of `rl_dataset` or of the release."
        )
    rewards = []
    for at, (prompt, completion) in enumerate(zip(prompts, completions, strict=True)):
        row = {name: columns[name][at] for name in GRADED_COLUMNS if name != "prompt"}
        row["prompt"] = text_of(content_of(last_message(prompt, ("user",)))) or ""
        rewards.append(_reward(row, _reply(completion, thinking), constraint_share, plugins))
    return rewards


def verl_score(
    data_source: str,
    solution_str: str | None,
    ground_truth: str,
    extra_info: Mapping[str, Any] | None = None,
    *,
    constraint_share: bool = False,
    thinking: bool = False,
    plugins: Places = None,
    **further: Any,
) -> float:
    """A `compute_score` for verl, over the rows of `graphgauge export --format verl`."""
    try:
        row = json.loads(ground_truth)
    except (ValueError, TypeError):
        raise GraphGaugeError(
            f"this ground truth of {data_source} is not ours. Write the data with `graphgauge export --format verl`."
        ) from None
    return _reward(row, _reply(solution_str, thinking), constraint_share, plugins)


def _reply(completion: Any, thinking: bool) -> str:
    """Return the text to grade. It is empty if the template opened reasoning that the completion never closed."""
    message = last_message(completion, MODEL_ROLES)
    text = text_of(content_of(message)) or ""
    if thinking and not (closes_reasoning(text) or has_reasoning_apart(message)):
        return ""
    return text


def _reward(row: Mapping[str, Any], reply: str, constraint_share: bool, plugins: Places) -> float:
    verdict = grade(row, reply, strict=True, plugins=plugins)
    answer, kind = verdict.answer, row["answer_type"]
    # The rules of a paper's own design problem may let an empty design pass.
    if (not answer and not verdict.correct) or (kind == "design" and not any(answer.values())):
        return 0.0
    if verdict.correct or not constraint_share:
        return float(verdict.correct)
    if kind in _OF_NODES and not set(_named(answer)) <= set(Item(row).question.nodes):
        return 0.0
    return 0.0 if kind == "graph" and not answer["edges"] else verdict.score


def _named(answer: Any) -> Iterator[Any]:
    if isinstance(answer, list):
        yield from (node for part in answer for node in _named(part))
    elif not isinstance(answer, dict):
        yield answer
