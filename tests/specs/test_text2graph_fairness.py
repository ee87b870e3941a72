"""A reply to text2graph is judged on what its prompt states, and gets nothing for free."""

import dataclasses
import json
from collections import Counter

import networkx as nx
import pytest
from graphgauge.builders.generation.witnesses import write_witness
from graphgauge.builders.shortcuts.guessing import guess
from text2graph_shapes import ANY, shape_scores

import graphgauge as gg
from graphgauge.core import limits
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.graph import Graph
from graphgauge.core.item import Item
from graphgauge.core.shortcuts import Given
from graphgauge.grading import is_right

TASKS = ["er", "ws", "ba", "qm9", "zinc", "dblp", "reddit", "pems_bay", "iot"]


def graded(row, answer):
    return gg.grade(row, f"<answer>{write_witness(answer, 'explicit')}</answer>")


def best_shortcut(catalog, task, rows):
    wins = Counter()
    for item in map(Item, rows):
        for name in catalog.generation(task).shortcuts:
            answer = guess(catalog.registry, name, Given.of(item))
            wins[name] += answer is not None and is_right(catalog.registry, item, answer)
    return max(wins.values()) / len(rows)


@pytest.mark.parametrize("task", TASKS)
def test_the_named_shortcuts_fail(catalog, made_rows, task):
    assert best_shortcut(catalog, task, made_rows(task)) == 0


@pytest.mark.parametrize(("task", "least"), [("ws", 0.3), ("pems_bay", 0.3), ("iot", 0.3), ("qm9", 0.15)])
def test_the_same_shortcuts_score_well_on_version_1(catalog, data, task, least):
    rows = list(gg.generate("text2graph@1", split="test", tasks=task, limit=40))
    assert best_shortcut(catalog, task, rows) >= least


@pytest.mark.parametrize("task", TASKS)
def test_shapes_that_the_builder_does_not_know_are_seldom_right(made_rows, task):
    scores = shape_scores([Item(row) for row in made_rows(task)])
    del scores[ANY]
    assert max(scores.values(), default=0) <= 0.1, scores


@pytest.mark.parametrize("task", ["er", "ws", "ba"])
def test_a_fresh_graph_of_the_model_with_the_density_of_the_witness_is_seldom_right(catalog, made_rows, task):
    right = []
    for item in map(Item, made_rows(task)):
        n, edge_count = len(item.answer.nodes), len(item.answer.edges)
        for seed in range(5):
            if task == "er":
                graph = nx.gnm_random_graph(n, edge_count, seed)
            elif task == "ws":
                graph = nx.watts_strogatz_graph(n, 2 * edge_count // n, 0.2, seed)
            else:
                graph = nx.barabasi_albert_graph(n, max(round(edge_count / n), 1), seed)
            right.append(is_right(catalog.registry, item, Graph(False, list(graph), list(graph.edges))))
    assert sum(right) / len(right) <= 0.1


def test_the_prompt_gives_the_limits_on_rings(made_rows):
    prompt = " ".join(made_rows("zinc")[0]["prompt"].split())
    assert f"at most {limits.RINGS.value} rings" in prompt
    assert f"at most {limits.SMALLEST_RINGS.value:,}, and at most {limits.FUSED_RINGS.value} that are fused" in prompt


def test_the_only_hidden_rule_that_can_fail_a_reply_is_that_a_molecule_be_valid(made_rows):
    hidden = [c for task in TASKS for row in made_rows(task) for c in Item(row).constraints if c.hidden]
    assert {constraint.type for constraint in hidden if constraint.required} == {"valence"}
    assert all("valid molecule" in row["prompt"] for task in ("qm9", "zinc") for row in made_rows(task))


def test_a_broken_hidden_rule_costs_only_partial_credit(made_rows):
    tried = 0
    for row in made_rows("iot"):
        item = Item(row)
        reads_types = any(constraint.params.get("attribute") == "type" for constraint in item.constraints)
        if not reads_types and "endpoints_apart" in row["constraints"]:
            all_endpoints = {"type": ["endpoint"] * row["num_nodes"]}
            verdict = graded(row, dataclasses.replace(item.answer, node_attributes=all_endpoints))
            assert verdict.correct and verdict.score < 1
            tried += 1
    assert tried


def test_a_hidden_rule_that_the_stated_ones_give_away_is_left_out(made_rows):
    for row in made_rows("dblp"):
        types = {constraint.type for constraint in Item(row).constraints}
        if types & {"diameter", "average_path_length", "six_degrees"}:
            assert "reachability" not in types
    assert any("reachability" in row["constraints"] for row in made_rows("dblp"))


def test_the_direction_earns_no_credit(made_rows):
    row = made_rows("pems_bay")[0]
    assert [constraint.type for constraint in Item(row).constraints if constraint.implied] == ["directed"]
    verdict = gg.grade(row, '<answer>{"directed": true, "nodes": [0, 1], "edges": []}</answer>')
    assert "directed" not in [check.type for check in verdict.checks]
    assert not graded(row, dataclasses.replace(Item(row).answer, directed=False)).correct


def test_a_complete_graph_of_the_wrong_size_meets_one_constraint_of_two(made_rows):
    for row in made_rows("complete"):
        assert gg.grade(row, "<answer>[[0, 1], [0, 2], [1, 2]]</answer>").score == 1 / 2


def test_a_constraint_that_is_wrongly_called_implied_still_fails_a_reply(made_rows):
    row = made_rows("complete")[0]
    untrue = {"type": "diameter", "category": "structural", "op": "==", "value": 2, "implied": True}
    row = {**row, "constraints": json.dumps([*json.loads(row["constraints"]), untrue])}
    verdict = gg.grade(row, row["reference"])
    assert (verdict.status, verdict.checks[-1].type) == ("wrong", "diameter")


def test_the_prompt_gives_the_limits_of_speeds(made_rows):
    rows = [row for row in made_rows("pems_bay") if "`speed`" in row["prompt"]]
    assert rows and all("from 0 to 85" in row["prompt"] and '"limits":[0,85]' in row["constraints"] for row in rows)


def test_a_task_whose_shortcut_always_wins_says_so(tmp_path):
    (tmp_path / "tasks").mkdir()
    (tmp_path / "tasks/complete.yaml").write_text(
        """
        extends: complete
        always:
          - {type: node_count, ops: ["=="]}
          - {type: graph_model, model: complete, only: true, demanding: true}
        tries: 2
        """
    )
    with pytest.raises(GraphGaugeError, match=r"complete.yaml.*defeat every shortcut"):
        list(gg.generate("text2graph", split="test", tasks="complete", limit=1, specs=tmp_path))
