"""Find the total length that a reply gives for a path.

A wrong total makes a right path wrong, so a number is the total only where the reply ties it to that path: it
stands right after the path, or is called its length in the path's sentence or in those that follow, up to any talk
of another path. What comes before the path's sentence is work on other paths, unless it names the least length.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from graphgauge.core.answers import Answer
from graphgauge.core.graph import Weight

from .calculations import find_numbers
from .claims import Claim, value_claims
from .clauses import Prose
from .disambiguation import tokenize_in_context
from .grammars import NUMBER
from .kinds import COLON_OR_EQUALS, STOP_OR_NEWLINE, Kind
from .mentions import Mention
from .topic import Fit, Topic
from .vocabulary import LENGTH_UNITS, SEVERAL, UNITS, concept_of, word_set

# A total is looked for in so many tokens after a path, and in so many characters on either side.
_MOST_TOKENS = 400
_MOST_CHARACTERS = 8_000
#: The word that stands for the path when the text around it is read again.
_STAND_IN = "this"
_OF_ANOTHER_PATH = word_set("other another alternative alternatives alternatively compared than longer")
_OF_OTHER_THINGS = word_set("each every edge step leg hop graph")
#: A number before one of these is a count, as in "2 edges" and "24 permutations" but not in "6 units".
_COUNTED_THINGS = (UNITS | SEVERAL | word_set("stops entities airports")) - LENGTH_UNITS
_BEFORE_A_BARE_TOTAL = COLON_OR_EQUALS | {Kind.OPEN, Kind.COMMA}
_AFTER_A_BARE_TOTAL = STOP_OR_NEWLINE | {Kind.CLOSE}
_NODE_WITH_ASIDE = Kind.NODE + Kind.OPEN


def total_of(path: Mention[Answer], prose: Prose, text: str, topic: Topic) -> Weight | None:
    """Return the total that the text gives for a path that it mentions, or None."""
    lead_in = prose.sentence_before(path.start)
    before = _text_between(prose, text, _start_of_lead_in(prose, path), path.start)
    after = _text_between(prose, text, _end_of_nodes(prose, path), _start_of_another_path(prose, path))
    total = _total_around(before, after, topic)
    if total is None and lead_in.start > 0:
        previous = prose.sentence(lead_in.start - 1)
        if _gives_the_least_length(prose, previous, topic):
            return _total_around(_text_between(prose, text, previous.start, previous.stop), "", topic)
    return total


def totals_tied_to(path: Mention[Answer], prose: Prose, text: str, topic: Topic) -> set[Weight]:
    """Return the totals before and after a path that may be one candidate of several. Two leave its total in doubt."""
    rivals = [other for other in prose.mentions if other.value != path.value and _ends_of(other) == _ends_of(path)]
    lead_in = prose.sentence_before(path.start)
    end = min([_start_of_another_path(prose, path), *(other.start for other in rivals if other.start > path.start)])
    totals = _totals_around("", _text_between(prose, text, _end_of_nodes(prose, path), end), topic)
    if not any(other.start in lead_in for other in rivals):
        totals += _totals_around(_text_between(prose, text, _start_of_lead_in(prose, path), path.start), "", topic)
    return {total for total in totals if isinstance(total, Weight)}


def _ends_of(path: Mention[Answer]) -> list[Answer]:
    """Return the first and the last node of a path."""
    return [*path.value[:1], *path.value[-1:]] if isinstance(path.value, list) else []


def _start_of_lead_in(prose: Prose, path: Mention[Answer]) -> int:
    """Return where a path's sentence starts, after any bullet. The number of a list's line is no length."""
    lead_in = prose.sentence_before(path.start)
    return max((index + 1 for index in lead_in if prose.kinds[index] == Kind.BULLET), default=lead_in.start)


def _text_between(prose: Prose, text: str, start: int, end: int) -> str:
    """Return the text that the tokens from `start` up to `end` came from, cut to a bounded length."""
    offsets = prose.tokens.offsets
    first = offsets[start] if start < len(offsets) else len(text)
    last = offsets[end] if end < len(offsets) else len(text)
    return text[first:last][:_MOST_CHARACTERS]


def _end_of_nodes(prose: Prose, path: Mention[Answer]) -> int:
    """Return where a path ends without a lone aside, which may be its total. Of several asides, each is an edge's."""
    kinds = prose.kinds[path.start : path.end]
    if kinds.count(_NODE_WITH_ASIDE) == 1 and kinds.endswith(Kind.CLOSE):
        return path.start + kinds.index(_NODE_WITH_ASIDE) + 1
    return path.end


def _start_of_another_path(prose: Prose, path: Mention[Answer]) -> int:
    """Return where the text after a path first writes another one or speaks of one, or else where the search ends."""
    span = range(path.end, min(path.end + _MOST_TOKENS, len(prose.kinds)))
    rivals = (other.start for other in prose.mentions if other.start in span and _is_another_path(other, path))
    comparisons = (index for index in span if prose.words[index] in _OF_ANOTHER_PATH)
    return min(next(rivals, span.stop), next(comparisons, span.stop))


def _is_another_path(other: Mention[Answer], path: Mention[Answer]) -> bool:
    """Tell whether a mention is a different path, and not one edge or the steps of this one on a list."""
    return not other.in_lines and other.entry_count > 2 and other.value != path.value


def _gives_the_least_length(prose: Prose, sentence: range, topic: Topic) -> bool:
    """Tell whether a sentence is like "the shortest length is 7" or "the distance from 0 to 3 is 7"."""
    # The last two tokens are the number, which may look like a node, and the full stop.
    subject = range(sentence.start, sentence.stop - 2)
    if Kind.BULLET in prose.kinds_in(sentence) or topic.names_other_nodes(prose.tokens, subject):
        return False
    return "least" in map(concept_of, prose.words_in(sentence)) or prose.has_any(sentence, ("distance",))


def _total_around(before: str, after: str, topic: Topic) -> Weight | None:
    """Return the total that the text on both sides of a path gives for it. Of alternatives, that is the last."""
    totals = _totals_around(before, after, topic)
    total = totals[-1] if totals else None
    return total if isinstance(total, Weight) else None


def _totals_around(before: str, after: str, topic: Topic) -> list[Answer]:
    """Read the text on both sides of a path again, for its numbers, and return its total or the alternatives."""
    tokens = tokenize_in_context(f"{before} {_STAND_IN} {after}", topic.names, prefer_numbers=True)
    numbers = list(find_numbers(tokens))
    prose = Prose(tokens, numbers)
    path_index = bisect_left(tokens.offsets, len(before))
    lengths = [number for number in numbers if prose.word(number.end) not in _COUNTED_THINGS]
    for number in lengths:
        if _is_right_after_path(prose, number, path_index):
            return [number.value]
    claim = _claim_of_total(prose, lengths, path_index, topic)
    return claim.values if claim else []


def _is_right_after_path(prose: Prose, number: Mention[Weight], path_index: int) -> bool:
    """Tell whether only a sign ties a number to the path, as in "0 -> 1 -> 3 (6)" and "0 -> 1 -> 3 = 6"."""
    follows_sign = number.start == path_index + 2 and prose.kind(path_index + 1) in _BEFORE_A_BARE_TOTAL
    return follows_sign and prose.kind(number.end) in _AFTER_A_BARE_TOTAL


def _claim_of_total(prose: Prose, numbers: Sequence[Mention[Weight]], path_index: int, topic: Topic) -> Claim | None:
    """Return the last claim of a length that is in the path's sentence or called a total, or else the first."""
    about_length = replace(topic, concepts=frozenset({"length"}))
    claims = [claim for claim in value_claims(prose, numbers, NUMBER, about_length) if _is_a_length(prose, claim)]
    for claim in reversed(claims):
        if claim.start in prose.sentence(path_index) or _is_called_total(prose, claim):
            return claim
    for claim in claims:
        # A length on a list's line is that of one step.
        if prose.kind(prose.sentence(claim.start).start) != Kind.BULLET:
            return claim
    return None


def _is_called_total(prose: Prose, claim: Claim) -> bool:
    """Tell whether a claim's clause has the word "total"."""
    return prose.has_any(prose.clause(claim.start), ("total",))


def _is_a_length(prose: Prose, claim: Claim) -> bool:
    """Tell whether a number is called a total, or the length of the path and not of an edge or the graph."""
    if _is_called_total(prose, claim):
        return True
    words = prose.words_in(prose.sentence_before(claim.start))
    if claim.fit is not Fit.FULL or "length" not in map(concept_of, words):
        return False
    since_the_path = takewhile(lambda word: word != _STAND_IN, reversed(words))
    return _OF_OTHER_THINGS.isdisjoint(since_the_path)
