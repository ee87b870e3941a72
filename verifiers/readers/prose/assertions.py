"""Judge whether a clause asserts the value that it mentions. A value is asserted in one of five ways:

the degree of node 2 is VALUE       after a copula
node 2 has VALUE neighbours         as a count of what was asked about
VALUE has the highest rank          as the subject
VALUE.                              alone
we take VALUE                       anywhere, if it is a long list, which is never written by chance
"""

from collections.abc import Sequence
from functools import cached_property

from graphgauge.core.answers import Answer

from .clauses import Prose
from .counts import fit_as_count, is_likely_the_number
from .fragments import covers_the_graph, is_fragment
from .grammars import GROUPS, NODE, NODE_SET, NUMBER, SEQUENCE, Grammar
from .kinds import COLON_OR_EQUALS, STOP_OR_NEWLINE, Kind
from .mentions import Mention
from .restated import is_restated
from .standalone import continues_a_list, fit_alone
from .topic import Fit, Topic, is_provisional
from .vocabulary import (
    CONNECTIVES,
    COPULAS,
    FILLERS,
    HEDGES,
    PRONOUNS,
    REJECTIONS,
    RELATIONS,
    ROUTE_WORDS,
    SEVERAL,
    VERBS,
    concept_of,
    negates,
    word_set,
)

# A copula is looked for among so many tokens before the value.
_COPULA_REACH = 8
# "Bo is added to the set" has its preposition within so many tokens of the node.
_MEMBERSHIP_REACH = 4
# A list of so many entries is not written by chance.
_LONG_SEQUENCE = 3
_LONG_PAIR_LIST = 2

#: A subject that has only these words, such as "so I think it", may well be the answer.
_EMPTY_SUBJECT = PRONOUNS | FILLERS | COPULAS | HEDGES | CONNECTIVES
_EMPTY_SUBJECT |= word_set("they think believe should would full complete")
_AFTER_A_SUBJECT = VERBS | word_set("both all each")
_FILLERS = FILLERS | word_set("but no")
_FILLER_KINDS = frozenset({Kind.WORD, Kind.THEN})
_LAYOUT = frozenset({Kind.BULLET, Kind.OPEN, Kind.NEWLINE})
_LAYOUT_AND_SEPARATORS = _LAYOUT | {Kind.AND, Kind.DASH, Kind.COMMA}


class ValueInClause:
    """A mentioned value, or a run of alternatives, with the clause that it stands in."""

    def __init__(self, prose: Prose, alternatives: Sequence[Mention[Answer]], grammar: Grammar, topic: Topic) -> None:
        self.prose = prose
        self.grammar = grammar
        self.topic = topic
        self.first = alternatives[0]
        self.start = alternatives[0].start
        self.end = alternatives[-1].end
        self.clause = prose.clause(self.start, self.end)
        #: The parts of the clause on either side of the value.
        self.before = range(self.clause.start, self.start)
        self.after = range(self.end, self.clause.stop)

    def fit(self) -> Fit:
        """Judge how surely the clause gives this value as the answer to the question."""
        fit = self._fit_as_asserted()
        if fit is Fit.NONE:
            if not self._is_likely_the_answer():
                return Fit.NONE
            fit = Fit.VAGUE
        return Fit.FULL if self._is_whole_answer() else fit

    def is_on_subject(self) -> bool:
        """Tell whether the clause calls the value the very thing that was asked about, and not a thing near it."""
        is_named_afterwards = self.grammar is SEQUENCE and self.prose.word(self.end) in COPULAS
        description = self.after if is_named_afterwards else self._subject
        return self.topic.is_the_subject(self.prose.words_in(description))

    # The parts of the clause.

    @cached_property
    def _copula(self) -> int | None:
        """The index of the "is", or the token that does its work, if only fillers stand between it and the value."""
        prose = self.prose
        for index in reversed(self.before[-_COPULA_REACH:]):
            kind = prose.kinds[index]
            word = prose.words[index]
            if kind in COLON_OR_EQUALS or (word in COPULAS and kind == Kind.WORD):
                return index
            if self.grammar is NODE and word in ("goes", "belongs"):
                return index
            if self.grammar is NODE_SET and kind == Kind.TO and prose.word(index - 1) in RELATIONS:
                # "Node 1 is adjacent to 0, 2 and 3"
                return index if self.topic.concepts_for(prose.word(index - 1)) else None
            # "Degree 4" and "a length of 6" have no copula, and neither has "the neighbours 0, 2 and 3".
            is_on_topic = kind == Kind.WORD and word not in RELATIONS and bool(self.topic.concepts_for(word))
            if self.grammar is NUMBER and (is_on_topic or word == "total"):
                return index if self._labels_the_number(index) else None
            if is_on_topic and self._labels_the_nodes(index):
                return index
            if kind not in _LAYOUT and kind != Kind.TO and (word == "no" or not self._is_filler(index)):
                break
        return None

    @cached_property
    def _subject(self) -> range:
        """What is said before the value, without any heading: "the tour is" of "Solution: the tour is"."""
        colon = self.prose.kinds.rfind(Kind.COLON, self.clause.start, self._copula or self.clause.start)
        after_heading = range(colon + 1, self.start)
        return after_heading if colon >= 0 and self.prose.words_in(after_heading) else self.before

    def _labels_the_number(self, index: int) -> bool:
        """Tell whether a word names the number after it, as in "degree 4" but not in "edge 4" or "at most 4"."""
        concept = concept_of(self.prose.words[index])
        if concept in ("least", "most"):
            return self.prose.word(index + 1) == "of"
        return concept not in ("path", "edge", "node")

    def _labels_the_nodes(self, index: int) -> bool:
        """Tell whether a word names the nodes after it, as in "the neighbours 0, 2" but not "the neighbours of 1"."""
        prose = self.prose
        if index == self.clause.start or prose.kind(self.end) == Kind.COLON:
            return False
        return "of" not in prose.words[index : self.start] and prose.word(self.start - 1) != "from"

    def _is_filler(self, index: int) -> bool:
        """Tell whether a token is a word that may stand before this form of value, and says nothing of it."""
        if self.prose.kinds[index] not in _FILLER_KINDS:
            return False
        word = self.prose.words[index]
        if word in _FILLERS:
            return True
        if self.grammar is SEQUENCE:
            return word in ROUTE_WORDS
        return self.grammar is NODE_SET and concept_of(word) == "node"

    def _has_only_fillers(self, span: range) -> bool:
        """Tell whether a span has nothing but fillers, layout and separators."""
        return all(self.prose.kinds[index] in _LAYOUT_AND_SEPARATORS or self._is_filler(index) for index in span)

    def _fit_of(self, span: range) -> Fit:
        """Judge how well a span fits the question."""
        return self.topic.fit(self.prose.tokens, span)

    # The ways of asserting a value.

    def _fit_as_asserted(self) -> Fit:
        """Find the way in which the clause asserts the value, and judge it by that way's rule."""
        prose = self.prose
        count_fit = None
        if self.grammar is NUMBER:
            if prose.kind(self.start - 1) == Kind.BULLET and prose.kind(self.end) == Kind.WORD:
                return Fit.NONE  # a list's line, such as "- 2 units go this way"
            count_fit = fit_as_count(prose, self.topic, self.end, self.clause)
        copula = self._copula
        if copula is None and self._has_only_fillers(self.before):
            return self._fit_at_start_of_clause(count_fit)
        verb_follows = prose.word(self.end) in VERBS
        if copula is not None and prose.kinds[copula] == Kind.COLON and verb_follows:
            return self._fit_as_subject()
        if self._is_denied():
            return Fit.NONE
        if self._is_route_called_the_answer():
            return Fit.FULL
        if count_fit:
            return count_fit
        if copula is None or verb_follows:
            return Fit.NONE
        fit = self._fit_after_copula(copula)
        if count_fit is not None and "length" in self.topic.concepts:
            return min(fit, Fit.PARTIAL)  # "The shortest path is 2 edges" does not give its length.
        return fit

    def _fit_at_start_of_clause(self, count_fit: Fit | None) -> Fit:
        """Judge a value that has only fillers before it. `count_fit` is its fit as a count, if it is one."""
        prose = self.prose
        if prose.word(self.clause.start) == "but":
            # "Not 3 but 4"
            return Fit.VAGUE if prose.has_denial(prose.sentence_before(self.start)) else Fit.NONE
        if prose.word(self.end) in _AFTER_A_SUBJECT or (self.grammar is NODE and prose.kind(self.end) == Kind.WORD):
            return self._fit_as_subject()
        if count_fit:
            return count_fit
        opens_sentence = self._has_only_fillers(prose.sentence_before(self.clause.start))
        whole_run = Mention(self.start, self.end, self.first.value, self.first.in_lines)
        return fit_alone(prose, whole_run, self.grammar, self.topic, opens_sentence)

    def _is_route_called_the_answer(self) -> bool:
        """Tell whether a whole route is named afterwards: "on a closer look 0 -> 2 -> 3 is the shortest path"."""
        if self.grammar is not SEQUENCE or self.prose.word(self.end) not in COPULAS:
            return False
        return not is_fragment(self.first.value, self.grammar, self.topic) and self._fit_as_subject() is Fit.FULL

    def _fit_after_copula(self, copula: int) -> Fit:
        """Judge "SUBJECT is VALUE" by its subject."""
        prose = self.prose
        if self._is_restated():
            return Fit.NONE
        fit = self._fit_of(self.before)
        if fit is Fit.FULL:
            return Fit.FULL
        nearest = self._nearest_subject(copula)
        if fit is Fit.NONE and len(self.topic.concepts) > 1 and self._fit_of(nearest) is Fit.FULL:
            return Fit.FULL
        if self._is_set_aside():
            return Fit.NONE
        if self.first.in_lines:
            return Fit.PARTIAL
        if fit is not Fit.VAGUE:
            return fit
        if prose.kinds[copula] == Kind.EQUALS:
            # In "|N(4)| = 3", the 3 is a size.
            is_a_size = self.grammar is NODE_SET and prose.kinds[self.start] == Kind.NODE
            return Fit.NONE if is_a_size else Fit.VAGUE
        subject = prose.words_in(nearest if self.grammar is NUMBER else self.before)
        may_be_the_answer = prose.words[copula] == "total" or _EMPTY_SUBJECT.issuperset(subject)
        return Fit.VAGUE if may_be_the_answer or self.topic.names_asked_nodes(prose.tokens, self.before) else Fit.NONE

    def _nearest_subject(self, copula: int) -> range:
        """Return the tokens up to and with the copula, from a ", which" before it or else from the clause's start."""
        after_comma = self.prose.kinds.rfind(Kind.COMMA, self.clause.start, copula) + 1
        start = after_comma if self.prose.word(after_comma) == "which" else self.clause.start
        return range(start, copula + 1)

    def _fit_as_subject(self) -> Fit:
        """Judge "VALUE is PREDICATE" by its predicate."""
        prose = self.prose
        if prose.has_denial(self.after):
            return Fit.NONE
        fit = self._fit_of_predicate()
        if self.grammar is NODE_SET:
            return self._fit_of_set_as_subject(fit)
        if fit is Fit.FULL:
            return Fit.FULL
        if fit is not Fit.PARTIAL or self.grammar is NUMBER:
            return Fit.NONE
        if self.grammar is NODE and "most" not in map(concept_of, prose.words_in(self.after)):
            return Fit.NONE
        return Fit.PARTIAL

    def _fit_of_predicate(self) -> Fit:
        """Judge the words after the value. A comparison fits only in part, and what follows "than" not at all."""
        for index in self.after:
            if self.prose.words[index] == "than":
                return min(self._fit_of(range(self.end, index)), Fit.PARTIAL)
        return self._fit_of(self.after)

    def _fit_of_set_as_subject(self, predicate_fit: Fit) -> Fit:
        """Judge a set of nodes that is the subject of its clause, given the fit of its predicate."""
        prose = self.prose
        states_a_relation = prose.has_any(self.after, RELATIONS)
        # "Nodes 0 and 2 point to node 1" relates them to the question's node, in words of its own.
        if self.topic.names_asked_nodes(prose.tokens, self.after):
            return Fit.PARTIAL if states_a_relation else max(predicate_fit, Fit.PARTIAL)
        if predicate_fit is not Fit.FULL or states_a_relation:
            return Fit.NONE
        # "Node 1 has the neighbours ..." is about the node, which is not the answer.
        is_the_owner = self.first.value == set(self.topic.asked_nodes) or prose.word(self.end) == "has"
        # "Bo is added to the largest set" and "Bo is in it" name one member.
        says_member = prose.has_any(self.after[:_MEMBERSHIP_REACH], ("in", "to", "into", "part", "of"))
        return Fit.NONE if is_the_owner or (self.topic.extremes and says_member) else Fit.FULL

    def _is_likely_the_answer(self) -> bool:
        """Tell whether the value can hardly be anything but an answer, though nothing says that it is one."""
        prose = self.prose
        if self.grammar is NUMBER:
            return is_likely_the_number(prose, self.topic, self.start, self.end)
        if self.grammar is NODE or not self._is_too_long_for_chance():
            return False
        starts_a_line = prose.kind(self.start - 1) == Kind.NEWLINE
        if starts_a_line and continues_a_list(prose, prose.line_above(self.start), self.first, self.grammar):
            return False
        is_an_aside = prose.words[self.start] == "(" and self._copula is None and prose.kind(self.end) == Kind.WORD
        # "Nodes 1, 2 and 3 are leaves" says something else of them.
        if is_an_aside or prose.word(self.end) in ("are", "have"):
            return False
        # A whole route may well "start" somewhere.
        if is_provisional([word for word in prose.words_in(self.before) if word not in ("start", "begin", "first")]):
            return False
        return not (self._is_denied() or prose.has_denial(self.after) or self._is_set_aside() or self._is_restated())

    def _is_too_long_for_chance(self) -> bool:
        """Tell whether a list is long enough to be meant. A set must end a sentence about the question's nodes."""
        prose = self.prose
        if self.grammar is NODE_SET:
            ends_sentence = prose.kind(self.end) in STOP_OR_NEWLINE
            return ends_sentence and self.topic.names_asked_nodes(prose.tokens, prose.sentence_before(self.start))
        if self.grammar is GROUPS:
            return self.first.entry_count > 1 and covers_the_graph(self.first.value, self.grammar, self.topic)
        return self.first.entry_count >= (_LONG_SEQUENCE if self.grammar is SEQUENCE else _LONG_PAIR_LIST)

    def _is_whole_answer(self) -> bool:
        """Tell whether the value has every node, and so fits fully with fewer words.

        An order of all the nodes need not be called topological. But one that must be the best must say so.
        """
        topic = self.topic
        if self.first.in_lines or not covers_the_graph(self.first.value, self.grammar, topic):
            return False
        words = self.prose.words_in(self.before)
        if is_provisional(topic.head_of(words)) or topic.is_another_thing(words) or self._is_set_aside():
            return False
        if self.grammar is GROUPS:
            return True
        concepts = topic.concepts_in(words)
        return bool(concepts) and concepts >= topic.extremes and self._copula is not None

    # What keeps a value from being asserted.

    def _is_denied(self) -> bool:
        """Tell whether the words before the value deny it.

        A "no" that describes a list's subject denies nothing: "the largest set such that no two are friends".
        """
        prose = self.prose
        if self.grammar is NUMBER or self._copula is None:
            return prose.has_denial(self.before)
        head = self.topic.head_of(prose.words_in(self.before))
        for index, word in enumerate(head):
            if word == "no":
                # "No valid path" denies the thing asked for, and "with no edges" does not.
                if self.topic.concepts_in(head[index : index + 3]) - {"edge"}:
                    return True
            elif negates(word) or word in REJECTIONS:
                return True
        # Two tokens before the copula take in the "can not" of "can not be".
        return prose.has_denial(range(max(self._copula - 2, self.clause.start), self.start))

    def _is_restated(self) -> bool:
        """Tell whether the value is labelled as a part of the input or of the work."""
        return self.grammar is not NUMBER and is_restated(
            self.prose, self.first, self._subject, self.grammar, self.topic
        )

    def _is_set_aside(self) -> bool:
        """Tell whether the value is the first of "the possible paths", or is called wrong later in its sentence."""
        prose = self.prose
        if prose.has_any(self.before, SEVERAL) and not prose.has_any(self._subject, ("one",)):
            return True
        rest_of_sentence = range(self.end, prose.sentence(self.start, self.end).stop)
        return prose.has_any(rest_of_sentence, REJECTIONS)
