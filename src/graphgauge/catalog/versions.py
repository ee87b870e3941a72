"""The versions of the built-in suites. Each release keeps its specs, frozen, in `releases/VERSION/specs`.

Throughout, a `release` of None stands for the newest specs, which are those in `specs/`.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple, Self

from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.core.ids import id_code
from graphgauge.core.releases import frozen_releases, releases_folder, version_key

from .spec_file import read_raw_spec
from .spec_folders import SpecKey, find_spec_files

#: Every version uses the newest of these specs. They make no row, or as a set does, name the versions that make theirs.
UNFROZEN_KINDS = ("dialogues", "recipes", "views", "sets")


class SuiteName(NamedTuple):
    """A suite as a user names it: `graphinstruct`, `graphinstruct@1` or `graphinstruct@1.0.0`."""

    suite: str
    #: What follows the @, or None if there is none.
    version: str | None = None

    @classmethod
    def parse(cls, name: str) -> Self:
        """Split a name at its @."""
        if not isinstance(name, str):
            raise GraphGaugeError(f"the suite is {name!r}. Give the name of one, as text.")
        suite, at_sign, version = name.partition("@")
        return cls(suite, version if at_sign else None)

    def __str__(self) -> str:
        return self.suite if self.version is None else f"{self.suite}@{self.version}"

    def accepts(self, version: str) -> bool:
        """Tell whether a full version, such as 1.0.0, is one that this name may stand for."""
        return self.version is None or f"{version}.".startswith(f"{self.version}.")

    def not_among(self, versions: Iterable[str]) -> GraphGaugeError:
        """Return the error for a name that stands for none of the versions that its suite has."""
        choices = ", ".join(f"{self.suite}@{version}" for version in dict.fromkeys(versions))
        return GraphGaugeError(f"unknown version {self.version!r} of {self.suite}. Choose from: {choices}.")


class BuiltInSuite(NamedTuple):
    """One version of a built-in suite, the start of its ids, and its tasks."""

    name: str
    version: str
    code: str
    tasks: tuple[str, ...]
    release: str | None


@cache
def specs_folder(release: str | None = None) -> Path:
    """Return the folder of the built-in specs of a release."""
    if release is None:
        return Path(str(files("graphgauge.specs")))
    return releases_folder() / release / "specs"


@cache
def built_in_specs(release: str | None) -> dict[SpecKey, Path]:
    """Return the file of each built-in spec of a release."""
    found = find_spec_files(specs_folder(release))
    if release is None:
        return found
    return found | {key: path for key, path in built_in_specs(None).items() if key.kind in UNFROZEN_KINDS}


def spec_files(folder: Path, release: str | None, misfiled: dict[Path, str] | None = None) -> dict[SpecKey, Path]:
    """Return the spec files of a folder. Where that is the built-in one, they are those of the release."""
    return dict(built_in_specs(release)) if folder == specs_folder() else find_spec_files(folder, misfiled)


@cache
def built_in_suites(release: str | None) -> list[BuiltInSuite]:
    """List the built-in suites of a release, without loading its other specs."""
    suites = []
    for path in sorted(specs_folder(release).glob("suites/*.yaml")):
        data: Mapping[str, Any] = read_raw_spec(path).data
        suites.append(BuiltInSuite(path.stem, str(data["version"]), str(data["code"]), tuple(data["tasks"]), release))
    return suites


def all_built_in_suites() -> list[BuiltInSuite]:
    """List every version of every built-in suite, the newest first."""
    return [suite for release in (None, *frozen_releases()) for suite in built_in_suites(release)]


def versions_of(suite: str) -> list[str]:
    """List the versions of a built-in suite, the newest first. Any other suite has none."""
    return list(dict.fromkeys(known.version for known in all_built_in_suites() if known.name == suite))


def specs_version(release: str | None) -> str:
    """Return the version of a release's specs as a whole, which is the highest of its suites'."""
    return max((suite.version for suite in built_in_suites(release)), key=version_key)


def releases_by_version() -> dict[str, str | None]:
    """Map each version that a suite may name in `builds_on` to its release."""
    return {specs_version(None): None} | {release: release for release in frozen_releases()}


def release_with(name: SuiteName) -> str | None:
    """Return the newest release that has the version of a built-in suite that a name asks for."""
    for known in all_built_in_suites():
        if known.name == name.suite and name.accepts(known.version):
            return known.release
    if versions := versions_of(name.suite):
        raise name.not_among(versions)
    raise GraphGaugeError(unknown("built-in suite", name.suite, {known.name for known in all_built_in_suites()}))


def suites_of_ids(ids: Iterable[str]) -> list[SuiteName]:
    """List the versions of built-in suites whose ids start as any of these do."""
    codes = set(map(id_code, ids))
    names = (SuiteName(known.name, known.version) for known in all_built_in_suites() if known.code in codes)
    return list(dict.fromkeys(names))
