"""Any text gets a verdict, for every answer type."""

import json

import networkx as nx
import pytest
from graphgauge.verifiers.readers import vocabulary
from hypothesis import given, settings
from hypothesis import strategies as st

import graphgauge as gg
from graphgauge.core.registry import installed_registry
from graphgauge.core.verdict import STATUSES

QUESTIONS = {
    "yes_no": ("connectivity", {"source": 0, "target": 3}),
    "integer": ("shortest_path_length", {"source": 0, "target": 3}),
    "number": ("jaccard", {"source": 0, "target": 2}),
    "node": ("pagerank_top", {}),
    "node_set": ("neighbors", {"node": 1}),
    "node_sequence": ("dfs_order", {"node": 0}),
    "path": ("shortest_path", {"source": 0, "target": 3}),
    "pairs": ("matching", {"left": [0, 2]}),
}
SIGNS = "0 1 2 3 A I 1/0 1e999 -1 .5 ٣ ² , , . : ; = ( ) [ ] { } -> - + ? * % / ... ∅ ∞ "
SIGNS += "\\frac{ \\boxed{ \\text{ $ ``` 1. Q:"
MARKS = "<answer> </answer> <think> </think> <<< >>> and or to then yes no none path shortest length total node nodes"
WORDS = sorted({word for value in vars(vocabulary).values() if isinstance(value, frozenset) for word in value})
PIECES = st.one_of(
    *map(st.sampled_from, (SIGNS.split(), MARKS.split(), WORDS, ["\n", "\n\n", "Final answer:", "Li Na"]))
)
TEXTS = st.one_of(st.text(), st.builds(str.join, st.sampled_from([" ", " ", ""]), st.lists(PIECES, max_size=25)))


def rows_of(answer_type):
    task, args = QUESTIONS[answer_type]
    for names in (range(4), ["A", "I", "Li Na", "no"]):
        named = {
            key: [names[n] for n in value] if isinstance(value, list) else names[value] for key, value in args.items()
        }
        yield gg.ask(task, nx.path_graph(names), **named)


ROWS = {answer_type: list(rows_of(answer_type)) for answer_type in QUESTIONS}


def test_every_answer_type_is_here():
    assert {rows[0]["answer_type"] for rows in ROWS.values()} == set(installed_registry().names("reader"))


@pytest.mark.parametrize("answer_type", QUESTIONS)
@settings(max_examples=400)
@given(text=TEXTS)
def test_any_text_gets_the_same_verdict_twice(answer_type, text):
    for row in ROWS[answer_type]:
        for reply in (text, f"<answer>{text}</answer>"):
            verdict = gg.grade(row, reply)
            assert verdict.status in STATUSES and verdict == gg.grade(row, reply)
            assert json.dumps(verdict.to_dict(), allow_nan=False)


@pytest.mark.parametrize("answer_type", QUESTIONS)
@given(text=TEXTS)
def test_what_is_only_thought_changes_nothing(answer_type, text):
    row = ROWS[answer_type][0]
    assert gg.grade(row, f"<think>{text}</think>{row['reference']}").correct
