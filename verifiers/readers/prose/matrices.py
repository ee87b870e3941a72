"""Read the matrix that a reply commits to."""

import re

from graphgauge.verifiers.readers.values.matrices import committed_matrices, text_after_matrices
from graphgauge.verifiers.readers.values.names import names_of

from graphgauge.core.item import Question
from graphgauge.core.verdict import Reading

from .clauses import Prose
from .doubts import Doubt, doubt_after
from .preparation import END_LENGTH, without_middle
from .tokens import tokenize

# So many more characters are read at each end of the text, for each cell of the answer.
_CELL_LENGTH = 12
_CALLED_FINAL = re.compile(r"(?i)final|answer")
# Such a word is looked for in so many characters before the matrix.
_LABEL_LENGTH = 80


def read_matrix(text: str, question: Question) -> Reading:
    """Read the matrix that a text gives as its answer, unless the words after it take it back."""
    text = without_middle(text, END_LENGTH + _CELL_LENGTH * len(question.nodes) ** 2)
    matrices = committed_matrices(text)
    if not matrices:
        return Reading()
    doubt = _doubt_after_matrices(text)
    if doubt is Doubt.WITHDRAWN:
        return Reading()
    # With events, a matrix that nothing calls the last may be a step on the way.
    may_be_a_step = question.has_events and not _CALLED_FINAL.search(matrices[-1].lead[-_LABEL_LENGTH:])
    ends_in_a_digit = text.rstrip()[-1].isdecimal()
    may_go_on = may_be_a_step or ends_in_a_digit or doubt is not Doubt.NONE
    return Reading([matrix.rows for matrix in matrices], to_the_end=may_go_on)


def _doubt_after_matrices(text: str) -> Doubt:
    """Return the doubt that the words after the last matrix cast on it."""
    tokens = tokenize(text_after_matrices(text[-END_LENGTH:]), names_of(()), prefer_numbers=True)
    rest = Prose(tokens, mentions=())
    return doubt_after(rest, range(rest.end))
