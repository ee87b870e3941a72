"""Run SQL over a release's items and any results, with DuckDB."""

import contextlib
import glob
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset.stored import Release
from graphgauge.files.terminal import say

from .store import CHEAP_COLUMNS, DETAIL_COLUMNS, results_file
from .versions import conflicts_among, versions_of_results

_SQL_TYPES = {
    pa.string(): "VARCHAR",
    pa.large_string(): "VARCHAR",
    pa.int64(): "BIGINT",
    pa.float64(): "DOUBLE",
    pa.bool_(): "BOOLEAN",
}


class QueryResult(NamedTuple):
    """The table that a query gives."""

    column_names: list[str]
    rows: list[tuple[Any, ...]]


def query(sql: str, release: Release, results: Sequence[Path] = ()) -> QueryResult:
    """Run SQL over the views `items` and `results`, and return what its last statement gives.

    `results` names results folders. One that is named twice counts once.
    """
    files = list({path.resolve(): path for path in map(results_file, results)}.values())
    release.check_digests()
    _warn_of_other_versions(release, results)
    with duckdb.connect(config={"autoinstall_known_extensions": False}) as connection:
        try:
            hide_progress_bar(connection)
            # Or a name that is no table would be looked up among the variables of this function.
            connection.execute("SET python_enable_replacements = false")
            connection.execute(f"CREATE VIEW items AS FROM {items_sql(release)}")
            if files:
                connection.execute(f"CREATE VIEW results AS {_all_results_sql(connection, files)}")
            cursor = connection.execute(sql)
            if cursor is None or not cursor.description:
                raise GraphGaugeError("there is no query. Give SQL such as: SELECT count(*) FROM items")
            return QueryResult([name for name, *_ in cursor.description], cursor.fetchall())
        except duckdb.Error as error:
            if not files and "name results does not exist" in str(error):
                raise GraphGaugeError("the view `results` needs --results, a folder from `validate --out`.") from None
            raise GraphGaugeError(f"the query failed. {error}") from None


def _warn_of_other_versions(release: Release, results: Sequence[Path]) -> None:
    """Warn if the results, or they and the release, are of different versions of one suite."""
    held = {name: suite.version for name, suite in release.manifest.suites.items()}
    if conflicts := conflicts_among([held, *map(versions_of_results, results)]):
        say(
            f"Warning: these are of different versions: {', '.join(conflicts)}. Group `results` by `run`. "
            f"A join with `items` keeps only the results on {release.folder}.",
            aside=True,
        )


def hide_progress_bar(connection: duckdb.DuckDBPyConnection) -> None:
    """Turn off DuckDB's own progress bar. In a notebook without widgets it is off already, and may not be set."""
    with contextlib.suppress(duckdb.InvalidInputException):
        connection.execute("SET enable_progress_bar = false")


def items_sql(release: Release) -> str:
    """Return the SQL for a table of all the rows of a release."""
    return parquet_sql([release.folder / shard.path for split in release.splits.values() for shard in split.shards])


def parquet_sql(paths: Sequence[Path]) -> str:
    """Return the SQL for a table of the rows of these Parquet files, whatever characters their names hold."""
    names = ", ".join(_string_literal(glob.escape(str(path.resolve()))) for path in paths)
    return f"read_parquet([{names}], hive_partitioning = false)"


def results_sql(path: Path) -> str:
    """Return the SQL for a table of the rows of one results file. A column that is newer than the file is null."""
    stored = pq.read_schema(path).names
    newer = DETAIL_COLUMNS | CHEAP_COLUMNS
    nulls = [f"NULL::{_SQL_TYPES[kind]} AS {name}" for name, kind in newer.items() if name not in stored]
    return f"(SELECT {', '.join(['*', *nulls])} FROM {parquet_sql([path])})"


def _all_results_sql(connection: duckdb.DuckDBPyConnection, files: Sequence[Path]) -> str:
    """Return the SQL that selects the rows of all these results files.

    Runs that share a name are renamed to their folders' paths, so that the column `run` still tells them apart.
    """
    run_names = [connection.execute(f"SELECT run FROM {parquet_sql([path])} LIMIT 1").fetchall() for path in files]
    selects = []
    for path, name in zip(files, run_names, strict=True):
        run = _string_literal(str(path.parent)) if run_names.count(name) > 1 else "run"
        selects.append(f"SELECT * REPLACE ({run} AS run) FROM {results_sql(path)}")
    return " UNION ALL BY NAME ".join(selects)


def _string_literal(text: str) -> str:
    """Quote a text for SQL."""
    return "'" + text.replace("'", "''") + "'"
