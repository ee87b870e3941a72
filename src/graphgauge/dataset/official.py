"""Compare a release with the manifests of GraphGauge's own releases, which are installed with it."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from graphgauge.files.terminal import say

from .manifest import MANIFEST, Manifest, read_manifest


def recorded() -> Iterator[Manifest]:
    """The newest first."""
    folders = [path.parent for path in Path(str(files("graphgauge.releases"))).glob(f"*/{MANIFEST}")]
    return map(read_manifest, sorted(folders, key=lambda folder: list(map(int, folder.name.split("."))), reverse=True))


def agreement(manifest: Manifest) -> dict[str, dict[str, object]]:
    """For each whole split that one of ours has, at its suite's version and seed: that release, and if they agree."""
    found: dict[str, dict[str, object]] = {}
    whole = set(manifest.selectors) <= {"split"}
    for ours in recorded():
        for suite, split, record in ours.splits() if ours.seed == manifest.seed else ():
            theirs = manifest.suites.get(suite)
            if theirs and theirs.version == ours.suites[suite].version and split in theirs.splits:
                if (same := theirs.splits[split].digest == record.digest) or whole:
                    found.setdefault(f"{suite}/{split}", {"release": ours.graphgauge_version, "same": same})
    return found


def tell_agreement(manifest: Manifest, aside: bool) -> None:
    found = agreement(manifest)
    for release in dict.fromkeys(entry["release"] for entry in found.values()):
        same, other = (
            [name for name, e in found.items() if e == {"release": release, "same": so}] for so in (True, False)
        )
        if same:
            say(f"The digests are those of the official release {release}: {', '.join(same)}.", aside=aside)
        if other:
            say(
                f"Warning: these are not the rows of the official release {release}: {', '.join(other)}. "
                "Your own specs or data, or another version of RDKit, would explain it.",
                aside=True,
            )
