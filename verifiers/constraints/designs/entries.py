"""Take the usable entries from a design that may be malformed, and name them in messages.

An entry is usable to a rule if it has the fields that the rule needs. The other entries are faults of shape, which
only the rules in `shape.py` count.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction

from graphgauge.catalog.design_shapes import Design, Entry
from graphgauge.core.errors import first_few
from graphgauge.core.json_values import Json
from graphgauge.core.requirements import Undefined

#: An id or a label.
Name = str | int
#: The fields that a rule needs, each with the test that its value must pass.
Needs = Mapping[str, Callable[[Json], bool]]


def is_name(value: Json) -> bool:
    """Tell whether a value can be an id or a label: text or an integer, and not true or false."""
    return type(value) in (str, int)


def is_number(value: Json) -> bool:
    """Tell whether a value is a number, and not true or false."""
    return type(value) in (int, float)


def as_fraction(number: float) -> Fraction:
    """Return a number as an exact fraction, with a float rounded to 12 significant digits.

    So 1.1 times 100 is 110, and a program's 90.30000000000001 is 90.3.
    """
    return Fraction(number) if isinstance(number, int) else Fraction(f"{number:.12g}")


def id_range(first: str, last: str) -> list[str]:
    """List the ids from `first` to `last`, which share a prefix: "C0" and "C2" give C0, C1 and C2."""
    prefix = first.rstrip("0123456789")
    lowest = int(first[len(prefix) :])
    highest = int(last[len(prefix) :])
    return [f"{prefix}{number}" for number in range(lowest, highest + 1)]


def whole_list(design: Design, of: str) -> Sequence[Json]:
    """Return the design's list `of` as the reply gave it. Raise Undefined if there is no such list."""
    listed = design.get(of)
    if not isinstance(listed, list):
        raise Undefined(f"there is no list `{of}`")
    return listed


def numbered_entries(design: Design, of: str, needs: Needs) -> list[tuple[int, Entry]]:
    """List the entries of `of` that have the needed fields, each after its place in the whole list, from 1.

    Raise Undefined if the list is missing, or if it has entries and none of them will do.
    """
    listed = whole_list(design, of)
    usable = []
    for number, entry in enumerate(listed, 1):
        if isinstance(entry, dict) and _has_needed_fields(entry, needs):
            usable.append((number, entry))
    if listed and not usable:
        needed = first_few(f"`{field}`" for field in needs) or "key"
        raise Undefined(f"no entry of `{of}` is an object with a usable {needed}")
    return usable


def _has_needed_fields(entry: Entry, needs: Needs) -> bool:
    """Tell whether an entry has each needed field, with a value that passes the field's test."""
    for field, is_usable in needs.items():  # noqa: SIM110 (this runs for every entry, and `all` is slower)
        if field not in entry or not is_usable(entry[field]):
            return False
    return True


def usable_entries(design: Design, of: str, needs: Needs | None = None) -> list[Entry]:
    """List the entries of `of` that have the needed fields. Raise Undefined if it is missing or none will do."""
    return [entry for _, entry in numbered_entries(design, of, needs or {})]


def usable_links(design: Design, links: str, needs: Needs | None = None) -> list[Entry]:
    """List the entries of `links` that have a `from`, a `to` and the needed fields."""
    return usable_entries(design, links, {"from": is_name, "to": is_name, **(needs or {})})


def entries_by_id(design: Design, of: str, needs: Needs | None = None) -> dict[Name, Entry]:
    """Index the entries of `of` that have an `id` and the needed fields. Raise Undefined if there are none."""
    if not usable_entries(design, of):
        raise Undefined(f"`{of}` is empty")
    return {entry["id"]: entry for entry in usable_entries(design, of, {"id": is_name, **(needs or {})})}


def described_entries(design: Design, of: str, needs: Needs) -> Iterator[tuple[str, Entry]]:
    """Yield each entry of `of` that has the needed fields, after the words by which a message calls it."""
    for number, entry in numbered_entries(design, of, needs):
        yield describe_entry(entry, of, number), entry


def describe_entry(entry: Json, of: str, number: int) -> str:
    """Name an entry for a message: by its id, or else by its two ends, or else by its place in the list `of`."""
    if isinstance(entry, dict):
        if is_name(entry.get("id")):
            return str(entry["id"])
        if is_name(entry.get("from")) and is_name(entry.get("to")):
            return f"{describe_link(entry)} in `{of}`"
    return f"entry {number} of `{of}`"


def describe_link(link: Entry) -> str:
    """Write a link as "A→B"."""
    return f"{link['from']}→{link['to']}"


def describe_broken_bound(amount: float, at_least: float | None, at_most: float | None) -> str | None:
    """Return "needs 2" or "may have at most 5" for an amount that is out of bounds, or None for one within them."""
    if at_least is not None and amount < at_least:
        return f"needs {at_least}"
    if at_most is not None and amount > at_most:
        return f"may have at most {at_most}"
    return None
