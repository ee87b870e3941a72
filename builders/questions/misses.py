"""Near misses: answers that are wrong by construction, without asking the grader."""

from collections.abc import Sequence
from typing import Any

from graphgauge.builders.solvers.solving import Solved

from graphgauge.core.answers import NO_SOLUTION, answer_to_json


def near_misses(solved: Solved, answer_type: str, tolerance: float) -> Sequence[Any]:
    if solved.misses is not None:
        return solved.misses
    nodes = list(solved.graph.nodes)
    answer: Any = answer_to_json(solved.answer, solved.graph)
    if solved.answer is NO_SOLUTION:
        return [_any_answer(nodes, answer_type)]
    if isinstance(answer, bool):
        return [not answer]
    if answer_type == "node":
        return [node for node in nodes if node != answer][:1]
    if isinstance(answer, int | float):
        gap = abs(answer) * tolerance * 2
        return [answer + (gap or (0.01 if tolerance else 1))]
    if answer_type in ("node_sequence", "path") and len(answer) == 1:
        return [answer * 2]
    if answer_type == "node_groups" and len(answer) == 1:
        return [[answer[0], answer[0][:1]]]
    return [answer[:-1] if answer else _any_answer(nodes[:1], answer_type)]


def _any_answer(nodes: list[Any], answer_type: str) -> Any:
    by_type = {"integer": 0, "number": 0, "node": nodes[0], "yes_no": True, "node_groups": [nodes]}
    return by_type.get(answer_type, [(nodes[0], nodes[-1])] if answer_type in ("pairs", "edge_list") else nodes)
