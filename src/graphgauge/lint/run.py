"""All the checks of `lint`, cheapest first. A stage runs only if those before it found nothing."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.spec_folders import SpecKey, find_spec_files
from graphgauge.catalog.spec_kinds import SPEC_MODELS
from graphgauge.catalog.versions import specs_version
from graphgauge.core.errors import GraphGaugeError
from graphgauge.loading.catalogs import Catalogs
from graphgauge.loading.clashes import clashes_in
from graphgauge.loading.opening import open_registry
from graphgauge.loading.references.checking import broken_references
from graphgauge.loading.references.constraints import constraints_without_specs

from .examples import failed_examples
from .free_points import free_points
from .problems import failed_problems


class Findings(NamedTuple):
    """What `lint` found."""

    #: The number of specs that were checked.
    specs: int
    faults: list[str]
    #: What is allowed but unwise, such as a task on which a constant or a shortcut scores far above chance.
    warnings: list[str]


def lint(path: Path | None, plugins: Sequence[str] = ()) -> Findings:
    """Check a folder of specs, or one spec in it, or with no path the installed ones, and return what is amiss."""
    registry = open_registry(plugins)
    own_folders = []
    if path is None:
        chosen = [key for folder in registry.spec_folders() for key in find_spec_files(folder)]
    else:
        own_folders.append(_spec_folder_of(path))
        files = find_spec_files(own_folders[0])
        chosen = [key for key, file in files.items() if file.resolve().is_relative_to(path.resolve())]
    if not chosen:
        raise GraphGaugeError(f"{path}: there are no specs in it. Give a folder that holds tasks/ or suites/.")
    faults: list[str] = []
    warnings: list[str] = []
    for release in _releases_to_check(Catalogs(own_folders, registry), chosen):
        unreadable: list[str] = []
        catalog = Catalog([*registry.spec_folders(), *own_folders], registry, unreadable, release)
        names = _names_by_kind(catalog, chosen)
        faults += unreadable or _faults_of_first_failing_stage(catalog, names)
        if not faults:
            faults, new_warnings = free_points(catalog, names["suites"], names["tasks"])
            warnings += [*new_warnings, *_unstated_versions(catalog, names["suites"])]
    return Findings(len(chosen), list(dict.fromkeys(faults)), list(dict.fromkeys(warnings)))


def _releases_to_check(catalogs: Catalogs, chosen: Sequence[SpecKey]) -> list[str | None]:
    """List the releases on whose specs the chosen ones are used: those of their suites, or else the default one."""
    try:
        catalog = catalogs.default()
    except GraphGaugeError:
        return [None]
    suites = [key.name for key in chosen if key.kind == "suites" and key in catalog.files]
    return list(dict.fromkeys(map(catalogs.release_of, suites))) or [catalog.release]


def _unstated_versions(catalog: Catalog, suites: Sequence[str]) -> Iterator[str]:
    """Yield a warning for each of the user's suites that asks an earlier version's tasks without saying so."""
    for name in suites:
        spec = catalog.suites[name]
        asks_built_in_tasks = any(catalog.is_built_in("tasks", task) for task in spec.tasks)
        if catalog.release and asks_built_in_tasks and not spec.builds_on:
            yield (
                f"{catalog.suites.at(name)}: without `builds_on`, it asks the built-in tasks of {catalog.release}. "
                f"Add `builds_on: {specs_version(None)}` for the newest, or name {catalog.release} to keep these."
            )


def _names_by_kind(catalog: Catalog, chosen: Sequence[SpecKey]) -> dict[str, list[str]]:
    """Sort the chosen specs by kind, and leave out those that belong to another release's catalog."""
    names: dict[str, list[str]] = {kind: [] for kind in SPEC_MODELS}
    for key in chosen:
        if key in catalog.files and (key.kind != "suites" or catalog.builds(key.name)):
            names[key.kind].append(key.name)
    return names


def _faults_of_first_failing_stage(catalog: Catalog, names: Mapping[str, Sequence[str]]) -> list[str]:
    """Check the references of all specs, then the examples of the chosen ones, then their suites' first problems."""
    if faults := [clash.fault() for clash in clashes_in(catalog)]:
        return faults
    if faults := [*broken_references(catalog), *constraints_without_specs(catalog)]:
        return faults
    if faults := list(failed_examples(catalog, names)):
        return faults
    return [fault for suite in names["suites"] for fault in failed_problems(catalog, suite)]


def _spec_folder_of(path: Path) -> Path:
    """Return the folder of specs that a path is, or is inside. It is the one that holds tasks/, suites/ and so on."""
    if not path.exists():
        raise GraphGaugeError(f"{path}: no such file or folder. Give a spec, or a folder of specs.")
    if any((path / kind).is_dir() for kind in SPEC_MODELS):
        return path
    # A bare file name shows the name of its folder only once it is resolved.
    for folder in (path, *path.parents, path.resolve().parent):
        if folder.name in SPEC_MODELS:
            return folder.parent
    return path if path.is_dir() else path.parent
