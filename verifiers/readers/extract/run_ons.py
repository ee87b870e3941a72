"""Find the part of a reply that answers our question, without reasoning, an echo or invented questions."""

import itertools
import re
from collections.abc import Iterator

from graphgauge.verifiers.readers.marked.tokens import tokenize
from graphgauge.verifiers.readers.values.asked import question_line
from graphgauge.verifiers.readers.values.names import names_of

from graphgauge.core.graph import Node
from graphgauge.core.item import Question

from .reasoning import Answering, without_reasoning

_END_OF_TURN = re.compile(
    r"<(?:\|(?:endoftext|end_of_text|im_end|eot_id|end|return|END_RESPONSE)\||/s|end_of_turn|eos|turn\|)>"
)
_LABEL = (
    r"[ \t#*>]{0,8}+(?:(?:next|new|another|follow-up) )?(?:Q|question|problem|user|human|instruction|exercise)"
    r"(?: ?\d{0,3}+[ *]{0,3}+[:：]| \d{1,3}+[ *]{0,3}+$)"
)
_NEW_QUESTION = re.compile(rf"^{_LABEL}|(?<=[.>] )Q:", re.IGNORECASE | re.MULTILINE)
# A pattern that starts with a plain character is far quicker to look for.
_LABELLED_LINE = re.compile(rf"\n(?=[ \t#*>a-z]){_LABEL}", re.IGNORECASE | re.MULTILINE)
_MARKED = re.compile(r"</answer>|\\boxed|>>>|[Ff]inal [Aa]nswer|FINAL ANSWER")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}+m")
_MOST_QUESTIONS = 10
_OPENING_WORDS = 4
_LONGEST_QUESTION = 4_000
_LONGEST_SENTENCE = 400
_SHORTEST_PROMPT = 40
_ROOM_BEFORE_AN_ECHO = 200


def own_text(reply: str, prompt: str) -> Answering:
    """Return what the model says in its own turn, outside its reasoning."""
    text, left_open = without_reasoning(_without_echo(_plain(reply), prompt))
    turn = next(filter(str.strip, _END_OF_TURN.split(text)), "")
    return Answering(turn.replace("<|START_RESPONSE|>", ""), left_open)


def own_parts(text: str, question: Question) -> Iterator[str]:
    """Yield the text before any further question, and then what follows each restating of our own question."""
    if "?" in text:
        text = text[: _copy_of_prompt(text, question.prompt)]
    start = 0
    for label in _question_labels(text):
        if label.start() < start:
            continue
        mark = text.find("?", label.end(), label.end() + _LONGEST_QUESTION)
        has_a_mark = mark >= 0
        asked = text[label.end() : mark if has_a_mark else label.end() + 200]
        # "Problem: …" with no question in it is a heading, unless it sets another graph after an answer.
        sets_a_graph = "graph" in asked and any(line and line[0] != "#" for line in text[: label.start()].split("\n"))
        if not (has_a_mark or sets_a_graph or "q" in label[0].lower()):
            continue
        yield text[start : label.start()]
        sentences = re.split(r"\. |\n", asked.strip())
        sentence = sentences[-1] if has_a_mark else sentences[0]
        if not _names_in(sentence, question) <= _names_in(question_line(question.prompt), question):
            return
        start = mark + 1 if has_a_mark and not _MARKED.search(asked) else label.end()
    yield text[start:]


def _plain(reply: str) -> str:
    """Return the reply with one kind of line end, and without a terminal's colours."""
    if "\r" in reply or "\x1b" in reply:
        return _COLOUR_CODE.sub("", reply.replace("\r\n", "\n").replace("\r", "\n"))
    return reply


def _without_echo(reply: str, prompt: str) -> str:
    """Drop a copy of the prompt, whose worked examples have answers that are not the model's."""
    prompt = prompt.strip()
    start = reply.find(prompt) if len(prompt) > _SHORTEST_PROMPT else -1
    if start < 0:
        return reply
    if start <= _ROOM_BEFORE_AN_ECHO and "</answer>" not in reply[:start]:
        reply = reply[start + len(prompt) :]
    # What is left in its place keeps a marker round it from being read.
    return reply.replace(prompt, "\n\n(prompt)\n\n")


def _question_labels(text: str) -> Iterator[re.Match[str]]:
    line = _LABELLED_LINE.search("\n" + text)
    places = [at for at in (text.find(" Q:"), text.find(" q:"), line.start() if line else -1) if at >= 0]
    if places:
        yield from itertools.islice(_NEW_QUESTION.finditer(text, min(places)), _MOST_QUESTIONS)


def _names_in(sentence: str, question: Question) -> set[Node]:
    names = names_of(tuple(question.nodes))
    tokens = tokenize(sentence[-_LONGEST_SENTENCE:], names).texts
    if names.numeric:
        return {text for text in tokens if text.isdecimal()}
    return {names.exact[text] for text in tokens if text in names.exact}


def _copy_of_prompt(text: str, prompt: str) -> int:
    """Return where, after a marked answer, a line starts as the prompt or its question does but goes on differently."""
    marked = _MARKED.search(text)
    lines = [prompt.partition("\n")[0], question_line(prompt)]
    openings = [" ".join(line.split()[:_OPENING_WORDS]) for line in lines if len(line.split()) > _OPENING_WORDS]
    if marked and openings:
        own = set(prompt.splitlines())
        for line in re.compile(rf"\n((?:{'|'.join(map(re.escape, openings))}).*+)").finditer(text, marked.end()):
            if line[1].strip() not in own:
                return line.start(1)
    return len(text)
