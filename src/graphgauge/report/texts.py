"""Find the parts of a prompt and of a reply that a reader looks for first: the question, and the reasoning."""

import re
from typing import NamedTuple

from graphgauge.builders.rows import OPENING_TAG
from graphgauge.verifiers.readers.extract.reasoning import DELIMITERS, without_reasoning

_PARAGRAPH_BREAK = "\n\n"
_ANY_DELIMITER = re.compile("|".join(re.escape(end) for pair in DELIMITERS for end in pair), re.IGNORECASE)
# A reply may hold any number of delimiters, and each piece between two of them costs a search.
_MOST_PIECES = 100


class ReplyParts(NamedTuple):
    """A reply, and the reasoning that came with it or inside it."""

    reasoning: str
    reply: str


def question_in(prompt: str, *, shows_a_graph: bool) -> str:
    """Return the paragraph of a prompt that says what is asked.

    A question follows its graph and any worked examples, and only the form of the answer comes after it. An instruction
    to make a graph comes first.
    """
    if not shows_a_graph:
        return prompt.partition(_PARAGRAPH_BREAK)[0]
    *earlier, last = prompt.strip().rsplit(_PARAGRAPH_BREAK, 2)
    if earlier and OPENING_TAG in last:
        return earlier[-1].strip()
    return last


def split_reply(response: str, reasoning: str) -> ReplyParts:
    """Move the blocks of reasoning in a response to the end of the reasoning that the server gave apart."""
    reply = without_reasoning(response).text
    if reply == response:
        return ReplyParts(reasoning, response)
    pieces = (piece.strip() for piece in _ANY_DELIMITER.split(response, _MOST_PIECES))
    blocks = [piece for piece in pieces if piece.removeprefix("<|message|>") not in reply]
    return ReplyParts(_PARAGRAPH_BREAK.join(filter(None, [reasoning, *blocks])), reply.strip())
