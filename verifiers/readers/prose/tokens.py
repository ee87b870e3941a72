"""Turn text into tokens, without its Markdown and LaTeX.

Each token has a `Kind`, which is one character, so the kinds of a text form a string. "0 -> 1 (weight 3)" is
"N>N(w9)". The form of a value is then a regular expression over that string.
"""

import enum
import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from graphgauge.verifiers.readers.values import numerals
from graphgauge.verifiers.readers.values.names import Names

from graphgauge.core.graph import Node

from .vocabulary import NODE_NOUNS


class Kind(enum.StrEnum):
    NODE = "N"
    NUMBER = "9"
    WORD = "w"
    EMPTY_SET = "0"
    COMMA = ","
    ARROW = ">"
    DASH = "-"
    OPERATOR = "+"  # of arithmetic or comparison, and the ellipsis
    OPEN = "("
    CLOSE = ")"
    COLON = ":"
    EQUALS = "="
    BULLET = "*"  # or a list's number
    AND = "&"
    OR = "|"
    TO = "t"
    THEN = "h"
    STOP = "."
    QUESTION = "?"
    SEMICOLON = ";"
    NEWLINE = "\n"


NAMES_AND_NUMBERS = frozenset({Kind.NODE, Kind.NUMBER})
CONTENT = NAMES_AND_NUMBERS | {Kind.WORD}
#: The signs that do the work of "is".
LINKS = frozenset({Kind.COLON, Kind.EQUALS})
ENDS = frozenset({Kind.STOP, Kind.NEWLINE})

_WORD_KINDS = {
    "and": "&",
    "plus": "&",
    "as well as": "&",
    "and also": "&",
    "followed by": "h",
    "or": "|",
    "to": "t",
    "then": "h",
    "finally": "h",
    "lastly": "h",
}
_MOVES = ("move to", "go to", "proceed to", "continue to", "then to", "then from", "end at", "finish at")
_WORD_KINDS |= dict.fromkeys(_MOVES, "h")
_SIGNS = {
    sign: kind
    for kind, signs in {
        ",": ",，、",
        ";": ";",
        "(": "([{⟨（",
        ")": ")]}⟩）",
        ":": ":：",
        "=": "=≈≃",
        ".": ".!。",
        "?": "?",
        "-": "-–—−‐‑",
        "+": "+×÷·^<>≤≥≠±√…",
        "|": "/",
        "&": "&",
        "0": "∅",
        "\n": "\n",
    }.items()
    for sign in signs
}
_COMMANDS = {
    command: kind
    for kind, commands in {
        ">": "to rightarrow longrightarrow Rightarrow leftrightarrow mapsto xrightarrow",
        "=": "approx simeq",
        "+": "times cdot div le leq ge geq ne neq pm sqrt frac dots ldots cdots lt gt",
        "(": "langle lbrace lbrack",
        ")": "rangle rbrace rbrack",
        "0": "emptyset varnothing",
        "w": "infty",
    }.items()
    for command in commands.split()
}
_BULLET = r"(?:[-*•+](?=[ \t])|(?:step )?\d{1,3}[.)](?=[ \t]++\S)|[*]{0,2}step \d{1,3}:)"
_NUMBERED = re.compile(r"^[ \t]*+\d{1,3}[.)][ \t]++\S", re.MULTILINE)
_LEXICON = (
    r"(?P<skip>```\w*+|</?[a-z]{{1,10}}+(?<!<[a-z])>|\\[()\[\],;:! \\]|^>[ \t]|\b(?:i\.e|e\.g)\.)"
    r"|^[ \t]*+(?P<bullet>(?i:{bullet})){odd}"
    r"|(?P<arrow>[-–]{{1,2}}+\(?\d{{1,6}}+(?:\.\d{{1,6}}+)?\)?--+>|[-–]\(\d{{1,6}}+\)[-–]>|<?[-–—=]{{1,4}}+>|[→⟶⇒➔➜↔])"
    r"|(?P<number>{number})|(?P<word>(?:as well as|and also|followed by|{moves})\b|\w++(?:['’][a-z]{{1,2}}\b)?|∞)"
    r"|(?P<command>\\[a-zA-Z]++\{{?)|(?P<times>(?<=[\d)]) ?\* ?(?=[\d(]))|(?P<sign>\.\.\.++|\\?[^\w\s]|\n)"
)


@dataclass
class Tokens:
    """For each token its kind, its text in lower case, its value if it is a node or a number, and its place.

    `called_nodes` has the tokens that a word such as "node" came before, and whether that was a plural.
    """

    kinds: str = ""
    words: list[str] = field(default_factory=list)
    values: list[Any] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    called_nodes: dict[int, bool] = field(default_factory=dict)

    def nodes(self, start: int, end: int) -> list[Node]:
        return [self.values[at] for at in range(start, end) if self.kinds[at] == "N"]


@lru_cache(maxsize=64)
def _lexer(odd: tuple[str, ...], numbers: bool, numbered: bool) -> re.Pattern[str]:
    spellings = ("[ \t]++".join(map(re.escape, re.split(" +", name))) for name in odd)
    names = rf"|(?<!\w)(?P<odd>(?i:{'|'.join(spellings)}))(?!\w)" if odd else ""
    bullet = _BULLET if numbered else r"[-*•+](?=[ \t])"
    pattern = _LEXICON.format(
        odd=names, moves="|".join(_MOVES), bullet=bullet, number=numerals.ANY if numbers else numerals.PLAIN
    )
    return re.compile(pattern, re.MULTILINE)


def tokenize(text: str, names: Names, numbers: bool) -> Tokens:
    """With `numbers`, an integer is a number unless it is called a node. Without, it is a node."""
    # One numbered line is no list: "4. I hope that helps" gives the answer 4.
    first = _NUMBERED.search(text)
    numbered = bool(first and _NUMBERED.search(text, first.end())) or "tep 2" in text
    kinds: list[str] = []
    tokens = Tokens()
    braces: list[bool] = []
    for match in _lexer(names.odd, numbers, numbered).finditer(text):
        group = match.lastgroup or "skip"
        written, value, start = match[group], None, match.start()
        if group in ("number", "word", "odd"):
            written = written if written in names.exact else written.strip("_") or written
            called_node = bool(kinds) and tokens.words[-1] in NODE_NOUNS and kinds[-1] == "w"
            kind, value = _named(written, group, names, numbers and not called_node)
            if called_node and kind == "N":
                tokens.called_nodes[len(kinds) - 1] = tokens.words.pop().endswith("s")
                start = tokens.starts.pop()
                del kinds[-1], tokens.values[-1]
        else:
            kind = _punctuation(written, group, braces)
        if kind and not (kind == "\n" and kinds[-1:] == ["\n"] and kinds[-2:-1] == ["\n"]):
            kinds.append(kind)
            tokens.words.append(written.lower().replace("’", "'"))
            tokens.values.append(value)
            tokens.starts.append(start)
    tokens.kinds = "".join(kinds)
    return tokens


def _named(text: str, group: str, names: Names, prefer_number: bool) -> tuple[str, Any]:
    node = names.find(text)
    if group == "number" or text.isdecimal():
        number = numerals.value_of(text)
        if not prefer_number and node is None and text.isdecimal() and names.resembles(text):
            node = names.exact.get(str(number), number if isinstance(number, int) else text)
        if not prefer_number and node is not None:
            return "N", node
        return ("+", None) if number is None else ("9", number)
    kind = _WORD_KINDS.get(text.lower(), "w")
    if node is not None and (kind == "w" or text in names.exact):
        return "N", node
    if kind == "w" and names.resembles(text):
        return "N", text
    return kind, None


def _punctuation(text: str, group: str, braces: list[bool]) -> str:
    """The kind of a token that is no name. `braces` tracks which open braces are a LaTeX command's."""
    if group == "command":
        if text.endswith("{"):
            braces.append(True)
        return _COMMANDS.get(text.strip("\\{"), "")
    if text == "{":
        braces.append(False)
    elif text == "}" and braces and braces.pop():
        return ""
    if group == "sign":
        return "+" if len(text) > 1 and text[0] != "\\" else _SIGNS.get(text[-1], "")
    return {"bullet": "*", "arrow": ">", "times": "+"}.get(group, "")
