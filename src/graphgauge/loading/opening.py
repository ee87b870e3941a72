"""Load the built-in specs and functions, and the user's, in the one way that both are loaded."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.registry import Registry, installed_registry

from .references.checking import broken_references


def open_catalog(specs: Sequence[Path] = (), plugins: Sequence[str] = (), release: str | None = None) -> Catalog:
    """Load and check the installed specs, and then those in the user's folders `specs`, which may replace them.

    `plugins` are the user's files or modules of functions. With neither, every call returns the same catalog.
    With a `release`, the built-in specs are those that it froze.
    """
    if specs or plugins:
        return _load_catalog(specs, plugins, release)
    return _installed_catalog(release)


def open_registry(plugins: Sequence[str] = ()) -> Registry:
    """Return a registry of the installed functions and those of the user's `plugins`. No spec is loaded."""
    return Registry(plugins) if plugins else installed_registry()


def refuse_broken_references(catalog: Catalog) -> None:
    """Raise `GraphGaugeError` for the first name, slot, variable or parameter in the specs that leads nowhere."""
    if fault := next(broken_references(catalog), None):
        raise GraphGaugeError(fault)


@cache
def _installed_catalog(release: str | None) -> Catalog:
    return _load_catalog(specs=(), plugins=(), release=release)


def _load_catalog(specs: Sequence[Path], plugins: Sequence[str], release: str | None) -> Catalog:
    """Read the installed specs and the user's, and check them against each other and the registry."""
    registry = open_registry(plugins)
    catalog = Catalog([*registry.spec_folders(), *specs], registry, release=release)
    refuse_broken_references(catalog)
    return catalog
