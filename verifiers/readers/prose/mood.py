"""Tell what a reply asserts of our graph from what it asks, plans, supposes, or says of graphs in general."""

import re

from .clauses import Prose
from .tokens import Kind
from .vocabulary import CONDITIONS, EARLIER, LATER, PLANS

_TURNS = frozenset({"but", "therefore", "however", "hence", "thus", "so"})
_OTHER_GRAPHS = re.compile(r"\b(?:other|another|different) (?:\w+ ){0,2}graph|\b(?:in general|generally|typically)\b")
_PURPOSE = re.compile(
    r"(?:\W* )?(?:(?:so|thus|therefore) (?:, )?)?(?:in order |to \w|for (?:there|an?|it|the)\b.* to [a-z])"
)
_AIMS = frozenset({"find", "solve", "compute", "calculate"})
_OUTCOMES = frozenset({"failed", "fail", "fails", "unable", "able", "managed", "appears", "appear", "seems", "seem"})
_REQUIREMENTS = frozenset({"must", "need", "needs", "should", "required", "necessary", "would"})
_LONGEST_SETTING = 40
_NEW_PROBLEM = re.compile(r"(?:in|given|consider) (?:another (?:\w+ ){0,2}graph|an? (?:\w+ ){0,2}graph\b.* numbered)")


def is_supposed(prose: Prose, start: int, end: int) -> bool:
    """Whether these tokens are asked, planned, under a condition or about other graphs, and so not asserted."""
    clause = prose.clause(start, end)
    if prose.is_question(end - 1) or prose.word(clause.stop) in CONDITIONS:
        return True
    # "Given the nodes 0, 1, 2, …" restates the input.
    if prose.word(clause.start) == "given" and start <= clause.start + 3 and prose.kind(end) == Kind.COMMA:
        return True
    scope = _since_the_last_turn(prose, start)
    if prose.has(scope, CONDITIONS) or _OTHER_GRAPHS.search(_text(prose, scope)):
        return True
    for at in range(max(scope.start, clause.start), start):
        if prose.words[at] == "would" and prose.word(at + 1) not in ("be", "say"):
            return True
        if is_a_plan(prose, at) and Kind.COLON not in prose.kinds[at:start]:
            return True
    return False


def is_a_plan(prose: Prose, at: int) -> bool:
    """Whether this word announces work, as "try" and "to find" do."""
    if prose.word(at - 1) in ("closer", "second"):
        return False  # "on a closer look"
    return prose.words[at] in PLANS or (prose.words[at] in _AIMS and is_an_aim(prose, at))


def is_an_aim(prose: Prose, at: int) -> bool:
    """Whether this verb is only intended. "To find a cycle" finds none, while "failed to find one" is an outcome."""
    return prose.word(at - 1) == "to" and prose.word(at - 2) not in _OUTCOMES


def is_a_definition(prose: Prose, at: int) -> bool:
    """Whether this says what a thing takes, as in "to have a cycle, there must be a way back"."""
    clause = prose.clause(at)
    if prose.word(clause.start) == "where":
        return True
    scope = _since_the_last_turn(prose, at)
    if prose.word(clause.start) == "means" and prose.word(scope.start) in ("a", "an"):
        return Kind.NODE not in prose.shape(scope)
    if not _PURPOSE.match(_text(prose, range(scope.start, prose.clause(scope.start).stop))):
        return False
    in_the_purpose = clause.start <= scope.start and Kind.COLON not in prose.shape(scope)
    return in_the_purpose or prose.has(range(scope.start, clause.stop), _REQUIREMENTS)


def is_of_the_past(prose: Prose, start: int, end: int) -> bool:
    """Whether these tokens are said of the graph before its events.

    The nearest word of time before them in their sentence decides, or else one after them in their clause.
    """
    for at in (*reversed(prose.lead(start)), *range(end, prose.clause(start, end).stop)):
        if prose.words[at] in EARLIER or prose.words[at - 1 : at + 1] == ["at", "first"]:
            return at < start or prose.word(at - 1) != "as"
        if prose.words[at] in LATER:
            return False
    return False


def opens_another_problem(prose: Prose, line: int) -> bool:
    """Whether the line that starts here sets out a new graph, as a model does that runs on past its answer."""
    if prose.word(line) not in ("in", "given", "consider"):
        return False
    return bool(_NEW_PROBLEM.match(_text(prose, range(line, line + _LONGEST_SETTING)).partition("\n")[0]))


def _since_the_last_turn(prose: Prose, end: int) -> range:
    """A "but" or a "so" ends the reach of an "if"."""
    lead = prose.lead(end)
    for at in reversed(lead):
        if prose.words[at] in _TURNS and prose.word(at - 1) != "if":
            return range(at + 2 if prose.kind(at + 1) == Kind.COMMA and at + 2 <= end else at + 1, end)
    return lead


def _text(prose: Prose, span: range) -> str:
    return " ".join(prose.words[span.start : span.stop])
