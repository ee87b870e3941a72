import random

import pytest

from asking import references
from graphgauge.dataset.stored import Release
from graphgauge.results.statistics import PairedCluster, difference_interval


@pytest.fixture
def graded(cli, write, release, tmp_path):
    def graded(name, lines, *flags):
        cli("validate", write(f"{name}.jsonl", lines), "--release", release, "--out", tmp_path / name, *flags)
        return tmp_path / name

    return graded


def test_two_runs(cli, graded, rows):
    a, b = graded("a", references(rows[:10])), graded("b", references(rows[:25]))
    found = cli("compare", a, b, "--json").json
    assert (found["pairs"], found["difference"], found["only_a"]) == (30, pytest.approx(0.5), 0)
    assert 0.25 < found["ci"][0] < 0.5 < found["ci"][1] < 0.7
    same = found["by_task"][rows[0]["task"]]
    assert same["difference"] == 0 and same["ci"][0] < -0.1 and same["ci"][1] > 0.1
    assert "+50.0%" in cli("compare", a, b).out


def test_runs_on_different_items_are_said_to_be(cli, graded, rows):
    outcome = cli("compare", graded("a", references(rows)), graded("b", references(rows), "--limit", 2), "--json")
    assert (outcome.json["pairs"], outcome.json["only_a"]) == (6, 24) and "cover different items" in outcome.err


def test_two_variants_of_one_run_pair_on_all_else(cli, graded, release, rows):
    letters = [row for row in Release(release).rows() if "letters" in row["variant"]]
    run = graded("run", references(rows + letters[:15]))
    found = cli("compare", f"{run}:labels=integers", f"{run}:labels=letters", "--json").json
    assert (found["pairs"], found["a"], found["b"]) == (30, 1, 0.5)
    assert "Did you mean 'letters'" in cli("compare", run, f"{run}:labels=leters").refusal
    assert "no problem in common" in cli("compare", f"{run}:task=cycle", f"{run}:task=degree").refusal


def test_a_model_must_be_named_where_there_are_several(cli, graded, rows):
    run = graded("run", references(rows, model="org/x:7b") + references(rows[:3], model="y"))
    assert ":model=org/x:7b" in cli("compare", run, run).refusal
    assert cli("compare", f"{run}:model=y", f"{run}:model=org/x:7b", "--json").json["difference"] == pytest.approx(0.9)


@pytest.mark.parametrize(
    ("clusters", "size", "gain", "loss"), [(20, 1, 0.1, 0.02), (40, 5, 0.3, 0.1), (300, 1, 0.2, 0.2)]
)
def test_the_interval_covers_the_truth(clusters, size, gain, loss):
    rng = random.Random(0)
    draws = (rng.choices([size, -size, 0], [gain, loss, 1 - gain - loss], k=clusters) for _ in range(1000))
    intervals = [difference_interval([PairedCluster(total, size) for total in draw]) for draw in draws]
    assert 0.93 <= sum(low <= gain - loss <= high for low, high in intervals) / 1000 <= 0.995
