"""All the checks of `lint`, cheapest first. Each leaves out only what needs a spec that is known to be faulty."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from graphgauge.builders.problem import Series
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.spec_folders import SpecKey, find_spec_files
from graphgauge.catalog.spec_kinds import SPEC_MODELS
from graphgauge.catalog.versions import specs_version
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.releases import frozen_releases
from graphgauge.files.terminal import say
from graphgauge.loading.catalogs import Catalogs, release_for
from graphgauge.loading.references.constraints import constraints_without_specs
from graphgauge.loading.references.faults import MissingFunction
from graphgauge.loading.references.needs import needs_of_series, with_dependents

from .examples import KINDS_WITH_EXAMPLES, failed_examples_of
from .free_points import free_points
from .problems import failed_problems
from .reading import ReadSpecs, read_specs, working_registry
from .sets import set_faults


class Findings(NamedTuple):
    """What `lint` found."""

    #: The number of specs that were checked.
    specs: int
    faults: list[str]
    #: What is allowed but unwise, such as a task on which a constant or a shortcut scores far above chance.
    warnings: list[str]


def lint(path: Path | None, plugins: Sequence[str] = ()) -> Findings:
    """Check a folder of specs, or one spec in it, or with no path the installed ones, and return what is amiss."""
    registry, plugin_faults = working_registry(plugins)
    own_folders = [spec_folder_of(path)] if path else []
    chosen = _chosen_specs(path, own_folders or registry.spec_folders())
    by_release = {release: read_specs(own_folders, registry, release) for release in (None, *frozen_releases())}
    faults = list(plugin_faults)
    warnings = [] if by_release[None].misfits else list(by_release[None].notes)
    for release in _releases_to_check(by_release, chosen):
        new_faults, new_warnings = _check(by_release[release], chosen)
        # The names that a message offers differ from one release to another, but its first sentence does not.
        given = set(map(_first_sentence, faults))
        faults += [fault for fault in new_faults if _first_sentence(fault) not in given]
        warnings += new_warnings
    # A set is checked on the catalogs that a job would use, which do not load while another spec has a fault.
    if not faults:
        faults += set_faults(Catalogs(own_folders, registry), [name for kind, name in chosen if kind == "sets"])
    if plugin_faults:
        faults = [fault for fault in faults if not isinstance(fault, MissingFunction)]
    return Findings(len(chosen), list(dict.fromkeys(faults)), list(dict.fromkeys(warnings)))


def _chosen_specs(path: Path | None, folders: Sequence[Path]) -> list[SpecKey]:
    """List the specs in some folders that are at or under a path, or with no path all of them."""
    misfiled: dict[Path, str] = {}
    files = [entry for folder in folders for entry in find_spec_files(folder, misfiled).items()]
    chosen = [key for key, file in files if path is None or file.resolve().is_relative_to(path.resolve())]
    if not chosen and not misfiled:
        raise GraphGaugeError(f"{path}: there are no specs in it. Give a folder that holds tasks/ or suites/.")
    return chosen


def _releases_to_check(by_release: Mapping[str | None, ReadSpecs], chosen: Sequence[SpecKey]) -> list[str | None]:
    """List the releases on whose specs the chosen ones are used: those of their suites, or else the default one.

    Files that have mistakes fit no release, so those on which they have the fewest faults are taken to fit.
    """
    fewest = min(len(read.misfits) for read in by_release.values())
    fitting = [release for release, read in by_release.items() if len(read.misfits) == fewest]
    newest = fitting[0]
    if newest:
        misfit = next(fault for fault in by_release[None].misfits if fault not in by_release[newest].misfits)
        say(f"Note: your files are loaded on the specs of {newest}, which they fit. {misfit}", aside=True)
    suites = by_release[newest].catalog.suites
    releases = [release_for(suites[name], fitting) for kind, name in chosen if kind == "suites" and name in suites]
    if by_release[newest].faults or not releases:
        releases.insert(0, newest)
    return list(dict.fromkeys(releases))


def _check(read: ReadSpecs, chosen: Sequence[SpecKey]) -> tuple[list[str], list[str]]:
    """Run the examples, first problems and cheap policies of the chosen specs. Return all faults, and the warnings."""
    catalog = read.catalog
    names = _names_by_kind(catalog, chosen)
    example_faults, stopped = _run_examples(read, names)
    all_series = list(_all_series(catalog))
    broken = {series for series in all_series if _is_stopped(read, series, stopped)}
    to_build = [series for series in all_series if series.suite in names["suites"] and series not in broken]
    building_faults, failed = failed_problems(catalog, to_build)
    faults = [*read.faults, *constraints_without_specs(catalog), *example_faults, *building_faults]
    # Suites that were not chosen have not been built, so a faulty task would fail in them a second time.
    sound_suites = [suite for suite in names["suites"] if SpecKey("suites", suite) not in read.faulty]
    remarks = free_points(catalog, sound_suites, [] if faults else names["tasks"], [*broken, *failed])
    return [*faults, *remarks.faults], [*remarks.warnings, *_unstated_versions(catalog, names["suites"])]


def _run_examples(read: ReadSpecs, names: Mapping[str, Sequence[str]]) -> tuple[list[str], Collection[SpecKey]]:
    """Run the examples of those named specs that can be run. Return their faults, and all the specs that cannot."""
    faults = []
    stopped = with_dependents(read.catalog, read.faulty)
    for key in (SpecKey(kind, name) for kind in KINDS_WITH_EXAMPLES for name in names[kind]):
        if key not in stopped:
            failed = failed_examples_of(read.catalog, key)
            faults += failed.faults
            if failed.spec_cannot_run:
                stopped = with_dependents(read.catalog, {**stopped, key: failed.faults[0]})
    return faults, stopped


def _all_series(catalog: Catalog) -> Iterator[Series]:
    """Yield each task of each split of every suite."""
    for suite, spec in catalog.suites.items():
        for split in spec.splits:
            for task in spec.tasks_of(split):
                yield Series(suite, split, task)


def _is_stopped(read: ReadSpecs, series: Series, stopped: Collection[SpecKey]) -> bool:
    """Tell whether a series is in a suite with a fault of its own, or needs a spec that cannot be run."""
    if SpecKey("suites", series.suite) in read.faulty:
        return True
    return any(needed in stopped for needed in needs_of_series(read.catalog, *series))


def _first_sentence(fault: str) -> str:
    return fault.partition(". ")[0]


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
    """Sort the chosen specs by kind, and leave out those that this catalog lacks or has left out."""
    names: dict[str, list[str]] = {kind: [] for kind in SPEC_MODELS}
    for key in chosen:
        if key.name in catalog.table(key.kind) and (key.kind != "suites" or catalog.builds(key.name)):
            names[key.kind].append(key.name)
    return names


def spec_folder_of(path: Path) -> Path:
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
