"""Find each task's best cheap policy in a split, and replay it on the rows of a release."""

import math
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from graphgauge.building.policies import Policy, is_right_by
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import Item, Row
from graphgauge.core.registry import Registry
from graphgauge.core.shortcuts import SHORTCUT

from .manifest import Baseline, BestShortcut, TaskRecord

#: Where a task has more problems than this, about so many choose the one policy that is tried on all.
MOST_SCREENED = 500
# On so many problems, a score is seldom further off than this.
_SCREENING_MARGIN = 0.06

#: For each task and policy, the number of rows that it gets right.
Passes = Counter[tuple[str, Policy]]


class Trial(NamedTuple):
    """The policies to try on a task's rows."""

    policies: Sequence[Policy]
    #: They are tried on one problem in so many.
    stride: int = 1


class Replay:
    """Tells whether policies get rows right. The variants of a problem follow each other, and share the work."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._asked: tuple[str | None, ...] = ()
        self._outcomes: dict[Policy, bool] = {}

    def is_right(self, policy: Policy, item: Item) -> bool:
        """Tell whether a policy gets an item right."""
        row = item.row
        asked = (row["constraints"], row["args"], row["graph"], row["answer_type"])
        if asked != self._asked:
            self._asked = asked
            self._outcomes.clear()
        if policy not in self._outcomes:
            try:
                self._outcomes[policy] = is_right_by(self._registry, policy, item)
            except GraphGaugeError as error:
                raise GraphGaugeError(f"item {item.id}: {error}") from error
        return self._outcomes[policy]

    def best_is_right(self, task: TaskRecord, item: Item, baseline_correct: bool) -> bool | None:
        """Tell whether a task's recorded best policy gets an item right, or return None if that cannot be known."""
        if task.shortcut is None or absent_shortcut(self._registry, task):
            return None
        policy = policy_of(task.shortcut)
        return self.is_right(policy, item) if policy else baseline_correct


def policy_of(best: BestShortcut) -> Policy | None:
    """Return the policy that a manifest records, or None if that is the constant."""
    return Policy(best.name, best.negated) if best.name else None


def absent_shortcut(registry: Registry, task: TaskRecord) -> str | None:
    """Return the name of a task's best shortcut if it is not loaded, as when its plug-in is not given."""
    name = task.shortcut.name if task.shortcut else None
    return name if name and not registry.has(SHORTCUT, name) else None


def screening(policies: Mapping[str, Sequence[Policy]], problems: Mapping[str, int]) -> dict[str, Trial]:
    """Return a trial on a sample for each task that has too many problems to try all its policies on."""
    return {
        task: Trial(its_policies, stride=math.ceil(problems[task] / MOST_SCREENED))
        for task, its_policies in policies.items()
        if its_policies and problems[task] > MOST_SCREENED
    }


def count_passes(registry: Registry, trials: Mapping[str, Trial], rows: Iterable[Row]) -> Passes:
    """Count the rows that each policy gets right, of those that its task's trial covers."""
    replay = Replay(registry)
    passed: Passes = Counter()
    for row in rows:
        trial = trials.get(row["task"])
        if trial is None or zlib.crc32(row["problem_id"].encode()) % trial.stride:
            continue
        item = Item(row)
        for policy in trial.policies:
            passed[row["task"], policy] += replay.is_right(policy, item)
    return passed


def finalists(task: str, trial: Trial, passed: Passes, rows: int, baseline: Baseline) -> list[Policy]:
    """List the policy that led a trial on a sample, unless it is plain that the constant is better."""
    best = _leader(task, trial.policies, passed)
    estimate = passed[task, best] * trial.stride / rows
    return [best] if estimate > 0 and estimate > baseline.accuracy - _SCREENING_MARGIN else []


def _leader(task: str, policies: Sequence[Policy], passed: Passes) -> Policy:
    """Return the policy that got most of a task's rows right, and of several such the first."""
    return max(policies, key=lambda policy: passed[task, policy])


def best_of(task: str, policies: Sequence[Policy], passed: Passes, rows: int, baseline: Baseline) -> BestShortcut:
    """Return the record of a task's best cheap policy. That is the constant, unless another scores more."""
    if policies:
        best = _leader(task, policies, passed)
        accuracy = passed[task, best] / rows
        if accuracy > baseline.accuracy:
            return BestShortcut(name=best.shortcut, negated=best.negated, accuracy=accuracy)
    return BestShortcut(name=None, accuracy=baseline.accuracy)
