"""A small release of two suites that both have `degree`, and the same release as a set."""

import json
import shutil

import pytest

from graphgauge.building.selection import Selectors
from graphgauge.cli import app
from graphgauge.dataset.build import build
from graphgauge.loading.opening import open_catalog
from graphgauge.parallel.workers import Workers

SUITE = """
definition: Two tasks at two sizes.
version: 1.0.0
source: sized
tasks: [degree, {task}]
kinds: {{local: [degree]}}
splits:
  test: {{role: test, count: {count}, sizes: [nodes_8, nodes_16]}}
"""
SOURCE = """
extends: frontier_graphs
sizes:
  nodes_8: {nodes: [8, 8], degree: [2, 3]}
  nodes_16: {nodes: [16, 16], degree: [2, 3]}
"""


def build_two_suites(folder):
    """`large` has 12 items each of `degree` and `neighbors`, and `small` has 4 each of `degree` and `node_count`."""
    specs = {
        "suites/large.yaml": SUITE.format(task="neighbors", count=12),
        "suites/small.yaml": SUITE.format(task="node_count", count=4),
        "sources/sized.yaml": SOURCE,
    }
    for name, text in specs.items():
        (folder / "specs" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "specs" / name).write_text(text)
    build(open_catalog([folder / "specs"]), ["large", "small"], folder / "release", Selectors(), 0, Workers(1))
    return folder / "release"


def as_a_set(release, rows, folder):
    """The skill `local` has the 16 items of `degree`, `wide` has the other 16, and the release lacks `see`."""
    shutil.copytree(release, folder)
    manifest = json.loads((folder / "manifest.json").read_text())
    skills = {
        "wide": [row["id"] for row in rows if row["task"] != "degree"],
        "local": [row["id"] for row in rows if row["task"] == "degree"],
    }
    sizes = {"wide": 16, "see": 5, "local": 16}
    manifest["item_set"] = {"name": "mix", "version": "1.2.0", "skills": skills, "sizes": sizes}
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


def graded_into(folder, release, lines, *flags):
    """Grade replies into a results folder, without the report and with few resamples, which are slow."""
    replies = folder.with_suffix(".jsonl")
    replies.write_text("".join(json.dumps(line) + "\n" for line in lines))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("graphgauge.results.size_curve._RESAMPLES", 10)
        patch.setattr("graphgauge.report.page.render_report", lambda *_: "")
        app(["validate", str(replies), "--release", str(release), "--out", str(folder), *flags], standalone_mode=False)
    return folder
