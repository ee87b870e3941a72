"""Cut tokens into sentences and clauses."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from .grammars import Mention
from .tokens import Tokens
from .vocabulary import CONDITIONS, CONNECTIVES, CONTINUATIONS, COPULAS, PLANS, REJECTIONS, SUBJECTS, VERBS, negates

# No more than this is looked at on either side of a value, which keeps reading linear.
_REACH = 60


class Prose:
    """A text's tokens, with the places where its sentences and clauses start. No mention is cut in two."""

    def __init__(self, tokens: Tokens, mentions: Sequence[Mention]) -> None:
        self.tokens, self.kinds, self.words = tokens, tokens.kinds, tokens.words
        self.end = len(self.kinds.rstrip("\n"))
        self.inside = bytearray(len(self.kinds) + 1)
        for mention in mentions:
            self.inside[mention.start + 1 : mention.end] = b"\1" * (mention.end - mention.start - 1)
        self._sentences = [0, *(at for at in self._sentence_starts() if at < self.end), self.end]
        self._clauses = sorted({*self._sentences, *self._clause_starts()})

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < self.end else ""

    def kind(self, at: int) -> str:
        """Beyond either end of the text, a line ends."""
        return self.kinds[at] if 0 <= at < self.end else "\n"

    def has(self, span: range, words: Collection[str]) -> bool:
        return any(self.words[at] in words and self.kinds[at] != "N" for at in span)

    def denies(self, span: range) -> bool:
        return any(self.kinds[at] == "w" and (negates(self.words[at]) or self.words[at] in REJECTIONS) for at in span)

    def sentence(self, at: int, end: int | None = None) -> range:
        return _around(self._sentences, at, end or at + 1)

    def line_above(self, start: int) -> range:
        """The last line of the sentence before the one that starts here."""
        sentence = self.sentence(start - 1)
        last_break = self.kinds[sentence.start : start].rstrip("\n").rfind("\n")
        return range(sentence.start + last_break + 1, start)

    def clause(self, at: int, end: int | None = None) -> range:
        return _around(self._clauses, at, end or at + 1)

    def clauses(self) -> Iterator[range]:
        return (range(start, min(end, start + _REACH)) for start, end in pairwise(self._clauses))

    def is_question(self, at: int) -> bool:
        sentence = self.sentence(at)
        return "?" in self.kinds[sentence.start : sentence.stop]

    def is_supposed(self, at: int, end: int) -> bool:
        """Whether this is asked, planned or under a condition, and so not asserted."""
        clause = self.clause(at, end)
        if self.is_question(end - 1) or self.word(clause.stop) in CONDITIONS:
            return True
        for before in reversed(range(self.sentence(at).start, at)):
            word = self.words[before]
            if word in ("but", "therefore", "however", "hence", "thus") or (
                word == "so" and self.word(before - 1) != "if"
            ):
                break
            if word == "would" and self.word(before + 1) not in ("be", "say") and before >= clause.start:
                return True
            if word in CONDITIONS or (word in PLANS and before >= clause.start and ":" not in self.kinds[before:at]):
                return True
        return False

    def _sentence_starts(self) -> Iterator[int]:
        for stop in re.finditer(r"[.?;\n][.?\n]*+", self.kinds):
            before = stop.start() - 1
            # A line that ends in a colon or a copula leads in to the next.
            leads_in = stop[0][0] == "\n" and (self.kind(before) in ":=" or self.word(before) in COPULAS)
            if not (self.inside[stop.start()] or leads_in or before < 0):
                yield stop.end()

    def _clause_starts(self) -> Iterator[int]:
        last = depth = 0
        for at, (kind, word) in enumerate(zip(self.kinds[: self.end], self.words, strict=False)):
            depth = 0 if kind in ".\n" else max(0, depth + (kind == "(") - (kind == ")"))
            following = self.word(at + 1)
            if kind in ".?;\n":
                last = at + 1
            elif self.inside[at] or depth:
                continue
            elif kind == ",":
                # "For node 5, the degree is 1" is one clause.
                scene = self.word(last) in ("for", "from", "at", "starting") and at - last < 6
                if following not in CONTINUATIONS and not scene and self.kinds[at - 1 : at + 2] != "9,9":
                    yield (last := at + 1)
            elif kind == "-":
                if word == "—" or (self.kind(at + 1) == "w" and self.kind(at - 1) in "N9)"):
                    yield (last := at + 1)
            elif kind == "&":
                if following in SUBJECTS or (self.word(at + 2) in VERBS and self.kind(at - 1) not in "N9"):
                    yield (last := at)
            elif kind == "w" and word in CONNECTIVES and self.word(at - 1) not in COPULAS and following != "far":
                yield (last := at)


def _around(starts: Sequence[int], start: int, end: int) -> range:
    first = starts[max(bisect_right(starts, start) - 1, 0)]
    last = starts[min(bisect_right(starts, end - 1), len(starts) - 1)]
    return range(max(first, start - _REACH), min(last, end + _REACH))
