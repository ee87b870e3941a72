"""Rewards for reinforcement learning: 1 for a correct answer in the requested marker, and otherwise 0.

With `constraint_share`, a marked answer that is wrong earns the share of the constraints that it passes.
An empty answer, or one with nodes that the graph lacks, earns no share, though it breaks few constraints.

Give `thinking` where the chat template opens the reasoning. A reply that never closes it then earns 0.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from graphgauge.core.answer_types import ANSWER_READER, value_of
from graphgauge.core.answers import NO_SOLUTION
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import GRADED_COLUMNS, Item
from graphgauge.core.keywords import Places
from graphgauge.grading import grade_item, registry_with
from graphgauge.verifiers.readers.extract.chat import (
    MODEL_ROLES,
    content_of,
    has_reasoning_apart,
    last_message,
    text_of,
)
from graphgauge.verifiers.readers.extract.reasoning import closes_reasoning

__all__ = ["trl_reward", "verl_score"]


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
    """Return 1 for a correct answer, and for a wrong one 0 or, with `constraint_share`, the share that it passes."""
    registry = registry_with(plugins)
    item = Item(row)
    reader = registry.get(ANSWER_READER, item.answer_type)
    verdict = grade_item(registry, item, reply, strict=True)
    if verdict.correct and reader.rewards_empty:
        return 1.0
    if not verdict.correct and not (constraint_share and verdict.answer):
        return 0.0
    answer = value_of(reader, verdict.answer, item.final_graph)
    if answer is not NO_SOLUTION and reader.is_empty(answer, item.question):
        return 0.0
    return 1.0 if verdict.correct else verdict.score
