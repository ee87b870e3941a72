"""Join the verdicts of some runs to their items, in one DuckDB table that views, comparisons and the report read."""

import contextlib
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import duckdb
import pyarrow as pa

from graphgauge.core.errors import GraphGaugeError

from .entrants import Entrant, find_entrants
from .query import hide_progress_bar, items_sql, results_sql
from .runs import Run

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


@contextlib.contextmanager
def open_graded(runs: Sequence[Run]) -> Iterator[Graded]:
    """Open a temporary database of these runs' verdicts."""
    with (
        tempfile.TemporaryDirectory(prefix="graphgauge-") as scratch,
        duckdb.connect(
            Path(scratch, "graded.duckdb"),
            config={"autoinstall_known_extensions": False, "memory_limit": _MEMORY_LIMIT, "threads": 2},
        ) as db,
    ):
        hide_progress_bar(db)
        _create_verdicts(db, runs)
        _check_items_are_known(db, runs)
        entrants = find_entrants(runs, db)
        _create_graded(db, entrants)
        yield Graded(db, runs, entrants)


def _create_verdicts(db: duckdb.DuckDBPyConnection, runs: Sequence[Run]) -> None:
    """Create the table `verdicts`, which is `graded` without the entrants."""
    skills = [
        {"run_number": number, "id": item_id, "skill": skill}
        for number, run in enumerate(runs)
        for item_id, skill in run.release.skills().items()
    ]
    schema = pa.schema({"run_number": pa.int32(), "id": pa.string(), "skill": pa.string()})
    db.register("skills", pa.Table.from_pylist(skills, schema))
    selects = " UNION ALL BY NAME ".join(_verdicts_sql(number, run) for number, run in enumerate(runs))
    try:
        db.execute(f"CREATE TABLE verdicts AS FROM ({selects}) LEFT JOIN skills USING (run_number, id)")
    except duckdb.Error as error:
        raise GraphGaugeError(f"the results or their release cannot be read. Make them again. {error}") from None


def _verdicts_sql(number: int, run: Run) -> str:
    """Return the SQL for one run's verdicts, each beside the columns that describe its item."""
    return f"""
        SELECT {number} AS run_number, results.* EXCLUDE ({", ".join(_LEFT_OUT)}), {", ".join(_ITEM_COLUMNS)}
        FROM {results_sql(run.results)} results LEFT JOIN {items_sql(run.release)} items USING (id)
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
    db.execute("CREATE TABLE entrants (entrant INTEGER, run_number INTEGER, model VARCHAR)")
    for number, entrant in enumerate(entrants):
        for run_number in entrant.run_numbers:
            db.execute("INSERT INTO entrants VALUES (?, ?, ?)", [number, run_number, entrant.model])
    db.execute("CREATE VIEW graded AS FROM verdicts JOIN entrants USING (run_number, model)")
