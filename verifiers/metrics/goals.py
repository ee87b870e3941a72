"""The numbers that a design task asks to keep low, such as the total length of its roads."""

from graphgauge.verifiers.constraints.designs.entries import is_number, usable_entries

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.item import Item
from graphgauge.core.requirements import Undefined


def goals(design: Design, item: Item) -> dict[str, float]:
    """Return each number that the item asks a design to minimise: the sum of a field over a list, or a list's length.

    A goal is left out if the design is too malformed to have it.
    """
    values: dict[str, float] = {}
    for name, goal in item.args["minimize"].items():
        field = goal.get("field")
        try:
            if field:
                values[name] = sum(entry[field] for entry in usable_entries(design, goal["of"], {field: is_number}))
            else:
                values[name] = len(usable_entries(design, goal["of"]))
        except Undefined:
            continue
    return values
