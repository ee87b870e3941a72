"""Open the catalog that holds the versions of the suites that a user names."""

from collections.abc import Sequence
from pathlib import Path

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.versions import SuiteName, built_in_versions
from graphgauge.core.errors import GraphGaugeError

from .opening import open_catalog


def open_suites(names: Sequence[str], specs: Sequence[Path] = (), plugins: Sequence[str] = ()) -> Catalog:
    """Open the catalog in which these suites have the versions that their names ask for, as in `graphinstruct@1`."""
    releases = {_release_of(SuiteName.parse(name)) for name in names}
    if len(releases) > 1:
        raise GraphGaugeError(f"{' and '.join(names)} are of different versions. Run one command for each.")
    return open_catalog(specs, plugins, releases.pop() if releases else None)


def _release_of(name: SuiteName) -> str | None:
    versions = built_in_versions(name.suite) if name.version is not None else {}
    for release, version in versions.items():
        if name.accepts(version):
            return release
    if versions:
        raise GraphGaugeError(f"{name}: there is no such version. Choose from: {', '.join(versions.values())}.")
    return None
