"""A key as one view uses it: one of ours, one of a variant, or a group that the view declares."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from graphgauge.results.keys import Key

#: The values that each key may have, by the key's name.
Wanted = Mapping[str, Sequence[str]]


class Parameters:
    """The values of one query. No value is ever written into the SQL."""

    def __init__(self) -> None:
        self.values: dict[str, str | list[str]] = {}

    def text(self, value: str) -> str:
        """Return the placeholder for a text."""
        return f"{self._add(value)}::VARCHAR"

    def texts(self, values: Sequence[str]) -> str:
        """Return the placeholder for a list of texts."""
        return f"{self._add(list(values))}::VARCHAR[]"

    def _add(self, value: str | list[str]) -> str:
        name = f"p{len(self.values)}"
        self.values[name] = value
        return f"${name}"


class Dimension(NamedTuple):
    """A key, or named groups of a key's values."""

    name: str
    title: str
    key: Key
    #: The members of each group. It is empty for a plain key.
    groups: Wanted = MappingProxyType({})

    @property
    def is_of_entrants(self) -> bool:
        """Whether it tells who was asked, and not what."""
        return self.key.level == "entrant"

    def value_sql(self, parameters: Parameters) -> str:
        """Return the SQL for a row's value, as text."""
        if not self.groups:
            return f"({self.key.sql})::VARCHAR"
        cases = (
            f"WHEN {_is_among(self.key, members, parameters)} THEN {parameters.text(group)}"
            for group, members in self.groups.items()
        )
        return f"(CASE {' '.join(cases)} END)"

    def condition_sql(self, wanted: Sequence[str] | None, parameters: Parameters) -> str:
        """Return the SQL that tells whether a row has one of the wanted values, or with None, any value."""
        if wanted is None:
            return f"{self.value_sql(parameters)} IS NOT NULL"
        if self.groups:
            wanted = [member for group in wanted for member in self.groups.get(group, ())]
        return _is_among(self.key, wanted, parameters)

    def group_of(self, member: str) -> str | None:
        """Return the group that a value of the grouped key is in, if any."""
        for group, members in self.groups.items():
            if any(stands_for(self.key, written, member) for written in members):
                return group
        return None


def _is_among(key: Key, wanted: Sequence[str], parameters: Parameters) -> str:
    """Return the SQL that tells whether a key's value, or its other name, is among these."""
    listed = parameters.texts(wanted)
    tests = [f"list_contains({listed}, ({sql})::VARCHAR)" for sql in (key.sql, key.alias_sql) if sql]
    return f"coalesce({' OR '.join(tests)}, false)"


def stands_for(key: Key, written: str, value: str) -> bool:
    """Tell whether what a view wrote may be this value: a task may have its suite, and a suite may lack its version."""
    if written == value:
        return True
    if key.name in ("task", "split"):
        return written.partition("/")[2] == value
    if key.name == "suite":
        return value.partition("@")[0] == written
    return key.name == "model" and value.startswith((f"{written} (", f"{written} [", f"{written} on "))


def narrowed(wanted: Wanted, further: Wanted) -> dict[str, Sequence[str]]:
    """Return the filter that keeps only what both of these keep."""
    both = {**wanted, **further}
    for name in wanted.keys() & further.keys():
        both[name] = [value for value in wanted[name] if value in further[name]]
    return both
