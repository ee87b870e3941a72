"""Decide which runs make one row of a table: those of one model, asked in one way, on different items."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from .runs import Run, difference_in_drawing
from .versions import conflicts_among, names_of_versions

_MODELS_SQL = "SELECT run_number, model, max(strategy) FROM verdicts GROUP BY ALL ORDER BY ALL"
_SHARED_ITEM_SQL = """
    SELECT id FROM verdicts WHERE model = ? AND list_contains(?, run_number)
    GROUP BY id HAVING min(run_number) < max(run_number) LIMIT 1
"""


class Entrant(NamedTuple):
    """One model, asked in one way, in one run or in several that do not overlap."""

    #: The model's name, with any strategy, and with whatever else tells it from the other entrants.
    label: str
    model: str
    strategy: str
    #: The indexes of its runs.
    run_numbers: tuple[int, ...]
    #: Its versions of the suites that the runs have in several, such as `graphqa@1.0.0`.
    versions: tuple[str, ...]


def find_entrants(runs: Sequence[Run], db: DuckDBPyConnection) -> list[Entrant]:
    """List the entrants of these runs, in the order in which they first appear. `db` has the table `verdicts`.

    If any two runs of a model are rivals, nothing says which of the others belong together, so all of them stay apart.
    """
    runs_by_model: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for run_number, model, strategy in db.execute(_MODELS_SQL).fetchall():
        runs_by_model[model, strategy].append(run_number)

    label_counts = Counter(model_label(model, strategy) for model, strategy in runs_by_model)

    entrants = []
    for (model, strategy), numbers in runs_by_model.items():
        label = model_label(model, strategy)
        if label_counts[label] == 1 and not _has_rivals(model, numbers, runs, db):
            entrants.append(_entrant(label, model, strategy, numbers, runs))
            continue
        for number in numbers:
            entrants.append(_entrant(f"{label} [{runs[number].name}]", model, strategy, [number], runs))
    return entrants


def model_label(model: str, strategy: str) -> str:
    """Return a model's name with the strategy by which it was asked, unless that is the default."""
    if strategy == "direct":
        return model
    return f"{model} ({strategy})"


def _has_rivals(model: str, numbers: Sequence[int], runs: Sequence[Run], db: DuckDBPyConnection) -> bool:
    """Tell whether a model's runs measure one thing twice: two share an item, or they were drawn differently."""
    if len(numbers) == 1:
        return False
    if difference_in_drawing([runs[number] for number in numbers]):
        return True
    return bool(db.execute(_SHARED_ITEM_SQL, [model, numbers]).fetchall())


def _entrant(label: str, model: str, strategy: str, numbers: Sequence[int], runs: Sequence[Run]) -> Entrant:
    """Make the entrant of these runs. Its label ends with its versions of the suites that come in several."""
    own_versions = {name for number in numbers for name in names_of_versions(runs[number].versions)}
    versions = tuple(name for name in conflicts_among(run.versions for run in runs) if name in own_versions)
    if versions:
        label += f" on {', '.join(versions)}"
    return Entrant(label, model, strategy, tuple(numbers), versions)
