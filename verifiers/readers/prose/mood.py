"""Tell what a reply asserts of our graph from what it asks, plans, supposes, or says of graphs in general."""

import re

from .clauses import Prose
from .kinds import Kind
from .vocabulary import CONDITIONS, EARLIER, LATER, PLANS, word_set

#: Each of these turns the argument, and so ends the reach of an "if".
_TURNS = word_set("but therefore however hence thus so")
_TASK_VERBS = word_set("find solve compute calculate")
#: Before "to", these report how an attempt went.
_OUTCOMES = word_set("failed fail fails unable able managed appears appear seems seem")
_REQUIREMENTS = word_set("must need needs should required necessary would")

# These patterns are over the words of a span, joined by spaces.
_OTHER_GRAPHS = re.compile(r"\b(?:other|another|different) (?:\w+ ){0,2}graph|\b(?:in general|generally|typically)\b")
_PURPOSE = re.compile(
    r"(?:\W* )?(?:(?:so|thus|therefore) (?:, )?)?"  # any signs, and "so"
    r"(?:in order |to \w|for (?:there|an?|it|the)\b.* to [a-z])"  # "to have", "for a cycle to exist"
)
_NEW_PROBLEM = re.compile(r"(?:in|given|consider) (?:another (?:\w+ ){0,2}graph|an? (?:\w+ ){0,2}graph\b.* numbered)")
# So many tokens of a line are searched for a new problem.
_NEW_PROBLEM_REACH = 40
# The input follows "given" within so many tokens.
_GIVEN_REACH = 3


def is_supposed(prose: Prose, start: int, end: int) -> bool:
    """Tell whether these tokens are asked, planned, under a condition or about other graphs, and so not asserted."""
    clause = prose.clause(start, end)
    if prose.is_in_a_question(end - 1) or prose.word(clause.stop) in CONDITIONS:
        return True
    # "Given the nodes 0, 1, 2, …" restates the input.
    follows_given = prose.word(clause.start) == "given" and start <= clause.start + _GIVEN_REACH
    if follows_given and prose.kind(end) == Kind.COMMA:
        return True
    scope = _since_the_last_turn(prose, start)
    if prose.has_any(scope, CONDITIONS) or _OTHER_GRAPHS.search(_text_of(prose, scope)):
        return True
    for index in range(max(scope.start, clause.start), start):
        if prose.words[index] == "would" and prose.word(index + 1) not in ("be", "say"):
            return True
        if announces_a_plan(prose, index) and Kind.COLON not in prose.kinds[index:start]:
            return True
    return False


def announces_a_plan(prose: Prose, index: int) -> bool:
    """Tell whether a word announces work, as "try" and "to find" do."""
    word = prose.words[index]
    announces = word in PLANS or (word in _TASK_VERBS and is_only_intended(prose, index))
    # "On a closer look" plans nothing.
    return announces and prose.word(index - 1) not in ("closer", "second")


def is_only_intended(prose: Prose, verb: int) -> bool:
    """Tell whether a verb states an aim. "To find a cycle" finds none, while "failed to find one" is an outcome."""
    return prose.word(verb - 1) == "to" and prose.word(verb - 2) not in _OUTCOMES


def is_in_a_definition(prose: Prose, index: int) -> bool:
    """Tell whether a token's clause says what a thing takes, as in "to have a cycle, there must be a way back"."""
    clause = prose.clause(index)
    if prose.word(clause.start) == "where":
        return True
    scope = _since_the_last_turn(prose, index)
    if prose.word(clause.start) == "means" and prose.word(scope.start) in ("a", "an"):
        # "A back edge means there is a cycle"
        return Kind.NODE not in prose.kinds_in(scope)
    first_clause = range(scope.start, prose.clause(scope.start).stop)
    if not _PURPOSE.match(_text_of(prose, first_clause)):
        return False
    is_in_the_purpose = clause.start <= scope.start and Kind.COLON not in prose.kinds_in(scope)
    return is_in_the_purpose or prose.has_any(range(scope.start, clause.stop), _REQUIREMENTS)


def is_of_the_past(prose: Prose, start: int, end: int) -> bool:
    """Tell whether these tokens are said of the graph before its events.

    The nearest word of time before them in their sentence decides, or else one after them in their clause.
    """
    before = prose.sentence_before(start)
    after = range(end, prose.clause(start, end).stop)
    for index in (*reversed(before), *after):
        if prose.words[index] in EARLIER or prose.words[index - 1 : index + 1] == ["at", "first"]:
            # "It is 4, as before" is of the present.
            return index < start or prose.word(index - 1) != "as"
        if prose.words[index] in LATER:
            return False
    return False


def opens_another_problem(prose: Prose, line_start: int) -> bool:
    """Tell whether a line sets out a new graph, as a model does that runs on past its answer."""
    if prose.word(line_start) not in ("in", "given", "consider"):
        return False
    line = _text_of(prose, range(line_start, line_start + _NEW_PROBLEM_REACH)).partition("\n")[0]
    return bool(_NEW_PROBLEM.match(line))


def _since_the_last_turn(prose: Prose, end: int) -> range:
    """Return the part of a sentence between its last "but" or "so" and `end`. An earlier "if" does not reach there."""
    before = prose.sentence_before(end)
    for index in reversed(before):
        if prose.words[index] in _TURNS and prose.word(index - 1) != "if":
            start = index + 1
            if start < end and prose.kind(start) == Kind.COMMA:
                start += 1
            return range(start, end)
    return before


def _text_of(prose: Prose, span: range) -> str:
    """Join a span's tokens with spaces."""
    return " ".join(prose.words[span.start : span.stop])
