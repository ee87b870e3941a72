"""Values that are offered side by side, and words that make a value less than exact."""

import re
from collections.abc import Iterator, Sequence

from .clauses import Prose
from .grammars import Mention
from .vocabulary import FILLERS, HEDGES, INEXACT, VERBS, WAYS

_LONGEST_GAP = 24
_SKIPPED = FILLERS | WAYS | HEDGES - {"or"}
_ASIDE = re.compile(r"^\([w9N:=]*\)")
_OR = re.compile(r"(?:,?w[w9+=]*)?[,(.\n]*\|[,:\n*]*")
_LISTED = re.compile(r",?&?|t|,?\n\*")


def offered_together(prose: Prose, mentions: Sequence[Mention]) -> Iterator[list[Mention]]:
    """Runs such as "3, 4 or maybe 5"."""
    group: list[Mention] = []
    for mention in mentions:
        if group and not _joined(prose, group[-1].end, mention):
            yield group
            group = []
        group.append(mention)
    if group:
        yield group


def _joined(prose: Prose, start: int, mention: Mention) -> bool:
    if mention.start - start > _LONGEST_GAP:
        return False
    gap = range(start, mention.start)
    shape = _ASIDE.sub("", "".join(prose.kinds[at] for at in gap if prose.words[at] not in _SKIPPED))
    if _OR.fullmatch(shape):
        return True
    if not _LISTED.fullmatch(shape) or (gap and not shape):
        return False
    following = prose.word(mention.end)
    if following in VERBS:
        return "," not in shape
    return prose.kind(mention.end) not in "w:=" or following == "with"


def is_inexact(prose: Prose, end: int) -> bool:
    """Whether what follows a value makes it a bound, a part or a term: "4 or more", "0, 2, ...", "one of"."""
    after = end + (prose.kind(end) in ",|&>-")
    part = prose.word(end) == "of" and prose.word(end - 1) == "one"
    bound = prose.word(after) in INEXACT and (prose.word(after) != "so" or prose.kind(end) == "|")
    return part or bound or prose.kind(after) == "+" or (prose.kind(end) == ">" and prose.kind(after) != "w")
