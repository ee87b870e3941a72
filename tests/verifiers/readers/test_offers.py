"""A graph, molecule or design that the reply goes on to replace, deny or take back."""

import json

import networkx as nx
import pytest

import graphgauge as gg
from asking import requiring, reward

GRAPH = requiring("graph", edge_count=2)
PATH = '{"nodes": [0, 1, 2], "edges": [[0, 1], [1, 2]]}'
DESIGN = next(gg.generate("graphsavvy", split="test", tasks="social"))
#: Each row, with a right answer and a wrong one.
MADE = {
    "graph": (GRAPH, PATH, '{"nodes": [0, 1], "edges": [[0, 1]]}'),
    "molecule": (requiring("molecule", ring_count=1), "C1CC1", "CCO"),
    "design": (DESIGN, DESIGN["answer"], '{"users": [], "edges": []}'),
}


@pytest.mark.parametrize("kind", MADE)
@pytest.mark.parametrize("later", ["Final answer: {}", "Actually, the answer is {}.", "\\boxed{{{}}}"])
def test_a_later_answer_must_be_the_same(kind, later):
    row, right, wrong = MADE[kind]
    assert not gg.grade(row, f"<answer>{right}</answer>\n{later.format(wrong)}").correct
    assert gg.grade(row, f"<answer>{right}</answer>\n{later.format(right)}").correct


@pytest.mark.parametrize("kind", MADE)
def test_a_remark_on_the_answer_is_no_other_answer(kind):
    row, right, _ = MADE[kind]
    assert reward(row, f"<answer>{right}</answer>\nMy answer is the one above. This answer is valid.") == 1


@pytest.mark.parametrize("kind", MADE)
@pytest.mark.parametrize("closing", ["No, that is wrong.", "It breaks a rule, so I have no answer."])
def test_what_prose_takes_back_is_not_read(kind, closing):
    row, right, _ = MADE[kind]
    verdicts = [gg.grade(row, f"```\n{right}\n```\n{words}") for words in ("That is all.", closing)]
    assert [verdict.status for verdict in verdicts] == ["correct", "unparseable"]


def test_a_comment_may_not_deny_the_value_or_offer_another():
    texts = [f"// no self-loops\n{PATH}", f"# anything but\n{PATH}", f"{PATH} // or a triangle"]
    assert [reward(GRAPH, f"<answer>{text}</answer>") for text in texts] == [1, 0, 0]


@pytest.mark.parametrize("write", [nx.adjacency_data, nx.node_link_data])
def test_networkxs_own_json_is_read_in_a_marker(write):
    assert reward(GRAPH, f"<answer>{json.dumps(write(nx.path_graph(3)))}</answer>") == 1
