"""What the writer of a format is given."""

from dataclasses import dataclass
from pathlib import Path

from graphgauge.dataset.items import Selection
from graphgauge.run.settings import Decoding


@dataclass(frozen=True)
class Job:
    """Files go into `folder`, which then becomes `out`. A writer returns a sentence on what to do next."""

    selection: Selection
    folder: Path
    out: Path
    release: Path
    model: str | None
    samples: int
    decoding: Decoding
    steps: bool
