"""Rank the models of one or more runs."""

from collections.abc import Sequence
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from graphgauge.results.entrants import model_label
from graphgauge.results.runs import Run
from graphgauge.results.summary_format import ClimbFacts, ModelScores
from graphgauge.results.versions import conflicts_among, names_of_versions

_ENTRANTS_SQL = """
    WITH items AS (
        SELECT run_number, model, hash(id) AS id_hash, max(strategy) AS strategy FROM graded GROUP BY ALL
    )
    SELECT run_number, model, max(strategy), bit_xor(id_hash) FROM items GROUP BY ALL ORDER BY ALL
"""


class Entrant(NamedTuple):
    """One model in one run: a line of the leaderboard."""

    run_number: int
    model: str
    #: The model's name, with any strategy, and with the run's name if there are several runs.
    label: str
    scores: ModelScores
    #: A hash of the ids of its items. Only entrants that share it were scored on the same items.
    items_hash: int
    #: Its versions of the suites that the runs have in several, such as `graphqa@1.0.0`.
    versions: list[str]
    #: Only where it climbed, and so left out some items.
    climb: ClimbFacts | None


def ranked_entrants(runs: Sequence[Run], db: DuckDBPyConnection) -> list[Entrant]:
    """List each model of each run, the most accurate first. Each version of a suite is ranked apart.

    If any of them climbed, accuracies cannot be compared, and the highest horizon comes first.
    """
    conflicts = conflicts_among(run.versions for run in runs)
    entrants = []
    for run_number, model, strategy, items_hash in db.execute(_ENTRANTS_SQL).fetchall():
        run = runs[run_number]
        label = model_label(model, strategy)
        if len(runs) > 1:
            label += f" [{run.name}]"
        versions = [name for name in names_of_versions(run.versions) if name in conflicts]
        if versions:
            label += f" on {', '.join(versions)}"
        climb = run.climb if run.climb and run.climb["not_asked"] else None
        entrants.append(Entrant(run_number, model, label, run.scores[model], items_hash, versions, climb))
    entrants.sort(key=lambda entrant: entrant.scores["accuracy"], reverse=True)
    if any(entrant.climb for entrant in entrants):
        entrants.sort(key=_reach, reverse=True)
    return sorted(entrants, key=lambda entrant: entrant.versions, reverse=True)


def _reach(entrant: Entrant) -> float:
    """Return the number of nodes up to which an entrant is known to be right half of the time."""
    horizon = entrant.scores.get("horizon")
    if horizon is None:
        return 0
    return horizon["nodes"] or horizon.get("above", 0)
