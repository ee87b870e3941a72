import itertools
import json
import pickle
from collections import Counter

import pyarrow.parquet as pq
import pytest
from graphgauge.builders.sources.train_test import role_of, role_of_edges
from hypothesis import given, settings
from hypothesis import strategies as st

import graphgauge as gg
from graphgauge.core.item import Item
from graphgauge.files.terminal import warn_once
from graphgauge.rewards import reward, trl_reward
from graphgauge.rl import sampling
from graphgauge.rl.proportions import option_at

TWO_TASKS = {"graphinstruct/degree": 3, "graphqa/edge_count": 1}


def tasks_in(rows):
    return Counter(row["task"] for row in rows)


def side_of(graph, suite):
    """Return a graph's side. The ladder decides it before it shuffles the edges."""
    if suite != "ladder":
        return role_of(graph)
    pairs = sorted(tuple(edge[:2] if graph.directed else sorted(edge[:2])) for edge in graph.edges)
    return role_of_edges(graph.directed, len(graph.nodes), pairs)


def variants_in(rows, *keys):
    return {tuple(json.loads(row["variant"])[key] for key in keys) for row in rows}


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 20), min_size=1, max_size=6), st.integers(0, 10**18), st.sampled_from([1, 2, 3, 8]))
def test_any_stretch_of_turns_and_any_rank_gets_the_options_in_proportion(weights, start, ranks):
    counts = Counter(option_at(weights, start + turn * ranks, "key") for turn in range(600))
    slack = 0.02 if ranks == 1 else 0.08
    for option, weight in enumerate(weights):
        assert counts[option] / 600 == pytest.approx(weight / sum(weights), abs=slack)


def test_the_weights_are_the_shares_of_the_rows():
    mix = gg.Mix(TWO_TASKS | {"ladder/max_flow": 0})
    assert mix.shares == {"graphinstruct/degree": 0.75, "graphqa/edge_count": 0.25}
    assert tasks_in(mix[0:200]) == pytest.approx({"degree": 150, "edge_count": 50}, abs=3)


def test_the_tasks_of_a_suite_share_its_weight_unless_they_are_named_too():
    shares = gg.Mix({"graphqa": 6, "graphqa/degree": 4, "graphqa/neighbors": 0}).shares
    assert len(shares) == 5 and "graphqa/neighbors" not in shares
    assert (shares["graphqa/degree"], shares["graphqa/cycle"]) == pytest.approx((0.4, 0.15))


def test_a_task_that_is_held_out_need_not_take_the_sizes():
    mix = gg.Mix({"frontier/bridges": 1, "frontier/travelling_salesman": 0}, nodes=40)
    assert mix.shares == {"frontier/bridges": 1}


def test_the_order_of_the_names_and_values_does_not_matter():
    def mix(order):
        names, encodings = list(TWO_TASKS)[::order], ["json", "dot"][::order]
        return gg.Mix(names, nodes=[9, 12][::order], variant={"encoding": encodings})

    assert mix(1)[0:8] == mix(-1)[0:8]


def test_a_row_depends_on_the_seed_and_its_number_alone():
    mix = gg.Mix(TWO_TASKS, seed=5)
    first = list(itertools.islice(mix, 6))
    assert [gg.Mix(TWO_TASKS, seed=5)[number] for number in (5, 2)] == [first[5], first[2]]
    assert pickle.loads(pickle.dumps(mix))[1:6:2] == first[1:6:2]
    assert not {row["prompt"] for row in first} & {row["prompt"] for row in gg.Mix(TWO_TASKS, seed=6)[0:6]}


def test_a_far_row_is_drawn_without_those_before_it(monkeypatch):
    mix = gg.Mix("ladder/shortest_path", nodes=16)
    drawn = []
    make_rows = sampling.make_rows
    monkeypatch.setattr(sampling, "make_rows", lambda *arguments: drawn.append(arguments[1]) or make_rows(*arguments))
    assert mix[10**30]["num_nodes"] == 16
    assert [problem.number for problem in drawn] == [0]


@pytest.mark.parametrize("suite", ["ladder", "frontier", "networks"])
def test_every_task_gives_rows_of_the_train_side_whose_reference_is_rewarded(suite, catalog):
    mix = gg.Mix(suite, nodes=16)
    rows = mix[0 : len(mix.shares)]
    assert set(tasks_in(rows)) == set(catalog.suites[suite].tasks_of("train"))
    assert all(reward(row, row["reference"]) == 1 for row in rows)
    plain = [row for row in rows if row["task"] not in ("degree_sequence", "reachable_after_events")]
    assert {side_of(Item(row).graph, suite) for row in plain} == {"train"}


def test_no_problem_of_a_test_split_comes_even_under_its_seed():
    tested = {row["graph"] for row in gg.generate("graphinstruct", split="test", tasks="degree", difficulty="tiny")}
    assert not tested & {row["graph"] for row in gg.Mix("graphinstruct/degree", difficulty="tiny")[0:400]}


def test_answers_are_as_balanced_as_in_the_suite():
    answers = Counter(row["answer"] for row in gg.Mix("graphinstruct/edge_existence")[0:300])
    assert len(answers) == 2 and min(answers.values()) > 120


def test_a_name_has_sizes_and_variants_of_its_own():
    own = {"weight": 1, "difficulty": "large", "variant": {"labels": "letters"}}
    mix = gg.Mix({"graphinstruct/degree": own, "ladder/bridges": 1}, nodes=[17, 40], variant={"encoding": "dot"})
    rows = mix[0:8]
    assert {(row["task"], row["difficulty"]) for row in rows} == {
        ("degree", "large"),
        ("bridges", "nodes_17"),
        ("bridges", "nodes_40"),
    }
    assert variants_in(rows, "encoding", "labels") == {("dot", "letters"), ("dot", "integers")}


def test_combinations_of_variants_that_no_split_lists():
    variant = {"encoding": ["json", "adjacency_matrix"], "labels": "letters", "prompt_style": ["cot", "one_shot"]}
    rows = gg.Mix("graphinstruct/degree", variant=variant)[0:40]
    assert variants_in(rows, *variant) == set(itertools.product(variant["encoding"], ["letters"], ["cot", "one_shot"]))
    assert all(reward(row, row["reference"]) == 1 for row in rows)


def test_an_encoding_keeps_the_names_that_its_suite_gives_it():
    rows = gg.Mix("graphqa/degree", variant={"encoding": ["friendship", "gml"]})[0:20]
    assert variants_in(rows, "encoding", "labels") == {("friendship", "cast"), ("gml", "integers")}


def test_an_encoding_without_directions_gets_the_undirected_graphs():
    rows = gg.Mix("graphinstruct/degree", variant={"encoding": "friendship"})[0:20]
    assert not any(Item(row).graph.directed for row in rows)


def test_tasks_that_cannot_be_asked_so_are_named(capsys):
    warn_once.cache_clear()
    shares = gg.Mix("graphinstruct", variant={"encoding": "friendship"}).shares
    assert "graphinstruct/degree" in shares and "graphinstruct/max_flow" not in shares
    warning = capsys.readouterr().err
    assert "max_flow" in warning and "no words for directions or weights" in warning


@pytest.mark.parametrize(
    ("weights", "settings", "message"),
    [
        ({"ladder": -1}, {}, "ladder: the weight is -1. Give a number of 0 or more"),
        ({"ladder": float("nan")}, {}, "the weight is nan"),
        ({"ladder": {"weight": "2"}}, {}, "the weight is '2'"),
        ({"ladder": 0}, {}, "no task with a weight over 0"),
        ([], {}, "no task with a weight over 0"),
        ({"lader": 1}, {}, "unknown suite 'lader'. Did you mean 'ladder'"),
        ({"graphqa": 1, "ladder/bridge": 0}, {}, "unknown task 'bridge'. Did you mean 'bridges'"),
        ("bridges", {}, "Write frontier/bridges or ladder/bridges"),
        ("ladder/", {}, "this is no name"),
        ({"ladder": {"node": 20}}, {}, "unknown setting 'node'. Did you mean 'nodes'"),
        ("gauge", {}, "gauge is a set of fixed items to test on"),
        ("dygraphqa-real", {}, "real data"),
        ("graphqa", {"seed": "1"}, "the seed is '1'"),
        ("ladder", {"nodes": 20, "difficulty": "nodes_16"}, "Leave out it or `difficulty`"),
        ("graphqa", {"variant": {"encoding": "edgelist"}}, "Did you mean 'edge_list'"),
        ("graphqa", {"variant": {"encoding": []}}, "encoding has no value"),
        ("graphsavvy", {"nodes": 20}, "there is no graph to ask about"),
        ("frontier/travelling_salesman", {"nodes": [10, 50]}, "with 50 nodes.*no solver would be sure to finish"),
        ("graphqa", {"nodes": 60, "variant": {"encoding": "friendship"}}, "the cast has no more names"),
        ("graphinstruct", {"variant": {"labels": "cast"}}, "adjacency_sentences has none"),
        ("graphinstruct/max_flow", {"variant": {"encoding": "friendship"}}, "no words for directions or weights"),
        ("graphinstruct", {"variant": {"prompt_style": "instruction"}}, "is not for a question task"),
        ("graphinstruct/degree", {"difficulty": "large", "variant": {"encoding": "picture"}}, "a picture cannot hold"),
        ("networks/relation_count", {"variant": {"encoding": "adjacency_matrix"}}, "several edges between two nodes"),
        ("ladder/degree_sequence", {"variant": {"prompt_style": "one_shot"}}, "a prompt style without worked examples"),
        ("ladder/bridges", {"variant": {"encoding": "picture"}}, "sparse enough for a legible picture"),
    ],
)
def test_what_cannot_be_mixed_is_refused_with_its_cause(weights, settings, message):
    with pytest.raises(gg.GraphGaugeError, match=message):
        gg.Mix(weights, **settings)


@pytest.mark.parametrize("index", [-1, 1.5, "0", slice(0, None)])
def test_a_mix_has_no_last_row(index):
    with pytest.raises(gg.GraphGaugeError, match="Give a whole number of 0 or more"):
        gg.Mix("graphqa/degree")[index]


def test_a_dataset_has_the_rows_of_the_mix_as_trl_takes_them():
    mix = gg.Mix({"graphinstruct/degree": 1, "visiongraph/node_count": 1})
    dataset = mix.to_dataset(4, start=10)
    assert list(dataset["id"]) == [row["id"] for row in mix[10:14]]
    assert list(mix.to_dataset(start=10).take(4)) == list(dataset)
    assert all(reward(row, row["reference"]) == 1 and gg.grade(row, row["reference"]).correct for row in dataset)
    columns = dataset[:]
    assert sorted(map(len, columns["images"])) == [0, 0, 1, 1]
    assert trl_reward(columns.pop("prompt"), columns["reference"], **columns) == [1] * 4


@pytest.mark.parametrize("ranks", [2, 7])
def test_every_rank_has_the_whole_mix_and_rows_of_its_own(ranks):
    from datasets.distributed import split_dataset_by_node

    dataset = gg.Mix(["graphinstruct/degree", "graphinstruct/neighbors"], difficulty=["small", "medium"]).to_dataset()
    first, last = (list(itertools.islice(split_dataset_by_node(dataset, rank, ranks), 24)) for rank in (0, ranks - 1))
    for rows in (first, last):
        assert len({(row["task"], row["difficulty"]) for row in rows}) == 4
    assert not {row["id"] for row in first} & {row["id"] for row in last}


def test_the_workers_of_a_data_loader_make_different_rows():
    data = pytest.importorskip("torch.utils.data")
    dataset = gg.Mix("graphinstruct/degree", difficulty="medium").to_dataset()
    rows = itertools.islice(data.DataLoader(dataset, batch_size=None, num_workers=2), 12)
    assert len({row["id"] for row in rows}) == 12


def test_verl_gets_the_first_rows_and_validates_on_others(tmp_path):
    mix = gg.Mix("graphinstruct/degree", difficulty="tiny")
    mix.to_verl(tmp_path / "verl", 40, validation_rows=10)
    train, validation = (
        [record["extra_info"]["id"] for record in pq.read_table(tmp_path / "verl" / name).to_pylist()]
        for name in ("train.parquet", "validation.parquet")
    )
    assert train == [row["id"] for row in mix[0:40]]
    assert len(validation) == 10 and not set(validation) & set(train)


def test_a_search_that_finds_no_graph_now_and_then_does_not_end_the_mix(monkeypatch):
    mix = gg.Mix("graphinstruct/cycle")
    monkeypatch.setenv("GRAPHGAUGE_MAX_REDRAWS", "4")
    with pytest.raises(gg.GraphGaugeError, match="none of 4 graphs"):
        list(gg.generate("graphinstruct", tasks="cycle", split="test"))
    assert len(mix[0:100]) == 100
