"""Choose the part of a very long reply without a marker that is searched for a graph, a molecule or a design."""

import re

#: Searching prose takes many times as long as reading a value whose place is known.
LONGEST_SEARCHED = 200_000

_SENTENCE = re.compile(r"\b(?:[A-Za-z]{1,20}+,? ){4}")


def lone_value_in(text: str) -> str:
    """Return the part of a text that may be one value too long to be searched for: its last block, or all of it."""
    blocks = text.split("```")[1::2]
    candidate = blocks[-1] if blocks else text
    return f"```{candidate}" if len(candidate) > LONGEST_SEARCHED else ""


def searched_part(text: str) -> str:
    """Return the end of a text. It starts in a sentence or at a fence, so that no piece of a value passes for one."""
    if len(text) <= LONGEST_SEARCHED:
        return text
    cut = len(text) - LONGEST_SEARCHED
    if text.count("```", 0, cut) % 2:
        return text[cut:].partition("```")[2]
    sentence = _SENTENCE.search(text, cut)
    starts = [text.find("```", cut), sentence.start() if sentence else -1]
    return text[min((start for start in starts if start >= 0), default=len(text)) :]
