"""What a question is about: the words, nodes and numbers that a statement in a marker may repeat."""

import re
from typing import Any

from graphgauge.verifiers.readers.values.asked import question_line
from graphgauge.verifiers.readers.values.names import Names

from graphgauge.core.answers import NO_SOLUTION
from graphgauge.core.graph import Node, Weight
from graphgauge.core.item import Question

from .tokens import Tokens, tokenize
from .vocabulary import (
    AFTER_EVENTS,
    NEGATIONS,
    NODE_WORDS,
    OPERATORS,
    PLAIN_WORDS,
    QUESTION_WORDS,
    STATES,
    UNITS,
    concept,
    related,
)

_WHAT_HAS = re.compile(r"\b[Aa] ([a-z]+) has ")
_BEFORE_A_SETTING = frozenset({"exactly", "factor", "least", "most", "than", "within", "after", "first"})
# "3 rounds" and "the damping factor 0.85" are settings. These words mean nothing without their number.
_SETTING_WORDS = frozenset({"round", "damping", "factor", "layer"})


class Topic:
    """The question "What is the degree of node 2?" has the concept `degree` and the node 2."""

    def __init__(self, question: Question, names: Names, nothing: Any) -> None:
        """`nothing` is what "none" means for the answer type."""
        line = tokenize(question_line(question.prompt), names)
        tokens = _last_sentence(line)
        words = tokens.words()
        #: The nodes that the question names, in its order, or from the start to the end.
        self.nodes: list[Node] = []
        #: Its other numbers, such as a number of rounds.
        self.settings: set[Weight] = set()
        #: Its own concepts, in its order.
        self.concepts: list[str] = []
        #: Each of its operators with the concept that follows, such as ("no", "edge").
        self.operations: set[tuple[str, str]] = set()
        places = [at for at in range(len(tokens)) if _is_a_node(tokens, at)]
        for at in range(len(tokens)):
            if at in places:
                self.nodes.append(names.exact[tokens.text(at)])
            else:
                self._add(tokens, at)
        if names_the_start_last(tokens, places):
            self.nodes.reverse()
        if not self.nodes:
            # As in "Look at node 2. What is its degree?"
            named = [names.exact[line.text(at)] for at in range(len(line)) if _is_a_node(line, at)]
            self.nodes = [node for node in named if node in question.args.values()]
        #: The nodes that it names after a setting of the scene: "In a cut of 0 from 3, which are on the side of 0?"
        self.closing_nodes = self.nodes
        if "which" in words[1:]:
            closing = tokens.texts[words.index("which", 1) :]
            self.closing_nodes = [node for node in dict.fromkeys(self.nodes) if str(node) in closing]

        asks_how_many = any(pair in " ".join(words) for pair in ("how many", "number of")) or words[:1] == ["count"]
        #: Whether the answer is a number of things.
        self.counts = asks_how_many or "degree" in self.concepts
        #: What "there is none" means: no solution, the empty list, or a count of 0.
        self.nothing = nothing
        if question.may_be_none:
            self.nothing = NO_SOLUTION
        elif question.answer_type == "integer" and self.counts:
            self.nothing = 0
        #: What the prompt calls the graph, as in "A class has these people".
        self.places = {"picture", "image", *_WHAT_HAS.findall(question.prompt[:100])}
        #: Whether it asks if something is there, and not what it is like.
        self.asks_existence = bool({"there", "have", "has", "contain"}.intersection(words))
        #: The words that a statement may use beside its concepts.
        self.plain_words = PLAIN_WORDS | {"can"}.intersection(words)
        if question.has_events:
            self.plain_words |= AFTER_EVENTS
        # A total of degrees or of neighbours is not what was asked.
        if asks_how_many or "total" in words or {"length", "flow"}.intersection(self.concepts):
            self.plain_words |= {"total"}
        #: The concepts that the question negates, as "edge" in "Which nodes have no edge?".
        self.lacking = {thing for operator, thing in self.operations if operator in NEGATIONS or operator == "without"}
        #: The concepts that a statement may use.
        self.known = {*self.concepts, *(other for own in self.concepts for other in related(own))}
        if self.lacking:
            self.known |= {"isolated"}
        self.setting_words = self.known & _SETTING_WORDS
        #: Words such as "unreachable", with whether they say that the thing exists.
        self.states = {word: exists for own in self.concepts for word, exists in STATES.get(own, {}).items()}
        #: The concepts that may follow a number.
        self.units = {unit for own in self.concepts for unit in UNITS.get(own, ())}
        if asks_how_many:
            self.units |= self.known
        if "path" in self.concepts and "weight" not in question.prompt:
            self.units |= {"edge", "hop", "step"}
        #: Whether the question has a direction, as from one node to another in a directed graph.
        self.one_way = "than" in words or (question.directed and "and" not in words)

    def _add(self, tokens: Tokens, at: int) -> None:
        word, number = tokens.word(at), tokens.number(at)
        if number is not None and word[0].isdecimal():
            self.settings.add(number)
        elif word in OPERATORS:
            self.operations.add((word, concept(tokens.word(at + 1))))
        elif word in NODE_WORDS:
            if tokens.word(at - 1) in ("many", "of") and word.endswith("s"):
                self.concepts.append("node")
        elif word[0].isalpha() and word not in PLAIN_WORDS and word not in QUESTION_WORDS | {"total"}:
            self.concepts.append(concept(word))


def introduced_by(tokens: Tokens, at: int) -> str:
    """Return the word before a node's name, or before "node" if that comes first."""
    return tokens.word(at - 2) if tokens.word(at - 1) in NODE_WORDS else tokens.word(at - 1)


def names_the_start_last(tokens: Tokens, places: list[int]) -> bool:
    """Tell whether two nodes are named against their direction, as in "node 4 is reachable from node 0"."""
    if len(places) != 2:
        return False
    return introduced_by(tokens, places[1]) in ("from", "by") or introduced_by(tokens, places[0]) == "to"


def _last_sentence(tokens: Tokens) -> Tokens:
    """Return the question without the sentences that lead up to it. Of a command, every sentence is kept."""
    if tokens.text(len(tokens) - 1) != "?":
        return tokens
    stops = [at for at, text in enumerate(tokens.texts) if text == "."]
    return tokens.part(stops[-1] + 1) if stops else tokens


def _is_a_node(tokens: Tokens, at: int) -> bool:
    """Tell a node's name from a number or a word that is written in the same way."""
    before, word, after = tokens.word(at - 1), tokens.word(at), tokens.word(at + 1)
    if tokens.text(at) not in tokens.names.exact:
        return False
    if before in NODE_WORDS:
        return True
    if not word.isdecimal():
        return tokens.text(at) not in PLAIN_WORDS
    counts_something = after.isalpha() and after.endswith("s") and after not in ("is", "has", "friends")
    return before not in _BEFORE_A_SETTING and not counts_something
