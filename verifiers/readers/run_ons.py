"""Find the part of a reply that answers our question, without an echo before it or invented questions after it."""

import itertools
import re
from collections.abc import Iterator

from .asked import question_line
from .prose.context import settle
from .prose.tokens import tokenize
from .prose.topic import Topic

_END_OF_TURN = re.compile(r"<\|(?:endoftext|end_of_text|im_end|eot_id|end|return)\|>|</s>|<end_of_turn>|<eos>")
_LABEL = (
    r"[ \t#*>]{0,8}+(?:(?:next|new|another|follow-up) )?(?:Q|question|problem|user|human|instruction|exercise)"
    r"(?: ?\d{0,3}+[ *]{0,3}+[:：]| \d{1,3}+[ *]{0,3}+$)"
)
_NEW_QUESTION = re.compile(rf"^{_LABEL}|(?<=[.>] )Q:", re.IGNORECASE | re.MULTILINE)
# A pattern that starts with a plain character is far quicker to look for.
_LABELLED_LINE = re.compile(rf"\n{_LABEL}", re.IGNORECASE | re.MULTILINE)
_MARKED = re.compile(r"</answer>|\\boxed|>>>|final answer", re.IGNORECASE)
_MOST_QUESTIONS = 50
_OPENING_WORDS = 4
_LONGEST_QUESTION = 4_000


def without_echo(reply: str, prompt: str) -> str:
    prompt = prompt.strip()
    return reply.partition(prompt)[2] if len(prompt) > 40 and prompt in reply[: len(prompt) + 200] else reply


def ends_turn(text: str) -> str:
    """The text up to the token that should have ended it."""
    return next(filter(str.strip, _END_OF_TURN.split(text)), "")


def may_run_on(text: str) -> bool:
    return "?" in text or " Q:" in text or " q:" in text or bool(_LABELLED_LINE.search("\n" + text))


def own_parts(text: str, prompt: str, topic: Topic) -> Iterator[str]:
    """The text before any further question. If that holds no answer, then what follows each restating of ours."""
    text = text[: _copy_of_prompt(text, prompt)]
    start = 0
    for label in itertools.islice(_NEW_QUESTION.finditer(text), _MOST_QUESTIONS):
        if label.start() < start:
            continue
        mark = text.find("?", label.end(), label.end() + _LONGEST_QUESTION)
        asked = text[label.end() : mark + 1 if mark >= 0 else label.end() + 200].partition("?")
        if not asked[1] and "q" not in label[0].lower() and "graph" not in asked[0][:200]:
            continue
        yield text[start : label.start()]
        question = re.split(r"\. |\n", asked[0].strip())[-1 if asked[1] else 0]
        tokens = settle(tokenize(question, topic.names, numbers=False), question, topic.names, numbers=False)
        if not set(topic.named(tokens, range(len(tokens.kinds)))) <= set(topic.nodes):
            return
        start = label.end() + (len(asked[0]) + 1 if asked[1] and not _MARKED.search(asked[0]) else 0)
    yield text[start:]


def _copy_of_prompt(text: str, prompt: str) -> int:
    """Where, after a marked answer, a line starts as the prompt or its question does but goes on differently."""
    marked = _MARKED.search(text)
    lines = [prompt.partition("\n")[0], question_line(prompt)]
    openings = [" ".join(line.split()[:_OPENING_WORDS]) for line in lines if len(line.split()) > _OPENING_WORDS]
    if marked and openings:
        own = set(prompt.splitlines())
        for line in re.compile(rf"^(?:{'|'.join(map(re.escape, openings))}).*+", re.M).finditer(text, marked.end()):
            if line[0].strip() not in own:
                return line.start()
    return len(text)
