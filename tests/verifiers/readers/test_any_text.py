"""Any text gets a verdict, for every answer type."""

import json

import networkx as nx
import pytest
from graphgauge.verifiers.readers.prose import vocabulary
from hypothesis import given, settings
from hypothesis import strategies as st

import graphgauge as gg
from asking import ask_without_total, requiring
from graphgauge.core.answer_types import ANSWER_READER
from graphgauge.core.registry import installed_registry
from graphgauge.core.verdict import STATUSES
from graphgauge.loading.opening import open_catalog

QUESTIONS = {
    "yes_no": ("connectivity", {"source": 0, "target": 3}),
    "integer": ("shortest_path_length", {"source": 0, "target": 3}),
    "number": ("jaccard", {"source": 0, "target": 2}),
    "node": ("pagerank_top", {}),
    "node_set": ("neighbors", {"node": 1}),
    "node_sequence": ("dfs_order", {"node": 0}),
    "path": ("shortest_path", {"source": 0, "target": 3}),
    "path_with_total": ("shortest_path", {"source": 0, "target": 3}),
    "weighted_edge_list": ("list_edges", {}),
    "matrix": ("print_graph", {}),
    "edge_list": ("print_graph", {"variant": {"encoding": "research_group"}}),
    "witnessed": ("connectivity_path", {"source": 0, "target": 3}),
    "node_vectors": ("gnn", {"embeddings": ((0, 1),) * 4}),
    "node_groups": ("colouring", {}),
    "pairs": ("matching", {"left": [0, 2]}),
}
SIGNS = "0 1 2 3 A I 1/0 1e999 -1 .5 ٣ ² , , . : ; = ( ) [ ] { } -> - + ? * % / ... ∅ ∞ "
SIGNS += "[[ ]] | & \\\\ \\frac{ \\boxed{ \\text{ $ ``` 1. Q:"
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
            key: value
            if key in ("variant", "embeddings")
            else [names[n] for n in value]
            if isinstance(value, list)
            else names[value]
            for key, value in args.items()
        }
        graph = nx.path_graph(names)
        if answer_type == "weighted_edge_list":
            nx.set_edge_attributes(graph, 2, "weight")
        yield (ask_without_total if answer_type == "path" else gg.ask)(task, graph, **named)


ROWS = {answer_type: list(rows_of(answer_type)) for answer_type in QUESTIONS}
# Any other type is tried on an example of one of its tasks.
for name, spec in open_catalog().tasks.items():
    if spec.kind == "question" and spec.answer not in ROWS and spec.examples:
        ROWS[spec.answer] = [gg.ask(name, spec.examples[0].to_json(), **spec.examples[0].args)]


MADE = {
    "graph": requiring("graph", diameter=1, community_count=1),
    "molecule": requiring("molecule", qed=1, ring_count=0),
    "design": next(gg.generate("graphsavvy", split="test", tasks="social")),
}
FORMS = [
    "graph [ node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 ] ]",
    'digraph { node [a=1]; a -> {b c} [w="2"] }',
    '<graphml><graph><node id="a"/><edge source="a" target="a"/></graph></graphml>',
    "0: 1, 2\n1 2 {'w': 1}\n2 -- 3",
    '{"nodes": [{"id": 0, "element": "C"}, [1, "O"]], "edges": [[0, 1, 2]], "node_attributes": {"charge": [0, 1]}}',
    '{"nodes": ["a", "b"], "matrix": [[0, 1], [1, 0]]}',
    '{"a": {"b": 2}, "b": ["a", ["c", 1]]}',
    "(2, [(0, 1)])",
    "users = [{'id': 'U0', 'trust_score': 1e3}]\nedges = [{'from': 'U0', 'to': 'U0'}]",
    "SMILES: c1cc[nH]c1C(=O)[O-]",
]


def test_every_answer_type_is_here():
    assert {*ROWS, *MADE} == set(installed_registry().names(ANSWER_READER)), "Give a task of the type an example."


@pytest.mark.parametrize("answer_type", MADE)
@settings(max_examples=1500)
@given(
    form=st.sampled_from(FORMS),
    at=st.integers(0, 110),
    cut=st.integers(0, 8),
    junk=st.one_of(PIECES, st.text(max_size=3)),
)
def test_any_damaged_graph_molecule_or_design_gets_a_verdict(answer_type, form, at, cut, junk):
    text = form[:at] + junk + form[at + cut :]
    for reply in (text, f"<answer>{text}</answer>", junk):
        verdict = gg.grade(MADE[answer_type], reply)
        assert (
            verdict.status in STATUSES and json.dumps(verdict.to_dict(), allow_nan=False, ensure_ascii=False).encode()
        )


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
