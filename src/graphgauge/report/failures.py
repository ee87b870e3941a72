"""Choose the replies that a report shows as examples of failure."""

import base64
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

from duckdb import DuckDBPyConnection

from graphgauge.core.excerpts import Excerpt
from graphgauge.core.verdict import Status
from graphgauge.results.query import items_sql, parquet_sql
from graphgauge.results.runs import Run

from .leaderboard import Entrant

_MOST_FAILURES = 400
_MOST_WITH_PICTURES = 60
_LONGEST_TEXT = 12_000
# Where many texts are long, each is cut shorter, until they have no more characters than this in all.
_MOST_CHARACTERS = 1_500_000
_SHORTEST_EXCERPT = 750

# The first failure of each model, task and status comes before the second of any. Hashes shuffle them repeatably.
_CHOOSE_SQL = f"""
    CREATE TABLE chosen AS
    SELECT run_number, model, id, sample, round FROM graded WHERE final AND NOT correct
    ORDER BY row_number() OVER (PARTITION BY run_number, model, task, status ORDER BY hash(id), sample), hash(id, model)
    LIMIT {_MOST_FAILURES}
"""


class ShownFailure(TypedDict):
    """A reply that is not correct, as `page.js` gets it."""

    #: The entrant's label.
    model: str
    id: str
    task: str
    status: Status
    prompt: str
    reply: str
    #: The answer that was read from the reply, and a right one, both as JSON.
    read: str
    expected: str
    reasons: list[str]
    #: PNG files, in base64.
    pictures: list[str]


class _StoredCheck(TypedDict):
    """The fields that are shown of an entry in the results' column `checks`."""

    type: str
    passed: bool
    reason: str


class _StoredText(TypedDict):
    """The ends of a text. Only they are read, since the whole may take megabytes."""

    start: str
    end: str
    length: int


class _StoredFailure(NamedTuple):
    """A chosen reply, as the results and the release hold it."""

    model: str
    id: str
    task: str
    status: Status
    prompt: _StoredText
    response: _StoredText
    answer_read: _StoredText
    right_answer: _StoredText
    checks: list[_StoredCheck]
    example_png: bytes | None
    png: bytes | None


def chosen_failures(runs: Sequence[Run], entrants: Sequence[Entrant], db: DuckDBPyConnection) -> list[ShownFailure]:
    """Return the same number of failures of each model, task and status, as far as there are any.

    Few with pictures are kept, so that the page stays small. Each run adds its share to that allowance.
    """
    db.execute(_CHOOSE_SQL)
    labels = {(entrant.run_number, entrant.model): entrant.label for entrant in entrants}
    kept = []
    with_pictures = 0
    for run_number, run in enumerate(runs):
        allowance = _MOST_WITH_PICTURES * (run_number + 1) // len(runs)
        for stored in _read_chosen(run_number, run, db):
            if stored.example_png or stored.png:
                if with_pictures >= allowance:
                    continue
                with_pictures += 1
            kept.append((stored, labels[run_number, stored.model]))
    longest = _longest_text([stored for stored, _ in kept])
    return [_as_shown(stored, label, longest) for stored, label in kept]


def _longest_text(failures: Sequence[_StoredFailure]) -> int:
    """Return the length to which the texts of these failures are cut, so that the page stays small."""
    texts = [text for one in failures for text in (one.prompt, one.response, one.answer_read, one.right_answer)]
    longest = _LONGEST_TEXT
    while longest > _SHORTEST_EXCERPT and sum(min(text["length"], longest) for text in texts) > _MOST_CHARACTERS:
        longest //= 2
    return longest


def _read_chosen(run_number: int, run: Run, db: DuckDBPyConnection) -> Iterator[_StoredFailure]:
    """Read the texts and pictures of one run's rows of the table `chosen`."""
    is_chosen = f"id IN (SELECT id FROM chosen WHERE run_number = {run_number})"
    sql = f"""
        SELECT model, id, task, status, prompt, response, results.answer, items.answer, checks,
            example_image.bytes, image.bytes
        FROM (
            SELECT * REPLACE ({_ends_sql("response")}, {_ends_sql("answer")})
            FROM {parquet_sql([run.results])} WHERE {is_chosen}
        ) results
        JOIN (FROM chosen WHERE run_number = {run_number}) USING (model, id, sample, round)
        JOIN (
            SELECT * REPLACE ({_ends_sql("prompt")}, {_ends_sql("answer")})
            FROM {items_sql(run.release)} WHERE {is_chosen}
        ) items USING (id)
        ORDER BY hash(id)
    """
    return (_StoredFailure(*row) for row in db.execute(sql).fetchall())


def _ends_sql(column: str) -> str:
    """Return the SQL that gives a column of text as a `_StoredText`. A null is the empty text."""
    text = f"coalesce({column}, '')"
    ends = f"'start': left({text}, {_LONGEST_TEXT}), 'end': right({text}, {_LONGEST_TEXT // 2})"
    return f"{{{ends}, 'length': length({text})}} AS {column}"


def _as_shown(stored: _StoredFailure, label: str, longest: int) -> ShownFailure:
    """Prepare a failure for the page, under its entrant's label, and with each text cut to about `longest`."""
    return {
        "model": label,
        "id": stored.id,
        "task": stored.task,
        "status": stored.status,
        "prompt": Excerpt(**stored.prompt).shortened(longest),
        "reply": Excerpt(**stored.response).shortened(longest),
        "read": Excerpt(**stored.answer_read).shortened(longest),
        "expected": Excerpt(**stored.right_answer).shortened(longest),
        "reasons": [Excerpt.of(reason).shortened(longest) for reason in _reasons(stored)],
        "pictures": [base64.b64encode(png).decode() for png in (stored.example_png, stored.png) if png],
    }


def _reasons(stored: _StoredFailure) -> list[str]:
    """List the different reasons why a reply failed. For a wrong answer, each starts with its constraint's type."""
    type_by_reason = {check["reason"]: check["type"] for check in stored.checks if not check["passed"]}
    if stored.status != "wrong":
        return list(type_by_reason)
    return [f"{constraint_type}: {reason}" for reason, constraint_type in type_by_reason.items()]
