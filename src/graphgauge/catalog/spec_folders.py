"""Find the specs in a folder, which has a subfolder for each kind: tasks/, suites/ and so on."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from graphgauge.core.errors import GraphGaugeError, suggest

from .spec_base import NAME_PATTERN, SUITE_PATTERN
from .spec_kinds import SPEC_MODELS


class SpecKey(NamedTuple):
    """Which spec it is, such as `SpecKey("tasks", "degree")`."""

    kind: str
    name: str


def find_spec_files(folder: Path, misfiled: dict[Path, str] | None = None) -> dict[SpecKey, Path]:
    """Return the file of each spec under a folder, in the order of their paths.

    A YAML file is refused if it is outside the subfolder of a kind, has a bad name, or has another file's name.
    With `misfiled`, such a file is added there with its fault, and the search goes on.
    """
    if not folder.is_dir():
        raise GraphGaugeError(f"{folder}: no such folder. Give the folder that holds tasks/ or suites/.")
    files: dict[SpecKey, Path] = {}
    for path in _yaml_files(folder):
        try:
            key = _key_of(path, folder)
            if key in files:
                raise GraphGaugeError(f"{path}: {files[key]} has the same name. Rename one of them.")
            files[key] = path
        except GraphGaugeError as error:
            if misfiled is None:
                raise
            misfiled[path] = str(error)
    return files


def _yaml_files(folder: Path) -> Iterator[Path]:
    """Yield the YAML files at any depth under a folder, but not those that are hidden or in a hidden folder."""
    for path in sorted(folder.rglob("*")):
        is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.suffix.lower() in (".yaml", ".yml") and not is_hidden:
            yield path


def _key_of(path: Path, folder: Path) -> SpecKey:
    """Return the kind and name that a file's path gives its spec, if both are valid."""
    kind, *below = path.relative_to(folder).parts
    if kind not in SPEC_MODELS:
        # A file directly in the folder has no subfolder whose name could be misspelt.
        advice = suggest(kind if below else "", SPEC_MODELS)
        raise GraphGaugeError(
            f"{folder / kind}: a spec goes in the folder of its kind, directly under {folder}. {advice}"
        )
    pattern = SUITE_PATTERN if kind in ("suites", "views") else NAME_PATTERN
    if not re.match(pattern, path.stem):
        raise GraphGaugeError(f"{path}: the file's name is the spec's. Use small letters, digits and underscores.")
    return SpecKey(kind, path.stem)
