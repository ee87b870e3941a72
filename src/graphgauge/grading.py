"""Grade a reply: read it as the item's answer type, then check each constraint."""

import dataclasses
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from graphgauge.core.answer_types import ANSWER_READER, json_of
from graphgauge.core.answers import NO_SOLUTION, Answer
from graphgauge.core.checking import call_constraint, failure_of
from graphgauge.core.constraint_types import CONSTRAINT, ConstraintType
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import id_code
from graphgauge.core.item import Constraint, Item, Question
from graphgauge.core.json_values import Json
from graphgauge.core.keywords import StrPaths, names_of
from graphgauge.core.limits import REPLY_BYTES, fits_in_a_reply
from graphgauge.core.registry import Registry, installed_registry
from graphgauge.core.verdict import INFEASIBLE, NOT_MARKED, NOT_RIGHT, Check, Failure, Metrics, Reading, Status, Verdict
from graphgauge.verifiers.metrics.matrix_errors import event_metrics
from graphgauge.verifiers.metrics.node_sets import set_metrics
from graphgauge.verifiers.readers.extract.chat import content_of, last_message, text_of
from graphgauge.verifiers.readers.extract.finish_reasons import is_a_fault, is_a_length_stop, is_a_tool_call
from graphgauge.verifiers.readers.reading import read_reply
from graphgauge.verifiers.steps.checking import checked_steps

_WHY_UNREAD: dict[Status, str] = {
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
    plugins: StrPaths = None,
) -> Verdict:
    """Grade one reply to a row from `generate`, `ask` or `datasets.load_dataset`.

    Any string gets a verdict, and None is the empty reply. Give the provider's `finish_reason`
    to tell a reply that was cut off from one that gives no answer. With `strict`, only an answer
    that is marked as the prompt asked is read. `plugins` names the files or modules with your own constraint types.
    """
    if reply is not None and not isinstance(reply, str):
        raise GraphGaugeError(f"the reply is of type {type(reply).__name__}. Pass its text.")
    return grade_item(registry_with(plugins), item_of(row), reply or "", finish_reason, strict)


def item_of(row: Mapping[str, Any]) -> Item:
    """Return the item of a row, whose prompt is a text or, as in a trainer's dataset, a list of chat messages."""
    if isinstance(row, Mapping) and not isinstance(row.get("prompt", ""), str):
        return Item({**row, "prompt": text_of(content_of(last_message(row["prompt"], ("user",)))) or ""})
    return Item(row)


def registry_with(plugins: StrPaths) -> Registry:
    """Return the registry that has these plug-ins. They are loaded only once, however many replies are graded."""
    return _cached_registry(names_of(plugins, "plugins")) if plugins else installed_registry()


_cached_registry = cache(Registry)


def registry_for(registry: Registry, item: Item) -> Registry:
    """Return the registry that gives an item's names the meaning that they had when it was built.

    A plug-in may have a name that we added later. It keeps it, except in the rows of the suites that came with ours.
    """
    if not registry.hides_a_verifier:
        return registry
    # Only now are any specs read, and then only the suites'.
    from graphgauge.catalog.versions import all_built_in_suites

    code = id_code(item.id)
    releases = (suite.release for suite in all_built_in_suites() if suite.code == code and item.task in suite.tasks)
    return registry.with_ours_first if any(map(registry.clashes, releases)) else registry


def check_steps(row: Mapping[str, Any], reply: str) -> list[tuple[str, bool | None]]:
    """List each line of a reply before its answer, with whether it is true of the row's graph.

    That is None for a line that is not in the form of our references' steps.
    """
    return list(checked_steps(Item(row), reply))


def has_steps(row: Mapping[str, Any]) -> bool:
    """Tell whether a row's reference reasons before it answers. If it does not, it is the marked answer alone."""
    return Item(row).has_steps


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
    return read_and_grade(registry, item, reply, finish_reason, strict, with_metrics).verdict


class Graded(NamedTuple):
    """A verdict, and the answers that the reply offers, as they were read."""

    verdict: Verdict
    answers: Sequence[Answer] = ()


def read_and_grade(
    registry: Registry, item: Item, reply: str, finish_reason: str | None, strict: bool, with_metrics: bool
) -> Graded:
    """Grade one reply to an item, and keep what was read from it."""
    grader = _ItemGrader(registry, item)
    if is_a_fault(finish_reason):
        return Graded(grader.unread("error"))
    if is_a_tool_call(finish_reason):
        return Graded(grader.unread("unparseable", "the model called a tool, and did not answer"))
    if not fits_in_a_reply(reply):
        return Graded(grader.unread("unparseable", str(REPLY_BYTES.exceeded("the reply's size in bytes"))))

    reading = grader.read(reply, strict)
    cut_off = is_a_length_stop(finish_reason)
    if not reading.values or (cut_off and reading.to_the_end):
        return Graded(grader.unread("truncated" if reading.left_open or cut_off else "unparseable", reading.reason))
    if strict and not reading.format_ok:
        return Graded(grader.unread("truncated" if cut_off else "unparseable", NOT_MARKED))

    answer, *alternatives = reading.values
    verdict = grader.check(answer, reading.format_ok)
    overlap = set_metrics(reading.values, item) if with_metrics else {}
    # A reply that offers several answers is right only if all of them are.
    if verdict.correct:
        for alternative in alternatives:
            other = grader.check(alternative, reading.format_ok)
            if not other.correct:
                return Graded(dataclasses.replace(other, metrics=overlap), reading.values)
    metrics = {**grader.metrics(reply, answer, verdict), **overlap} if with_metrics else None
    return Graded(dataclasses.replace(verdict, metrics=metrics) if metrics else verdict, reading.values)


def unread(registry: Registry, item: Item, status: Status, reason: str = "") -> Verdict:
    """Return the verdict on a reply from which no answer was read. It fails every constraint."""
    return _ItemGrader(registry, item).unread(status, reason)


def is_right(registry: Registry, item: Item, answer: Answer) -> bool:
    """Tell whether an answer meets every required constraint of an item."""
    registry = registry_for(registry, item)
    required = (constraint for constraint in item.constraints if constraint.required)
    return not any(failure_of(registry, constraint, answer, item) for constraint in required)


class _ItemGrader:
    """An item with the functions that grade it. They are looked up first, so an unknown one always stops the job."""

    def __init__(self, registry: Registry, item: Item) -> None:
        registry = registry_for(registry, item)
        self.item = item
        self.reader = registry.get(ANSWER_READER, item.answer_type)
        with_types = [(constraint, registry.get(CONSTRAINT, constraint.type)) for constraint in item.constraints]
        self.constraints = [(constraint, its_type) for constraint, its_type in with_types if not constraint.implied]
        self.implied = [(constraint, its_type) for constraint, its_type in with_types if constraint.implied]

    def read(self, reply: str, strict: bool) -> Reading:
        """Read a reply as the item's answer type. A reader that raises stops the job, and never gives a score of 0."""
        question = Question(self.item)
        try:
            return read_reply(self.reader, reply, question, strict)
        except GraphGaugeError:
            raise
        except Exception as error:
            raise self._fault(error, "Its `parse` must return an answer or None for any text.") from error

    def unread(self, status: Status, reason: str = "") -> Verdict:
        """Return the verdict on a reply from which no answer was read."""
        failure = Failure(reason or _WHY_UNREAD[status])
        checks = [_as_check(constraint, failure) for constraint, _ in self.constraints]
        metrics = {**self.reader.unread_metrics, **set_metrics((), self.item)}
        if any(constraint_type.cost for _, constraint_type in self.constraints):
            metrics["feasible"] = False
        return Verdict(False, status, 0.0, None, False, checks, metrics)

    def check(self, answer: Answer, format_ok: bool) -> Verdict:
        """Check an answer against each constraint in turn. An answer that is already wrong has no cost."""
        checks: list[Check] = []
        correct = True
        passed = 0
        for constraint, constraint_type in self.constraints:
            if not correct and constraint_type.cost:
                failure: Failure | None = INFEASIBLE
            else:
                failure = call_constraint(constraint_type, constraint, answer, self.item)
            checks.append(_as_check(constraint, failure))
            if failure is None:
                passed += 1
            elif constraint.required:
                correct = False
        if correct and (broken := self._broken_implied(answer)):
            checks += broken
            correct = False
        status: Status = "correct" if correct else "wrong"
        return Verdict(correct, status, passed / len(checks), self._json_of(answer), format_ok, checks)

    def _broken_implied(self, answer: Answer) -> list[Check]:
        """Check the implied constraints of an answer that meets the others. One fails only if its spec is mistaken."""
        checks = []
        for constraint, constraint_type in self.implied:
            if failure := call_constraint(constraint_type, constraint, answer, self.item):
                checks.append(_as_check(constraint, failure))
        return checks

    def metrics(self, reply: str, answer: Answer, verdict: Verdict) -> Metrics:
        """Gather the figures that the answer type, the events and any cost have to report."""
        item = self.item
        try:
            metrics = dict(self.reader.metrics(answer, item))
        except GraphGaugeError:
            raise
        except Exception as error:
            raise self._fault(error, "Its `metrics` must take all that `parse` returns, even NO_SOLUTION.") from error
        if item.has_events and item.history:
            metrics.update(event_metrics(item, item.history, reply, answer))
        for constraint, constraint_type in self.constraints:
            if constraint_type.cost:
                metrics.update(_cost_metrics(item, constraint, constraint_type, answer, verdict))
        return metrics

    def _json_of(self, answer: Answer) -> Json:
        """Return an answer's JSON form. The graph is decoded only for a set, which takes its order, or a plug-in."""
        needs_graph = isinstance(answer, set | frozenset) or self.reader.is_from_a_plugin
        graph = self.item.final_graph if needs_graph else None
        try:
            return json_of(self.reader, answer, graph)
        except Exception as error:
            raise self._fault(error, "Its `to_json` must take all that `parse` returns.") from error

    def _fault(self, error: Exception, remedy: str) -> GraphGaugeError:
        """Return the error that stops the job when the answer type's own code raises."""
        return GraphGaugeError(
            f"the answer type {self.item.answer_type!r} in {type(self.reader).__module__} raised "
            f"{type(error).__name__}: {error}. {remedy}"
        )


def _cost_metrics(
    item: Item, optimal: Constraint, its_type: ConstraintType, answer: Answer, verdict: Verdict
) -> Metrics:
    """Report whether an answer is a solution at all, and if so its cost over the optimum."""
    others = (check for check in verdict.checks if check.required and check.type != optimal.type)
    feasible = answer is not NO_SOLUTION and all(check.passed for check in others)
    metrics: dict[str, Json] = {"feasible": feasible}
    cost_of = its_type.cost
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
