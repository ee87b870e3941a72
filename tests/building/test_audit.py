import pytest

from asking import json_lines

GRAPH = {"directed": False, "nodes": [0, 1, 2, 3], "edges": [[0, 1, 2], [1, 2, 3], [2, 3, 1]]}
ENDS = {"source": 0, "target": 2}


def question(task, truth, **args):
    return {"task": task, "graph": GRAPH, "args": args, "truth": truth}


def test_exactly_the_wrong_labels_of_the_corpus_are_found(cli, corpus, catalog):
    items = json_lines(corpus / "items.jsonl")
    checked = [item for item in items if item["task"] in catalog.tasks]
    found = cli("audit", corpus / "items.jsonl", "--json").json
    assert (found["rows"], found["checked"], found["not_checked"]) == (2999, len(checked), 2999 - len(checked))
    assert [entry["id"] for entry in found["wrong"]] == [item["id"] for item in checked if not item["label_ok"]]
    assert sum("GraphModQA" in item["source"] and not item["label_ok"] for item in checked) == 60


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        (question("degree", 2, node=1), None),
        (question("degree", "2", node=1), None),
        (question("degree", 3, node=1), "expected 2"),
        (question("degree", "many", node=1), "it is no answer of the type integer"),
        (question("cycle", "No"), None),
        (question("cycle", 1), "expected no"),
        (question("hamilton_path", [3, 2, 1, 0]), None),
        (question("hamilton_path", {"exists": False}), "the reply says that there is no solution, but there is one"),
        (question("shortest_path", {"path": [0, 1, 2], "weight": 5}, **ENDS), None),
        (question("shortest_path", {"path": [0, 1, 2], "weight": 2}, **ENDS), "its weight is 5, not 2"),
        (question("matching", {"size": 2, "pairs": [[0, 1], [2, 3]]}), None),
        (question("matching", {"size": 3, "pairs": [[0, 1], [2, 3]]}), "it gives the size 3, and lists 2"),
        (question("matching", [[1, 2]]), "expected 2 entries, not 1"),
    ],
)
def test_a_label(cli, write, row, reason):
    found = cli("audit", write("items.jsonl", [row]), "--json").json
    assert found["checked"] == 1
    assert [entry["reason"] for entry in found["wrong"]] == ([reason] if reason else [])


def test_what_cannot_be_checked_is_counted(cli, write):
    rows = [
        question("tsp", 1),
        question("degree", None, node=1),
        question("degree", 1, node=9),
        question("cycle", True),
    ]
    out = cli("audit", write("items.jsonl", rows)).out
    assert "items.jsonl:4" in out and "has no node 9" in out
    assert "Checked 1 of 4 rows. Wrong labels: 1." in out
    assert "Not checked: 3 (1 unknown task tsp, 1 without a label, 1 refused)." in out


def test_a_row_without_its_graph(cli, write):
    path = write("items.jsonl", [question("cycle", False), {"task": "cycle", "truth": True}])
    assert "items.jsonl:2: there is no column 'graph'" in cli("audit", path).refusal
    assert cli("audit", path, "--skip-invalid", "--json").json["not_checked_by_reason"] == {"invalid": 1}
