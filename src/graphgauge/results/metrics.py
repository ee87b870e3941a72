"""The metrics: the figures that a cell of a view can hold. Each agrees with the summary's figure of its name.

Most are a ratio. `total` and `weight` are SQL aggregates over one entrant's final verdicts on one item, which are rows
of `graded`, and the figure is the sum of the items' totals over the sum of their weights.
"""

import re
from typing import Literal, NamedTuple

from graphgauge.core.errors import GraphGaugeError, unknown

Unit = Literal["share", "count", "tokens", "money", "seconds", "number"]
#: How the items give the figure. For `distinct`, `total` is a value of which the different ones are counted.
#: The last five are not sums over items, and each has its own query.
Method = Literal[
    "ratio", "sum", "min", "max", "distinct", "consistency", "uniqueness", "novelty", "diversity", "horizon"
]


class Metric(NamedTuple):
    """One figure, and how to compute it. If any item's total is null and its weight is not 0, it is unknown."""

    name: str
    title: str
    total: str
    weight: str = "1"
    unit: Unit = "share"
    #: It is None where neither way is better.
    higher_is_better: bool | None = True
    method: Method = "ratio"
    #: Whether it describes the items, and so needs no results.
    of_items: bool = False
    #: Whether it reads a column of `item_details`, which is slow to make.
    needs_details: bool = False
    #: Whether it reads a column of `spending`, which adds up a sample's rounds.
    needs_spending: bool = False
    #: Whether a reply without the cell's status, kind of error or kind of constraint counts as 0, or is left out.
    counts_all_replies: bool = False
    #: What results need in order to have it, as a sentence.
    remedy: str = ""
    #: The fewest samples of each item that it needs.
    samples: int = 1
    #: The option with which `graphgauge validate` must grade a run again to give it, if any.
    grading_option: str = ""
    #: Whether a view has made it the difference of two figures.
    is_difference: bool = False


_REPLIED = "status NOT IN ('missing', 'error')"
_REPLIES = f"count(*) FILTER ({_REPLIED})"
_ACCURACY = "avg(correct::INTEGER)"
_GENERATED = f"{_REPLIED} AND witness IS NOT NULL"
_GRADE_AGAIN = "Results that GraphGauge 1.0.0 graded lack it: validate their replies again."
_FROM_SERVER = "It is known only where the server, or the submission, gave it with the replies."
_PRICE = "It is known only where the server gave it, or eval had --price IN,OUT."
_STEPS = "It is known only where validate has graded the run again with --check-steps."
_TWO_SIZES = "A horizon comes from a suite that has a task at two sizes or more, and never from a set."
_PASS_AT = re.compile(r"pass(?:@|_at_)([1-9][0-9]{0,3})")
_ENTRY = re.compile(r"metrics\.([A-Za-z_][A-Za-z0-9_]*)")


def _entry(name: str, title: str, unit: Unit = "share", higher: bool | None = True, remedy: str = "") -> Metric:
    """Return the mean of one numeric entry of a verdict's `metrics`, over the replies that have it."""
    value = f"CASE WHEN json_type(metrics, '{name}') <> 'VARCHAR' THEN TRY_CAST(metrics -> '{name}' AS DOUBLE) END"
    return Metric(name, title, f"sum({value})", f"count({value})", unit, higher, remedy=remedy)


def _of_steps(name: str, title: str, unit: Unit = "share", higher: bool | None = True) -> Metric:
    """Return a figure on the steps of a reply's reasoning, which are checked only on request."""
    return _entry(name, title, unit, higher, _STEPS)._replace(grading_option="--check-steps")


def _mean_use(name: str, title: str, column: str, unit: Unit, remedy: str = _FROM_SERVER) -> Metric:
    """Return the mean of what a sample took in all its rounds, over the samples for which that is known."""
    return Metric(
        name, title, f"sum(spent_{column})", f"count(spent_{column})", unit, False, needs_spending=True, remedy=remedy
    )


def _total_use(name: str, title: str, column: str, unit: Unit, remedy: str = _FROM_SERVER) -> Metric:
    """Return the sum of what all the samples took, which is unknown if it is for any reply."""
    is_known = f"count(*) FILTER ({_REPLIED} AND spent_{column} IS NULL) = 0"
    total = f"CASE WHEN {is_known} THEN sum(spent_{column}) END"
    weight = f"count(*) FILTER ({_REPLIED} OR spent_{column} IS NOT NULL)"
    return Metric(name, title, total, weight, unit, False, "sum", needs_spending=True, remedy=remedy)


def _of_items(name: str, title: str, value: str, method: Method, details: bool = False) -> Metric:
    """Return a statistic of the items."""
    unit: Unit = "number" if method == "ratio" else "count"
    return Metric(name, title, f"any_value({value})", "1", unit, None, method, of_items=True, needs_details=details)


def _of_answers(name: Method, title: str) -> Metric:
    """Return a figure on the valid graphs or molecules that a model generated."""
    return Metric(name, title, "1", method=name, needs_details=True)


def pass_at_k(k: int) -> Metric:
    """Return the chance that one of k samples is right. It is unknown if an item with a reply has fewer samples."""
    # The chance that k samples, drawn without replacement, are all wrong.
    wrong = "count(*) FILTER (NOT correct)"
    all_wrong = f"list_product([({wrong} - drawn) / (count(*) - drawn) FOR drawn IN range({k})])"
    total = f"CASE WHEN {_REPLIES} = 0 THEN 0 WHEN count(*) >= {k} THEN 1 - {all_wrong} END"
    return Metric(f"pass@{k}", f"pass@{k}", total, remedy=f"It is known only where eval had --samples {k}.", samples=k)


METRICS = {
    metric.name: metric
    for metric in (
        Metric("accuracy", "Accuracy", _ACCURACY),
        Metric("baseline", "Baseline", "avg(baseline_correct::INTEGER)", higher_is_better=None, remedy=_GRADE_AGAIN),
        Metric("shortcut", "Shortcut", "avg(shortcut_correct::INTEGER)", higher_is_better=None, remedy=_GRADE_AGAIN),
        Metric("consistency", "Consistency", _ACCURACY, method="consistency"),
        Metric("coverage", "Coverage", f"least({_REPLIES}, 1)"),
        Metric("accuracy_answered", "Accuracy where answered", f"{_ACCURACY} FILTER ({_REPLIED})", f"sign({_REPLIES})"),
        Metric("cpr", "Constraint pass rate", "avg(constraints_passed)", "avg(constraints)"),
        Metric(
            "constraints_passed",
            "Constraints passed",
            "avg(constraints_passed)",
            unit="number",
            counts_all_replies=True,
        ),
        Metric(
            "errors",
            "Violations",
            f"sum(violations) FILTER ({_REPLIED})",
            _REPLIES,
            "number",
            False,
            counts_all_replies=True,
        ),
        Metric("parse_rate", "Parse rate", "count(*) FILTER (status IN ('correct', 'wrong'))", _REPLIES),
        Metric("format_ok", "Marked as asked", "count(*) FILTER (format_ok)", _REPLIES),
        # `matches` tells whether a reply has the cell's status or kind of error.
        Metric("share", "Share of replies", "avg(matches::INTEGER)", higher_is_better=None, counts_all_replies=True),
        Metric(
            "replies",
            "Replies",
            "count(*) FILTER (matches)",
            unit="count",
            higher_is_better=None,
            method="sum",
            counts_all_replies=True,
        ),
        _mean_use("prompt_tokens", "Prompt tokens an item", "prompt_tokens", "tokens"),
        _mean_use("completion_tokens", "Completion tokens an item", "completion_tokens", "tokens"),
        _mean_use("reasoning_tokens", "Reasoning tokens an item", "reasoning_tokens", "tokens"),
        _mean_use("seconds", "Seconds an item", "seconds", "seconds"),
        _mean_use("cost_per_item", "Cost an item", "cost", "money", _PRICE),
        _total_use("total_prompt_tokens", "Prompt tokens", "prompt_tokens", "tokens"),
        _total_use("total_completion_tokens", "Completion tokens", "completion_tokens", "tokens"),
        _total_use("cost", "Cost", "cost", "money", _PRICE),
        _entry("decision_correct", "Right yes or no"),
        _entry("correct_rate", "Edges found"),
        _entry("ends_correct_rate", "Edges found, by their ends"),
        _entry("error_rate", "Edges made up", higher=False),
        _entry("f1", "F1"),
        _entry("feasible", "Feasible"),
        _entry("cost_ratio", "Cost over the optimum", "number", None),
        _entry("continues_shape", "Continues the shape", higher=False),
        _entry("first_wrong_step", "First wrong step", "number", None),
        _of_steps("steps_correct", "All steps right"),
        _of_steps("true_steps", "True steps", "number", None),
        _of_steps("false_steps", "False steps", "number", False),
        _of_steps("unread_steps", "Unread steps", "number", None),
        Metric(
            "valid_rate",
            "Validity",
            f"count(*) FILTER ({_GENERATED} AND (metrics ->> 'valid') = 'true')",
            f"count(*) FILTER ({_GENERATED})",
            needs_details=True,
        ),
        _of_answers("uniqueness", "Uniqueness"),
        _of_answers("novelty", "Novelty"),
        _of_answers("diversity", "Diversity"),
        Metric("horizon", "Horizon", "1", unit="count", method="horizon", remedy=_TWO_SIZES),
        _of_items("items", "Items", "1", "sum"),
        _of_items("problems", "Problems", "problem_id", "distinct"),
        _of_items("graphs", "Graphs", "graph_id", "distinct"),
        _of_items("pictures", "Pictures", "picture", "distinct", details=True),
        _of_items("mean_nodes", "Mean nodes", "num_nodes", "ratio"),
        _of_items("min_nodes", "Fewest nodes", "num_nodes", "min"),
        _of_items("max_nodes", "Most nodes", "num_nodes", "max"),
        _of_items("mean_edges", "Mean edges", "num_edges", "ratio"),
        _of_items("min_edges", "Fewest edges", "num_edges", "min"),
        _of_items("max_edges", "Most edges", "num_edges", "max"),
        _of_items("mean_constraints", "Mean constraints stated", "constraint_count", "ratio", details=True),
        _of_items("mean_events", "Mean events", "events", "ratio", details=True),
        _of_items("mean_prompt_length", "Mean characters of a prompt", "prompt_length", "ratio", details=True),
        _of_items("mean_reference_length", "Mean characters of a reference", "reference_length", "ratio", details=True),
    )
}
#: For each metric that few tasks give, a suite that has such tasks.
SUITE_WITH_METRIC = {
    "horizon": "ladder",
    "f1": "graphinstruct",
    **dict.fromkeys(("feasible", "cost_ratio"), "frontier"),
    **dict.fromkeys(("continues_shape", "first_wrong_step"), "dygraphqa-synth"),
    **dict.fromkeys(("valid_rate", "uniqueness", "novelty", "diversity"), "text2graph"),
    **dict.fromkeys(("decision_correct", "correct_rate", "ends_correct_rate", "error_rate"), "visiongraph"),
}


def find_metric(name: str) -> Metric:
    """Return a metric of the table, or `pass@K`, or `metrics.NAME` for any other entry of a verdict's `metrics`."""
    if name in METRICS:
        return METRICS[name]
    if match := _PASS_AT.fullmatch(name):
        return pass_at_k(int(match[1]))
    if match := _ENTRY.fullmatch(name):
        return METRICS.get(match[1]) or _entry(match[1], match[1], "number", None)
    raise GraphGaugeError(f"{unknown('metric', name, [*METRICS, 'pass@K'])} `graphgauge list metrics` has them all.")
