"""The horizon in the summary, the terminal and the report of `validate`."""

import re

import pytest

from asking import references
from graphgauge.dataset.stored import Release
from written_reports import data_in, table_in

SUITE = """
definition: Three tasks at three sizes.
version: 1.0.0
source: sized
tasks: [degree, neighbors, node_count]
kinds: {local: [degree, neighbors], whole: [node_count]}
splits:
  test:
    role: test
    count: 12
    sizes: [nodes_8, nodes_16, nodes_32]
    variants: [{encoding: [edge_list, adjacency_sentences]}]
"""
SOURCE = """
extends: frontier_graphs
sizes:
  nodes_8: {nodes: [8, 8], degree: [2, 3]}
  nodes_16: {nodes: [16, 16], degree: [2, 3]}
  nodes_32: {nodes: [32, 32], degree: [2, 3]}
"""
RIGHT_UP_TO = {"degree": 8, "neighbors": 8, "node_count": 32}


def reply_to(row):
    if row["num_nodes"] <= RIGHT_UP_TO[row["task"]]:
        return {"id": row["id"], "response": row["reference"], "model": "weak"}
    return {"id": row["id"], "response": "Let me", "finish_reason": "length", "model": "weak"}


def test_each_model_has_a_horizon_overall_by_kind_and_by_task(cli, write, tmp_path, monkeypatch):
    monkeypatch.setattr("graphgauge.results.size_curve._RESAMPLES", 50)
    write("specs/suites/steps.yaml", SUITE)
    write("specs/sources/sized.yaml", SOURCE)
    release = tmp_path / "release"
    built = cli("build", "steps", "--specs", tmp_path / "specs", "--out", release)
    assert built.code == 0, built.err
    rows = list(Release(release).rows())
    replies = write("replies.jsonl", [*map(reply_to, rows), *references(rows, model="strong")])

    models = cli("validate", replies, "--release", release, "--out", tmp_path / "a", "--json").json["models"]
    horizon = models["weak"]["horizon"]
    assert models["strong"]["horizon"]["above"] == horizon["by_kind"]["whole"]["above"] == 32
    assert horizon["by_kind"]["local"]["nodes"] == pytest.approx(11.3, abs=0.5)
    assert models["weak"]["by_task"]["degree"]["horizon"] == horizon["by_task"]["degree"]
    counts = {"nodes": 16, "problems": 12, "replies": 24, "correct": 8, "cut_off": 16}
    assert horizon["points"][1].items() >= counts.items() and horizon["cut_off"] == 32

    printed = cli("validate", replies, "--release", release).out
    assert re.search(r"kind: local +12 +8 – 16 +8 – 32 +32", printed) and "Horizon: above 32 nodes" in printed
    assert "horizon" not in cli("validate", replies, "--release", release, "--difficulty", "nodes_8", "--json").out

    cli("report", tmp_path / "a", "--out", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    shown = table_in(page, "horizons")
    assert {name.split(" / ")[1] for name in shown} == {"all tasks", "kind: local", "kind: whole", *RIGHT_UP_TO}
    assert shown["steps / kind: whole"]["weak"] == "above 32"
    assert data_in(page, "plot")["plots"].keys() >= {"horizon", "horizon-by-kind", "horizon-by-task"}

    (release / "specs/suites/steps.yaml").unlink()
    assert "steps.yaml: this spec cannot be read" in cli("validate", replies, "--release", release).refusal


def test_items_without_a_number_of_nodes_have_no_horizon(cli, write, release, rows, tmp_path):
    outcome = cli("validate", write("a.jsonl", references(rows)), "--release", release, "--out", tmp_path / "a")
    assert outcome.code == 0 and "horizon" not in outcome.out + (tmp_path / "a/summary.json").read_text()
    assert "horizon" not in data_in((tmp_path / "a/report.html").read_text(), "plot")["plots"]
