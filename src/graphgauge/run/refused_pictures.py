"""Tell the user of a model that takes no pictures how to run a set without them."""

from graphgauge.dataset.items import Selection
from graphgauge.files.terminal import say

from .journal import Journal


def warn_of_refused_pictures(selection: Selection, journal: Journal) -> None:
    """Warn if a run of a set has a failure for every item with a picture, and replies to others."""
    answered = journal.answered_ids()
    if selection.release.manifest.item_set is None or not (answered and journal.failures):
        return
    pictured = selection.ids_with_pictures()
    if not pictured or not pictured <= {item_id for item_id, _ in journal.failures} - answered:
        return
    say(
        f"Warning: all {len(pictured):,} requests with a picture failed, and they count as wrong. If the model takes "
        f"no pictures, run the command again with {selection.flags_without_pictures()}. That asks nothing twice.",
        aside=True,
    )
