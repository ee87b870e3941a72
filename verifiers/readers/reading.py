"""The readers."""

import re
from dataclasses import replace

from graphgauge.core.answers import NO_SOLUTION
from graphgauge.core.item import Question
from graphgauge.core.registry import reader
from graphgauge.core.verdict import Reading

from .canonical import canonical
from .markers import markers
from .names import names_of
from .prose.reading import _GRAMMARS, read_prose
from .prose.topic import topic_of
from .reasoning import without_reasoning
from .run_ons import ends_turn, may_run_on, own_parts, without_echo


def _part(text, kind, question, left_open):
    def bare(text):
        grammar = _GRAMMARS.get(kind)
        if text.strip() == "none" and question.may_be_none:
            return Reading([NO_SOLUTION])
        value = canonical(text, grammar, names_of(tuple(question.nodes))) if grammar else None
        return None if value is None else Reading([value])

    if found := markers(text):
        last = found[-1]
        reading = bare(last.text) or read_prose(last.text, kind, question, True)
        if reading.values or last.requested:
            return replace(reading, format_ok=last.requested, to_the_end=reading.to_the_end and not last.closed)
    return Reading(left_open=True) if left_open else bare(text) or read_prose(text, kind, question)


def _reader(kind):
    @reader(kind)
    def read(reply: str, question: Question) -> Reading:
        reply = re.sub(r"\x1b\[[\d;]{0,20}+m", "", reply.replace("\r\n", "\n"))
        for fancy, plain in (("\xa0", " "), ("’", "'")):
            reply = reply if fancy in question.prompt else reply.replace(fancy, plain)
        text, left_open = without_reasoning(without_echo(reply, question.prompt))
        text = ends_turn(text)
        topic = topic_of(question, names_of(tuple(question.nodes)))
        for part in own_parts(text, question.prompt, topic) if may_run_on(text) else [text]:
            if (reading := _part(part, kind, question, left_open)).values:
                return reading
        return Reading(left_open=left_open)

    return read


for _kind in [*_GRAMMARS, "witnessed", "matrix", "node_groups", "node_vectors"]:
    globals()[f"read_{_kind}"] = _reader(_kind)
