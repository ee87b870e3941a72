"""The versions of the built-in suites. Each release keeps its specs, frozen, in `releases/VERSION/specs`."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple, Self

from .spec_file import read_raw_spec
from .spec_folders import SpecKey, find_spec_files

#: These specs make no row, so every version uses the newest.
UNFROZEN_KINDS = ("dialogues", "recipes")


class SuiteName(NamedTuple):
    """A suite as a user names it: `graphinstruct`, `graphinstruct@1` or `graphinstruct@1.0.0`."""

    suite: str
    #: What follows the @, or None if there is none.
    version: str | None = None

    @classmethod
    def parse(cls, name: str) -> Self:
        """Split a name at its @."""
        suite, at_sign, version = name.partition("@")
        return cls(suite, version if at_sign else None)

    def __str__(self) -> str:
        return self.suite if self.version is None else f"{self.suite}@{self.version}"

    def accepts(self, version: str) -> bool:
        """Tell whether a full version, such as 1.0.0, is one that this name may stand for."""
        return self.version is None or f"{version}.".startswith(f"{self.version}.")


def version_key(version: str) -> list[int]:
    """Return what sorts versions from the oldest to the newest."""
    return [int(part) for part in version.split(".")]


@cache
def specs_folder(release: str | None = None) -> Path:
    """Return the folder of the built-in specs: those that a release froze, or else the newest."""
    if release is None:
        return Path(str(files("graphgauge.specs")))
    return Path(str(files("graphgauge.releases")), release, "specs")


@cache
def frozen_releases() -> tuple[str, ...]:
    """List the releases whose specs are frozen, the newest first."""
    folders = Path(str(files("graphgauge.releases"))).glob("*/specs")
    return tuple(sorted((folder.parent.name for folder in folders), key=version_key, reverse=True))


def spec_files(folder: Path, release: str | None) -> dict[SpecKey, Path]:
    """Return the spec files of a folder. With a `release`, its frozen specs take the place of the built-in ones."""
    found = find_spec_files(folder)
    if release is None or folder != specs_folder():
        return found
    unfrozen = {key: path for key, path in found.items() if key.kind in UNFROZEN_KINDS}
    return find_spec_files(specs_folder(release)) | unfrozen


@cache
def built_in_versions(suite: str) -> dict[str | None, str]:
    """Return a built-in suite's version in the newest specs, under None, and then in each release that has it."""
    paths = {release: specs_folder(release) / "suites" / f"{suite}.yaml" for release in (None, *frozen_releases())}
    return {release: str(read_raw_spec(path).data["version"]) for release, path in paths.items() if path.is_file()}
