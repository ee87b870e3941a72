"""What GraphGauge's own releases left under `releases/`: their frozen specs, and the names of their functions."""

import json
from functools import cache
from importlib.resources import files
from pathlib import Path

FUNCTIONS = "functions.json"
#: The release that made whatever records no version. Every name that it lacks is a later addition.
FIRST_RELEASE = "1.0.0"


def version_key(version: str) -> list[int]:
    """Return what sorts versions from the oldest to the newest."""
    return [int(part) for part in version.split(".")]


def releases_folder() -> Path:
    """Return the installed folder that has a subfolder for each release."""
    return Path(str(files("graphgauge.releases")))


@cache
def frozen_releases() -> tuple[str, ...]:
    """List the releases whose specs are frozen, the newest first."""
    names = (folder.parent.name for folder in releases_folder().glob("*/specs"))
    return tuple(sorted(names, key=version_key, reverse=True))


@cache
def released_functions(release: str) -> dict[str, list[str]]:
    """Return the names of the built-in functions that a release had, by the name of their role."""
    return dict(json.loads((releases_folder() / release / FUNCTIONS).read_text(encoding="utf-8")))
