"""Choose the part of a very long reply without a marker that is searched for a graph, a molecule or a design."""

import re

#: Searching prose takes many times as long as reading a value whose place is known.
LONGEST_SEARCHED = 200_000

_FENCE = "```"
_FOUR_WORDS = re.compile(r"\b(?:[A-Za-z]{1,20}+,? ){4}")


def oversized_value_in(text: str) -> str:
    """Return the last block of code, or all of a text that has none, if it is too long to search. Otherwise return "".

    Such a part may still be one value, which can be read as if it were marked.
    """
    blocks = text.split(_FENCE)[1::2]
    candidate = blocks[-1] if blocks else text
    return _FENCE + candidate if len(candidate) > LONGEST_SEARCHED else ""


def searched_part(text: str) -> str:
    """Return a text as it is, or only its end if it is too long to search.

    The end starts in a sentence or at a fence, so that no piece of a value passes for a whole one.
    """
    if len(text) <= LONGEST_SEARCHED:
        return text
    cut = len(text) - LONGEST_SEARCHED
    is_inside_a_block = text.count(_FENCE, 0, cut) % 2 == 1
    if is_inside_a_block:
        return text[cut:].partition(_FENCE)[2]
    start = len(text)
    if (fence := text.find(_FENCE, cut)) >= 0:
        start = fence
    if sentence := _FOUR_WORDS.search(text, cut):
        start = min(start, sentence.start())
    return text[start:]
