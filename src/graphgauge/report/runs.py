"""Results folders in DuckDB, each joined to its release."""

import contextlib
import json
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import duckdb

from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset.stored import Release
from graphgauge.files.text import read_text
from graphgauge.results.query import parquet
from graphgauge.results.store import SUMMARY, release_of, results_file

# What does not fit goes to disk.
_MEMORY = "400MB"
_OF_ITEMS = "suite, split, task, difficulty, graph_id, problem_id, variant, num_nodes"


class Run(NamedTuple):
    name: str
    results: Path
    summary: Mapping[str, Any]
    release: Release

    @property
    def items(self) -> str:
        """SQL for its release's rows."""
        shards = (shard for record in self.release.splits.values() for shard in record.shards)
        return parquet([self.release.folder / shard.path for shard in shards])


def open_runs(folders: Sequence[Path], release: Path | None) -> list[Run]:
    runs, unique = [], list({folder.resolve(): folder for folder in folders}.values())
    names = [folder.resolve().name for folder in unique]
    for folder, name in zip(unique, names, strict=True):
        results = results_file(folder)
        try:
            summary = json.loads(read_text(folder / SUMMARY))
            summary["skipped"]
        except (json.JSONDecodeError, KeyError, TypeError):
            raise GraphGaugeError(f"{folder / SUMMARY}: it is damaged. Run `validate --out` again.") from None
        place = release or release_of(folder)
        runs.append(Run(name if names.count(name) == 1 else str(folder), results, summary, Release(place)))
    return runs


@contextlib.contextmanager
def joined(runs: Sequence[Run]) -> Iterator[duckdb.DuckDBPyConnection]:
    """With the table `graded`: each verdict without its texts, its item's facets, and its run's number as `place`."""
    config: dict[str, Any] = {"autoinstall_known_extensions": False, "memory_limit": _MEMORY, "threads": 2}
    with (
        tempfile.TemporaryDirectory(prefix="graphgauge-") as scratch,
        duckdb.connect(Path(scratch, "graded.duckdb"), config=config) as connection,
    ):
        connection.execute("SET enable_progress_bar = false")
        selects = (
            f"SELECT {at} AS place, model, id, sample, round, final, strategy, "
            f"correct, status, error_kind, {_OF_ITEMS} "
            f"FROM {parquet([run.results])} r LEFT JOIN {run.items} i USING (id)"
            for at, run in enumerate(runs)
        )
        try:
            connection.execute(f"CREATE TABLE graded AS {' UNION ALL '.join(selects)}")
        except duckdb.Error as error:
            raise GraphGaugeError(f"the results or their release cannot be read. Make them again. {error}") from None
        for (at,) in connection.execute("SELECT DISTINCT place FROM graded WHERE task IS NULL").fetchall():
            raise GraphGaugeError(
                f"{runs[at].results}: it has items that {runs[at].release.folder} lacks. "
                "Give its own release as --release."
            )
        yield connection
