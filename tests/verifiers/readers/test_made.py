"""Graphs and molecules in replies: their formats, and what makes one invalid."""

import json
import random
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rdkit import Chem

import graphgauge as gg
from asking import json_lines, requiring
from graph_writers import BARE, WITH_ATTRIBUTES, shuffled, witness_of

TRIANGLE = requiring("graph", node_count=3, edge_count=3)
WHOLE = '{"nodes": [0, 1, 2], "edges": [[0, 1], [0, 2], [1, 2]]}'
ETHANOL = requiring("molecule", heavy_atom_count=3, valence=True)


def outcome(verdict):
    return verdict.status, [check.passed for check in verdict.checks], verdict.metrics.get("fingerprint")


@pytest.mark.parametrize("task", ["er", "ws", "ba", "complete", "dblp", "reddit", "pems_bay", "iot"])
@settings(max_examples=12)
@given(number=st.integers(0, 11), rng=st.randoms(use_true_random=True), style=st.sampled_from(["", "n{}", "V_{}"]))
def test_a_witness_keeps_its_verdict_in_every_format_and_under_any_renaming(made_rows, task, number, rng, style):
    rows = made_rows(task)
    row, graph = rows[number], witness_of(rows[number])
    has_attributes = "_attributes" in row["answer"]
    # Against another item too, so that failed checks are compared as well as passed ones.
    for item in (row, rows[number - 1]):
        wanted = outcome(gg.grade(item, row["reference"]))
        if item is row or json.loads(item["args"])["directed"] == graph.is_directed():
            for name, write in (WITH_ATTRIBUTES | ({} if has_attributes else BARE)).items():
                text = write(shuffled(graph, rng, style))
                for reply in (f"<answer>\n{text}\n</answer>", f"Here is the graph:\n```\n{text}\n```\nIt has 3 parts."):
                    assert outcome(gg.grade(item, reply)) == wanted, name


@pytest.mark.parametrize("task", ["qm9", "zinc"])
def test_a_molecule_keeps_its_verdict_however_it_is_written(made_rows, task):
    for row, other in zip(made_rows(task), made_rows(task)[1:], strict=False):
        molecule = Chem.MolFromSmiles(json.loads(row["answer"]))
        forms = Chem.MolToRandomSmilesVect(molecule, 3, randomSeed=1)
        explicit = Chem.AddHs(molecule)
        Chem.Kekulize(explicit, clearAromaticFlags=True)
        graph = nx.Graph(
            (b.GetBeginAtomIdx(), b.GetEndAtomIdx(), {"order": b.GetBondTypeAsDouble()}) for b in explicit.GetBonds()
        )
        for atom in explicit.GetAtoms():
            graph.add_node(atom.GetIdx(), element=atom.GetSymbol(), charge=atom.GetFormalCharge())
        forms += [
            Chem.MolToSmiles(explicit),
            *(write(shuffled(graph, random.Random(1), "")) for write in WITH_ATTRIBUTES.values()),
        ]
        for item in (row, other):
            wanted = outcome(gg.grade(item, row["reference"]))
            assert all(outcome(gg.grade(item, f"<answer>{form}</answer>")) == wanted for form in forms)


@pytest.mark.parametrize(
    "reply",
    [
        "[(0, 1), (1, 2), (2, 0)]",
        "(3, [(1, 2), (2, 3), (3, 1),])  # from 1",
        "First I tried [(0, 1)]. The edges are: (0, 1), (1, 2), (2, 0)",
        "<answer>0-1, 1-2, 2-0</answer>",
        "<answer>a -- b -- c -- a</answer>",
        "The edges:\n- Node 0 - Node 1\n- Node 1 - Node 2\n- Node 2 - Node 0\nThat is a triangle.",
        "<answer>\nNodes: x, y, z\nEdges:\nx y 2.5\ny z 1\nx z 1\n</answer>",
        "graph { a -- {b c}; b -- c [color=red] /* done */ }",
        'nodes = ["a", "b", "c"]\nedges = [("a", "b"), ("b", "c"), ("a", "c")]',
        '{"graph": {"vertices": 3, "edges": [{"from": 0, "to": 1}, {"from": 1, "to": 2}, {"from": "2", "to": "0"}]}}',
        "<think>[(0, 1)]</think><answer>[[0, 1], [1, 2], [0, 2]]</answer>\n\nQuestion: Why?\n<answer>[[0, 1]]</answer>",
        "```\nHub edges:\n0 1\n0 2\nThe other edges (one):\n1 2\n```",
        "<answer>0 1 {}\n0 2 {}\n1 2 {}</answer>",
        "<answer>u v\n0 1\n0 2\n1 2</answer>",
        "<answer>3 3\n0 1\n0 2\n1 2</answer>",
        "<answer>| u | v |\n|---|---|\n| 0 | 1 |\n| 0 | 2 |\n| 1 | 2 |</answer>",
        "<answer>[[0 1 1]\n [1 0 1]\n [1 1 0]]</answer>",
        "<answer>  0 1 2\n0 0 1 1\n1 1 0 1\n2 1 1 0</answer>",
        "<answer>[[0, 0, 0], [1, 0, 0], [1, 1, 0]]</answer>",
        "[[0, 1], /* hub */ [0, 2], [1, 2]]",
        json.dumps(nx.adjacency_data(nx.cycle_graph(3))),
        f"{WHOLE}\nThe first two edges are (0, 1), (0, 2).",
        f"```json\n{WHOLE}\n```\nThe degrees:\n```\n0: 2\n1: 2\n2: 2\n```",
    ],
)
def test_ways_to_write_a_triangle(reply):
    assert gg.grade(TRIANGLE, reply).correct


@pytest.mark.parametrize(
    "reply",
    ["CCO", "The molecule is ethanol: `CCO`.", "**SMILES:** OCC", "```smiles\nCCO\n```", "\\boxed{\\text{CCO}}",
     "CCO (ethanol)", "ethanol: CCO", "<smiles>CCO</smiles>", "`CCO` or `OCC`",
     "The molecule is `CCO`. Its chain is `[CH3]C`.", '{"smiles": "CCO"}',
     '{"atoms": ["C", "C", "O"], "bonds": [[0, 1, 1], [1, 2, "single"]]}'],
)  # fmt: skip
def test_ways_to_write_ethanol(reply):
    assert gg.grade(ETHANOL, reply).correct


@pytest.mark.parametrize(
    ("row", "reply", "status", "reason"),
    [
        (TRIANGLE, "I cannot draw.", "unparseable", "no graph"),
        (TRIANGLE, "[(0, 1), (1, 2), (2, 0), (3,", "unparseable", "never closed"),
        (TRIANGLE, "```python\nG = nx.Graph([(0, 1), (1, 2), (2, 0)])\n```", "unparseable", "gives code"),
        (TRIANGLE, "[" * 99 + "]" * 99, "unparseable", "GRAPHGAUGE_MAX_NESTING"),
        (TRIANGLE, "<graphml><graph>", "unparseable", "GraphML is malformed"),
        (TRIANGLE, '{"nodes": [], "edges": []}', "wrong", "empty"),
        (TRIANGLE, "[[0, 1], [1, 2], [2, 2]]", "wrong", "self-loop"),
        (TRIANGLE, "[[0, 1], [1, 2], [1, 0]]", "wrong", "twice"),
        (TRIANGLE, '{"nodes": [0, 1, 2], "edges": [[0, 1], [1, 2], [2, 3]]}', "wrong", "not among the 3 nodes"),
        (TRIANGLE, '{"nodes": [0, 1, 2, 2], "edges": [[0, 1], [1, 2], [2, 0]]}', "wrong", "repeats"),
        (TRIANGLE, "digraph { 0 -> 1 -> 2 -> 0 }", "wrong", "should be undirected"),
        (TRIANGLE, "(99999999999, [])", "wrong", "GRAPHGAUGE_MAX_NODES"),
        (requiring("graph", diameter=1), "[[0, 1], [2, 3]]", "wrong", "not connected"),
        (requiring("graph", diameter=1), json.dumps([[0, n] for n in range(1, 600)]), "wrong", "MAX_COSTLY_NODES"),
        (
            requiring("graph", congested_count=0),
            '{"nodes": [{"id": 0, "speed": "fast"}]}',
            "wrong",
            "'fast' as its `speed`",
        ),
        (requiring("graph", congested_count=0), '{"nodes": [{"id": 0, "speed": NaN}]}', "wrong", "needs a number"),
        (TRIANGLE, f'{{"nodes": [0, 1], "edges": [[0, 1]]}} or {WHOLE}', "wrong", "is 2"),
        (TRIANGLE, "```\n0 0\nand also these (the rest):\n0 1\n0 2\n1 2\n```", "wrong", "self-loop"),
        (TRIANGLE, '{"nodes": [0, ..., 2], "edges": [[0, 1], [0, 2], [1, 2]]}', "unparseable", "written out"),
        (ETHANOL, "`CCCO` or `CCO`", "wrong", "is 4"),
        (ETHANOL, "CCO or CCCO", "wrong", "is 4"),
        (ETHANOL, "Sorry, no.", "unparseable", "no SMILES"),
        (ETHANOL, "C1CC", "wrong", "not valid SMILES"),
        (ETHANOL, "CC.O", "wrong", "several pieces"),
        (ETHANOL, "C#O#C", "wrong", "valence"),
        (ETHANOL, "C" * 600, "wrong", "MAX_COSTLY_NODES"),
        (ETHANOL, '{"atoms": ["C", "Q"], "bonds": [[0, 1]]}', "wrong", "needs an `element`"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_bad_reply_gets_a_verdict_with_a_reason(row, reply, status, reason):
    verdict = gg.grade(row, reply)
    assert verdict.status == status and reason in " ".join(check.reason for check in verdict.checks)


def test_real_edge_lists_and_smiles_read_as_labelled(corpus):
    replies = [r for r in json_lines(Path(corpus) / "replies.jsonl") if r["answer_type"] in ("edge_list", "smiles")]
    labelled = [reply for reply in replies if reply.get("label") and not reply["label"].get("ambiguous")]
    assert len(labelled) == 27
    for reply in labelled:
        stated, read = (
            reply["label"]["stated"],
            gg.grade(ETHANOL if reply["answer_type"] == "smiles" else TRIANGLE, reply["response"]).answer,
        )
        if isinstance(stated, dict):
            stated, read = (
                (stated["n"], [[int(u), int(v)] for u, v in stated["edges"]]),
                (len(read["nodes"]), read["edges"]),
            )
        assert read == stated, reply["id"]
