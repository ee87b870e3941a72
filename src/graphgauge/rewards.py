"""Rewards for reinforcement learning: 1 for a correct answer in the requested marker, and otherwise 0.

With `constraint_share`, a marked answer that is wrong earns the share of the constraints that it passes.
An empty answer, or one with nodes that the graph lacks, earns no share, though it breaks few constraints.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .core.errors import GraphGaugeError
from .core.item import GRADED_COLUMNS, Item
from .core.keywords import Places
from .grading import grade

__all__ = ["trl_reward", "verl_score"]

_OF_NODES = ("node_set", "node_sequence", "node_groups", "path", "pairs")


def trl_reward(
    prompts: Sequence[Any],
    completions: Sequence[Any],
    *,
    constraint_share: bool = False,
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
        row = {name: _text(prompt, "user") if name == "prompt" else columns[name][at] for name in GRADED_COLUMNS}
        rewards.append(_reward(row, _text(completion, "assistant"), constraint_share, plugins))
    return rewards


def verl_score(
    data_source: str,
    solution_str: str | None,
    ground_truth: str,
    extra_info: Mapping[str, Any] | None = None,
    *,
    constraint_share: bool = False,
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
    return _reward(row, _text(solution_str, "assistant"), constraint_share, plugins)


def _text(given: Any, role: str) -> str:
    """Of a string, or of a role's last message."""
    if isinstance(given, list | tuple):
        given = next(
            (m.get("content") for m in reversed(given) if isinstance(m, Mapping) and m.get("role", role) == role), ""
        )
    if isinstance(given, list):
        return "".join(part.get("text") or "" for part in given if isinstance(part, Mapping))
    return given if isinstance(given, str) else ""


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
