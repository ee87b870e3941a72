"""Drop the part of a reply that is reasoning and not answer."""

import re

_NAMES = "think|thinking|thought|reasoning|scratchpad"
_EDGE = re.compile(
    rf"(<(?:{_NAMES})>|\[THINK\]|◁think▷|<\|begin_of_thought\|>|<\|channel\|>analysis)"
    rf"|</(?:{_NAMES})>|\[/THINK\]|◁/think▷|<\|end_of_thought\|>|<\|channel\|>final(?:<\|message\|>)?",
    re.IGNORECASE,
)


_CODE = re.compile(r"^[ \t]*+(?:def |import |from \w++ import |for \w++(?:, \w++)* in |print\(|return )", re.MULTILINE)


def without_code(text: str) -> str:
    """A program's variables are not the reply's statements. A fenced block that is no program stays."""
    return "```".join("\n" if at % 2 and _CODE.search(part) else part for at, part in enumerate(text.split("```")))


def without_reasoning(reply: str) -> tuple[str, bool]:
    """The text outside reasoning blocks, and whether the last block was left open.

    A closing tag with no opening one ends a block that the chat template opened.
    """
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
