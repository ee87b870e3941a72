import json
import os
import subprocess
import sys

import pytest

from graphgauge import GraphGaugeError
from graphgauge.core.registry import Registry
from graphgauge.core.roles import MEASURE

FUNCTIONS = """
from graphgauge.plugin import measure, solver

@solver("count_leaves")
def count_leaves(graph, steps):
    leaves = [node for node, ends in graph.successors.items() if len(ends) == 1]
    steps.say("The leaves are {nodes}.", leaves)
    return len(leaves)

@measure("leaf_count")
def leaf_count(graph):
    return sum(degree == 1 for _, degree in graph.degree)
"""
TASK = """
definition: The number of leaves.
graph: {directed: false}
question: How many nodes have exactly one neighbour?
answer: integer
solver: count_leaves
measure: leaf_count
"""
SUITE = """
definition: Leaves.
version: 1.0.0
source: random_graphs
tasks: [leaf_count]
splits: {test: {role: test, count: 6, sizes: [tiny]}}
"""


def test_a_package_adds_functions_and_specs_through_the_entry_point(write, tmp_path):
    write("site/leaves/__init__.py", FUNCTIONS)
    write("site/leaves/specs/tasks/leaf_count.yaml", TASK)
    write("site/leaves/specs/suites/leaves.yaml", SUITE)
    write("site/leaves-2.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: leaves\nVersion: 2.0\n")
    write("site/leaves-2.0.dist-info/entry_points.txt", "[graphgauge.plugins]\nleaves = leaves\n")
    command = [sys.executable, "-m", "graphgauge", "build", "leaves", "--out", tmp_path / "out", "--json"]
    manifest = json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(tmp_path / "site")}))
    assert manifest["plugins"] == {"leaves": "2.0"}
    assert manifest["suites"]["leaves"]["splits"]["test"]["rows"] == 6


def test_a_plugin_cannot_replace_a_function(write):
    plugin = write("mine.py", FUNCTIONS.replace('"leaf_count"', '"degree"'))
    with pytest.raises(GraphGaugeError, match="defines the measure 'degree'"):
        Registry([str(plugin)]).names(MEASURE)


def test_a_plugin_that_fails_to_load_is_an_error(cli, write):
    assert "mine.py failed to load: ZeroDivisionError" in cli("list", "--plugin", write("mine.py", "1 / 0")).refusal
