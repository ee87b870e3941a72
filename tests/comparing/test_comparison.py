"""Comparisons on two suites and on a set: of several models, by any metric, and between the report's entrants."""

import json
import re

import pytest

from asking import references
from graphgauge.building.selection import Selectors
from graphgauge.comparing.comparison import compare
from graphgauge.comparing.gaps import gaps_between
from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset.build import build
from graphgauge.dataset.stored import Release
from graphgauge.parallel.workers import Workers
from graphgauge.results.graded import open_graded
from graphgauge.results.runs import open_runs
from two_suites import as_a_set, build_two_suites, graded_into

#: When each model is right.
MODELS = {
    "a": lambda row: False,
    "a,b": lambda row: row["suite"] == "large",
    "eight\nnodes": lambda row: row["num_nodes"] == 8,
}


def replies(rows, models=MODELS):
    """Each reply takes 10 tokens if it is wrong and 30 if it is right, which is not known on `node_count`."""
    lines = []
    for model in models:
        for row in rows:
            is_right = MODELS[model](row)
            line = {"id": row["id"], "model": model, "response": row["reference"] if is_right else "?"}
            lines.append(line if row["task"] == "node_count" else {**line, "completion_tokens": 30 if is_right else 10})
    return lines


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return build_two_suites(tmp_path_factory.mktemp("two"))


@pytest.fixture(scope="module")
def rows(release):
    return list(Release(release).rows())


@pytest.fixture(scope="module")
def run(release, rows):
    return graded_into(release.parent / "run", release, replies(rows))


@pytest.fixture(scope="module")
def set_run(release, rows):
    return graded_into(release.parent / "set_run", as_a_set(release, rows, release.parent / "set"), replies(rows))


def differences(groups):
    return {name: group["difference"] for name, group in groups.items()}


def test_tasks_of_one_name_stay_apart(cli, run):
    found = cli("compare", f"{run}:model=a", f"{run}:model=a,b", "--json").json
    assert differences(found["by_task"]) == {"large/degree": 1, "neighbors": 1, "small/degree": 0, "node_count": 0}
    assert differences(found["by_suite"]["small"]["by_task"]) == {"degree": 0, "node_count": 0}
    assert (found["difference"], found["mean_of_suites"]["difference"], found["by_skill"]) == (0.75, 0.5, {})
    printed = cli("compare", f"{run}:model=a", f"{run}:model=a,b").out
    assert (
        re.search(r"\nsmall +8 .*not shown\n  degree +4 ", printed) and "mean of 2 suites: B − A is +50.0%" in printed
    )


def test_a_set_is_compared_by_skill_and_says_which_part(set_run):
    [whole] = compare(f"{set_run}:model=a", [f"{set_run}:model=a,b"], None)
    assert list(differences(whole["by_skill"]).items()) == [("wide", 0.75), ("local", 0.75)]
    assert whole["title"] == "mix (2 of 3 skills: no see)" and "mean_of_suites" not in whole
    parts = compare(f"{set_run}:model=a,skill=local", [str(set_run)], None)
    assert [(one["pairs"], one["title"]) for one in parts] == [(16, "mix (1 of 3 skills: only local)")] * 2


def test_a_set_is_shown_by_suite_too_and_never_pools_a_task(cli, set_run):
    printed = cli("compare", f"{set_run}:model=a", f"{set_run}:model=a,b").out
    assert re.search(r"\nlocal +16 .*\nlarge +24 +0.0% +100.0% ", printed, re.DOTALL)
    with pytest.raises(GraphGaugeError, match="Write task=large/degree or task=small/degree"):
        compare(f"{set_run}:model=a,task=degree", [str(set_run)], None)
    for filters in ("task=small/degree", "task=degree,suite=small"):
        [found] = compare(f"{set_run}:model=a,{filters}", [f"{set_run}:model=a,b"], None)
        assert (found["pairs"], found["difference"]) == (4, 0)


def test_runs_of_different_skills_are_one_side_with_all_their_skills(set_run, release, rows, tmp_path):
    parts = []
    for skill in ("wide", "local"):
        part = as_a_set(release, rows, tmp_path / f"{skill}_release")
        manifest = json.loads((part / "manifest.json").read_text())
        manifest["item_set"]["skills"] = {skill: manifest["item_set"]["skills"][skill]}
        (part / "manifest.json").write_text(json.dumps(manifest))
        parts.append(graded_into(tmp_path / skill, part, replies(rows, ["a"]), "--skill", skill))
    [found] = compare("+".join(map(str, parts)), [f"{set_run}:model=a,b"], None)
    assert list(found["by_skill"]) == ["wide", "local"]


def test_a_is_passed_over_among_the_others(run):
    [found] = compare(f"{run}:model=a", [f"{run}:model=a", f"{run}:model=a,b"], None)
    assert (found["labels"]["b"], found["family_size"]) == ("a,b", 1)


def test_missing_replies_are_told_of(cli, run, release, rows, tmp_path, capsys):
    partial = graded_into(tmp_path / "partial", release, replies(rows[5:], ["a,b"]))
    capsys.readouterr()
    outcome = cli("compare", f"{run}:model=a,b", partial, "--json")
    assert outcome.json["unanswered"] == {"a": 0, "b": 5}
    assert "B has a missing reply or a failed request in 5 of the pairs" in outcome.err and "A has" not in outcome.err


def test_runs_of_other_seeds_or_sets_are_not_one_side(cli, set_run, release, rows, tmp_path):
    other = as_a_set(release, rows, tmp_path / "set")
    other_run = graded_into(tmp_path / "other", other, replies(rows, ["a"]))
    manifest = json.loads((other / "manifest.json").read_text())
    changes = {"sets: mix@1.2.0 and own@1.2.0": {"item_set": manifest["item_set"] | {"name": "own"}}}
    changes["seeds: 0 and 1"] = {"seed": 1}
    for message, change in changes.items():
        (other / "manifest.json").write_text(json.dumps(manifest | change))
        with pytest.raises(GraphGaugeError, match=f"these runs are of different {message}"):
            compare(f"{set_run}+{other_run}:model=a", [str(set_run)], None)
    assert "Accuracy on mix (2 of 3 skills: no see), seed 1:" in cli("compare", other_run, other_run).out


def test_a_folder_stands_for_its_other_models_and_each_kind_of_row_is_a_family(cli, run):
    first, second = cli("compare", f"{run}:model=a", run, "--json").json["comparisons"]
    assert (first["labels"]["b"], first["sides"]["b"]) == ("a,b", f'{run}:model="a,b"')
    assert first["adjusted_p_value"] == pytest.approx(2 * first["p_value"]) and first["verdict"] == "real"
    assert second["adjusted_p_value"] == second["p_value"]
    groups = (first, first["by_suite"]["large"], first["by_task"]["neighbors"])
    assert [group["family_size"] for group in groups] == [2, 4, 8]
    assert re.search(r"\neight\\nnodes +32 +0.0% +50.0% .* real\n", cli("compare", f"{run}:model=a", run).out)


def test_pairs_that_lack_the_metric_are_left_out_and_counted(cli, run):
    outcome = cli("compare", f"{run}:model=a", f"{run}:model=a,b", "--metric", "completion_tokens", "--json")
    found = outcome.json
    assert (found["pairs"], found["left_out"], found["a"]) == (28, 4, 10)
    assert found["b"] == pytest.approx((24 * 30 + 4 * 10) / 28) and found["ci"][0] > 1
    assert "no completion_tokens in 4 of 32 pairs" in outcome.err


@pytest.mark.parametrize("metric", ["consistency", "cpr", "parse_rate", "format_ok", "errors", "baseline"])
def test_each_side_has_the_figure_of_its_summary(run, metric):
    [found] = compare(f"{run}:model=a", [f"{run}:model=a,b"], None, metric)
    expected = json.loads((run / "summary.json").read_text())["models"]["a,b"][metric]
    assert found["b"] == pytest.approx(sum(expected.values()) if metric == "errors" else expected)


def test_sums_shares_of_a_status_and_statistics_of_the_items(run):
    def figures(metric, filters=""):
        [found] = compare(f"{run}:model=a{filters}", [f"{run}:model=a,b{filters}"], None, metric)
        return found["a"], found["b"], found["verdict"]

    assert figures("total_completion_tokens") == (280, pytest.approx(760), "real")
    assert figures("share", ",status=unparseable") == (1, 0.25, "real")
    assert figures("max_nodes") == (16, 16, "not shown")


@pytest.mark.parametrize(
    ("filters", "metric", "message"),
    [
        ("", "cost", "no pairs on which both have cost. It is known only"),
        ("", "horizon", "must cross a half"),
        ("", "diversity", "no pairs on which both have diversity"),
        (",status=correct", "accuracy", "cannot choose pairs"),
        (",status=correct", "share", "model=a: it names no status or error_kind"),
        (",skill=local", "accuracy", "these items have no skill"),
    ],
)
def test_what_the_results_lack_is_refused(run, filters, metric, message):
    with pytest.raises(GraphGaugeError, match=message):
        compare(f"{run}:model=a", [f"{run}:model=a,b{filters}"], None, metric)


def test_a_horizon_is_that_of_the_summary(run):
    side = f"{run}:model=eight\nnodes,suite=large"
    [found] = compare(side, [side], None, "horizon")
    assert found["a"] == pytest.approx(11.3, abs=0.5) and found["ci"][0] < 0 < found["ci"][1]
    assert list(found["by_task"]) == ["degree", "neighbors"]


def test_a_side_may_be_several_runs_that_do_not_overlap(run, release, rows, tmp_path):
    large, small = (
        graded_into(tmp_path / suite, release, replies([row for row in rows if row["suite"] == suite], ["a,b"]))
        for suite in ("large", "small")
    )
    [found] = compare(f"{run}:model=a", [f"{large}+{small}"], None)
    assert (found["pairs"], found["difference"]) == (32, 0.75)
    with pytest.raises(GraphGaugeError, match="two of these runs of a,b have the item"):
        compare(f"{run}:model=a", [f"{large}+{run}:model=a,b"], None)


def test_the_gap_between_entrants_is_that_of_the_one_number(run, set_run):
    for folder, overall, skills in ((run, 0.5, 0), (set_run, 0.75, 2)):
        with open_graded(open_runs([folder], None)) as graded:
            [gap] = gaps_between(graded, [(0, 1)])
        assert (gap.overall["pairs"], gap.overall["difference"], gap.overall["verdict"]) == (32, overall, "real")
        assert [one["verdict"] for one in gap.by_suite.values()] == ["real", "not shown"]
        assert len(gap.by_skill) == skills


def test_uniqueness_is_compared_on_whole_groups(catalog, tmp_path):
    release = tmp_path / "release"
    build(catalog, ["text2graph"], release, Selectors(["test"], ["er"], limit=12), 0, Workers(1))
    rows = list(Release(release).rows())
    copies = [{"id": row["id"], "model": "copier", "response": rows[0]["reference"]} for row in rows]
    run = graded_into(tmp_path / "run", release, copies + references(rows, model="varied"))
    [found] = compare(f"{run}:model=copier", [str(run)], None, "uniqueness")
    copier = json.loads((run / "summary.json").read_text())["models"]["copier"]
    assert (found["a"], found["b"]) == (copier["uniqueness"], 1) and found["a"] < 1 and found["ci"][0] is not None
    [found] = compare(f"{run}:model=copier", [str(run)], None, "novelty")
    assert (found["a"], found["b"], found["p_value"]) == (0, 0, 1)
