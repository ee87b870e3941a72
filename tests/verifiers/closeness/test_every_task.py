"""The dense reward on a few rows of every task. `benchmarks/dense_reward.py` has more rows, and the first versions."""

import json
from itertools import pairwise
from statistics import median_low

import pytest
from dense_reward import MOST_FOR_A_LAZY_ANSWER, dense, every_task, lazy_gains, rows_of
from spoiled_answers import spoiled_answers

import graphgauge as gg
from graphgauge.rewards import reward

NEWEST = [(suite, task) for suite, task in every_task() if "@" not in suite]
# On a few rows, the best of some forty constants is close by luck. Those tasks are also the quickest.
ROWS = 8
ROWS_OF_NUMBERS = 24


@pytest.fixture(scope="module", params=NEWEST, ids="/".join)
def some_rows(request, catalog):
    suite, task = request.param
    if suite in ("text2graph", "dygraphqa-real"):
        request.getfixturevalue("data")
    is_a_number = getattr(catalog.tasks[task], "answer", None) in ("integer", "number", "time")
    return rows_of(suite, task, ROWS_OF_NUMBERS if is_a_number else ROWS, seed=0)


def test_lazy_answers_gain_little(some_rows):
    assert {policy: gain for policy, gain in lazy_gains(some_rows).items() if gain >= MOST_FOR_A_LAZY_ANSWER} == {}


def test_a_further_fault_never_raises_the_reward(some_rows):
    for row in some_rows[:4]:
        assert reward(row, row["reference"], dense=True) == 1
        for kind, texts in spoiled_answers(row).items():
            earned = [dense(row, text) for text in texts]
            assert all(later <= earlier for earlier, later in pairwise(earned)), (row["id"], kind, earned)
            assert all(amount == 1 or 0 <= amount <= 0.8 for amount in earned)


def test_hostile_answers_get_a_reward_like_any_other(some_rows):
    row = some_rows[0]
    right = row["reference"].rpartition("<answer>")[2].removesuffix("</answer>")
    huge = "9" * 400
    texts = [huge, f"-{huge}", "1e999", "1e-999", f"1/{huge}", "nan", "[[]]", "[[], []]", "{}", "[(0, 0)]", "{0: []}"]
    texts += [f"{huge}/7", f"{huge}.5"]
    texts += ["yes, []", f"[0, 1], total {huge}", f"[(0, 1, {huge})]", f"[[{huge}]]", "[stranger]", "0001-01-01"]
    texts += [right.replace("1", huge), right.replace("0", "-1"), right.replace("1", "0"), right.replace("5", "1e308")]
    for text in texts:
        earned = dense(row, text)
        assert earned <= 0.8 or earned == reward(row, f"<answer>{text}</answer>") == 1


@pytest.mark.parametrize(
    ("name", "nodes"), [("networks/global_efficiency", 8), ("networks/wiener_index", 8), ("ladder/mst_weight", 40)]
)
def test_the_usual_number_at_one_size_gains_little(name, nodes):
    rows = gg.Mix(name, nodes=nodes, seed=11)[0:120]
    usual = median_low(json.loads(row["answer"]) for row in rows[:40])
    assert lazy_gains(rows[40:], lambda row: {"usual": usual})["usual"] < MOST_FOR_A_LAZY_ANSWER
