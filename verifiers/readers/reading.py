"""The readers: drop reasoning and run-ons, then take the last marked answer, or else what the prose commits to."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from graphgauge.core.answers import NO_SOLUTION, Route, Witnessed
from graphgauge.core.item import Question
from graphgauge.core.lazy import lazy
from graphgauge.core.registry import reader
from graphgauge.core.verdict import Reading

from .canonical import canonical, side_by_side
from .context import settle
from .grammars import EDGES, NODE, NODE_SET, NUMBER, PAIRS, PATH, SEQUENCE, YES_NO, Grammar
from .markers import Marker, markers
from .matrices import committed_matrices
from .names import Names, names_of
from .prose import committed, marked
from .reasoning import fields_as_lines, without_code, without_reasoning
from .run_ons import ends_turn, may_run_on, own_parts, without_echo
from .tokens import tokenize
from .topic import Topic, as_property, topic_of
from .totals import total_of

_MOST_TOTALS = 10
_END_LENGTH = 30_000
_YES_WITH_NODES = re.compile(
    r"(?i)(?<=<answer>)\s{0,9}+(yes)[\s,.:;]{0,9}+(\[[^\[\]]{0,99999}+\])\s{0,9}+(?=</answer>)"
)


class _Reader:
    def __init__(self, grammar: Grammar, question: Question) -> None:
        if question.may_be_none:
            grammar = replace(grammar, nothing=NO_SOLUTION)
        self.grammar, self.question = grammar, question

    @lazy
    def names(self) -> Names:
        return names_of(tuple(self.question.nodes))

    @lazy
    def topic(self) -> Topic:
        return topic_of(self.question, self.names)

    def read(self, reply: str) -> Reading:
        text, left_open = without_reasoning(without_echo(_plain(reply, self.question.prompt), self.question.prompt))
        text = ends_turn(text)
        for part in own_parts(text, self.question.prompt, self.topic) if may_run_on(text) else [text]:
            reading = self._part(part, left_open)
            if reading.values:
                return reading
        return Reading(left_open=left_open)

    def _part(self, text: str, left_open: bool) -> Reading:
        found = markers(text)
        if found:
            last = found[-1]
            values, to_the_end = self._marked(last)
            if values or last.requested:
                requested = next((marker for marker in reversed(found) if marker.requested), None)
                format_ok = requested is last or (requested is not None and self._marked(requested)[0] == values)
                return Reading(values, format_ok, left_open, to_the_end and not last.closed)
            if len(found) > 1:
                # "The final answer is above" points back to a marker, and does not take its place.
                return Reading(self._marked(found[-2])[0], found[-2].requested, left_open)
        # A draft before reasoning that was never finished is no commitment.
        if left_open:
            return Reading(left_open=True)
        values, to_the_end = self._unmarked(text)
        return Reading(values, False, False, to_the_end)

    def _unmarked(self, text: str) -> tuple[Sequence[Any], bool]:
        if (value := self._canonical(text)) is not None:
            return [value], text[-1].isalnum()
        return self._values(_ends_of(without_code(text)), committed)

    def _canonical(self, text: str) -> Any:
        # Neither of these needs the graph, which is then never decoded.
        nameless = self.grammar is YES_NO or self.grammar.numbers
        return canonical(text, self.grammar, names_of(()) if nameless else self.names)

    def _marked(self, marker: Marker) -> tuple[Sequence[Any], bool]:
        if (value := self._canonical(marker.text)) is not None:
            return [value], not marker.text.rstrip().endswith("]")
        if offered := side_by_side(marker.text, self.grammar, self.names):
            return offered, False
        if self.grammar is PATH and not marker.requested and marker.text.strip().isdecimal():
            return (), False  # a box around the total
        return self._values(marker.text, marked) if marker.closed else self._values(_ends_of(marker.text), _labelled)

    def _values(self, text: str, choose: Any) -> tuple[Sequence[Any], bool]:
        """The distinct values, and whether the text stops right after the last of them."""
        numbers, text = self.grammar.numbers, fields_as_lines(as_property(text, self.question.prompt), self.names.exact)
        text = self.names.abbreviated(text)
        tokens = settle(tokenize(text, self.names, numbers), text, self.names, numbers)
        mentions = choose(tokens, self.grammar, self.topic)
        distinct = list({repr(mention.value): mention for mention in mentions}.values())
        values = [mention.value for mention in distinct]
        for mention in distinct[:_MOST_TOTALS] if self.grammar is PATH else ():
            if isinstance(mention.value, Route):
                mention.value.total = total_of(mention, text, tokens, self.topic)
        return values, bool(mentions) and mentions[-1].end == len(tokens.kinds) and text[-1:].isalnum()


class _MatrixReader(_Reader):
    def _unmarked(self, text: str) -> tuple[Sequence[Any], bool]:
        found = committed_matrices(text)
        # With events, a matrix that nothing calls the last may be a step on the way.
        on_the_way = self.question.has_events and not (found and re.search(r"(?i)final|answer", found[-1].lead[-80:]))
        return [matrix.rows for matrix in found], bool(found) and (on_the_way or text.rstrip()[-1].isdecimal())

    def _marked(self, marker: Marker) -> tuple[Sequence[Any], bool]:
        found = committed_matrices(marker.text, marked=True)
        return [matrix.rows for matrix in found], marker.text.rstrip()[-1:].isdecimal()


def _ends_of(prose: str) -> str:
    """A text commits to its answer first or last, so the middle of a very long one is not read."""
    if len(prose) <= 2 * _END_LENGTH:
        return prose
    # The ellipses keep a value that is cut from passing for a whole one.
    return f"{prose[:_END_LENGTH]}, ...\n\n... {prose[-_END_LENGTH:]}"


def _plain(reply: str, prompt: str) -> str:
    """With one kind of line end, space and apostrophe, and without a terminal's colours."""
    if "\r" in reply or "\x1b" in reply:
        reply = re.sub(r"\x1b\[[\d;]{0,20}+m", "", reply.replace("\r\n", "\n").replace("\r", "\n"))
    for fancy, plain in () if reply.isascii() else (("\xa0", " "), ("’", "'")):
        reply = reply if fancy in prompt else reply.replace(fancy, plain)
    return reply


def _labelled(*text: Any) -> Any:
    """After "Final answer:" there may be a bare value, or a paragraph that goes on to explain it."""
    return committed(*text) or marked(*text)


@reader("yes_no")
def read_yes_no(reply: str, question: Question) -> Reading:
    return _Reader(YES_NO, question).read(reply)


@reader("integer")
@reader("number")
def read_number(reply: str, question: Question) -> Reading:
    """4.9 is read as 4.9 where an integer is wanted, and is then wrong."""
    return _Reader(NUMBER, question).read(reply)


@reader("node")
def read_node(reply: str, question: Question) -> Reading:
    return _Reader(NODE, question).read(reply)


@reader("node_set")
def read_node_set(reply: str, question: Question) -> Reading:
    return _Reader(NODE_SET, question).read(reply)


@reader("node_sequence")
def read_node_sequence(reply: str, question: Question) -> Reading:
    return _Reader(SEQUENCE, question).read(reply)


@reader("path")
def read_path(reply: str, question: Question) -> Reading:
    """A node sequence, with any total that the reply claims for it."""
    return _Reader(PATH, question).read(reply)


@reader("witnessed")
def read_witnessed(reply: str, question: Question) -> Reading:
    """A yes or no, and a node sequence. A sequence alone is a yes."""
    decision, witness = (_Reader(grammar, question).read(_apart(reply, grammar)) for grammar in (YES_NO, SEQUENCE))
    shown = [Witnessed(nodes) for nodes in witness.values if nodes is not NO_SOLUTION and nodes]
    if not decision.values:
        return replace(witness, values=shown or [NO_SOLUTION] * len(witness.values[:1]))
    values: list[Any] = (shown or [Witnessed(())]) if True in decision.values else []
    # In prose, a no may well name the routes that it tried. In a marker, that is a second answer.
    values += [NO_SOLUTION, *shown * decision.format_ok] if False in decision.values else []
    return replace(
        decision, values=values, to_the_end=witness.to_the_end or (values == [[]] and not decision.format_ok)
    )


def _apart(reply: str, grammar: Grammar) -> str:
    """With only the one half of each "yes, [0, 1]", which is how our prompts ask for it."""
    return _YES_WITH_NODES.sub(lambda found: found[1 if grammar is YES_NO else 2], reply)


@reader("pairs")
def read_pairs(reply: str, question: Question) -> Reading:
    return _Reader(PAIRS, question).read(reply)


@reader("edge_list")
def read_edge_list(reply: str, question: Question) -> Reading:
    return _Reader(EDGES, question).read(reply)


@reader("matrix")
def read_matrix(reply: str, question: Question) -> Reading:
    """A ragged one is read as it is, and is then wrong."""
    return _MatrixReader(NUMBER, question).read(reply)
