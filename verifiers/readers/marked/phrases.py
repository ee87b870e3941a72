"""Check that a run of tokens speaks of the question, in the question's words, and of nothing else."""

from collections import Counter
from collections.abc import Collection
from itertools import pairwise

from graphgauge.core.graph import Node

from .syntax import NAME, is_well_formed
from .tokens import NEW_LINE, Tokens
from .topic import Topic, introduced_by, names_the_start_last
from .vocabulary import ARTICLES, GRAPH_WORDS, NODE_WORDS, PREPOSITIONS, QUALIFIERS, VERBS, concept

#: No plain statement is longer than this, without its value.
MOST_TOKENS = 50

_SIGNS = frozenset({",", ":", "=", "(", ")", NEW_LINE})
_AFTER_IN = ARTICLES | NODE_WORDS | GRAPH_WORDS | {"total", "order", "common", "all", "which"}
_AFTER_AT = ARTICLES | NODE_WORDS | {"distance", "depth", "all", "some", "one"}
_BEFORE_GRAPH = ARTICLES | {"given", "directed", "undirected", "final", "resulting"}
_JOINS_NODES = frozenset({"and", ",", "->", "-"})
_AFTER_A_SUBJECT = VERBS | {":", "s", "and", "does", "can", "cannot", "can't", "doesn't", "isn't", "reaches", "points"}


def is_plain(tokens: Tokens, topic: Topic, more_words: Collection[str] = (), of_one_end: bool = False) -> bool:
    """Tell whether every token is a plain word, the question's, or one of `more_words`.

    The tokens must name all of the question's nodes or none, and no other node. With `of_one_end`, one will do.
    """
    if len(tokens) > MOST_TOKENS:
        return False
    named: list[int] = []
    has_a_setting = False
    for at in range(len(tokens)):
        if _is_a_setting(tokens, at, topic):
            has_a_setting = True
        elif _is_a_name(tokens, at):
            named.append(at)
        elif tokens.word(at) not in more_words and not _is_known(tokens, at, topic):
            return False
    if not is_well_formed([NAME if at in named else word for at, word in enumerate(tokens.words())]):
        return False
    concepts = [concept(word) for word in tokens.words()]
    if topic.setting_words.intersection(concepts) and not has_a_setting:
        return False
    if of_one_end and len(named) == 1 and names_a_node(tokens, topic) and tokens.word(named[0] + 1) in VERBS:
        named = []
    return _names_the_question(tokens, named, topic) and not _repeats(concepts, topic)


def names_the_thing(tokens: Tokens, topic: Topic) -> bool:
    """Tell whether the tokens have a word for what the question asks about."""
    return any(concept(word) in topic.known - QUALIFIERS and word not in ARTICLES for word in tokens.words())


def names_a_node(tokens: Tokens, topic: Topic) -> bool:
    """Tell whether the tokens name one of the question's nodes."""
    return any(_node(tokens, at) in topic.nodes for at in range(len(tokens)))


def is_about_the_whole_graph(tokens: Tokens) -> bool:
    """Tell whether the graph is the subject, as in "the graph has", and not a place, as in "in the graph"."""
    words = ["", *(word for word in tokens.words() if word not in _BEFORE_GRAPH)]
    return any(word in GRAPH_WORDS and before not in PREPOSITIONS for before, word in pairwise(words))


def _is_known(tokens: Tokens, at: int, topic: Topic) -> bool:
    before, word, after = tokens.word(at - 1), tokens.word(at), tokens.word(at + 1)
    # "In-degree" and "at least" are made of plain words, and are not plain.
    if word == "in":
        return after in _AFTER_IN
    if word == "at":
        return after in _AFTER_AT or _is_a_name(tokens, at + 1)
    if word in ("-", "->"):
        between_names = _is_a_name(tokens, at - 1) and _is_a_name(tokens, at + 1)
        return between_names or (word == "-" and before.isalpha() and after.isalpha())
    if concept(word) in topic.lacking:
        return before == "no" or "without" in (before, tokens.word(at - 2))
    if word in ("no", "without") and concept(tokens.word(tokens.skip(at + 1, {"any", "a", "an"}))) in topic.lacking:
        return True
    if word == "any" and before == "without":
        return True
    if word == "all" and before in ("at", "after"):
        return bool(topic.lacking) if before == "at" else "after" in topic.plain_words
    # "The nodes from which node 2 is …" turns the question round.
    if word == "which":
        return before not in ("from", "to", "of")
    if word in topic.places and (tokens.word(at - 2), before) == ("in", "the"):
        return True
    if word == "two":
        return before in ARTICLES and len(topic.nodes) > 1
    if word == "after" and topic.settings:
        return _is_a_setting(tokens, at + 1, topic)
    # Where edges are counted, "nodes" is another thing, unless it only names the question's.
    if word in NODE_WORDS and (_is_a_name(tokens, at + 1) or (before in ARTICLES | {"two"} and topic.nodes)):
        return True
    if word in _SIGNS or word in topic.plain_words:
        return True
    return concept(word) in topic.known or _is_an_operation(tokens, at, topic)


def _is_an_operation(tokens: Tokens, at: int, topic: Topic) -> bool:
    return (tokens.word(at), concept(tokens.word(at + 1))) in topic.operations


def _is_a_setting(tokens: Tokens, at: int, topic: Topic) -> bool:
    """Tell whether a token is one of the question's numbers, next to a word of the question."""
    if not topic.settings or tokens.number(at) not in topic.settings or tokens.word(at - 1) in NODE_WORDS:
        return False
    before = at - 2 if tokens.word(at - 1) in ("of", "=") else at - 1
    beside = {concept(tokens.word(before)), concept(tokens.word(at + 1))}
    return bool(beside & (topic.known | {"exactly"}))


def _is_a_name(tokens: Tokens, at: int) -> bool:
    """Tell whether a token is a node's name. "A" is the article where it opens a text and a plain word follows."""
    text, after = tokens.text(at), tokens.word(at + 1)
    if text.lower() == "a" and after.isalpha() and after not in _AFTER_A_SUBJECT | PREPOSITIONS:
        return text == "A" and text in tokens.names.exact and tokens.word(at - 1) in PREPOSITIONS | NODE_WORDS
    return _node(tokens, at) is not None


def _node(tokens: Tokens, at: int) -> Node | None:
    text = tokens.text(at)
    return tokens.names.exact.get(text, tokens.names.exact.get(text.removesuffix("'s")))


def _names_the_question(tokens: Tokens, places: list[int], topic: Topic) -> bool:
    """Tell whether the nodes at these places are none, or the question's own in their own roles."""
    if not places:
        return True
    if not all(_has_a_role(tokens, at, places, topic) for at in places):
        return False
    nodes = [_node(tokens, at) for at in places]
    if names_the_start_last(tokens, places):
        nodes.reverse()
    if len(topic.nodes) == 2 and not topic.one_way:
        return Counter(nodes) == Counter(topic.nodes)
    return nodes in (topic.nodes, list(dict.fromkeys(topic.nodes)), topic.closing_nodes)


def _has_a_role(tokens: Tokens, at: int, places: list[int], topic: Topic) -> bool:
    """Tell a node that the statement is about from one that merely stands beside the value, as in "3 and 2"."""
    before = introduced_by(tokens, at)
    if before in _JOINS_NODES and at != places[0]:
        return True
    if tokens.word(at + 1) in _AFTER_A_SUBJECT or tokens.word(at).endswith("'s"):
        return True
    if at == 0 and concept(tokens.word(1)) in topic.concepts:
        return True
    if before == "(":
        return tokens.word(at - 2).isalpha()
    return before.isalpha() and before != "and" and (before not in VERBS or at != places[0])


def _repeats(concepts: list[str], topic: Topic) -> bool:
    """Tell whether a clause has a concept more often than the question, as "the neighbours of the neighbours"."""
    said: Counter[str] = Counter()
    for word in concepts:
        if word in (":", ",", "(", NEW_LINE):
            said.clear()
        said[word] += 1
        if word != "node" and 0 < topic.concepts.count(word) < said[word]:
            return True
    return False
