"""What the standard set promises."""

import json
from collections import Counter

import pytest

from graphgauge.dataset.stored import Release

SUITES = {
    "read": {"graphinstruct", "networks"},
    "track": {"dygraphqa-synth", "ladder"},
    "make": {"text2graph", "graphsavvy", "ladder"},
    "see": {"visiongraph"},
    "search": {"frontier", "ladder"},
    "scale": {"ladder"},
}


@pytest.fixture(scope="module")
def gauge(gauge_release):
    return Release(gauge_release)


@pytest.fixture(scope="module")
def gauge_rows(gauge):
    return list(gauge.rows())


def test_it_is_frozen(gauge, catalog):
    assert gauge.manifest.set_digest() == catalog.sets["gauge"].digest == "2bc490e74c12e296", (
        "The rows of gauge 1.0.0 have changed, and scores on it would no longer be comparable. Undo the change. "
        "To change a suite, first freeze its version under releases/, which gauge goes on naming."
    )


def test_it_names_the_full_version_of_each_suite(catalog):
    parts = [part for skill in catalog.sets["gauge"].skills.values() for part in skill.parts]
    assert {part.suite.partition("@")[2] for part in parts} == {"2.0.0"}


def test_each_skill_has_100_test_items_of_its_suites(gauge, gauge_rows):
    skills = gauge.skills()
    assert Counter(skills[row["id"]] for row in gauge_rows) == dict.fromkeys(SUITES, 100)
    assert {skill: {row["suite"] for row in gauge_rows if skills[row["id"]] == skill} for skill in SUITES} == SUITES
    assert all(row["split"].startswith("test") for row in gauge_rows)
    assert all(bool(row["image"]) == (skills[row["id"]] == "see") for row in gauge_rows)


def test_it_is_affordable_and_reaches_near_the_limit(gauge_rows):
    lengths = [len(row["prompt"]) for row in gauge_rows]
    assert 55_000 < max(lengths) <= 60_000 and sum(lengths) < 3_500_000


def test_no_two_items_share_a_graph(gauge_rows):
    assert len({row["graph_id"] for row in gauge_rows}) == 600
    graphs = [json.loads(row["graph"]) for row in gauge_rows if row["graph"]]
    edges = [str(sorted(map(str, graph["edges"]))) for graph in graphs if graph["edges"]]
    assert len(set(edges)) == len(edges)


def test_it_is_under_our_own_licence(gauge_release, gauge):
    assert "license: apache-2.0" in (gauge_release / "README.md").read_text() and not gauge.manifest.libraries


def test_the_shortcut_scores_under_15_percent(cli, gauge_release, tmp_path):
    summary = cli("eval", "gauge", "--release", gauge_release, "--model=shortcut", "--out", tmp_path, "--json").json
    assert summary["items"] == 600 and summary["baseline"] < summary["accuracy"] == summary["shortcut"] < 0.15
