"""The ways in which only a number is asserted: as a count, and as the result of a sum."""

from .clauses import Prose
from .tokens import ENDS, Kind
from .topic import Fit, Topic
from .vocabulary import UNITS, VERBS

_NO_ADJECTIVES = VERBS | {"in", "of", "with"}


def fit_as_count(prose: Prose, topic: Topic, end: int, clause: range) -> Fit | None:
    """How well "... has 4 neighbours" fits, where the number ends at `end`. None if the number counts nothing."""
    unit = _unit_after(prose, end)
    if unit is None:
        return None
    aside = next((at for at in range(end, clause.stop) if prose.kinds[at] in (Kind.OPEN, Kind.COLON)), clause.stop)
    statement = range(clause.start, aside)
    named = topic.named(prose.tokens, statement)
    if topic.counts:
        whole = not named or set(named) >= set(topic.nodes)
        return topic.fit(prose.tokens, statement) if topic.hits(unit) and whole else Fit.OTHER
    # A degree is a count too.
    of_our_node = len(topic.nodes) == len(topic.concepts) == 1 and named[:1] == list(topic.nodes)
    return Fit.PARTIAL if of_our_node else Fit.OTHER


def _unit_after(prose: Prose, end: int) -> str | None:
    """The thing counted, which up to two adjectives may come before."""
    for at in range(end, end + 3):
        word = prose.word(at)
        if prose.kind(at) != Kind.WORD or word in _NO_ADJECTIVES or word in ("unit", "units"):
            break
        if word in UNITS or f"{word}s" in UNITS:
            return word
    return None


def is_offered_number(prose: Prose, topic: Topic, number: range) -> bool:
    """Whether a number is the result of a sum that ends its sentence, or counts the nodes by another name."""
    before = range(prose.clause(number.start, number.stop).start, number.start)
    worked_out = Kind.EQUALS in prose.kinds[max(number.start - 1, 0) : number.stop] and prose.kind(number.stop) in ENDS
    # "Six people are in this network."
    noun = prose.word(number.stop)
    plural = noun.endswith(("s", "people")) and noun not in UNITS and noun not in VERBS
    counted = plural and topic.counts and not topic.nodes and not prose.denies(before)
    on_a_list = prose.kind(prose.sentence(number.start).start) == Kind.BULLET
    return (worked_out or counted) and not on_a_list and not topic.names_others(prose.tokens, before)
