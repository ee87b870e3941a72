"""Compare a release with the manifests of GraphGauge's own releases, which are installed with it."""

from collections.abc import Iterator
from typing import TypedDict

from graphgauge.catalog.spec_file import read_raw_spec
from graphgauge.catalog.spec_folders import SpecKey
from graphgauge.catalog.versions import built_in_specs, built_in_suites
from graphgauge.core.releases import frozen_releases, releases_folder, version_key
from graphgauge.files.terminal import say

from .manifest import MANIFEST, Manifest, read_manifest


class Agreement(TypedDict):
    """The official release that a split was compared with, and whether their rows are the same."""

    release: str
    same: bool


def official_manifests() -> Iterator[Manifest]:
    """Yield the manifests of the official releases, the newest first."""
    folders = [path.parent for path in releases_folder().glob(f"*/{MANIFEST}")]
    folders.sort(key=lambda folder: version_key(folder.name), reverse=True)
    return map(read_manifest, folders)


def default_tag(manifest: Manifest) -> str:
    """Return a release's tag on the Hub: the version that built it, unless its suites are of an earlier release."""
    held = {(name, suite.version) for name, suite in manifest.suites.items()}
    for release in (None, *frozen_releases()):
        if held <= {(suite.name, suite.version) for suite in built_in_suites(release)}:
            return release or manifest.graphgauge_version
    return manifest.graphgauge_version


def agreement(manifest: Manifest) -> dict[str, Agreement]:
    """Compare each split's digest with the newest official one of the same seed and suite version, by "suite/split".

    A split that has no such counterpart is left out. So is one that differs when selectors took only part of it.
    """
    has_whole_splits = set(manifest.selectors) <= {"split"} and manifest.item_set is None
    found: dict[str, Agreement] = {}
    for official in official_manifests():
        if official.seed != manifest.seed:
            continue
        for suite, split, official_split in official.splits():
            built = manifest.suites.get(suite)
            if not built or built.version != official.suites[suite].version or split not in built.splits:
                continue
            same = built.splits[split].digest == official_split.digest
            if same or has_whole_splits:
                found.setdefault(f"{suite}/{split}", Agreement(release=official.graphgauge_version, same=same))
    return found


def is_a_built_in_set(manifest: Manifest) -> bool:
    """Tell whether a release holds exactly the rows whose digest a built-in set of its name records."""
    path = built_in_specs(None).get(SpecKey("sets", manifest.item_set.name)) if manifest.item_set else None
    return path is not None and manifest.set_digest() == read_raw_spec(path).data["digest"]


def tell_agreement(manifest: Manifest, aside: bool) -> None:
    """Print which splits have the rows of an official release, and warn of those that should and do not.

    The warnings go to stderr, and so does the rest if it is an `aside`.
    """
    found = agreement(manifest)
    for release in dict.fromkeys(entry["release"] for entry in found.values()):
        compared = [split for split, entry in found.items() if entry["release"] == release]
        same = [split for split in compared if found[split]["same"]]
        different = [split for split in compared if not found[split]["same"]]
        if same:
            say(f"The digests are those of the official release {release}: {', '.join(same)}.", aside=aside)
        if different:
            say(
                f"Warning: these are not the rows of the official release {release}: {', '.join(different)}. "
                "Your own specs or data, or another version of RDKit, would explain it.",
                aside=True,
            )
