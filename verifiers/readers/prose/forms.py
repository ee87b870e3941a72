"""Tell a whole answer from a fragment of the work, by its form alone. Whether it is right plays no part."""

from typing import Any

from .grammars import GROUPS, SEQUENCE, Grammar
from .topic import Topic


def is_fragment(value: Any, grammar: Grammar, topic: Topic) -> bool:
    """Whether a value stops short: a path that lacks an end of the question's, or an order that leaves nodes out."""
    if grammar is SEQUENCE and len(topic.nodes) == 2:
        return not value or {value[0], value[-1]} != set(topic.nodes)
    if grammar is GROUPS or (grammar is SEQUENCE and topic.visits_all):
        return not covers_the_graph(value, grammar, topic)
    return False


def covers_the_graph(value: Any, grammar: Grammar, topic: Topic) -> bool:
    """Whether the question asks for every node, and the value has as many."""
    if grammar is GROUPS:
        return sum(map(len, value)) >= topic.node_count
    return grammar is SEQUENCE and topic.visits_all and len(value) >= topic.node_count
