"""Reword "has no edge" as "is alone", where the question asks which nodes have none.

That "no" is a property of the nodes. Left as it is, it would read as the answer "there are none".
"""

import re

from graphgauge.verifiers.readers.values.asked import question_line

_LACKS_EDGES = re.compile(
    r"\b(?:(?P<verb>ha(?:s|ve) no|do(?:es)?(?:n't| not) have (?:any|an?))|with no|without(?: any| an?)?) "
    r"(?:edge|project|connection|neighbou?r)s?\b(?: at all)?"
)
_EVERY_NODE_HAS_ONE = re.compile(r"(?i)\b(?:every|each|all)\b[\w ]{0,20}? ha(?:s|ve) (?:an?|at least one) \w++")
_NO_NODE_HAS_ONE = re.compile(r"(?i)\b(?:nobody|no one|no \w++) has (?:an?|any) \w++")
_ISOLATED = re.compile(r"\bisolated\b")


def reword_isolation(text: str, prompt: str) -> str:
    """Return the text with "alone" for each way to say "without edges", if the prompt asks for such nodes."""
    if not _LACKS_EDGES.search(question_line(prompt)):
        return text
    text = _EVERY_NODE_HAS_ONE.sub("There are no nodes alone", text)
    text = _NO_NODE_HAS_ONE.sub("All are alone", text)
    text = _ISOLATED.sub("alone", text)
    return _LACKS_EDGES.sub(lambda phrase: "are alone" if phrase["verb"] else "alone", text)
