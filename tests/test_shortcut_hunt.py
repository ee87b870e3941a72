"""The benchmark that hunts for shortcuts, tried on version 1, whose weaknesses are known."""

import re

import pytest

from asking import ROOT


@pytest.fixture
def hunt(monkeypatch, capsys):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    from shortcuts import main

    def hunt(suite, task):
        status = main([suite, "--split", "test", "--task", task, "--sample", "80", "--train", "200"])
        return status, capsys.readouterr().out

    return hunt


def test_the_forest_finds_the_diameter_from_counts(hunt):
    status, printed = hunt("graphinstruct@1", "diameter")
    assert status == 1 and re.search(r"forest .*OVER", printed)


def test_counting_is_no_shortcut_where_it_is_the_task(hunt):
    status, printed = hunt("graphqa@1", "node_count")
    assert status == 0 and re.search(r"forest.* 100\.0%.*counting is the task", printed)
