"""Drop the parts of a reply that state no answer: reasoning, programs, and the syntax of JSON."""

import re

_NAMES = "think|thinking|thought|reasoning|scratchpad"
_EDGE = re.compile(
    rf"(<(?:{_NAMES})>|\[THINK\]|◁think▷|<\|begin_of_thought\|>|<\|channel\|>analysis)"
    rf"|</(?:{_NAMES})>|\[/THINK\]|◁/think▷|<\|end_of_thought\|>|<\|channel\|>final(?:<\|message\|>)?",
    re.IGNORECASE,
)
_OTHER_TAG = re.compile("<(?!/?answer>)")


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
