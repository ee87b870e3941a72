"""The paired gaps between entrants, which the report shows."""

import pytest

from graphgauge.comparing.gaps import gaps_between
from graphgauge.dataset.stored import Release
from graphgauge.results.graded import open_graded
from graphgauge.results.runs import open_runs
from two_suites import as_a_set, build_two_suites


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return build_two_suites(tmp_path_factory.mktemp("two"))


@pytest.mark.parametrize(("is_a_set", "overall"), [(False, 0.5), (True, 0.75)])
def test_the_gap_is_that_of_the_one_number(cli, write, release, tmp_path, monkeypatch, is_a_set, overall):
    monkeypatch.setattr("graphgauge.results.size_curve._RESAMPLES", 10)
    rows = list(Release(release).rows())
    if is_a_set:
        release = as_a_set(release, rows, tmp_path / "set")
    lines = [
        {"id": row["id"], "model": model, "response": row["reference"] if row["suite"] == model else "?"}
        for row in rows
        for model in ("large", "none")
    ]
    cli("validate", write("replies.jsonl", lines), "--release", release, "--out", tmp_path / "run")
    with open_graded(open_runs([tmp_path / "run"], None)) as graded:
        [gap] = gaps_between(graded, [(1, 0)])
    assert (gap.overall["pairs"], gap.overall["difference"], gap.overall["verdict"]) == (32, overall, "real")
    assert [one["verdict"] for one in gap.by_suite.values()] == ["real", "not shown"]
    assert len(gap.by_skill) == (2 if is_a_set else 0)
