"""The tokens of a marker's text."""

import re
from collections.abc import Container, Sequence

from graphgauge.verifiers.readers.values import numerals
from graphgauge.verifiers.readers.values.names import Names

from graphgauge.core.graph import Node, Weight

# The lexer writes each of these signs in one way.
NEW_LINE = "\n"
ARROW = "->"
LONG_DASH = "—"
APPROXIMATELY = "≈"

#: The pattern of a number where one is expected. It may have spaces between its thousands.
#: In "J(0,3)" the comma is no decimal mark.
AMOUNT = rf"(?<=[A-Za-z]\()\d++(?=,)|[1-9]\d{{0,2}}+(?: \d{{3}}(?!\d))++|{numerals.ANY}"
_is_an_amount = re.compile(AMOUNT).fullmatch
_MOST_DIGITS_OF_A_NODE = 19


class Tokens:
    """The tokens of a text. Each can be asked for as a word, a node or a number, since a name may look like any."""

    def __init__(self, texts: Sequence[str], names: Names) -> None:
        self.texts = texts
        self.names = names

    def __len__(self) -> int:
        return len(self.texts)

    def part(self, start: int, end: int | None = None) -> "Tokens":
        """Return the tokens from `start` up to `end`, or to the last."""
        return Tokens(self.texts[start:end], self.names)

    def without(self, start: int, end: int) -> "Tokens":
        """Return these tokens without those from `start` up to `end`."""
        return Tokens([*self.texts[:start], *self.texts[end:]], self.names)

    def without_word(self, word: str) -> "Tokens":
        """Return these tokens without any that is this word."""
        return Tokens([text for text in self.texts if text.lower() != word], self.names)

    def stripped(self, words: Container[str]) -> "Tokens":
        """Return these tokens without any of `words` at either end."""
        start = self.skip(0, words)
        end = len(self)
        while end > start and self.word(end - 1) in words:
            end -= 1
        return self.part(start, end)

    def text(self, at: int) -> str:
        """Return a token as it is written. Beyond either end there is the empty text."""
        return self.texts[at] if 0 <= at < len(self.texts) else ""

    def last(self) -> str:
        """Return the last token as it is written, or the empty text if there are none."""
        return self.texts[-1] if self.texts else ""

    def word(self, at: int) -> str:
        """Return a token in lower case. Beyond either end there is the empty text."""
        return self.text(at).lower()

    def words(self) -> list[str]:
        """Return all the tokens in lower case."""
        return [text.lower() for text in self.texts]

    def skip(self, at: int, words: Container[str]) -> int:
        """Return the first place from `at` whose token is none of `words`."""
        while self.word(at) in words:
            at += 1
        return at

    def node(self, at: int) -> Node | None:
        """Return the node that a token names, or None.

        A name that is only written like the graph's own is a node too, so that the answer is wrong and not unread.
        """
        text = self.text(at)
        node = self.names.find(text)
        if node is not None or not text or not self.names.resembles(text):
            return node
        if text.isascii() and text.isdecimal() and len(text) <= _MOST_DIGITS_OF_A_NODE:
            return int(text)
        return text

    def number(self, at: int) -> Weight | None:
        """Return the value of a token that is a number, in digits or in words, or None."""
        text = self.text(at)
        if not _is_an_amount(text):
            return None
        return numerals.value_of(text.replace(" ", "") if text[0].isdecimal() else text)
