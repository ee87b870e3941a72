"""What a question is about, in its own words, and how well a stretch of a reply fits that."""

import enum
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from graphgauge.verifiers.readers.values.asked import question_line
from graphgauge.verifiers.readers.values.names import Names

from graphgauge.core.graph import Node
from graphgauge.core.item import Question

from .tokens import Kind, Tokens, tokenize
from .vocabulary import (
    ANSWERS,
    COMMANDS,
    CONNECTIVES,
    COPULAS,
    FILLERS,
    GRAMMAR_WORDS,
    MODALS,
    OTHERS,
    PREPOSITIONS,
    PRONOUNS,
    PROVISIONAL,
    RELATIVES,
    concept,
    meanings,
)

_NEUTRAL = ANSWERS | CONNECTIVES | COPULAS | FILLERS | GRAMMAR_WORDS | MODALS | PRONOUNS
_NEUTRAL |= frozenset("number valid possible node nodes directed undirected weighted visiting complete".split())
_LACKING = re.compile(
    r"\b(?:(ha(?:s|ve) no|do(?:es)?(?:n't| not) have (?:any|an?))|with no|without(?: any| an?)?) "
    r"(?:edge|project|connection|neighbou?r)s?\b(?: at all)?"
)
_EXTREMES = frozenset({"least", "most"})
_TRAVERSALS = frozenset({"hamilton", "euler", "topological", "tour"})
_BEFORE_A_NODE = frozenset({"from", "to", "between", "of", "for", "at", "and", "through", "via"})


class Fit(enum.IntEnum):
    OTHER = 0  # about something else
    VAGUE = 1  # "it is 4"
    PARTIAL = 2  # "the path is ..."
    FULL = 3  # "the shortest path is ...", "the answer is ..."


@dataclass(frozen=True)
class Topic:
    """`concepts` are the question's content words, and `nodes` the nodes that it names."""

    concepts: frozenset[str]
    nodes: tuple[Node, ...]
    names: Names
    node_count: int
    counts: bool = False
    directed: bool = False
    #: Whether events change the graph, so that what it was at first is no answer.
    changing: bool = False

    @property
    def extreme(self) -> frozenset[str]:
        """The "least" or "most" that the question asks for, if any."""
        return self.concepts & _EXTREMES

    @property
    def visits_all(self) -> bool:
        """Whether the answer goes through the whole graph."""
        return bool(self.concepts & _TRAVERSALS)

    def hits(self, word: str) -> frozenset[str]:
        return self.concepts & meanings(word)

    def hits_in(self, words: Iterable[str]) -> set[str]:
        return {hit for word in words for hit in self.hits(word)}

    def is_foreign(self, word: str) -> bool:
        return word not in _NEUTRAL and not self.hits(word)

    def named(self, tokens: Tokens, span: range) -> list[Node]:
        """The nodes that a stretch is about. A route stands for its two ends."""
        found, kinds = [], tokens.kinds
        for at in span:
            if kinds[at] == Kind.NODE:
                # Among letters, one that names no node is a symbol, as in |V|. So is the N of N(4).
                real = self.names.numeric or str(tokens.values[at]) in self.names.exact
                on_the_way = at > 1 and kinds[at - 2 : at + 3] in ("N>N>N", "N-N-N")
                if real and not on_the_way and not kinds.startswith("(N)", at + 1):
                    found.append(tokens.values[at])
            elif kinds[at] == Kind.NUMBER and at and tokens.words[at - 1] in _BEFORE_A_NODE:
                node = self.names.exact.get(tokens.words[at])
                if node is not None and not kinds.startswith(Kind.DASH, at + 1):
                    found.append(node)
        return found

    def is_named(self, tokens: Tokens, span: range) -> bool:
        """Whether a stretch names the question's nodes and no others."""
        return bool(self.nodes) and set(self.named(tokens, span)) == set(self.nodes)

    def names_others(self, tokens: Tokens, span: range) -> bool:
        return not set(self.named(tokens, span)) <= set(self.nodes)

    def is_asked_of_others(self, tokens: Tokens, question: range) -> bool:
        """Whether a question in the reply is a new problem, and no step of ours."""
        words = tokens.words[question.start : question.stop]
        if self.hits_in(words) == self.concepts:
            return words[0] in ("what", "which", "how", "is", "in") and self.names_others(tokens, question)
        starts_a_line = tokens.kinds[question.start - 1] == Kind.NEWLINE
        return starts_a_line and "graph" in words and words[:2] in (["what", "is"], ["how", "many"])

    def head(self, words: Sequence[str]) -> Sequence[str]:
        """A subject without what describes it: "the shortest route" of "the shortest route that returns"."""
        first = next((at for at, word in enumerate(words) if self.hits(word)), len(words))
        for at in range(first + 1, len(words)):
            participle = words[at].endswith("ing") and not self.hits(words[at])
            if words[at] in RELATIVES or participle:
                return words[:at]
        return words

    def is_the_subject(self, words: Sequence[str]) -> bool:
        """Whether a subject is what was asked about, and not a thing near it, as "the sum of the degrees" is."""
        first = next((at for at, word in enumerate(words) if self.hits(word)), len(words))
        start = max((at for at in range(first) if words[at] == "that"), default=0)
        ends = (at for at in range(first, len(words)) if words[at] in PREPOSITIONS or words[at] in COPULAS)
        return not any(map(self.is_foreign, self.head(words[start : next(ends, len(words))])))

    def fit(self, tokens: Tokens, span: range) -> Fit:
        words = [tokens.words[at] for at in span if tokens.kinds[at] in (Kind.WORD, Kind.NUMBER)]
        fit = self.fit_of_words(words)
        if self.is_set_apart(words):
            return Fit.OTHER
        named = self.named(tokens, span)
        if not set(named) <= set(self.nodes):
            # The question's own nodes come first in "the degree of node 2, joined to node 5".
            ours_first = set(named[: len(self.nodes)]) == set(self.nodes) and (self.nodes or not self.counts)
            return Fit.PARTIAL if ours_first and fit is Fit.FULL else Fit.OTHER
        if named and self.nodes[-1] not in named:
            return Fit.OTHER
        return Fit.VAGUE if is_a_stage(self.head(words)) else fit

    def fit_of_words(self, words: Sequence[str]) -> Fit:
        hits = self.hits_in(words)
        if ANSWERS.intersection(words) or (2 * len(hits) > len(self.concepts) and hits >= self.extreme):
            return Fit.FULL
        return Fit.PARTIAL if hits else Fit.VAGUE

    def is_set_apart(self, words: Sequence[str]) -> bool:
        """As in "the other path" and "everyone else"."""
        head = self.head(words)
        return bool(OTHERS.intersection(head)) and "each" not in head and "words" not in head


def is_a_stage(words: Sequence[str]) -> bool:
    """As in "the path so far" and "the running total"."""
    for before, word in zip(["", *words], words, strict=False):
        if (word in PROVISIONAL and before not in ("depth", "breadth")) or (before, word) == ("running", "total"):
            return True
    return False


def topic_of(question: Question, names: Names) -> Topic:
    """Read the topic from the sentence that sets the task, be it a question or a command."""
    # What follows "after" is a setting, such as the number of rounds.
    asked = _task_sentence(as_property(question_line(question.prompt), question.prompt)).partition(" after ")[0]
    tokens = tokenize(asked, names, numbers=False)
    words = [word for word, kind in zip(tokens.words, tokens.kinds, strict=True) if kind == Kind.WORD]
    counts = words[:1] == ["count"] or bool(re.search(r"(?i)\b(?:how many|the (?:total )?number of)\b", asked))
    while words and words[0] in COMMANDS:
        del words[0]
    concepts = {concept(word) for word in words if word not in GRAMMAR_WORDS} - {"number"}
    if words[:1] == ["which"] or len(concepts) > 1:
        concepts -= {"node", "pair"}
    in_the_question = tokens.nodes(0, len(tokens.kinds))
    values = (value for value in question.args.values() if isinstance(value, int | str) and not isinstance(value, bool))
    nodes = tuple(value for value in values if value in in_the_question)
    directed = " directed graph" in question.prompt
    return Topic(frozenset(concepts), nodes, names, len(question.nodes), counts, directed, question.has_events)


def _task_sentence(line: str) -> str:
    """The question that ends a line, or else its first command. Later commands say how to answer."""
    sentences = line.split(". ")
    commands = (sentence for sentence in sentences if sentence.partition(" ")[0].lower() in COMMANDS)
    return sentences[-1] if line.endswith("?") else next(commands, sentences[-1])


def as_property(text: str, prompt: str) -> str:
    """Where the question asks who has no edge, that "no" is a property of nodes, and does not mean "none"."""
    if not _LACKING.search(question_line(prompt)):
        return text
    text = re.sub(
        r"(?i)\b(?:every|each|all)\b[\w ]{0,20}? ha(?:s|ve) (?:an?|at least one) \w++", "There are no nodes alone", text
    )
    text = re.sub(r"(?i)\b(?:nobody|no one|no \w++) has (?:an?|any) \w++", "All are alone", text)
    return _LACKING.sub(lambda found: "are alone" if found[1] else "alone", re.sub(r"\bisolated\b", "alone", text))
