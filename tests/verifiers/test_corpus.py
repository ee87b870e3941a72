"""Real replies, against model-labelled readings of them."""

import graphgauge as gg
from asking import json_lines


def test_verdicts_agree_with_the_labels_and_no_wrong_reply_is_credited(corpus, catalog):
    outcomes = []
    for reply in json_lines(corpus / "replies.jsonl"):
        label, args = reply.get("label"), reply["args"]
        in_scope = reply["task"] in catalog.tasks and "applicants" not in args
        if label and not label.get("ambiguous") and in_scope:
            events = args.pop("modifications", None)
            verdict = gg.grade(gg.ask(reply["task"], reply["graph"], events=events, **args), reply["response"])
            assert reply["task"] != "print_graph" or verdict.answer == label["stated"]
            outcomes.append((reply["id"], verdict.correct, bool(label["stated_correct"])))
    assert len(outcomes) >= 196
    assert not [name for name, ours, theirs in outcomes if ours and not theirs]
    assert sum(ours == theirs for _, ours, theirs in outcomes) >= 0.98 * len(outcomes)
