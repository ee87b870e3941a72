"""Build the rows that a submission answers, where no release is given. An id names its suite and split."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from graphgauge.builders.problem import DEFAULT_SEED
from graphgauge.building.finding_versions import IDS_TRIED, catalog_of_ids, split_by_prefix
from graphgauge.building.problems import prefix_of, problems_of
from graphgauge.building.selection import Selectors, SizesByPrefix, sizes_by_prefix
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.set_specs import ItemSet
from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.core.ids import id_stem, parse_id
from graphgauge.core.sizes import nodes_in
from graphgauge.dataset.build import build
from graphgauge.dataset.set_build import build_set
from graphgauge.dataset.stored import Release, Split
from graphgauge.files.records import Fault
from graphgauge.files.terminal import say
from graphgauge.loading.catalogs import Catalogs
from graphgauge.loading.sets import catalog_of_set, named_set
from graphgauge.results.summary_format import FurtherFacts

from .answered_sets import answered_set
from .scoring import Grading
from .submissions.reply import Entries, Entry
from .submissions.scratch_file import ScratchFile, in_batches


class Rebuilt(NamedTuple):
    """A release that was built for a submission, with the entries to grade against it and how to grade them."""

    release: Release
    entries: Entries
    grading: Grading


def rebuild_release(
    catalogs: Catalogs, entries: Entries, grading: Grading, folder: Path, scratch: Path, set_name: str | None = None
) -> Rebuilt:
    """Build into `folder`, with the default seed, the splits that the submission's ids name, in their version.

    If a set is named, or the ids are plainly those of one, that is built in place of the splits.
    Only what the selectors choose is built, and replies to other items are left out and counted.
    """
    # The entries may come from standard input, and are read more than once.
    submission = ScratchFile[Entry](scratch / "submission")
    ids_by_prefix: defaultdict[str, set[str]] = defaultdict(set)
    for batch in in_batches(entries):
        submission.extend(batch)
        for identifier in _ids_in(batch):
            examples = ids_by_prefix[parse_id(identifier).prefix]
            if len(examples) < IDS_TRIED:
                examples.add(identifier)
    if not ids_by_prefix:
        faults = (entry.message for entry in submission if isinstance(entry, Fault))
        raise GraphGaugeError(next(faults, "the submission is empty. Check the files that you named."))

    # The user's files must fit some version, or they would be passed over.
    catalogs.newest_fitting()
    if item_set := _set_to_build(catalogs, submission, grading.selectors, set_name):
        return _rebuild_set(catalogs, item_set, submission, grading, folder)
    catalog = catalog_of_ids(catalogs.each_version(), set().union(*ids_by_prefix.values()), DEFAULT_SEED)
    if catalog is None:
        raise GraphGaugeError("no id in the submission is of an installed suite. Give its release as --release.")
    owners = split_by_prefix(catalog)
    splits = sorted({owners[prefix] for prefix in ids_by_prefix if prefix in owners})
    for suite, _ in splits:
        catalogs.check_choice(catalog, suite)
    selectors = grading.selectors
    names_sizes = selectors.nodes or selectors.ids or selectors.difficulties
    answered_sizes = None if names_sizes else _answered_sizes(catalog, splits, submission)
    answered = replace(selectors, answered_sizes=answered_sizes)
    release = _build_splits(catalog, splits, replace(grading, selectors=answered), folder)
    if not selectors.to_json():
        facts = FurtherFacts(selectors=answered.to_json()) if answered_sizes else grading.facts
        return Rebuilt(release, submission, replace(grading, facts=facts))
    return _without_unselected(release, submission, replace(grading, selectors=answered), owners)


def _set_to_build(catalogs: Catalogs, submission: Entries, selectors: Selectors, name: str | None) -> ItemSet | None:
    """Return the set that the user named, or else any that the submission answers."""
    if name is not None:
        item_set = named_set(catalogs, [name])
        if item_set is None:
            raise GraphGaugeError(f"--set: {unknown('set', name, catalogs.newest_fitting().sets)}")
        return item_set
    item_set = answered_set(catalogs, set(_ids_in(submission)))
    if item_set is None and selectors.skills:
        raise GraphGaugeError("--skill chooses a part of a set, and the ids do not show which. Name it with --set.")
    return item_set


def _rebuild_set(catalogs: Catalogs, item_set: ItemSet, submission: Entries, grading: Grading, folder: Path) -> Rebuilt:
    """Build what the selectors choose of a set, and refuse a submission that has a reply to none of that."""
    catalog = catalog_of_set(catalogs, item_set)
    say(f"Building the set {item_set.name} with the default seed. Give --release for other items.", aside=True)
    build_set(catalog, item_set, folder, grading.selectors, DEFAULT_SEED, grading.workers)
    release = Release(folder)
    if release.ids().isdisjoint(_ids_in(submission)):
        raise GraphGaugeError(
            f"no reply is to a selected item of {item_set.name} with the default seed. "
            f"For another seed, give the release that `graphgauge build {item_set.name} --seed N` makes as --release."
        )
    if not grading.selectors.to_json():
        return Rebuilt(release, submission, grading)
    return _without_unselected(release, submission, grading, split_by_prefix(catalog, item_set.suites))


def _without_unselected(release: Release, submission: Entries, grading: Grading, prefixes: Collection[str]) -> Rebuilt:
    """Leave out, and count, the replies to items that the selectors kept from being built."""
    built_ids = release.ids()
    left_out = _ids_not_selected(submission, built_ids, grading.selectors, prefixes)
    kept = (entry for entry in submission if isinstance(entry, Fault) or entry.reply.id not in left_out)
    facts = FurtherFacts(not_selected=len(left_out), selectors=grading.selectors.to_json())
    return Rebuilt(release, kept, replace(grading, selectors=Selectors(), ids=built_ids, facts=facts))


def _answered_sizes(catalog: Catalog, splits: Sequence[Split], entries: Entries) -> SizesByPrefix | None:
    """Return the sizes of each task that have a reply, or None if all the replies are to problems that are listed.

    A reply to a resized problem shows that sizes were chosen, so the submission does not stand for whole splits.
    """
    if not any(map(any, sizes_by_prefix(_ids_in(entries)).values())):
        return None
    answered = Selectors(ids=frozenset(_ids_in(entries)))
    sizes: defaultdict[str, set[int | None]] = defaultdict(set)
    for suite in {suite for suite, _ in splits}:
        for problem in answered.choose(problems_of(catalog, suite, answered), DEFAULT_SEED):
            sizes[prefix_of(catalog, problem.series)].add(nodes_in(problem.difficulty))
    return dict(sizes) or None


def _build_splits(catalog: Catalog, splits: Sequence[Split], grading: Grading, folder: Path) -> Release:
    """Build what the selectors choose of these splits. Refuse a --split that names none of them."""
    listed = ", ".join(f"{suite}/{split}" for suite, split in splits)
    names = {split for _, split in splits}
    selectors = grading.selectors
    if not selectors.splits:
        selectors = replace(selectors, splits=sorted(names))
    elif names.isdisjoint(selectors.splits):
        raise GraphGaugeError(f"the replies are to {listed}. Leave out --split, or name that.")
    say(f"Building {listed} with the default seed. Give --release to skip this.", aside=True)
    build(catalog, [suite for suite, _ in splits], folder, selectors, DEFAULT_SEED, grading.workers)
    return Release(folder)


def _ids_not_selected(
    entries: Entries, built_ids: Collection[str], selectors: Selectors, known_prefixes: Collection[str]
) -> set[str]:
    """Return the ids in the submission that were not built only because the selectors leave them out."""
    # Where the selectors take whole problems, a built problem's stem with another hash is a reply to another prompt.
    takes_whole_problems = not (selectors.variants or selectors.ids)
    built_stems = set(map(id_stem, built_ids)) if takes_whole_problems else set()
    not_built = (identifier for identifier in _ids_in(entries) if identifier not in built_ids)
    return {
        identifier
        for identifier in not_built
        if id_stem(identifier) not in built_stems and parse_id(identifier).prefix in known_prefixes
    }


def _ids_in(entries: Entries) -> Iterator[str]:
    """Yield the item id of each reply among the entries."""
    return (entry.reply.id for entry in entries if not isinstance(entry, Fault))
