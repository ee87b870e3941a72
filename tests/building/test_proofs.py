"""Each proof stops a build when its fault is planted."""

import pytest

from asking import ROOT

SUITE = """
definition: A trial.
version: 1.0.0
source: random_graphs
tasks: [{task}]
splits:
  test: {{role: test, count: 20, sizes: [small], variants: [{{encoding: [{encoding}]}}]}}
"""
TASK = """
definition: A trial.
args: {{node: node}}
question: What about node {{{{ node }}}}?
"""
PLUGIN = """
from graphgauge.builders.encodings.text import edge_lines, layout_writer
from graphgauge.builders.solvers.orders import depth_first_search
from graphgauge.plugin import Graph, Solution, solver
from graphgauge.verifiers.readback import layouts, questions

@questions.layout_parser("lossy")
def parse(text, encoding):
    return layouts.edge_lines(text, encoding)

@layout_writer("lossy")
def lossy(graph, encoding):
    return edge_lines(Graph(graph.directed, graph.nodes, graph.edges[:12]), encoding)

@solver("in_degree")
def in_degree(graph, steps, node):
    return len(graph.predecessors[node])

@solver("sorted_search")
def sorted_search(graph, steps, node):
    reached = depth_first_search(graph, steps, node).expected
    return Solution(sorted(reached), expected=reached)
"""
SEARCH = "answer: node_sequence\nmeasure: reachable\nconstraints: [{type: same_nodes, nodes: $expected}%s]\n"


@pytest.fixture
def build(cli, write, tmp_path):
    def build(task_lines, encoding="edge_list", workers=1):
        edge_list = (ROOT / "specs/encodings/edge_list.yaml").read_text()
        write("specs/encodings/lossy.yaml", edge_list.replace("layout: edge_lines", "layout: lossy"))
        write("specs/tasks/trial.yaml", TASK.format() + task_lines)
        write("specs/suites/trial.yaml", SUITE.format(task="trial", encoding=encoding))
        where = ["--specs", tmp_path / "specs", "--plugin", write("faults.py", PLUGIN), "--out", tmp_path / "out"]
        return cli("build", "trial", *where, "--workers", workers)

    return build


@pytest.mark.parametrize(
    ("number", "task_lines", "encoding"),
    [
        (1, "answer: integer\nsolver: count_neighbors\nmeasure: degree", "lossy"),
        (2, "answer: integer\nsolver: in_degree\nmeasure: degree", "edge_list"),
        (3, SEARCH % ", {type: depth_first}" + "solver: sorted_search", "edge_list"),
        (4, SEARCH % "" + "solver: depth_first_search", "edge_list"),
    ],
    ids=["edges left out", "in-degree for degree", "reference in the wrong order", "order not checked"],
)
def test_a_planted_fault_stops_the_build(build, tmp_path, number, task_lines, encoding):
    message = build(task_lines, encoding).refusal
    assert "item trial-test-trial-" in message and f"fails proof {number}" in message
    assert {path.name for path in tmp_path.iterdir()} - {"__pycache__"} == {"specs", "faults.py"}


def test_a_worker_reports_a_failed_proof_too(build):
    assert "fails proof 2" in build("answer: integer\nsolver: in_degree\nmeasure: degree", workers=2).refusal


def test_the_same_specs_build_without_the_fault(build):
    assert "Built and proved 20 rows" in build(SEARCH % ", {type: depth_first}" + "solver: depth_first_search").out


def test_a_spec_that_cannot_be_met_says_so(build, monkeypatch):
    monkeypatch.setenv("GRAPHGAUGE_MAX_REDRAWS", "20")
    message = build(
        "answer: integer\nsolver: count_neighbors\nmeasure: degree\ndraw: {cases: [{at_least: 99}]}"
    ).refusal
    assert "trial.yaml:8: draw.cases.0: none of 20 graphs" in message
