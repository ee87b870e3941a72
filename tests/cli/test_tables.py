"""The commands `table` and `list views`, and what `lint` says of views."""

import io
import zipfile

import pandas as pd
import pytest

from asking import ROOT, files_shown_in
from graphgauge.results.keys import KEYS
from graphgauge.results.metrics import METRICS
from graphgauge.run.strategies import all_strategies
from graphgauge.views.checking import KnownValues, faults_of_view
from graphgauge.views.loading import open_views
from simulated_runs import Model, share, simulate, table_of, where


@pytest.fixture(scope="module")
def run(release, tmp_path_factory):
    models = Model("a,b", share(1, 2)), Model("c", where(task="cycle"))
    return simulate(release, tmp_path_factory.mktemp("tables") / "run", *models, only=where(split="test"))


def test_the_default_is_the_leaderboard_in_markdown(cli, run):
    lines = cli("table", run, "--no-intervals").out.splitlines()
    assert lines[0] == "### Leaderboard"
    assert [cell.strip() for cell in lines[4].split("|")[1:3]] == ["a,b", "**50.0**"]


def test_a_table_of_ones_own_is_written_to_a_file(cli, run, tmp_path):
    options = ["--rows", "task", "--metric", "accuracy", "--filter", "model=a,b", "--format", "csv"]
    assert "Each figure covers 10 items" in cli("table", run, *options, "--out", tmp_path / "t.csv").err
    frame = pd.read_csv(tmp_path / "t.csv", index_col="Task")
    assert frame["a,b"].to_dict() == {"cycle": 0.5, "degree": 0.5, "dfs_order": 0.5}
    assert (frame["a,b low"] < 0.5).all()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--view leaderbord", "unknown view 'leaderbord'. Did you mean 'leaderboard'?"),
        ("--rows taks", "unknown key 'taks'. Did you mean 'task'?"),
        ("--rows 1;drop", "unknown key '1;drop'. Choose from: "),
        ("--metric acuracy", "unknown metric 'acuracy'. Did you mean 'accuracy'?"),
        ("--format html", "Choose from: csv, latex, markdown."),
        ("--view by_task --rows task", "Give either --view"),
        ("--rows task --columns task", "'task' is twice"),
        ("--filter task", "write it as KEY=VALUE"),
        ("--filter task=degre", "unknown task 'degre'. Did you mean 'degree'?"),
        ("--filter model=d", "unknown model 'd'. Choose from: a,b, c."),
        ("--filter strategy=iterativ", "unknown strategy 'iterativ'. Did you mean 'iterative'?"),
        ("--filter nodes=ten", "'ten' is no number"),
        ("--metric horizon", "graphgauge eval ladder --model NAME"),
        ("--filter task=vertex_cover", "graphgauge eval frontier --task vertex_cover --model NAME"),
        ("--filter suite=ladder", "graphgauge eval ladder --model NAME --out runs/NAME-ladder"),
    ],
)
def test_refusals(cli, run, tmp_path, options, message):
    assert message in cli("table", run, *options.split(), "--out", tmp_path / "t.md").refusal
    assert not list(tmp_path.iterdir())


def test_plot_refuses_a_misspelt_value_in_an_option_or_in_a_users_view(cli, run, write, tmp_path):
    write("specs/views/mine.yaml", "title: Mine\nfilter: {model: [c, d]}\n")
    for options in (["--filter", "model=d"], ["--specs", tmp_path / "specs", "--view", "mine"]):
        assert "unknown model 'd'" in cli("plot", run, *options, "--out", tmp_path / "p.svg").refusal


def test_a_users_view_wins_over_ours(cli, run, write, tmp_path):
    write("views/leaderboard.yaml", "extends: leaderboard\ntitle: Mine\ndefinition: My own.\ncolumns: task\n")
    assert pd.read_csv(io.StringIO(cli("table", run, "--specs", tmp_path, "--format", "csv").out))["cycle"][1] == 1
    assert {"name": "leaderboard", "definition": "My own."} in cli("list", "views", "--specs", tmp_path, "--json").json


def test_only_those_who_ask_for_views_load_them(catalog):
    assert not catalog.views and "leaderboard" in open_views()


def test_results_of_1_0_0_give_tables_apart_from_those_of_a_later_version(run, tmp_path):
    zipfile.ZipFile(ROOT / "tests/stored/folders/1.0.0.zip").extractall(tmp_path)
    old = tmp_path / "run"
    both = table_of("by_suite", old, run)
    assert [column.label for column in both.columns] == ["graphinstruct@1.0.0", "graphinstruct@2.0.0"]
    assert not both.commands
    summary = pd.read_json(old / "summary.json", typ="series")
    score, baseline, shortcut = table_of("leaderboard", old).cells[0][:3]
    assert (score.value, baseline.value) == pytest.approx((summary["accuracy"], summary["baseline"]))
    assert shortcut.value is None and shortcut.is_gap


@pytest.fixture(scope="module")
def known(catalog):
    return KnownValues([catalog], all_strategies())


def test_our_views_name_only_what_exists(known):
    views = open_views()
    assert [fault for name in views for fault in faults_of_view(views, name, known)] == []


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("filter: {suite: graphqaa}", "filter.suite: unknown suite 'graphqaa'. Did you mean 'graphqa'?"),
        ("filter: {suite: graphqa, task: pagerank}", "filter.task: unknown task 'pagerank'."),
        ("filter: {encoding: edge_lists}", "Did you mean 'edge_list'?"),
        ("filter: {strategy: iterativ}", "filter.strategy: unknown strategy 'iterativ'."),
        ("needs: {strategy: progam}", "needs.strategy: unknown strategy 'progam'."),
        ("filter: {error_kind: miscopied}", "Did you mean 'miscopy'?"),
        ("filter: {round: last}", "'last' is no number"),
        ("columns: [suite, taks]", "columns: unknown key 'taks'."),
        ("metric: [accuracy, cprr]", "unknown metric 'cprr'."),
        ("metric: [cpr, cpr]", "the metric 'cpr' is there twice."),
        ("groups: {kind: {of: task, values: {A: [degre]}}}", "unknown task 'degre'."),
        ("plot: {x: nodes}", "plot: 'nodes' is not among the rows or columns."),
    ],
)
def test_a_faulty_view(write, tmp_path, known, line, message):
    write("views/mine.yaml", f"title: Mine\n{line}\n")
    [fault] = faults_of_view(open_views([tmp_path]), "mine", known)
    assert "mine.yaml:" in fault and message in fault


def test_the_manuals_view_passes_lint_and_a_faulty_one_does_not(cli, run, write, tmp_path):
    for name, text in files_shown_in("docs/views.md").items():
        write(name, text)
    write("my_specs/views/faulty.yaml", "title: Faulty\nfilter: {split: tset}\n")
    assert "faulty.yaml:2: filter.split: unknown split 'tset'" in cli("lint", tmp_path / "my_specs").refusal
    assert "Local / degree" in cli("table", run, "--specs", tmp_path / "my_specs", "--view", "local_or_global").out


def test_the_manual_has_every_key_and_metric():
    page = (ROOT / "docs/views.md").read_text(encoding="utf-8")
    assert [name for name in (*KEYS, *METRICS) if f"`{name}`" not in page] == []
