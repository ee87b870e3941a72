import json
from concurrent.futures import ThreadPoolExecutor

import networkx as nx
import pytest

import graphgauge as gg

DEGREE = gg.ask("degree", nx.star_graph(5), node=0)
HAMILTON = gg.ask("hamilton_path", nx.path_graph(4))


@pytest.mark.parametrize(
    ("reply", "finish_reason", "status"),
    [
        ("<answer>5</answer>", None, "correct"),
        ("<answer>5</answer>", "length", "correct"),
        ("<answer>15</answer>", None, "wrong"),
        ("I cannot say.", None, "unparseable"),
        (None, None, "unparseable"),
        ("<think>It may be <answer>5</answer>", None, "truncated"),
        ("Let us count", "length", "truncated"),
        ("Let us count", "MAX_TOKENS", "truncated"),
        ("", "error", "error"),
    ],
)
def test_statuses(reply, finish_reason, status):
    verdict = gg.grade(DEGREE, reply, finish_reason=finish_reason)
    assert (verdict.status, verdict.correct, verdict.score) == (status, status == "correct", status == "correct")


def test_the_score_is_the_share_of_constraints_passed():
    verdict = gg.grade(HAMILTON, "<answer>[0, 2, 1, 3]</answer>")
    assert (verdict.score, verdict.answer, verdict.format_ok) == (2 / 3, [0, 2, 1, 3], True)
    (failed,) = [check for check in verdict.checks if not check.passed]
    assert (failed.type, failed.violations) == ("follows_edges", 2)
    assert failed.feedback == "edges 0–2, 1–3 are not in the graph"


def test_the_reason_gives_the_answer_and_the_feedback_does_not():
    (check,) = gg.grade(DEGREE, "<answer>4</answer>").checks
    assert check.reason == "expected 5" and "5" not in check.feedback


def test_an_optional_constraint_counts_only_in_the_score():
    extra = {"type": "equals", "category": "value", "value": 9, "required": False, "hidden": True}
    row = DEGREE | {"constraints": json.dumps([*json.loads(DEGREE["constraints"]), extra])}
    verdict = gg.grade(row, "<answer>5</answer>")
    assert (verdict.correct, verdict.score, verdict.checks[1].hidden) == (True, 0.5, True)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"constraints": '[{"type": "equal", "category": "value"}]'}, "unknown constraint 'equal'"),
        ({"constraints": "{"}, "not the JSON text that was stored"),
        ({"answer_type": "poem"}, "unknown answer type 'poem'"),
        ({"format_version": 2}, "Upgrade GraphGauge"),
    ],
)
def test_our_own_fault_is_an_error_and_never_a_score(change, words):
    with pytest.raises(gg.GraphGaugeError, match=words):
        gg.grade(DEGREE | change, "")


def test_a_reply_over_the_limit_gets_a_verdict_that_names_the_limit(monkeypatch):
    reply = "é" * 1_100_000 + "<answer>5</answer>"
    assert "GRAPHGAUGE_MAX_REPLY_BYTES" in gg.grade(DEGREE, reply).checks[0].reason
    monkeypatch.setenv("GRAPHGAUGE_MAX_REPLY_BYTES", "3000000")
    assert gg.grade(DEGREE, reply).correct


def test_threads_get_the_same_verdicts(rows):
    pairs = [(row, other["reference"]) for row in rows for other in rows]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda pair: gg.grade(*pair), pairs)) == [gg.grade(*pair) for pair in pairs]
