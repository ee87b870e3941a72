"""Tell restated input, and the state of an algorithm, from an answer that is written the same way."""

from .clauses import Prose
from .grammars import EDGES, NODE_SET, SEQUENCE, Grammar
from .mentions import Mention
from .tokens import Kind
from .topic import Topic
from .vocabulary import COPULAS, FILLERS, INVENTORIES, VERBS, concept

_AS_GIVEN = frozenset({"all", "our", "in", "input", "original", "remaining", "available", "graph", "graph's"})
_IN_TURN = frozenset({"order", "sequence", "visit", "visited", "then", "follows"})


def is_inventory(prose: Prose, value: Mention, label: range, grammar: Grammar, topic: Topic) -> bool:
    """Whether a list is labelled as something else: "Edges: ...", "the queue is ...", "it has the nodes ..."."""
    if grammar is SEQUENCE and _is_the_roster(prose, value, topic):
        return True
    words = prose.words_in(label)
    while words and (words[-1] in FILLERS or words[-1] in COPULAS) and not topic.hits(words[-1]):
        words.pop()
    if VERBS.intersection(words) or topic.hits_in(words) - {"length"} or {"order", "sequence"}.intersection(words):
        return False
    # "The nodes are" may well give a set, and "the edges are" the edges.
    if grammar is EDGES or (grammar is NODE_SET and len(value.value) < topic.node_count):
        return False
    noun = next((word for word in words if word not in FILLERS and word not in _AS_GIVEN), "")
    return concept(noun) in INVENTORIES


def _is_the_roster(prose: Prose, value: Mention, topic: Topic) -> bool:
    """Whether every node is listed, right after a word for them, and nothing speaks of their order."""
    written = range(value.start, value.end)
    if len(value.value) != topic.node_count or Kind.COMMA not in prose.shape(written):
        return False
    noun = value.start - 2 if prose.kind(value.start - 1) == Kind.COLON else value.start - 1
    is_named = prose.tokens.called_nodes.get(value.start) or concept(prose.word(noun)) in INVENTORIES
    # That a tour visits them all is the task itself.
    if topic.extreme and prose.word(noun) in ("visit", "visits", "visiting", "through", "of"):
        return not prose.has(prose.clause(value.start, value.end), _IN_TURN - {"visit"})
    subject = range(prose.clause(value.start).start, value.start)
    is_the_answer = prose.kind(value.start - 1) == Kind.COLON and topic.hits_in(prose.words_in(subject))
    return bool(is_named) and not is_the_answer and not prose.has(prose.clause(value.start, value.end), _IN_TURN)
