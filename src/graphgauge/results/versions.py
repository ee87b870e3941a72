"""Tell which versions of the suites some results are of. Scores on two versions of one suite cannot be compared."""

import contextlib
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from .store import SUMMARY
from .summary_format import Summary, scores_by_model

#: The version of each suite, by its name.
Versions = Mapping[str, str]


def versions_in(summary: Summary) -> Versions:
    """Return the version of each suite that a summary has scores on. Its release may hold others."""
    splits = (split for scores in scores_by_model(summary).values() for split in scores["by_split"])
    scored = {split.partition("/")[0] for split in splits}
    return {suite: version for suite, version in summary["release"]["suites"].items() if suite in scored}


def versions_of_results(folder: Path) -> Versions:
    """Return the versions that a results folder's summary names, or none if that cannot be read."""
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        return versions_in(json.loads((folder / SUMMARY).read_bytes()))
    return {}


def conflicts_among(all_versions: Iterable[Versions]) -> list[str]:
    """List, as in `graphqa@1.0.0`, each version of every suite that comes in more than one."""
    seen = defaultdict(set)
    for versions in all_versions:
        for suite, version in versions.items():
            seen[suite].add(version)
    return [f"{suite}@{version}" for suite in sorted(seen) if len(seen[suite]) > 1 for version in sorted(seen[suite])]


def names_of_versions(versions: Versions) -> list[str]:
    """Name each suite with its version, as in `graphqa@1.0.0`."""
    return [f"{suite}@{version}" for suite, version in versions.items()]
