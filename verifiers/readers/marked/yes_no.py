"""Read a yes or a no: the word itself, a statement that means one, or both."""

from .affirmation import affirms
from .parsers import Match
from .phrases import MOST_TOKENS, is_about_the_whole_graph, is_plain, names_an_asked_node
from .tokens import LONG_DASH, NEW_LINE, Tokens
from .topic import Topic
from .vocabulary import ANSWER_WORDS, NEGATIONS, VERBS, concept

#: The signs that may part a yes or a no from what follows it.
BREAKS = frozenset({",", ".", ";", ":", "!", "-", LONG_DASH, NEW_LINE})

_TRUTH = {"yes": True, "true": True, "no": False, "false": False}
_ROUND_A_LABEL = frozenset({"has", "is", "exists", ":", "=", NEW_LINE})
_OPENS_A_REASON = frozenset({"there", "it", "they", "the", "he", "she", "because"})
_BEFORE_A_REASON = BREAKS | {"because", "since"}
_NOT_IN_A_BARE_STATEMENT = ANSWER_WORDS | {":", "=", ",", NEW_LINE, "possible"}
_SAY_THAT_IT_EXISTS = frozenset(
    "there there's has have contain contains exist exists found share no joined connected linked".split()
)
_SAY_WHAT_IT_IS_LIKE = VERBS | NEGATIONS | {"can"}


def decision_of(tokens: Tokens, topic: Topic) -> bool | None:
    """Return the yes or no that the tokens say, or None. A reason after the word must say the same."""
    word = parse_yes_or_no(tokens, topic)
    # Where the question negates something, a statement could be taken either way, so only the word will do.
    if len(tokens) > MOST_TOKENS or topic.lacking:
        return word.value if word and word.end == len(tokens) else None
    if word and (rest := _reason_from(tokens, word.end)) is not None:
        reason = _without_a_time(rest, topic)
        if not reason or affirms(reason, topic, is_a_reason=True) is word.value:
            return word.value
        return None
    return affirms(tokens, topic) if _answers_the_whole_question(tokens, topic) else None


def parse_yes_or_no(tokens: Tokens, topic: Topic) -> Match[bool] | None:
    """Parse the word "yes", "no", "true" or "false" that opens the tokens, perhaps after a label."""
    for at in range(min(len(tokens), MOST_TOKENS)):
        if tokens.word(at) in _TRUTH:
            opens_the_answer = at == 0 or _is_a_label(tokens.part(0, at), topic)
            return Match(_TRUTH[tokens.word(at)], at + 1) if opens_the_answer else None
    return None


def _is_a_label(tokens: Tokens, topic: Topic) -> bool:
    """Tell whether the tokens introduce a yes or a no, as "Reachable:" and "The answer is" do."""
    if tokens.last() not in (":", "=", NEW_LINE) and tokens.words()[-2:] != ["answer", "is"]:
        return False
    # "Has cycle" and "exists" are labels, though they are no statements.
    label = tokens.stripped(_ROUND_A_LABEL)
    affirming_states = {word for word, exists in topic.states.items() if exists}
    return not label or is_plain(label, topic, affirming_states)


def _reason_from(tokens: Tokens, at: int) -> Tokens | None:
    """Return what follows a yes or a no, which may be nothing. It is None in "no path", which is one statement."""
    if tokens.text(at) == "(" and tokens.last() == ")":
        return tokens.part(at + 1, len(tokens) - 1).stripped({"."})
    if at == len(tokens) or tokens.text(at) in BREAKS or tokens.word(at) in _OPENS_A_REASON:
        return tokens.part(tokens.skip(at, _BEFORE_A_REASON))
    return None


def _without_a_time(tokens: Tokens, topic: Topic) -> Tokens:
    """Drop "just after event 4", where the question asks whether there was a moment."""
    if "moment" not in topic.concepts:
        return tokens
    for at in range(len(tokens)):
        if tokens.word(at) in ("after", "at") and tokens.word(at + 1) == "event" and tokens.text(at + 2).isdecimal():
            start = at - 1 if tokens.word(at - 1) in ("just", "right") else at
            return tokens.without(start, at + 3).stripped({","})
    return tokens


def _answers_the_whole_question(tokens: Tokens, topic: Topic) -> bool:
    """Tell whether a statement with no yes or no says enough to stand for one."""
    words = set(tokens.words())
    if words & _NOT_IN_A_BARE_STATEMENT:
        return False
    # "The graph has an edge" says nothing of the question's nodes.
    if topic.nodes and is_about_the_whole_graph(tokens) and not names_an_asked_node(tokens, topic):
        return False
    if words.intersection(topic.states) or "reaches" in words or words >= {"directly", "connected"}:
        return True
    # "The graph is not a cycle" does not say that it has none.
    verbs = _SAY_THAT_IT_EXISTS if topic.asks_existence else _SAY_WHAT_IT_IS_LIKE
    if words.isdisjoint(verbs) or not topic.concepts:
        return False
    # It must have the question's first concept, and at least half of them all.
    asked = set(topic.concepts)
    covered = asked.intersection(map(concept, words))
    return topic.concepts[0] in covered and 2 * len(covered) >= len(asked)
