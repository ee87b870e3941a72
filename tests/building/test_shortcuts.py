"""Shortcuts from a spec to a score: built in and from a plug-in, sound and faulty."""

import json
import zipfile

import pytest
import yaml

import graphgauge as gg
from asking import ROOT, json_lines, references
from graphgauge.building.pipeline import make_rows
from graphgauge.building.planning import plan
from graphgauge.building.policies import is_right_by, policies_of, reply_by, shortcuts_of
from graphgauge.building.selection import Selectors
from graphgauge.catalog.versions import SuiteName
from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset import shortcuts
from graphgauge.dataset.items import Items
from graphgauge.dataset.stored import Release
from graphgauge.dataset.verify import verify
from graphgauge.lint.free_points import free_points
from graphgauge.lint.sampling import drafted_items
from graphgauge.loading.opening import open_catalog
from graphgauge.run.baseline import evaluate_without_a_server
from graphgauge.run.settings import Settings
from graphgauge.score.display import show_summary
from written_reports import table_in

PLUGIN = '''
from graphgauge.plugin import NO_SOLUTION, Graph, shortcut

def degree(given):
    return len(given.graph.successors[given.args["node"]])

@shortcut("exact_if_even")
def exact_if_even(given):
    """Count the neighbours, and give up on an odd number."""
    return None if degree(given) % 2 else degree(given)

@shortcut("own_neighbours")
def own_neighbours(given):
    return list(given.graph.successors[given.args["node"]]) if degree(given) % 2 else NO_SOLUTION

@shortcut("own_clique")
def own_clique(given):
    nodes = range(next(constraint.params["value"] for constraint in given.stated if constraint.type == "node_count"))
    return Graph(False, list(nodes), [(u, v) for v in nodes for u in range(v)])

shortcut("exact")(exact := lambda given: degree(given))
shortcut("one_too_many")(too_many := lambda given: degree(given) + 1)
shortcut("never_the_edge")(never := lambda given: not given.graph.has_edge(*given.args.values()))
shortcut("divides_by_zero")(divides := lambda given: 1 // 0)
shortcut("a_word")(word := lambda given: "banana")
shortcut("a_truth")(truth := lambda given: True)
shortcut("not_a_number")(nan := lambda given: float("nan"))
shortcut("lists_in_a_list")(lists := lambda given: [[0], [1]])
shortcut("wants_a_graph")(wants := lambda given: given.graph)
'''
FAULTS = [
    ("degree", "divides_by_zero", "raised ZeroDivisionError"),
    ("degree", "a_word", "gave 'banana', which is no answer of the type 'integer'"),
    ("degree", "a_truth", "gave True, which is no answer"),
    ("degree", "not_a_number", "gave nan, which is no answer"),
    ("neighbors", "lists_in_a_list", "cannot be checked"),
    ("complete", "a_word", "no answer of the type 'graph'"),
    ("complete", "wants_a_graph", "Use `given.stated`"),
]
#: Each is a suite with one task of the same name: a task of version 1, its further keys, and those of its split.
SUITES = {
    "halves": ("degree", "shortcuts: [one_too_many, exact_if_even]", ""),
    "bare": ("degree", "", ""),
    "useless": ("degree", "shortcuts: [one_too_many]", ""),
    "contrary": ("edge_existence", "shortcuts: [never_the_edge]", ""),
    "varied": (
        "neighbors",
        "shortcuts: [own_neighbours]",
        "{count: 6, sizes: [tiny], variants: [{encoding: [edge_list, picture], labels: [integers, letters]}]}",
    ),
    "coded": ("complete", "shortcuts: [own_clique]", "{count: 3, variants: [{reply_style: [explicit, code]}]}"),
    "defeated": ("degree", "{shortcuts: [exact_if_even], draw: {cases: [{defeats: [exact_if_even]}]}}", ""),
    "conceded": ("degree", "draw: {cases: [{concedes: [exact_if_even]}]}", ""),
    "unbeaten": ("degree", "{shortcuts: [exact], draw: {cases: [{defeats: all}]}}", ""),
    "small": ("degree", "{shortcuts: [exact], draw: {cases: [{defeats: all}]}}", "sizes: [tiny]"),
    "sound": ("edge_count", "{shortcuts: [a_triangle_for_each_spare_edge], draw: {spread: 4}}", ""),
    "lopsided": ("cycle", "draw: {cases: [{answer: true}]}", ""),
    **{f"{base}_{name}": (base, f"shortcuts: [{name}]", "") for base, name, _ in FAULTS},
}


def write_suite(folder, name, base, task_keys, split_keys):
    task = yaml.safe_load((ROOT / f"releases/1.0.0/specs/tasks/{base}.yaml").read_text(encoding="utf-8"))
    split = {"role": "test", "count": 40, "sizes": [] if "kind" in task else ["small"]}
    splits = {"test": split | (yaml.safe_load(split_keys) or {})}
    suite = {"definition": "Mine.", "version": "1.0.0", "source": "random_graphs", "tasks": [name], "splits": splits}
    for kind, spec in (("tasks", task | (yaml.safe_load(task_keys) or {})), ("suites", suite)):
        (folder / kind).mkdir(parents=True, exist_ok=True)
        (folder / kind / f"{name}.yaml").write_text(yaml.safe_dump(spec, sort_keys=False), encoding="utf-8")


@pytest.fixture(scope="module")
def plugin(tmp_path_factory):
    path = tmp_path_factory.mktemp("own") / "cheap.py"
    path.write_text(PLUGIN)
    return path


@pytest.fixture(scope="module")
def own(plugin):
    specs = plugin.parent / "specs"
    for name, keys in SUITES.items():
        write_suite(specs, name, *keys)
    (specs / "tasks/reworded.yaml").write_text("extends: defeated\nquestion: How many friends has {{ node }}?")
    (specs / "tasks/as_a_ratio.yaml").write_text("extends: defeated\nanswer: number")
    return open_catalog([specs], [str(plugin)])


def run(catalog, suite, out, **selectors):
    items = Items(catalog, [SuiteName(suite, None)], None, Selectors(**selectors), workers=1)
    return evaluate_without_a_server(items, Settings(model="shortcut"), out)


def recorded(out):
    ((_, split),) = Release(out / "release").splits.items()
    return next(iter(split.tasks.values()))


def rows_of(catalog, suite):
    return [row for problem in plan(catalog, [suite], Selectors(), 0) for row in make_rows(catalog, problem, 0)]


def share_of_even_degrees(rows):
    return sum(json.loads(row["answer"]) % 2 == 0 for row in rows) / len(rows)


@pytest.fixture(scope="module")
def halves(own, tmp_path_factory):
    out = tmp_path_factory.mktemp("halves")
    run(own, "halves", out)
    return out


def test_the_best_shortcut_is_recorded_run_and_shown(own, halves, capsys):
    even = share_of_even_degrees(rows_of(own, "halves"))
    summary = json.loads((halves / "summary.json").read_text())
    assert summary["accuracy"] == summary["shortcut"] == summary["by_task"]["halves"]["shortcut"] == even
    assert summary["baseline"] < even < 1
    assert (recorded(halves).shortcut.name, recorded(halves).shortcut.accuracy) == ("exact_if_even", even)
    both = f"{summary['baseline']:.1%}", f"{even:.1%}"
    show_summary(summary)
    printed = " ".join(capsys.readouterr().out.split())
    assert "baseline shortcut" in printed and " ".join(both) in printed
    assert " | ".join(both) in (halves / "release/README.md").read_text(encoding="utf-8")
    [shown] = table_in((halves / "report.html").read_text(encoding="utf-8"), "leaderboard").values()
    assert (shown["Baseline"], shown["Shortcut"]) == both


@pytest.mark.parametrize("suite", ["bare", "useless"])
def test_the_constant_is_the_policy_where_nothing_beats_it(own, tmp_path, suite):
    summary = run(own, suite, tmp_path)
    assert summary["accuracy"] == summary["shortcut"] == summary["baseline"] > 0
    assert recorded(tmp_path).shortcut.name is None
    assert {line["response"] for line in json_lines(tmp_path / "replies.jsonl")} == {recorded(tmp_path).baseline.reply}


def test_a_yes_or_no_that_is_always_wrong_is_turned_round(own, tmp_path):
    summary = run(own, "contrary", tmp_path)
    assert summary["accuracy"] == summary["shortcut"] == 1 and recorded(tmp_path).shortcut.negated


def test_a_shortcut_answers_in_pictures_and_under_other_names(own, tmp_path):
    summary = run(own, "varied", tmp_path)
    odd = [len(json.loads(row["answer"])) % 2 for row in Release(tmp_path / "release").rows()]
    assert 0 < sum(odd) < len(odd) == 24
    assert summary["accuracy"] == summary["shortcut"] == sum(odd) / len(odd)


def test_a_made_graph_is_written_out_or_as_code(own, tmp_path, sandbox):
    summary = run(own, "coded", tmp_path)
    written, coded = summary["by_task"]["coded"], summary["by_task"]["coded/code"]
    assert written["accuracy"] == written["shortcut"] == coded["accuracy"] == coded["shortcut"] > 0
    assert sum("import networkx" in line["response"] for line in json_lines(tmp_path / "replies.jsonl")) == 3


def test_a_sample_chooses_among_the_shortcuts_of_a_large_task(own, halves, tmp_path, monkeypatch):
    monkeypatch.setattr(shortcuts, "MOST_SCREENED", 15)
    run(own, "halves", tmp_path)
    assert recorded(tmp_path).shortcut == recorded(halves).shortcut


def test_without_its_plugin_a_shortcut_has_no_score(halves, plugin, cli, tmp_path):
    validate = ["validate", halves / "replies.jsonl", "--release", halves / "release", "--json"]
    outcome = cli(*validate)
    assert outcome.json["shortcut"] is None and "exact_if_even is not loaded" in outcome.err
    assert cli(*validate, "--plugin", plugin).json["shortcut"] == outcome.json["accuracy"]
    assert "--plugin" in cli("eval", "--release", halves / "release", "--model", "shortcut", "--out", tmp_path).refusal


def test_verify_checks_the_recorded_figure(own, plugin, tmp_path):
    run(own, "halves", tmp_path, limit=4)
    verify(tmp_path / "release", [str(plugin)], workers=1)
    path = tmp_path / "release/manifest.json"
    manifest = json.loads(path.read_text())
    manifest["suites"]["halves"]["splits"]["test"]["tasks"]["halves"]["shortcut"]["accuracy"] = 0.05
    path.write_text(json.dumps(manifest))
    with pytest.raises(GraphGaugeError, match="is not true of the rows"):
        verify(tmp_path / "release", [str(plugin)], workers=1)


def test_a_release_that_records_no_shortcuts_is_still_scored(cli, write, tmp_path):
    zipfile.ZipFile(ROOT / "tests/stored/1.0.0.zip").extractall(tmp_path)
    release = next(tmp_path.rglob("manifest.json")).parent
    replies = write("some_replies.jsonl", references([next(Release(release).rows())]))
    outcome = cli("validate", replies, "--release", release, "--out", tmp_path / "graded", "--json")
    assert outcome.json["shortcut"] is None and "not loaded" not in outcome.err
    [shown] = table_in((tmp_path / "graded/report.html").read_text(encoding="utf-8"), "leaderboard").values()
    assert shown["Shortcut"] == "–"
    refusal = cli("eval", "--release", release, "--model", "shortcut", "--out", tmp_path / "cheap").refusal
    assert "records no shortcuts" in refusal


def test_version_1_is_tried_with_the_newest_shortcuts(cli, tmp_path):
    asked = ["text2graph@1", "--task", "ws", "--limit", 40, "--workers", 1]
    summary = cli("eval", *asked, "--model", "shortcut", "--out", tmp_path, "--json").json
    assert summary["accuracy"] == summary["shortcut"] > summary["baseline"] + 0.2


@pytest.mark.parametrize("suite", ["graphinstruct", "graphqa", "dygraphqa-synth", "visiongraph", "frontier"])
def test_the_newest_shortcuts_fit_the_tasks_of_version_1(catalog, suite):
    frozen = open_catalog(release="1.0.0")
    for problem in plan(frozen, [suite], Selectors(["test"], limit=1), 0):
        assert shortcuts_of(frozen, problem.series) == catalog.tasks[problem.task].shortcuts
        item = next(drafted_items(frozen, [problem], [0]))
        for policy in policies_of(frozen, problem.series):
            verdict = gg.grade(item.row, reply_by(frozen.registry, policy, item))
            assert verdict.correct == is_right_by(frozen.registry, policy, item)


@pytest.mark.parametrize(("base", "name", "words"), FAULTS)
def test_a_faulty_shortcut_stops_lint_and_a_build(own, tmp_path, base, name, words):
    (fault,) = free_points(own, [], [f"{base}_{name}"]).faults
    assert f"{name}.yaml:" in fault and f"shortcuts.0: the shortcut {name!r}" in fault and words in fault
    with pytest.raises(GraphGaugeError, match=words):
        run(own, f"{base}_{name}", tmp_path, limit=1)


def test_an_unknown_shortcut_is_refused_in_a_task_and_in_a_case(plugin, cli, tmp_path):
    write_suite(tmp_path, "misspelt", "degree", "{shortcuts: [exakt], draw: {cases: [{defeats: [exakt]}]}}", "")
    outcome = cli("lint", tmp_path, "--plugin", plugin)
    assert outcome.code == 2
    for place in ("shortcuts.0", "draw.cases.0"):
        assert f"{place}: unknown shortcut 'exakt'. Did you mean 'exact'?" in outcome.err


@pytest.mark.parametrize(("suite", "even"), [("defeated", 0), ("conceded", 1)])
def test_a_case_decides_how_a_shortcut_fares(own, suite, even):
    assert share_of_even_degrees(rows_of(own, suite)) == even


def test_a_shortcut_that_cannot_be_beaten_says_so_but_for_tiny_graphs(own, monkeypatch):
    monkeypatch.setenv("GRAPHGAUGE_MAX_REDRAWS", "200")
    assert len(rows_of(own, "small")) == 40
    words = r"unbeaten.yaml:\d+: draw.cases.0: the shortcuts cannot be beaten .* size 'small' .* defeats exact\."
    with pytest.raises(GraphGaugeError, match=words):
        rows_of(own, "unbeaten")


@pytest.mark.parametrize(
    ("suite", "words"),
    [
        ("halves", "shortcuts.1: the shortcut 'exact_if_even' is right on"),
        ("small", "the shortcut 'exact' is right on 100%"),
        ("contrary", "the opposite of the shortcut 'never_the_edge' is right on 100%"),
        ("lopsided", "draw: the constant reply <answer>yes</answer> is right on 100%"),
    ],
)
def test_lint_warns_of_free_points(own, suite, words):
    faults, (warning,) = free_points(own, [suite], [])
    assert not faults and f"{suite}.yaml:" in warning and words in warning


def test_lint_is_silent_where_nothing_is_free(own):
    assert free_points(own, ["sound"], []) == ([], [])


def test_a_warning_does_not_fail_lint(cli, tmp_path):
    write_suite(tmp_path, "lopsided", *SUITES["lopsided"])
    outcome = cli("lint", tmp_path, "--json")
    assert outcome.code == 0 and outcome.err == f"Warning: {outcome.json['warnings'][0]}\n"


def test_list_and_show_name_a_tasks_shortcuts(cli, catalog):
    names = catalog.tasks["ws"].shortcuts
    listed = {row["name"]: row for row in cli("list", "shortcuts", "--json").json}
    assert all("ws" in listed[name]["tasks"] for name in names)
    assert listed["plain_path"]["definition"] == "Join each node to the next."
    assert f"Shortcuts of ws: {names[0]}, " in cli("show", "ws").out


def test_a_task_that_asks_something_else_inherits_no_shortcuts(own):
    reworded, as_a_ratio = own.tasks["reworded"], own.tasks["as_a_ratio"]
    assert reworded.shortcuts == reworded.draw.cases[0].defeats == ["exact_if_even"]
    assert as_a_ratio.shortcuts == as_a_ratio.draw.cases[0].defeats == []
