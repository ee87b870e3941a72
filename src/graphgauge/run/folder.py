"""The folder of a run. It is resumed only with the same settings, and may grow by more items or samples."""

import contextlib
import shutil
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from graphgauge.building.run_records import suites_in
from graphgauge.core.errors import GraphGaugeError, first_few
from graphgauge.core.json_values import JsonObject
from graphgauge.dataset.items import Items
from graphgauge.files.output import locked_folder
from graphgauge.results.store import REPORT, RESULTS, SUMMARY

from .journal import REPLIES, Journal
from .prices import Price
from .record import SETTINGS, RunRecord, read_record, record_of, write_record
from .settings import Settings, differences, other_settings

#: The folder with the run's items, unless they are those of a release elsewhere.
RELEASE = "release"
#: The folder in which a climb keeps the rows that it has built so far.
KEPT_ROWS = "rows"
#: The file with the ids of the run's items, one a line.
IDS = "ids.txt"
#: The file with the failed requests of settings that were corrected before anything was answered.
EARLIER_FAILURES = "earlier-failures.jsonl"

_MOST_CHANGES_SHOWN = 3


@dataclass(frozen=True)
class Run:
    """A run's folder, as a command is about to go on with it."""

    folder: Path
    #: What `run.json` is to hold.
    record: RunRecord
    journal: Journal
    #: How the command's items differ from those that the replies in the folder were asked for.
    changes_of_items: list[str]

    def check_none_is_lost(self, lost_ids: Collection[str]) -> None:
        """Refuse to go on if the command's items leave out these, which have replies."""
        if lost_ids:
            changes = first_few(self.changes_of_items, _MOST_CHANGES_SHOWN) or "the items were built anew"
            raise GraphGaugeError(
                f"{self.folder}: this command leaves out {len(lost_ids):,} of the items that have replies: {changes}. "
                "A run can only grow, so select those too, or choose another --out. "
                f"To score a part of it, give the selectors to `graphgauge validate {self.folder}`."
            )

    def begin(self) -> None:
        """Write the settings, now that the items are known to suit the replies that are there."""
        write_record(self.folder, self.record)


@contextlib.contextmanager
def run_folder(out: Path, items: Items, settings: Settings, price: Price | None, host: str | None) -> Iterator[Run]:
    """Lock a run's folder, and refuse one that has replies from other settings. The block calls `Run.begin`."""
    with locked_folder(out, SETTINGS):
        run = open_run(out, items, settings, price, host)
        if len(run.journal) == 0:
            # Until something is answered there is nothing to mix up, so a mistyped model can be corrected.
            earlier = read_record(out)
            if earlier and differences(earlier.way_of_asking(), run.record.way_of_asking()):
                _set_failures_aside(out)
                run = open_run(out, items, settings, price, host)
            if run.changes_of_items:
                _remove_items_and_results(out, keep=items.release)
            run.begin()
        elif run.changes_of_items:
            shutil.rmtree(out / KEPT_ROWS, ignore_errors=True)
        yield run


def open_run(out: Path, items: Items, settings: Settings, price: Price | None, host: str | None) -> Run:
    """Read what a folder holds of a run, and refuse it if it has replies from other settings. Nothing is written."""
    earlier = read_record(out)
    record = record_of(out, items, settings, price, host, earlier)
    journal = Journal(out, record.price)
    if earlier is None:
        return Run(out, record, journal, [])
    changes_of_items = differences(_choice_of_items(earlier), _choice_of_items(record))
    if len(journal) > 0:
        changes = differences(earlier.way_of_asking(), record.way_of_asking())
        if changes or not _may_grow(earlier, record, items, journal):
            changes += differences({"samples": earlier.samples}, {"samples": record.samples})
            raise other_settings(out, changes + changes_of_items)
    return Run(out, record, journal, changes_of_items)


def _choice_of_items(record: RunRecord) -> JsonObject:
    return {**record.items, "climb": record.climb}


def _may_grow(earlier: RunRecord, record: RunRecord, items: Items, journal: Journal) -> bool:
    """Tell whether a command may add to a run, as far as that can be told before its items are built."""
    if any(sample >= record.samples for sample in journal.samples()):
        return False
    # A climb would leave some of the replies unscored.
    if record.climb and not earlier.climb:
        return False
    if items.release is None and "suite" in earlier.items:
        has_the_suites = set(suites_in(earlier.items)) <= set(items.suites)
        if not has_the_suites or any(earlier.items.get(key) != record.items[key] for key in ("seed", "version")):
            return False
    if _changes_the_set(earlier.items, record.items):
        return False
    # An id changes with its prompt, but not with the words that a strategy adds.
    if earlier.own_dialogues is not None:
        return earlier.own_dialogues == record.own_dialogues
    earlier_suites = [suite for suite in suites_in(earlier.items) if suite in items.catalog.suites]
    return earlier.items.get("own_specs") == items.own_specs_digest(earlier_suites)


def _changes_the_set(earlier: JsonObject, now: JsonObject) -> bool:
    """Tell whether two choices of items differ in their set or in its seed. Those of a release show neither."""
    keys = {*earlier, *now}
    if "release" in keys or "set" not in keys:
        return False
    return any(earlier.get(key) != now.get(key) for key in ("set", "seed"))


def _set_failures_aside(out: Path) -> None:
    """Move the failed requests of other settings out of the journal. They are kept, since some may be paid for."""
    if (out / REPLIES).exists():
        with (out / EARLIER_FAILURES).open("ab") as file:
            file.write((out / REPLIES).read_bytes())
        (out / REPLIES).unlink()


def _remove_items_and_results(out: Path, keep: Path | None) -> None:
    """Remove what a run without any reply has built, except a release that the command names."""
    if keep is None or keep.resolve() != (out / RELEASE).resolve():
        shutil.rmtree(out / RELEASE, ignore_errors=True)
    shutil.rmtree(out / KEPT_ROWS, ignore_errors=True)
    for name in (IDS, RESULTS, SUMMARY, REPORT):
        (out / name).unlink(missing_ok=True)
