"""Several samples, several models, and intervals."""

import itertools
import random

import pytest

from asking import references
from graphgauge.dataset.stored import Release
from graphgauge.results.statistics import Clusters, interval, pass_at


@pytest.fixture
def validate(cli, write, release):
    return lambda lines, *flags: cli("validate", write("a", lines), "--release", release, "--json", *flags).json


def samples(row, *right):
    return [{"id": row["id"], "sample": n, "response": row["reference"] if ok else "?"} for n, ok in enumerate(right)]


def test_accuracy_is_the_mean_over_items_of_the_mean_over_samples(validate, rows):
    summary = validate(samples(rows[0], 1, 1, 1, 0) + samples(rows[1], 0, 1), "--task", "degree", "--limit", 3)
    assert summary["accuracy"] == pytest.approx((3 / 4 + 1 / 2 + 0) / 3)
    assert summary["pass_at_k"] == pytest.approx({"1": 5 / 12, "2": 2 / 3})
    assert summary["warnings"][0].startswith("33.3% of the items")


def test_pass_at_k_is_the_share_of_subsets_with_a_right_sample():
    for k, correct in itertools.product(range(1, 7), range(7)):
        subsets = list(itertools.combinations([True] * correct + [False] * (6 - correct), k))
        assert pass_at(k, 6, correct) == pytest.approx(sum(map(any, subsets)) / len(subsets))


def test_models_are_scored_apart(validate, rows):
    models = validate(references(rows, model="big") + references(rows[:3], model="small"))["models"]
    assert {name: (s["items"], s["correct"]) for name, s in models.items()} == {"big": (30, 30), "small": (30, 3)}


def test_variants_of_a_graph_do_not_narrow_the_interval(validate, release, rows):
    solved = {row["graph_id"] for row in rows[:15]}
    variants = Release(release).rows([("graphinstruct", "test_variants")])
    once, four_times = (
        validate(references(rows[:15])),
        validate(references(r for r in variants if r["graph_id"] in solved)),
    )
    assert (once["items"], four_times["items"]) == (30, 120)
    assert four_times["ci"] == pytest.approx(once["ci"])


def test_intervals_cover_the_truth_when_items_are_clustered():
    rng, covered = random.Random(0), 0
    for _ in range(400):
        odds = (rng.choice([0.1, 0.5, 0.9]) for _ in range(80))
        low, high = interval(
            Clusters.of(*zip(*((at, rng.random() < p) for at, p in enumerate(odds) for _ in range(5)), strict=True))
        )
        covered += low <= 0.5 <= high
    assert 0.92 <= covered / 400 <= 0.98


def test_strict_reads_only_the_marker_that_was_asked_for(validate, rows):
    forms = ["<answer>{}</answer>", "\\boxed{{{}}}", "The answer is {}."]
    lines = [{"id": row["id"], "response": form.format(row["answer"])} for row, form in zip(rows, forms, strict=False)]
    lenient, strict = validate(lines), validate(lines, "--strict")
    assert (lenient["correct"], lenient["format_ok"]) == (3, 1 / 3)
    assert (strict["correct"], strict["status"]["unparseable"], strict["strict"]) == (1, 2, True)
