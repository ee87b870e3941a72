"""What the dense reward pays for each kind of answer."""

import json
from itertools import combinations, pairwise

import networkx as nx
import pytest
from lazy_answers import BY_TYPE

import graphgauge as gg
from asking import tagged
from graphgauge.core.answer_types import ANSWER_READER
from graphgauge.core.constraint_types import CONSTRAINT
from graphgauge.core.registry import installed_registry
from graphgauge.rewards import reward, trl_reward, verl_score

WITHOUT_CLOSENESS = {
    "none_exists": "There is a solution or there is none.",
    "says_yes": "It is yes or no. The constraints after it measure the witness.",
    "one_of": "One node is no nearer to another as an answer.",
}

# Each reward is known to within its band, which leaves the constants free to be tuned.
RIGHT, NEAR, SOME, NOTHING = (1, 1), (0.25, 0.8), (0.01, 0.25), (0, 0)
# A wrong number earns less, since a constant is often near.
NEAR_NUMBER, FAR_NUMBER = (0.15, 0.32), (0.01, 0.1)

ORDER = [7, 2, 9, 4, 0, 11, 5, 8, 1, 10, 3, 6]


def graph_with(edges, kind=nx.Graph):
    graph = kind()
    graph.add_nodes_from(range(12))
    graph.add_edges_from(edges)
    return graph


LINE = graph_with(pairwise(ORDER))
ONE_WAY = graph_with(pairwise(ORDER), nx.DiGraph)
HEAVY = graph_with((u, v, {"weight": 10}) for u, v in pairwise(ORDER))
HUB = graph_with([(3, node) for node in range(4, 10)])
RING = graph_with(pairwise([*ORDER, 7]))
SIX_AND_A_TAIL = graph_with([*combinations(ORDER[:6], 2), *pairwise(ORDER[5:])])
ROUND_TRIP = graph_with((u, v, {"weight": 1 if RING.has_edge(u, v) else 9}) for u, v in combinations(range(12), 2))

TABLE = {
    ("neighbors", HUB, (("node", 3),)): [
        ([4, 5, 6, 7, 8, 9], RIGHT),
        ([4, 5, 6, 7, 8], NEAR),
        ([4, 5, 6, 7, 8, 9, 10], NEAR),
        ([4, 5, 6], SOME),
        ([4, 5, 6, 7, 8, 99], NOTHING),
        ([3], NOTHING),
        ([], NOTHING),
        (list(range(12)), NOTHING),
    ],
    ("mst_weight", HEAVY, ()): [(110, RIGHT), (108, NEAR_NUMBER), (100, FAR_NUMBER), (12, NOTHING), (-110, NOTHING)],
    ("cycle", RING, ()): [("yes", RIGHT), ("no", NOTHING)],
    ("vertex_cover", LINE, ()): [
        (ORDER[::2], RIGHT),
        ([*ORDER[::2], 2], NEAR),
        (ORDER[2::2], NEAR),
        (ORDER, NOTHING),
        ([7], NOTHING),
    ],
    ("maximum_clique", SIX_AND_A_TAIL, ()): [(ORDER[:5], NEAR), (ORDER[:7], NEAR), (ORDER[:2], NOTHING)],
    ("hamilton_path", LINE, ()): [
        (ORDER, RIGHT),
        (ORDER[5:] + ORDER[:5], NEAR),
        (ORDER[:-1], NEAR),
        (ORDER[:6], SOME),
        ([7], NOTHING),
        (list(range(12)), NOTHING),
        ("none", NOTHING),
    ],
    ("topological_sort", ONE_WAY, ()): [(ORDER[::-1], NOTHING), (list(range(12)), NOTHING)],
    ("dfs_order", LINE, (("node", 7),)): [(ORDER[:-1], NEAR), (ORDER[:7], SOME), ([7], NOTHING)],
    ("shortest_path", HEAVY, (("source", 7), ("target", 6))): [
        (f"{ORDER}, total 110", RIGHT),
        (f"{ORDER}, total 100", NEAR),
        (ORDER, NEAR),
        (f"{ORDER[:4] + ORDER[5:]}, total 110", NEAR),
        ("[7, 6], total 110", NOTHING),
    ],
    ("travelling_salesman", ROUND_TRIP, ()): [([2, 7, *ORDER[2:]], NEAR), (list(range(12)), NOTHING)],
    ("colouring", RING, ()): [
        ([ORDER[::2], ORDER[1::2]], RIGHT),
        ([ORDER[2::2], ORDER[1::2], [7]], NEAR),
        ([ORDER], NOTHING),
        ([[node] for node in ORDER], NOTHING),
    ],
    ("bridges", SIX_AND_A_TAIL, ()): [(list(pairwise(ORDER[6:])), NEAR), (list(SIX_AND_A_TAIL.edges), NOTHING)],
}


@pytest.mark.parametrize(("task", "graph", "args"), TABLE, ids=[task for task, _, _ in TABLE])
def test_replies_and_rewards(task, graph, args):
    row = gg.ask(task, graph, **dict(args))
    for answer, (least, most) in TABLE[task, graph, args]:
        assert least <= reward(row, tagged(answer), dense=True) <= most, answer
        assert reward(row, tagged(answer)) == (least == 1)


def test_every_constraint_type_has_a_closeness_or_a_reason():
    registry = installed_registry()
    lacking = {name for name in registry.names(CONSTRAINT) if not registry.get(CONSTRAINT, name).closeness}
    assert lacking == set(WITHOUT_CLOSENESS)


def test_every_answer_type_has_lazy_answers_to_try():
    assert set(installed_registry().names(ANSWER_READER)) == set(BY_TYPE)


def test_a_time_is_close_within_the_span_of_the_times():
    graph = nx.MultiGraph()
    graph.add_edges_from(
        [(0, 1, {"time": "2024-01-01"}), (1, 2, {"time": "2024-06-01"}), (2, 3, {"time": "2024-12-31"})]
    )
    row = gg.ask("earliest_arrival", graph, source=0, target=2)
    days = ["2024-06-01", "2024-06-02", "2024-06-20", "2024-12-31"]
    right, next_day, that_month, last = (reward(row, tagged(day), dense=True) for day in days)
    assert right == 1 > 0.8 > next_day > that_month > last == 0


def test_a_design_earns_for_the_rules_that_hold_only_if_it_is_full():
    row = next(gg.generate("graphsavvy", split="train", tasks="delivery"))
    right = json.loads(row["answer"])
    first, *others = right["edges"]

    def earned(**lists):
        return reward(row, tagged(right | lists), dense=True)

    too_light = [edge | {"max_weight": 1} for edge in right["edges"]]
    assert 0.8 > earned(edges=too_light[:1] + others) > 0.5
    assert earned(edges=too_light[:1] + others) > earned(edges=too_light[:2] + others[1:]) > earned(edges=too_light)
    assert earned(edges=[], schedule=[]) == 0
    assert earned(edges=[first], schedule=right["schedule"][:1]) < 0.01


def test_a_made_graph_earns_by_how_far_each_quantity_is_off():
    wanted = [("node_count", "==", 12), ("edge_count", "between", [20, 22]), ("connected", "==", True)]
    constraints = [{"type": name, "category": "", "op": op, "value": value} for name, op, value in wanted]
    row = next(gg.generate("text2graph", tasks="complete")) | {"constraints": json.dumps(constraints)}
    edges = list(combinations(range(12), 2))
    earned = [
        reward(row, tagged({"nodes": ORDER, "edges": edges[:count]}), dense=True) for count in (20, 19, 17, 11, 0)
    ]
    assert earned == sorted(set(earned), reverse=True)
    assert earned[0] == 1 and earned[1] > 0.3 and earned[-1] == 0


@pytest.mark.parametrize(
    "reply",
    [
        "[4, 5, 6, 7, 8]",
        "Final answer: [4, 5, 6, 7, 8]",
        "<answer>[4, 5, 6, 7, 8] or [4, 5, 6, 7, 8, 9]</answer>",
        "<answer>[4, 5, 6, 7, 8, 9]</answer> or <answer>[4, 5, 6, 7, 8]</answer>",
        "<think><answer>[4, 5, 6, 7, 8]</answer>",
        None,
    ],
)
def test_only_one_marked_answer_can_be_close(reply):
    assert reward(gg.ask("neighbors", HUB, node=3), reply, dense=True) == 0


def test_two_totals_for_one_path_are_two_answers():
    row = gg.ask("shortest_path", HEAVY, source=7, target=6)
    assert reward(row, f"<answer>{ORDER}, total 110</answer> or <answer>{ORDER}, total 111</answer>", dense=True) == 0


def test_the_trainers_pay_the_same_and_refuse_two_ways_to_pay():
    row = gg.ask("neighbors", HUB, node=3)
    reply = tagged([4, 5, 6, 7, 8])
    columns = {name: [value] for name, value in row.items() if name != "prompt"}
    earned = reward(row, reply, dense=True)
    assert trl_reward([row["prompt"]], [reply], **columns, dense=True) == [earned]
    assert verl_score("ours", reply, json.dumps(row), dense=True) == earned > 0
    assert reward(row, reply, dense=True, thinking=True) == 0
    with pytest.raises(gg.GraphGaugeError, match="Keep only `dense`"):
        verl_score("ours", reply, json.dumps(row), dense=True, constraint_share=True)
