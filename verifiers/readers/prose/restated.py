"""Tell restated input, and the state of an algorithm, from an answer that is written the same way."""

from graphgauge.core.answers import Answer

from .clauses import Prose
from .grammars import EDGES, NODE_SET, SEQUENCE, WEIGHTED_EDGES, Grammar
from .kinds import Kind
from .mentions import Mention
from .topic import Topic
from .vocabulary import COPULAS, FILLERS, LIST_LABELS, VERBS, concept_of, word_set

#: These may come before the noun that labels a list, as in "all the original edges".
_BEFORE_A_LABEL = FILLERS | word_set("all our in input original remaining available graph graph's")
_ORDER_WORDS = word_set("order sequence visit visited then follows")


def is_restated(prose: Prose, mention: Mention[Answer], label: range, grammar: Grammar, topic: Topic) -> bool:
    """Tell whether a list is labelled as input or work: "Edges: ...", "the queue is ...", "it has the nodes ..."."""
    if grammar is SEQUENCE and _only_lists_all_nodes(prose, mention, topic):
        return True
    # "The nodes are" may well give a set, and "the edges are" the edges.
    if grammar in (EDGES, WEIGHTED_EDGES) or (grammar is NODE_SET and mention.entry_count < topic.node_count):
        return False
    words = prose.words_in(label)
    while words and (words[-1] in FILLERS or words[-1] in COPULAS) and not topic.concepts_for(words[-1]):
        words.pop()
    is_on_topic = bool(topic.concepts_in(words) - {"length"})
    if is_on_topic or not VERBS.isdisjoint(words) or "order" in words or "sequence" in words:
        return False
    noun = next((word for word in words if word not in _BEFORE_A_LABEL), "")
    return concept_of(noun) in LIST_LABELS


def _only_lists_all_nodes(prose: Prose, mention: Mention[Answer], topic: Topic) -> bool:
    """Tell whether every node is listed, right after a word for them, and nothing speaks of their order."""
    if mention.entry_count != topic.node_count or Kind.COMMA not in prose.kinds[mention.start : mention.end]:
        return False
    clause = prose.clause(mention.start, mention.end)
    follows_a_colon = prose.kind(mention.start - 1) == Kind.COLON
    word_before = prose.word(mention.start - 2 if follows_a_colon else mention.start - 1)
    # That a tour visits them all is the task itself.
    if topic.extremes and word_before in ("visit", "visits", "visiting", "through", "of"):
        return not prose.has_any(clause, _ORDER_WORDS - {"visit"})
    if follows_a_colon and topic.concepts_in(prose.words_in(prose.clause_before(mention.start))):
        return False
    follows_a_label = prose.tokens.follows_plural_noun(mention.start) or concept_of(word_before) in LIST_LABELS
    return follows_a_label and not prose.has_any(clause, _ORDER_WORDS)
