"""How prose is read under a length stop, after a label, for a command, and at great length."""

import time

import networkx as nx
import pytest
from graphgauge.verifiers.readers.prose.reading import read_prose

import graphgauge as gg
from asking import ask_without_total
from graphgauge.core.item import Item

GRAPH = nx.Graph([(0, 1), (0, 2), (1, 2), (1, 3), (2, 3), (3, 4), (2, 5)])
DEGREE = gg.ask("degree", GRAPH, node=2)
NEIGHBOURS = gg.ask("neighbors", GRAPH, node=1)
CYCLE = gg.ask("cycle", GRAPH)
REACH = gg.ask("connectivity", GRAPH, source=0, target=4)
PATH = ask_without_total("shortest_path", nx.Graph([(0, 1), (1, 4), (0, 2)]), source=0, target=4)
COLOURING = gg.ask("colouring", nx.path_graph(3))


@pytest.mark.parametrize(
    ("row", "reply", "status"),
    [
        (DEGREE, "The degree is 4. Hold on, the edge from", "truncated"),
        (DEGREE, "The degree is 4. Let me double-check by counting the", "truncated"),
        (DEGREE, "The degree is 4. But is that right? The edge", "truncated"),
        (REACH, "So the answer is yes. Wait, does the", "truncated"),
        (PATH, "The shortest path is 0 -> 1 -> 4. Hmm, what about", "truncated"),
        (COLOURING, "0 red\n1 blue\n2 red\n\nWait, let me check.", "truncated"),
        (COLOURING, "0 red\n1 blue\n2 re", "truncated"),
        (gg.ask("print_graph", nx.path_graph(2)), "[[0, 1], [1, 0]]\nWait, the second", "truncated"),
        (DEGREE, "The degree is 4. Wait, let me recount. Yes, that holds. The edges", "correct"),
        (DEGREE, "The degree is 3. Wait, the degree is 4. This is because", "correct"),
        (PATH, "The shortest path is 0 -> 1 -> 4. It actually passes the", "correct"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_reply_that_is_cut_off_while_it_reconsiders_is_truncated(row, reply, status):
    assert gg.grade(row, reply, finish_reason="length").status == status


def read(row, text, labelled=False):
    """Return the values that the prose reader finds in a reply to this row."""
    return list(read_prose(text, row["answer_type"], Item(row).question, labelled).values)


@pytest.mark.parametrize(
    ("row", "text", "values"),
    [
        (DEGREE, "node 2 has 4 neighbours", [4]),
        (DEGREE, "4 (nodes 0, 1, 3 and 5)", [4]),
        (DEGREE, "3\n\n7", [3, 7]),
        (PATH, "take 0 -> 1 -> 4", [[0, 1, 4]]),
        *[(DEGREE, text, []) for text in ("anything but 4", "minus 4", "half of 4", "4 squared", "4 plus 4")],
        (NEIGHBOURS, "all nodes except 0, 2, 3", []),
        (NEIGHBOURS, "[0, 2, 3], plus 4", []),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_after_a_label_no_word_is_passed_over(row, text, values):
    assert read(row, text, labelled=True) == values


@pytest.mark.parametrize(
    ("row", "command", "reply", "value"),
    [
        (DEGREE, "Give the degree of node 2.", "Node 2 has 4 neighbours. Node 5 has 1 neighbour.", 4),
        (DEGREE, "Please compute the degree of node 2. Be brief.", "The degree is 4. The mean is 2.", 4),
        (gg.ask("edge_count", GRAPH), "Count the edges.", "The graph has 7 edges and 6 nodes.", 7),
        (gg.ask("node_count", GRAPH), "Report the number of nodes.", "The graph has 7 edges and 6 nodes.", 6),
        (NEIGHBOURS, "List all the neighbours of node 1.", "Its neighbours are 0, 2. Next, 5.", {0, 2}),
        (REACH, "Say whether there is a path from node 0 to node 4.", "Node 4 is reachable from node 0.", True),
        (CYCLE, "Decide if the graph has a cycle.", "It is acyclic. Each node was seen by the", False),
        (PATH, "Find a shortest path from node 0 to node 4.", "The shortest path is 0, 1, 4. It is", [0, 1, 4]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_command_is_read_as_its_question_is(row, command, reply, value):
    question = next(line for line in row["prompt"].split("\n") if line.endswith("?"))
    commanded = {**row, "prompt": row["prompt"].replace(question, command)}
    assert read(commanded, reply) == read(row, reply) == [value]


@pytest.mark.parametrize(
    "row",
    [
        DEGREE,
        REACH,
        PATH,
        COLOURING,
        gg.ask("print_graph", GRAPH),
        gg.ask("gnn", GRAPH, embeddings=[[1]] * 6),
    ],
    ids=lambda row: row["answer_type"],
)
@pytest.mark.parametrize("piece", ["1\n", "0: 1, ", "[[1]] or "])
def test_two_megabytes_are_read_in_seconds(row, piece):
    started = time.process_time()
    read(row, piece * (2_000_000 // len(piece)))
    assert time.process_time() - started < 3
