"""What the writer of an export format is given."""

from dataclasses import dataclass
from pathlib import Path

from graphgauge.dataset.items import Selection
from graphgauge.run.settings import Decoding


@dataclass(frozen=True)
class ExportJob:
    """The items to export, where they go, and the user's settings."""

    selection: Selection
    #: The temporary folder to write in.
    folder: Path
    #: What that folder becomes. Advice to the user names this path.
    out: Path
    #: Where the items' release is once the export is done.
    release: Path
    model: str | None
    samples: int
    decoding: Decoding
    #: Whether a reply to learn has reasoning steps before its answer.
    steps: bool
