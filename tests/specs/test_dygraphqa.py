import json
import random
from collections import Counter, defaultdict

import pytest
from graphgauge.builders.sources.train_test import role_of

import graphgauge as gg
from graphgauge.building.pipeline import draft_rows
from graphgauge.building.planning import plan
from graphgauge.building.selection import Selectors
from graphgauge.core.item import Item

ZERO_SHOT = {"prompt_style": "zero_shot"}


def synth(split="test", **selectors):
    return list(gg.generate("dygraphqa-synth", split=split, **{"tasks": "print_graph"} | selectors))


def test_the_test_splits_have_their_sizes(catalog):
    sizes = {"dygraphqa-synth": 156_250, "dygraphqa-real": 6_750, "graphqa": 30_000}
    assert {
        suite: sum(len(p.variants) for p in plan(catalog, [suite], Selectors(["test"]), 0)) for suite in sizes
    } == sizes


def test_longer_sequences_extend_shorter_ones_on_250_graphs():
    sequences = defaultdict(dict)
    for row in synth(tasks="node_count", variant=ZERO_SHOT):
        variant = json.loads(row["variant"])
        sequences[row["graph_id"], variant["event_kind"]][int(variant["event_count"])] = json.loads(row["args"])[
            "events"
        ]
        assert 7 <= row["num_nodes"] <= 20
    assert len(sequences) == 250 * 5
    for (_, kind), by_count in sequences.items():
        assert by_count == {count: by_count[5][:count] for count in range(1, 6)}
        assert kind == "mix" or {event[0] for event in by_count[5]} == {kind}


def test_the_first_problems_differ_in_graph_kind_and_count():
    rows = synth(limit=5, variant=ZERO_SHOT)
    assert all(len({json.loads(row["variant"])[key] for row in rows}) == 5 for key in ("event_kind", "event_count"))
    assert len({row["graph_id"] for row in rows}) == 5


def test_worked_examples_are_as_many_as_the_style_says_and_never_on_a_test_graph(catalog):
    for problem in plan(catalog, ["dygraphqa-synth"], Selectors(["test"], ["degree"], limit=25), 0):
        drafts = list(draft_rows(catalog, problem, 0))
        assert [len(draft.examples) for draft in drafts] == [0, 1, 2, 3, 0]
        assert role_of(Item(drafts[3].row).graph) == "test"
        for example in drafts[3].examples:
            assert role_of(Item(example.row).graph) == "train" and example.row["reference"] in drafts[3].row["prompt"]


def test_a_reference_shows_each_step_rightly():
    for row in synth(limit=25, variant={"prompt_style": "modify_and_print"}):
        assert row["reference"].count("The matrix is now") == len(json.loads(row["args"])["events"])
        assert gg.grade(row, row["reference"]).metrics == {"first_wrong_step": None}


def test_no_prompt_about_a_shape_repeats():
    rows = synth("test_shapes", variant={"shape": "empty"})
    assert 500 < len(rows) == len({row["prompt"] for row in rows}) < 3000


def test_a_sparse_graph_gets_only_the_removals_that_it_allows():
    rows = synth("test_density", variant={"nodes": "10", "density": "0.1", "event_kind": "remove_edge"})
    assert 250 < len(rows) < 500 and all(len(json.loads(row["args"])["events"]) <= row["num_edges"] for row in rows)


def test_the_control_shares_500_graphs_and_is_balanced():
    rows = list(gg.generate("graphqa", tasks=["cycle", "edge_existence"], variant={"encoding": "friendship"}))
    assert 480 <= len({row["graph_id"] for row in rows}) <= 500
    assert set(Counter((row["task"], row["answer"]) for row in rows).values()) == {250}
    cycles = [(row["num_edges"], row["num_nodes"], row["answer"] == "true") for row in rows if row["task"] == "cycle"]
    for share in (0.6, 0.8, 0.9, 1):
        assert sum((edges >= share * nodes) == answer for edges, nodes, answer in cycles) <= 0.66 * 500


def test_ten_encodings_ask_one_question_in_their_own_terms():
    rows = list(gg.generate("graphqa", tasks="degree", limit=1))
    assert len({row["prompt"] for row in rows}) == 10 and len({(row["problem_id"], row["answer"]) for row in rows}) == 1
    assert sum("degree" not in row["prompt"] for row in rows) == 6


def test_the_real_histories(data):
    rows = list(gg.generate("dygraphqa-real", tasks=["node_count", "nodes_overlap", "edges_overlap"]))
    sizes = {"small": range(10, 25), "medium": range(25, 50), "large": range(50, 76)}
    assert Counter(row["difficulty"] for row in rows[:750]) == dict.fromkeys(sizes, 250)
    for row in rows[:750]:
        history = Item(row).history
        assert row["num_edges"] >= 5 and row["num_edges"] + len(history.events) in sizes[row["difficulty"]]
        assert 7 <= len(history.all_nodes) <= 20 and {"add_node", "remove_node"} <= {
            event[0] for event in history.events
        }
    for task in ("nodes_overlap", "edges_overlap"):
        assert 0.45 <= sum(row["answer"] == "true" for row in rows if row["task"] == task) / 750 <= 0.56
        by_start = Counter((at_the_start(Item(row)), row["answer"]) for row in rows if row["task"] == task)
        assert sum(max(by_start[n, "true"], by_start[n, "false"]) for n in range(3)) <= 0.7 * 750


def at_the_start(item):
    graph, ends = item.graph, list(item.own_args.values())
    return sum(map(graph.has_edge, ends[::2], ends[1::2]) if len(ends) == 4 else map(graph.nodes.count, ends))


def coauthorships():
    rng, papers = random.Random(1), []
    for year in range(1990, 2015):
        active = range(3 * (year - 1990), 3 * (year - 1990) + 20)
        papers += [(*rng.sample(active, 2), year) for _ in range(16)]
    return papers


@pytest.fixture
def own(cli, write):
    def show(*files, limit=2):
        data = [part for name, content in files for part in ("--data", f"coauthors={write(name, content)}")]
        return cli("show", "dygraphqa-real", "--task", "degree", "--limit", limit, *data)

    return show


def test_a_table_of_your_own_reads_the_same_however_it_is_saved(own):
    papers = coauthorships()
    plain = own(("a", "".join(f"{u},{v},{year}\n" for u, v, year in papers)))
    assert "research group" in plain.out
    table = "My papers\r\n\r\nDATE;Author 1;Author 2\r\n" + "".join(
        f"31/12/{y};{v};{u}\r\n;;\r\n" for u, v, y in reversed(papers)
    )
    for content in (
        table.encode("utf-16"),
        "author\tauthor\tyear\n" + "".join(f"{u}\t{v}\t{y}-03-01\n" for u, v, y in papers),
    ):
        assert own(("b", content)).out == plain.out
    parts = {
        "nverts": [2] * len(papers),
        "simplices": [a for p in papers for a in p[:2]],
        "times": [p[2] for p in papers],
    }
    assert (
        own(*((f"coauth-DBLP-{name}.txt", "\n".join(map(str, part))) for name, part in parts.items())).out == plain.out
    )


def test_a_table_that_will_not_do(own):
    assert "a:2: this row lacks an author or a year" in own(("a", "x,y,1999\nx,z,soon\n")).refusal
    assert "it gives 0 small, 0 medium, 0 large ego networks" in own(("a", "x,y,1999\n")).refusal
    assert "a:2: a quoted name has a line break" in own(("a", '"x\nx",y,1999\n')).refusal
    assert "three files" in own(("coauth-DBLP-nverts.txt", "2\n")).refusal
