"""Load the built-in specs and functions, and the user's, in the one way that both are loaded."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.registry import Registry, installed_registry

from .catalogs import Catalogs


def open_catalog(specs: Sequence[Path] = (), plugins: Sequence[str] = (), release: str | None = None) -> Catalog:
    """Load and check the installed specs, and then those in the user's folders `specs`, which may replace them.

    `plugins` are the user's files or modules of functions. With neither, every call returns the same catalog.
    With a `release`, the built-in specs are those that it froze.
    """
    catalogs = open_catalogs(specs, plugins)
    return catalogs.on(release) if release else catalogs.default()


def open_catalogs(specs: Sequence[Path] = (), plugins: Sequence[str] = ()) -> Catalogs:
    """Return the catalogs of every version, for a job that has yet to choose one. No spec is loaded until it does."""
    if specs or plugins:
        return Catalogs(specs, open_registry(plugins))
    return _installed_catalogs()


def open_registry(plugins: Sequence[str] = ()) -> Registry:
    """Return a registry of the installed functions and those of the user's `plugins`. No spec is loaded."""
    return Registry(plugins) if plugins else installed_registry()


@cache
def _installed_catalogs() -> Catalogs:
    return Catalogs((), installed_registry())
