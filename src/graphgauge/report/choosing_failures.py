"""Choose the failures that a report shows as examples: one for each entrant and task that has any, and some more."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from graphgauge.core.verdict import Status
from graphgauge.results.graded import Graded
from graphgauge.results.keys import KEYS
from graphgauge.results.query import items_sql

#: How many examples there are beside the first of each entrant and task.
_MOST_EXTRA = 400
#: How many items with pictures those may add.
_MOST_EXTRA_PICTURES = 40
#: From the failure that says most about a model to the one that says least.
FAILING_STATUSES: tuple[Status, ...] = ("wrong", "unparseable", "truncated", "error", "missing")
TASK_SQL = KEYS["task"].sql
#: The SQL for a table of the verdicts that `chosen_text` gives as a parameter. DuckDB is slow to take a long list.
CHOSEN_SQL = """(
    SELECT unnest(
        from_json(?, '[{"model": "VARCHAR", "id": "VARCHAR", "sample": "BIGINT", "round": "BIGINT"}]'),
        recursive := true
    )
)"""

# An item that many fail is stored once for all of them, and a small one is the easier to read.
# Each status of a task has its turn before any has a second, and hashes shuffle the rest repeatably.
_CANDIDATES_SQL = f"""
    WITH failed AS (
        SELECT entrant, run_number, model, id, sample, round, status, num_nodes,
            suite_label AS suite, {TASK_SQL} AS task,
            list_position({list(FAILING_STATUSES)}, status) AS status_rank,
            count(DISTINCT entrant) OVER (PARTITION BY id, status) AS failed_by
        FROM graded WHERE final AND NOT correct
    ), turns AS (
        SELECT *, row_number() OVER (
            PARTITION BY entrant, suite, task, status ORDER BY sample, failed_by DESC, num_nodes, hash(id), id
        ) AS turn
        FROM failed
    ), places AS (
        SELECT *, row_number() OVER (PARTITION BY entrant, suite, task ORDER BY turn, status_rank) AS place FROM turns
    )
    SELECT entrant, run_number, model, id, sample, round, suite, task, status, place
    FROM places
    QUALIFY place = 1 OR row_number() OVER (
        PARTITION BY place = 1 ORDER BY turn, place, hash(suite, task), entrant
    ) <= $most_extra
    ORDER BY place, suite, task, entrant
"""


class Chosen(NamedTuple):
    """A verdict that is to be shown."""

    entrant: int
    run_number: int
    model: str
    id: str
    sample: int
    round: int
    suite: str
    task: str
    status: Status
    #: Its place among the examples of its entrant and task, from 1.
    place: int


def choose_failures(graded: Graded) -> list[Chosen]:
    """List the failures to show. The first of each entrant and task comes before the second of any."""
    rows = graded.db.execute(_CANDIDATES_SQL, {"most_extra": _MOST_EXTRA}).fetchall()
    candidates = [Chosen(*row) for row in rows]
    return _with_few_pictures(candidates, _ids_with_pictures(graded, candidates))


def by_run(chosen: list[Chosen]) -> dict[int, list[Chosen]]:
    """Group chosen failures by the number of their run."""
    groups = defaultdict(list)
    for failure in chosen:
        groups[failure.run_number].append(failure)
    return groups


def chosen_text(failures: Sequence[Chosen]) -> str:
    """Return these failures as the parameter of `CHOSEN_SQL`."""
    return json.dumps([failure._asdict() for failure in failures])


def _ids_with_pictures(graded: Graded, candidates: list[Chosen]) -> set[str]:
    """Return the ids of the candidates whose items have a picture."""
    found: set[str] = set()
    for run_number, failures in by_run(candidates).items():
        items = items_sql(graded.runs[run_number].release)
        sql = f"""
            SELECT id FROM {items} SEMI JOIN {CHOSEN_SQL} USING (id)
            WHERE coalesce(image.path, example_image.path) IS NOT NULL
        """
        found.update(item_id for (item_id,) in graded.db.execute(sql, [chosen_text(failures)]).fetchall())
    return found


def _with_few_pictures(candidates: list[Chosen], with_pictures: set[str]) -> list[Chosen]:
    """Leave out the extra examples that would add too many pictures to the page."""
    stored = {failure.id for failure in candidates if failure.place == 1} & with_pictures
    most = len(stored) + _MOST_EXTRA_PICTURES
    kept = []
    for failure in candidates:
        if failure.id in with_pictures and failure.id not in stored:
            if len(stored) >= most:
                continue
            stored.add(failure.id)
        kept.append(failure)
    return kept
