"""Replies that a model wrote and labelled without seeing the readers, most of them without a marker."""

from collections import Counter
from pathlib import Path

import graphgauge as gg
from asking import ask_without_total, json_lines


def comparable(value, answer_type):
    """Put a set or a list of pairs in one order, and round a float."""
    if isinstance(value, list) and answer_type in ("node_set", "pairs"):
        return sorted(str(sorted(part) if isinstance(part, list) else part) for part in value)
    return round(value, 2) if isinstance(value, float) else value


def outcomes_of(tagged):
    """Count how many of the replies with answer tags, or of those without, are agreed, unread and misread."""
    outcomes = Counter()
    for case in json_lines(Path(__file__).with_name("written_replies.jsonl")):
        if ("</answer>" in case["reply"]) != tagged:
            continue
        row = ask_without_total(case["task"], case["graph"], **case["args"])
        stated = case["stated"]
        offered = [*stated["any_of"], None] if isinstance(stated, dict) and "any_of" in stated else [stated]
        read = comparable(gg.grade(row, case["reply"]).answer, row["answer_type"])
        if read in [comparable(value, row["answer_type"]) for value in offered]:
            outcomes["agreed"] += 1
        elif read is None:
            outcomes["unread"] += 1
        else:
            outcomes["misread"] += 1
    return outcomes


def test_of_those_without_tags_few_are_unread_and_fewer_misread():
    outcomes = outcomes_of(tagged=False)
    assert outcomes["unread"] <= 18 and outcomes["misread"] <= 3, outcomes


def test_of_those_with_tags_none_is_misread():
    """The unread ones have a sum, a reason or other nodes between the tags, which a marker does not allow."""
    outcomes = outcomes_of(tagged=True)
    assert outcomes["misread"] == 0 and outcomes["unread"] <= 11, outcomes
