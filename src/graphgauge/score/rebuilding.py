"""Build the rows that a submission answers, where no release is given."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from graphgauge.builders.problem import DEFAULT_SEED
from graphgauge.building.selection import Selectors
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import id_prefix, id_stem
from graphgauge.dataset.build import build
from graphgauge.dataset.stored import Release
from graphgauge.files.records import Fault
from graphgauge.files.terminal import say

from .scoring import Grading
from .submissions.reply import Reply
from .submissions.spool import Entries, append, appended, in_batches


def rebuilt(
    catalog: Catalog, entries: Entries, how: Grading, folder: Path, scratch: Path
) -> tuple[Release, Entries, Grading]:
    """An id names its suite and split. Only what the selectors choose is built, and other replies are set aside."""
    places = {
        id_prefix(spec.code or suite, split, task): (suite, split)
        for suite, spec in catalog.suites.items()
        for split in spec.splits
        for task in spec.tasks_of(split)
    }
    held, touched = scratch / "submission", set()
    for batch in in_batches(entries):
        append(held, batch)
        touched |= {places.get(_prefix(entry[1].id)) for entry in batch if not isinstance(entry, Fault)}
    splits, given = sorted(filter(None, touched)), how.selectors
    if not splits:
        fault = next((entry.message for entry in appended(held) if isinstance(entry, Fault)), None)
        if not touched:
            raise GraphGaugeError(fault or "the submission is empty. Check the files that you named.")
        raise GraphGaugeError("no id in the submission is of an installed suite. Give its release as --release.")
    if given.splits and not {split for _, split in splits}.intersection(given.splits):
        raise GraphGaugeError(
            f"the replies are to {', '.join(map('/'.join, splits))}. Leave out --split, or name that."
        )
    say(f"Building {', '.join(map('/'.join, splits))} with the default seed. Give --release to skip this.", aside=True)
    chosen = replace(given, splits=given.splits or sorted({split for _, split in splits}))
    build(catalog, [suite for suite, _ in splits], folder, chosen, DEFAULT_SEED, how.workers)
    release = Release(folder)
    if not given.to_json():
        return release, appended(held), how
    ids = release.ids()
    # Where the selectors take whole problems, another hash at a chosen place is a reply to another prompt.
    stems = set() if given.variants or given.ids else set(map(id_stem, ids))
    named = (entry[1].id for entry in appended(held) if not isinstance(entry, Fault))
    aside = {name for name in named if name not in ids and id_stem(name) not in stems and _prefix(name) in places}

    def kept() -> Iterator[tuple[str, Reply] | Fault]:
        return (entry for entry in appended(held) if isinstance(entry, Fault) or entry[1].id not in aside)

    facts = {"not_selected": len(aside), "selectors": given.to_json()}
    return release, kept(), replace(how, selectors=Selectors(), ids=ids, facts=facts)


def _prefix(identifier: str) -> str:
    return id_stem(id_stem(identifier))
