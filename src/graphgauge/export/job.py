"""What the writer of an export format is given."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from graphgauge.core.item import Row
from graphgauge.core.json_values import JsonObject
from graphgauge.dataset.items import Items, Selection


@dataclass(frozen=True)
class ExportJob:
    """The items to export, where they go, and the user's settings."""

    #: What the user asked for, and the rows that this gave.
    items: Items
    selection: Selection
    #: The temporary folder to write in.
    folder: Path
    #: What that folder becomes. Advice to the user names this path.
    out: Path
    #: Where the items' release is once the export is done.
    release: Path
    #: The name that each request of a batch gives. It is empty in other formats.
    model: str
    samples: int
    #: The decoding fields of each suite's requests.
    decoding: Mapping[str, JsonObject]
    #: Whether a reply to learn has reasoning steps before its answer.
    steps: bool
    #: Text to put before each row's own system message.
    system: str | None
    #: What was left out, or may yet be refused, and why. A writer adds its own.
    notes: list[str]

    def rows(self) -> Iterator[Row]:
        """Yield the rows to export, with the user's system message."""
        return map(self.with_system, self.selection.rows())

    def with_system(self, row: Row) -> Row:
        """Return a row with the user's system message before its own."""
        if not self.system:
            return row
        return {**row, "system": "\n\n".join(filter(None, (self.system, row["system"])))}
