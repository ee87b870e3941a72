"""Time a whole build, and print what the suite's page reports: python benchmarks/build.py."""

import resource
import tempfile
import time
from pathlib import Path

from graphgauge.core.terminal import table
from graphgauge.loading import open_catalog
from graphgauge.release.build import build
from graphgauge.release.stored import Release
from graphgauge.results.query import query
from graphgauge.selection import Selectors

SIZES = """
SELECT difficulty, round(avg(num_nodes), 1) AS nodes, round(avg(num_edges), 1) AS edges
FROM items WHERE split = 'test_sizes' GROUP BY 1 ORDER BY 2
"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        manifest = build(open_catalog(), ["graphinstruct"], Path(folder), Selectors(), seed=0)
        seconds = time.perf_counter() - start
        peak = max(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        size = sum(path.stat().st_size for path in Path(folder).rglob("*.parquet"))
        print(f"{manifest.rows:,} rows, {seconds:.1f} s, {peak / 1024:.0f} MiB in one process, {size / 1e6:.0f} MB")
        print(table(*query(SIZES, Release(Path(folder)))))
