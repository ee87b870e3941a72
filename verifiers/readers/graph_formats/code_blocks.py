"""Find the fenced blocks of a reply, and tell Python from other text."""

import re

FENCE = "```"
#: Why a program is no answer to an item that asks for none.
GIVES_CODE = "the reply gives code, and this item asks for the graph to be written out"

_PYTHON_STATEMENT = re.compile(r"\n[ \t]*+(?:import \w|from \w++ import |def \w)")
_NETWORKX_CALLS = (re.compile(r"nx\.(?<!\wnx\.)\w++\("), re.compile(r"\.add_(?:edge|node)\w*+\("))
_LANGUAGE_LINE = re.compile(r"^[ \t]*+\w*+[ \t]*+\n")
_MOST_BLOCKS = 100


def is_python(text: str) -> bool:
    """Tell whether a text looks like a program: it has an import, a `def` or a call of networkx."""
    return bool(_PYTHON_STATEMENT.search("\n" + text)) or any(call.search(text) for call in _NETWORKX_CALLS)


def fenced(text: str) -> list[str]:
    """Return the text of each block between fences, without the name of its language. Only the last 100 count."""
    blocks = text.split(FENCE)[1::2][-_MOST_BLOCKS:]
    return [_LANGUAGE_LINE.sub("", block, count=1) for block in blocks]


def outside_fences(text: str) -> str:
    """Return a text with a line break in place of each fenced block."""
    return "\n".join(text.split(FENCE)[::2])
