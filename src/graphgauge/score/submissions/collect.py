"""Settle which reply stands where a submission has several, and refuse what cannot be scored."""

from collections import Counter
from collections.abc import Iterable

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.records import Fault

from .reply import Reply

UNNAMED = "unnamed"
SKIP = "Or pass --skip-invalid to grade the rest."

#: By model, item, sample and round.
Replies = dict[str, dict[str, dict[int, dict[int, Reply]]]]


def refuse(fault: Fault, skip_invalid: bool, skipped: Counter[str]) -> None:
    if not skip_invalid:
        raise GraphGaugeError(f"{fault.message} {SKIP}")
    skipped[fault.kind] += 1


def collect(
    entries: Iterable[tuple[str, Reply]], models: Iterable[str], skip_invalid: bool, skipped: Counter[str]
) -> Replies:
    replies: Replies = {model: {} for model in models}
    places: dict[tuple[str, str, int, int], str] = {}
    conflicts: set[tuple[str, str, int, int]] = set()
    failures: list[Reply] = []
    for place, reply in entries:
        if reply.failed and not reply.model:
            failures.append(reply)
            continue
        key = (reply.model or UNNAMED, reply.id, reply.sample, reply.round)
        rounds = replies[key[0]].setdefault(reply.id, {}).setdefault(reply.sample, {})
        earlier = rounds.get(reply.round)
        # A reply takes the place of a failed request, since that is what a retry looks like.
        if earlier is None or earlier.failed:
            rounds[reply.round], places[key] = reply, place
        elif not reply.failed and (reply.response or "") != (earlier.response or ""):
            message = f"{place}: {reply.id} has another reply at {places[key]}. "
            message += "Keep one, or tell them apart with `sample` or `model`."
            refuse(Fault("conflicting", message), skip_invalid, skipped)
            conflicts.add(key)
    for model, identifier, sample, _ in conflicts:
        # Neither reply is the one to trust.
        skipped["conflicting"] += 1
        replies[model][identifier].pop(sample, None)
    # A provider's record of a failure names no model, so it stands for each one that has no reply there.
    for by_id in replies.values():
        for failure in failures:
            by_id.setdefault(failure.id, {}).setdefault(failure.sample, {0: failure})
    return replies
