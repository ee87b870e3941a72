"""Finding the question in a prompt, and the reasoning in a reply."""

import pytest

import graphgauge as gg
from graphgauge.report.texts import question_in, split_reply


@pytest.mark.parametrize(
    ("response", "apart", "reasoning", "reply"),
    [
        ("It is 3.", "", "", "It is 3."),
        ("It is 3.", "Count them.", "Count them.", "It is 3."),
        ("<think>Count them.</think>\nIt is 3.", "", "Count them.", "It is 3."),
        ("Count them.</THINK>It is 3.", "First.", "First.\n\nCount them.", "It is 3."),
        ("Well. <think>One.</think>So<think>Two.</think>3.", "", "One.\n\nTwo.", "Well. \nSo\n3."),
        ("<think>One, two", "", "One, two", ""),
    ],
)
def test_reasoning_is_told_from_the_reply(response, apart, reasoning, reply):
    assert split_reply(response, apart) == (reasoning, reply)


def test_the_question_is_found_in_every_prompt_style_and_encoding():
    rows = list(gg.generate("graphqa", tasks="node_count", limit=1))
    assert len({row["variant"] for row in rows}) > 5
    for row in rows:
        question = question_in(row["prompt"], shows_a_graph=True)
        assert question.splitlines()[-1].startswith("How many") and "<answer>" not in question


def test_an_instruction_comes_first():
    prompt = "Make a tree.\n\nNotes:\n- A tree has no cycle.\n\nPut it between <answer> and </answer>."
    assert question_in(prompt, shows_a_graph=False) == "Make a tree."
