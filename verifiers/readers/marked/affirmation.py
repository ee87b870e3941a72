"""Tell whether a plain statement affirms what the question asks, or denies it."""

from .phrases import MOST_TOKENS, is_plain, names_an_asked_concept
from .tokens import Tokens
from .topic import Topic
from .vocabulary import NEGATIONS, NODE_WORDS, VERBS, concept

_AUXILIARIES = frozenset({"does", "do", "did", "can", "be"})
_MAKE_A_CLAUSE = VERBS | NEGATIONS | _AUXILIARIES
_WORDS_OF_ANY_AFFIRMATION = NEGATIONS | _AUXILIARIES | NODE_WORDS | {"any", "such", "indeed", "found"}
# "Directly connected" and "a direct connection" mean an edge, where "connected" alone may mean a path.
_EDGE_WORDS = frozenset({"direct", "directly", "connected", "connection", "joined", "linked", "share"})


def affirms(tokens: Tokens, topic: Topic, is_a_reason: bool = False) -> bool | None:
    """Return True for a plain statement that affirms, and False for one that denies.

    Anything else gives None, a double negative too. A statement that `is_a_reason` for a yes or a no may be about only
    one of the question's nodes.
    """
    if not tokens or len(tokens) > MOST_TOKENS:
        return None
    tokens = _without_at_least(tokens)
    words = tokens.words()
    # "Reaches" is a form of "reach".
    states = [word for word in words if word in topic.states or word.removesuffix("es") in topic.states]
    units = [word for word in words if concept(word) in topic.units]
    more_words = {*_WORDS_OF_ANY_AFFIRMATION, *states, *units}
    if topic.concepts == ["edge"]:
        more_words |= _EDGE_WORDS
    if not is_plain(tokens, topic, more_words, one_node_will_do=is_a_reason) or words[-1] in (":", "=", ","):
        return None
    if len(states) > 1:
        return None
    # "Can be reached" says that there is a path, and "there can be a path" does not.
    if "can" in words and not states and "can" not in topic.plain_words:
        return None
    # "Not given" and "not exactly one" do not say that there is none.
    if "exactly" in words or words[-1] == "given":
        return None
    if not (states or names_an_asked_concept(tokens, topic) or _MAKE_A_CLAUSE.intersection(words)):
        return None
    denials = _count_denials(tokens, states, topic)
    return None if denials > 1 else denials == 0


def _count_denials(tokens: Tokens, states: list[str], topic: Topic) -> int:
    """Count the negations that are not the question's own, and the states such as "unreachable" that deny."""
    negated = [tokens.word(at + 1) for at, word in enumerate(tokens.words()) if word in NEGATIONS]
    own_negations = [word for word in negated if concept(word) not in topic.lacking]
    denying_states = [word for word in states if topic.states.get(word) is False]
    return len(own_negations) + len(denying_states)


def _without_at_least(tokens: Tokens) -> Tokens:
    """Shorten the first "at least one" to "one". It is the one bound that only says that a thing exists."""
    for at in range(len(tokens)):
        if tokens.part(at, at + 3).words() == ["at", "least", "one"]:
            return tokens.without(at, at + 2)
    return tokens
