"""Judge the ways in which only a number is asserted: as a count, and as the result of a calculation."""

from .clauses import Prose
from .kinds import STOP_OR_NEWLINE, Kind
from .topic import Fit, Topic
from .vocabulary import UNITS, VERBS, word_set

#: What comes after one of these is not what the number before it counts.
_ENDS_A_NOUN_PHRASE = VERBS | word_set("in of with unit units")
_MOST_ADJECTIVES = 2
_OPENS_AN_ASIDE = frozenset({Kind.OPEN, Kind.COLON})


def fit_as_count(prose: Prose, topic: Topic, end: int, clause: range) -> Fit | None:
    """Judge how well "... has 4 neighbours" fits, where the number ends at `end`. None if it counts nothing."""
    noun = _counted_noun(prose, end)
    if noun is None:
        return None
    asides = (index for index in range(end, clause.stop) if prose.kinds[index] in _OPENS_AN_ASIDE)
    statement = range(clause.start, next(asides, clause.stop))
    named = topic.nodes_named(prose.tokens, statement)
    if topic.asks_for_count:
        counts_the_whole = not named or set(named) >= set(topic.asked_nodes)
        return topic.fit(prose.tokens, statement) if topic.concepts_for(noun) and counts_the_whole else Fit.NONE
    # A degree is a count too.
    asks_one_thing_of_one_node = len(topic.asked_nodes) == len(topic.concepts) == 1
    return Fit.PARTIAL if asks_one_thing_of_one_node and named[:1] == list(topic.asked_nodes) else Fit.NONE


def _counted_noun(prose: Prose, end: int) -> str | None:
    """Return what the number that ends here counts: "edges" of "4 distinct edges"."""
    for index in range(end, end + _MOST_ADJECTIVES + 1):
        word = prose.word(index)
        if prose.kind(index) != Kind.WORD or word in _ENDS_A_NOUN_PHRASE:
            break
        if word in UNITS or f"{word}s" in UNITS:
            return word
    return None


def is_likely_the_number(prose: Prose, topic: Topic, start: int, end: int) -> bool:
    """Tell whether a number is the result that ends its sentence, or counts the nodes by another name."""
    before = range(prose.clause(start, end).start, start)
    is_a_result = is_worked_out(prose, start, end) and prose.kind(end) in STOP_OR_NEWLINE
    # "Six people are in this network."
    noun = prose.word(end)
    is_unknown_plural = noun.endswith(("s", "people")) and noun not in UNITS and noun not in VERBS
    is_a_count = is_unknown_plural and topic.asks_for_count and not topic.asked_nodes and not prose.has_denial(before)
    if not (is_a_result or is_a_count):
        return False
    is_on_a_list = prose.kind(prose.sentence(start).start) == Kind.BULLET
    return not is_on_a_list and not topic.names_other_nodes(prose.tokens, before)


def is_worked_out(prose: Prose, start: int, end: int) -> bool:
    """Tell whether an equals sign stands among these tokens, or right before them."""
    return Kind.EQUALS in prose.kinds[max(start - 1, 0) : end]
