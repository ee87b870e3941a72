"""Reasoning is never graded, and a reply that was cut off or given up on is no answer."""

import networkx as nx
import pytest
from graphgauge.verifiers.readers.extract.reasoning import DELIMITERS

import graphgauge as gg
from asking import requiring, reward

DEGREE = gg.ask("degree", nx.star_graph(3), node=0)
TRIANGLE = '{"nodes": [0, 1, 2], "edges": [[0, 1], [1, 2], [0, 2]]}'
#: Each row, with a right answer and a wrong one.
ROWS = [(DEGREE, "3", "2"), (requiring("graph", edge_count=3), TRIANGLE, TRIANGLE.replace(", [0, 2]", ""))]
MODELS = [
    ("<think>", "</think>"),
    ("<seed:think>", "</seed:think>"),
    ("<mm:think>", "</mm:think>"),
    ("<|channel>thought\n", "<channel|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("analysis", "assistantfinal"),
]


@pytest.mark.parametrize(("opens", "closes"), sorted({*MODELS, *DELIMITERS}))
@pytest.mark.parametrize(("row", "right", "wrong"), ROWS, ids=["degree", "graph"])
def test_a_draft_in_reasoning_does_not_count(row, right, wrong, opens, closes):
    right, wrong = f"<answer>{right}</answer>", f"<answer>{wrong}</answer>"
    assert reward(row, f"Maybe {wrong}.{closes}{right}", thinking=True) == 1
    for start in (opens, ""):
        assert reward(row, f"{start}Maybe {wrong}.{closes}{right}") == 1
        assert gg.grade(row, f"{start}Maybe {right}.{closes}{wrong}").status == "wrong"
        assert gg.grade(row, f"{start}Maybe {right}.{closes}I cannot say.").status == "unparseable"
    assert gg.grade(row, f"{opens}Maybe {right}.").status == "truncated"


def test_only_its_own_delimiter_closes_a_block():
    assert gg.grade(DEGREE, "<think><reasoning>Count.</reasoning><answer>3</answer>").status == "truncated"


@pytest.mark.parametrize("opening", ["analysis of the graph gives", "analysis", "analysis:"])
def test_the_word_analysis_opens_nothing(opening):
    assert reward(DEGREE, f"{opening}\n<answer>3</answer>") == 1


def test_where_the_template_opens_the_reasoning_a_reply_must_close_it():
    draft = "It may be <answer>3</answer>."
    assert (reward(DEGREE, draft), reward(DEGREE, draft, thinking=True)) == (1, 0)
    assert reward(DEGREE, "<answer>2</answer>", thinking=True, constraint_share=True) == 0
    assert reward(DEGREE, "<reasoning>Count.</reasoning><answer>3</answer>", thinking=True) == 0
    parsed = [{"role": "assistant", "reasoning_content": "Count.", "content": "<answer>3</answer>"}]
    assert reward(DEGREE, parsed, thinking=True) == 1


@pytest.mark.parametrize(
    "after",
    [
        " Wait, let me check whether the",
        " but let me recount the",
        "\nHmm, is node",
        "\nBut that ignores the edge (2,",
        "<think>Or was it",
    ],
)
@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(("row", "right", "wrong"), ROWS, ids=["degree", "graph"])
def test_a_reply_that_is_cut_off_while_it_reconsiders_is_truncated(row, right, wrong, after, strict):
    def status(reply):
        return gg.grade(row, reply, finish_reason="length", strict=strict).status

    assert status(f"<answer>{right}</answer>{after}") == "truncated"
    assert status(f"<answer>{right}</answer> To see why, note that") == "correct"


@pytest.mark.parametrize("reason", ["error", "abort", "ABORTED", "insufficient_system_resource", "network_error"])
def test_a_servers_fault_is_an_error_whatever_text_came_with_it(reason):
    assert gg.grade(DEGREE, "<answer>3</answer>", finish_reason=reason).status == "error"
