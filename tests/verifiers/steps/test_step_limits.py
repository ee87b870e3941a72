"""Only so much of the steps that a reply shows is checked."""

import networkx as nx

import graphgauge as gg


def test_lines_past_the_limit_are_not_judged():
    row = gg.ask("diameter", nx.path_graph(4))
    found = [true for _, true in gg.check_steps(row, "The largest of these distances is 3.\n" * 600)]
    checked = 500 + 2 * 4 + 3
    assert found == [True] * checked + [None] * (600 - checked)


def test_the_limit_grows_with_the_graph():
    row = gg.ask("dfs_order", nx.path_graph(400), node=0)
    found = [true for _, true in gg.check_steps(row, row["reference"])]
    assert len(found) > 500
    assert all(found)


def test_a_very_long_reply_keeps_its_verdict_and_has_no_first_wrong_step():
    variant = {"prompt_style": "modify_and_print"}
    row = next(gg.generate("dygraphqa-synth", split="test", tasks="print_graph", variant=variant))
    short, long = (gg.grade(row, "Let me think.\n" * lines + row["reference"]) for lines in (10_000, 20_000))
    assert short.correct
    assert long.correct
    assert "first_wrong_step" in short.metrics
    assert "first_wrong_step" not in long.metrics
