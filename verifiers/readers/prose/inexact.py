"""Notice the words beside a value that make it only a bound on the answer, or a part of it."""

from .clauses import Prose
from .kinds import Kind
from .vocabulary import INEXACT

_SEPARATORS = frozenset({Kind.COMMA, Kind.OR, Kind.AND, Kind.ARROW, Kind.DASH})
_ADDITIONS = frozenset({("together", "with"), ("along", "with"), ("(", "and")})
# The node that is added follows such a phrase within so many tokens.
_ADDITION_REACH = 4


def is_inexact(prose: Prose, start: int, end: int) -> bool:
    """Tell whether the value in these tokens is a bound, a part or a term: "4 or more", "one of", "0, 2, ..."."""
    following = end + 1 if prose.kind(end) in _SEPARATORS else end
    is_one_of_several = prose.word(end - 1) == "one" and prose.word(end) == "of"
    is_unfinished = prose.kind(end) == Kind.ARROW and prose.kind(following) != Kind.WORD
    has_plus = "plus" in (prose.word(start - 1), prose.word(end), prose.word(following))
    is_a_term = has_plus or prose.kind(following) == Kind.OPERATOR
    if is_one_of_several or is_unfinished or is_a_term:
        return True
    return _is_a_bound(prose, end, following) or _is_transformed(prose, start) or _is_added_to(prose, end)


def _is_a_bound(prose: Prose, end: int, following: int) -> bool:
    """Tell whether the word that follows a value makes it a bound or an estimate: "4 or more", "4 or so"."""
    word = prose.word(following)
    if word == "so":
        return prose.kind(end) == Kind.OR
    return word in INEXACT


def _is_transformed(prose: Prose, start: int) -> bool:
    """Tell whether the answer is made from the value that starts here, as in "the reverse of 0, 1"."""
    return prose.word(start - 1) == "of" and prose.word(start - 2) in ("reverse", "complement", "opposite", "inverse")


def _is_added_to(prose: Prose, end: int) -> bool:
    """Tell whether a node is added to the value that ends here: "0, 1 together with 2", "0, 1 (and 2)"."""
    phrase_start = end + 1 if prose.kind(end) == Kind.COMMA else end
    if (prose.word(phrase_start), prose.word(phrase_start + 1)) not in _ADDITIONS:
        return False
    phrase_end = phrase_start + 2
    return Kind.NODE in prose.kinds[phrase_end : phrase_end + _ADDITION_REACH]
