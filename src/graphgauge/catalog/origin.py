"""Where a spec and each of its fields are written, so that a message can point there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

#: The keys and list positions that lead to a field, such as `("draw", "cases", 0)`. The spec itself is `()`.
FieldPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Origin:
    """A spec's file, and the line of each field in it."""

    path: Path
    lines: Mapping[FieldPath, int]

    def at(self, *field: str | int) -> str:
        """Return the start of a message about a field, such as "tasks/degree.yaml:7: draw.spread".

        A field that the file leaves out gets the line of the nearest field around it.
        """
        place = f"{self.path}:{self.lines[self.nearest_written(field)]}"
        if not field:
            return place
        return f"{place}: {'.'.join(map(str, field))}"

    def nearest_written(self, field: Sequence[str | int]) -> FieldPath:
        """Return the field if the file has it, and otherwise the innermost field around it that the file has."""
        written = tuple(field)
        while written and written not in self.lines:
            written = written[:-1]
        return written
