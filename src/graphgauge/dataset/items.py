"""The items of a job: those of some suites, which are then built, or those of a release."""

import dataclasses
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from graphgauge.builders.problem import Problem
from graphgauge.building.finding_versions import catalog_of_run, catalog_of_suites
from graphgauge.building.pipeline import make_rows
from graphgauge.building.planning import plan
from graphgauge.building.selection import Selectors
from graphgauge.building.set_members import Member, SetPlan
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.set_specs import ItemSet
from graphgauge.catalog.spec_base import Spec
from graphgauge.catalog.versions import SuiteName, specs_folder, specs_version
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import fingerprint, id_stem
from graphgauge.core.item import Row
from graphgauge.core.json_values import Json
from graphgauge.core.registry import Registry
from graphgauge.loading.catalogs import Catalogs
from graphgauge.loading.own_data import with_own_data
from graphgauge.loading.sets import catalog_of_set, named_set
from graphgauge.parallel.workers import Workers

from .build import build
from .set_build import build_set
from .spec_copies import spec_digest
from .stored import Release, Split

_PREVIEW_SIZE = 100
_DIGEST_LENGTH = 16


@dataclass(frozen=True)
class Selection:
    """Chosen rows of a release. `catalog` has the specs that made them."""

    release: Release
    ids: set[str]
    selectors: Selectors
    catalog: Catalog

    @cached_property
    def splits(self) -> set[Split]:
        """Return the splits that hold any of the chosen rows."""
        return set(filter(self._holds_a_chosen_row, self.release.splits))

    def rows(self) -> Iterator[Row]:
        """Yield the chosen rows, in the release's order."""
        return (row for row in self.release.rows(self.splits) if row["id"] in self.ids)

    def ids_with_pictures(self) -> set[str]:
        """Return the ids of the chosen rows that have a picture."""
        rows = self.release.rows(self.splits, ["id", "image"])
        return {row["id"] for row in rows if row["image"] and row["id"] in self.ids}

    def flags_without_pictures(self) -> str:
        """Write the flags that select those of a set's chosen skills in which no row has a picture."""
        skills = {item_id: skill for item_id, skill in self.release.skills().items() if item_id in self.ids}
        pictured = {skills[item_id] for item_id in self.ids_with_pictures()}
        flags = [f"--skill {skill}" for skill in dict.fromkeys(skills.values()) if skill not in pictured]
        return " ".join(flags) or "a --skill or --task that has none"

    def _holds_a_chosen_row(self, split: Split) -> bool:
        return any(row["id"] in self.ids for row in self.release.rows([split], ["id"]))


@dataclass(frozen=True)
class Items:
    """The items that the user asked a command to work on. Nothing is built until `open` is called.

    They come from the folder `release` if there is one, and else are built from the `named` suites. `given` are the
    user's selectors. Where those name neither splits nor ids, the split is `default_split`.
    """

    catalog: Catalog
    #: Each with any version that the user wrote after its name. `catalog` has that version, and a release must.
    named: Sequence[SuiteName]
    release: Path | None
    given: Selectors
    seed: int = 0
    workers: int | None = None
    default_split: str = "test"
    #: The set that the user named in place of suites. It is built, or a `release` must be of it.
    item_set: ItemSet | None = None

    def __post_init__(self) -> None:
        if not (self.named or self.item_set or self.release):
            raise GraphGaugeError("name a suite or a set from `graphgauge list`, or give --release DIR.")
        if self.release and self.seed:
            raise GraphGaugeError(
                "a release has its own seed. Leave out --seed, or name a suite in place of --release."
            )

    @cached_property
    def suites(self) -> list[str]:
        """Return the names of the suites that the user named, each once and without its version."""
        return list(dict.fromkeys(name.suite for name in self.named))

    @cached_property
    def selectors(self) -> Selectors:
        """Return the user's selectors, with the default split added if they name neither splits nor ids.

        If there is no split of that name, a release is taken whole, and a suite is refused. A set is taken whole.
        """
        available = self._available_splits
        if self.set_name or self.given.splits or self.given.ids is not None:
            return self.given
        if self._stored and all(split != self.default_split for _, split in available):
            return self.given
        for suite in self.suites:
            if (suite, self.default_split) not in available:
                names = ", ".join(split for its_suite, split in available if its_suite == suite)
                raise GraphGaugeError(
                    f"{suite} has no split named {self.default_split}. Choose with --split from: {names}."
                )
        return dataclasses.replace(self.given, splits=[self.default_split])

    @property
    def set_name(self) -> str | None:
        """The name of the set that the items are of, if they are of one."""
        item_set = self._stored.manifest.item_set if self._stored else self.item_set
        return item_set.name if item_set else None

    @cached_property
    def release_catalog(self) -> Catalog:
        """Return the catalog of the specs that the items are made from."""
        return catalog_in(self._stored, self.catalog.registry) if self._stored else self.catalog

    def cautions(self) -> list[str]:
        """List what the specs of the chosen splits say that a user should know before asking them."""
        catalog = self.release_catalog
        chosen = [(suite, split) for suite, split in self._available_splits if split in self.selectors.splits]
        return [caution for suite, split in chosen if (caution := catalog.suites[suite].splits[split].caution)]

    def open(self, folder: Path, reuse: bool = False) -> Selection:
        """Return the chosen rows, in a release on disk.

        A suite is first built into `folder`, unless `reuse` says that it is there already. A release ignores both.
        """
        if self._stored:
            return self._select_from(self._stored)
        if self.item_set and not reuse:
            build_set(self.catalog, self.item_set, folder, self.selectors, self.seed, Workers(self.workers))
        elif not reuse:
            build(self.catalog, self.suites, folder, self.selectors, self.seed, Workers(self.workers))
        built = Release(folder)
        return Selection(built, built.ids(), Selectors(), catalog_in(built, self.catalog.registry))

    def were_built_into(self, folder: Path) -> bool:
        """Tell whether a folder holds a release that was built with this seed and these selectors."""
        if not folder.exists():
            return False
        manifest = Release(folder).manifest
        built_set = manifest.item_set.name if manifest.item_set else None
        return (manifest.seed, manifest.selectors, built_set) == (self.seed, self.selectors.to_json(), self.set_name)

    def for_training(self) -> "Items":
        """Return these items with `train` as their default split, or refuse them if any is in a test split."""
        items = dataclasses.replace(self, default_split="train")
        if items._stored:
            selection = items._select_from(items._stored)
            _refuse_test_splits(selection.catalog, selection.splits, self.set_name)
        else:
            splits = {(problem.suite, problem.split) for problem in items._plan()}
            _refuse_test_splits(self.catalog, splits, self.set_name)
        return items

    def description(self) -> dict[str, Json]:
        """Return, as JSON, all that decides which rows there are and in what words they are asked.

        A run stores it, to tell whether it is resumed on the same items.
        """
        description: dict[str, Json] = dict(self.selectors.to_json())
        if self.selectors.ids:
            description["ids"] = fingerprint(*sorted(self.selectors.ids))
        if self._stored:
            digests = [self._stored.splits[split].digest for split in self._available_splits]
            description["release"] = fingerprint(*digests)
        elif self.item_set:
            description["set"] = f"{self.item_set.name}@{self.item_set.spec.version}"
            description["set_spec"] = spec_digest(self.item_set.spec, without={"digest", "definition"})[:_DIGEST_LENGTH]
            description["seed"] = self.seed
        else:
            description["suite"] = self.suites[0] if len(self.suites) == 1 else [*sorted(self.suites)]
            description["version"] = specs_version(self.catalog.release)
            description["seed"] = self.seed
        suites = self.item_set.suites if self.item_set else self.suites
        description["own_specs"] = self.own_specs_digest(() if self._stored else suites)
        return description

    def own_specs_digest(self, suites: Sequence[str] = ()) -> str:
        """Return a fingerprint of the user's own dialogues, and of any specs of theirs that these suites use."""
        used_specs = {"dialogues": list(self.catalog.dialogues)}
        if suites:
            used_specs |= self.catalog.specs_used_by(sorted(suites))
        # The installed specs are left out, so that an upgrade does not strand a run, whose release is kept with it.
        own_specs = _users_own_specs(self.catalog, used_specs)
        # `version` says all that `builds_on` does, so adding that key does not strand a run either.
        return fingerprint(*(spec_digest(spec, without={"builds_on"}) for spec in own_specs))

    def stems(self) -> set[str]:
        """Return the stems of the items' ids, which say what problems they are of. No release is built."""
        if self._stored:
            return set(map(id_stem, self._select_from(self._stored).ids))
        if self.item_set:
            return {member.problem.stem for member in self._members}
        return {problem.stem for problem in self._plan()}

    def preview(self) -> tuple[int, Sequence[Row]]:
        """Return at most how many rows there are, and a sample that is spread over them. No release is built."""
        if self._stored:
            selection = self._select_from(self._stored)
            step = 1 if self.set_name else 1 + len(selection.ids) // _PREVIEW_SIZE
            return len(selection.ids), list(itertools.islice(selection.rows(), 0, None, step))
        if self.item_set:
            # Its rows differ too much in length for a sample to stand for them.
            return len(self._members), [member.kept for member in self._members]
        problems = list(self._plan())
        sample = sorted(problems, key=lambda problem: fingerprint(problem.stem))[:_PREVIEW_SIZE]
        rows = [row for problem in sample for row in make_rows(self.catalog, problem, self.seed)]
        return sum(len(problem.variants) for problem in problems), rows

    @cached_property
    def _stored(self) -> Release | None:
        """Return the opened release, or None if the items are to be built."""
        return Release(self.release) if self.release else None

    @cached_property
    def _available_splits(self) -> list[Split]:
        """Return the splits to choose from: the suites', or those that the release holds of them or of any suite."""
        if not self._stored:
            return [(suite, split) for suite in self.suites for split in self.catalog.suites[suite].splits]
        if self.item_set:
            _check_holds_set(self._stored, self.item_set)
        held = self._stored.manifest.suites
        for name in self.named:
            if name.suite not in held:
                raise GraphGaugeError(
                    f"{self.release}: it does not hold {name.suite}. Leave the suite out, or build it."
                )
            if not name.accepts(held[name.suite].version):
                raise GraphGaugeError(
                    f"{self.release}: it holds {name.suite}@{held[name.suite].version}, and not {name}. "
                    "Leave out the version, or leave out --release."
                )
        return [(suite, split) for suite, split in self._stored.splits if not self.suites or suite in self.suites]

    def _plan(self) -> Iterator[Problem]:
        """Yield the problems that building the suites would make rows of. In a set, others like them may stand in."""
        if self.item_set:
            return (place.problem for place in self._set_plan(self.item_set).wanted)
        return plan(self.catalog, self.suites, self.selectors, self.seed)

    @cached_property
    def _members(self) -> list[Member[Row]]:
        """Return the selected items of the set, which are made on first use."""
        return self._set_plan(self.item_set).rows() if self.item_set else []

    def _set_plan(self, item_set: ItemSet) -> SetPlan:
        return SetPlan(self.catalog, item_set, self.selectors, self.seed)

    def _select_from(self, release: Release) -> Selection:
        """Return the rows that the selectors choose of the user's release."""
        ids = release.select(self.selectors, self._available_splits)
        return Selection(release, ids, self.selectors, self.release_catalog)


def catalog_in(release: Release, registry: Registry) -> Catalog:
    """Return the catalog of the specs that a release carries, with the functions of this registry."""
    return Catalog([release.folder / "specs"], release.registry_for(registry))


def choose_items(
    catalogs: Catalogs,
    suites: Sequence[str],
    release: Path | None,
    selectors: Selectors,
    seed: int,
    workers: int | None = None,
    settings_file: Path | None = None,
    own_data: Sequence[str] = (),
) -> Items:
    """Return the items of some suites, a set or a release. The `settings_file` of a resumed run gives the version."""
    # A release may hold a suite that no catalog has, and whose name looks like a misspelt set's.
    are_held = release is not None and set(suites) <= Release(release).manifest.suites.keys()
    if not are_held and (item_set := named_set(catalogs, suites)):
        catalog = catalogs.default() if release else catalog_of_set(catalogs, item_set)
        return Items(with_own_data(catalog, own_data), (), release, selectors, seed, workers, item_set=item_set)
    if release or not suites:
        catalog = catalogs.default()
    else:
        resumed = catalog_of_run(catalogs, suites, settings_file) if settings_file else None
        catalog = resumed or catalog_of_suites(catalogs, suites, selectors.ids, seed)
    named = [SuiteName.parse(suite) for suite in suites]
    return Items(with_own_data(catalog, own_data), named, release, selectors, seed, workers)


def _check_holds_set(release: Release, item_set: ItemSet) -> None:
    """Refuse a release that is not of this version of this set."""
    held = release.manifest.item_set
    if held is None or (held.name, held.version) != (item_set.name, item_set.spec.version):
        holds = f"{held.name}@{held.version}" if held else ", ".join(release.manifest.suites)
        raise GraphGaugeError(
            f"{release.folder}: it holds {holds}, and not the set {item_set.name}@{item_set.spec.version}. "
            "Leave out the name, or leave out --release."
        )


def _refuse_test_splits(catalog: Catalog, splits: set[Split], set_name: str | None) -> None:
    """Raise an error if any of these splits is for testing. It offers the same suite's training splits."""
    for suite, split in sorted(splits):
        specs = catalog.suites[suite].splits
        if specs[split].role == "test" and set_name:
            raise GraphGaugeError(
                f"{set_name} is a set with test items, such as those of {suite}/{split}, and is not for training. "
                "Train on a suite from `graphgauge list`."
            )
        if specs[split].role == "test":
            training = [name for name, spec in specs.items() if spec.role == "train"]
            remedy = f"Choose --split {' or '.join(training)}" if training else "Use `gg.Mix`, or another suite"
            raise GraphGaugeError(f"{split} is a test split of {suite}, and is not for training. {remedy}.")


def _users_own_specs(catalog: Catalog, names_by_kind: Mapping[str, Sequence[str]]) -> Iterator[Spec]:
    """Yield those of the named specs that were not installed with GraphGauge or with a plug-in."""
    installed_folders = [specs_folder(catalog.release), *catalog.registry.spec_folders()]
    for kind, names in names_by_kind.items():
        specs = catalog.table(kind)
        for name in names:
            path = specs.origins[name].path
            if not any(path.is_relative_to(folder) for folder in installed_folders):
                yield specs[name]
