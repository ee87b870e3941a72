"""The selector `--nodes`, which asks for graphs of any size."""

import inspect
import json

import numpy as np
import pytest
import typer
from graphgauge.builders.sources import random_graphs

import graphgauge as gg
from asking import references
from graphgauge.building.planning import plan
from graphgauge.building.selection import Selectors
from graphgauge.catalog.versions import SuiteName
from graphgauge.cli import app
from graphgauge.core.limits import SEARCH_STEPS
from graphgauge.dataset.items import Items
from graphgauge.dataset.official import agreement, official_manifests
from graphgauge.dataset.stored import Release

DEPTH = {"suite": "ladder", "split": "test", "tasks": "nodes_at_depth"}
DEGREE_FLAGS = ["graphinstruct", "--split", "test", "--task", "degree", "--workers", 1]


def made(suite, split="test", **selectors):
    return list(gg.generate(suite, split=split, **selectors))


def refusal(suite, **selectors):
    """The message of a call that must be refused before any row is taken."""
    with pytest.raises(gg.GraphGaugeError) as refused:
        gg.generate(suite, **selectors)
    return str(refused.value)


def test_every_command_that_selects_a_difficulty_selects_a_size():
    commands = typer.main.get_command(app).commands
    flags = {name: {flag for option in command.params for flag in option.opts} for name, command in commands.items()}
    with_nodes = {name for name in flags if "--nodes" in flags[name]}
    assert with_nodes == {name for name in flags if "--difficulty" in flags[name]}
    # `polish` rewords instructions, which have no graph to ask about.
    assert with_nodes == {name for name in flags if "--split" in flags[name]} - {"polish"}
    assert with_nodes >= {"build", "eval", "export", "show", "train", "validate"}


def test_every_function_that_selects_rows_selects_a_size():
    functions = filter(inspect.isfunction, (getattr(gg, name) for name in gg.__all__))
    keywords = {function.__name__: inspect.signature(function).parameters for function in functions}
    with_nodes = {name for name in keywords if "nodes" in keywords[name]}
    with_a_suite = {name for name in keywords if "suite" in keywords[name]}
    assert with_nodes == with_a_suite == {"evaluate", "generate", "rl_dataset"}


def test_a_listed_size_gives_the_listed_rows():
    assert made(**DEPTH, nodes=32, limit=3) == made(**DEPTH, difficulty="nodes_32", limit=3)


def test_another_size_has_as_many_problems_as_a_listed_one_and_numbers_of_its_own(catalog):
    def stems(*nodes):
        selectors = Selectors(["test"], ["nodes_at_depth"], nodes=nodes)
        return [problem.stem for problem in plan(catalog, ["ladder"], selectors, 0)]

    assert len(stems(16)) == len(stems(17)) == len(stems(20_000)) == 20
    assert len({*stems(), *stems(17), *stems(170)}) == 160 + 20 + 20


def test_a_row_does_not_depend_on_the_other_sizes():
    together = made(**DEPTH, nodes=[30, 16, 9], limit=6)
    assert [row["num_nodes"] for row in together] == [9, 16, 30] * 2
    assert together[2::3] == made(**DEPTH, nodes=np.int64(30), limit=2)


@pytest.mark.parametrize(
    ("suite", "split", "task", "nodes"),
    [
        ("ladder", "train", "nodes_at_depth", 3000),
        ("graphinstruct", "test_variants", "connectivity", 70),
        ("graphinstruct@1", "test", "degree", 1100),
        # These two scale the sizes of their source.
        ("frontier", "test", "travelling_salesman", 8),
        ("frontier@1", "test", "isomorphism", 22),
        # No graph of this size defeats all the shortcuts.
        ("frontier", "test", "bridges", 10),
        ("graphqa", "test", "cycle", 19),
        ("dygraphqa-synth", "test", "degree", 30),
        ("dygraphqa-synth", "test_density", "print_graph", 12),
        ("visiongraph", "test_text", "list_edges", 13),
    ],
)
def test_a_suite_of_random_graphs_has_any_size_and_finds_it_again_by_id(suite, split, task, nodes):
    rows = made(suite, split, tasks=task, nodes=nodes, limit=2)
    assert {(row["num_nodes"], row["difficulty"]) for row in rows} == {(nodes, f"nodes_{nodes}")}
    assert len({row["graph_id"] for row in rows}) == 2
    assert list(gg.generate(suite, ids=[rows[-1]["id"]])) == rows[-1:]


def test_a_resized_graph_keeps_the_mean_degree_of_the_nearest_size(catalog):
    low, high = catalog.random_source("random_graphs").sizes["large"].degree
    for row in made("graphinstruct@1", tasks="mst_weight", nodes=300, limit=4):
        assert low - 0.5 < 2 * row["num_edges"] / 300 < high + 0.5
    for row in made("dygraphqa-synth", tasks="edge_count", nodes=100, limit=3, variant={"prompt_style": "zero_shot"}):
        assert 2 * row["num_edges"] / 100 < 22


def test_large_graphs_of_version_1_are_still_half_without_a_cycle():
    rows = made("graphqa@1", tasks="cycle", nodes=120, limit=20, variant={"encoding": "edge_list"})
    assert 6 <= sum(json.loads(row["answer"]) for row in rows) <= 14


def test_only_long_steps_are_left_out():
    small, large = made("graphinstruct", tasks="bfs_order", nodes=[12, 600], limit=2)
    assert gg.has_steps(small) and not gg.has_steps(large)


def test_a_function_is_asked_for_the_size_and_must_give_it(write):
    plugin = write(
        "even_trees.py",
        "from graphgauge.plugin import source\n\n"
        "@source('even_tree')\n"
        "def even_tree(rng, n):\n"
        "    nodes = list(range(n - n % 2))\n"
        "    edges = [[rng.integer(0, node - 1), node] for node in nodes[1:]]\n"
        "    return {'directed': False, 'nodes': nodes, 'edges': edges}\n",
    )
    write("specs/sources/trees.yaml", "{kind: function, definition: Trees., function: even_tree, sizes: {few: [6, 9]}}")
    suite = (
        "{definition: Mine., version: 1.0.0, source: trees, tasks: [degree], splits: {test: {role: test, count: 3}}}"
    )
    own = {"specs": write("specs/suites/mine.yaml", suite).parent.parent, "plugins": plugin}
    assert [row["num_nodes"] for row in made("mine", nodes=40, **own)] == [40] * 3
    with pytest.raises(gg.GraphGaugeError, match="asked for 41 nodes, it gives 40"):
        made("mine", nodes=41, **own)


@pytest.mark.parametrize(
    ("nodes", "words"),
    [
        (0, "8 or more"),
        (-16, "8 or more"),
        (7, "8 to 100,000 nodes, because a smaller graph"),
        (10**9, "8 to 100,000 nodes"),
        pytest.param(10**5000, "No task takes more than", id="huge"),
        (True, "Give a whole number"),
        (16.0, "Give a whole number"),
        ("16", "Give a whole number"),
        ([16, None], "Give a whole number"),
        ([16, 20, 16], "16 more than once"),
    ],
)
def test_what_is_no_size_is_refused(nodes, words):
    assert words in refusal(**DEPTH, nodes=nodes)


@pytest.mark.parametrize(
    ("suite", "selectors", "words"),
    [
        ("ladder", {"nodes": 20, "difficulty": "nodes_16"}, "Leave out it or --difficulty"),
        ("ladder", {"difficulty": "nodes_20"}, "--nodes 20"),
        ("frontier", {"nodes": 19, "tasks": "travelling_salesman"}, "8 to 18 nodes, because no solver"),
        ("frontier@1", {"nodes": 9, "tasks": "maximum_clique"}, "10 to 60 nodes, because a smaller graph"),
        ("graphinstruct@1", {"nodes": 301, "tasks": "jaccard"}, "8 to 300 nodes, because its two nodes are picked"),
        ("frontier", {"nodes": 21, "tasks": "isomorphism"}, "an even number of nodes from 8 to 60"),
        ("visiongraph", {"nodes": 36, "tasks": "gnn"}, "8 to 35 nodes, because a picture cannot hold"),
        ("visiongraph", {"nodes": 30, "tasks": "node_count"}, "8 to 24 nodes"),
        ("graphqa", {"nodes": 21}, "no more names. Choose a size in range, or select other variants: --variant"),
        ("dygraphqa-real", {"nodes": 20}, "real data"),
        ("text2graph", {"nodes": 20}, "no graph to ask about"),
        ("graphsavvy", {"nodes": 20}, "no graph to ask about"),
    ],
)
def test_a_size_that_does_not_work_is_refused_with_the_reason(suite, selectors, words):
    assert words in refusal(suite, **selectors)


def test_a_size_whose_answer_passes_the_reply_limit_is_refused(monkeypatch):
    monkeypatch.setenv("GRAPHGAUGE_MAX_REPLY_BYTES", "1000")
    assert "reply limit of 1,000 bytes" in refusal("ladder", tasks="topological_sort", nodes=2048)


def test_a_refusal_names_the_tasks_that_cannot_and_selects_the_others(cli):
    message = cli("show", "frontier", "--split", "test", "--nodes", 30, "--nodes", 44).refusal
    assert "travelling_salesman (in frontier/test): 8 to 18 nodes" in message
    others = message.partition("select the other tasks:")[2].split()
    assert "bridges" in others and "colouring" not in others
    assert "nodes_30" in cli("show", "frontier", "--split", "test", "--nodes", 30, "--nodes", 44, *others, "--json").out


def test_a_split_of_prompt_lengths_is_left_out_unless_it_is_named():
    assert {row["split"] for row in made("ladder", None, tasks="nodes_at_depth", nodes=9, limit=1)} == {"test", "train"}
    assert "lengths of the prompt" in refusal("ladder", split="test_long", nodes=100)


def test_an_id_needs_only_its_own_variant_to_show_the_size():
    [row] = made("graphqa", tasks="degree", nodes=40, limit=1, variant={"encoding": "edge_list"})
    assert list(gg.generate("graphqa", ids=[row["id"]])) == [row]


def test_an_id_of_a_size_that_does_not_work_is_not_in_the_suite():
    assert "not in the suite" in refusal("frontier", ids=["fr2-test-colouring-900000000000-0123456789"])


def test_a_release_records_its_sizes_and_is_filtered_by_them(cli, tmp_path):
    out = tmp_path / "release"
    cli("build", *DEGREE_FLAGS, "--nodes", 20, "--nodes", 16, "--limit", 4, "--out", out)
    release = Release(out)
    assert release.manifest.selectors["nodes"] == [16, 20]
    assert cli("verify", out).code == 0
    assert release.select(Selectors(nodes=[20]), release.splits) == {
        row["id"] for row in made("graphinstruct", tasks="degree", nodes=20, limit=2)
    }
    with pytest.raises(gg.GraphGaugeError, match=r"no selected item has 21 nodes\. The sizes that there are: 16, 20"):
        release.select(Selectors(nodes=[20, 21]), release.splits)


def test_a_release_of_named_difficulties_is_filtered_by_its_graphs(release, rows):
    nodes = rows[1]["num_nodes"]
    chosen = Release(release).select(Selectors(nodes=[nodes]), [("graphinstruct", "test")])
    assert chosen == {row["id"] for row in rows if row["num_nodes"] == nodes}


def test_a_resized_split_is_not_compared_with_the_official_one():
    official = next(official_manifests())
    other_rows = official.suites["frontier"].splits["test"].model_copy(update={"digest": "0"})
    suites = {"frontier": official.suites["frontier"].model_copy(update={"splits": {"test": other_rows}})}

    def compared(selectors):
        return list(agreement(official.model_copy(update={"suites": suites, "selectors": selectors.to_json()})))

    assert compared(Selectors(["test"])) == ["frontier/test"]
    assert compared(Selectors(["test"], nodes=[14])) == []


def test_an_item_is_shown_from_its_id_alone(cli):
    [row] = made("graphinstruct@1", tasks="degree", nodes=37, limit=1)
    assert cli("show", row["id"], "--json").json["items"] == [row]
    assert "not in the suite" in cli("show", row["id"] + "0").err


def test_a_graph_whose_label_cannot_be_proved_in_time_is_drawn_again(monkeypatch):
    def gives_up_on_odd_edge_counts(catalog, task, history, args):
        if len(history.final.edges) % 2 == 1:
            raise SEARCH_STEPS.exceeded("the number of steps")

    monkeypatch.setattr(random_graphs, "measure_expected", gives_up_on_odd_edge_counts)
    assert {row["num_edges"] % 2 for row in made("graphinstruct", tasks="degree", nodes=20, limit=12)} == {0}


def test_replies_are_graded_from_their_ids_alone(cli, write):
    replies = write("replies.jsonl", references(made(**DEPTH, nodes=[9, 16], limit=30)))
    summary = cli("validate", replies, "--workers", 1, "--json").json
    assert (summary["items"], summary["correct"], summary["coverage"]) == (40, 30, 0.75)


def test_what_a_run_records_to_resume_has_its_sizes_in_any_order(catalog):
    def description(*nodes):
        return Items(catalog, [SuiteName("ladder", None)], None, Selectors(nodes=nodes)).description()

    assert description(20, 30) == description(30, 20) != description(20)


@pytest.mark.parametrize("suite", ["ladder", "frontier"])
def test_the_endless_stream_takes_the_sizes_in_turn(suite):
    pytest.importorskip("datasets")
    stream = gg.rl_dataset(suite, tasks="nodes_at_depth", nodes=[16, 21])
    sizes = [example["num_nodes"] for example in stream.take(4)]
    assert sorted(sizes[:2]) == sorted(sizes[2:]) == [16, 21]
    with pytest.raises(gg.GraphGaugeError, match="nodes, because a smaller graph"):
        gg.rl_dataset(suite, tasks="nodes_at_depth", nodes=[5, 21])


def test_an_inspect_task_takes_sizes_as_its_command_line_gives_them():
    pytest.importorskip("inspect_ai")
    from inspect_ai.util import registry_create

    import graphgauge.export.inspect_tasks  # noqa: F401

    task = registry_create("task", "graphgauge/graphinstruct", tasks="degree", nodes=["20", "40"], limit=2)
    assert [sample.metadata["num_nodes"] for sample in task.dataset] == [20, 40]
