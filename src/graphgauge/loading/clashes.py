"""Find the specs and functions of a user's that have the name of something that GraphGauge added later.

A spec of the user's replaces ours if the first release had that name, or if it `extends` its own name. Any other shared
name is a clash, which is taken for an accident: the user's files are older than ours, and mean something else by it.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.spec_folders import SpecKey
from graphgauge.catalog.versions import built_in_specs, specs_folder
from graphgauge.core.registry import installed_registry
from graphgauge.core.releases import FIRST_RELEASE


class Clash(NamedTuple):
    """A name that both the user and GraphGauge have, with the user's file."""

    file: str
    noun: str
    name: str
    is_a_spec: bool

    def fault(self) -> str:
        """Say what is wrong, and how to mend it."""
        remedy = "Give yours another name"
        if self.is_a_spec:
            remedy += f", or to replace ours, start it with `extends: {self.name}`"
        return f"{self.file}: GraphGauge now has a {self.noun} named {self.name!r} too. {remedy}."


def clashes_in(catalog: Catalog) -> Iterator[Clash]:
    """Yield the clashes between a catalog's built-in specs and functions and the user's."""
    for function in catalog.registry.clashes(catalog.release):
        yield Clash(function.file, function.role, function.name, is_a_spec=False)
    for key in users_specs(catalog):
        if _is_a_clash(catalog, key):
            table = catalog.table(key.kind)
            yield Clash(str(table.origins[key.name].path), table.noun, key.name, is_a_spec=True)


def users_specs(catalog: Catalog) -> Iterator[SpecKey]:
    """Return the key of each spec in a catalog that is not built in."""
    return (key for key in catalog.files if not catalog.is_built_in(*key))


def _is_a_clash(catalog: Catalog, key: SpecKey) -> bool:
    """Tell whether a spec of the user's has the name of a later addition, which it neither extends nor repeats."""
    if key not in built_in_specs(catalog.release) or key in built_in_specs(FIRST_RELEASE):
        return False
    spec = catalog.table(key.kind)[key.name]
    if spec.extends == key.name:
        return False
    return bool(spec.model_dump() != _built_in_catalog(catalog.release).table(key.kind)[key.name].model_dump())


@cache
def _built_in_catalog(release: str | None) -> Catalog:
    return Catalog([specs_folder()], installed_registry(), release=release)
