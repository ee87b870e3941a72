"""Cut tokens into sentences and clauses."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from .mentions import Mention
from .tokens import ENDS, LINKS, NAMES_AND_NUMBERS, Kind, Tokens
from .vocabulary import CONNECTIVES, CONTINUATIONS, COPULAS, DETERMINERS, MODALS, REJECTIONS, SUBJECTS, VERBS, negates

# No more than this is looked at on either side of a value, which keeps reading linear.
_REACH = 60
_END_CLAUSES = 1_500
_SENTENCE_ENDS = ENDS | {Kind.QUESTION, Kind.SEMICOLON}
_PREDICATES = VERBS | MODALS


class Prose:
    """A text's tokens, with the places where its sentences and clauses start. No mention is cut in two."""

    def __init__(self, tokens: Tokens, mentions: Sequence[Mention]) -> None:
        self.tokens = tokens
        self.mentions = mentions
        self.kinds = tokens.kinds
        self.words = tokens.words
        self.end = len(self.kinds.rstrip(Kind.NEWLINE))
        #: True of each token of a mention but its first.
        self.inside = bytearray(len(self.kinds) + 1)
        for mention in mentions:
            self.inside[mention.start + 1 : mention.end] = b"\1" * (mention.end - mention.start - 1)
        self._sentences = [0, *(at for at in self._sentence_starts() if at < self.end), self.end]
        self._clauses = sorted({*self._sentences, *self._clause_starts()})

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < self.end else ""

    def kind(self, at: int) -> str:
        """Beyond either end of the text, a line ends."""
        return self.kinds[at] if 0 <= at < self.end else Kind.NEWLINE

    def shape(self, span: range) -> str:
        return self.kinds[span.start : span.stop]

    def words_in(self, span: range) -> list[str]:
        """The words of a stretch, without its names, numbers and signs."""
        return [self.words[at] for at in span if self.kinds[at] == Kind.WORD]

    def has(self, span: range, words: Collection[str]) -> bool:
        return any(self.words[at] in words and self.kinds[at] != Kind.NODE for at in span)

    def denies(self, span: range) -> bool:
        return any(negates(word) or word in REJECTIONS for word in self.words_in(span))

    def sentence(self, at: int, end: int | None = None) -> range:
        return _around(self._sentences, at, end or at + 1)

    def lead(self, at: int) -> range:
        """The part of a sentence that comes before this token."""
        return range(self.sentence(at).start, at)

    def line_above(self, start: int) -> range:
        """The last line of the sentence before the one that starts here."""
        sentence = self.sentence(start - 1)
        last_break = self.kinds[sentence.start : start].rstrip(Kind.NEWLINE).rfind(Kind.NEWLINE)
        return range(sentence.start + last_break + 1, start)

    def clause(self, at: int, end: int | None = None) -> range:
        return _around(self._clauses, at, end or at + 1)

    def clauses(self) -> Iterator[range]:
        """Each clause, or those at the two ends of a text that has very many."""
        bounds = list(pairwise(self._clauses))
        del bounds[_END_CLAUSES:-_END_CLAUSES]
        return (range(start, min(end, start + _REACH)) for start, end in bounds)

    def is_question(self, at: int) -> bool:
        return Kind.QUESTION in self.shape(self.sentence(at))

    def is_on_a_list(self, at: int) -> bool:
        """Whether this token's line has a bullet or a number."""
        earliest = max(at - _REACH, 0)
        line = self.kinds[earliest : at + 1].rpartition(Kind.NEWLINE)[2]
        return line.startswith(Kind.BULLET)

    def _sentence_starts(self) -> Iterator[int]:
        for stop in re.finditer(r"[.?;\n][.?\n]*+", self.kinds):
            before = stop.start() - 1
            # A line that ends in a colon or a copula leads in to the next.
            leads_in = stop[0][0] == Kind.NEWLINE and (self.kind(before) in LINKS or self.word(before) in COPULAS)
            if not (self.inside[stop.start()] or leads_in or before < 0):
                yield stop.end()

    def _clause_starts(self) -> Iterator[int]:
        start = 0  # of the clause that is being read
        depth = 0  # of brackets
        resume = 0  # where an insertion ends
        for at, kind in enumerate(self.kinds[: self.end]):
            if kind in _SENTENCE_ENDS:
                start = at + 1
                depth = 0
            elif kind == Kind.OPEN:
                depth += 1
            elif kind == Kind.CLOSE:
                depth = max(depth - 1, 0)
            elif not (self.inside[at] or depth or at < resume):
                if kind == Kind.COMMA and (verb := self._verb_after_insertion(start, at)):
                    resume = verb
                elif (following := self._next_clause(start, at)) is not None:
                    start = following
                    yield start

    def _next_clause(self, start: int, at: int) -> int | None:
        """Where a new clause starts, if this token ends the one before."""
        kind, following = self.kinds[at], self.word(at + 1)
        if kind == Kind.WORD:
            connects = self.words[at] in CONNECTIVES and self.word(at - 1) not in COPULAS and following != "far"
            return at if connects else None
        if kind == Kind.COMMA:
            # "For node 5, the degree is 1" is one clause.
            sets_the_scene = self.word(start) in ("for", "from", "at", "starting") and at - start < 6
            goes_on = following in CONTINUATIONS or sets_the_scene or self.kinds[at - 1 : at + 2] == "9,9"
            return None if goes_on else at + 1
        if kind == Kind.DASH:
            explains = self.kind(at + 1) == Kind.WORD and self.kind(at - 1) in {*NAMES_AND_NUMBERS, Kind.CLOSE}
            return at + 1 if self.words[at] == "—" or explains else None
        if kind == Kind.AND and not self._is_a_bare_subject(start, at):
            verb_follows = self.word(at + 2) in VERBS and self.kind(at - 1) not in NAMES_AND_NUMBERS
            return at if following in SUBJECTS or verb_follows else None
        return None

    def _is_a_bare_subject(self, start: int, at: int) -> bool:
        """Whether the clause so far is a noun phrase that still waits for its verb."""
        if at - start > _REACH or Kind.COLON in self.kinds[start:at]:
            return False
        words = [word for word in self.words_in(range(start, at)) if word not in CONNECTIVES]
        return bool(words) and words[0] in DETERMINERS and not _PREDICATES.intersection(words)

    def _verb_after_insertion(self, start: int, comma: int) -> int | None:
        """The place of "is" in "the clique, where all have met, is". What the commas enclose ends no clause."""
        if not self._is_a_bare_subject(start, comma):
            return None
        for at in range(comma + 1, min(comma + _REACH, self.end)):
            if self.kinds[at] in _SENTENCE_ENDS or self.kinds[at] == Kind.COLON:
                break
            if self.kinds[at - 1] == Kind.COMMA and self.words[at] in _PREDICATES:
                return at
        return None


def _around(starts: Sequence[int], start: int, end: int) -> range:
    first = starts[max(bisect_right(starts, start) - 1, 0)]
    last = starts[min(bisect_right(starts, end - 1), len(starts) - 1)]
    return range(max(first, start - _REACH), min(last, end + _REACH))
