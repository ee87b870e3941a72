"""Tell whether the weighted edges that were read are all that a reply gives, and not one piece of its list."""

from collections.abc import Iterator, Sequence

from graphgauge.verifiers.readers.values.names import names_of

from graphgauge.core.graph import Node
from graphgauge.core.item import Question

from .clauses import Prose
from .disambiguation import tokenize_in_context
from .doubts import has_correction
from .kinds import COMMA_OR_AND, Kind, kind_pattern
from .mentions import Mention
from .preparation import prepare
from .vocabulary import CONCLUSIONS_AND_ANSWERS, UNITS, word_set
from .weighted_edges import Edge, find_lists_with_weights, find_weighted_edge_lists, values_between

_Ends = set[frozenset[Node | None]]

_STATEMENT = kind_pattern("[^STOP NEWLINE]++")
_LIST_OF_NODES = kind_pattern(f"NODE (?: {COMMA_OR_AND} NODE | COMMA?+ OPERATOR COMMA?+ NODE )*+")
_WEIGHT_NOUNS = word_set("weight weights capacity capacities cost costs length lengths")
_OF_A_PART = word_set("other others remaining rest also more further last")
_VALUES_OF_AN_EDGE = 3


def whole_edge_list(edges: list[Edge], text: str, start: int, question: Question) -> list[Edge] | None:
    """Return the edges, with their weights if those are listed apart. None if other edges or weights stay unread.

    What comes before a box or a label, which stands at `start`, is work. It can only give weights that are lacking.
    """
    lacks_weights = bool(edges) and all(len(edge) < _VALUES_OF_AN_EDGE for edge in edges)
    names = names_of(tuple(question.nodes))
    text = prepare(text if lacks_weights else text[start:], question, names)
    tokens = tokenize_in_context(text, names, prefer_numbers=False)
    lists = find_lists_with_weights(tokens)
    prose = Prose(tokens, lists)
    places = [mention for mention in find_weighted_edge_lists(tokens) if mention.value == edges]
    chosen = places[-1] if places else Mention(0, 0, edges)
    if lacks_weights and lists:
        weighted = _with_the_same_ends(prose, lists, chosen)
        if weighted is None:
            return None
        chosen = weighted
    elif lacks_weights and _states_weights(prose, chosen):
        return None
    return chosen.value if _is_whole(prose, lists, chosen) else None


def _with_the_same_ends(
    prose: Prose, lists: Sequence[Mention[list[Edge]]], pairs: Mention[list[Edge]]
) -> Mention[list[Edge]] | None:
    """Return the one list that gives weights to these pairs, unless the reply denies or corrects it."""
    ends = _ends_of(pairs.value)
    same = [other for other in lists if _ends_of(other.value) == ends]
    if not same or any(other.value != same[-1].value for other in same):
        return None
    last = same[-1]
    is_denied = prose.has_denial(prose.sentence(last.start, last.end))
    return None if is_denied or has_correction(prose, range(last.end, prose.end)) else last


def _states_weights(prose: Prose, pairs: Mention[list[Edge]]) -> bool:
    """Tell whether a reply speaks of weights, and has values outside its list of pairs."""
    outside = [*_values_in(prose, range(pairs.start)), *_values_in(prose, range(pairs.end, prose.end))]
    return bool(outside) and prose.has_any(range(prose.end), _WEIGHT_NOUNS)


def _is_whole(prose: Prose, lists: Sequence[Mention[list[Edge]]], chosen: Mention[list[Edge]]) -> bool:
    """Tell whether all the edges that the text gives, in a form that is read here or not, are in the chosen list."""
    ends = _ends_of(chosen.value)
    first = chosen.start if _sums_up(prose, chosen) else 0
    for other in lists:
        other_ends = _ends_of(other.value)
        is_a_draft = other.start < chosen.start and 2 * len(other_ends & ends) > len(other_ends)
        if other.start >= first and not (is_a_draft or other_ends <= ends):
            return False
    for statement in _statements_outside(prose, [*lists, chosen]):
        values = _values_in(prose, statement)
        # The list's own sentence goes on, as in "0 -> 1 (5), 3 (2)".
        if statement.start == chosen.end > 0 and len(values) > 1 and values[0] in prose.tokens.nodes:
            return False
        if statement.start >= first and _may_give_edges(prose, statement, values):
            if not _only_repeats(prose, values, ends):
                return False
    return True


def _sums_up(prose: Prose, chosen: Mention[list[Edge]]) -> bool:
    """Tell whether words like "so the edges are" lead to a list, which makes all that came before it work."""
    lead = prose.sentence_before(chosen.start)
    is_of_a_part = Kind.NODE in prose.kinds_in(lead) or prose.has_any(lead, _OF_A_PART)
    return prose.has_any(lead, CONCLUSIONS_AND_ANSWERS) and not is_of_a_part


def _statements_outside(prose: Prose, lists: Sequence[Mention[list[Edge]]]) -> Iterator[range]:
    """Yield each sentence or line, or the part of it that lies outside these lists."""
    start = 0
    for first, end in [*sorted((mention.start, mention.end) for mention in lists), (prose.end, prose.end)]:
        for statement in _STATEMENT.finditer(prose.kinds, start, first):
            yield range(*statement.span())
        start = max(start, end)


def _values_in(prose: Prose, span: range) -> list[int]:
    """Return the indexes of the nodes and numbers in a span, without counts such as the 4 of "4 edges"."""
    values = values_between(prose.tokens, span.start, span.stop)
    return [at for at in values if prose.kinds[at] == Kind.NODE or prose.word(at + 1) not in UNITS]


def _may_give_edges(prose: Prose, statement: range, values: list[int]) -> bool:
    """Tell whether a statement has the values of an edge, and is not just a list of nodes."""
    if prose.kinds_in(statement).count(Kind.NODE) < 2:
        return False
    if len(values) < _VALUES_OF_AN_EDGE:
        return prose.has_any(statement, ("edge",)) and not prose.has_denial(statement)
    is_a_list = _LIST_OF_NODES.fullmatch(prose.kinds, values[0], values[-1] + 1)
    return not is_a_list or prose.has_any(statement, _WEIGHT_NOUNS - {"weights"})


def _only_repeats(prose: Prose, values: list[int], ends: _Ends) -> bool:
    """Tell whether values give only edges with these ends: as pairs, as triples, or as a node and its neighbours."""
    nodes = [prose.tokens.nodes.get(at) for at in values]
    hub, *others = nodes
    readings = [[(hub, other) for other in others[::step]] for step in (1, 2) if len(others) % step == 0]
    readings += [list(zip(nodes[::step], nodes[1::step], strict=True)) for step in (2, 3) if len(nodes) % step == 0]
    return any(all(frozenset(pair) in ends for pair in pairs) for pairs in readings)


def _ends_of(edges: list[Edge]) -> _Ends:
    """Return the two ends of each edge, in no order."""
    return {frozenset(edge[:2]) for edge in edges}
