"""Choose the release whose built-in specs a job uses, and load the user's specs on top of them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.spec_folders import SpecKey, find_spec_files
from graphgauge.catalog.suite_specs import SuiteSpec
from graphgauge.catalog.versions import (
    SuiteName,
    all_built_in_suites,
    built_in_specs,
    release_with,
    releases_by_version,
    specs_folder,
    versions_of,
)
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.registry import Registry
from graphgauge.core.releases import frozen_releases
from graphgauge.files.terminal import say

from .clashes import Hiding, hide_what_clashes, users_specs
from .references.checking import keep_what_can_run, refuse_broken_references


def release_for(suite: SuiteSpec, fitting: Iterable[str | None]) -> str | None:
    """Return the release that a suite `builds_on` or was copied from, or else the last, and oldest, of those `fitting`.

    So a suite that says nothing keeps its rows when GraphGauge changes its own tasks.
    """
    if suite.builds_on in releases_by_version():
        return releases_by_version()[suite.builds_on]
    releases = list(fitting)
    for known in all_built_in_suites():
        if (known.code, known.version) == (suite.code, suite.version) and known.release in releases:
            return known.release
    return releases[-1]


class Catalogs:
    """The catalogs that the user's folders of `specs` and functions can give: one for each release that they fit.

    They fit a release if they load on its specs without a fault. Each catalog is loaded on first use.
    A function that is missing decides nothing: the catalog leaves out what needs it. Nor does a clash, unless what
    needs our function or spec has a name that the first release had.
    """

    def __init__(self, specs: Sequence[Path], registry: Registry) -> None:
        self.registry = registry
        self._folders = [*registry.spec_folders(), *specs]
        self._loaded: dict[str | None, Catalog | GraphGaugeError] = {}
        self._hiding: dict[str | None, Hiding] = {}
        self._built_in: dict[str | None, Catalog] = {}
        self._said: set[str] = set()

    def default(self) -> Catalog:
        """Return the catalog of the newest release that the user's files fit, and say so if it is an earlier one."""
        catalog = self.newest_fitting()
        if catalog.release:
            # A fault of the built-in specs themselves is no reason to go back a version.
            self._without_users_specs(None)
            self.tell(f"your files are loaded on the specs of {catalog.release}, which they fit. {self._loaded[None]}")
        self._tell_of_a_clash(catalog.release)
        return catalog

    def newest_fitting(self) -> Catalog:
        """Return the catalog of the newest release that the user's files fit, or else raise their fault."""
        return next(self._fitting(), None) or self.on(None)

    def on(self, release: str | None) -> Catalog:
        """Return the catalog of the user's files on the specs of a release, or raise what keeps them from fitting."""
        loaded = self._try(release)
        if isinstance(loaded, GraphGaugeError):
            raise loaded
        return loaded

    def of_suites(self, names: Sequence[str]) -> Catalog:
        """Return the catalog that has the suites of these names, each perhaps with a version, as `graphqa@1` has."""
        first, *others = (self._of_suite(SuiteName.parse(name)) for name in names)
        for name, catalog in zip(names[1:], others, strict=True):
            if catalog is not first:
                raise GraphGaugeError(
                    f"{names[0]} and {name} need different versions of the specs, and a release holds only one. "
                    "Build each into a folder of its own."
                )
        return first

    def has_file(self, key: SpecKey) -> bool:
        """Tell whether a spec is among the newest built-in ones or the user's. None is loaded."""
        return key in built_in_specs(None) or key in self._users_files

    def release_of(self, suite: str) -> str | None:
        """Return the release on whose specs a suite of the user's is built."""
        return release_for(self.newest_fitting().suites[suite], (catalog.release for catalog in self._fitting()))

    def each_version(self, suite: str | None = None) -> Iterator[Catalog]:
        """Yield every catalog that can build a suite, or that can build any, from the newest to the oldest."""
        for release in (None, *frozen_releases()):
            catalog = self._try(release)
            if isinstance(catalog, GraphGaugeError):
                if suite and (SpecKey("suites", suite) in self._users_files or self._change_to(suite, release)):
                    continue
                catalog = self._without_users_specs(release)
            if suite is None or catalog.builds(suite):
                yield catalog
            if catalog is self._try(release) and self._hides_suite(suite, release):
                yield self._without_users_specs(release)

    def check_choice(self, catalog: Catalog, suite: str) -> None:
        """Say so if a catalog from `each_version` lacks the user's files, or refuse if they would change the suite."""
        if catalog is not self._try(catalog.release):
            self._of_built_in_suite(suite, catalog.release)

    def tell(self, note: str) -> None:
        """Print a note on stderr, unless it has been printed."""
        if note not in self._said:
            self._said.add(note)
            say(f"Note: {note}", aside=True)

    def _tell_of_a_clash(self, release: str | None) -> None:
        """Print a note if the user has a name that a release has too. `lint` lists all such names."""
        for clash in self._hiding[release].clashes[:1]:
            self.tell(clash.note())

    def _hides_suite(self, suite: str | None, release: str | None) -> bool:
        """Tell whether a clash hides a built-in suite of a release that the user's files fit, or with None, any."""
        hidden = (key for key in self._hiding[release].hidden if key in built_in_specs(release))
        return any(key.kind == "suites" and suite in (None, key.name) for key in hidden)

    def _of_suite(self, name: SuiteName) -> Catalog:
        """Return the catalog that has one suite, in the version that its name asks for."""
        key = SpecKey("suites", name.suite)
        if name.version is not None and any(map(name.accepts, versions_of(name.suite))):
            return self._of_built_in_suite(name.suite, release_with(name))
        if name.version is None and key in built_in_specs(None) and key not in self._users_files:
            return self._of_built_in_suite(name.suite, None)
        if self.has_file(SpecKey("sets", name.suite)) and not self.has_file(key):
            raise GraphGaugeError(f"{name.suite} is a set, and only a suite will do here. Name one of its suites.")
        catalog = self._of_users_suite(name.suite)
        version = catalog.suites[name.suite].version
        if not name.accepts(version):
            raise name.not_among([version, *versions_of(name.suite)])
        return catalog

    def _of_users_suite(self, suite: str) -> Catalog:
        """Return the catalog of a suite of the user's, and say why if their files do not fit the newest release."""
        release = self.release_of(suite)
        if release and release == self.newest_fitting().release:
            return self.default()
        catalog = self.on(release)
        self._tell_of_a_clash(release)
        return catalog

    def _of_built_in_suite(self, suite: str, release: str | None) -> Catalog:
        """Return a release's catalog, without the user's files if they would spoil the suite only by accident."""
        loaded = self._try(release)
        if isinstance(loaded, Catalog):
            return self._of_hidden_suite(suite, release) if self._hides_suite(suite, release) else loaded
        fitting = next(self._fitting(), None)
        if fitting is None:
            raise loaded
        if changed := self._change_to(suite, release):
            version = fitting.suites[suite].version if suite in fitting.suites else None
            raise GraphGaugeError(
                f"{loaded} Or name {SuiteName(suite, version)}: your files fit that version, and {changed} changes it."
            )
        self.tell(f"your files are for another version of the specs, so {suite} is built without them. {loaded}")
        return self._without_users_specs(release)

    def _of_hidden_suite(self, suite: str, release: str | None) -> Catalog:
        """Return the catalog without the user's files for a suite that a clash hides, unless they are to change it."""
        fault = self._hiding[release].hidden[SpecKey("suites", suite)]
        if changed := self._change_to(suite, release):
            raise GraphGaugeError(f"{fault} Until then {suite} cannot be built with {changed}, which changes it.")
        self.tell(f"{suite} needs a name that you use too, so it is built without your files. {fault}")
        return self._without_users_specs(release)

    def _change_to(self, suite: str, release: str | None) -> Path | None:
        """Return a file of the user's that is meant to change a release's built-in suite, if there is one."""
        built_in = self._without_users_specs(release)
        fitting = next(self._fitting(), None)
        if fitting is None or suite not in built_in.suites:
            return None
        used = built_in.specs_used_by([suite])
        accidents = {clash.spec for clash in self._hiding[fitting.release].clashes}
        accidents |= built_in_specs(release).keys() - built_in_specs(fitting.release).keys()
        for key in users_specs(fitting):
            if key in accidents:
                continue
            # A generation task uses every frame and every set of rewrites, whatever its name.
            adds_wording = key.kind in ("frames", "rewrites") and used["frames"]
            if adds_wording or key.kind == "dialogues" or key.name in used.get(key.kind, ()):
                return fitting.files[key]
        return None

    def _fitting(self) -> Iterator[Catalog]:
        """Yield the catalog of each release that the user's files fit, the newest first."""
        for release in (None, *frozen_releases()):
            if isinstance(catalog := self._try(release), Catalog):
                yield catalog

    def _try(self, release: str | None) -> Catalog | GraphGaugeError:
        """Load the user's files on the specs of a release, and return the catalog or its first fault."""
        if release not in self._loaded:
            try:
                catalog = Catalog(self._folders, self.registry, release=release)
                hiding = self._hiding[release] = hide_what_clashes(catalog)
                if hiding.misfits:
                    raise GraphGaugeError(hiding.misfits[0].fault())
                keep_what_can_run(catalog)
                self._loaded[release] = catalog
            except GraphGaugeError as error:
                self._loaded[release] = error
        return self._loaded[release]

    def _without_users_specs(self, release: str | None) -> Catalog:
        """Return the catalog of a release's built-in specs alone, in which each name means the built-in function."""
        if release not in self._built_in:
            catalog = Catalog([specs_folder()], self.registry.with_ours_first, release=release)
            refuse_broken_references(catalog)
            self._built_in[release] = catalog
        return self._built_in[release]

    @cached_property
    def _users_files(self) -> set[SpecKey]:
        return {key for folder in self._folders if folder != specs_folder() for key in find_spec_files(folder)}
