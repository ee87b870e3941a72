"""Read the text inside a marker as one answer. The package's docstring has a map of the steps."""

import re
from collections.abc import Iterator

from graphgauge.verifiers.readers.values.names import names_of

from graphgauge.core.answers import NO_SOLUTION, Answer, Route, Witnessed
from graphgauge.core.item import Question

from .grammars import Grammar
from .lexer import tokenize
from .none import says_there_is_none
from .phrases import MOST_TOKENS
from .tokens import LONG_DASH, NEW_LINE, Tokens
from .topic import Topic

_STORED_NO_SOLUTION = re.compile(r'\{\s*+"exists"\s*+:\s*+false\s*+\}', re.IGNORECASE)
_BEFORE_A_RESTATEMENT = frozenset({".", ",", ";", "-", "(", LONG_DASH, NEW_LINE})
#: A restatement is looked for after so many of the first such signs.
_MOST_BREAKS = 3


def read_marked(text: str, grammar: Grammar, question: Question) -> Answer:
    """Return the one value of this grammar that a marker's text gives, or None if any token is not accounted for."""
    text = text.strip()
    if (value := grammar.read_exact(text, question)) is not None:
        return value
    if grammar.none_means is not None:
        if _STORED_NO_SOLUTION.fullmatch(text):
            return NO_SOLUTION
        # The prompt asks for this word, so it has one meaning even if a node has that name.
        if text == "none" and not grammar.is_a_number:
            return NO_SOLUTION if question.may_be_none else grammar.none_means
    if len(text) > grammar.room(question):
        return None

    names = names_of(tuple(question.nodes))
    tokens = tokenize(names.abbreviated(text), names, expects_a_number=grammar.is_a_number)
    topic = Topic(question, names, grammar.none_means, grammar.may_be_a_count)
    for candidate in (tokens, _inside_json_braces(tokens)):
        if candidate and (value := _read_once_or_twice(_without_full_stop(candidate), grammar, topic)) is not None:
            return value
    return None


def _inside_json_braces(tokens: Tokens) -> Tokens | None:
    """Return the inside of an object such as {"answer": 3}, which reads as a label and a value, or None."""
    if tokens.text(0) == "{" and tokens.last() == "}":
        return tokens.part(1, len(tokens) - 1).stripped({NEW_LINE})
    return None


def _without_full_stop(tokens: Tokens) -> Tokens:
    """Drop one closing sign. After a number, an exclamation mark may be a factorial."""
    last = len(tokens) - 1
    if tokens.text(last) == "." or (tokens.text(last) == "!" and tokens.number(last - 1) is None):
        return tokens.part(0, last).stripped({NEW_LINE})
    return tokens


def _read_once_or_twice(tokens: Tokens, grammar: Grammar, topic: Topic) -> Answer:
    """Read a value, which may be followed by one statement of the same value: "[] (there are no neighbours)"."""
    value = _read_once(tokens, grammar, topic)
    if value is not None or len(tokens) > 2 * MOST_TOKENS:
        return value
    # "3 - 3" and "3, 3" are no restatements: one of the two must be in words.
    if not any(map(str.isalpha, tokens.texts)):
        return None
    for first, second in _halves(tokens):
        value = _read_once(first, grammar, topic)
        if value is not None and _is_same(value, _read_once(second, grammar, topic)):
            return value
        is_empty = value in ([], set()) and not isinstance(value, Witnessed)
        if is_empty and says_there_is_none(second, topic):
            return topic.none_means
    return None


def _read_once(tokens: Tokens, grammar: Grammar, topic: Topic) -> Answer:
    """Read one statement of a value, or of the answer that there is none. Return None for anything else."""
    value = grammar.read_tokens(tokens, topic)
    if value is None and grammar.none_means is not None and says_there_is_none(tokens, topic):
        return topic.none_means
    return value


def _halves(tokens: Tokens) -> Iterator[tuple[Tokens, Tokens]]:
    """Yield the tokens before and after each of the first few breaks. A second half may stand in brackets."""
    breaks = [at for at, text in enumerate(tokens.texts) if text in _BEFORE_A_RESTATEMENT]
    for at in breaks[:_MOST_BREAKS]:
        if tokens.text(at) != "(":
            yield tokens.part(0, at), tokens.part(tokens.skip(at + 1, {NEW_LINE}))
        elif tokens.last() == ")":
            yield tokens.part(0, at), _without_full_stop(tokens.part(at + 1, len(tokens) - 1))


def _is_same(first: Answer, second: Answer) -> bool:
    """Tell whether two values are equal. Two routes must also have the same total, or both have none."""
    if isinstance(first, Route) and isinstance(second, Route) and first.total != second.total:
        return False
    return first == second
