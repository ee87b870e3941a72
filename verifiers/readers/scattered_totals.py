"""Find the total of a path that a reply gives without one: at another mention of the path, or in the next box."""

import re
from itertools import pairwise

from graphgauge.core.answers import RouteWithTotal
from graphgauge.core.graph import Weight
from graphgauge.core.item import Question

from .extract.markers import Marker, find_boxes
from .prose.clauses import Prose
from .prose.disambiguation import tokenize_in_context
from .prose.doubts import has_correction
from .prose.preparation import prepare
from .prose.sequences import find_sequences
from .prose.topic import topic_of
from .prose.totals import totals_tied_to
from .values.names import names_of
from .values.numerals import value_of

#: So many of a path's last mentions are looked at.
_MOST_MENTIONS = 10
_DECORATION = r"[\s$*]|\\[()\[\]]|\\q?quad"
_BETWEEN_BOXES = re.compile(rf"(?:{_DECORATION}|[,;]|and)*+")
_END_OF_A_STATEMENT = re.compile(rf"(?:(?!\n)(?:{_DECORATION}))*+(?:[.\n]|$)")


def with_scattered_total(path: RouteWithTotal, text: str, start: int, question: Question) -> RouteWithTotal | None:
    """Return a path with the one total that the text ties to it, if any. None if the total is in doubt."""
    totals, is_corrected = _totals_at_mentions(path, text, question)
    boxes = find_boxes(text, question)
    totals |= _total_in_the_next_box(boxes, text, start)
    if not totals:
        return None if any(map(_holds_a_number, boxes)) else path
    later_numbers = {box.text.strip() for box in boxes if box.start > start and _holds_a_number(box)}
    if len(later_numbers) > 1:
        return None
    return RouteWithTotal(path, totals.pop()) if len(totals) == 1 and not is_corrected else None


def _totals_at_mentions(path: RouteWithTotal, text: str, question: Question) -> tuple[set[Weight], bool]:
    """Return the totals at the mentions of a path, and whether the reply corrects itself after the last of them."""
    names = names_of(tuple(question.nodes))
    topic = topic_of(question, names)
    text = prepare(text, question, names)
    tokens = tokenize_in_context(text, names, prefer_numbers=False)
    prose = Prose(tokens, list(find_sequences(tokens, topic.asked_nodes)))
    totals: set[Weight] = set()
    end = prose.end
    for mention in [mention for mention in prose.mentions if mention.value == path][-_MOST_MENTIONS:]:
        if found := totals_tied_to(mention, prose, text, topic):
            totals |= found
            end = mention.end
    return totals, has_correction(prose, range(end, prose.end))


def _total_in_the_next_box(boxes: list[Marker], text: str, start: int) -> set[Weight]:
    """Return the number of a box that follows the one at `start`, if no word says that it is something else."""
    for box, following in pairwise(boxes):
        if box.start != start or not _holds_a_number(following):
            continue
        is_next = _BETWEEN_BOXES.fullmatch(text, box.end, following.start)
        total = value_of(following.text.strip())
        if is_next and _END_OF_A_STATEMENT.match(text, following.end) and total is not None:
            return {total}
    return set()


def _holds_a_number(box: Marker) -> bool:
    """Tell whether a box holds only a whole number."""
    return box.text.strip().isdecimal()
