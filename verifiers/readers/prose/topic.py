"""Work out what a question is about, from its own words, and judge how well a span of a reply fits that."""

import enum
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import dropwhile, pairwise

from graphgauge.verifiers.readers.values.asked import question_line
from graphgauge.verifiers.readers.values.names import Names

from graphgauge.core.graph import Node
from graphgauge.core.item import Question

from .isolation import reword_isolation
from .kinds import Kind, kind_pattern
from .tokens import Tokens, tokenize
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
    concept_of,
    meanings_of,
    word_set,
)

#: These words fit any topic.
_NEUTRAL = ANSWERS | CONNECTIVES | COPULAS | FILLERS | GRAMMAR_WORDS | MODALS | PRONOUNS
_NEUTRAL |= word_set("number valid possible node nodes directed undirected weighted visiting complete")
_EXTREMES = word_set("least most")
_TRAVERSALS = word_set("hamilton euler topological tour")
_BEFORE_A_NODE = word_set("from to between of for at and through via")
_ASKS_FOR_COUNT = re.compile(r"(?i)\b(?:how many|the (?:total )?number of)\b")
_WORD_OR_NUMBER = frozenset({Kind.WORD, Kind.NUMBER})
_MIDDLE_OF_A_ROUTE = kind_pattern("(?<= NODE ARROW ) NODE ARROW NODE | (?<= NODE DASH ) NODE DASH NODE")
_BRACKETED_NODE = Kind.OPEN + Kind.NODE + Kind.CLOSE


class Fit(enum.IntEnum):
    """How surely a statement is about what the question asks. The examples are for a shortest path."""

    NONE = 0  # it is about something else, or asserts nothing
    VAGUE = 1  # "it is ..."
    PARTIAL = 2  # "the path is ..."
    FULL = 3  # "the shortest path is ...", "the answer is ..."


@dataclass(frozen=True)
class Topic:
    """What a question is about."""

    #: The concepts of the question's content words, such as "least" and "path".
    concepts: frozenset[str]
    #: The nodes that the question names, in the order of its arguments.
    asked_nodes: tuple[Node, ...]
    names: Names
    node_count: int
    asks_for_count: bool = False
    directed: bool = False
    #: Whether events change the graph, so that what it was at first is no answer.
    has_events: bool = False

    @property
    def extremes(self) -> frozenset[str]:
        """The "least" or "most" that the question asks for, if any."""
        return self.concepts & _EXTREMES

    @property
    def visits_all(self) -> bool:
        """Whether the answer goes through the whole graph."""
        return bool(self.concepts & _TRAVERSALS)

    def concepts_for(self, word: str) -> frozenset[str]:
        """Return those of the question's concepts that a word may stand for."""
        return self.concepts & meanings_of(word)

    def concepts_in(self, words: Iterable[str]) -> set[str]:
        """Return those of the question's concepts that any of these words may stand for."""
        return {concept for word in words for concept in self.concepts_for(word)}

    def is_off_topic(self, word: str) -> bool:
        """Tell whether a word has a meaning of its own that is none of the question's."""
        return word not in _NEUTRAL and not self.concepts_for(word)

    def nodes_named(self, tokens: Tokens, span: range) -> list[Node]:
        """Return the nodes that a span is about. A route stands for its two ends."""
        named = []
        for index in span:
            if index in tokens.nodes:
                if self._is_spoken_of(tokens, index):
                    named.append(tokens.nodes[index])
            elif index in tokens.numbers and index > 0 and tokens.words[index - 1] in _BEFORE_A_NODE:
                # Where the answer is a number, the 2 of "the degree of 2" was taken for one.
                node = self.names.exact.get(tokens.words[index])
                if node is not None and not tokens.kinds.startswith(Kind.DASH, index + 1):
                    named.append(node)
        return named

    def names_asked_nodes(self, tokens: Tokens, span: range) -> bool:
        """Tell whether a span names all of the question's nodes, and no others."""
        return bool(self.asked_nodes) and set(self.nodes_named(tokens, span)) == set(self.asked_nodes)

    def names_other_nodes(self, tokens: Tokens, span: range) -> bool:
        """Tell whether a span names a node that the question does not."""
        return not set(self.nodes_named(tokens, span)) <= set(self.asked_nodes)

    def is_another_problem(self, tokens: Tokens, question: range) -> bool:
        """Tell whether a question in the reply sets a new problem, and is no step in solving ours."""
        words = tokens.words[question.start : question.stop]
        if self.concepts_in(words) == self.concepts:
            return words[0] in ("what", "which", "how", "is", "in") and self.names_other_nodes(tokens, question)
        starts_a_line = tokens.kinds[question.start - 1] == Kind.NEWLINE
        return starts_a_line and "graph" in words and words[:2] in (["what", "is"], ["how", "many"])

    def head_of(self, words: Sequence[str]) -> Sequence[str]:
        """Return a subject without what describes it: "the shortest route" of "the shortest route that returns"."""
        for index in range(self._first_on_topic(words) + 1, len(words)):
            word = words[index]
            is_participle = word.endswith("ing") and not self.concepts_for(word)
            if word in RELATIVES or is_participle:
                return words[:index]
        return words

    def is_the_subject(self, words: Sequence[str]) -> bool:
        """Tell whether a subject is what was asked about, and not a thing near it, as "the sum of the degrees" is."""
        first = self._first_on_topic(words)
        # The noun phrase around that word runs from any "that" to the next preposition or copula.
        start = max((index for index in range(first) if words[index] == "that"), default=0)
        end = first
        while end < len(words) and words[end] not in PREPOSITIONS and words[end] not in COPULAS:
            end += 1
        return not any(map(self.is_off_topic, self.head_of(words[start:end])))

    def is_another_thing(self, words: Sequence[str]) -> bool:
        """Tell whether a subject is set apart from the answer, as "the other path" and "everyone else" are."""
        head = self.head_of(words)
        # "Each other" and "in other words" set nothing apart.
        return not OTHERS.isdisjoint(head) and "each" not in head and "words" not in head

    def fit(self, tokens: Tokens, span: range) -> Fit:
        """Judge how well a span fits the question, by its words and by the nodes that it names."""
        words = [tokens.words[index] for index in span if tokens.kinds[index] in _WORD_OR_NUMBER]
        if self.is_another_thing(words):
            return Fit.NONE
        fit = self.fit_of_words(words)
        named = self.nodes_named(tokens, span)
        if not set(named) <= set(self.asked_nodes):
            return Fit.PARTIAL if fit is Fit.FULL and self._asked_nodes_come_first(named) else Fit.NONE
        if named and self.asked_nodes[-1] not in named:
            return Fit.NONE
        return Fit.VAGUE if is_provisional(self.head_of(words)) else fit

    def fit_of_words(self, words: Sequence[str]) -> Fit:
        """Judge how well words fit: fully if they say "answer", or have most of the concepts and any extreme."""
        concepts = self.concepts_in(words)
        has_most_concepts = 2 * len(concepts) > len(self.concepts)
        if not ANSWERS.isdisjoint(words) or (has_most_concepts and concepts >= self.extremes):
            return Fit.FULL
        return Fit.PARTIAL if concepts else Fit.VAGUE

    def _first_on_topic(self, words: Sequence[str]) -> int:
        """Return the index of the first word that stands for a concept of the question, or the number of words."""
        for index, word in enumerate(words):
            if self.concepts_for(word):
                return index
        return len(words)

    def _is_spoken_of(self, tokens: Tokens, index: int) -> bool:
        """Tell whether a token of the kind NODE is a node that the text speaks of, and no symbol or mere waypoint."""
        # Among letters, one that names no node is a symbol, as in |V|. So is the N of N(4).
        is_a_name = self.names.numeric or str(tokens.nodes[index]) in self.names.exact
        is_a_function = tokens.kinds.startswith(_BRACKETED_NODE, index + 1)
        return is_a_name and not is_a_function and not _MIDDLE_OF_A_ROUTE.match(tokens.kinds, index)

    def _asked_nodes_come_first(self, named: Sequence[Node]) -> bool:
        """Tell whether the question's nodes are named before others, as in "the degree of node 2, joined to node 5"."""
        if not self.asked_nodes:
            # A count for some nodes is not the count for the graph.
            return not self.asks_for_count
        return set(named[: len(self.asked_nodes)]) == set(self.asked_nodes)


def is_provisional(words: Sequence[str]) -> bool:
    """Tell whether words name a stage of the work, as "the path so far" and "the running total" do."""
    for previous, word in pairwise(["", *words]):
        # "Depth first" names a search.
        if word in PROVISIONAL and previous not in ("depth", "breadth"):
            return True
        if previous == "running" and word == "total":
            return True
    return False


def topic_of(question: Question, names: Names) -> Topic:
    """Read the topic from the sentence that sets the task, be it a question or a command."""
    line = reword_isolation(question_line(question.prompt), question.prompt)
    # What follows "after" is a setting, such as the number of rounds.
    sentence = _task_sentence(line).partition(" after ")[0]
    tokens = tokenize(sentence, names, prefer_numbers=False)
    words = [word for word, kind in zip(tokens.words, tokens.kinds, strict=True) if kind == Kind.WORD]
    return Topic(
        concepts=_concepts_asked(words),
        asked_nodes=_nodes_asked(question, tokens),
        names=names,
        node_count=len(question.nodes),
        asks_for_count=words[:1] == ["count"] or bool(_ASKS_FOR_COUNT.search(sentence)),
        directed=" directed graph" in question.prompt,
        has_events=question.has_events,
    )


def _task_sentence(line: str) -> str:
    """Return the question that ends a line, or else its first command. Later commands say how to answer."""
    sentences = line.split(". ")
    if not line.endswith("?"):
        for sentence in sentences:
            if sentence.partition(" ")[0].lower() in COMMANDS:
                return sentence
    return sentences[-1]


def _concepts_asked(words: Sequence[str]) -> frozenset[str]:
    """Return the concepts that the words of a task ask about. "Node" is one only if there is no other."""
    words = list(dropwhile(lambda word: word in COMMANDS, words))
    concepts = {concept_of(word) for word in words if word not in GRAMMAR_WORDS} - {"number"}
    if words[:1] == ["which"] or len(concepts) > 1:
        concepts -= {"node", "pair"}
    return frozenset(concepts)


def _nodes_asked(question: Question, tokens: Tokens) -> tuple[Node, ...]:
    """Return those arguments of the question that its sentence, given as tokens, names as nodes."""
    named = list(tokens.nodes.values())
    return tuple(
        argument
        for argument in question.args.values()
        if isinstance(argument, int | str) and not isinstance(argument, bool) and argument in named
    )
