"""Each metric agrees with the summary's figure of its name."""

import json

import numpy as np
import pytest
from pytest import approx

from graphgauge.building.selection import Selectors
from graphgauge.dataset.build import build
from graphgauge.parallel.workers import Workers
from graphgauge.results.metrics import METRICS
from graphgauge.views.choosing import open_folders
from graphgauge.views.computing import compute
from graphgauge.views.estimates import ByGraph, Coverage, equal_mean, ratio
from simulated_runs import Model, simulate, view_of, wrong_reply

UNANSWERED = 3


def is_right(asked):
    return asked.number != UNANSWERED and (asked.number + asked.sample) % 4 <= asked.round


def otherwise(asked):
    """Every way to go wrong."""
    if asked.number == UNANSWERED:
        return None
    if asked["task"] == "er":
        return f"<answer>[(0, 1), (1, {2 + asked.number % 2})]</answer>"
    cut_off = {"response": "Let me", "finish_reason": "length"}
    failed = {"finish_reason": "error", "error": "down"}
    return [wrong_reply(asked), cut_off, "No idea.", "It is 99.", failed][(asked.number + asked.sample) % 5]


@pytest.fixture(scope="module")
def mixed(catalog, tmp_path_factory):
    """A function that computes a view as a dict, and the summary, of one model with three samples and two rounds."""
    folder = tmp_path_factory.mktemp("metrics")
    selectors = Selectors(["test"], ["degree", "neighbors", "er"], limit=8)
    build(catalog, ["graphinstruct", "text2graph"], folder / "release", selectors, 0, Workers(1))
    model = Model("m", is_right, otherwise, "iterative", samples=3, rounds=2, cost=0.5)
    run = simulate(folder / "release", folder / "run", model)
    with open_folders([run], None) as graded:

        def cells(**view):
            return {column.values[-1]: cell for _, column, cell in compute(view_of(view), graded).entries()}

        yield cells, json.loads((run / "summary.json").read_text()), run


def values(cells):
    return {name: cell.value for name, cell in cells.items()}


def test_figures_and_the_interval(mixed):
    cells, summary, _ = mixed
    expected = {name: summary[name] for name in METRICS if isinstance(summary.get(name), int | float)}
    assert {"cpr", "consistency", "parse_rate", "coverage", "novelty", "diversity", "problems"} <= expected.keys()
    assert 0 < summary["accuracy"] < summary["accuracy_answered"] < 1 and 0 < summary["uniqueness"] < 1
    expected |= {f"pass@{k}": value for k, value in summary["pass_at_k"].items()} | summary["metrics"]
    found = cells(metric=list(expected))
    assert values(found) == approx(expected) and "pass@3" in found and "f1" in found
    assert found["accuracy"].interval == approx(summary["ci"])
    assert found["cpr"].interval.low < summary["cpr"] < found["cpr"].interval.high


@pytest.mark.parametrize("key", ["category", "type", "count"])
def test_pass_rates(mixed, key):
    cells, summary, _ = mixed
    expected = summary["cpr_by"]["constraint_count" if key == "count" else key]
    assert values(cells(columns=f"constraint_{key}", metric="cpr")) == approx(expected)


def test_errors_statuses_and_rounds(mixed):
    cells, summary, _ = mixed
    assert values(cells(columns="constraint_category", metric="errors")) == approx(summary["errors"])
    listed = {"status": list(summary["status"])}
    assert values(cells(columns="status", metric="replies", filter=listed)) == summary["status"]
    assert values(cells(columns="round")) == approx(summary["by_round"])
    assert cells(metric="share", filter={"status": "correct"})["share"].value == approx(summary["accuracy"])


def test_cost_takes_in_every_round_and_too_few_samples_give_no_pass_at_k(mixed):
    cells, _, run = mixed
    replies = len((run / "simulated.jsonl").read_text().splitlines())
    found = values(cells(metric=["cost", "total_prompt_tokens", "pass@4"]))
    assert found == {"cost": replies / 2, "total_prompt_tokens": replies * 100, "pass@4": None}


@pytest.mark.parametrize("is_share", [True, False])
def test_the_interval_of_an_average_covers_the_truth_though_its_cells_share_graphs(is_share):
    rng = np.random.default_rng(0)
    graphs = np.arange(40, dtype=np.uint64)
    covered = []
    for _ in range(300):
        ease = rng.beta(0.3, 0.3, len(graphs))
        totals = (rng.binomial(3, ease).astype(float) for _ in range(5))
        parts = [ratio(ByGraph(graphs, each, np.full(40, 3.0)), Coverage(120), is_share) for each in totals]
        low, high = equal_mean(parts, is_share).interval
        covered.append(low <= 0.5 <= high)
    assert 0.92 <= np.mean(covered) <= 0.98
