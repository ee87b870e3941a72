"""Join replies to a release's ids, and refuse what cannot be scored."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from ..core.errors import GraphGaugeError, some
from ..core.item import id_stem
from ..records import Fault
from .reply import Reply

UNNAMED = "unnamed"
_SKIP = "Or pass --skip-invalid to grade the rest."


@dataclass
class Submission:
    """Replies by model, item, sample and round."""

    replies: dict[str, dict[str, dict[int, dict[int, Reply]]]] = field(default_factory=lambda: defaultdict(dict))
    strategies: dict[str, str] = field(default_factory=dict)
    skipped: Counter[str] = field(default_factory=Counter)

    def ids(self) -> set[str]:
        return {identifier for by_id in self.replies.values() for identifier in by_id}


def collect(entries: Iterable[tuple[str, Reply] | Fault], known: Collection[str], skip_invalid: bool) -> Submission:
    submission = Submission()
    places: dict[tuple[str, str, int, int], str] = {}
    strangers: list[tuple[str, str]] = []
    conflicts: set[tuple[str, str, int, int]] = set()
    failures: list[Reply] = []

    def refuse(fault: Fault) -> None:
        if not skip_invalid:
            raise GraphGaugeError(f"{fault.message} {_SKIP}")
        submission.skipped[fault.kind] += 1

    for entry in entries:
        if isinstance(entry, Fault):
            refuse(entry)
            continue
        place, reply = entry
        if reply.id not in known:
            strangers.append((place, reply.id))
            continue
        if reply.failed and not reply.model:
            failures.append(reply)
            continue
        key = (reply.model or UNNAMED, reply.id, reply.sample, reply.round)
        rounds = submission.replies[key[0]].setdefault(reply.id, {}).setdefault(reply.sample, {})
        earlier = rounds.get(reply.round)
        if reply.strategy:
            submission.strategies[key[0]] = reply.strategy
        # A reply takes the place of a failed request, since that is what a retry looks like.
        if earlier is None or earlier.failed:
            rounds[reply.round], places[key] = reply, place
        elif not reply.failed and (reply.response or "") != (earlier.response or ""):
            message = f"{place}: {reply.id} has another reply at {places[key]}. "
            message += "Keep one, or tell them apart with `sample` or `model`."
            refuse(Fault("conflicting", message))
            conflicts.add(key)
    for model, identifier, sample, _ in conflicts:
        # Neither reply is the one to trust.
        submission.skipped["conflicting"] += 1
        submission.replies[model][identifier].pop(sample, None)
    # A provider's record of a failure names no model, so it stands for each one that has no reply there.
    for model in list(submission.replies) or [UNNAMED]:
        for failure in failures:
            submission.replies[model].setdefault(failure.id, {}).setdefault(failure.sample, {0: failure})
    if strangers and not (skip_invalid and submission.replies):
        raise GraphGaugeError(_not_in_release(strangers, known) + (f" {_SKIP}" if submission.replies else ""))
    if strangers:
        submission.skipped["unknown_id"] = len(strangers)
    return submission


def _not_in_release(strangers: list[tuple[str, str]], known: Collection[str]) -> str:
    ids = list(dict.fromkeys(identifier for _, identifier in strangers))
    stems = set(map(id_stem, known))
    if any(id_stem(identifier) in stems for identifier in ids):
        cause = "They answer other prompts: the release was probably built with another seed, specs or suite version."
    elif any(identifier.count("-") == 4 for identifier in ids):
        cause = "They are probably from a suite, split or selection that this release was built without."
    else:
        cause = "They do not look like GraphGauge ids. Copy each from the `id` column of its row."
    count = "this id is" if len(ids) == 1 else f"{len(ids):,} ids are"
    return f"{strangers[0][0]}: {count} not in the release: {some(map(repr, ids), 3)}. {cause}"
