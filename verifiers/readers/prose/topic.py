"""What a question is about, in its own words, and how well a stretch of a reply fits that."""

import enum
import re
from dataclasses import dataclass
from functools import cached_property

from graphgauge.core.graph import Node
from graphgauge.core.item import Question

from ..asked import question_line
from ..names import Names
from .tokens import Tokens, tokenize
from .vocabulary import ANSWERS, CONNECTIVES, COPULAS, FILLERS, GRAMMAR_WORDS, PRONOUNS, PROVISIONAL, concept, meanings

_NEUTRAL = (
    ANSWERS
    | CONNECTIVES
    | COPULAS
    | FILLERS
    | GRAMMAR_WORDS
    | PRONOUNS
    | {"number", "valid", "possible", "node", "directed", "undirected", "weighted", "must"}
)
_LACKING = re.compile(
    r"\b(?:(ha(?:s|ve) no|do(?:es)?(?:n't| not) have (?:any|an?))|with no|without(?: any| an?)?) "
    r"(?:edge|project|connection|neighbou?r)s?\b(?: at all)?"
)
_EXTREMES = frozenset({"least", "most"})
_BEFORE_A_NODE = frozenset({"from", "to", "between", "of", "for", "at", "and", "through", "via"})


class Fit(enum.IntEnum):
    OTHER = 0  # about other nodes
    VAGUE = 1  # "it is 4"
    PARTIAL = 2  # "the path is ..."
    FULL = 3  # "the shortest path is ...", "the answer is ..."


@dataclass(frozen=True)
class Topic:
    """`concepts` are the question's content words, and `nodes` the nodes that it names."""

    concepts: frozenset[str]
    nodes: tuple[Node, ...]
    names: Names
    counts: bool = False
    directed: bool = False
    #: Whether events change the graph, so that what it was at first is no answer.
    changing: bool = False

    @cached_property
    def _needed(self) -> frozenset[str]:
        return self.concepts & _EXTREMES

    def hits(self, word: str) -> frozenset[str]:
        return self.concepts & meanings(word)

    def named(self, tokens: Tokens, span: range) -> list[Node]:
        """The nodes that a stretch is about. A route stands for its two ends."""
        found, kinds = [], tokens.kinds
        for at in span:
            if kinds[at] == "N":
                # Among letters, one that names no node is a symbol, as in |V|.
                real = self.names.numeric or str(tokens.values[at]) in self.names.exact
                if (
                    real
                    and not kinds.startswith("(N)", at + 1)
                    and not (at > 1 and kinds[at - 2 : at + 3] in ("N>N>N", "N-N-N"))
                ):
                    found.append(tokens.values[at])
            elif kinds[at] == "9" and at and tokens.words[at - 1] in _BEFORE_A_NODE:
                if (node := self.names.exact.get(tokens.words[at])) is not None and kinds[at + 1 : at + 2] != "-":
                    found.append(node)
        return found

    def is_named(self, tokens: Tokens, span: range) -> bool:
        return bool(self.nodes) and set(self.named(tokens, span)) == set(self.nodes)

    def is_all_of(self, tokens: Tokens, span: range) -> bool:
        """Whether a stretch speaks of the topic and of nothing else."""
        words = (tokens.words[at] for at in span if tokens.kinds[at] == "w")
        return all(word in _NEUTRAL or self.hits(word) for word in words)

    def is_asked_of_others(self, tokens: Tokens, span: range) -> bool:
        hits = {hit for at in span for hit in self.hits(tokens.words[at])}
        opening, elsewhere = (
            tokens.words[span.start : span.start + 2],
            not set(self.named(tokens, span)) <= set(self.nodes),
        )
        if hits == self.concepts:
            return elsewhere and opening[0] in ("what", "which", "how", "is", "in")
        starts_a_line = tokens.kinds[span.start - 1] == "\n" and "graph" in tokens.words[span.start : span.stop]
        return starts_a_line and opening in (["what", "is"], ["how", "many"])

    def fit(self, tokens: Tokens, span: range) -> Fit:
        words = [tokens.words[at] for at in span if tokens.kinds[at] in "w9"]
        hits = {hit for word in words for hit in self.hits(word)}
        full = 2 * len(hits) > len(self.concepts) and hits >= self._needed
        fit = Fit.FULL if (hits and full) or ANSWERS.intersection(words) else Fit.PARTIAL if hits else Fit.VAGUE
        if "else" in words or ("other" in words and "each" not in words and "words" not in words):
            return Fit.OTHER
        named = self.named(tokens, span)
        if not set(named) <= set(self.nodes):
            # The question's own nodes come first in "the degree of node 2, joined to node 5".
            ours_first = set(named[: len(self.nodes)]) == set(self.nodes) and (self.nodes or not self.counts)
            return Fit.PARTIAL if ours_first and fit is Fit.FULL else Fit.OTHER
        if named and self.nodes[-1] not in named:
            return Fit.OTHER
        return Fit.VAGUE if _is_a_stage(words) else fit


def _is_a_stage(words: list[str]) -> bool:
    return any(
        word in PROVISIONAL and before not in ("depth", "breadth")
        for before, word in zip(["", *words], words, strict=False)
    )


def topic_of(question: Question, names: Names) -> Topic:
    # What follows "after" is a setting, such as the number of rounds.
    asked = as_property(question_line(question.prompt), question.prompt).rpartition(". ")[2].partition(" after ")[0]
    tokens = tokenize(asked, names, numbers=False)
    words = [word for word, kind in zip(tokens.words, tokens.kinds, strict=True) if kind == "w"]
    concepts = {concept(word) for word in words if word not in GRAMMAR_WORDS}
    if words[:1] == ["which"] or len(concepts) > 1:
        concepts -= {"node", "pair"}
    nodes = (value for value in question.args.values() if isinstance(value, int | str) and not isinstance(value, bool))
    own = tuple(node for node in nodes if node in tokens.nodes(0, len(tokens.kinds)))
    counts, directed = words[:2] == ["how", "many"], " directed graph" in question.prompt
    return Topic(frozenset(concepts), own, names, counts, directed, question.has_events)


def as_property(text: str, prompt: str) -> str:
    """Where the question asks who has no edge, that "no" is a property of nodes, and does not mean "none"."""
    if not _LACKING.search(question_line(prompt)):
        return text
    text = re.sub(
        r"(?i)\b(?:every|each|all)\b[\w ]{0,20}? ha(?:s|ve) (?:an?|at least one) \w++", "There are no nodes alone", text
    )
    text = re.sub(r"(?i)\b(?:nobody|no one|no \w++) has (?:an?|any) \w++", "All are alone", text)
    return _LACKING.sub(lambda found: "are alone" if found[1] else "alone", re.sub(r"\bisolated\b", "alone", text))
