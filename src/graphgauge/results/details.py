"""The tables beside `graded` that few views need. Each is made on first use."""

from .graded import Graded, refusing_damage
from .query import items_sql, results_sql

#: The columns that tell one verdict from all others.
VERDICT_COLUMNS = "run_number, model, id, sample, round"

_SPENT = ("prompt_tokens", "completion_tokens", "reasoning_tokens", "cost", "seconds")
_DETAILS = """
    id,
    len([
        1 FOR entry IN from_json(constraints, '[{"hidden": "BOOLEAN", "implied": "BOOLEAN"}]')
        IF entry.hidden IS NOT TRUE AND entry.implied IS NOT TRUE
    ]) AS constraint_count,
    coalesce(json_array_length(args, 'events'), 0) AS events,
    args ->> 'source_fingerprint' AS witness,
    image.path AS picture,
    length(prompt) AS prompt_length,
    length(reference) AS reference_length
"""


def create_item_details(graded: Graded) -> None:
    """Create `item_details`, which has for each item of each run's release what only its long columns say."""
    selects = " UNION ALL ".join(
        f"SELECT {number} AS run_number, {_DETAILS} FROM {items_sql(release)}"
        for number, release in enumerate(graded.releases)
    )
    with refusing_damage():
        graded.db.execute(f"CREATE TABLE IF NOT EXISTS item_details AS {selects}")


def create_item_checks(graded: Graded) -> None:
    """Create `item_checks`, which has a row for each constraint of each verdict."""
    selects = " UNION ALL ".join(
        f"SELECT {number} AS run_number, *, unnest(checks) AS entry FROM {results_sql(run.results)}"
        for number, run in enumerate(graded.runs)
    )
    with refusing_damage():
        graded.db.execute(f"""
            CREATE TABLE IF NOT EXISTS item_checks AS
            SELECT
                {VERDICT_COLUMNS},
                entry.type AS check_type, entry.category AS check_category, entry.passed, entry.violations
            FROM ({selects})
        """)


def create_spending(graded: Graded) -> None:
    """Create `spending`, which has for each verdict what its sample had taken by then, and the rounds that it is for.

    A reply that got no further round stands in the later ones that its strategy had.
    """
    spent = ", ".join(f"sum({column}) OVER so_far AS spent_{column}" for column in _SPENT)
    graded.db.execute(f"""
        CREATE TABLE IF NOT EXISTS spending AS
        SELECT
            * EXCLUDE (final, entrant_strategy),
            CASE WHEN final THEN max(from_round) OVER (PARTITION BY entrant_strategy) ELSE from_round END AS to_round
        FROM (
            SELECT {VERDICT_COLUMNS}, final, entrant_strategy, row_number() OVER so_far - 1 AS from_round, {spent}
            FROM graded
            WINDOW so_far AS (PARTITION BY run_number, model, id, sample ORDER BY round)
        )
    """)
