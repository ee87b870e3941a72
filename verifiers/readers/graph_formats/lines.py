"""Tell what one line of an edge list or an adjacency list holds."""

import re
from enum import Enum, auto
from typing import NamedTuple

from graphgauge.verifiers.readers.values.literals import NotALiteral, only_literal

from .attributes import Attributes, check_attribute_count, scalar

QUOTES = "\"'"
_QUOTED = r""""[^"\n]*+"|'[^'\n]*+'"""
#: The pattern of a node's name or a weight.
NAME = rf"(?:\w++(?:\.\d++)?+|{_QUOTED})"
#: The pattern of a dash or arrow between two nodes.
LINK = r"(?:<?+-{1,2}+>?+|[→←↔–—])"
_NAMES = rf"(?:{NAME}[\s,]*+)*+"
_LIST_OF_NAMES = rf"(?:\[\s*+{_NAMES}\]|\{{\s*+{_NAMES}\}}|\(\s*+{_NAMES}\)|{_NAMES})"
_TUPLE = rf"[(\[]\s*+{NAME}(?:\s*+,\s*+{NAME}){{1,2}}+\s*+[)\]]"
_EDGES = re.compile(rf"(?:(?:{NAME}(?:\s*+{LINK}\s*+{NAME})++|{_TUPLE})[\s,;]*+)++")
_NEIGHBORS = re.compile(rf"{NAME}\s*+(?::|->|→)\s*+{_LIST_OF_NAMES}")
_ROW = re.compile(_LIST_OF_NAMES)
_ONE_NAME = re.compile(NAME)
_BULLET = re.compile(r"[-*•]\s++|\d++[.)]\s++(?=\S++\s*+\S)")
_COMMENT = re.compile(r"(?<!\S)(?:#|//).*+")
_NODE_BEFORE_A_NUMBER = re.compile(r"\bnode\s++(?=\d)", re.IGNORECASE)
_HEADING = re.compile(r"(?:(?P<nodes>nodes|vertices)|edges|edge list|links)\s*+:\s*+", re.IGNORECASE)
_IN_QUOTES = re.compile(_QUOTED)
_WORD = re.compile(r"\b(?![A-Z]++\b)[^\W\d_]{2,}+\b")


class LineKind(Enum):
    """Says what a line holds."""

    #: Nothing but space, a comment, a rule or a heading.
    BLANK = auto()
    #: `Nodes: 0, 1, 2`
    NODES = auto()
    #: `0: 1, 2`
    NEIGHBORS = auto()
    #: `0 -- 1 -- 2` or `(0, 1), (1, 2)`
    EDGES = auto()
    #: `0 1 2`, whose meaning depends on the other rows.
    ROW = auto()


class Heading(Enum):
    """Says what a heading such as "Vertices:" or "Edge list:" announces."""

    NODES = "nodes"
    EDGES = "edges"


class Line(NamedTuple):
    """Holds one line of a graph, without its decoration, the heading that opens it and the attributes that end it."""

    kind: LineKind
    text: str
    attributes: Attributes
    heading: Heading | None = None

    @property
    def names(self) -> list[str]:
        """Return the names and numbers on the line, without their quotes."""
        return [name.strip(QUOTES) for name in _ONE_NAME.findall(self.text)]

    @property
    def has_words(self) -> bool:
        """Tell whether a name could as well be a word of a sentence: one of letters, not in capitals or in quotes."""
        return not self.text.isupper() and bool(_WORD.search(_IN_QUOTES.sub("", self.text)))


# A line is of the first kind whose pattern fits.
_PATTERNS = ((LineKind.EDGES, _EDGES), (LineKind.NEIGHBORS, _NEIGHBORS), (LineKind.ROW, _ROW))


def read_line(raw: str) -> Line | None:
    """Read one line of an edge list or an adjacency list. Return None if it can be no part of one."""
    text, attributes = _split_off_attributes(_without_comment(raw))
    text = _without_decoration(text)
    heading = None
    if found := _HEADING.match(text):
        heading = Heading.NODES if found["nodes"] else Heading.EDGES
        text = text[found.end() :]
    if not text.strip("-: "):
        return None if attributes else Line(LineKind.BLANK, "", {}, heading)
    if heading is Heading.NODES:
        return Line(LineKind.NODES, text, attributes, heading) if _ROW.fullmatch(text) else None
    if heading is not None and _is_bracketed(text) and _EDGES.fullmatch(text[1:-1].strip()):
        return Line(LineKind.EDGES, text[1:-1], attributes, heading)
    for kind, pattern in _PATTERNS:
        if pattern.fullmatch(text) and _ONE_NAME.search(text):
            return Line(kind, text, attributes, heading)
    return None


def _is_bracketed(text: str) -> bool:
    """Tell whether a text starts and ends with a pair of square or curly brackets."""
    return text[0] + text[-1] in ("[]", "{}")


def _without_comment(text: str) -> str:
    """Take off a comment, and then the punctuation at the end. An ellipsis stays, since it stands for something."""
    if "#" in text or "//" in text:
        text = _COMMENT.sub("", text)
    text = text.strip().rstrip(",;*`")
    return text if text.endswith("..") else text.removesuffix(".")


def _split_off_attributes(text: str) -> tuple[str, Attributes]:
    """Split `0 1 {"weight": 2}` into the edge and its attributes. Other text comes back whole."""
    head, brace, tail = text.partition("{")
    if not tail.endswith("}") or (tail != "}" and ":" not in tail):
        return text, {}
    try:
        attributes = only_literal(brace + tail)
    except NotALiteral:
        return text, {}
    if not isinstance(attributes, dict):
        return text, {}
    check_attribute_count(attributes)
    return head.rstrip(" \t:,"), {name: scalar(value) for name, value in attributes.items()}


def _without_decoration(text: str) -> str:
    """Take off a bullet, Markdown's emphasis and table bars, and the word "node" before a number."""
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    if "node" in text.lower():
        text = _NODE_BEFORE_A_NUMBER.sub("", text)
    return text.replace("**", "").replace("`", "").replace("|", " ").strip()
