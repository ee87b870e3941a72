"""Mark the figures that cannot be compared at face value, and find the best of those that can."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, TypeVar

from graphgauge.dataset.manifest import SetRecord
from graphgauge.results.graded import Graded
from graphgauge.results.metrics import Metric

from .estimates import Estimate, marked
from .table import OTHER_ITEMS

Who = TypeVar("Who")

_SKILLS_SQL = """
    SELECT entrant, skill, min(run_number), count(DISTINCT id) FROM graded WHERE skill IS NOT NULL GROUP BY ALL
"""


class SetCoverage(NamedTuple):
    """How much of a set one entrant has results on."""

    record: SetRecord
    #: The number of items of each skill.
    counts: dict[str, int]

    @property
    def title(self) -> str:
        """The name of a figure on these items, such as "gauge (5 of 6 skills: no see)"."""
        return self.record.title(self.counts)

    def lacks_some_of(self, skills: Collection[str | None]) -> bool:
        """Tell whether any item of these skills has no results."""
        return any(self.counts.get(skill, 0) < size for skill, size in self.record.sizes.items() if skill in skills)


def set_coverages(graded: Graded, figures: Iterable[Estimate] | None = None) -> dict[int, SetCoverage]:
    """Return, by its index, the coverage of each entrant that has results on a set, and any of these figures."""
    coverages: dict[int, SetCoverage] = {}
    for entrant, skill, run_number, items in graded.db.execute(_SKILLS_SQL).fetchall():
        if record := graded.releases[run_number].manifest.item_set:
            coverages.setdefault(entrant, SetCoverage(record, {})).counts[skill] = items
    if figures is None:
        return coverages
    shown = {source.entrant for figure in figures for source in figure.coverage.sources}
    return {entrant: coverage for entrant, coverage in coverages.items() if entrant in shown}


def with_other_items_marked(rivals: Mapping[Who, Estimate]) -> dict[Who, Estimate]:
    """Mark the figures that are not on the fullest set of items. If no one set is that, all are marked."""
    sharing = Counter(estimate.coverage.signature for estimate in rivals.values())
    sizes: defaultdict[int, int] = defaultdict(int)
    for estimate in rivals.values():
        sizes[estimate.coverage.signature] = estimate.coverage.items
    standings = {signature: (sizes[signature], count) for signature, count in sharing.items()}
    fullest = [signature for signature, standing in standings.items() if standing == max(standings.values())]
    return {
        who: estimate if fullest == [estimate.coverage.signature] else marked(estimate, OTHER_ITEMS)
        for who, estimate in rivals.items()
    }


def best_of(rivals: Mapping[Who, Estimate], metric: Metric) -> list[Who]:
    """List the best of the figures that are on the same items. There is none unless it beats some other."""
    if metric.higher_is_better is None:
        return []
    merits = {who: merit(estimate, metric) for who, estimate in rivals.items() if OTHER_ITEMS not in estimate.marks}
    highest = max(merits.values(), default=0)
    best = [who for who, its_merit in merits.items() if math.isclose(its_merit, highest)]
    return best if len(best) < len(merits) else []


def merit(estimate: Estimate, metric: Metric) -> float:
    """Return a number that is higher for a better figure. A bound counts as a little beyond its value."""
    if estimate.value is None:
        return -math.inf
    value = estimate.value + {"above": 0.5, "below": -0.5, "": 0}[estimate.bound]
    return -value if metric.higher_is_better is False else value
