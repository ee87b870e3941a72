"""The figures and sentences of the report, on simulated models."""

import html
import json
import re
import shutil
import zipfile

import pytest

from asking import ROOT
from graphgauge.dataset.stored import Release
from graphgauge.report import library
from simulated_runs import Model, always, never, share, simulate, table_of, where
from two_suites import as_a_set, build_two_suites
from written_reports import data_in, report_on, table_in


@pytest.fixture(scope="module")
def suites(tmp_path_factory):
    return build_two_suites(tmp_path_factory.mktemp("suites"))


def headline_of(page):
    return html.unescape(re.search("<h2>(.*?)</h2>", page)[1])


def test_runs_on_two_suites_are_one_row_with_the_mean_of_the_suites(suites, tmp_path):
    large = simulate(suites, tmp_path / "large", Model("m", always), only=where(suite="large"))
    small = simulate(suites, tmp_path / "small", Model("m", where(task="node_count")), only=where(suite="small"))
    page = report_on(large, small)
    assert headline_of(page) == "m scores 75.0% on the mean of 2 suites"
    assert table_in(page, "by-suite")["m"] == {"large": "100.0%", "small": "50.0%"}
    assert table_in(page, "by-task", "small/degree")["small / degree"]["m"] == "0.0%"
    assert table_in(page, "by-status", "small") == {"correct": {"m": "4"}, "wrong": {"m": "4"}}


def test_pooled_figures_are_the_engines_where_tasks_and_variants_share_graphs(release, tmp_path):
    model = Model("m", lambda asked: (asked.number + asked.sample) % 5 < 2 or asked["task"] == "cycle", samples=2)
    run = simulate(release, tmp_path / "run", model)
    page = report_on(run)
    shown = table_in(page, "by-encoding", field="csv")
    table = table_of("by_encoding", run)
    assert len(shown) == len(table.rows) > 1
    for row, _, cell in table.entries():
        assert list(map(float, shown[row.label]["m"][:3])) == pytest.approx([cell.value, *cell.interval])
    summary = json.loads((run / "summary.json").read_text())["by_task"]["degree"]
    assert table_in(page, "consistency", field="value")["graphinstruct / degree"]["m"] == summary["consistency"]
    yardsticks = table_in(page, "by-task", field="value")["graphinstruct / degree"]
    assert [yardsticks["Baseline"], yardsticks["Shortcut"]] == pytest.approx([summary["baseline"], summary["shortcut"]])
    assert {row["m"] for row in table_in(page, "by-encoding", "graphinstruct/cycle").values()} == {"100.0%"}


def test_a_model_on_part_of_a_set_is_not_ranked_with_the_others(suites, tmp_path):
    the_set = as_a_set(suites, list(Release(suites).rows()), tmp_path / "set")
    whole = simulate(the_set, tmp_path / "whole", Model("a", share(1, 2)), Model("b", share(1, 2)))
    part = simulate(the_set, tmp_path / "part", Model("c", always), only=where(skill="local"))
    page = report_on(part, whole)
    board = table_in(page, "leaderboard")
    assert [(model, row["Items"], row["Gap to the next"]) for model, row in board.items()] == [
        ("a", "32 (A)", "level"),
        ("b", "32 (A)", None),
        ("c", "16 (B)", None),
    ]
    assert headline_of(page).startswith("a and b are level") and "1 of 3 skills: only local" in page
    assert table_in(page, "by-skill")["c"] == {"wide": "–", "local": "100.0%"}


def test_rounds_are_shown_and_a_total_that_is_partly_unknown_is_not(suites, tmp_path):
    def cost(asked):
        return 0.5 if asked["suite"] == "small" else None

    page = report_on(simulate(suites, tmp_path / "run", Model("m", lambda asked: asked.round, rounds=2, cost=cost)))
    assert table_in(page, "by-round", "small") == {"small / 0": {"m": "0.0%"}, "small / 1": {"m": "100.0%"}}
    assert [table_in(page, "spending", scope)["m"]["Cost"] for scope in ("small", "large", "*")] == ["8.00", "–", "–"]


def test_results_of_1_0_0_take_their_baselines_from_the_summary(tmp_path):
    zipfile.ZipFile(ROOT / "tests/stored/1.0.0.zip").extractall(tmp_path)
    results = next(tmp_path.rglob("results.parquet")).parent
    summary = json.loads((results / "summary.json").read_text())
    page = report_on(results)
    [row] = table_in(page, "leaderboard", field="value").values()
    assert row["Baseline"] == pytest.approx(summary["baseline"]) and row["Shortcut"] is None
    by_task = {name.split(" / ")[1]: row["Baseline"] for name, row in table_in(page, "by-task", field="value").items()}
    assert by_task == pytest.approx({task: scores["baseline"] for task, scores in summary["by_task"].items()})
    assert "Tokens are unknown" in page


def test_several_runs_that_were_moved_and_cover_different_items(cli, tmp_path):
    for name, limit in (("a", 2), ("b", 3)):
        options = ["--model", "baseline", "--task", "cycle", "--limit", limit]
        cli("eval", "graphinstruct", *options, "--out", tmp_path / "old" / name)
    runs = (tmp_path / "old").rename(tmp_path / "new")
    assert cli("report", runs / "a", runs / "b", "--out", tmp_path / "both.html").code == 0
    page = (tmp_path / "both.html").read_text(encoding="utf-8")
    assert headline_of(page) == "These runs cannot be ranked together" and "cover different items" in page
    row = table_in(page, "by-task")["graphinstruct / cycle"]
    assert (row["Items (A)"], row["Items (B)"]) == ("3", "2") and row["baseline [a]"].endswith("†")
    shutil.rmtree(runs / "b/release")
    assert "--release" in cli("report", runs / "b").refusal
    assert "has items that" in cli("report", runs / "b", "--release", runs / "a/release").refusal


def test_every_model_and_task_that_fails_has_its_most_telling_example(suites, tmp_path, monkeypatch):
    monkeypatch.setattr("graphgauge.report.choosing_failures._MOST_EXTRA", 0)
    models = [
        Model("mostly-silent", never, lambda asked: "<answer>99</answer>" if asked.number == 3 else None),
        *(Model(f"m{own}", lambda asked, own=own: asked.number not in (own, 3)) for own in range(3)),
    ]
    run = simulate(suites, tmp_path / "run", *models, only=where(task=["degree", "node_count"]))
    failures = data_in(report_on(run), "failure")
    places = [(one["entrant"], one["suite"], one["task"]) for one in failures["examples"]]
    assert sorted(places) == sorted({(one["entrant"], one["suite"], one["task"]) for one in failures["counts"]})
    assert len(places) == 12 and {one["status"] for one in failures["examples"]} == {"wrong"}
    # All four fail one item of each task.
    assert len(failures["items"]) == 3 and sum(one["count"] for one in failures["counts"]) == 20 + 3 * 6


def test_the_plotting_library_is_kept_in_the_cache_if_that_can_be_written(tmp_path, monkeypatch):
    bundles = iter(["first", "second"])
    monkeypatch.setattr("vl_convert.javascript_bundle", lambda snippet: next(bundles))
    monkeypatch.setenv("GRAPHGAUGE_CACHE_DIR", str(tmp_path))
    assert [library.plotting_library.__wrapped__() for _ in range(2)] == ["first", "first"]
    (tmp_path / "file").touch()
    monkeypatch.setenv("GRAPHGAUGE_CACHE_DIR", str(tmp_path / "file"))
    assert library.plotting_library.__wrapped__() == "second"
