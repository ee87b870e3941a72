"""Make a reply ready to be read as sentences: no programs, no JSON syntax, and of a bounded length."""

import json
import re
from collections.abc import Container

from graphgauge.verifiers.readers.values.names import Names

from graphgauge.core.item import Question
from graphgauge.core.json_values import Json

from .isolation import reword_isolation

#: So many characters are read at each end of a text.
END_LENGTH = 30_000
# On a large graph more are read, so that an answer which names every node is not cut.
_LENGTH_FOR_A_NODE = 40

_FENCE = "```"
_LINE_OF_CODE = re.compile(
    r"^[ \t]*+(?:def |import |from \w++ import |for \w++(?:, \w++)* in |print\(|return )", re.MULTILINE
)
_START_OF_OBJECT = re.compile(r'\{\s*+"')


def prepare(text: str, question: Question, names: Names) -> str:
    """Return the text as sentences that speak of the nodes by their names."""
    text = without_middle(_without_code(text), max(END_LENGTH, _LENGTH_FOR_A_NODE * len(question.nodes)))
    text = reword_isolation(text, question.prompt)
    text = _fields_as_lines(text, names.exact)
    return names.abbreviated(text)


def without_middle(text: str, end_length: int = END_LENGTH) -> str:
    """Cut out the middle of a very long text, since a reply commits to its answer first or last."""
    if len(text) <= 2 * end_length:
        return text
    # The ellipses keep a value that is cut from passing for a whole one.
    return f"{text[:end_length]}, ...\n\n... {text[-end_length:]}"


def _without_code(text: str) -> str:
    """Empty each fenced block that holds a program, whose variables are not the reply's statements."""
    parts = text.split(_FENCE)
    for fenced in range(1, len(parts), 2):
        if _LINE_OF_CODE.search(parts[fenced]):
            parts[fenced] = "\n"
    return _FENCE.join(parts)


def _fields_as_lines(text: str, nodes: Container[str]) -> str:
    """Rewrite a text that is one JSON object as a line "key: value." for each field. A map from nodes stays."""
    unfenced = text.strip().removeprefix("```json").strip("`\n ")
    if not _START_OF_OBJECT.match(unfenced):
        return text
    try:
        fields = {key: _as_text(value) for key, value in json.loads(unfenced).items()}
    except (ValueError, RecursionError):
        return text
    if all(key in nodes for key in fields):
        return text
    return "".join(f"{key.replace('_', ' ')}: {value}.\n" for key, value in fields.items())


def _as_text(value: Json) -> str:
    """Return a string as it is, and any other value as JSON."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
