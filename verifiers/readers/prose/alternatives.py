"""Gather the values that a reply offers side by side, as in "3, 4 or maybe 5"."""

from collections.abc import Iterator, Sequence

from graphgauge.core.answers import Answer

from .clauses import Prose
from .kinds import WORD_COLON_OR_EQUALS, Kind, kind_pattern
from .mentions import Mention
from .vocabulary import FILLERS, HEDGES, ROUTE_WORDS, SEVERAL, VERBS

# Two values with more tokens than this between them are not offered together.
_LONGEST_GAP = 24
_IGNORED_WORDS = FILLERS | ROUTE_WORDS | (HEDGES - {"or"})

# These patterns are over the gap between two values.
_LEADING_ASIDE = kind_pattern("^ OPEN [WORD NUMBER NODE COLON EQUALS]* CLOSE")
_OR = kind_pattern("""
    (?: COMMA? WORD [WORD NUMBER OPERATOR EQUALS]* )?      # a remark on the first value: ", with length 2 + 3"
    [COMMA OPEN STOP NEWLINE]* OR [COMMA COLON NEWLINE BULLET]*
""")
_LIST_SEPARATOR = kind_pattern("COMMA? AND? | TO | COMMA? NEWLINE BULLET")
_UP_TO_NEXT_BULLET = kind_pattern("[^NEWLINE]{0,40} NEWLINE BULLET")


def offered_together(prose: Prose, mentions: Sequence[Mention[Answer]]) -> Iterator[list[Mention[Answer]]]:
    """Yield the mentions in runs of alternatives. Most runs are a single mention."""
    run: list[Mention[Answer]] = []
    for mention in mentions:
        if run and not (_is_joined(prose, run[-1], mention) or _is_the_next_line(prose, run, mention)):
            yield run
            run = []
        run.append(mention)
    if run:
        yield run


def _is_joined(prose: Prose, previous: Mention[Answer], mention: Mention[Answer]) -> bool:
    """Tell whether an "or", or a list's comma or "and", joins a mention to the one before it."""
    gap = range(previous.end, mention.start)
    if len(gap) > _LONGEST_GAP or prose.has_any(gap, ("plus",)):
        return False
    kinds = "".join(prose.kinds[index] for index in gap if prose.words[index] not in _IGNORED_WORDS)
    kinds = _LEADING_ASIDE.sub("", kinds)
    if _OR.fullmatch(kinds):
        return True
    has_only_ignored_tokens = bool(gap) and not kinds
    if has_only_ignored_tokens or not _LIST_SEPARATOR.fullmatch(kinds):
        return False
    # The second value may be the subject of a clause of its own.
    following = prose.word(mention.end)
    if following in VERBS:
        return Kind.COMMA not in kinds
    return prose.kind(mention.end) not in WORD_COLON_OR_EQUALS or following in ("with", "both", "each")


def _is_the_next_line(prose: Prose, run: Sequence[Mention[Answer]], mention: Mention[Answer]) -> bool:
    """Tell whether a mention opens the next line of a list of answers, as under "the shortest paths are:"."""
    first = run[0].start
    if prose.kind(first - 1) != Kind.BULLET:
        return False
    opens_next_line = bool(_UP_TO_NEXT_BULLET.fullmatch(prose.kinds, run[-1].end, mention.start))
    return opens_next_line and prose.has_any(prose.sentence_before(first), SEVERAL)
