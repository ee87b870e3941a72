"""Refuse or skip the parts of a submission that cannot be scored."""

from collections import Counter
from collections.abc import Iterator

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.records import Fault

from .reply import Entries, LocatedReply

SKIP_ADVICE = "Or pass --skip-invalid to grade the rest."


class FaultPolicy:
    """Stops the job at the first fault or, with `skip_invalid`, counts the faults by kind."""

    def __init__(self, skip_invalid: bool) -> None:
        self.skip_invalid = skip_invalid
        self.skipped: Counter[str] = Counter()

    def refuse_or_skip(self, fault: Fault) -> None:
        """Raise the fault's message, or count the fault if invalid parts are skipped."""
        if not self.skip_invalid:
            raise GraphGaugeError(f"{fault.message} {SKIP_ADVICE}")
        self.skipped[fault.kind] += 1

    def replies_in(self, entries: Entries) -> Iterator[LocatedReply]:
        """Yield the replies among the entries, and refuse or skip each fault."""
        for entry in entries:
            if isinstance(entry, Fault):
                self.refuse_or_skip(entry)
            else:
                yield entry
