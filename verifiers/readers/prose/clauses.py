"""Cut tokens into sentences and clauses. A span is a `range` of token indices."""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from graphgauge.core.answers import Answer

from .kinds import COLON_OR_EQUALS, NODE_OR_NUMBER, STOP_OR_NEWLINE, Kind, kind_pattern
from .mentions import Mention
from .tokens import Tokens
from .vocabulary import CONNECTIVES, CONTINUATIONS, COPULAS, DETERMINERS, MODALS, REJECTIONS, SUBJECTS, VERBS, negates

# No more tokens than this are looked at on either side of a value, which keeps reading linear.
_REACH = 60
# So many clauses are read at each end of a text.
_END_CLAUSES = 1_500
# A phrase such as "for node 5" before a comma has fewer tokens than this.
_OPENING_PHRASE_LIMIT = 6

_SENTENCE_BREAK = kind_pattern("[STOP QUESTION SEMICOLON NEWLINE] [STOP QUESTION NEWLINE]*+")
_ENDS_A_SENTENCE = STOP_OR_NEWLINE | {Kind.QUESTION, Kind.SEMICOLON}
_MAY_END_A_CLAUSE = frozenset({Kind.WORD, Kind.COMMA, Kind.DASH, Kind.AND})
_ENDS_A_VALUE = NODE_OR_NUMBER | {Kind.CLOSE}
_COMMA_BETWEEN_NUMBERS = Kind.NUMBER + Kind.COMMA + Kind.NUMBER
_ANY_VERBS = VERBS | MODALS


class Prose:
    """A text's tokens and mentions, cut into sentences and clauses. No mention is cut in two."""

    def __init__(self, tokens: Tokens, mentions: Sequence[Mention[Answer]]) -> None:
        self.tokens = tokens
        self.mentions = mentions
        self.kinds = tokens.kinds
        self.words = tokens.words
        #: The number of tokens, without any line breaks at the end.
        self.end = len(self.kinds.rstrip(Kind.NEWLINE))
        #: 1 for each token of a mention but its first, and 0 for any other.
        self.inside_mention = bytearray(len(self.kinds) + 1)
        for mention in mentions:
            self.inside_mention[mention.start + 1 : mention.end] = b"\1" * (mention.end - mention.start - 1)
        self._sentence_bounds = [0, *self._sentence_starts(), self.end]
        self._clause_bounds = sorted({*self._sentence_bounds, *self._clause_starts()})

    def word(self, index: int) -> str:
        """Return a token's text in lower case, or "" beyond either end of the text."""
        return self.words[index] if 0 <= index < self.end else ""

    def kind(self, index: int) -> str:
        """Return a token's kind, or NEWLINE beyond either end of the text."""
        return self.kinds[index] if 0 <= index < self.end else Kind.NEWLINE

    def kinds_in(self, span: range) -> str:
        """Return the string of the kinds of a span's tokens."""
        return self.kinds[span.start : span.stop]

    def words_in(self, span: range) -> list[str]:
        """Return the words of a span, without its nodes, numbers, signs and conjunctions."""
        word_kind = Kind.WORD
        return [self.words[index] for index in span if self.kinds[index] == word_kind]

    def has_any(self, span: range, words: Collection[str]) -> bool:
        """Tell whether a span has one of these words, other than as the name of a node."""
        return any(self.words[index] in words and self.kinds[index] != Kind.NODE for index in span)

    def has_denial(self, span: range) -> bool:
        """Tell whether a span has a negation, or a word such as "wrong"."""
        return any(negates(word) or word in REJECTIONS for word in self.words_in(span))

    def sentence(self, start: int, end: int | None = None) -> range:
        """Return the sentence around a token, or around the tokens from `start` up to `end`."""
        return _span_around(self._sentence_bounds, start, end or start + 1)

    def clause(self, start: int, end: int | None = None) -> range:
        """Return the clause around a token, or around the tokens from `start` up to `end`."""
        return _span_around(self._clause_bounds, start, end or start + 1)

    def sentence_before(self, index: int) -> range:
        """Return the part of a token's own sentence that comes before it."""
        return range(self.sentence(index).start, index)

    def clause_before(self, index: int) -> range:
        """Return the part of a token's own clause that comes before it."""
        return range(self.clause(index).start, index)

    def line_above(self, start: int) -> range:
        """Return the last line of the sentence that ends where this one starts, with its line breaks."""
        previous = self.sentence(start - 1)
        last_break = self.kinds[previous.start : start].rstrip(Kind.NEWLINE).rfind(Kind.NEWLINE)
        return range(previous.start + last_break + 1, start)

    def clauses(self) -> Iterator[range]:
        """Yield each clause, or those at the two ends of a text that has very many."""
        bounds = list(pairwise(self._clause_bounds))
        del bounds[_END_CLAUSES:-_END_CLAUSES]
        return (range(start, min(end, start + _REACH)) for start, end in bounds)

    def is_in_a_question(self, index: int) -> bool:
        """Tell whether a token's sentence has a question mark."""
        return Kind.QUESTION in self.kinds_in(self.sentence(index))

    def is_on_a_list(self, index: int) -> bool:
        """Tell whether a token's line opens with a bullet or a line number."""
        earliest = max(index - _REACH, 0)
        line = self.kinds[earliest : index + 1].rpartition(Kind.NEWLINE)[2]
        return line.startswith(Kind.BULLET)

    def _sentence_starts(self) -> Iterator[int]:
        """Yield where each sentence but the first starts."""
        for sentence_break in _SENTENCE_BREAK.finditer(self.kinds):
            start, end = sentence_break.span()
            if start > 0 and end < self.end and not (self.inside_mention[start] or self._leads_into_next_line(start)):
                yield end

    def _leads_into_next_line(self, index: int) -> bool:
        """Tell whether this is a line break after a colon or a copula, so that the sentence goes on."""
        if self.kinds[index] != Kind.NEWLINE:
            return False
        return self.kinds[index - 1] in COLON_OR_EQUALS or self.words[index - 1] in COPULAS

    def _clause_starts(self) -> Iterator[int]:
        """Yield where each clause starts within a sentence. None starts inside brackets or an insertion."""
        clause_start = 0
        bracket_depth = 0
        insertion_end = 0
        for index, kind in enumerate(self.kinds[: self.end]):
            if kind in _MAY_END_A_CLAUSE:
                if self.inside_mention[index] or bracket_depth or index < insertion_end:
                    continue
                verb = self._verb_after_insertion(clause_start, index) if kind == Kind.COMMA else None
                if verb is not None:
                    insertion_end = verb
                    continue
                next_start = self._next_clause_start(clause_start, index)
                if next_start is not None:
                    clause_start = next_start
                    yield clause_start
            elif kind in _ENDS_A_SENTENCE:
                clause_start = index + 1
                bracket_depth = 0
            elif kind == Kind.OPEN:
                bracket_depth += 1
            elif kind == Kind.CLOSE:
                bracket_depth = max(bracket_depth - 1, 0)

    def _next_clause_start(self, clause_start: int, index: int) -> int | None:
        """Return where a new clause starts, if this word, comma, dash or "and" ends the present one."""
        kind = self.kinds[index]
        if kind == Kind.WORD:
            return index if self._is_a_connective(index) else None
        if kind == Kind.COMMA:
            return index + 1 if self._comma_ends_clause(clause_start, index) else None
        if kind == Kind.DASH:
            return index + 1 if self._dash_ends_clause(index) else None
        return index if self._and_starts_clause(clause_start, index) else None

    def _is_a_connective(self, index: int) -> bool:
        """Tell whether a word such as "so" starts a clause, which it does not in "is therefore 4" and "so far"."""
        if self.words[index] not in CONNECTIVES:
            return False
        return self.word(index - 1) not in COPULAS and self.word(index + 1) != "far"

    def _comma_ends_clause(self, clause_start: int, comma: int) -> bool:
        """Tell whether a comma ends its clause. "For node 5, the degree is 1" is one clause."""
        opens_with_preposition = self.word(clause_start) in ("for", "from", "at", "starting")
        if opens_with_preposition and comma - clause_start < _OPENING_PHRASE_LIMIT:
            return False
        return self.word(comma + 1) not in CONTINUATIONS and self.kinds[comma - 1 : comma + 2] != _COMMA_BETWEEN_NUMBERS

    def _dash_ends_clause(self, dash: int) -> bool:
        """Tell whether a dash is a long one, or stands between a value and the words that explain it."""
        explains = self.kind(dash + 1) == Kind.WORD and self.kind(dash - 1) in _ENDS_A_VALUE
        return self.words[dash] == "—" or explains

    def _and_starts_clause(self, clause_start: int, index: int) -> bool:
        """Tell whether an "and" is followed by a new subject, and does not only lengthen a list or a subject."""
        verb_follows = self.word(index + 2) in VERBS and self.kind(index - 1) not in NODE_OR_NUMBER
        subject_follows = self.word(index + 1) in SUBJECTS or verb_follows
        return subject_follows and not self._awaits_its_verb(clause_start, index)

    def _awaits_its_verb(self, clause_start: int, end: int) -> bool:
        """Tell whether the clause up to `end` is only a noun phrase, such as "the largest clique"."""
        if end - clause_start > _REACH or Kind.COLON in self.kinds[clause_start:end]:
            return False
        words = [word for word in self.words_in(range(clause_start, end)) if word not in CONNECTIVES]
        return bool(words) and words[0] in DETERMINERS and _ANY_VERBS.isdisjoint(words)

    def _verb_after_insertion(self, clause_start: int, comma: int) -> int | None:
        """Return the index of "is" in "the clique, where all have met, is", if this comma opens such an insertion."""
        if not self._awaits_its_verb(clause_start, comma):
            return None
        for index in range(comma + 1, min(comma + _REACH, self.end)):
            if self.kinds[index] in _ENDS_A_SENTENCE or self.kinds[index] == Kind.COLON:
                break
            if self.kinds[index - 1] == Kind.COMMA and self.words[index] in _ANY_VERBS:
                return index
        return None


def _span_around(bounds: Sequence[int], start: int, end: int) -> range:
    """Widen the tokens from `start` up to `end` to the nearest of these sorted bounds, by at most `_REACH`."""
    lower = bounds[max(bisect_right(bounds, start) - 1, 0)]
    upper = bounds[min(bisect_right(bounds, end - 1), len(bounds) - 1)]
    return range(max(lower, start - _REACH), min(upper, end + _REACH))
