"""SQL over a release's items and any results, with DuckDB."""

import glob
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import duckdb

from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset.stored import Release

from .store import results_file


def query(sql: str, release: Release, results: Sequence[Path] = ()) -> tuple[list[str], list[tuple[Any, ...]]]:
    """The column names and rows of the last statement."""
    shards = [release.folder / shard.path for record in release.splits.values() for shard in record.shards]
    files = list({path.resolve(): path for path in map(results_file, results)}.values())
    release.check_digests()
    with duckdb.connect(config={"autoinstall_known_extensions": False}) as connection:
        try:
            connection.execute("SET enable_progress_bar = false")
            # Or a name that is no table would be looked up among the variables of this function.
            connection.execute("SET python_enable_replacements = false")
            connection.execute(f"CREATE VIEW items AS FROM {parquet(shards)}")
            if files:
                connection.execute(f"CREATE VIEW results AS {_runs(connection, files)}")
            cursor = connection.execute(sql)
            if cursor is None or not cursor.description:
                raise GraphGaugeError("there is no query. Give SQL such as: SELECT count(*) FROM items")
            return [column[0] for column in cursor.description], cursor.fetchall()
        except duckdb.Error as error:
            if not files and "name results does not exist" in str(error):
                raise GraphGaugeError("the view `results` needs --results, a folder from `validate --out`.") from None
            raise GraphGaugeError(f"the query failed. {error}") from None


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def parquet(paths: Sequence[Path]) -> str:
    """SQL that reads these files, whatever characters their names hold."""
    names = ", ".join(_quoted(glob.escape(str(path.resolve()))) for path in paths)
    return f"read_parquet([{names}], hive_partitioning = false)"


def _runs(connection: duckdb.DuckDBPyConnection, files: Sequence[Path]) -> str:
    """All the results. Runs that share a name go by their folders' paths, so that the key stays a key."""
    names = [connection.execute(f"SELECT run FROM {parquet([path])} LIMIT 1").fetchall() for path in files]
    runs = [
        _quoted(str(path.parent)) if names.count(name) > 1 else "run" for path, name in zip(files, names, strict=True)
    ]
    selects = (f"SELECT * REPLACE ({run} AS run) FROM {parquet([path])}" for path, run in zip(files, runs, strict=True))
    return " UNION ALL BY NAME ".join(selects)
