"""The manifest: how a release was made, and what it holds."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from graphgauge.catalog.spec_base import SUITE_PATTERN, Name
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import fingerprint
from graphgauge.files.text import read_text

MANIFEST = "manifest.json"
CARD = "README.md"
#: How many of a task's first problems its `sample_digest` covers.
SAMPLED_PROBLEMS = 3
#: The last sentence of every message about a damaged release.
REBUILD = "The release is damaged: build it again, or delete it and download it again."

_NEWEST_FORMAT = 1


class _Model(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)


class Shard(_Model):
    """One Parquet file of a split."""

    path: Annotated[str, Field(pattern=r"^[\w-]+/\w+-\d{5}\.parquet$")]
    rows: int
    digest: str
    """The sha256 of its rows' digests, in order. It does not depend on how Parquet stores them."""


class Baseline(_Model):
    """The best constant answer to a task in a split."""

    answer: Any
    reply: str
    accuracy: float


class BestShortcut(_Model):
    """The best cheap policy for a task in a split."""

    name: str | None
    """Of the shortcut, or null where none scores more than the best constant answer, which is then the policy."""
    negated: bool = False
    """Whether the policy is the opposite of the shortcut's yes or no."""
    accuracy: float


class TaskRecord(_Model):
    """What a split holds of one task."""

    rows: int
    baseline: Baseline
    shortcut: BestShortcut | None = None
    """It is null in a release that GraphGauge 1.0.0 built."""
    label_implementations: int
    """2 where a solver and a measure agree on each label. 1 where a measure alone gave it, or there is a witness."""
    sample_digest: str
    """Of the rows of its first three problems, so that a change can be seen without a whole build."""


class SplitRecord(_Model):
    """What a release holds of one split."""

    rows: int
    digest: str
    shards: list[Shard]
    tasks: dict[Name, TaskRecord]


class SuiteRecord(_Model):
    """What a release holds of one suite."""

    version: str
    splits: dict[Name, SplitRecord]


class SetRecord(_Model):
    """The set, such as `gauge`, that chose a release's rows from their suites."""

    name: Name
    version: str
    skills: dict[Name, list[str]]
    """The ids of the rows that the release holds of each skill, in the set's order of skills."""
    sizes: dict[Name, int]
    """How many items each skill has in the whole set, of which selectors may have left some or all out."""
    files: dict[Name, list[str]] = {}
    """The paths of the shards that hold each skill's rows, and no others."""

    def title(self, counts: Mapping[str, int] | None = None) -> str:
        """Name a figure on the set, and say which part it covers: "gauge (5 of 6 skills: no see)".

        `counts` are the items of each skill that the figure is of. By default they are those that the release holds.
        """
        if counts is None:
            counts = {skill: len(ids) for skill, ids in self.skills.items()}
        covered = [skill for skill in self.sizes if counts.get(skill)]
        lacking = [skill for skill in self.sizes if skill not in covered]
        notes = []
        if lacking:
            which = f"only {', '.join(covered)}" if 0 < len(covered) < len(lacking) else f"no {', '.join(lacking)}"
            notes.append(f"{len(covered)} of {len(self.sizes)} skills: {which}")
        items = sum(counts[skill] for skill in covered)
        all_items = sum(self.sizes[skill] for skill in covered)
        if items < all_items:
            notes.append(f"{items:,} of {all_items:,} items")
        return f"{self.name} ({'; '.join(notes)})" if notes else self.name


class Manifest(_Model):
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
    left_out: list[str] = []
    """Each "suite/split" that was selected, but is answered with code and had no sandbox in which to be proved."""
    item_set: SetRecord | None = None
    """It is null in a release of suites."""

    def splits(self) -> Iterator[tuple[str, str, SplitRecord]]:
        """Yield the suite's name, the split's name and the record of every split."""
        for suite, suite_record in self.suites.items():
            for split, record in suite_record.splits.items():
                yield suite, split, record

    @property
    def rows(self) -> int:
        """Return the number of rows in the whole release."""
        return sum(record.rows for _, _, record in self.splits())

    def set_digest(self) -> str | None:
        """Return the digest of a set's rows and their skills, or None unless the release holds the whole of a set."""
        if self.item_set is None or self.rows != sum(self.item_set.sizes.values()):
            return None
        return fingerprint(*(record.digest for _, _, record in self.splits()), json.dumps(self.item_set.skills))

    def files(self) -> list[str]:
        """Return the relative path of every file of the release: the manifest, the card, the specs and the shards."""
        shards = [shard.path for _, _, record in self.splits() for shard in record.shards]
        return [MANIFEST, CARD, *self.specs, *shards]


def read_manifest(folder: Path) -> Manifest:
    """Return the manifest of the release in a folder, or raise an error that says why the folder is none."""
    _check_has_manifest(folder)
    path = folder / MANIFEST
    try:
        content = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise GraphGaugeError(f"{path}:{error.lineno}: this is not JSON. {REBUILD}") from None
    format_version = content.get("format_version") if isinstance(content, dict) else None
    if isinstance(format_version, int) and format_version > _NEWEST_FORMAT:
        raise GraphGaugeError(f"{path}: format version {format_version} needs a newer GraphGauge. Upgrade it.")
    try:
        return Manifest.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"]))
        raise GraphGaugeError(f"{path}: {key}: {first['msg']}. {REBUILD}") from None


def _check_has_manifest(folder: Path) -> None:
    """Refuse a path that is not a folder with a manifest in it."""
    if folder.is_file():
        raise GraphGaugeError(f"{folder}: this is a file, and not a release. Give the folder of one.")
    if not folder.exists():
        raise GraphGaugeError(
            f"{folder}: there is no such folder. Give that of a release, or one on the Hub as hf://datasets/OWNER/NAME."
        )
    if (folder / MANIFEST).is_file():
        return
    if (folder / "release" / MANIFEST).is_file():
        remedy = f"Did you mean {folder / 'release'}?"
    else:
        remedy = "Give the --out folder of `graphgauge build`."
    raise GraphGaugeError(f"{folder}: this is not a release, since there is no {MANIFEST} in it. {remedy}")
