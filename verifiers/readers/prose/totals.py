"""The total that a reply gives for a path.

A wrong total makes a right path wrong, so a number is the total only where the reply ties it to that path: it
stands right after the path, or is called its length in the path's sentence or in those that follow, up to any talk
of another path. What comes before the path's sentence is work on other paths, unless it names the least length.
"""

from bisect import bisect_left
from dataclasses import replace
from itertools import takewhile

from graphgauge.core.graph import Weight

from .claims import Claim, value_claims
from .clauses import Prose
from .context import settle
from .grammars import NUMBER
from .mentions import Mention
from .tokens import ENDS, LINKS, Kind, tokenize
from .topic import Fit, Topic
from .vocabulary import LENGTH_UNITS, SEVERAL, UNITS, concept

_REACH = 400  # tokens
_LONGEST = 8_000  # characters
_ANOTHER = frozenset({"other", "another", "alternative", "alternatives", "alternatively", "compared", "than", "longer"})
_OF_OTHER_THINGS = frozenset({"each", "every", "edge", "step", "leg", "hop", "graph"})
_BESIDE_A_PATH = LINKS | {Kind.OPEN, Kind.COMMA}


def total_of(path: Mention, prose: Prose, text: str, topic: Topic) -> Weight | None:
    """The total of a path that is mentioned in this text, or None."""

    def written(start: int, end: int) -> str:
        starts = prose.tokens.starts
        first, last = (starts[at] if at < len(starts) else len(text) for at in (start, end))
        return text[first:last][:_LONGEST]

    lead = prose.lead(path.start)
    # The number of a list's line is no length.
    start = max((at + 1 for at in lead if prose.kinds[at] == Kind.BULLET), default=lead.start)
    after = written(_end_of_nodes(prose, path), _start_of_another(prose, path))
    total = _stated(written(start, path.start), after, topic)
    if total is None and lead.start and _gives_the_least(prose, before := prose.sentence(lead.start - 1), topic):
        return _stated(written(before.start, before.stop), "", topic)
    return total


def _end_of_nodes(prose: Prose, path: Mention) -> int:
    """One aside at the end is the whole path's. Where there are several, each is an edge's."""
    shape = prose.kinds[path.start : path.end]
    return path.start + shape.index("N(") + 1 if shape.count("N(") == 1 and shape.endswith(Kind.CLOSE) else path.end


def _start_of_another(prose: Prose, path: Mention) -> int:
    span = range(path.end, min(path.end + _REACH, len(prose.kinds)))
    rivals = (
        other for other in prose.mentions if other.start in span and not other.in_lines and _is_a_rival(other, path)
    )
    words = (at for at in span if prose.words[at] in _ANOTHER)
    return min(next((rival.start for rival in rivals), span.stop), next(words, span.stop))


def _is_a_rival(other: Mention, path: Mention) -> bool:
    return len(other.value) > 2 and other.value != path.value


def _gives_the_least(prose: Prose, sentence: range, topic: Topic) -> bool:
    """As in "the shortest distance is 7" and "the distance from 0 to 3 is 7"."""
    if Kind.BULLET in prose.shape(sentence) or topic.names_others(
        prose.tokens, range(sentence.start, sentence.stop - 2)
    ):
        return False
    return any(concept(word) == "least" for word in prose.words_in(sentence)) or prose.has(sentence, ("distance",))


def _stated(before: str, after: str, topic: Topic) -> Weight | None:
    """Read the text on both sides of a path again, this time for its numbers."""
    text = f"{before} this {after}"
    tokens = settle(tokenize(text, topic.names, numbers=True), text, topic.names, numbers=True)
    numbers = list(NUMBER.find(tokens, ()))
    prose = Prose(tokens, numbers)
    lengths = [number for number in numbers if not _counts_things(prose.word(number.end))]
    path = bisect_left(tokens.starts, len(before))
    for number in lengths:
        # "0 -> 1 -> 3 (6)" and "0 -> 1 -> 3 = 6"
        beside = number.start == path + 2 and prose.kind(path + 1) in _BESIDE_A_PATH
        if beside and prose.kind(number.end) in {*ENDS, Kind.CLOSE}:
            return _weight(number)
    about = replace(topic, concepts=frozenset({"length"}))
    totals = [claim for claim in value_claims(prose, lengths, NUMBER, about) if _is_a_length(prose, claim)]
    tied = [claim for claim in totals if claim.start in prose.sentence(path) or _is_called_total(prose, claim)]
    later = [claim for claim in totals if prose.kind(prose.sentence(claim.start).start) != Kind.BULLET]
    chosen = tied or later[:1]
    return _weight(chosen[-1].mentions[-1]) if chosen else None


def _counts_things(noun: str) -> bool:
    """As in "2 edges" and "24 permutations", but not "6 units"."""
    return (noun in UNITS or noun in SEVERAL or noun in ("stops", "entities", "airports")) and noun not in LENGTH_UNITS


def _is_called_total(prose: Prose, claim: Claim) -> bool:
    return prose.has(prose.clause(claim.start), ("total",))


def _is_a_length(prose: Prose, claim: Claim) -> bool:
    if _is_called_total(prose, claim):
        return True
    words = prose.words_in(prose.lead(claim.start))
    since_the_path = takewhile(lambda word: word != "this", reversed(words))
    return claim.fit is Fit.FULL and "length" in map(concept, words) and _OF_OTHER_THINGS.isdisjoint(since_the_path)


def _weight(mention: Mention) -> Weight:
    value: Weight = mention.value
    return value
