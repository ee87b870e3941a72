"""Turn a side's filters into SQL over the verdicts of its runs, and refuse those that would leave none."""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.results.details import create_item_details
from graphgauge.results.graded import Graded
from graphgauge.results.keys import KEYS, Key, variant_key
from graphgauge.results.metrics import Metric

from .side_text import Filters

_ROUND = "round"
# These keep their meaning even where a variant has a key of the same name.
_NOT_OF_VARIANTS = ("model", "suite", "split", "task", "difficulty", "skill", _ROUND)
# A view's `model` is a label that depends on the other runs, and its `task` leaves out the replies in code.
_PLAIN_COLUMNS = ("model", "task")
# These count the replies that have a status or a kind of error.
_OUTCOME_METRICS = ("share", "replies")


class Condition(NamedTuple):
    """An SQL condition, and the values of its placeholders."""

    sql: str = "true"
    values: tuple[str, ...] = ()

    def and_also(self, other: "Condition") -> "Condition":
        """Return the condition that both hold."""
        return Condition(f"{self.sql} AND ({other.sql})", self.values + other.values)


class Verdicts:
    """The verdicts of some runs, and the keys by which they can be filtered for one metric."""

    def __init__(self, graded: Graded, run_numbers: Sequence[int], metric: Metric) -> None:
        self._graded = graded
        self._metric = metric
        self._of_runs = Condition(f"run_number IN ({', '.join(map(str, run_numbers))})")
        self.source = "graded"
        if metric.needs_details:
            self._join_details()

    def has(self, name: str, value: str) -> bool:
        """Tell whether any verdict has this value of a key."""
        if name == _ROUND:
            return value.isdecimal()
        return name in self._keys and any(value in names for names in self._values(name, self._of_runs))

    def conditions(self, filters: Filters) -> tuple[Condition, Condition]:
        """Return which verdicts the filters keep, one for each sample, and which of those a share counts."""
        kept = self._of_runs.and_also(_round_condition(filters.get(_ROUND)))
        counted = Condition()
        for name, value in filters.items():
            if name == _ROUND:
                continue
            self._check(name, value, kept)
            names = _names_sql(self._keys[name])
            test = Condition(f"coalesce(? IN ({names}), false)", (value,))
            if self._keys[name].level == "reply":
                counted = counted.and_also(test)
            else:
                kept = kept.and_also(test)
        return kept, counted

    def _check(self, name: str, value: str, kept: Condition) -> None:
        """Refuse a key that cannot filter, and a value that none of the verdicts kept so far has."""
        if name not in self._keys:
            raise GraphGaugeError(unknown("key", name, self._keys))
        if self._keys[name].level == "reply" and self._metric.name not in _OUTCOME_METRICS:
            raise GraphGaugeError(f"{name} depends on the reply, so it cannot choose pairs. Give --metric share.")
        values = self._values(name, kept)
        if not values:
            raise GraphGaugeError(f"these items have no {name}. Leave that filter out.")
        if not any(value in names for names in values):
            raise GraphGaugeError(unknown(name, value, {first for first, *_ in values}))

    @cached_property
    def _keys(self) -> dict[str, Key]:
        """The keys of views, but for those of a constraint, and the further keys of these items' variants."""
        keys = {name: key for name, key in KEYS.items() if key.level != "check"}
        variants = self._graded.db.execute(f"SELECT DISTINCT variant FROM graded WHERE {self._of_runs.sql}").fetchall()
        for name in {name for (variant,) in variants for name in json.loads(variant)}:
            if name.isidentifier() and name not in _NOT_OF_VARIANTS:
                keys[name] = variant_key(name)
        return keys

    def _values(self, name: str, kept: Condition) -> list[tuple[str, ...]]:
        """List each value of a key, with all its names. A reply may have a status that no reply here has."""
        key = self._keys[name]
        if key.needs_details:
            self._join_details()
        rows = Condition() if key.level == "reply" else kept
        sql = f"SELECT DISTINCT {_names_sql(key)} FROM {self.source} WHERE {rows.sql} AND ({key.sql}) IS NOT NULL"
        found = self._graded.db.execute(sql, rows.values).fetchall()
        if key.level == "reply":
            found += [(value,) for value in key.order]
        return found

    def _join_details(self) -> None:
        create_item_details(self._graded)
        self.source = "graded JOIN item_details USING (run_number, id)"


def _names_sql(key: Key) -> str:
    """Return the SQL for each name by which a filter may give a verdict's value of a key."""
    plain = key.name if key.name in _PLAIN_COLUMNS else ""
    return ", ".join(f"({sql})::VARCHAR" for sql in (plain, key.sql, key.alias_sql) if sql)


def _round_condition(round_filter: str | None) -> Condition:
    """Return the condition for each sample's verdict after the given round, or else after its last."""
    if not round_filter:
        return Condition("final")
    if not round_filter.isdecimal():
        raise GraphGaugeError("a round is a number, from 0.")
    # A reply that got no further round stands in the later ones.
    number = int(round_filter)
    return Condition(f"round = {number} OR (final AND round < {number})")
