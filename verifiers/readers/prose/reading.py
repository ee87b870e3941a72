"""Read the value that a text without a marker commits to."""

import re
from dataclasses import replace
from typing import Any

from graphgauge.verifiers.readers.values.matrices import committed_matrices, text_after_matrices
from graphgauge.verifiers.readers.values.names import Names, names_of

from graphgauge.core.answers import NO_SOLUTION, Route, Witnessed
from graphgauge.core.item import Question
from graphgauge.core.verdict import Reading

from .claims import Claim, value_claims
from .clauses import Prose
from .code import fields_as_lines, without_code
from .commitment import committed
from .context import settle
from .doubts import Doubt, doubt_after
from .grammars import EDGES, GROUPS, NODE, NODE_SET, NUMBER, PAIRS, SEQUENCE, YES_NO, Grammar
from .mentions import Mention
from .mood import is_of_the_past
from .polarity import none_claims, yes_no_claims
from .tokens import Kind, tokenize
from .topic import Topic, as_property, topic_of
from .totals import total_of
from .vectors import vectors_in

_MOST_TOTALS = 10
# So many characters are read at each end of a text, and more where the answer itself is long.
_END_LENGTH = 30_000
_CELL_LENGTH = 12
_VECTOR_LENGTH = 300
# So many values are weighed at each end.
_END_MENTIONS = 1_500
_STUB = re.compile(r"[,.]?\n(?:\*|\*?N)[^.\n]{0,3}")
_GRAMMARS = {
    "yes_no": YES_NO,
    "integer": NUMBER,
    "number": NUMBER,
    "node": NODE,
    "node_set": NODE_SET,
    "node_sequence": SEQUENCE,
    "path": SEQUENCE,
    "pairs": PAIRS,
    "edge_list": EDGES,
    "node_groups": GROUPS,
}


def read_prose(text: str, answer_type: str, question: Question, labelled: bool = False) -> Reading:
    """Read prose as an answer of this type. A `labelled` text is what follows "Final answer:"."""
    if answer_type == "witnessed":
        return _witnessed(text, question, labelled)
    if answer_type == "matrix":
        return _matrix(_ends_of(text, _END_LENGTH + _CELL_LENGTH * len(question.nodes) ** 2), question)
    if answer_type == "node_vectors":
        return vectors_in(_ends_of(text, _END_LENGTH + _VECTOR_LENGTH * len(question.nodes)), question)
    return _stated(text, answer_type, question, labelled)


def _stated(text: str, answer_type: str, question: Question, labelled: bool) -> Reading:
    grammar = _GRAMMARS[answer_type]
    names = names_of(tuple(question.nodes))
    topic = topic_of(question, names)
    text = _prepared(text, question, names)
    numbers = grammar is NUMBER
    tokens = settle(tokenize(text, names, numbers), text, names, numbers)
    mentions = list(grammar.find(tokens, topic.nodes))
    prose = Prose(tokens, mentions)
    commitment = committed(prose, _claims(prose, grammar, topic, question), topic, labelled)
    offered = list({repr(mention.value): mention for mention in commitment.mentions}.values())
    if answer_type == "path":
        for mention in offered[:_MOST_TOTALS]:
            if isinstance(mention.value, Route):
                mention.value.total = total_of(mention, prose, text, topic)
    may_go_on = bool(offered) and _may_go_on(commitment.mentions[-1], tokens.kinds, text)
    return Reading([mention.value for mention in offered], to_the_end=may_go_on or commitment.unsettled)


def _may_go_on(value: Mention, kinds: str, text: str) -> bool:
    """Whether the text ends in the value, or in the stub of one more of its lines."""
    if value.end == len(kinds):
        return text[-1:].isalnum()
    in_lines = Kind.NEWLINE in kinds[value.start : value.end]
    return in_lines and bool(_STUB.fullmatch(kinds, value.end))


def _prepared(text: str, question: Question, names: Names) -> str:
    """The text as sentences that speak of the nodes by their names."""
    text = as_property(_ends_of(without_code(text)), question.prompt)
    return names.abbreviated(fields_as_lines(text, names.exact))


def _ends_of(text: str, length: int = _END_LENGTH) -> str:
    """A text commits to its answer first or last, so the middle of a very long one is not read."""
    if len(text) <= 2 * length:
        return text
    # The ellipses keep a value that is cut from passing for a whole one.
    return f"{text[:length]}, ...\n\n... {text[-length:]}"


def _claims(prose: Prose, grammar: Grammar, topic: Topic, question: Question) -> list[Claim]:
    if grammar is YES_NO:
        return list(yes_no_claims(prose, topic))
    mentions = list(prose.mentions)
    del mentions[_END_MENTIONS:-_END_MENTIONS]
    claims = list(value_claims(prose, mentions, grammar, topic))
    if grammar is SEQUENCE:
        claims = [_empty_as_none(claim) for claim in claims]
    if grammar is not NODE:
        claims += none_claims(prose, topic, _meaning_of_none(grammar, topic, question))
    if topic.changing:
        claims = [claim for claim in claims if not is_of_the_past(prose, claim.start, claim.end)]
    return sorted(claims, key=lambda claim: claim.start)


def _meaning_of_none(grammar: Grammar, topic: Topic, question: Question) -> Any:
    """No neighbours is the empty set or a count of 0, and no path is no solution."""
    if grammar is NUMBER and (topic.counts or "degree" in topic.concepts):
        return 0
    return NO_SOLUTION if question.may_be_none or grammar.empty is None else grammar.empty


def _empty_as_none(claim: Claim) -> Claim:
    """No path is empty, so "the path is []" says that there is none."""
    return claim._replace(
        mentions=[each if each.value else each._replace(value=NO_SOLUTION) for each in claim.mentions]
    )


def _witnessed(text: str, question: Question, labelled: bool) -> Reading:
    """Read a yes or no, and a node sequence. A sequence alone is a yes, and a no may name the routes that it tried."""
    decision = _stated(text, "yes_no", question, labelled)
    witness = _stated(text, "node_sequence", question, labelled)
    shown = [Witnessed(nodes) for nodes in witness.values if isinstance(nodes, list)]
    if not decision.values:
        return replace(witness, values=shown or witness.values[:1])
    values: list[Any] = []
    if True in decision.values:
        values += shown or [Witnessed(())]
    if False in decision.values:
        values.append(NO_SOLUTION)
    witness_may_follow = values == [[]]
    return Reading(values, to_the_end=decision.to_the_end or witness.to_the_end or witness_may_follow)


def _matrix(text: str, question: Question) -> Reading:
    found = committed_matrices(text)
    if not found:
        return Reading()
    rest = Prose(tokenize(text_after_matrices(text[-_END_LENGTH:]), names_of(()), numbers=True), ())
    doubt = doubt_after(rest, range(rest.end))
    if doubt is Doubt.WITHDRAWN:
        return Reading()
    # With events, a matrix that nothing calls the last may be a step on the way.
    on_the_way = question.has_events and not re.search(r"(?i)final|answer", found[-1].lead[-80:])
    may_go_on = text.rstrip()[-1].isdecimal()
    return Reading([matrix.rows for matrix in found], to_the_end=on_the_way or may_go_on or doubt is not Doubt.NONE)
