"""The references of `frontier` show all of their reasoning, or say that they show none."""

import itertools
import json
import random
import re

import networkx as nx
import pytest
from graphgauge.builders.solvers.reasoning import MOST_LINES

import graphgauge as gg
from asking import json_lines
from frontier_steps import CHECKERS, check_reference
from graphgauge.plugin import Item

SEARCHES = list(CHECKERS)[:7]


@pytest.fixture(scope="module")
def training():
    return list(gg.generate("frontier", split="train", difficulty="easy", limit=4))


@pytest.fixture(scope="module")
def silent():
    """A row whose steps would be too long."""
    return gg.ask("bridges", nx.path_graph(150))


def test_easy_references_reason_and_every_step_is_true(training):
    for task, rows in itertools.groupby(training, key=lambda row: row["task"]):
        reasoned = list(filter(gg.has_steps, rows))
        assert len(reasoned) >= 2, task
        for row in reasoned:
            check_reference(row)
            assert row["reference"].count("\n") <= MOST_LINES and "no_steps" not in row["args"]
            assert False not in dict(gg.check_steps(row, row["reference"])).values()


def test_every_search_goes_back_in_some_reference(training):
    going_back = {row["task"] for row in training if re.search("Go back|dead end", row["reference"])}
    assert going_back == set(SEARCHES)


def test_the_steps_are_true_on_any_graph_and_where_there_is_no_answer():
    rng = random.Random(0)
    references = ""
    for _ in range(25):
        graph, other = (nx.gnp_random_graph(rng.randint(4, 6), rng.uniform(0.3, 0.9), seed=rng) for _ in range(2))
        both = nx.disjoint_union(graph, other)
        nx.set_edge_attributes(graph, {edge: rng.randint(1, 9) for edge in graph.edges}, "weight")
        rows = [gg.ask(task, graph) for task in (*SEARCHES[:5], "bridges")]
        rows += [gg.ask(task, both, first=range(len(graph))) for task in SEARCHES[5:]]
        for row in [*filter(gg.has_steps, rows), gg.ask("colouring", nx.cycle_graph(5))]:
            check_reference(row)
            references += row["reference"]
    assert all(words in references for words in ("no tour", "no such pairing", "more colours", "an earlier path"))


@pytest.mark.parametrize("task", CHECKERS)
def test_the_checker_fails_a_reference_with_a_line_left_out_or_a_number_changed(training, task):
    row = next(row for row in training if row["task"] == task and gg.has_steps(row))
    *lines, answer = row["reference"].split("\n")
    for at in random.Random(0).sample(range(len(lines)), 3):
        changed = re.sub(r"\d+(?=\D*$)", lambda digits: str(int(digits[0]) + 1), lines[at])
        for replacement in ([], [changed] if changed != lines[at] else []):
            reference = "\n".join([*lines[:at], *replacement, *lines[at + 1 :], answer])
            with pytest.raises((AssertionError, LookupError, nx.NetworkXException)):
                check_reference({**row, "reference": reference})


def test_a_reference_that_would_be_too_long_is_the_answer_alone(silent):
    reference = silent["reference"]
    assert not gg.has_steps(silent) and gg.grade(silent, reference).correct
    assert json.loads(silent["spans"]) == {"node": [], "value": [], "answer": [[8, len(reference) - 9]]}
    assert json.loads(silent["args"]) == {"no_steps": True} and Item(silent).own_args == {}
    assert gg.check_steps(silent, reference) == []


def test_a_hamilton_search_that_is_too_long_is_marked_too():
    row = gg.ask("hamilton_path", nx.complete_bipartite_graph(5, 7))
    assert not gg.has_steps(row) and json.loads(row["args"])["no_steps"]


def test_a_task_that_never_has_steps_says_so_without_the_marker():
    row = next(gg.generate("text2graph", split="test", tasks="er"))
    assert not gg.has_steps(row) and "no_steps" not in row["args"]


def test_rows_without_steps_are_exported_as_their_answers(cli, tmp_path):
    chosen = ["--task", "isomorphism", "--difficulty", "hard", "--limit", 4]
    assert cli("export", "frontier", *chosen, "--format", "chat", "--steps", "--out", tmp_path).code == 0
    rows = list(gg.generate("frontier", split="train", tasks="isomorphism", difficulty="hard", limit=4))
    replies = [chat["messages"][-1]["content"] for chat in json_lines(tmp_path / "train.jsonl")]
    assert replies == [row["reference"] for row in rows] and not all(map(gg.has_steps, rows))


def test_the_step_mask_of_a_row_without_steps_keeps_the_whole_answer(silent):
    tokenizer = pytest.importorskip("transformers", reason="`make test MODELS=1` installs it").ByT5Tokenizer()
    assert gg.step_mask(silent, tokenizer, gamma=1) == gg.step_mask(silent, tokenizer, steps=False)


def test_every_task_has_a_worked_example_that_reasons(write):
    split = {"role": "test", "count": 1, "sizes": ["tiny"], "variants": [{"prompt_style": ["cot_1"]}]}
    suite = {"definition": "All.", "version": "1.0.0", "source": "random_graphs", "tasks": list(CHECKERS)}
    specs = write(
        "suites/worked.yaml", json.dumps(suite | {"builds_on": "2.0.0", "splits": {"test": split}})
    ).parent.parent
    prompts = [row["prompt"] for row in gg.generate("worked", specs=specs)]
    before_answers = [prompt.partition("\n<answer>")[0].rpartition("\n")[2] for prompt in prompts]
    assert len(before_answers) == len(CHECKERS)
    assert all(line.endswith(".") and not line.startswith(("Put your", "If there is")) for line in before_answers)
