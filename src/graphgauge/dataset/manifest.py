"""The manifest: how a release was made, and what it holds."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from graphgauge.catalog.specs import SUITE_PATTERN, Name
from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.text import read_text

MANIFEST = "manifest.json"
CARD = "README.md"
SAMPLED_PROBLEMS = 3
REBUILD = "The release is damaged: build it again, or delete it and download it again."


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)


class Shard(Record):
    path: Annotated[str, Field(pattern=r"^[\w-]+/\w+-\d{5}\.parquet$")]
    rows: int
    digest: str
    """The sha256 of its rows' digests, in order. It does not depend on how Parquet stores them."""


class Baseline(Record):
    """The best constant answer to a task in a split."""

    answer: Any
    reply: str
    accuracy: float


class TaskRecord(Record):
    rows: int
    baseline: Baseline
    label_implementations: int
    """2 where a solver and a measure agree on each label. 1 where a measure alone gave it, or there is a witness."""
    sample_digest: str
    """Of the rows of its first three problems, so that a change can be seen without a whole build."""


class SplitRecord(Record):
    rows: int
    digest: str
    shards: list[Shard]
    tasks: dict[Name, TaskRecord]


class SuiteRecord(Record):
    version: str
    splits: dict[Name, SplitRecord]


class Manifest(Record):
    """What a release holds, and how it was made."""

    format_version: Literal[1]
    graphgauge_version: str
    seed: int
    selectors: dict[str, Any]
    plugins: dict[str, str | None]
    """Third-party plug-ins, with their versions where they were installed."""
    libraries: dict[str, str]
    """The versions of those that rows depend on."""
    specs: dict[Annotated[str, Field(pattern=r"^specs/\w+/[\w-]+\.yaml$")], str]
    """The sha256 of each spec's content."""
    suites: dict[Annotated[str, Field(pattern=SUITE_PATTERN)], SuiteRecord]

    def splits(self) -> Iterator[tuple[str, str, SplitRecord]]:
        for suite, record in self.suites.items():
            for split, held in record.splits.items():
                yield suite, split, held

    @property
    def rows(self) -> int:
        return sum(record.rows for _, _, record in self.splits())

    def files(self) -> list[str]:
        shards = [shard.path for _, _, record in self.splits() for shard in record.shards]
        return [MANIFEST, CARD, *self.specs, *shards]


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if folder.is_file():
        raise GraphGaugeError(f"{folder}: this is a file, and not a release. Give the folder of one.")
    if not folder.exists():
        raise GraphGaugeError(
            f"{folder}: there is no such folder. Give that of a release, or one on the Hub as hf://datasets/OWNER/NAME."
        )
    if not path.is_file():
        hint = f"Did you mean {folder / 'release'}?" if (folder / "release" / MANIFEST).is_file() else ""
        raise GraphGaugeError(
            f"{folder}: this is not a release, since there is no {MANIFEST} in it. "
            + (hint or "Give the --out folder of `graphgauge build`.")
        )
    text = read_text(path)
    try:
        data = json.loads(text)
        if isinstance(data, dict) and isinstance(version := data.get("format_version"), int) and version > 1:
            raise GraphGaugeError(f"{path}: format version {version} needs a newer GraphGauge. Upgrade it.")
        return Manifest.model_validate(data)
    except json.JSONDecodeError as error:
        raise GraphGaugeError(f"{path}:{error.lineno}: this is not JSON. {REBUILD}") from None
    except ValidationError as error:
        first = error.errors()[0]
        raise GraphGaugeError(f"{path}: {'.'.join(map(str, first['loc']))}: {first['msg']}. {REBUILD}") from None
