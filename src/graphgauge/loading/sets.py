"""Find the set that a name stands for, and the catalog that has its suites in the versions that it names.

A set is checked only when it is named, or by `lint`. So it never decides which version a user's other files fit.
"""

from collections.abc import Sequence
from difflib import get_close_matches

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.set_specs import ItemSet
from graphgauge.catalog.spec_folders import SpecKey
from graphgauge.catalog.versions import SuiteName, built_in_specs, specs_version, versions_of
from graphgauge.core.errors import GraphGaugeError, unknown

from .catalogs import Catalogs


def named_set(catalogs: Catalogs, names: Sequence[str]) -> ItemSet | None:
    """Return the set among the names that a user gave, or None if they are all of suites. A set is named alone."""
    distinct = list(dict.fromkeys(names))
    for name in map(SuiteName.parse, distinct):
        item_set = _set_of(catalogs, name.suite)
        if item_set is None:
            continue
        if len(distinct) > 1:
            raise GraphGaugeError(
                f"{name.suite} is a set, whose score is that of its own items, so it is named alone. "
                "Give the others a command and an --out of their own. `graphgauge report` joins the runs."
            )
        if not name.accepts(item_set.spec.version):
            raise name.not_among([item_set.spec.version])
        return item_set
    return None


def catalog_of_set(catalogs: Catalogs, item_set: ItemSet) -> Catalog:
    """Return the catalog that has all the suites of a set."""
    catalog_by_suite: dict[str, Catalog] = {}
    for _, part, field in item_set.parts():
        if part.suite in catalog_by_suite:
            continue
        place = item_set.origin.at(*field, "suite")
        try:
            catalog = catalog_by_suite[part.suite] = catalogs.of_suites([part.suite])
        except GraphGaugeError as error:
            raise GraphGaugeError(f"{place}: {error}") from None
        first_suite, first = next(iter(catalog_by_suite.items()))
        if catalog.release != first.release:
            raise GraphGaugeError(
                f"{place}: {part.suite} is built on version {specs_version(catalog.release)} of the specs, and "
                f"{first_suite} on {specs_version(first.release)}. A set holds one version. "
                "Name our suites with that version, and give it to yours as `builds_on`."
            )
    return _one_for_all(item_set, catalog_by_suite)


def _one_for_all(item_set: ItemSet, catalog_by_suite: dict[str, Catalog]) -> Catalog:
    """Return the catalog of the user's files or, where those hide a built-in suite of the set, the one without them."""
    for catalog in catalog_by_suite.values():
        if all(_has_the_same(catalog, other, SuiteName.parse(name).suite) for name, other in catalog_by_suite.items()):
            return catalog
    raise GraphGaugeError(
        f"{item_set.origin.at()}: one of its suites needs your files, and another a name that they use too. "
        "Rename what `graphgauge lint` lists."
    )


def _has_the_same(catalog: Catalog, other: Catalog, suite: str) -> bool:
    """Tell whether a catalog builds a suite from the very files that another does."""
    if catalog is other:
        return True
    used = [(kind, name) for kind, names in other.specs_used_by([suite]).items() for name in names]
    return all(catalog.files.get(SpecKey(*key)) == other.files[SpecKey(*key)] for key in used)


def _refuse_a_misspelt_set(catalog: Catalog, name: str) -> None:
    """Refuse an unknown name that is nearer to a set's than to any suite's or task's."""
    nearest = get_close_matches(name.lower(), [*catalog.suites, *catalog.tasks, *catalog.sets], n=1)
    if nearest and nearest[0] in catalog.sets and nearest[0] not in catalog.suites:
        raise GraphGaugeError(unknown("suite or set", name, nearest))


def _set_of(catalogs: Catalogs, name: str) -> ItemSet | None:
    """Return the set of this name, if there is one. A suite of the user's keeps a name that a built-in set has too."""
    is_a_suite = catalogs.has_file(SpecKey("suites", name)) or bool(versions_of(name))
    if not catalogs.has_file(SpecKey("sets", name)):
        if not is_a_suite:
            _refuse_a_misspelt_set(catalogs.newest_fitting(), name)
        return None
    catalog = catalogs.newest_fitting()
    if is_a_suite and catalog.is_built_in("sets", name):
        return None
    spec = catalog.sets[name]
    if is_a_suite:
        raise GraphGaugeError(f"{catalog.sets.at(name)}: there is a suite named {name} too. Rename the set's file.")
    if SpecKey("sets", name) in built_in_specs(None) and not catalog.is_built_in("sets", name):
        path = catalog.sets.origins[name].path
        catalogs.tell(f"{path}: GraphGauge has a set named {name!r} too. Beside your files, that name means yours.")
    return ItemSet(name, spec, catalog.sets.origins[name])
