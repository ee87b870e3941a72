"""Keep one model's outcomes on the items that have a number of nodes, by task and size, for its horizon."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from pydantic import ValidationError

from graphgauge.catalog.spec_file import read_raw_spec
from graphgauge.catalog.suite_specs import SuiteSpec
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import Item
from graphgauge.core.sizes import nodes_in
from graphgauge.core.verdict import Status
from graphgauge.dataset.manifest import REBUILD
from graphgauge.dataset.stored import Release
from graphgauge.results.horizon import Rung, horizon_of, horizons_of
from graphgauge.results.summary_format import Horizon
from graphgauge.results.task_names import SuiteTask, task_names


class HorizonTotals:
    """Running totals by task and size. Items whose difficulty is not a number of nodes are passed over."""

    def __init__(self) -> None:
        self._rungs: defaultdict[SuiteTask, dict[int, Rung]] = defaultdict(dict)

    def add(self, task: SuiteTask, item: Item, statuses: Iterable[Status]) -> None:
        """Count the samples of one item."""
        row = item.row
        nodes = nodes_in(row["difficulty"])
        if nodes is None:
            return
        rung = self._rungs[task].setdefault(nodes, Rung())
        for status in statuses:
            rung.add(row["problem_id"], status)

    def merge(self, other: "HorizonTotals") -> None:
        """Add the same model's totals on other items to these."""
        for task, rungs in other._rungs.items():
            for nodes, rung in rungs.items():
                self._rungs[task].setdefault(nodes, Rung()).merge(rung)

    def by_suite(self, release: Release) -> dict[str, Horizon]:
        """Return the horizons of each suite in which some task has replies at two sizes. A set has none.

        Where each size has other tasks, as in a set, a fall in accuracy may be due to the tasks and not to the size.
        """
        if release.manifest.item_set:
            return {}
        found = {}
        for suite in dict.fromkeys(task.suite for task in self._rungs):
            by_task = {one.task: rungs for one, rungs in self._rungs.items() if one.suite == suite}
            horizons = horizons_of(by_task, _kinds_of(release, suite))
            if horizons and horizons["by_task"]:
                found[suite] = horizons
        return found

    def overall(self, by_suite: Mapping[str, Horizon], names: Mapping[SuiteTask, str]) -> Horizon | None:
        """Return the horizon of these suites together, with their tasks under these names, or None if it has none."""
        tasks = [task for task in self._rungs if task.suite in by_suite]
        together: Horizon | None
        if len(by_suite) == 1:
            (together,) = by_suite.values()
        else:
            together = horizon_of([self._rungs[task] for task in tasks])
        if together is None:
            return None
        by_task = {
            names[one]: by_suite[one.suite]["by_task"][one.task]
            for one in tasks
            if one.task in by_suite[one.suite]["by_task"]
        }
        return {**together, "by_kind": _by_kind(by_suite), "by_task": by_task}


def _by_kind(by_suite: Mapping[str, Horizon]) -> dict[str, Horizon]:
    """Return the horizon of each suite's kinds. Like a task, a kind that several suites have is `suite/kind`."""
    names = task_names(SuiteTask(suite, kind) for suite, horizons in by_suite.items() for kind in horizons["by_kind"])
    return {name: by_suite[suite]["by_kind"][kind] for (suite, kind), name in names.items()}


def _kinds_of(release: Release, suite: str) -> Mapping[str, Collection[str]]:
    """Return the tasks of each kind, from the release's own copy of a suite's spec."""
    path = release.folder / "specs" / "suites" / f"{suite}.yaml"
    try:
        return SuiteSpec.model_validate(read_raw_spec(path).data).kinds
    except (GraphGaugeError, ValidationError):
        raise GraphGaugeError(f"{path}: this spec cannot be read. {REBUILD}") from None
