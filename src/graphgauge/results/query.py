"""SQL over a release's items and any results, with DuckDB."""

import glob
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import duckdb

from ..core.errors import GraphGaugeError
from ..release.stored import Release
from .store import results_file


def query(sql: str, release: Release, results: Sequence[Path] = ()) -> tuple[list[str], list[tuple[Any, ...]]]:
    """The column names and rows of the last statement."""
    shards = [release.folder / shard.path for record in release.splits.values() for shard in record.shards]
    files = list({path.resolve(): path for path in map(results_file, results)}.values())
    with duckdb.connect(config={"autoinstall_known_extensions": False}) as connection:
        try:
            connection.execute("SET enable_progress_bar = false")
            connection.read_parquet(list(map(_literally, shards)), hive_partitioning=False).create_view("items")
            if files:
                _runs(connection, files).create_view("results")
            cursor = connection.execute(sql)
            if cursor is None or not cursor.description:
                raise GraphGaugeError("there is no query. Give SQL such as: SELECT count(*) FROM items")
            return [column[0] for column in cursor.description], cursor.fetchall()
        except duckdb.Error as error:
            if not files and "name results does not exist" in str(error):
                raise GraphGaugeError("the view `results` needs --results, a folder from `validate --out`.") from None
            if not isinstance(error, duckdb.ParserException | duckdb.BinderException | duckdb.CatalogException):
                release.check_digests()
            raise GraphGaugeError(f"the query failed. {error}") from None


def _literally(path: Path) -> str:
    return glob.escape(str(path.resolve()))


def _runs(connection: duckdb.DuckDBPyConnection, files: Sequence[Path]) -> duckdb.DuckDBPyRelation:
    """All the results. Runs that share a name go by their folders' paths, so that the key stays a key."""
    runs = [connection.read_parquet(_literally(path), hive_partitioning=False) for path in files]
    names = [run.select("run").limit(1).fetchone() for run in runs]
    for at, path in enumerate(files):
        if names.count(names[at]) > 1:
            renamed = duckdb.ConstantExpression(str(path.parent)).alias("run")
            runs[at] = runs[at].project(renamed, duckdb.StarExpression(exclude=["run"]))
    combined = runs[0]
    for run in runs[1:]:
        combined = combined.union(run)
    return combined
