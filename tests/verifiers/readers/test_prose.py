"""Replies without a marker, in a family for each way in which prose misleads a reader.

A form has a hole for the value. It is filled with a right value and with a wrong one, and is graded as that value is.
"""

from pathlib import Path
from typing import NamedTuple

import networkx as nx
import pytest

import graphgauge as gg
from asking import ask_without_total, json_lines


class Task(NamedTuple):
    """A question, with a right value and a wrong one as a reply would write them."""

    row: dict
    right: str
    wrong: str


def weighted(*edges, directed=False):
    """Return the graph with these edges, each given as its two nodes and its weight."""
    graph = nx.DiGraph() if directed else nx.Graph()
    graph.add_weighted_edges_from(edges)
    return graph


GRAPH = nx.Graph([(0, 1), (0, 2), (1, 2), (1, 3), (2, 3), (3, 4), (2, 5)])
ROADS = weighted((0, 1, 2), (1, 4, 5), (0, 2, 4), (2, 4, 5), (2, 3, 1))
FLIGHTS = weighted(
    *[("LIS", "MAD", 2), ("MAD", "NCE", 2), ("NCE", "BOD", 2), ("BOD", "LIS", 2), ("LIS", "NCE", 7), ("MAD", "BOD", 7)]
)
FRIENDS = nx.Graph([("Eve Roth", "Fay Ng"), ("Fay Ng", "Gus Orr"), ("Eve Roth", "Gus Orr"), ("Gus Orr", "Hal Diaz")])
COURSES = {"directed": True, "nodes": [0, 1, 2, 3], "edges": [[0, 1], [1, 2], [1, 3]]}
OFFERS = nx.Graph([("a0", "j0"), ("a0", "j1"), ("a1", "j0")])

DEGREE = Task(gg.ask("degree", GRAPH, node=2), "4", "3")
FLOW = Task(gg.ask("max_flow", weighted((0, 1, 3), (1, 2, 5), (0, 2, 4), directed=True), source=0, target=2), "7", "6")
NEIGHBOURS = Task(gg.ask("neighbors", GRAPH, node=1), "0, 2, 3", "0, 2, 4")
PATH = Task(ask_without_total("shortest_path", ROADS, source=0, target=4), "0 -> 1 -> 4", "0 -> 2 -> 4")
TOTAL = Task(PATH.row, "7", "9")
TOUR = Task(gg.ask("travelling_salesman", FLIGHTS), "[LIS, BOD, NCE, MAD, LIS]", "[LIS, NCE, MAD, BOD, LIS]")
ORDER = Task(gg.ask("topological_sort", COURSES), "0, 1, 3, 2", "0, 3, 1, 2")
HAMILTON = Task(gg.ask("hamilton_path", nx.path_graph(4)), "3, 2, 1, 0", "3, 1, 2, 0")
CLIQUE = Task(gg.ask("maximum_clique", FRIENDS), "[Eve Roth, Fay Ng, Gus Orr]", "[Gus Orr, Hal Diaz]")
INDEPENDENT = Task(gg.ask("independent_set", FRIENDS), "[Fay Ng, Hal Diaz]", "[Fay Ng, Gus Orr]")
COVER = Task(gg.ask("vertex_cover", FRIENDS), "[Fay Ng, Gus Orr]", "[Gus Orr]")
MATCHING = Task(gg.ask("matching", OFFERS, left=["a0", "a1"]), "1", "0")
COLOURING = Task(gg.ask("colouring", nx.path_graph(3)), "red", "blue")
NUMBERED_COLOURS = Task(COLOURING.row, "1", "2")

FORMS = {
    "a number before the path is not its total": [
        (PATH, "Routes:\n1. 0 -> 2 -> 4\n2. 0 -> 1 -> 4\n\nThe shortest path is {}."),
        (PATH, "1. Start at node 0.\n2. Relax each edge.\n3. The shortest path is {}.\n4. Stop."),
        (PATH, "Via node 3:\n- total cost: 4 + 1 + 1 + 5 = 11\n\nSo the shortest path is {}."),
        (PATH, "The detour has a total length of 11. The shortest path is {}."),
        (TOUR, "Step 1: list the tours.\nStep 2: add them up.\nThe best tour is {}."),
    ],
    "a number after the path may be no total": [
        (PATH, "The shortest path is {}. Each edge has a weight of 2 or 5."),
        (PATH, "The shortest path is {}. The weight of the first edge is 2 and the weight of the second is 5."),
        (PATH, "The shortest path is {}. The sum of the weights in the graph is 17."),
        (TOUR, "The shortest tour is {}. I compared a total of 24 permutations."),
    ],
    "a total that is tied to the path counts": [
        (TOTAL, "The shortest path is 0 -> 1 -> 4. Its length is {}."),
        (TOTAL, "The minimum distance is {}. The path is 0 -> 1 -> 4."),
        (TOTAL, "1. Relax each edge.\n2. The shortest path is 0 -> 1 -> 4, at a cost of {}."),
        (TOTAL, "**Path:** 0 -> 1 -> 4\n- 0 -> 1: 2\n- 1 -> 4: 5\n\n**Total: {}**"),
    ],
    "restated input does not outrank the answer": [
        (TOUR, "Here is my answer:\n\nAirports: LIS, MAD, NCE, BOD\n\nThe best route is {}."),
        (TOUR, "The distances are:\n- LIS to NCE: 7\n- MAD to BOD: 7\n\nThe shortest round trip is:\n\n{}"),
        (TOUR, "The quickest route through every city (LIS, MAD, NCE, BOD) that ends at the start is {}."),
        (TOUR, "For the airports LIS, MAD, NCE and BOD, the optimal tour is {}."),
        (ORDER, "Solution:\nNodes: 0, 1, 2, 3\nEdges: 0 -> 1, 1 -> 2, 1 -> 3\n\nA valid order: {}"),
        (ORDER, "Nodes: 0, 1, 2, 3\n\nVisit nodes: {}"),
        (ORDER, "Visit them as {}. This covers all the nodes 0, 1, 2, and 3."),
        (CLIQUE, "Result:\nPeople: Eve Roth, Fay Ng, Gus Orr, Hal Diaz\n\nThe largest clique is {}."),
    ],
    "work does not outrank or contest the answer": [
        (PATH, "4. Settle node 1.\n5. Settle node 4.\n\nThe shortest path is: {}"),
        (ORDER, "- Take node 1 (after 0).\n- Take node 2 (after 1).\n\nOne order that works is {}."),
        (ORDER, "Output:\nrow = 1 0 0 1\n\nSorting by depth gives: {}"),
        (ORDER, "Queue: [0]\nOrder: [0, 1]\nQueue: [2, 3]\n\nThe order is {}."),
        (HAMILTON, "Path: 1, 2, 3 is a dead end.\nStarting from node 3, the path is {}."),
        (INDEPENDENT, "Next, Hal Diaz is put in the largest independent set.\n\nThe largest independent set is {}."),
        (
            FLOW,
            "The maximum flow is {}.\n- The direct edge is full, so the flow is 4.\n- The rest fits, so the flow is 3.",
        ),
    ],
    "a long subject is still the subject": [
        (COVER, "The smallest vertex cover of these people and their links is {}."),
        (CLIQUE, "The largest clique, in which everyone knows every other, consists of these people:\n\n{}"),
        (CLIQUE, "The maximum clique, i.e. the biggest group with no strangers, is {}."),
        (INDEPENDENT, "The largest set of people such that no two are friends is: {}"),
        (TOUR, "One of the cheapest routes is {}."),
        (TOUR, "The shortest route visiting each airport and returning to the starting point (LIS) would be {}."),
    ],
    "a remark does not replace the answer": [
        (DEGREE, "The degree is {}. In general the degree is 2 on a ring."),
        (DEGREE, "The degree is {}. In other graphs the degree is 9."),
        (PATH, "The shortest path is {}. The second shortest path is 0 -> 2 -> 3 -> 2 -> 4."),
        (PATH, "{}\n\nNodes 0 and 4 are not connected, so we need a stop."),
        (CLIQUE, "The maximum clique is {}. Another maximal clique is [Hal Diaz], but it is smaller."),
        (ORDER, "The order is {}. It is not possible to visit all nodes in a different order."),
        (TOUR, "The shortest tour is {}. This may not be correct for other distances."),
    ],
    "a later conclusion does replace it": [
        (PATH, "The shortest path is 0 -> 4. That edge is missing. Therefore, the path is {}."),
        (ORDER, "One order is 0, 1, 2, 3.\n\nSo the final order is {}."),
        (PATH, "The shortest path is 0 -> 2 -> 3 -> 4. However, a shorter path is {}."),
        (PATH, "The best path seems to be 0 -> 3 -> 4. On a closer look {} is the shortest path."),
        (DEGREE, "The answer is 9. Wait, it is {}."),
        (DEGREE, "The degree is 9. Scratch that, {}."),
        (DEGREE, "The answer is 9. Actually, {}."),
        (NEIGHBOURS, "The neighbours are 0, 2. I missed one. They are {}."),
    ],
    "a cut after the answer leaves it": [
        (HAMILTON, "The path can be {}.\n\nConsider another graph, whose nodes are numbered from 0 to 5 and wh"),
        (ORDER, "A valid order is {}.\nThis respects each of the const"),
        (MATCHING, "We can pair them up:\napplicant 0: job {}\napplicant 1: job 0\nThus both applicants find a"),
    ],
    "a run-on into another problem is not read": [
        (DEGREE, "The degree is {}.\nIn an undirected graph, the nodes are numbered from 0 to 9.\nThe degree is 8."),
        (PATH, "The shortest path is {}.\n\nGiven another graph:\nThe shortest path is 0 -> 4."),
    ],
    "pairs in words": [
        (MATCHING, "Applicant 0 is assigned to job {}, and applicant 1 is assigned to job 0."),
        (MATCHING, "1. Applicant 0 takes job {}.\n2. Applicant 1 takes job 0."),
    ],
    "a colour for each node": [
        (COLOURING, "0 red\n1 blue\n2 {}"),
        (COLOURING, "Two are enough:\n```\n0 Red\n1 Blue\n2 {}\n```"),
        (COLOURING, "Node 0 is red, node 1 is blue, and node 2 is {}."),
        (COLOURING, "| Node | Colour |\n|---|---|\n| 0 | red |\n| 1 | blue |\n| 2 | {} |"),
        (NUMBERED_COLOURS, "- Vertex 0: Color 1\n- Vertex 1: Color 2\n- Vertex 2: Color {}\n\nEdges: (0, 1), (1, 2)"),
        (NUMBERED_COLOURS, 'Degrees:\n0: 1\n1: 2\n2: 1\n\n{{"0": 1, "1": 2, "2": {}}}'),
    ],
}


@pytest.mark.parametrize(
    ("task", "form"), [pytest.param(*member, id=f"{name}: {member[1]}") for name in FORMS for member in FORMS[name]]
)
def test_a_form_is_graded_as_its_value(task, form):
    statuses = [gg.grade(task.row, form.format(value)).status for value in (task.right, task.wrong)]
    assert statuses == ["correct", "wrong"]


CYCLE = gg.ask("cycle", GRAPH)
REACH = gg.ask("connectivity", GRAPH, source=0, target=4)
NONE = {"exists": False}

READINGS = {
    "a remark does not turn a no into a yes": [
        (CYCLE, "No, the graph has no cycle. For a cycle to exist, there must be a way back to a node.", False),
        (CYCLE, "It has no cycles. In order to form a cycle, a walk needs an edge that closes a loop.", False),
        (CYCLE, "No. Graphs with more edges have cycles.", False),
        (CYCLE, "No, it is a tree. Adding any edge creates a cycle.", False),
        (REACH, "The answer is no. In a different graph there is a path from node 0 to node 4.", False),
        (REACH, "The answer is no. With one more edge there is a path from 0 to 4.", False),
        (REACH, "Yes. There can be cases where there is no path from node 0 to node 4.", True),
        (CYCLE, "Yes, 0-1-2-0 is a cycle. Node 4 is a leaf, so there is no cycle there.", True),
    ],
    "a conclusion does": [
        (CYCLE, "No. Looking again, (0, 2) is an edge. Therefore, there is a cycle.", True),
        (REACH, "Yes. The edge (3, 4) is missing, though. So there is no path from node 0 to node 4.", False),
    ],
    "ways to deny": [
        (CYCLE, "After running DFS:\n- No cycle found\n- Every node was seen once", False),
        (CYCLE, "The prerequisites contain no circular references.", False),
        (CYCLE, "It has 0 cycles.", False),
        (CYCLE, "The search failed to find a loop.", False),
        (CYCLE, "The search ended without finding a cycle.", False),
        (CYCLE, "We did not encounter any cycles.", False),
        (CYCLE, "The graph is cycle-free.", False),
        (REACH, "It is false that there is a path from node 0 to node 4.", False),
        (REACH, "There is a path from node 0 to node 4 that does not repeat a node.", True),
    ],
    "ways to say that there is none": [
        (PATH.row, "A path from node 0 to node 4 is impossible.", NONE),
        (PATH.row, "The route from 0 to 4 is not possible.", NONE),
        (PATH.row, "The shortest path is [], because node 4 is cut off.", NONE),
        (ORDER.row, "Not all nodes can be visited.", NONE),
        (HAMILTON.row, "There is no way to visit every node exactly once.", NONE),
        (TOUR.row, "We cannot visit all the airports.", NONE),
        (COLOURING.row, "Not possible.", NONE),
        (COLOURING.row, "No valid coloring exists.", NONE),
        (HAMILTON.row, "A likely path is 3, 2, 1, 0. Node 3 has no edge, so we cannot visit every node.", NONE),
    ],
    "input and plans are no answer": [
        (ORDER.row, "The graph has nodes 0, 1, 2, and 3. Use Kahn's algorithm.", None),
        (ORDER.row, "Nodes: 0, 1, 2, 3\n\nI cannot tell.", None),
        (TOUR.row, "The shortest route must visit LIS, MAD, NCE and BOD once. A solver will do it.", None),
        (TOUR.row, "With these stops (LIS, MAD, NCE, BOD) the problem is hard.", None),
        (COLOURING.row, "Vertices: [0, 1, 2]\nEdges: [(0, 1), (1, 2)]\nI give up.", None),
        (COLOURING.row, "I looked at 0-1, 1-2, 2-0 and gave up.", None),
        (TOUR.row, f"The greedy tour is {TOUR.right}. Swapping two stops, we get {TOUR.wrong}.", None),
        (COLOURING.row, "0 seen\n1 queued\n2 seen", None),
        (CYCLE, "We can use a depth-first search to find cycles.", None),
        (CYCLE, "A back edge means there is a cycle.", None),
        (PATH.row, "The path 0 -> 1 -> 4 has weight 7. To find the shortest, run Dijkstra's algorithm.", None),
        (INDEPENDENT.row, "Hal Diaz is added to the maximum independent set.", None),
    ],
    "the stub of a line is no answer": [
        (DEGREE.row, "2 is joined to 0.\n3 is joined\n4", None),
        (FLOW.row, "5 has no spare capacity.\n6 has no spare capacity.\n7", None),
        (PATH.row, "One path is 0 -> 1 -> 4. Now we look at node", None),
    ],
    "an answer that is denied or taken back is gone": [
        (DEGREE.row, "It is untrue that the degree is 4.", None),
        (DEGREE.row, "I doubt the degree is 4.", None),
        (DEGREE.row, "The answer is 4. Wait, I missed an edge.", None),
        (DEGREE.row, "The answer is 4. Never mind.", None),
        (DEGREE.row, "The answer is 4. Hmm, one more makes me lean towards 5 here.", None),
        (HAMILTON.row, "The path is 3, 2, 1, 0. However, this is not a valid path.", None),
        (ORDER.row, "The order is 0, 1, 2, 3. But this violates a constraint.", None),
        (COLOURING.row, "0: red, 1: blue, 2: red. No, that is wrong.", None),
        (gg.ask("print_graph", nx.path_graph(2)), "[[0, 1], [1, 0]]\nOops, that is wrong.", None),
    ],
    "a map that leaves a node out is read as it is": [
        (COLOURING.row, '{"0": 1, "1": 2}', [[0], [1]]),
        (COLOURING.row, "A try: 0: red, 1: blue, 2: red.\n\nThe final colouring is 0: red, 1: blue.", [[0], [1]]),
    ],
}


@pytest.mark.parametrize(
    ("row", "reply", "answer"),
    [pytest.param(*member, id=f"{name}: {member[1]}") for name in READINGS for member in READINGS[name]],
)
def test_the_value_read(row, reply, answer):
    assert gg.grade(row, reply).answer == answer


@pytest.mark.parametrize("case", json_lines(Path(__file__).with_name("prose_cases.jsonl")), ids=lambda c: c["why"])
def test_kinds_of_real_reply(case):
    status = gg.grade(ask_without_total(case["task"], case["graph"], **case["args"]), case["reply"]).status
    if case["expect"] == "not_correct":
        assert status != "correct"
    else:
        assert status == case["expect"]


@pytest.mark.parametrize(
    "form",
    [
        "The shortest paths are 0, 1, 3 and {}.",
        "Two are shortest: 0, 1, 3; {}.",
        "The shortest paths are:\n- 0, 1, 3 with a weight of 2\n- {} with a weight of 2",
    ],
)
def test_each_of_two_tied_paths_must_be_right(form):
    row = ask_without_total("shortest_path", GRAPH, source=0, target=3)
    assert [gg.grade(row, form.format(path)).status for path in ("0, 2, 3", "0, 5, 3")] == ["correct", "wrong"]


@pytest.mark.parametrize(("name", "written"), [("San  José", "San José"), ("San José", "san  josé")])
def test_the_spaces_in_a_name_may_differ(name, written):
    row = gg.ask("neighbors", nx.Graph([("Limón", name)]), node="Limón")
    assert gg.grade(row, f"Its only neighbour is {written}.").answer == [name]


def test_names_that_differ_only_in_spaces_stay_apart():
    row = gg.ask("neighbors", nx.path_graph(["Limón", "San  José", "San José"]), node="Limón")
    statuses = [gg.grade(row, f"Its only neighbour is {name}.").status for name in ("San  José", "San José")]
    assert statuses == ["correct", "wrong"]


@pytest.mark.parametrize("word", ["again", "last", "next"])
def test_a_lists_last_visit_counts_though_a_word_follows_it(word):
    row = gg.ask("topological_sort", nx.path_graph(3, nx.DiGraph))
    reply = f"One order is:\n1. Start at node 0.\n2. Visit node 1.\n3. Visit node 2.\n4. Visit node 1 {word}."
    assert gg.grade(row, reply).answer == [0, 1, 2, 1]


@pytest.mark.parametrize("nothing", ["no job", "none", "not assigned"])
def test_a_line_without_a_partner_does_not_end_a_matching(nothing):
    row = gg.ask("matching", nx.Graph([("a0", "j0"), ("a1", "j0"), ("a2", "j1")]), left=["a0", "a1", "a2"])
    reply = f"The assignment is:\napplicant 0: job 0\napplicant 1: {nothing}\napplicant 2: job 1"
    assert gg.grade(row, reply).answer == [["a0", "j0"], ["a2", "j1"]]


@pytest.mark.parametrize(
    ("task", "args", "form"),
    [
        ("topological_sort", {}, "The order is {}0, 1, 2."),
        ("dfs_order", {"node": 0}, "The DFS order is {}0 -> 1 -> 2."),
    ],
)
def test_a_value_that_the_answer_is_made_from_is_not_the_answer(task, args, form):
    row = gg.ask(task, nx.path_graph(3, nx.DiGraph), **args)
    assert [gg.grade(row, form.format(words)).correct for words in ("", "the reverse of ")] == [True, False]
    assert not gg.grade(row, "Given the nodes 0, 1, 2, we put each before its successors.").correct


@pytest.mark.parametrize(
    "more", [" (and 1 itself)", " (and, indirectly, 3)", " together with {3}", ", along with node 3"]
)
def test_a_set_that_is_added_to_is_not_the_answer(more):
    row = gg.ask("neighbors", nx.path_graph(4), node=1)
    assert [gg.grade(row, f"The neighbours are {{0, 2}}{end}.").correct for end in ("", more)] == [True, False]
