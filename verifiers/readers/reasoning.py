"""Drop the parts of a reply that state no answer: reasoning, programs, and the syntax of JSON."""

import json
import re
from collections.abc import Container

_NAMES = "think|thinking|thought|reasoning|scratchpad"
_EDGE = re.compile(
    rf"(<(?:{_NAMES})>|\[THINK\]|◁think▷|<\|begin_of_thought\|>|<\|channel\|>analysis)"
    rf"|</(?:{_NAMES})>|\[/THINK\]|◁/think▷|<\|end_of_thought\|>|<\|channel\|>final(?:<\|message\|>)?",
    re.IGNORECASE,
)
_OTHER_TAG = re.compile("<(?!/?answer>)")


_CODE = re.compile(r"^[ \t]*+(?:def |import |from \w++ import |for \w++(?:, \w++)* in |print\(|return )", re.MULTILINE)


def without_code(text: str) -> str:
    """A program's variables are not the reply's statements. A fenced block that is no program stays."""
    return "```".join("\n" if at % 2 and _CODE.search(part) else part for at, part in enumerate(text.split("```")))


def fields_as_lines(text: str, nodes: Container[str]) -> str:
    """A text that is one JSON object, as a statement for each of its fields. A map from nodes stays as it is."""
    inner = text.strip().removeprefix("```json").strip("`\n ")
    if not inner.startswith('{"') and not re.match(r'\{\s++"', inner):
        return text
    try:
        fields = json.loads(inner).items()
        lines = [(key, v if isinstance(v, str) else json.dumps(v, ensure_ascii=False)) for key, v in fields]
    except (ValueError, RecursionError):
        return text
    if all(key in nodes for key, _ in lines):
        return text
    return "".join(f"{key.replace('_', ' ')}: {value}.\n" for key, value in lines)


def without_reasoning(reply: str) -> tuple[str, bool]:
    """The text outside reasoning blocks, and whether the last block was left open.

    A closing tag with no opening one ends a block that the chat template opened.
    """
    # Most replies have no such tag, and these searches are many times as quick as the pattern.
    if not (_OTHER_TAG.search(reply) or "◁" in reply or ("[" in reply and "think]" in reply.lower())):
        return reply, False
    kept: list[str] = []
    start: int | None = 0
    for edge in _EDGE.finditer(reply):
        if edge[1] and start is not None:
            kept.append(reply[start : edge.start()])
        elif not edge[1] and start is not None:
            kept.clear()
        start = None if edge[1] else edge.end()
    if start is not None:
        kept.append(reply[start:])
    return "\n".join(kept), start is None
