"""Tables of simulated models whose right figures are known."""

import json
import shlex

import pytest
from pytest import approx

from graphgauge.dataset.stored import Release
from graphgauge.views.choosing import open_folders
from graphgauge.views.computing import compute
from graphgauge.views.formats.latex import to_latex
from graphgauge.views.table import Note, UnfilledView
from simulated_runs import Model, never, share, simulate, table_of, values_of, view_of, where
from two_suites import as_a_set, build_two_suites


@pytest.fixture(scope="module")
def two(tmp_path_factory):
    return build_two_suites(tmp_path_factory.mktemp("two"))


@pytest.fixture(scope="module")
def runs(two):
    """`big` is right on all of `large`. `half` is right on every other item, and `part` ran only `small/degree`."""
    usage = {"completion_tokens": 40, "cost": 0.25}
    whole = simulate(two, two.parent / "whole", Model("big", where(suite="large"), **usage), Model("half", share(1, 2)))
    three = simulate(two, two.parent / "three", Model("most", share(3, 4), cost=None))
    part = simulate(two, two.parent / "part", Model("part"), only=where(suite="small", task="degree"))
    return [whole, three, part]


@pytest.fixture(scope="module")
def table(runs):
    with open_folders(runs, None) as graded:
        yield lambda view: compute(view_of(view), graded)


def row_of(table, model):
    return {column.label: cell.value for row, column, cell in table.entries() if row.label == model}


def test_the_leaderboard_weighs_suites_equally_and_ranks_only_those_on_the_same_items(table, runs):
    board = table("leaderboard")
    assert [row.label for row in board.rows] == ["most", "big", "half", "part"]
    assert [column.label for column in board.columns] == ["Mean of 2 suites", "Baseline", "Shortcut", "large", "small"]
    assert [(cells[0].value, cells[0].marks, cells[0].is_best) for cells in board.cells] == [
        (0.75, "", True),
        (0.5, "", False),
        (0.5, "", False),
        (1, "†", False),
    ]
    summary = json.loads((runs[1] / "summary.json").read_text())["mean_of_suites"]
    assert [cell.value for cell in board.cells[0][:3]] == approx([0.75, summary["baseline"], summary["shortcut"]])
    assert board.cells[0][0].interval == approx(summary["ci"])


def test_tasks_of_one_name_in_two_suites_are_never_pooled(table):
    for view in ("by_task", {"rows": "task"}):
        values = values_of(table(view))
        assert (values["large / degree", "big"], values["small / degree", "big"]) == (1, 0)
    assert row_of(table({"filter": {"task": "degree"}}), "big") == {"large / Accuracy": 1, "small / Accuracy": 0}
    assert row_of(table({"filter": {"task": "small/degree"}}), "big") == {"Accuracy": 0}


def test_chosen_tasks_of_two_suites_get_no_headline_and_no_common_cell(table):
    board = table({"columns": "part", "headline": True, "filter": {"task": "degree"}})
    assert row_of(board, "big") == {"large": 1, "small": 0}
    grouped = {"groups": {"kind": {"of": "task", "values": {"Counts": ["degree"]}}}, "filter": {"kind": "Counts"}}
    assert row_of(table(grouped), "big") == {"large / Accuracy": 1, "small / Accuracy": 0}


def test_a_count_of_nothing_is_0_unless_another_run_would_give_it(table):
    def counts(**own):
        metrics = [{"name": "items", "title": "All"}, {"name": "items", "title": "Some", "filter": own}]
        return table({"rows": ["model", "suite"], "metric": metrics, "filter": {"model": "big"}})

    for own, expected in (({"status": "correct"}, 24), ({"task": "large/neighbors"}, 12), ({"nodes": 9}, 0)):
        counted = counts(**own)
        assert [cells[-1].value for cells in counted.cells] == [expected, 0]
        assert not counted.commands
    assert counts(split="train").cell("big / large", "Some").is_gap


def test_the_general_views(table):
    assert row_of(table("by_suite"), "big") == {"large": 1, "small": 0}
    by_size = values_of(table("by_size"))
    assert [by_size[f"large / {size}", "half"] for size in (8, 16)] == [1, 0]
    assert [value for (row, model), value in values_of(table("by_encoding")).items() if model == "big"] == [1, 0]
    assert row_of(table("statuses"), "half") == {"correct": 0.5, "wrong": 10 / 32, "unparseable": 6 / 32}
    cost = table("cost")
    assert list(row_of(cost, "big").values()) == [0.75, 40, 100, 8]
    assert cost.cell("most", "Cost").is_gap and any("--price" in note.text for note in cost.notes)


def test_a_table_says_what_a_cell_pools(table):
    notes = table({"filter": {"model": "big"}}).notes
    assert Note("Each figure covers 32 items, and pools 2 suites, 4 tasks, 2 difficulties.", "cells") in notes


def test_an_average_weighs_cells_or_items_and_is_not_given_over_a_gap(table):
    equal = table({"columns": "suite", "average": {"over": "suite"}, "sort": True})
    pooled = table({"columns": "suite", "average": {"over": "suite", "weigh": "by_items"}})
    assert (equal.cell("big", "Average").value, pooled.cell("big", "All").value) == (0.5, 0.75)
    assert equal.rows[0].label == "most"
    for cell in (equal.cell("part", "Average"), pooled.cell("part", "All")):
        assert cell.value is None and cell.is_gap


def test_an_average_over_fewer_cells_than_the_others_is_marked(table):
    view = {"rows": "suite", "columns": "task", "average": {"over": "task"}, "filter": {"model": "half"}}
    assert table(view).cell("half / large", "Average").marks == "§"


def test_groups_order_and_names(table):
    view = {
        "columns": ["kind", "task"],
        "filter": {"suite": "large"},
        "groups": {"kind": {"of": "task", "values": {"Sets'); --": ["neighbors"], "Counts": ["large/degree"]}}},
        "names": {"task": {"degree": "Deg."}},
        "order": {"model": ["most", "half"]},
    }
    grouped = table(view)
    assert [column.label for column in grouped.columns] == ["Sets'); -- / neighbors", "Counts / Deg."]
    assert [row.label for row in grouped.rows] == ["most", "half", "big"]


def test_a_difference_is_paired(table):
    gain = table({"columns": "suite", "metric": {"name": "accuracy", "minus": {"model": "half"}}})
    assert row_of(gain, "big") == {"large": 0.5, "small": -0.5}
    assert gain.cell("part", "small").marks == "†"
    low, high = gain.cell("half", "large").interval
    own = table("by_suite").cell("half", "large").interval
    assert low < 0 < high and high - low < own.high - own.low


def test_a_view_that_no_results_fill_names_its_run(table):
    view = {"filter": {"suite": "graphsavvy", "split": "test_varied", "strategy": "iterative"}, "metric": "pass@5"}
    with pytest.raises(UnfilledView) as refusal:
        table(view)
    command = "graphgauge eval graphsavvy --split test_varied --strategy iterative --samples 5 --model NAME --out "
    assert command in str(refusal.value)
    with pytest.raises(UnfilledView, match="graphgauge eval gauge --model NAME"):
        table("by_skill")


def test_a_listed_value_that_no_model_has_is_a_gap(table):
    listed = {"suite": "large", "task": ["degree", "cycle"], "model": "big"}
    gaps = table({"columns": "task", "filter": listed, "average": {"over": "task"}})
    assert row_of(gaps, "big") == {"degree": 1, "cycle": None, "Average": None}
    assert [command.partition(" --out")[0] for command in gaps.commands] == [
        "graphgauge eval large --split test --task cycle --model big"
    ]
    assert any("task cycle" in note.text for note in table({"filter": listed}).notes)


def test_the_commands_for_the_gaps_fill_them(cli, two, runs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    started = simulate(two, tmp_path / "started", Model("baseline", never), only=where(task="degree"))
    commands = table_of("by_task", runs[1], started).commands
    assert len(commands) == 2
    for command in commands:
        assert cli(*shlex.split(command)[1:]).code == 0
    filled = table_of("by_task", runs[1], started, *(tmp_path / "runs").iterdir())
    assert [column.label for column in filled.columns] == ["most", "baseline"]
    assert not [cell for *_, cell in filled.entries() if cell.is_gap or cell.marks]


@pytest.fixture(scope="module")
def on_a_set(two):
    """`big` has both skills of the release, and `one` has only `local`."""
    release = as_a_set(two, list(Release(two).rows()), two.parent / "set")
    big = simulate(release, two.parent / "big", Model("big", where(suite="large")))
    return big, simulate(release, two.parent / "one", Model("one"), only=where(skill="local"))


def test_latex_keeps_the_skills_together_where_it_cuts_a_leaderboard(on_a_set, monkeypatch):
    monkeypatch.setattr("graphgauge.views.formats.latex._WIDEST_BLOCK", 70)
    headers = [line for line in to_latex(table_of("leaderboard", on_a_set[0])).splitlines() if line.startswith("Model")]
    assert headers[1:] == [r"Model & wide & see & local \\"]


def test_a_set_has_no_horizon(on_a_set):
    with pytest.raises(UnfilledView, match=r"never from a set.*\n.*graphgauge eval ladder --model NAME"):
        table_of("horizon", *on_a_set)


def test_a_model_that_the_filter_leaves_out_changes_no_title_and_gets_no_note(on_a_set):
    board = table_of({"columns": "part", "headline": True, "filter": {"model": "big"}}, *on_a_set)
    assert board.columns[0].label == "mix (2 of 3 skills: no see)"
    assert not [note for note in board.notes if "1 of 3" in note.text]


def test_a_gap_beside_a_sets_results_asks_for_the_whole_view_since_the_runs_would_not_join(on_a_set):
    view = {"columns": "task", "filter": {"suite": "large", "task": ["degree", "cycle"]}}
    [command] = table_of(view, on_a_set[0]).commands
    assert "--task degree --task cycle" in command


def test_a_set_is_ranked_by_its_plain_accuracy_and_a_part_of_it_says_so(on_a_set):
    run, _ = on_a_set
    board = table_of("leaderboard", run)
    title = "mix (2 of 3 skills: no see)"
    assert [column.label for column in board.columns] == [title, "Baseline", "Shortcut", "wide", "see", "local"]
    assert [(board.cell("big", name).value, board.cell("big", name).marks) for name in (title, "wide")] == [
        (0.75, "‡"),
        (0.75, ""),
    ]
    assert board.commands == ["graphgauge eval mix --skill see --model big --out runs/big-mix-see"]
    assert row_of(table_of("by_skill", run), "big") == {"wide": 0.75, "see": None, "local": 0.75}


def test_a_climb_is_ranked_by_its_horizon(two, tmp_path):
    low = simulate(two, tmp_path / "low", Model("low", where(difficulty="nodes_8")))
    high = simulate(two, tmp_path / "high", Model("high"), only=where(task="degree"))
    summary = json.loads((low / "summary.json").read_text())
    (low / "summary.json").write_text(json.dumps(summary | {"climb": {"finished": True, "not_asked": 9}}))
    same = simulate(two, tmp_path / "same", Model("same"))
    board = table_of("leaderboard", low, high, same)
    assert board.columns[0].label == "Horizon"
    assert [
        (row.label, cells[0].bound, cells[0].marks) for row, cells in zip(board.rows, board.cells, strict=True)
    ] == [
        ("same", "above", ""),
        ("low", "", ""),
        ("high", "above", "†"),
    ]
    assert board.cell("low", "Horizon").value == summary["horizon"]["nodes"]


def test_statistics_of_items_need_only_a_release(two):
    view = {"rows": "suite", "metric": ["items", "mean_nodes"], "average": {"over": "suite", "weigh": "by_items"}}
    statistics = table_of(view, two)
    assert [[cell.value for cell in cells] for cells in statistics.cells] == [[24, 12], [8, 12], [32, 12]]
    with pytest.raises(UnfilledView, match="graphgauge eval"):
        table_of("leaderboard", two)
