"""What a question is about: the words, nodes and numbers that a statement in a marker may repeat."""

import re
from typing import NamedTuple

from graphgauge.verifiers.readers.values.asked import question_line
from graphgauge.verifiers.readers.values.names import Names

from graphgauge.core.answers import NO_SOLUTION, Answer
from graphgauge.core.graph import Node, Weight
from graphgauge.core.item import Question

from .lexer import tokenize
from .tokens import Tokens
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
    related_concepts,
)

# A prompt that tells a story says within so many characters what stands for the graph: "A class has these people".
_WHAT_HAS = re.compile(r"\b[Aa] ([a-z]+) has ")
_OPENING_OF_A_PROMPT = 100
_BEFORE_A_SETTING = frozenset({"exactly", "factor", "least", "most", "than", "within", "after", "first"})
# "3 rounds" and "the damping factor 0.85" are settings. These words mean nothing without their number.
_SETTING_WORDS = frozenset({"round", "damping", "factor", "layer"})
_NO_CONCEPTS = PLAIN_WORDS | QUESTION_WORDS | {"total"}
_EXISTENCE_WORDS = frozenset({"there", "have", "has", "contain"})


class Operation(NamedTuple):
    """A word that changes a meaning, with the concept that follows it, such as "no" and "edge"."""

    operator: str
    concept: str


class Topic:
    """What a question is about. "What is the degree of node 2?" has the concept `degree` and the node 2."""

    def __init__(self, question: Question, names: Names, none_means: Answer, may_be_a_count: bool) -> None:
        """Read the question's line of a prompt. The last two arguments are those of the answer type's `Grammar`."""
        line = tokenize(question_line(question.prompt), names)
        tokens = _last_sentence(line)
        words = tokens.words()
        node_places = _node_places(tokens)

        #: The nodes that the question names, in its order, or from the start to the end.
        self.nodes = _nodes_in_order(tokens, node_places) or _arguments_named(line, question)
        #: The nodes that it names after it has set the scene: "In a cut of 0 from 3, which are on the side of 0?"
        self.closing_nodes = _nodes_after_which(tokens, self.nodes)
        #: Whether the question has a direction, as from one node to another in a directed graph.
        self.one_way = "than" in words or (question.directed and "and" not in words)

        #: Its other numbers, such as a number of rounds.
        self.settings: set[Weight] = set()
        #: Its own concepts, in its order.
        self.concepts: list[str] = []
        #: Each of its operators with the concept that follows.
        self.operations: set[Operation] = set()
        for at in range(len(tokens)):
            if at not in node_places:
                self._note_token(tokens, at)
        #: The concepts that the question negates, as "edge" in "Which nodes have no edge?".
        self.lacking = {thing for operator, thing in self.operations if operator in NEGATIONS or operator == "without"}

        asks_how_many = _asks_how_many(words)
        #: Whether the answer is a number of things.
        self.counts = asks_how_many or "degree" in self.concepts
        #: Whether it asks if something is there, and not what it is like.
        self.asks_existence = not _EXISTENCE_WORDS.isdisjoint(words)
        #: What "there is none" means: no solution, the empty list, or a count of 0.
        self.none_means = none_means
        if question.may_be_none:
            self.none_means = NO_SOLUTION
        elif may_be_a_count and self.counts:
            self.none_means = 0

        #: The concepts that a statement may use.
        self.known = self._known_concepts()
        #: The words that a statement may use beside those.
        self.plain_words = self._plain_words(words, question, asks_how_many)
        #: The concepts that may follow a number.
        self.units = self._units(question, asks_how_many)
        #: The concepts that a statement may use only with one of the settings.
        self.setting_words = self.known & _SETTING_WORDS
        #: What the prompt calls the graph, as in "A class has these people".
        self.graph_nouns = {"picture", "image", *_WHAT_HAS.findall(question.prompt[:_OPENING_OF_A_PROMPT])}
        #: Words such as "unreachable", with whether they say that the thing exists.
        self.states: dict[str, bool] = {}
        for asked in self.concepts:
            self.states |= STATES.get(asked, {})

    def _note_token(self, tokens: Tokens, at: int) -> None:
        """Note a token of the question that is no node as a setting, an operation or a concept, if it is one."""
        word = tokens.word(at)
        if word[0].isdecimal() and (number := tokens.number(at)) is not None:
            self.settings.add(number)
        elif word in OPERATORS:
            self.operations.add(Operation(word, concept(tokens.word(at + 1))))
        elif word in NODE_WORDS:
            # Nodes are what is asked about only in "how many nodes" and "the number of nodes".
            if tokens.word(at - 1) in ("many", "of") and word.endswith("s"):
                self.concepts.append("node")
        elif word[0].isalpha() and word not in _NO_CONCEPTS:
            self.concepts.append(concept(word))

    def _known_concepts(self) -> set[str]:
        """Return the question's concepts, and those that an answer uses for the same things."""
        known = set(self.concepts)
        for asked in self.concepts:
            known.update(related_concepts(asked))
        if self.lacking:
            known.add("isolated")
        return known

    def _plain_words(self, words: list[str], question: Question, asks_how_many: bool) -> frozenset[str]:
        """Return the words that any statement may have, and the few more that this question allows."""
        more = set()
        if "can" in words:
            more.add("can")
        if question.has_events:
            more |= AFTER_EVENTS
        # A total of degrees or of neighbours is not what was asked.
        if asks_how_many or "total" in words or "length" in self.concepts or "flow" in self.concepts:
            more.add("total")
        return PLAIN_WORDS | more

    def _units(self, question: Question, asks_how_many: bool) -> set[str]:
        """Return the concepts in which the answer may be counted or measured."""
        units = {unit for asked in self.concepts for unit in UNITS.get(asked, ())}
        if asks_how_many:
            units |= self.known
        if "path" in self.concepts and "weight" not in question.prompt:
            units |= {"edge", "hop", "step"}
        return units


def word_before_node(tokens: Tokens, at: int) -> str:
    """Return the word before the name at this place, or before "node" if that comes first: "from" in "from node 2"."""
    return tokens.word(at - 2) if tokens.word(at - 1) in NODE_WORDS else tokens.word(at - 1)


def names_the_start_last(tokens: Tokens, places: list[int]) -> bool:
    """Tell whether the places are of two nodes named against their direction, as in "4 is reachable from 0"."""
    if len(places) != 2:
        return False
    first, second = places
    return word_before_node(tokens, second) in ("from", "by") or word_before_node(tokens, first) == "to"


def _last_sentence(tokens: Tokens) -> Tokens:
    """Return the question without the sentences that lead up to it. Of a command, every sentence is kept."""
    if tokens.last() != "?":
        return tokens
    stops = [at for at, text in enumerate(tokens.texts) if text == "."]
    return tokens.part(stops[-1] + 1) if stops else tokens


def _asks_how_many(words: list[str]) -> bool:
    """Tell whether a question has "how many" or "number of", or opens with "count"."""
    sentence = " ".join(words)
    return "how many" in sentence or "number of" in sentence or words[:1] == ["count"]


def _nodes_in_order(tokens: Tokens, places: list[int]) -> list[Node]:
    """Return the nodes at these places. Of a start and an end, the start comes first."""
    nodes = [tokens.names.exact[tokens.text(at)] for at in places]
    if names_the_start_last(tokens, places):
        nodes.reverse()
    return nodes


def _arguments_named(line: Tokens, question: Question) -> list[Node]:
    """Return the question's arguments that any sentence of its line names: "Look at node 2. What is its degree?"."""
    named = [line.names.exact[line.text(at)] for at in _node_places(line)]
    return [node for node in named if node in question.args.values()]


def _nodes_after_which(tokens: Tokens, nodes: list[Node]) -> list[Node]:
    """Return those of the nodes that are named after a "which" inside the sentence. Without one, return them all."""
    words = tokens.words()
    if "which" not in words[1:]:
        return nodes
    closing = tokens.texts[words.index("which", 1) :]
    return [node for node in dict.fromkeys(nodes) if str(node) in closing]


def _node_places(tokens: Tokens) -> list[int]:
    """Return the places at which a question names a node."""
    return [at for at in range(len(tokens)) if _is_a_node(tokens, at)]


def _is_a_node(tokens: Tokens, at: int) -> bool:
    """Tell whether a token is a node's name, and not a number or a word that is written in the same way."""
    text = tokens.text(at)
    if text not in tokens.names.exact:
        return False
    before = tokens.word(at - 1)
    if before in NODE_WORDS:
        return True
    if not text.isdecimal():
        return text not in PLAIN_WORDS
    after = tokens.word(at + 1)
    counts_something = after.isalpha() and after.endswith("s") and after not in ("is", "has", "friends")
    return before not in _BEFORE_A_SETTING and not counts_something
