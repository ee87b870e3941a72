"""Load the built-in specs and functions, and the user's, in the one way that both are loaded."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.registry import Registry, installed_registry

from .references import broken_references


def open_registry(plugins: Sequence[str] = ()) -> Registry:
    return Registry(plugins) if plugins else installed_registry()


def read_catalog(specs: Sequence[Path] = (), plugins: Sequence[str] = ()) -> Catalog:
    """The installed specs and then the user's, each valid alone."""
    registry = open_registry(plugins)
    return Catalog([*registry.spec_folders(), *specs], registry)


def checked(catalog: Catalog) -> Catalog:
    """The catalog, if every name in it leads somewhere."""
    if fault := next(broken_references(catalog), None):
        raise GraphGaugeError(fault)
    return catalog


def open_catalog(specs: Sequence[Path] = (), plugins: Sequence[str] = ()) -> Catalog:
    return checked(read_catalog(specs, plugins)) if specs or plugins else _installed()


@cache
def _installed() -> Catalog:
    return checked(read_catalog())
