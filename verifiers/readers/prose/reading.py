"""Read the value that a text without a marker commits to."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from graphgauge.core.answers import NO_SOLUTION, Route, Witnessed
from graphgauge.core.item import Question
from graphgauge.core.verdict import Reading

from ..matrices import committed_matrices
from ..names import names_of
from .code import fields_as_lines, without_code
from .commitment import committed, marked
from .context import settle
from .grammars import EDGES, NODE, NODE_SET, NUMBER, PAIRS, PATH, SEQUENCE, YES_NO, Grammar
from .groups import groups_in
from .tokens import tokenize
from .topic import as_property, topic_of
from .totals import total_of
from .vectors import vectors_in

_MOST_TOTALS = 10
_END_LENGTH = 30_000
_GRAMMARS = {
    "yes_no": YES_NO,
    "integer": NUMBER,
    "number": NUMBER,
    "node": NODE,
    "node_set": NODE_SET,
    "node_sequence": SEQUENCE,
    "path": PATH,
    "pairs": PAIRS,
    "edge_list": EDGES,
}


def read_prose(text: str, answer_type: str, question: Question, labelled: bool = False) -> Reading:
    """Read prose as an answer of this type. A `labelled` text is what follows "Final answer:"."""
    if answer_type == "witnessed":
        return _witnessed(text, question, labelled)
    if answer_type in _WHOLE_READERS:
        return _WHOLE_READERS[answer_type](text, question)
    return _stated(text, _GRAMMARS[answer_type], question, labelled)


def _stated(text: str, grammar: Grammar, question: Question, labelled: bool) -> Reading:
    if question.may_be_none:
        grammar = replace(grammar, nothing=NO_SOLUTION)
    names = names_of(tuple(question.nodes))
    topic = topic_of(question, names)
    text = _ends_of(without_code(text))
    text = names.abbreviated(fields_as_lines(as_property(text, question.prompt), names.exact))
    tokens = settle(tokenize(text, names, grammar.numbers), text, names, grammar.numbers)
    mentions = committed(tokens, grammar, topic)
    if labelled and not mentions:
        mentions = marked(tokens, grammar, topic)
    distinct = list({repr(mention.value): mention for mention in mentions}.values())
    for mention in distinct[:_MOST_TOTALS] if grammar is PATH else ():
        if isinstance(mention.value, Route):
            mention.value.total = total_of(mention, text, tokens, topic)
    at_the_end = bool(mentions) and mentions[-1].end == len(tokens.kinds) and text[-1:].isalnum()
    return Reading([mention.value for mention in distinct], to_the_end=at_the_end)


def _witnessed(text: str, question: Question, labelled: bool) -> Reading:
    """Read a yes or no, and a node sequence. A sequence alone is a yes, and a no may name the routes that it tried."""
    decision = _stated(text, YES_NO, question, labelled)
    witness = _stated(text, SEQUENCE, question, labelled)
    shown = [Witnessed(nodes) for nodes in witness.values if nodes is not NO_SOLUTION and nodes]
    if not decision.values:
        return replace(witness, values=shown or [NO_SOLUTION] * len(witness.values[:1]))
    values: list[Any] = (shown or [Witnessed(())]) if True in decision.values else []
    if False in decision.values:
        values.append(NO_SOLUTION)
    return Reading(values, to_the_end=witness.to_the_end or values == [[]])


def _matrix(text: str, question: Question) -> Reading:
    found = committed_matrices(text)
    if not found:
        return Reading()
    # With events, a matrix that nothing calls the last may be a step on the way.
    on_the_way = question.has_events and not re.search(r"(?i)final|answer", found[-1].lead[-80:])
    return Reading([matrix.rows for matrix in found], to_the_end=on_the_way or text.rstrip()[-1].isdecimal())


_WHOLE_READERS: dict[str, Callable[[str, Question], Reading]] = {
    "matrix": _matrix,
    "node_groups": groups_in,
    "node_vectors": vectors_in,
}


def _ends_of(prose: str) -> str:
    """A text commits to its answer first or last, so the middle of a very long one is not read."""
    if len(prose) <= 2 * _END_LENGTH:
        return prose
    # The ellipses keep a value that is cut from passing for a whole one.
    return f"{prose[:_END_LENGTH]}, ...\n\n... {prose[-_END_LENGTH:]}"
