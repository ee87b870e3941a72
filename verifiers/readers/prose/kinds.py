"""The kinds of tokens, and regular expressions over them.

A kind is stored as one character, so the kinds of a text's tokens form a string, in which a regular expression finds
the form of a value quickly. Nobody needs to know the characters, since `kind_pattern` takes the kinds by name:

    kind_pattern("NODE (?: ARROW NODE )++")     matches the tokens of "0 -> 1 -> 3"
"""

import enum
import re


class Kind(enum.StrEnum):
    """What a token is."""

    NODE = "N"
    NUMBER = "9"
    WORD = "w"
    EMPTY_SET = "0"
    COMMA = ","
    ARROW = ">"
    DASH = "-"
    OPERATOR = "+"  # of arithmetic or comparison, and the ellipsis
    OPEN = "("  # any opening bracket
    CLOSE = ")"
    COLON = ":"
    EQUALS = "="
    BULLET = "*"  # or the number of a list's line
    AND = "&"  # also "plus" and "as well as"
    OR = "|"  # also a slash
    TO = "t"
    THEN = "h"  # also "followed by", "go to" and the like
    STOP = "."  # a full stop or an exclamation mark
    QUESTION = "?"
    SEMICOLON = ";"
    NEWLINE = "\n"


NODE_OR_NUMBER = frozenset({Kind.NODE, Kind.NUMBER})
#: The signs that do the work of "is".
COLON_OR_EQUALS = frozenset({Kind.COLON, Kind.EQUALS})
#: After a value, one of these goes on to say something of it.
WORD_COLON_OR_EQUALS = COLON_OR_EQUALS | {Kind.WORD}
STOP_OR_NEWLINE = frozenset({Kind.STOP, Kind.NEWLINE})
#: For `str.strip`, which takes its characters as one string.
STOPS_AND_NEWLINES = Kind.STOP + Kind.NEWLINE
BLANK_LINE = Kind.NEWLINE + Kind.NEWLINE

# Pieces of patterns.
LINE_START = "(?<! [^NEWLINE] )"
LINE_END = "(?! [^NEWLINE] )"
#: What stands between the nodes of "0, 1, and 2 and 3".
COMMA_OR_AND = "(?: COMMA AND?+ | AND )"

_COMMENT = re.compile(r"#.*")
_KIND_NAME = re.compile(r"[A-Z_]{2,}")


def kind_pattern(source: str) -> re.Pattern[str]:
    """Compile a regular expression over a string of kinds, in which each kind is written by its name.

    Comments and white space are ignored, also in a class such as `[COMMA AND]`. The patterns here repeat
    possessively (`*+`, `++`, `?+`) wherever they can. That forbids backtracking, and keeps reading linear.
    """
    words = _COMMENT.sub("", source).split()
    return re.compile("".join(_KIND_NAME.sub(lambda name: re.escape(Kind[name[0]]), word) for word in words))
