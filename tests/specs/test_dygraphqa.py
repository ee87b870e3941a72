import json
import random
import re
from collections import Counter, defaultdict

import networkx as nx
import numpy as np
import pytest
from graphgauge.builders.sources.train_test import role_of
from graphgauge.verifiers.steps.checking import checked_steps

import graphgauge as gg
from graphgauge.building.pipeline import draft_rows
from graphgauge.building.planning import plan
from graphgauge.building.proofs.text import prove_text_says_it_all
from graphgauge.building.selection import Selectors
from graphgauge.core.errors import ProofError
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


def test_worked_examples_print_only_the_last_matrix_and_say_truly_what_each_event_does(catalog):
    for problem in plan(catalog, ["dygraphqa-synth"], Selectors(["test"], ["degree", "print_graph"], limit=25), 0):
        [example] = next(draft for draft in draft_rows(catalog, problem, 0) if draft.examples).examples
        reference, history = example.row["reference"], Item(example.row).history
        assert reference.count("[[") == 1
        matrix = nx.to_numpy_array(history.initial.to_networkx(), dtype=int)
        for line in reference.splitlines():
            numbers = list(map(int, re.findall(r"\d+", line)))
            if line.startswith("So the cells"):
                matrix[numbers[0], numbers[1]] = matrix[numbers[2], numbers[3]] = numbers[4]
            elif line.startswith("So the matrix gets"):
                matrix = np.pad(matrix, (0, 1))
            elif line.startswith("So the matrix loses"):
                matrix = np.delete(np.delete(matrix, numbers[0], 0), numbers[0], 1)
        printed = re.findall(r"\d", reference[reference.index("[[") : reference.index("]]")])
        assert printed == list(map(str, matrix.flatten()))


def test_every_step_of_a_training_reference_is_true():
    for row in synth("train", tasks=["node_count", "edge_count", "degree", "neighbors", "print_graph"], limit=25):
        args, graph = json.loads(row["args"]), Item(row).graph.to_networkx()
        lines = iter(row["reference"].splitlines())
        for number, (kind, *nodes) in enumerate(args["events"], 1):
            verb, noun = kind.split("_")
            line = next(lines)
            assert f"{verb}s " in line and noun in line and re.findall(r"\d+", line) == list(map(str, [number, *nodes]))
            assert ("move down" in line) == (kind == "remove_node" and nodes[0] < len(graph) - 1)
            getattr(graph, kind)(*nodes)
            graph = nx.convert_node_labels_to_integers(graph, ordering="sorted")
            assert next(lines) == "The matrix is now:"
            printed = [list(map(int, re.findall(r"\d", next(lines)))) for _ in graph]
            assert printed == nx.to_numpy_array(graph, nodelist=range(len(graph)), dtype=int).tolist()
        *steps, _ = lines
        assert steps and all(is_true_of(graph, step, row) for step in steps)


def is_true_of(graph, step, row):
    numbers = list(map(int, re.findall(r"\d+", step)))
    if step.startswith("With "):
        *ends, count = numbers
        edges = list(zip(ends[::2], ends[1::2], strict=True))
        earlier = row["reference"].partition(step)[0].split("]]")[-1].count("(")
        return all(graph.has_edge(*edge) for edge in edges) and count == earlier + len(edges)
    facts = {
        "The nodes are": [*sorted(graph), len(graph)],
        "So the number of edges": [graph.number_of_edges()],
        "The rows and the columns": sorted(graph),
    }
    for opening, true_numbers in facts.items():
        if step.startswith(opening):
            return numbers == true_numbers
    return [holds for _, holds in checked_steps(Item(row), step)] == [True]


def test_renumbering_is_explained_only_where_a_node_is_removed():
    rows = synth(limit=25, variant=ZERO_SHOT)
    told = Counter((Item(row).history.removes_a_node, "moves down" in row["prompt"]) for row in rows)
    assert set(told) == {(True, True), (False, False)}


def test_a_prompt_that_removes_a_node_and_does_not_explain_it_fails_its_proof(catalog):
    [row] = synth(limit=1, variant=ZERO_SHOT | {"event_kind": "remove_node"})
    silent = row["prompt"].replace(catalog.narrations["plain"].renumbered, "")
    with pytest.raises(ProofError, match="what the events do to names"):
        prove_text_says_it_all(catalog, Item(row | {"prompt": silent}))


def test_no_number_in_a_prompt_gives_the_node_count_away():
    for row in synth(tasks="node_count", limit=5, variant=ZERO_SHOT | {"event_kind": "add_node"}):
        words = re.sub(r"(?s)\[\[.*\]\]|\n\d\.", "", row["prompt"])
        assert re.findall(r"\d+", words) == ["0", "1"]


def test_nodes_with_names_of_their_own_are_still_listed():
    row = gg.ask("node_count", nx.Graph([(3, 7)]), variant={"encoding": "adjacency_matrix"})
    assert "has the nodes 3, 7." in row["prompt"]


@pytest.mark.parametrize(("task", "most"), [("degree", 0.3), ("neighbors", 0.1)])
def test_ignoring_the_events_seldom_pays(task, most):
    kinds = ["add_edge", "remove_edge", "remove_node", "mix"]
    rows = synth(tasks=task, limit=200, variant=ZERO_SHOT | {"event_kind": kinds})
    right = 0
    for row in rows:
        item = Item(row)
        before = sorted(item.graph.successors.get(item.args["node"], ()))
        right += item.answer in (before, len(before))
    assert right <= most * len(rows)


def test_the_control_is_balanced_and_shares_its_graphs_but_for_cycle():
    tasks = ["cycle", "edge_existence", "degree"]
    rows = list(gg.generate("graphqa", tasks=tasks, variant={"encoding": "friendship"}, limit=200))
    graphs = {task: [row["graph_id"] for row in rows if row["task"] == task] for task in tasks}
    assert graphs["degree"] == graphs["edge_existence"] and len(set(graphs["degree"])) > 190
    for task in tasks[:2]:
        assert 90 <= sum(row["answer"] == "true" for row in rows if row["task"] == task) <= 110
    cycles = [(row["num_edges"], row["num_nodes"], row["answer"] == "true") for row in rows if row["task"] == "cycle"]
    for share in (0.6, 0.8, 0.9, 1):
        assert sum((edges >= share * nodes) == answer for edges, nodes, answer in cycles) <= 0.65 * 200


@pytest.mark.parametrize(("task", "says_so"), [("neighbors", True), ("connected_component", False)])
def test_a_list_is_said_to_be_possibly_empty_only_where_it_may_be(task, says_so):
    assert ("may be empty" in gg.ask(task, nx.path_graph(3), node=0)["prompt"]) == says_so


def test_an_empty_answer_is_always_allowed_for():
    assert "may be empty" in gg.ask("vertex_cover", nx.empty_graph(3))["prompt"]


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
        assert sum(max(by_start[n, "true"], by_start[n, "false"]) for n in range(3)) <= 0.65 * 750


def test_most_real_histories_have_triangles_whose_edges_never_met(data):
    rows = list(gg.generate("dygraphqa-real", tasks="triangles_ever", difficulty="large", limit=60))
    right = 0
    for item in map(Item, rows):
        every_edge = nx.compose_all([state.to_networkx() for state in item.history.states])
        right += sum(nx.triangles(every_edge).values()) // 3 == item.answer
    assert right <= 6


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
