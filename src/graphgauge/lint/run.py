"""All the checks of `lint`, cheapest first. A stage runs only if those before it found nothing."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.spec_folders import find_spec_files
from graphgauge.catalog.spec_kinds import SPEC_MODELS
from graphgauge.core.errors import GraphGaugeError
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
    #: What is allowed but unwise: tasks on which a constant or a shortcut scores far above chance.
    warnings: list[str]


def lint(path: Path | None, plugins: Sequence[str] = ()) -> Findings:
    """Check a folder of specs, or one spec in it, or with no path the installed ones, and return what is amiss."""
    registry = open_registry(plugins)
    folders = registry.spec_folders()
    if path is None:
        chosen = [key for folder in folders for key in find_spec_files(folder)]
    else:
        own_folder = _spec_folder_of(path)
        folders = [*folders, own_folder]
        files = find_spec_files(own_folder)
        chosen = [key for key, file in files.items() if file.resolve().is_relative_to(path.resolve())]
    if not chosen:
        raise GraphGaugeError(f"{path}: there are no specs in it. Give a folder that holds tasks/ or suites/.")
    unreadable: list[str] = []
    catalog = Catalog(folders, registry, unreadable)
    names: dict[str, list[str]] = {kind: [] for kind in SPEC_MODELS}
    for key in chosen:
        names[key.kind].append(key.name)
    faults = unreadable or _faults_of_first_failing_stage(catalog, names)
    warnings: list[str] = []
    if not faults:
        faults, warnings = free_points(catalog, names["suites"], names["tasks"])
    return Findings(len(chosen), list(dict.fromkeys(faults)), warnings)


def _faults_of_first_failing_stage(catalog: Catalog, names: Mapping[str, Sequence[str]]) -> list[str]:
    """Check the references of all specs, then the examples of the chosen ones, then their suites' first problems."""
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
