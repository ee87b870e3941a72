"""The summary and the terminal on several suites, and on a set."""

import json
import re

import pytest

from asking import references
from graphgauge.dataset.stored import Release
from two_suites import as_a_set, build_two_suites


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return build_two_suites(tmp_path_factory.mktemp("two"))


@pytest.fixture(scope="module")
def rows(release):
    return list(Release(release).rows())


@pytest.fixture
def validate(cli, write, rows, monkeypatch):
    """Grade a model that is right on all of `large`, and on none of `small`."""
    monkeypatch.setattr("graphgauge.results.size_curve._RESAMPLES", 10)
    lines = [{"id": row["id"], "response": row["reference"] if row["suite"] == "large" else "?"} for row in rows]
    return lambda release, *flags: cli("validate", write("replies.jsonl", lines), "--release", release, *flags)


def accuracies(groups):
    return {name: scores["accuracy"] for name, scores in groups.items()}


def test_tasks_of_one_name_stay_apart(validate, release):
    summary = validate(release, "--json").json
    assert accuracies(summary["by_task"]) == {"large/degree": 1, "neighbors": 1, "small/degree": 0, "node_count": 0}
    assert accuracies(summary["by_suite"]) == {"large": 1, "small": 0}
    assert accuracies(summary["by_suite"]["small"]["by_task"]) == {"degree": 0, "node_count": 0}
    assert summary["by_skill"] == {} and "set" not in summary

    horizon = summary["horizon"]
    assert list(horizon["by_task"]) == list(summary["by_task"])
    assert list(horizon["by_kind"]) == ["large/local", "small/local"]
    assert horizon["by_task"]["large/degree"]["above"] == summary["by_suite"]["large"]["horizon"]["above"] == 16
    assert summary["by_task"]["small/degree"]["horizon"]["below"] == 8
    assert summary["by_suite"]["small"]["by_task"]["degree"] == summary["by_task"]["small/degree"]


def test_a_task_keeps_its_name_where_one_suite_is_scored(cli, write, release, rows):
    replies = write("a.jsonl", references([row for row in rows if row["suite"] == "small"]))
    summary = cli("validate", replies, "--release", release, "--difficulty", "nodes_8", "--json").json
    assert list(summary["by_task"]) == ["degree", "node_count"] and "mean_of_suites" not in summary
    assert summary["by_suite"]["small"]["by_task"] == summary["by_task"]


def test_the_mean_of_the_suites_weighs_them_equally(validate, release):
    summary = validate(release, "--json").json
    mean = summary["mean_of_suites"]
    assert (summary["accuracy"], mean["accuracy"]) == (0.75, 0.5)
    assert mean["ci"][1] == pytest.approx(0.5 + summary["by_suite"]["small"]["ci"][1] / 2)
    printed = validate(release).out
    assert re.search(r"\nsmall +8 +0.0%.*\n  degree +4 +0.0%", printed)
    assert "Mean of the 2 suites, weighed equally: 50.0%" in printed


def test_a_set_is_scored_by_skill_and_has_no_horizon(validate, release, rows, tmp_path):
    item_set = as_a_set(release, rows, tmp_path / "set")
    outcome = validate(item_set, "--json")
    assert list(accuracies(outcome.json["by_skill"]).items()) == [("wide", 0.75), ("local", 0.75)]
    assert outcome.json["set"] == {
        "name": "mix",
        "version": "1.2.0",
        "skills": ["wide", "local"],
        "skills_left_out": ["see"],
        "size": 37,
        "whole": False,
        "title": "mix (2 of 3 skills: no see)",
    }
    assert "horizon" not in outcome.out and "mean_of_suites" not in outcome.out
    printed = validate(item_set).out
    assert "on mix (2 of 3 skills: no see), version 1.2.0: 75.0% (95% interval" in printed and "degree" not in printed
    assert re.search(r"\nlarge +24 +100.0%.*\nsmall +8 +0.0%", printed)
    assert "(1 of 3 skills: only wide; 4 of 16 items)" in validate(item_set, "--task", "node_count").out


def test_a_suite_without_replies_counts_against_a_set(cli, write, release, rows, tmp_path):
    item_set = as_a_set(release, rows, tmp_path / "set")
    manifest = json.loads((item_set / "manifest.json").read_text())
    del manifest["item_set"]["sizes"]["see"]
    (item_set / "manifest.json").write_text(json.dumps(manifest))
    replies = write("a.jsonl", references([row for row in rows if row["suite"] == "small"]))
    summary = cli("validate", replies, "--release", item_set, "--json").json
    assert (summary["accuracy"], summary["set"]["whole"], summary["set"]["title"]) == (0.25, True, "mix")
    assert "Only 25.0% of the items have a reply" in cli("validate", replies, "--release", item_set).out


def test_a_skill_without_replies_is_named_with_the_flags_that_leave_it_out(cli, write, release, rows, tmp_path):
    replies = write("a.jsonl", references([row for row in rows if row["task"] == "degree"]))
    printed = cli("validate", replies, "--release", as_a_set(release, rows, tmp_path / "set")).out
    assert "No item of wide has one. To score the other skills alone, give --skill local." in printed
