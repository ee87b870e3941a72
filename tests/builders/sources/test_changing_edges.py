import json
from collections import defaultdict

import networkx as nx
import pytest
from graphgauge.builders.shortcuts.guessing import guess
from graphgauge.builders.sources.blueprints.changing_edges import events_among_decoys, events_that_matter

import graphgauge as gg
from graphgauge.core.events import History
from graphgauge.core.rng import Rng
from graphgauge.core.shortcuts import Given

TASK = "reachable_after_events"


def last_graph(drawn, events):
    graph = drawn.graph.to_networkx()
    for kind, u, v in events:
        if kind == "add_edge":
            graph.add_edge(u, v)
        else:
            graph.remove_edges_from([(u, v)])
    return graph


def reached(drawn, events):
    return {drawn.args["node"], *nx.descendants(last_graph(drawn, events), drawn.args["node"])}


def places_that_matter(drawn):
    events = drawn.events
    answer = reached(drawn, events)
    return [at for at in range(len(events)) if reached(drawn, events[:at] + events[at + 1 :]) != answer]


@pytest.mark.parametrize("function", [events_that_matter, events_among_decoys])
def test_there_are_as_many_events_as_nodes_and_all_are_possible(function):
    for n in range(8, 70):
        for seed in range(5):
            drawn = function(Rng(n, seed), n)
            assert len(History(drawn.graph, drawn.events).final.nodes) == len(drawn.events) == n


@pytest.mark.parametrize(("n", "share"), [(8, 0.6), (9, 0.6), (16, 0.7), (33, 0.7), (128, 0.7)])
def test_leaving_out_one_event_mostly_changes_the_answer(n, share):
    for seed in range(3):
        assert share * n <= len(places_that_matter(events_that_matter(Rng(seed), n))) < n


def test_edges_come_and_go_up_to_three_times():
    stories = defaultdict(str)
    for kind, *edge in events_that_matter(Rng(0), 128).events:
        stories[tuple(edge)] += "+" if kind == "add_edge" else "-"
    assert set(stories.values()) == {"+", "-", "+-", "-+", "+-+", "-+-"}


def test_the_search_after_the_events_goes_deep():
    drawn = events_that_matter(Rng(0), 2048)
    assert max(nx.shortest_path_length(last_graph(drawn, drawn.events), 0).values()) > 3 * 2048**0.5


def test_a_long_prompt_has_a_short_answer_that_depends_on_every_quarter_of_the_events():
    drawn = events_among_decoys(Rng(0), 256)
    assert 12 <= len(reached(drawn, drawn.events)) <= 20
    assert {at // 64 for at in places_that_matter(drawn)} == {0, 1, 2, 3}


@pytest.mark.parametrize("key", ["growing", "long_prompt"])
def test_no_shortcut_is_right_even_on_the_first_draw(catalog, key):
    use = catalog.question(TASK).blueprints[key]
    function = {"growing": events_that_matter, "long_prompt": events_among_decoys}[key]
    for seed in range(10):
        drawn = function(Rng(seed), 150)
        given = Given(History(drawn.graph, drawn.events), drawn.args)
        guesses = [guess(catalog.registry, name, given) for name in use.shortcuts]
        assert all(guesses) and reached(drawn, drawn.events) not in guesses


def test_a_user_asks_with_events_of_their_own():
    events = [["remove_edge", "a", "b"], ["add_node", "d"], ["add_edge", "a", "d"], ["add_edge", "d", "c"]]
    row = gg.ask(TASK, nx.DiGraph([("a", "b"), ("b", "c")]), events=events, node="a")
    assert json.loads(row["answer"]) == ["a", "c", "d"]
