"""Figures on groups of the replies of `paper_runs`, in plain Python.

A result maps places to figures. A place is the set of a cell's keys with their values.
A key that is summed up has None.
"""

import json
from collections import defaultdict
from statistics import mean


def only(replies, **wanted):
    """Those that have the value, or one of a list, for each key."""
    lists = {key: values if isinstance(values, list) else [values] for key, values in wanted.items()}
    return [reply for reply in replies if all(reply[key] in values for key, values in lists.items())]


def but(replies, **unwanted):
    return [reply for reply in replies if not only([reply], **unwanted)]


def by(replies, keys, figure, **fixed):
    """The figure of each group of replies. `fixed` has further keys of the places. The figure names the metric."""
    groups = defaultdict(list)
    for reply in replies:
        values = {key: reply[key] for key in keys.split()}
        groups[frozenset({**values, "metric": figure.__name__, **fixed}.items())].append(reply)
    return {place: value for place, group in groups.items() if (value := figure(group)) is not None}


def and_mean(figures, key):
    """The figures, and their plain mean over one key."""
    groups = defaultdict(list)
    for place, value in figures.items():
        groups[frozenset({**dict(place), key: None}.items())].append(value)
    return figures | {place: mean(values) for place, values in groups.items()}


def merged(parts):
    return {place: value for figures in parts for place, value in figures.items()}


def accuracy(replies):
    return mean(reply.is_right for reply in replies)


def graded(name):
    """The mean of one of the grader's metrics, over the replies that have it."""

    def figure(replies):
        values = [reply.verdict.metrics[name] for reply in replies if name in reply.verdict.metrics]
        return mean(values) if values else None

    figure.__name__ = name
    return figure


def rows_of(replies):
    return list({reply["id"]: reply.row for reply in replies}.values())


_STATISTICS = {
    "items": len,
    "graphs": lambda rows: len({row["graph_id"] for row in rows}),
    "pictures": lambda rows: len({row["image"]["bytes"] for row in rows}),
    "min_nodes": lambda rows: min(row["num_nodes"] for row in rows),
    "max_nodes": lambda rows: max(row["num_nodes"] for row in rows),
    "mean_nodes": lambda rows: mean(row["num_nodes"] for row in rows),
    "mean_edges": lambda rows: mean(row["num_edges"] for row in rows),
    "mean_events": lambda rows: mean(len(json.loads(row["args"])["events"]) for row in rows),
    "mean_prompt_length": lambda rows: mean(len(row["prompt"]) for row in rows),
    "mean_reference_length": lambda rows: mean(len(row["reference"]) for row in rows),
    "mean_constraints": lambda rows: mean(sum(not each.get("hidden") for each in counted(row)) for row in rows),
}


def counted(row):
    """The constraints that count in the pass rate."""
    return [constraint for constraint in json.loads(row["constraints"]) if not constraint.get("implied")]


def statistics(replies, keys, names, **fixed):
    """Some statistics of the items in each group."""
    return merged(
        by(replies, keys, lambda group, name=name: _STATISTICS[name](rows_of(group)), **{"metric": name, **fixed})
        for name in names.split()
    )


def by_check(replies, keys, field, figure):
    """A figure for each category or type of constraint. It takes the list of each reply's checks of that kind."""
    parts = []
    for kind in {getattr(check, field) for reply in replies for check in reply.verdict.checks}:

        def of_kind(group, kind=kind):
            checks = [[each for each in reply.verdict.checks if getattr(each, field) == kind] for reply in group]
            return figure(checks)

        parts.append(by(replies, keys, of_kind, metric=figure.__name__, **{f"constraint_{field}": kind}))
    return merged(parts)


def on_all_checks(figure):
    def of_replies(replies):
        return figure([reply.verdict.checks for reply in replies])

    of_replies.__name__ = figure.__name__
    return of_replies


def cpr(checks):
    passed = [check.passed for of_reply in checks for check in of_reply]
    return mean(passed) if passed else None


def constraints_passed(checks):
    return mean(sum(check.passed for check in of_reply) for of_reply in checks)


def errors(checks):
    return mean(sum(check.violations for check in of_reply) for of_reply in checks)
