"""Grade a reply: read it as the answer type, then check each constraint."""

import dataclasses
import inspect
from collections.abc import Mapping
from functools import cache
from typing import Any

from .core.answers import NO_SOLUTION, answer_to_json
from .core.errors import GraphGaugeError
from .core.finish_reasons import is_a_fault, is_a_length_stop
from .core.graph import Graph
from .core.item import Constraint, Item, Question
from .core.keywords import Places, names_of
from .core.limits import REPLY_BYTES
from .core.registry import Function, Registry, installed_registry
from .core.verdict import INFEASIBLE, NOT_MARKED, NOT_RIGHT, Check, Failure, Status, Verdict

# These are rates over all items, so an unread reply counts against them.
_UNREAD_METRICS: dict[str, dict[str, Any]] = {
    "witnessed": {"decision_correct": False},
    "edge_list": {"correct_rate": 0.0},
}
_UNREAD: dict[Status, str] = {
    "unparseable": "the reply commits to no answer of the form asked for",
    "truncated": "the reply was cut off before it gave an answer",
    "missing": "there is no reply",
    "error": "the provider failed",
}


def grade(
    row: Mapping[str, Any],
    reply: str | None,
    *,
    finish_reason: str | None = None,
    strict: bool = False,
    plugins: Places = None,
) -> Verdict:
    """Grade one reply to a row from `generate`, `ask` or `datasets.load_dataset`.

    Any string gets a verdict, and None is the empty reply. Give the provider's `finish_reason`
    to tell a reply that was cut off from one that gives no answer. With `strict`, only an answer
    that is marked as the prompt asked is read. `plugins` names the files or modules with your own constraint types.
    """
    if reply is not None and not isinstance(reply, str):
        raise GraphGaugeError(f"the reply is of type {type(reply).__name__}. Pass its text.")
    registry = _with_plugins(names_of(plugins, "plugins")) if plugins else installed_registry()
    return grade_item(registry, Item(row), reply or "", finish_reason, strict)


_with_plugins = cache(Registry)


def check_steps(row: Mapping[str, Any], reply: str) -> list[tuple[str, bool | None]]:
    """Each line of a reply before its answer, with whether it is true of the row's graph.

    That is None for a line that is not in the form of our references' steps.
    """
    return list(installed_registry().get("checker", "steps")(Item(row), reply))


def step_metrics(registry: Registry, item: Item, reply: str) -> dict[str, Any]:
    """The steps are correct if there are some, and each is in our form and true."""
    found = [true for _, true in registry.get("checker", "steps")(item, reply)]
    counts = {"true_steps": found.count(True), "false_steps": found.count(False), "unread_steps": found.count(None)}
    return {"steps_correct": bool(found) and all(found), **counts}


def grade_item(
    registry: Registry,
    item: Item,
    reply: str,
    finish_reason: str | None = None,
    strict: bool = False,
    measured: bool = True,
) -> Verdict:
    """Without `measured`, the verdict has no metrics."""
    read = registry.get("reader", item.column("answer_type"))
    # An unknown constraint type must stop the job even if the reply is never checked against it.
    for constraint in item.constraints:
        registry.get("constraint", constraint.type)
    if is_a_fault(finish_reason):
        return unread(item, "error")
    limit = REPLY_BYTES.value
    if len(reply) > limit // 4 and len(reply.encode("utf-8", "replace")) > limit:
        return unread(item, "unparseable", str(REPLY_BYTES.passed("the reply's size in bytes")))
    reading = read(reply, Question(item, strict))
    cut_off = is_a_length_stop(finish_reason)
    if not reading.values or (cut_off and reading.to_the_end):
        return unread(item, "truncated" if reading.left_open or cut_off else "unparseable", reading.reason)
    if strict and not reading.format_ok:
        return unread(item, "truncated" if cut_off else "unparseable", NOT_MARKED)
    verdict = _judged(registry, item, reading.values[0], reading.format_ok)
    for alternative in reading.values[1:]:
        if verdict.correct and not (other := _judged(registry, item, alternative, reading.format_ok)).correct:
            return other
    metrics = _metrics(registry, item, reply, reading.values[0], verdict) if measured else None
    return dataclasses.replace(verdict, metrics=metrics) if metrics else verdict


def _metrics(registry: Registry, item: Item, reply: str, value: Any, verdict: Verdict) -> dict[str, Any]:
    of_the_type = registry.built_in("metrics", item.column("answer_type"))
    found: dict[str, Any] = of_the_type(value, item) if of_the_type else {}
    if "events" in item.args:
        found |= registry.get("metrics", "events")(item, item.history, reply, value)
    for constraint in item.constraints:
        if "optimum" in constraint.params and registry.has("objective", constraint.type):
            feasible = all(c.passed for c in verdict.checks if c.required and c.type != constraint.type)
            found["feasible"] = feasible and value is not NO_SOLUTION
            if found["feasible"] and (optimum := constraint.params["optimum"]):
                found["cost_ratio"] = float(
                    registry.get("objective", constraint.type)(value, item.final_graph) / optimum
                )
    return found


def unread(item: Item, status: Status, reason: str = "") -> Verdict:
    """The verdict where no answer was read, which fails every constraint."""
    failure = Failure(reason or _UNREAD[status])
    checks = [_check(constraint, failure) for constraint in item.constraints]
    metrics = dict(_UNREAD_METRICS.get(item.column("answer_type"), {}))
    if any("optimum" in constraint.params for constraint in item.constraints):
        metrics["feasible"] = False
    return Verdict(False, status, 0.0, None, False, checks, metrics)


def is_right(registry: Registry, item: Item, value: Any) -> bool:
    """Whether a typed value meets every required constraint."""
    return not any(c.required and failure_of(registry, c, value, item) for c in item.constraints)


def _judged(registry: Registry, item: Item, value: Any, format_ok: bool) -> Verdict:
    checks: list[Check] = []
    correct, passed = True, 0
    for c in item.constraints:
        failure = INFEASIBLE if not correct and "optimum" in c.params else failure_of(registry, c, value, item)
        checks.append(_check(c, failure))
        passed += failure is None
        correct = correct and (failure is None or not c.required)
    answer = answer_to_json(value, item.final_graph if isinstance(value, set | frozenset) else None)
    return Verdict(correct, "correct" if correct else "wrong", passed / len(checks), answer, format_ok, checks)


def failure_of(registry: Registry, constraint: Constraint, value: Any, about: Item | Graph | None) -> Failure | None:
    """Check one constraint. An item's graph is decoded only if the constraint asks for it."""
    function = registry.get("constraint", constraint.type)
    if value is NO_SOLUTION and constraint.type != "none_exists":
        return Failure("the reply says that there is no solution, but there is one", NOT_RIGHT)
    context = {"graph": about.final_graph if isinstance(about, Item) else about} if _wants_graph(function) else {}
    try:
        failure = function(value, **context, **constraint.params)
    except GraphGaugeError:
        raise
    except Exception as error:
        raise GraphGaugeError(
            f"the constraint {constraint.type!r} in {function.__module__} raised {type(error).__name__}: {error}. "
            "It must return a Failure or None for any answer."
        ) from error
    if failure is None or isinstance(failure, Failure):
        return failure
    raise GraphGaugeError(f"the constraint {constraint.type!r} returned {failure!r}. Return a Failure or None.")


@cache
def _wants_graph(function: Function) -> bool:
    return "graph" in list(inspect.signature(function).parameters)[1:]


def _check(constraint: Constraint, failure: Failure | None) -> Check:
    kind = constraint.type, constraint.category, constraint.hidden, constraint.required
    if failure is None:
        return _passed(*kind)
    feedback = NOT_RIGHT if constraint.hidden else failure.feedback or failure.reason
    return Check(*kind, False, failure.violations, failure.reason, feedback)


@cache
def _passed(kind: str, category: str, hidden: bool, required: bool) -> Check:
    return Check(kind, category, hidden, required, True, 0, "", "")
