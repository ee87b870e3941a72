"""Leave out the questions that a model goes on to invent and answer, as one that only continues the text does."""

import itertools
import re
from collections.abc import Iterator

from graphgauge.verifiers.readers.marked.lexer import tokenize
from graphgauge.verifiers.readers.values.asked import question_line
from graphgauge.verifiers.readers.values.names import names_of

from graphgauge.core.graph import Node
from graphgauge.core.item import Question

# Such as "Q:", "**Next question:**" and "Exercise 2".
_LABEL = (
    r"[ \t#*>]{0,8}+(?:(?:next|new|another|follow-up) )?(?:Q|question|problem|user|human|instruction|exercise)"
    r"(?: ?\d{0,3}+[ *]{0,3}+[:：]| \d{1,3}+[ *]{0,3}+$)"
)
_QUESTION_LABEL = re.compile(rf"^{_LABEL}|(?<=[.>] )Q:", re.IGNORECASE | re.MULTILINE)
# A pattern that starts with a plain character is far quicker to look for.
_LABELLED_LINE = re.compile(rf"\n(?=[ \t#*>a-z]){_LABEL}", re.IGNORECASE | re.MULTILINE)
_MARKER = re.compile(r"</answer>|\\boxed|>>>|[Ff]inal [Aa]nswer|FINAL ANSWER")
_MOST_QUESTIONS = 10
#: A line starts as the prompt does if it has so many of the same first words.
_OPENING_WORDS = 4
# The most characters from a label to its question mark, of a task that has no such mark, and of one sentence.
_LONGEST_QUESTION = 4_000
_LONGEST_COMMAND = 200
_LONGEST_SENTENCE = 400


def parts_that_answer(text: str, question: Question) -> Iterator[str]:
    """Yield the text before any further question, and then what follows each restating of our own question.

    A further question that names other nodes is not ours, and nothing after it is yielded.
    """
    if "?" in text:
        text = _before_an_imitated_prompt(text, question.prompt)
    start = 0
    for label in _question_labels(text):
        if label.start() < start:
            continue
        question_mark = text.find("?", label.end(), label.end() + _LONGEST_QUESTION)
        is_a_question = question_mark >= 0
        asked = text[label.end() : question_mark if is_a_question else label.end() + _LONGEST_COMMAND]
        if not is_a_question and _is_only_a_heading(label, asked):
            continue
        yield text[start : label.start()]
        sentences = re.split(r"\. |\n", asked.strip())
        if _names_other_nodes(sentences[-1] if is_a_question else sentences[0], question):
            return
        start = question_mark + 1 if is_a_question and not _MARKER.search(asked) else label.end()
    yield text[start:]


def _is_only_a_heading(label: re.Match[str], following: str) -> bool:
    """Tell whether a label with no question mark after it, such as "Problem:", heads a part of the model's own work.

    It does not if it is "Q:" or "Question:", or if it sets another graph after an answer.
    """
    if "q" in label[0].lower():
        return False
    if "graph" not in following:
        return True
    earlier_lines = label.string[: label.start()].split("\n")
    return all(not line or line.startswith("#") for line in earlier_lines)


def _question_labels(text: str) -> list[re.Match[str]]:
    """List the first few labels that may start a question. Quick searches find where to begin, if anywhere."""
    places = []
    for inline_label in (" Q:", " q:"):
        if inline_label in text:
            places.append(text.find(inline_label))
    if line := _LABELLED_LINE.search("\n" + text):
        places.append(line.start())
    if not places:
        return []
    return list(itertools.islice(_QUESTION_LABEL.finditer(text, min(places)), _MOST_QUESTIONS))


def _names_other_nodes(sentence: str, question: Question) -> bool:
    """Tell whether a sentence names a node that our question does not."""
    return not _nodes_named(sentence, question) <= _nodes_named(question_line(question.prompt), question)


def _nodes_named(sentence: str, question: Question) -> set[Node]:
    """Return the nodes that a sentence names. Where the nodes are numbers, that is the text of every whole number."""
    names = names_of(tuple(question.nodes))
    tokens = tokenize(sentence[-_LONGEST_SENTENCE:], names).texts
    if names.numeric:
        return {text for text in tokens if text.isdecimal()}
    return {names.exact[text] for text in tokens if text in names.exact}


def _before_an_imitated_prompt(text: str, prompt: str) -> str:
    """Cut a text where, after a marker, a line starts as the prompt or its question does but goes on differently."""
    marker = _MARKER.search(text)
    if marker is None:
        return text
    openings = []
    for line in (prompt.partition("\n")[0], question_line(prompt)):
        words = line.split()
        if len(words) > _OPENING_WORDS:
            openings.append(re.escape(" ".join(words[:_OPENING_WORDS])))
    if not openings:
        return text
    prompt_lines = set(prompt.splitlines())
    similar_line = re.compile(rf"\n(?P<line>(?:{'|'.join(openings)}).*+)")
    for found in similar_line.finditer(text, marker.end()):
        if found["line"].strip() not in prompt_lines:
            return text[: found.start("line")]
    return text
