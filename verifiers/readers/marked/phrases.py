"""Check that a run of tokens speaks of the question, in the question's words, and of nothing else."""

from collections import Counter
from collections.abc import Collection
from itertools import pairwise

from graphgauge.core.graph import Node

from .syntax import NAME, is_well_formed
from .tokens import ARROW, NEW_LINE, Tokens
from .topic import Topic, names_the_start_last, word_before_node
from .vocabulary import ARTICLES, GRAPH_WORDS, NODE_WORDS, PREPOSITIONS, QUALIFIERS, VERBS, concept

#: No plain statement is longer than this, without its value.
MOST_TOKENS = 50

_SIGNS = frozenset({",", ":", "=", "(", ")", NEW_LINE})
_STARTS_A_CLAUSE = frozenset({":", ",", "(", NEW_LINE})
_AFTER_IN = ARTICLES | NODE_WORDS | GRAPH_WORDS | {"total", "order", "common", "all", "which"}
_AFTER_AT = ARTICLES | NODE_WORDS | {"distance", "depth", "all", "some", "one"}
_BEFORE_GRAPH = ARTICLES | {"given", "directed", "undirected", "final", "resulting"}
_JOINS_NODES = frozenset({"and", ",", ARROW, "-"})
_AFTER_A_SUBJECT = VERBS | {":", "s", "and", "does", "can", "cannot", "can't", "doesn't", "isn't", "reaches", "points"}


def is_plain(tokens: Tokens, topic: Topic, more_words: Collection[str] = (), one_node_will_do: bool = False) -> bool:
    """Tell whether the tokens are one well-formed phrase that has only plain words, the question's, and `more_words`.

    It must name all of the question's nodes or none, and no other node. With `one_node_will_do`, it may instead have
    one of them as its subject.
    """
    if len(tokens) > MOST_TOKENS:
        return False
    node_places: list[int] = []
    has_a_setting = False
    for at in range(len(tokens)):
        if _is_a_setting(tokens, at, topic):
            has_a_setting = True
        elif _is_a_name(tokens, at):
            node_places.append(at)
        elif tokens.word(at) not in more_words and not _is_allowed(tokens, at, topic):
            return False
    words = tokens.words()
    if not is_well_formed([NAME if at in node_places else word for at, word in enumerate(words)]):
        return False
    concepts = [concept(word) for word in words]
    if topic.setting_words.intersection(concepts) and not has_a_setting:
        return False
    if _repeats_a_concept(concepts, topic):
        return False
    if one_node_will_do and _has_one_asked_node_as_subject(tokens, node_places, topic):
        return True
    return not node_places or _are_the_asked_nodes(tokens, node_places, topic)


def names_an_asked_concept(tokens: Tokens, topic: Topic) -> bool:
    """Tell whether the tokens have a word for what the question asks about, such as "degree" or "path"."""
    things = topic.known - QUALIFIERS
    return any(concept(word) in things and word not in ARTICLES for word in tokens.words())


def names_an_asked_node(tokens: Tokens, topic: Topic) -> bool:
    """Tell whether the tokens name one of the question's nodes."""
    return any(_node_at(tokens, at) in topic.nodes for at in range(len(tokens)))


def is_about_the_whole_graph(tokens: Tokens) -> bool:
    """Tell whether the graph is the subject, as in "the graph has", and not a place, as in "in the graph"."""
    words = [word for word in tokens.words() if word not in _BEFORE_GRAPH]
    return any(word in GRAPH_WORDS and before not in PREPOSITIONS for before, word in pairwise(["", *words]))


def _is_allowed(tokens: Tokens, at: int, topic: Topic) -> bool:
    """Tell whether a word or sign may stand between its neighbours in a phrase that only labels the answer.

    Node names, and numbers that the question gave, are judged elsewhere.
    """
    word = tokens.word(at)
    before = tokens.word(at - 1)
    after = tokens.word(at + 1)
    # "In-degree" and "at least" are made of plain words, and are not plain.
    if word == "in":
        return after in _AFTER_IN
    if word == "at":
        return after in _AFTER_AT or _is_a_name(tokens, at + 1)
    # A dash or an arrow joins two names, and a hyphen two words.
    if word in ("-", ARROW):
        between_names = _is_a_name(tokens, at - 1) and _is_a_name(tokens, at + 1)
        return between_names or (word == "-" and before.isalpha() and after.isalpha())

    # What the question negates, a statement must negate too: "no edge", "without any edge", "no edge at all".
    if concept(word) in topic.lacking:
        return before == "no" or "without" in (before, tokens.word(at - 2))
    if word in ("no", "without"):
        negated = tokens.word(tokens.skip(at + 1, {"any", "a", "an"}))
        if concept(negated) in topic.lacking:
            return True
    if (before, word) == ("without", "any"):
        return True
    if (before, word) == ("at", "all"):
        return bool(topic.lacking)

    # "After all events".
    if (before, word) == ("after", "all"):
        return "after" in topic.plain_words
    # "The nodes from which node 2 is …" turns the question round.
    if word == "which":
        return before not in ("from", "to", "of")
    if word in topic.graph_nouns and (tokens.word(at - 2), before) == ("in", "the"):
        return True
    # "The two nodes" are the question's.
    if word == "two":
        return before in ARTICLES and len(topic.nodes) > 1
    # "After 3 rounds".
    if word == "after" and topic.settings:
        return _is_a_setting(tokens, at + 1, topic)
    # Where edges are counted, "nodes" is another thing, unless it only names the question's.
    if word in NODE_WORDS:
        points_to_the_question = topic.nodes and (before in ARTICLES or before == "two")
        if points_to_the_question or _is_a_name(tokens, at + 1):
            return True

    if word in _SIGNS or word in topic.plain_words or concept(word) in topic.known:
        return True
    return (word, concept(after)) in topic.operations


def _is_a_setting(tokens: Tokens, at: int, topic: Topic) -> bool:
    """Tell whether a token is one of the question's numbers, next to a word of the question, as in "3 rounds"."""
    if not topic.settings or tokens.number(at) not in topic.settings or tokens.word(at - 1) in NODE_WORDS:
        return False
    before = at - 2 if tokens.word(at - 1) in ("of", "=") else at - 1
    beside = {concept(tokens.word(before)), concept(tokens.word(at + 1))}
    return "exactly" in beside or not beside.isdisjoint(topic.known)


def _is_a_name(tokens: Tokens, at: int) -> bool:
    """Tell whether a token is a node's name. "A" is the article where it opens a text and a plain word follows."""
    text = tokens.text(at)
    if text in ("a", "A"):
        after = tokens.word(at + 1)
        if after.isalpha() and after not in _AFTER_A_SUBJECT and after not in PREPOSITIONS:
            is_introduced = tokens.word(at - 1) in PREPOSITIONS | NODE_WORDS
            return text == "A" and text in tokens.names.exact and is_introduced
    return _node_at(tokens, at) is not None


def _node_at(tokens: Tokens, at: int) -> Node | None:
    """Return the node whose exact name a token is, perhaps with "'s", or None."""
    text = tokens.text(at)
    return tokens.names.exact.get(text, tokens.names.exact.get(text.removesuffix("'s")))


def _has_one_asked_node_as_subject(tokens: Tokens, places: list[int], topic: Topic) -> bool:
    """Tell whether the only node named is one of the question's, and a verb follows it."""
    return len(places) == 1 and names_an_asked_node(tokens, topic) and tokens.word(places[0] + 1) in VERBS


def _are_the_asked_nodes(tokens: Tokens, places: list[int], topic: Topic) -> bool:
    """Tell whether the nodes at these places are the question's own, each in the role that it has there."""
    if not all(_has_a_role(tokens, at, at == places[0], topic) for at in places):
        return False
    nodes = [_node_at(tokens, at) for at in places]
    if names_the_start_last(tokens, places):
        nodes.reverse()
    if len(topic.nodes) == 2 and not topic.one_way:
        return Counter(nodes) == Counter(topic.nodes)
    each_once = list(dict.fromkeys(topic.nodes))
    return nodes in (topic.nodes, each_once, topic.closing_nodes)


def _has_a_role(tokens: Tokens, at: int, is_first_node: bool, topic: Topic) -> bool:
    """Tell whether a statement is about this node, which does not merely stand beside the value as in "3 and 2"."""
    before = word_before_node(tokens, at)
    if before in _JOINS_NODES and not is_first_node:
        return True
    # "2 has", "Ari's" and "Ari friends".
    if tokens.word(at + 1) in _AFTER_A_SUBJECT or tokens.word(at).endswith("'s"):
        return True
    if at == 0 and concept(tokens.word(1)) in topic.concepts:
        return True
    # "deg(2)".
    if before == "(":
        return tokens.word(at - 2).isalpha()
    if before in VERBS and is_first_node:
        return False
    return before.isalpha() and before != "and"


def _repeats_a_concept(concepts: list[str], topic: Topic) -> bool:
    """Tell whether a clause has a concept more often than the question, as "the neighbours of the neighbours"."""
    said: Counter[str] = Counter()
    for word in concepts:
        if word in _STARTS_A_CLAUSE:
            said.clear()
        said[word] += 1
        if word != "node" and 0 < topic.concepts.count(word) < said[word]:
            return True
    return False
