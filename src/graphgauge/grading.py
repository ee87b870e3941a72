"""Grade a reply: read it as the item's answer type, then check each constraint."""

import dataclasses
from collections.abc import Mapping
from functools import cache
from typing import Any

from graphgauge.core.answer_types import ANSWER_READER, json_of
from graphgauge.core.answers import NO_SOLUTION, Answer
from graphgauge.core.constraint_types import CONSTRAINT
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.graph import Graph
from graphgauge.core.item import Constraint, Item
from graphgauge.core.json_values import Json
from graphgauge.core.keywords import StrPaths, names_of
from graphgauge.core.limits import REPLY_BYTES
from graphgauge.core.registry import Registry, installed_registry
from graphgauge.core.verdict import INFEASIBLE, NOT_MARKED, NOT_RIGHT, Check, Failure, Metrics, Reading, Status, Verdict
from graphgauge.verifiers.metrics.matrix_errors import event_metrics
from graphgauge.verifiers.readers.extract.finish_reasons import is_a_fault, is_a_length_stop
from graphgauge.verifiers.readers.reading import read_reply
from graphgauge.verifiers.steps.checking import checked_steps

_WHY_UNREAD: dict[Status, str] = {
    "unparseable": "the reply commits to no answer of the form asked for",
    "truncated": "the reply was cut off before it gave an answer",
    "missing": "there is no reply",
    "error": "the provider failed",
}
_MOST_BYTES_A_CHARACTER = 4


def grade(
    row: Mapping[str, Any],
    reply: str | None,
    *,
    finish_reason: str | None = None,
    strict: bool = False,
    plugins: StrPaths = None,
) -> Verdict:
    """Grade one reply to a row from `generate`, `ask` or `datasets.load_dataset`.

    Any string gets a verdict, and None is the empty reply. Give the provider's `finish_reason`
    to tell a reply that was cut off from one that gives no answer. With `strict`, only an answer
    that is marked as the prompt asked is read. `plugins` names the files or modules with your own constraint types.
    """
    if reply is not None and not isinstance(reply, str):
        raise GraphGaugeError(f"the reply is of type {type(reply).__name__}. Pass its text.")
    return grade_item(registry_with(plugins), Item(row), reply or "", finish_reason, strict)


def registry_with(plugins: StrPaths) -> Registry:
    """Return the registry that has these plug-ins. They are loaded only once, however many replies are graded."""
    return _cached_registry(names_of(plugins, "plugins")) if plugins else installed_registry()


_cached_registry = cache(Registry)


def check_steps(row: Mapping[str, Any], reply: str) -> list[tuple[str, bool | None]]:
    """List each line of a reply before its answer, with whether it is true of the row's graph.

    That is None for a line that is not in the form of our references' steps.
    """
    return list(checked_steps(Item(row), reply))


def step_metrics(item: Item, reply: str) -> Metrics:
    """Count a reply's true, false and unread steps. The steps are correct if there are some, and all are true."""
    truths = [is_true for _, is_true in checked_steps(item, reply)]
    return {
        "steps_correct": bool(truths) and all(truths),
        "true_steps": truths.count(True),
        "false_steps": truths.count(False),
        "unread_steps": truths.count(None),
    }


def grade_item(
    registry: Registry,
    item: Item,
    reply: str,
    finish_reason: str | None = None,
    strict: bool = False,
    with_metrics: bool = True,
) -> Verdict:
    """Grade one reply to an item, with the functions in this registry."""
    # An unknown type must stop the job even if the reply is never read, or never checked against it.
    registry.get(ANSWER_READER, item.answer_type)
    for constraint in item.constraints:
        registry.get(CONSTRAINT, constraint.type)
    if is_a_fault(finish_reason):
        return unread(registry, item, "error")
    if _is_too_long(reply):
        return unread(registry, item, "unparseable", str(REPLY_BYTES.exceeded("the reply's size in bytes")))

    reading = _read(registry, item, reply, strict)
    cut_off = is_a_length_stop(finish_reason)
    if not reading.values or (cut_off and reading.to_the_end):
        return unread(registry, item, "truncated" if reading.left_open or cut_off else "unparseable", reading.reason)
    if strict and not reading.format_ok:
        return unread(registry, item, "truncated" if cut_off else "unparseable", NOT_MARKED)

    answer = reading.values[0]
    verdict = _check_all(registry, item, answer, reading.format_ok)
    # A reply that offers several answers is right only if all of them are.
    for alternative in reading.values[1:] if verdict.correct else ():
        other = _check_all(registry, item, alternative, reading.format_ok)
        if not other.correct:
            return other
    metrics = _metrics(registry, item, reply, answer, verdict) if with_metrics else None
    return dataclasses.replace(verdict, metrics=metrics) if metrics else verdict


def unread(registry: Registry, item: Item, status: Status, reason: str = "") -> Verdict:
    """Return the verdict on a reply from which no answer was read. It fails every constraint."""
    failure = Failure(reason or _WHY_UNREAD[status])
    checks = [_as_check(constraint, failure) for constraint in item.constraints]
    metrics = dict(registry.get(ANSWER_READER, item.answer_type).unread_metrics)
    if any(registry.get(CONSTRAINT, constraint.type).cost for constraint in item.constraints):
        metrics["feasible"] = False
    return Verdict(False, status, 0.0, None, False, checks, metrics)


def is_right(registry: Registry, item: Item, answer: Answer) -> bool:
    """Tell whether an answer meets every required constraint of an item."""
    required = (constraint for constraint in item.constraints if constraint.required)
    return not any(failure_of(registry, constraint, answer, item) for constraint in required)


def failure_of(
    registry: Registry, constraint: Constraint, answer: Answer, about: Item | Graph | None
) -> Failure | None:
    """Check one constraint, and return why it fails or None. An item's graph is decoded only if it is asked for."""
    constraint_type = registry.get(CONSTRAINT, constraint.type)
    if answer is NO_SOLUTION and constraint.type != "none_exists":
        return Failure("the reply says that there is no solution, but there is one", NOT_RIGHT)
    context = {}
    if constraint_type.takes_graph:
        context["graph"] = about.final_graph if isinstance(about, Item) else about
    try:
        failure = constraint_type.check(answer, **context, **constraint.params)
    except GraphGaugeError:
        raise
    except Exception as error:
        raise GraphGaugeError(
            f"the constraint {constraint.type!r} in {constraint_type.function.__module__} "
            f"raised {type(error).__name__}: {error}. It must return a Failure or None for any answer."
        ) from error
    if failure is None or isinstance(failure, Failure):
        return failure
    raise GraphGaugeError(f"the constraint {constraint.type!r} returned {failure!r}. Return a Failure or None.")


def _is_too_long(reply: str) -> bool:
    """Tell whether a reply is over the limit in bytes. A short one is not encoded to find out."""
    limit = REPLY_BYTES.value
    return len(reply) > limit // _MOST_BYTES_A_CHARACTER and len(reply.encode("utf-8", "replace")) > limit


def _read(registry: Registry, item: Item, reply: str, strict: bool) -> Reading:
    """Read a reply as the item's answer type. A reader that raises stops the job, and never gives a score of 0."""
    reader = registry.get(ANSWER_READER, item.answer_type)
    question = item.question
    try:
        return read_reply(reader, reply, question, strict)
    except GraphGaugeError:
        raise
    except Exception as error:
        raise GraphGaugeError(
            f"the answer type {item.answer_type!r} in {type(reader).__module__} raised {type(error).__name__}: "
            f"{error}. Its `parse` must return an answer or None for any text."
        ) from error


def _check_all(registry: Registry, item: Item, answer: Answer, format_ok: bool) -> Verdict:
    """Check an answer against each constraint in turn. An answer that is already wrong has no cost."""
    checks: list[Check] = []
    correct = True
    passed = 0
    for constraint in item.constraints:
        if not correct and registry.get(CONSTRAINT, constraint.type).cost:
            failure: Failure | None = INFEASIBLE
        else:
            failure = failure_of(registry, constraint, answer, item)
        checks.append(_as_check(constraint, failure))
        if failure is None:
            passed += 1
        elif constraint.required:
            correct = False
    stored = json_of(registry.get(ANSWER_READER, item.answer_type), answer, item.final_graph)
    return Verdict(correct, "correct" if correct else "wrong", passed / len(checks), stored, format_ok, checks)


def _metrics(registry: Registry, item: Item, reply: str, answer: Answer, verdict: Verdict) -> Metrics:
    """Gather the figures that the answer type, the events and any cost have to report."""
    metrics = dict(registry.get(ANSWER_READER, item.answer_type).metrics(answer, item))
    if item.has_events and item.history:
        metrics.update(event_metrics(item, item.history, reply, answer))
    for constraint in item.constraints:
        if registry.get(CONSTRAINT, constraint.type).cost:
            metrics.update(_cost_metrics(registry, item, constraint, answer, verdict))
    return metrics


def _cost_metrics(registry: Registry, item: Item, optimal: Constraint, answer: Answer, verdict: Verdict) -> Metrics:
    """Report whether an answer is a solution at all, and if so its cost over the optimum."""
    others = (check for check in verdict.checks if check.required and check.type != optimal.type)
    feasible = answer is not NO_SOLUTION and all(check.passed for check in others)
    metrics: dict[str, Json] = {"feasible": feasible}
    cost_of = registry.get(CONSTRAINT, optimal.type).cost
    optimum = optimal.params["optimum"]
    if feasible and optimum and cost_of and item.final_graph:
        cost = cost_of(answer, item.final_graph)
        if cost is not None:
            metrics["cost_ratio"] = float(cost / optimum)
    return metrics


def _as_check(constraint: Constraint, failure: Failure | None) -> Check:
    """Record how one constraint came out. The feedback on a hidden one gives nothing away."""
    identity = constraint.type, constraint.category, constraint.hidden, constraint.required
    if failure is None:
        return _passed_check(*identity)
    feedback = NOT_RIGHT if constraint.hidden else failure.feedback or failure.reason
    return Check(*identity, False, failure.violations, failure.reason, feedback)


@cache
def _passed_check(name: str, category: str, hidden: bool, required: bool) -> Check:
    """Return the record of a constraint that holds. Most do, so the records are shared."""
    return Check(name, category, hidden, required, True, 0, "", "")
