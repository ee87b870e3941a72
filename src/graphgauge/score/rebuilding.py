"""Build the rows that a submission answers, where no release is given. An id names its suite and split."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from graphgauge.builders.problem import DEFAULT_SEED
from graphgauge.building.selection import Selectors
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import id_prefix, id_stem, parse_id
from graphgauge.dataset.build import build
from graphgauge.dataset.stored import Release, Split
from graphgauge.files.records import Fault
from graphgauge.files.terminal import say
from graphgauge.results.summary_format import FurtherFacts

from .scoring import Grading
from .submissions.reply import Entries, Entry
from .submissions.scratch_file import ScratchFile, in_batches


class Rebuilt(NamedTuple):
    """A release that was built for a submission, with the entries to grade against it and how to grade them."""

    release: Release
    entries: Entries
    grading: Grading


def rebuild_release(catalog: Catalog, entries: Entries, grading: Grading, folder: Path, scratch: Path) -> Rebuilt:
    """Build into `folder`, with the default seed, the splits that the submission's ids name.

    Only what the selectors choose is built, and replies to other items are left out and counted.
    """
    # The entries may come from standard input, and are read more than once.
    submission = ScratchFile[Entry](scratch / "submission")
    prefixes: set[str] = set()
    for batch in in_batches(entries):
        submission.extend(batch)
        prefixes.update(parse_id(identifier).prefix for identifier in _ids_in(batch))
    if not prefixes:
        faults = (entry.message for entry in submission if isinstance(entry, Fault))
        raise GraphGaugeError(next(faults, "the submission is empty. Check the files that you named."))

    split_by_prefix = _split_by_prefix(catalog)
    splits = sorted({split_by_prefix[prefix] for prefix in prefixes if prefix in split_by_prefix})
    if not splits:
        raise GraphGaugeError("no id in the submission is of an installed suite. Give its release as --release.")
    release = _build_splits(catalog, splits, grading, folder)
    selectors = grading.selectors
    if not selectors.to_json():
        return Rebuilt(release, submission, grading)

    built_ids = release.ids()
    left_out = _ids_not_selected(submission, built_ids, selectors, split_by_prefix)
    kept = (entry for entry in submission if isinstance(entry, Fault) or entry.reply.id not in left_out)
    facts = FurtherFacts(not_selected=len(left_out), selectors=selectors.to_json())
    return Rebuilt(release, kept, replace(grading, selectors=Selectors(), ids=built_ids, facts=facts))


def _split_by_prefix(catalog: Catalog) -> Mapping[str, Split]:
    """Map the start of every id that the catalog's suites can give to the suite and split that give it."""
    return {
        id_prefix(spec.code or suite, split, task): (suite, split)
        for suite, spec in catalog.suites.items()
        for split in spec.splits
        for task in spec.tasks_of(split)
    }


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
