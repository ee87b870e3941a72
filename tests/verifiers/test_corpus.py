"""Real replies, against model-labelled readings of them."""

import graphgauge as gg
from asking import json_lines

# Its five nodes lose one and gain one. The reply says 5, and the label follows the source's own wrong truth of 4.
DISPUTED = {"mod-52a1316"}


def test_verdicts_agree_with_the_labels_and_no_wrong_reply_is_credited(corpus, catalog):
    outcomes = []
    for reply in json_lines(corpus / "replies.jsonl"):
        label, args = reply.get("label"), reply["args"]
        if label and not label.get("ambiguous") and reply["task"] in catalog.tasks:
            if args.pop("jobs", None):
                args = {"left": [f"a{n}" for n in range(args["applicants"])]}
            events = args.pop("modifications", None)
            verdict = gg.grade(gg.ask(reply["task"], reply["graph"], events=events, **args), reply["response"])
            if reply["task"] == "matching":
                assert sorted(map(sorted, verdict.answer)) == sorted(label["stated"]), reply["id"]
            assert reply["task"] not in ("print_graph", "gnn") or verdict.answer == label["stated"], reply["id"]
            outcomes.append((reply["id"], verdict.correct, bool(label["stated_correct"])))
    assert len(outcomes) >= 216
    assert {name for name, ours, theirs in outcomes if ours and not theirs} == DISPUTED
    assert sum(ours == theirs for _, ours, theirs in outcomes) >= 0.98 * len(outcomes)
