"""Tell a whole answer from a fragment of the work, by its form alone. Whether it is right plays no part."""

from graphgauge.core.answers import Answer

from .grammars import GROUPS, SEQUENCE, Grammar
from .topic import Topic


def is_fragment(value: Answer, grammar: Grammar, topic: Topic) -> bool:
    """Tell whether a value stops short: a path that lacks one of the question's ends, or an order that lacks nodes."""
    if grammar is SEQUENCE and len(topic.asked_nodes) == 2 and isinstance(value, list):
        return not value or {value[0], value[-1]} != set(topic.asked_nodes)
    if grammar is GROUPS or (grammar is SEQUENCE and topic.visits_all):
        return not covers_the_graph(value, grammar, topic)
    return False


def covers_the_graph(value: Answer, grammar: Grammar, topic: Topic) -> bool:
    """Tell whether the question asks for every node, and the value has as many."""
    if not isinstance(value, list):
        return False
    if grammar is GROUPS:
        return sum(map(len, value)) >= topic.node_count
    return grammar is SEQUENCE and topic.visits_all and len(value) >= topic.node_count
