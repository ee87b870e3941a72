"""Values that are offered side by side, and words that make a value less than exact."""

import re
from collections.abc import Iterator, Sequence

from .clauses import Prose
from .mentions import Mention
from .tokens import LINKS, Kind
from .vocabulary import FILLERS, HEDGES, INEXACT, SEVERAL, VERBS, WAYS

_LONGEST_GAP = 24
_SKIPPED = FILLERS | WAYS | HEDGES - {"or"}
_ASIDE = re.compile(r"^\([w9N:=]*\)")
_OR = re.compile(r"(?:,?w[w9+=]*)?[,(.\n]*\|[,:\n*]*")
_REST_OF_LINE = re.compile(r"[^\n]{0,40}\n\*")
_SEPARATORS = frozenset({Kind.COMMA, Kind.OR, Kind.AND, Kind.ARROW, Kind.DASH})
_LISTED = re.compile(r",?&?|t|,?\n\*")


def offered_together(prose: Prose, mentions: Sequence[Mention]) -> Iterator[list[Mention]]:
    """Runs such as "3, 4 or maybe 5"."""
    group: list[Mention] = []
    for mention in mentions:
        if group and not (_joined(prose, group[-1].end, mention) or _is_the_next_line(prose, group, mention)):
            yield group
            group = []
        group.append(mention)
    if group:
        yield group


def _is_the_next_line(prose: Prose, group: Sequence[Mention], mention: Mention) -> bool:
    """As under "the shortest paths are:", where each line gives one, and then its total."""
    gap = prose.kinds[group[-1].end : mention.start]
    opens_a_list = prose.kind(group[0].start - 1) == Kind.BULLET
    return opens_a_list and bool(_REST_OF_LINE.fullmatch(gap)) and prose.has(prose.lead(group[0].start), SEVERAL)


def _joined(prose: Prose, start: int, mention: Mention) -> bool:
    gap = range(start, mention.start)
    if len(gap) > _LONGEST_GAP or prose.has(gap, ("plus",)):
        return False
    shape = _ASIDE.sub("", "".join(prose.kinds[at] for at in gap if prose.words[at] not in _SKIPPED))
    if _OR.fullmatch(shape):
        return True
    if not _LISTED.fullmatch(shape) or (gap and not shape):
        return False
    following = prose.word(mention.end)
    if following in VERBS:
        return Kind.COMMA not in shape
    goes_on = prose.kind(mention.end) == Kind.WORD or prose.kind(mention.end) in LINKS
    return not goes_on or following in ("with", "both", "each")


def is_inexact(prose: Prose, start: int, end: int) -> bool:
    """Whether what is beside a value makes it a bound, a part or a term: "4 or more", "0, 2, ...", "one of"."""
    after = end + 1 if prose.kind(end) in _SEPARATORS else end
    part = prose.word(end) == "of" and prose.word(end - 1) == "one"
    bound = prose.word(after) in INEXACT and (prose.word(after) != "so" or prose.kind(end) == Kind.OR)
    unfinished = prose.kind(end) == Kind.ARROW and prose.kind(after) != Kind.WORD
    added_to = "plus" in (prose.word(start - 1), prose.word(end), prose.word(after))
    return (
        part or bound or added_to or unfinished or prose.kind(after) == Kind.OPERATOR or _is_altered(prose, start, end)
    )


def _is_altered(prose: Prose, start: int, end: int) -> bool:
    """Whether the answer is made from this value: "the reverse of 0, 1", "0, 1 together with 2", "0, 1 (and 2)"."""
    if prose.word(start - 1) == "of" and prose.word(start - 2) in ("reverse", "complement", "opposite", "inverse"):
        return True
    at = end + 1 if prose.kind(end) == Kind.COMMA else end
    joins = (prose.word(at), prose.word(at + 1)) in (("together", "with"), ("along", "with"), ("(", "and"))
    return joins and Kind.NODE in prose.kinds[at + 2 : at + 6]
