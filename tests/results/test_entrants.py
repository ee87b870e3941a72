"""Which runs make one row of a table."""

import json
import shutil

import pytest

from graphgauge.building.selection import Selectors
from graphgauge.dataset.build import build
from graphgauge.dataset.stored import Release
from graphgauge.parallel.workers import Workers
from graphgauge.results.graded import open_graded
from graphgauge.results.runs import open_runs
from simulated_runs import Model, simulate, where


@pytest.fixture
def run(release, tmp_path):
    """Simulate one model on the rows of a task, into a folder of this name."""

    def run(folder, task, model=None, on=release):
        return simulate(on, tmp_path / folder, model or Model("m"), only=where(task=task, split="test"))

    return run


def items_by_label(*folders):
    with open_graded(open_runs(folders, None)) as graded:
        counts = graded.db.execute("SELECT entrant, count(DISTINCT id) FROM graded GROUP BY 1").fetchall()
        return {graded.entrants[entrant].label: count for entrant, count in counts}


def built(catalog, folder, suite, task, seed):
    build(catalog, [suite], folder, Selectors(["test"], [task], limit=2), seed=seed, workers=Workers(1))
    return folder


def test_runs_of_a_model_on_different_items_are_one_row(run):
    assert items_by_label(run("a", "degree"), run("b", "cycle")) == {"m": 20}


def test_runs_on_different_suites_are_one_row_whatever_their_seeds(run, catalog, tmp_path):
    other = built(catalog, tmp_path / "other", "frontier", "bridges", seed=1)
    assert items_by_label(run("a", "degree"), run("b", "bridges", on=other)) == {"m": 12}


def test_a_repeated_run_keeps_all_the_runs_of_that_model_apart(run):
    folders = [run("a", "degree"), run("b", "degree"), run("c", "cycle"), run("d", "degree", Model("n"))]
    assert items_by_label(*folders) == {"m [a]": 10, "m [b]": 10, "m [c]": 10, "n": 10}


def test_two_seeds_of_a_suite_are_two_rows(run, catalog, tmp_path):
    other = built(catalog, tmp_path / "other", "graphinstruct", "degree", seed=1)
    assert items_by_label(run("a", "degree"), run("b", "degree", on=other)) == {"m [a]": 10, "m [b]": 2}


def one_skill(release, folder, task, **changes):
    """A copy of the release that claims to be a set, of which it has the one skill that is named after a task."""
    shutil.copytree(release, folder)
    ids = [row["id"] for row in Release(release).rows() if row["task"] == task]
    item_set = {"name": "mix", "version": "1.0.0", "skills": {task: ids}, "sizes": {"degree": 99, "cycle": 99}}
    manifest = json.loads((folder / "manifest.json").read_text())
    (folder / "manifest.json").write_text(json.dumps(manifest | {"item_set": item_set} | changes))
    return folder


@pytest.mark.parametrize(
    ("changes", "labels"), [({}, ["m"]), ({"seed": 1}, ["m [a]", "m [b]"]), ({"item_set": None}, ["m [a]", "m [b]"])]
)
def test_runs_of_a_set_join_only_those_of_the_same_set_and_seed(run, release, tmp_path, changes, labels):
    first = run("a", "degree", on=one_skill(release, tmp_path / "one", "degree"))
    second = run("b", "cycle", on=one_skill(release, tmp_path / "other", "cycle", **changes))
    assert sorted(items_by_label(first, second)) == labels


def test_two_strategies_are_two_rows(run):
    folders = [run("a", "degree"), run("b", "cycle", Model("m", strategy="python"))]
    assert items_by_label(*folders) == {"m": 10, "m (python)": 10}


def test_a_model_that_is_named_like_another_row_gets_a_row_of_its_own(run):
    folders = [run("a", "degree", Model("m (python)")), run("b", "degree", Model("m", strategy="python"))]
    assert items_by_label(*folders) == {"m (python) [a]": 10, "m (python) [b]": 10}
