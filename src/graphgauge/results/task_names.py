"""Name tasks so that those of different suites stay apart."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple


class SuiteTask(NamedTuple):
    """A task of one suite."""

    suite: str
    task: str


def task_names(tasks: Iterable[SuiteTask]) -> dict[SuiteTask, str]:
    """Give each task its plain name if only one of the suites has it, and otherwise `suite/task`."""
    distinct = list(dict.fromkeys(tasks))
    suites_with = Counter(one.task for one in distinct)
    return {one: one.task if suites_with[one.task] == 1 else f"{one.suite}/{one.task}" for one in distinct}
