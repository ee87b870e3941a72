import json

import networkx as nx
import pytest
from graphgauge.builders.solvers.event_steps import say_events
from graphgauge.builders.sources.random_events import with_events
from hypothesis import given
from hypothesis import strategies as st

import graphgauge as gg
from graphgauge.core.events import History
from graphgauge.core.rng import Rng
from graphgauge.core.solution import Steps
from graphgauge.core.user_input import graph_from_user, history_from_user

PATH = nx.path_graph(4)


@given(st.integers(0, 9999), st.booleans())
def test_replay_is_that_of_networkx(seed, renumber):
    graph = nx.gnp_random_graph(6, 0.5, seed)
    events = with_events(graph_from_user(graph), Rng(seed), "mix", 8, renumber).events
    row = gg.ask("print_graph", graph, events=events, renumber=renumber)
    assert json.loads(row["graph"])["edges"] == list(map(list, graph.edges))
    for kind, *named in events:
        getattr(graph, kind)(*named)
        graph = nx.convert_node_labels_to_integers(graph) if renumber else graph
    assert json.loads(row["answer"]) == nx.to_numpy_array(graph, dtype=int).tolist()


@pytest.mark.parametrize(
    ("task", "graph", "args", "answer"),
    [
        ("neighbors", PATH, {"events": [["remove_node", 0]], "node": 2}, [1, 3]),
        ("neighbors", PATH, {"events": [["remove_node", 0]], "node": 2, "renumber": True}, [1]),
        (
            "neighbors",
            nx.Graph([("a", "b")]),
            {"events": [("add_node", "c d"), ("add_edge", "c d", "a")], "node": "c d"},
            ["a"],
        ),
        ("cycle", nx.DiGraph([(0, 1)]), {"events": [["add_edge", 1, 0]]}, True),
        ("hamilton_path", nx.star_graph(3), {"events": [["add_edge", 1, 2]]}, [3, 0, 1, 2]),
        (
            "shortest_path_length",
            nx.Graph([(0, 1, {"weight": 4})]),
            {"events": [["add_node"], ["add_edge", 1, 2]], "source": 0, "target": 2},
            5,
        ),
        ("shortest_path_length", nx.empty_graph(2), {"events": [["add_edge", 0, 1]], "source": 0, "target": 1}, 1),
        ("degree", PATH, {"events": [["add_edge", 0, 2]], "node": 0, "variant": {"prompt_style": "cot_2"}}, 2),
    ],
)
def test_any_question_is_asked_of_the_final_graph(task, graph, args, answer):
    assert gg.grade(gg.ask(task, graph, **args), json.dumps(answer)).correct


@pytest.mark.parametrize(
    ("events", "more", "words"),
    [
        ([["add_edge", 0, 2], ["add_edge", 2, 0]], {}, "event 2, .* there already"),
        ([["remove_edge", 0, 2]], {}, "event 1, .* no such edge"),
        ([["remove_node", 3], ["add_edge", 0, 3]], {}, "event 2, .* no node 3"),
        ([["remove_node", 0], ["remove_node", 3]], {"renumber": True}, "event 2, .* no node 3"),
        ([["add_node", "1"]], {}, "event 1, .* such a node already"),
        ([["add_node", 9]], {"renumber": True}, "event 1, .* name the new node 4"),
        ([["remove_node", n] for n in range(4)], {}, "event 4, .* without nodes"),
        ([["add_node"], ["add_egde", 0, 2]], {}, "event 2: .* Did you mean 'add_edge'"),
        ([["add_edge", 0]], {}, "event 1 is .* Write it as"),
        (["add_edge", 0, 2], {}, "event 1 is"),
        ("add_edge", {}, "as a list"),
        ([["remove_node", 0]], {}, "has no node 0"),
    ],
)
def test_an_impossible_event_is_refused_by_position(events, more, words):
    with pytest.raises(gg.GraphGaugeError, match=words):
        gg.ask("degree", PATH, node=0, events=events, **more)


def test_a_node_that_comes_back_has_lost_its_edges_and_comes_last():
    events = [("remove_node", 1), ("add_node", 1), ("add_edge", 3, 1), ("remove_node", 0), ("add_edge", 1, 2)]
    final = History(graph_from_user(PATH), events).final
    assert (final.nodes, final.edges) == ([2, 3, 1], [(2, 3), (3, 1), (1, 2)])


def test_the_last_graph_is_found_without_the_graphs_before_it():
    history = history_from_user(graph_from_user(PATH), [["remove_node", 1], ["add_node"], ["add_edge", 3, 0]], True)
    assert history.final.edges == [(1, 2), (3, 0)]
    say_events(history, Steps(), shows_matrices=False)
    assert "states" not in vars(history)


def test_an_unnamed_node_takes_the_number_after_the_highest_that_is_left():
    events = [["add_node", 9], ["add_node"], ["remove_node", 10], ["remove_node", 9], ["remove_node", 3], ["add_node"]]
    history = history_from_user(graph_from_user(PATH), events, False)
    assert [node for kind, node in history.events if kind == "add_node"] == [9, 10, 3]
