"""Build gauge with several seeds, and print what cheap policies score on each: `python benchmarks/gauge.py 0 1 2 3 4`.

A set has a few rows of each task, so a policy that is chosen on those rows flatters itself. Each is given both ways.
"""

import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

from graphgauge.builders.problem import Series

from graphgauge.building.policies import is_right_by, policies_of
from graphgauge.building.selection import Selectors
from graphgauge.core.item import Item
from graphgauge.dataset.baselines import best_constants
from graphgauge.dataset.items import choose_items
from graphgauge.files.terminal import table
from graphgauge.loading.opening import open_catalogs

CONSTANT = "constant"


class Build:
    """The rows of gauge with one seed, and how many of each task's rows each policy gets right."""

    def __init__(self, seed):
        items = choose_items(open_catalogs(), ["gauge"], None, Selectors(), seed, workers=1)
        with tempfile.TemporaryDirectory() as folder:
            start = time.process_time()
            release = items.open(Path(folder, "release")).release
            self.seconds = time.process_time() - start
            self.rows = list(release.rows())
        rows_by_series = defaultdict(list)
        for row in self.rows:
            rows_by_series[Series.of(row)].append(row)
        registry = items.catalog.registry
        self.right = defaultdict(Counter)
        self.fitted_constant = 0
        for series, rows in rows_by_series.items():
            recorded = release.splits[series.suite, series.split].tasks[series.task]
            self.right[series][CONSTANT] = round(recorded.baseline.accuracy * len(rows))
            self.fitted_constant += round(best_constants(registry, rows)[series.task].accuracy * len(rows))
            for policy in policies_of(items.catalog, series):
                self.right[series][policy] = sum(is_right_by(registry, policy, Item(row)) for row in rows)

    def right_by_the_best_of(self, builds):
        """Count the rows that are right if each task takes the policy that does best in these builds."""
        total = 0
        for series, right in self.right.items():
            total += right[max(right, key=lambda policy: sum(build.right[series][policy] for build in builds))]
        return total


def line_of(seed, builds):
    """Return the figures of one seed."""
    build = builds[seed]
    others = [other for other in builds.values() if other is not build]
    first = next(iter(builds.values()))
    lengths = [len(row["prompt"]) for row in build.rows]
    counts = [
        sum(right[CONSTANT] for right in build.right.values()),
        build.fitted_constant,
        build.right_by_the_best_of([build]),
        build.right_by_the_best_of(others),
    ]
    shared = [len({row[key] for row in build.rows} & {row[key] for row in first.rows}) for key in ("id", "graph_id")]
    return [
        seed,
        *(f"{count / len(build.rows):.1%}" for count in counts),
        f"{sum(lengths):,}",
        f"{max(lengths):,}",
        len({row["graph_id"] for row in build.rows}),
        *shared,
        f"{build.seconds:.0f}",
    ]


if __name__ == "__main__":
    by_seed = {int(seed): Build(int(seed)) for seed in sys.argv[1:] or range(5)}
    header = ["seed", "baseline", "constant, fitted", "shortcut", "shortcut, chosen on the other seeds"]
    header += ["characters", "longest", "graphs", "ids as the first", "graphs as the first", "CPU s"]
    print(table(header, [line_of(seed, by_seed) for seed in by_seed]))
