"""Join the verdicts of some runs to their items, in one DuckDB table that views, comparisons and the report read."""

import contextlib
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import duckdb
import pyarrow as pa

from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset.stored import Release

from .entrants import Entrant, find_entrants, model_label
from .query import hide_progress_bar, items_sql, results_sql
from .runs import Run
from .versions import conflicts_among

# What does not fit goes to disk.
_MEMORY_LIMIT = "400MB"
# The columns of the results that the table leaves out, since they are long or another column replaces them.
_LEFT_OUT = ("run", "response", "reasoning", "answer", "checks")
_ITEM_COLUMNS = (
    "suite",
    "split",
    "task",
    "difficulty",
    "graph_id",
    "problem_id",
    "variant",
    "answer_type",
    "num_nodes",
    "num_edges",
)


class Graded(NamedTuple):
    """Some runs, and a database of their verdicts.

    Its table `graded` has a row for each verdict, without the long texts. Beside the columns of the results and of the
    item, a row has its item's `skill`, and the indexes `run_number` into `runs` and `entrant` into `entrants`.
    """

    db: duckdb.DuckDBPyConnection
    runs: Sequence[Run]
    entrants: Sequence[Entrant]
    #: The release of each run. Where there are no runs, there is no `graded` either, and only these can be described.
    releases: Sequence[Release]


@contextlib.contextmanager
def open_graded(runs: Sequence[Run]) -> Iterator[Graded]:
    """Open a temporary database of these runs' verdicts."""
    releases = [run.release for run in runs]
    with _temporary_database() as db:
        _create_items(db, releases, conflicts_among(run.versions for run in runs))
        _create_verdicts(db, runs)
        _check_items_are_known(db, runs)
        entrants = find_entrants(runs, db)
        _create_graded(db, entrants)
        yield Graded(db, runs, entrants, releases)


@contextlib.contextmanager
def open_releases(releases: Sequence[Release]) -> Iterator[Graded]:
    """Open a temporary database of these releases' items, for the statistics that need no results."""
    versions = ({name: suite.version for name, suite in release.manifest.suites.items()} for release in releases)
    with _temporary_database() as db:
        _create_items(db, releases, conflicts_among(versions))
        yield Graded(db, [], [], releases)


@contextlib.contextmanager
def _temporary_database() -> Iterator[duckdb.DuckDBPyConnection]:
    with (
        tempfile.TemporaryDirectory(prefix="graphgauge-") as scratch,
        duckdb.connect(
            Path(scratch, "graded.duckdb"),
            config={"autoinstall_known_extensions": False, "memory_limit": _MEMORY_LIMIT, "threads": 2},
        ) as db,
    ):
        hide_progress_bar(db)
        yield db


def _create_items(db: duckdb.DuckDBPyConnection, releases: Sequence[Release], conflicts: Sequence[str]) -> None:
    """Create the view `release_items`, which describes the items of each run's release.

    Its `suite_label` is the suite, with its version if that is among the `conflicts`.
    """
    skills = [
        {"run_number": number, "id": item_id, "skill": skill}
        for number, release in enumerate(releases)
        for item_id, skill in release.skills().items()
    ]
    schema = pa.schema({"run_number": pa.int32(), "id": pa.string(), "skill": pa.string()})
    db.register("skills", pa.Table.from_pylist(skills, schema))
    db.execute("CREATE TABLE conflicts AS SELECT unnest(?::VARCHAR[]) AS versioned", [list(conflicts)])
    selects = " UNION ALL ".join(
        f"SELECT {number} AS run_number, id, suite_version, {', '.join(_ITEM_COLUMNS)} FROM {items_sql(release)}"
        for number, release in enumerate(releases)
    )
    with refusing_damage():
        db.execute(f"""
            CREATE VIEW release_items AS
            SELECT * EXCLUDE (versioned, suite_version), coalesce(versioned, suite) AS suite_label
            FROM ({selects})
            LEFT JOIN skills USING (run_number, id)
            LEFT JOIN conflicts ON versioned = suite || '@' || suite_version
        """)


@contextlib.contextmanager
def refusing_damage() -> Iterator[None]:
    """Turn a failure to read the stored files into a message."""
    try:
        yield
    except duckdb.Error as error:
        raise GraphGaugeError(f"the results or their release cannot be read. Make them again. {error}") from None


def _create_verdicts(db: duckdb.DuckDBPyConnection, runs: Sequence[Run]) -> None:
    """Create the table `verdicts`, which is `graded` without the entrants."""
    selects = " UNION ALL BY NAME ".join(_verdicts_sql(number, run) for number, run in enumerate(runs))
    with refusing_damage():
        db.execute(f"CREATE TABLE verdicts AS FROM ({selects}) LEFT JOIN release_items USING (run_number, id)")


def _verdicts_sql(number: int, run: Run) -> str:
    """Return the SQL for one run's verdicts, each with its numbers of constraints and of violations."""
    return f"""
        SELECT
            {number} AS run_number,
            * EXCLUDE ({", ".join(_LEFT_OUT)}),
            len([entry.passed FOR entry IN checks]) AS constraints,
            coalesce(list_sum(map_values(errors)), 0)::BIGINT AS violations
        FROM {results_sql(run.results)}
    """


def _check_items_are_known(db: duckdb.DuckDBPyConnection, runs: Sequence[Run]) -> None:
    """Refuse a run that has verdicts on items which its release lacks."""
    if unmatched := db.execute("SELECT run_number FROM verdicts WHERE task IS NULL LIMIT 1").fetchall():
        [(number,)] = unmatched
        run = runs[number]
        raise GraphGaugeError(
            f"{run.results}: it has items that {run.release.folder} lacks. Give its own release as --release."
        )


def _create_graded(db: duckdb.DuckDBPyConnection, entrants: Sequence[Entrant]) -> None:
    """Create the view `graded`, which gives each verdict its entrant."""
    db.execute("""
        CREATE TABLE entrants (
            entrant INTEGER, run_number INTEGER, model VARCHAR,
            label VARCHAR, label_without_strategy VARCHAR, entrant_strategy VARCHAR
        )
    """)
    for number, entrant in enumerate(entrants):
        without_strategy = entrant.model + entrant.label.removeprefix(model_label(entrant.model, entrant.strategy))
        for run_number in entrant.run_numbers:
            values = [number, run_number, entrant.model, entrant.label, without_strategy, entrant.strategy]
            db.execute("INSERT INTO entrants VALUES (?, ?, ?, ?, ?, ?)", values)
    db.execute("CREATE VIEW graded AS FROM verdicts JOIN entrants USING (run_number, model)")
