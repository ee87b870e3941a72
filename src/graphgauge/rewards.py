"""Rewards for reinforcement learning: 1 for a correct answer in the requested marker, and otherwise 0.

With `dense`, a marked answer that is wrong earns up to 0.8 for being close to a right one.
`constraint_share` pays it the share of the constraints that it passes, which lazy answers earn too. Prefer `dense`.

Give `thinking` where the chat template opens the reasoning. A reply that never closes it then earns 0.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, cast

from graphgauge.core.answer_types import ANSWER_READER, value_of
from graphgauge.core.answers import NO_SOLUTION
from graphgauge.core.closeness import closeness_of
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import GRADED_COLUMNS
from graphgauge.core.json_values import Json
from graphgauge.core.keywords import StrPaths
from graphgauge.grading import item_of, read_and_grade, registry_for, registry_with
from graphgauge.verifiers.readers.extract.chat import (
    MODEL_ROLES,
    content_of,
    has_separate_reasoning,
    last_message,
    text_of,
)
from graphgauge.verifiers.readers.extract.reasoning import closes_reasoning

__all__ = ["reward", "trl_reward", "verl_score"]

# The dense reward of a wrong answer is its closeness times this, so being right always pays clearly more.
_MOST_WHEN_WRONG = 0.8
# TRL passes the prompts on their own, and each other column by its name.
_COLUMNS_BESIDE_THE_PROMPT = tuple(name for name in GRADED_COLUMNS if name != "prompt")


def reward(
    row: Mapping[str, Any],
    reply: str | Sequence[Mapping[str, Any]] | None,
    *,
    dense: bool = False,
    thinking: bool = False,
    plugins: StrPaths = None,
) -> float:
    """Return the reward of one reply to a row: 1 for a right answer in the requested marker.

    A wrong answer earns 0, or with `dense` up to 0.8 for being close. The reply is a text, or a list of chat messages.
    """
    text = _text_to_grade(cast(Json, reply), thinking)
    return _reward(row, text, dense=dense, constraint_share=False, plugins=plugins)


def trl_reward(
    prompts: Sequence[Json],
    completions: Sequence[Json],
    *,
    dense: bool = False,
    constraint_share: bool = False,
    thinking: bool = False,
    plugins: StrPaths = None,
    **columns: Any,
) -> list[float]:
    """Return the reward of each completion. This is a reward function for TRL.

    `columns` are those of `rl_dataset` or of a release. A prompt or a completion is a text, or a list of chat messages.
    """
    if lacking := [name for name in _COLUMNS_BESIDE_THE_PROMPT if name not in columns]:
        raise GraphGaugeError(
            f"the dataset lacks the column {lacking[0]!r}. Keep all the columns of `rl_dataset` or of the release."
        )
    rewards = []
    for at, (prompt, completion) in enumerate(zip(prompts, completions, strict=True)):
        row = {name: columns[name][at] for name in _COLUMNS_BESIDE_THE_PROMPT}
        row["prompt"] = prompt
        text = _text_to_grade(completion, thinking)
        rewards.append(_reward(row, text, dense=dense, constraint_share=constraint_share, plugins=plugins))
    return rewards


def verl_score(
    data_source: str,
    solution_str: str | None,
    ground_truth: str,
    extra_info: Mapping[str, Any] | None = None,
    *,
    dense: bool = False,
    constraint_share: bool = False,
    thinking: bool = False,
    plugins: StrPaths = None,
    **further: Any,
) -> float:
    """Return the reward of one completion, `solution_str`. This is a `compute_score` for verl.

    `ground_truth` is the item, as `graphgauge export --format verl` writes it.
    """
    try:
        row = json.loads(ground_truth)
    except (ValueError, TypeError):
        raise GraphGaugeError(
            f"this ground truth of {data_source} is not ours. Write the data with `graphgauge export --format verl`."
        ) from None
    text = _text_to_grade(solution_str, thinking)
    return _reward(row, text, dense=dense, constraint_share=constraint_share, plugins=plugins)


def _text_to_grade(completion: Json, thinking: bool) -> str:
    """Return a completion's text. It is empty if the template opened reasoning that the completion never closed."""
    message = last_message(completion, MODEL_ROLES)
    text = text_of(content_of(message)) or ""
    if thinking and not (closes_reasoning(text) or has_separate_reasoning(message)):
        return ""
    return text


def _reward(row: Mapping[str, Any], reply: str, *, dense: bool, constraint_share: bool, plugins: StrPaths) -> float:
    """Return 1 for a correct answer, and for a wrong one 0, or what `dense` or `constraint_share` pays."""
    if dense and constraint_share:
        raise GraphGaugeError("`dense` and `constraint_share` are two ways to pay a wrong answer. Keep only `dense`.")
    item = item_of(row)
    registry = registry_for(registry_with(plugins), item)
    reader = registry.get(ANSWER_READER, item.answer_type)
    verdict, answers = read_and_grade(registry, item, reply, finish_reason=None, strict=True, with_metrics=False)
    if dense and not verdict.correct:
        # A reply that offers alternatives commits to none of them.
        return _MOST_WHEN_WRONG * closeness_of(registry, item, answers[0]) if len(answers) == 1 else 0.0
    if verdict.correct and reader.rewards_empty:
        return 1.0
    may_earn_a_share = constraint_share and verdict.answer
    if not verdict.correct and not may_earn_a_share:
        return 0.0
    answer = value_of(reader, verdict.answer, item.final_graph)
    if answer is not NO_SOLUTION and reader.is_empty(answer, item.question):
        return 0.0
    return 1.0 if verdict.correct else verdict.score
