"""What its clause says of a value. A value is asserted in one of five ways:

the degree of node 2 is VALUE       after a copula
node 2 has VALUE neighbours         as a count of what was asked about
VALUE has the highest rank          as the subject
VALUE.                              alone
we take VALUE                       anywhere, if it is a long list, which is never written by chance
"""

from collections.abc import Sequence
from functools import cached_property

from .clauses import Prose
from .counts import fit_as_count, is_offered_number
from .forms import covers_the_graph, is_fragment
from .grammars import GROUPS, NODE, NODE_SET, NUMBER, SEQUENCE, Grammar
from .inventories import is_inventory
from .mentions import Mention
from .standalone import continues_a_list, fit_alone
from .tokens import ENDS, LINKS, Kind
from .topic import Fit, Topic, is_a_stage
from .vocabulary import (
    CONNECTIVES,
    COPULAS,
    FILLERS,
    HEDGES,
    PRONOUNS,
    REJECTIONS,
    RELATIONS,
    SEVERAL,
    VERBS,
    WAYS,
    concept,
    negates,
)

_LONGEST_GAP = 8
_ABOUT_IT = PRONOUNS | FILLERS | COPULAS | HEDGES | CONNECTIVES
_ABOUT_IT |= {"they", "think", "believe", "should", "would", "full", "complete"}
_AFTER_A_SUBJECT = VERBS | {"both", "all", "each"}
_FILLERS = FILLERS | {"but", "no"}
_LAYOUT = frozenset({Kind.BULLET, Kind.OPEN, Kind.NEWLINE})


class Site:
    """A value, or a group of alternatives, in its clause."""

    def __init__(self, prose: Prose, group: Sequence[Mention], grammar: Grammar, topic: Topic) -> None:
        self.prose = prose
        self.grammar = grammar
        self.topic = topic
        self.first = group[0]
        self.start = group[0].start
        self.end = group[-1].end
        self.clause = prose.clause(self.start, self.end)
        self.before = range(self.clause.start, self.start)
        self.after = range(self.end, self.clause.stop)

    def fit(self) -> Fit:
        fit = self._asserted()
        if not fit and self._is_offered():
            fit = Fit.VAGUE
        return Fit.FULL if fit and self._is_whole_answer() else fit

    def is_plain(self) -> bool:
        named_after = self.grammar is SEQUENCE and self.prose.word(self.end) in COPULAS
        return self.topic.is_the_subject(self.prose.words_in(self.after if named_after else self._subject))

    @cached_property
    def _link(self) -> int | None:
        """The copula that leads to the value, if only fillers stand between them."""
        prose = self.prose
        for at in reversed(self.before[-_LONGEST_GAP:]):
            kind, word = prose.kinds[at], prose.words[at]
            if kind in LINKS or (kind == Kind.WORD and word in COPULAS):
                return at
            if word in ("goes", "belongs") and self.grammar is NODE:
                return at
            if kind == Kind.TO and prose.word(at - 1) in RELATIONS and self.grammar is NODE_SET:
                return at if self.topic.hits(prose.word(at - 1)) else None
            # "Degree 4" and "a length of 6" have no copula, and neither has "the neighbours 0, 2 and 3".
            names_the_topic = kind == Kind.WORD and word not in RELATIONS and self.topic.hits(word)
            if self.grammar is NUMBER and (names_the_topic or word == "total"):
                extreme = concept(word) in ("least", "most") and prose.word(at + 1) != "of"
                return None if extreme or concept(word) in ("path", "edge", "node") else at
            if names_the_topic and at > self.clause.start and prose.kind(self.end) != Kind.COLON:
                if "of" not in prose.words[at : self.start] and prose.word(self.start - 1) != "from":
                    return at
            if kind not in _LAYOUT and kind != Kind.TO and (word == "no" or not self._fills(at)):
                break
        return None

    @cached_property
    def _subject(self) -> range:
        """What is said before the value, without any heading: "the tour is" of "Solution: the tour is"."""
        colon = self.prose.kinds.rfind(Kind.COLON, self.clause.start, self._link or self.clause.start)
        own = range(colon + 1, self.start)
        return own if colon >= 0 and self.prose.words_in(own) else self.before

    def _fit_of(self, span: range) -> Fit:
        return self.topic.fit(self.prose.tokens, span)

    def _fills(self, at: int) -> bool:
        word = self.prose.words[at]
        is_a_way = self.grammar is SEQUENCE and word in WAYS
        is_a_filler = word in _FILLERS or is_a_way or (self.grammar is NODE_SET and concept(word) == "node")
        return is_a_filler and self.prose.kinds[at] in (Kind.WORD, Kind.THEN)

    def _only_fillers(self, span: range) -> bool:
        signs = _LAYOUT | {Kind.AND, Kind.DASH, Kind.COMMA}
        return all(self.prose.kinds[at] in signs or self._fills(at) for at in span)

    def _is_denied(self) -> bool:
        """A "no" that describes a list's subject denies nothing: "the largest set such that no two are friends"."""
        prose = self.prose
        if self.grammar is NUMBER or self._link is None:
            return prose.denies(self.before)
        head = self.topic.head(prose.words_in(self.before))
        for at, word in enumerate(head):
            if negates(word) and (word != "no" or self.topic.hits_in(head[at : at + 3]) - {"edge"}):
                return True
        from_the_verb = range(max(self._link - 2, self.clause.start), self.start)
        return prose.denies(from_the_verb) or not REJECTIONS.isdisjoint(head)

    def _asserted(self) -> Fit:
        prose, link = self.prose, self._link
        following = prose.word(self.end)
        if self.grammar is NUMBER and prose.kind(self.start - 1) == Kind.BULLET and prose.kind(self.end) == Kind.WORD:
            return Fit.OTHER  # a list's line, such as "- 2 units go this way"
        counted = fit_as_count(prose, self.topic, self.end, self.clause) if self.grammar is NUMBER else None
        if link is None and self._only_fillers(self.before):
            if prose.word(self.clause.start) == "but":
                return Fit.VAGUE if prose.denies(prose.lead(self.start)) else Fit.OTHER  # "not 3 but 4"
            if following in _AFTER_A_SUBJECT or (self.grammar is NODE and prose.kind(self.end) == Kind.WORD):
                return self._as_subject()
            opens = self._only_fillers(prose.lead(self.clause.start))
            return counted or fit_alone(prose, self.first._replace(end=self.end), self.grammar, self.topic, opens)
        if link is not None and prose.kinds[link] == Kind.COLON and following in VERBS:
            return self._as_subject()
        if self._is_denied():
            return Fit.OTHER
        is_a_route = self.grammar is SEQUENCE and not is_fragment(self.first.value, self.grammar, self.topic)
        if is_a_route and following in COPULAS and self._as_subject() is Fit.FULL:
            return Fit.FULL  # "on a closer look 0 -> 2 -> 3 is the shortest path"
        if counted or link is None or following in VERBS:
            return counted or Fit.OTHER
        # "The shortest path is 2 edges" does not give its length.
        most = Fit.PARTIAL if counted is not None and "length" in self.topic.concepts else Fit.FULL
        return min(self._after_copula(link), most)

    def _after_copula(self, link: int) -> Fit:
        prose, fit = self.prose, self._fit_of(self.before)
        if self._is_restated():
            return Fit.OTHER
        comma = prose.kinds.rfind(Kind.COMMA, self.clause.start, link)
        nearest = range(comma + 1 if prose.word(comma + 1) == "which" else self.clause.start, link + 1)
        if fit is Fit.FULL or (not fit and len(self.topic.concepts) > 1 and self._fit_of(nearest) is Fit.FULL):
            return Fit.FULL
        if self._is_set_aside():
            return Fit.OTHER
        if self.first.in_lines:
            return Fit.PARTIAL
        if fit is not Fit.VAGUE:
            return fit
        if prose.kinds[link] == Kind.EQUALS:
            # In "|N(4)| = 3", the 3 is a size.
            return Fit.OTHER if self.grammar is NODE_SET and prose.kinds[self.start] == Kind.NODE else fit
        subject = prose.words_in(nearest if self.grammar is NUMBER else self.before)
        about_it = prose.words[link] == "total" or _ABOUT_IT.issuperset(subject)
        return fit if about_it or self.topic.is_named(prose.tokens, self.before) else Fit.OTHER

    def _is_restated(self) -> bool:
        label = range(self._subject.start, self.start)
        return self.grammar is not NUMBER and is_inventory(self.prose, self.first, label, self.grammar, self.topic)

    def _is_set_aside(self) -> bool:
        """Whether the value is called wrong, or is the first of "the possible paths"."""
        prose = self.prose
        several = prose.has(self.before, SEVERAL)
        chosen = prose.has(self._subject, ("one",))
        return (several and not chosen) or prose.has(
            range(self.end, prose.sentence(self.start, self.end).stop), REJECTIONS
        )

    def _as_subject(self) -> Fit:
        prose = self.prose
        # What it is compared with is something else.
        end = next((at for at in self.after if prose.words[at] == "than"), self.after.stop)
        fit = self._fit_of(range(self.end, end))
        if end < self.after.stop:
            fit = min(fit, Fit.PARTIAL)
        if prose.denies(self.after):
            return Fit.OTHER
        if self.grammar is NODE:
            is_the_most = any(concept(word) == "most" for word in prose.words_in(self.after))
            return fit if fit is Fit.FULL or (fit is Fit.PARTIAL and is_the_most) else Fit.OTHER
        if self.grammar is not NODE_SET:
            return fit if fit is Fit.FULL or (fit is Fit.PARTIAL and self.grammar is not NUMBER) else Fit.OTHER
        # "Nodes 0 and 2 point to node 1" relates them to the question's node, in words of its own.
        if self.topic.is_named(prose.tokens, self.after):
            return Fit.PARTIAL if prose.has(self.after, RELATIONS) else max(fit, Fit.PARTIAL)
        own_node = self.first.value == set(self.topic.nodes) or prose.word(self.end) == "has"
        # "Bo is added to the largest set" and "Bo is in it" name one member.
        member = self.topic.extreme and prose.has(self.after[:4], ("in", "to", "into", "part", "of"))
        return fit if fit is Fit.FULL and not (own_node or member or prose.has(self.after, RELATIONS)) else Fit.OTHER

    def _is_whole_answer(self) -> bool:
        """An order of all the nodes need not be called topological. But one that must be the best must say so."""
        topic = self.topic
        if self.first.in_lines or not covers_the_graph(self.first.value, self.grammar, topic):
            return False
        words = self.prose.words_in(self.before)
        if is_a_stage(topic.head(words)) or topic.is_set_apart(words) or self._is_set_aside():
            return False
        if self.grammar is GROUPS:
            return True
        hits = topic.hits_in(words)
        return bool(hits) and hits >= topic.extreme and self._link is not None

    def _is_offered(self) -> bool:
        """Whether this can hardly be anything but an answer, though nothing says that it is one."""
        prose = self.prose
        if self.grammar is NUMBER:
            return is_offered_number(prose, self.topic, range(self.start, self.end))
        if self.grammar is NODE or not self._is_long():
            return False
        starts_a_line = prose.kind(self.start - 1) == Kind.NEWLINE
        if starts_a_line and continues_a_list(prose, prose.line_above(self.start), self.first, self.grammar):
            return False
        in_brackets = prose.words[self.start] == "(" and self._link is None and prose.kind(self.end) == Kind.WORD
        # "Nodes 1, 2 and 3 are leaves" says something else of them.
        in_passing = in_brackets or prose.word(self.end) in ("are", "have")
        stage = is_a_stage([word for word in prose.words_in(self.before) if word not in ("start", "begin", "first")])
        denied = self._is_denied() or prose.denies(self.after)
        return not (in_passing or stage or denied or self._is_set_aside() or self._is_restated())

    def _is_long(self) -> bool:
        prose = self.prose
        if self.grammar is NODE_SET:
            return prose.kind(self.end) in ENDS and self.topic.is_named(prose.tokens, prose.lead(self.start))
        if self.grammar is GROUPS:
            return len(self.first.value) > 1 and covers_the_graph(self.first.value, self.grammar, self.topic)
        return len(self.first.value) >= (3 if self.grammar is SEQUENCE else 2)
