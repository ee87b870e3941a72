"""Real replies, against model-labelled readings of them."""

import graphgauge as gg
from asking import ask_without_total, json_lines

# Its five nodes lose one and gain one. The reply says 5, and the label follows the source's own wrong truth of 4.
DISPUTED = {"mod-52a1316"}


def test_verdicts_agree_with_the_labels_and_no_wrong_reply_is_credited(corpus, catalog):
    outcomes = []
    for reply in json_lines(corpus / "replies.jsonl"):
        label = reply.get("label")
        args = reply["args"]
        if label and not label.get("ambiguous") and reply["task"] in catalog.tasks:
            if args.pop("jobs", None):
                args = {"left": [f"a{n}" for n in range(args["applicants"])]}
            events = args.pop("modifications", None)
            verdict = gg.grade(
                ask_without_total(reply["task"], reply["graph"], events=events, **args), reply["response"]
            )
            if reply["task"] == "matching":
                assert sorted(map(sorted, verdict.answer)) == sorted(label["stated"]), reply["id"]
            assert reply["task"] not in ("print_graph", "gnn") or verdict.answer == label["stated"], reply["id"]
            outcomes.append((reply["id"], verdict.correct, bool(label["stated_correct"])))
    assert len(outcomes) >= 216
    assert {name for name, ours, theirs in outcomes if ours and not theirs} == DISPUTED
    assert sum(ours == theirs for _, ours, theirs in outcomes) >= 0.98 * len(outcomes)


# These sources set our tasks under other names. Their labels give no verdict by our rules, so only the reading is
# compared: GraphArena's have none, and reasoning-gym takes any three colours where we ask for the fewest.
RENAMED = {
    "max_clique": "maximum_clique",
    "max_independent_set": "independent_set",
    "min_vertex_cover": "vertex_cover",
    "tsp": "travelling_salesman",
    "coloring": "colouring",
}


def comparable(value, answer_type):
    """Put a set or a grouping in one order. A label gives a grouping as a map from each node to its colour."""
    if answer_type == "node_groups" and isinstance(value, dict):
        value = [[int(node) for node in value if value[node] == colour] for colour in set(value.values())]
    if value is None or answer_type == "path":
        return value
    return sorted(map(sorted, value)) if answer_type == "node_groups" else sorted(value)


def test_replies_to_tasks_of_other_names_are_read_as_labelled(corpus):
    agreed = {}
    for reply in json_lines(corpus / "replies.jsonl"):
        label = reply.get("label")
        if label and not label.get("ambiguous") and reply["task"] in RENAMED:
            row = gg.ask(RENAMED[reply["task"]], reply["graph"])
            ours = gg.grade(row, reply["response"]).answer
            theirs = label["stated"]
            agreed[reply["id"]] = comparable(ours, row["answer_type"]) == comparable(theirs, row["answer_type"])
    assert len(agreed) >= 16
    assert [name for name, same in agreed.items() if not same] == []
