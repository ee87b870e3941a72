"""Keep rows that ask the same thing apart. Rows are drawn on their own, so small problems come twice now and then."""

import itertools
import json
from collections.abc import Iterable, Iterator

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import fingerprint, parse_id
from graphgauge.core.item import Row

_MOST_REMEMBERED = 200_000
_MOST_DRAWS = 30
_MOST_REPEATS_IN_A_ROW = 1000


class AskedBefore:
    """What the rows so far have asked."""

    def __init__(self) -> None:
        self._keys: set[str] = set()

    def noting(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Yield the rows, and remember each."""
        for row in rows:
            self._keys.add(_key_of(row))
            yield row

    def others_among(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Yield those of the rows that ask something else."""
        repeats = 0
        for row in rows:
            repeats = repeats + 1 if _key_of(row) in self._keys else 0
            if not repeats:
                yield row
            elif repeats > _MOST_REPEATS_IN_A_ROW:
                raise GraphGaugeError("the training rows have all of this mix's problems. Give it larger sizes.")

    def first_new(self, draws: Iterable[Row]) -> Row:
        """Return and remember the first of some draws that is new. If a task has run out, it is one that is not."""
        if len(self._keys) >= _MOST_REMEMBERED:
            self._keys.clear()
        for row in itertools.islice(draws, _MOST_DRAWS):
            key = _key_of(row)
            if key not in self._keys:
                break
        self._keys.add(key)
        return row


def _key_of(row: Row) -> str:
    """Return a hash of a question's prompt or, for something to make, of its constraints in whatever words."""
    if row["graph"]:
        return parse_id(row["id"]).prompt_hash
    stated = (constraint for constraint in json.loads(row["constraints"]) if not constraint.get("hidden"))
    return fingerprint(row["task"], row["variant"], *sorted(map(json.dumps, stated)))
