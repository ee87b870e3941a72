"""What `show` prints of a set: its skills, and the parts of each."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from graphgauge.core.json_values import JsonObject
from graphgauge.files.terminal import say, table

from .printing import table_cell

if TYPE_CHECKING:
    from graphgauge.catalog.set_specs import ItemSet


def overview_of_set(item_set: "ItemSet") -> JsonObject:
    """Return a set's make-up, as `show --json` gives it."""
    return {"name": item_set.name, **item_set.spec.model_dump(exclude={"format_version"})}


def print_set(item_set: "ItemSet", selected_skills: Sequence[str]) -> None:
    """Print what a set is, and a table of the parts of each selected skill."""
    spec = item_set.spec
    say(f"{item_set.name} {spec.version}: {spec.definition}")
    for name, skill in spec.skills.items():
        if selected_skills and name not in selected_skills:
            continue
        say(f"\n{name}, {skill.size:,} items. {skill.definition}".rstrip())
        lines = [
            [
                f"{part.count:,}",
                part.suite,
                part.split,
                table_cell(part.sizes) or "all",
                table_cell(part.tasks) or "all",
            ]
            for part in skill.parts
        ]
        say(table(["items", "suite", "split", "sizes", "tasks"], lines))
