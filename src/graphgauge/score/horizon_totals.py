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
from graphgauge.results.horizon import Rung, horizons_of
from graphgauge.results.summary_format import Horizon


class HorizonTotals:
    """Running totals by task and size. Items whose difficulty is not a number of nodes are passed over."""

    def __init__(self) -> None:
        self._rungs: defaultdict[str, dict[int, Rung]] = defaultdict(dict)
        self._suites: set[str] = set()

    def add(self, task: str, item: Item, statuses: Iterable[Status]) -> None:
        """Count the samples of one item."""
        row = item.row
        nodes = nodes_in(row["difficulty"])
        if nodes is None:
            return
        self._suites.add(row["suite"])
        rung = self._rungs[task].setdefault(nodes, Rung())
        for status in statuses:
            rung.add(row["problem_id"], status)

    def merge(self, other: "HorizonTotals") -> None:
        """Add the same model's totals on other items to these."""
        self._suites |= other._suites
        for task, rungs in other._rungs.items():
            for nodes, rung in rungs.items():
                self._rungs[task].setdefault(nodes, Rung()).merge(rung)

    def horizons(self, release: Release) -> Horizon | None:
        """Return the model's horizons, with the kinds that the release's suites name, or None if it has none."""
        return horizons_of(self._rungs, _kinds_in(release, sorted(self._suites)))


def _kinds_in(release: Release, suites: Iterable[str]) -> Mapping[str, Collection[str]]:
    """Return the tasks of each kind, from the release's own copies of these suites' specs."""
    kinds: defaultdict[str, list[str]] = defaultdict(list)
    for suite in suites:
        path = release.folder / "specs" / "suites" / f"{suite}.yaml"
        try:
            spec = SuiteSpec.model_validate(read_raw_spec(path).data)
        except (GraphGaugeError, ValidationError):
            raise GraphGaugeError(f"{path}: this spec cannot be read. {REBUILD}") from None
        for kind, tasks in spec.kinds.items():
            kinds[kind] += tasks
    return kinds
