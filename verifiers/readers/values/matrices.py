"""Find the matrices in a text: nested lists, numpy's style, bare rows, and Markdown and LaTeX tables."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from .matrix_layout import BREAK, with_a_row_on_each_line

Matrix = list[list[float]]

_NUMBER = re.compile(r"-?+\d{1,40}+(?:\.\d{0,20}+)?+")
_ROW = re.compile(
    rf"(?:(?P<label>(?:node |row )?+\w{{1,30}}+) ?+[:|] *+)?(?P<cells>(?:{_NUMBER.pattern}(?:[ ,|]++|$))++)",
    re.IGNORECASE,
)
_DECORATION = str.maketrans("", "", "*`$[]{}()")
_TABLE_RULE = re.compile(r"[-:+=|_ ]*+")
_ONLY_BITS_IN_BRACKETS = re.compile(r"\s*+\[\[[01, \[\]]++\s*+")

# The words before a matrix that call it a result, and those that say that it is something else.
_CALLS_IT_A_RESULT = re.compile(
    r"result|final|after|new|updat|becom|now|answer|\bso\b(?! on)|step|event|modif|correct|giv|get", re.IGNORECASE
)
_SETS_IT_ASIDE = re.compile(
    r"(?:\bnot|\bedges(?: are)?)\W*$|^(?!.*\b(?:after|final|new|result)).*\b(?:original|initial|comparison)",
    re.IGNORECASE | re.DOTALL,
)
_OR = re.compile(r"\bor\b")
# So many characters before a matrix are searched for the sentence that introduces it, and for an "or".
_LONGEST_INTRODUCTION = 120
_REACH_OF_AN_OR = 40
_MOST_ALTERNATIVES = 5


class FoundMatrix(NamedTuple):
    """A matrix in a text."""

    rows: Matrix
    #: The text since the matrix before.
    lead: str
    #: False if its outer bracket is left open.
    closed: bool

    @property
    def is_fragment(self) -> bool:
        """Whether this is no whole matrix, but a few rows on their own or a list of edges."""
        width = len(self.rows[0])
        if 2 * len(self.rows) <= width:
            return True
        return width == 2 and any(cell > 1 for row in self.rows for cell in row)


class _RowLine(NamedTuple):
    """A line that may be a row of a matrix, and the cells in it."""

    text: str
    cells: list[str]


class _Scan(NamedTuple):
    """The matrices of a text, and what it says after the last of them."""

    matrices: list[FoundMatrix]
    rest: str


def matrices(text: str) -> Iterator[FoundMatrix]:
    """Yield each matrix of a text, in order."""
    rows = _only_json_matrix(text)
    if rows is None:
        yield from _scan(text).matrices
    else:
        yield FoundMatrix(rows, lead="", closed=True)


def text_after_matrices(text: str) -> str:
    """Return what a text says after its last matrix."""
    return _scan(text).rest


def committed_matrices(text: str) -> list[FoundMatrix]:
    """Return the matrix that prose gives as its answer, with any that "or" joins to it, or none if one is cut off.

    That is the last which is not set aside. One that opens the reply gives way only to one that is called a result.
    """
    chosen: list[FoundMatrix] = []
    for found in matrices(text):
        introduction = re.split(r"\.\s", found.lead[-_LONGEST_INTRODUCTION:].strip())[-1]
        if chosen and _OR.search(introduction[-_REACH_OF_AN_OR:]):
            chosen = [*chosen, found][-_MOST_ALTERNATIVES:]
        elif not chosen or _replaces(found, introduction, chosen[0]):
            chosen = [found]
    return chosen if all(found.closed for found in chosen) else []


def _replaces(later: FoundMatrix, introduction: str, earlier: FoundMatrix) -> bool:
    """Tell whether a later matrix, with the sentence that introduces it, takes an earlier one's place as the answer."""
    earlier_opens_the_reply = not earlier.lead.strip()
    if earlier_opens_the_reply and introduction and not _CALLS_IT_A_RESULT.search(later.lead):
        return False
    if not later.closed:
        return True
    return not later.is_fragment and not _SETS_IT_ASIDE.search(introduction)


def _only_json_matrix(text: str) -> Matrix | None:
    """Return the matrix of a text that is only JSON rows of 0 and 1. Most are, and this is quick."""
    if not _ONLY_BITS_IN_BRACKETS.fullmatch(text):
        return None
    row_count = text.count("], [") + 1
    if not text.count("[") == text.count("]") == row_count + 1:
        return None
    try:
        rows: Matrix = json.loads(text)
    except ValueError:
        return None
    return rows


def _scan(text: str) -> _Scan:
    """Go through a text line by line, and make a matrix of each block of rows."""
    found: list[FoundMatrix] = []
    lead: list[str] = []
    block: list[_RowLine] = []
    for line in [*with_a_row_on_each_line(text).split("\n"), BREAK]:
        bare = line.translate(_DECORATION).strip(" \t,;|").removesuffix(".")
        if row := _ROW.fullmatch(bare):
            cells = _NUMBER.findall(row["cells"])
            # In a table, the label is the first column.
            if row["label"] and "|" in bare:
                cells.insert(0, row["label"])
            block.append(_RowLine(line, cells))
        elif "-" in bare and BREAK not in line and _TABLE_RULE.fullmatch(bare):
            # One row above a rule is the table's header.
            if len(block) == 1:
                block = []
        elif bare or not block or not _opens_two_brackets(block[0].text):
            # This line ends the block. Only between the outer brackets of a matrix does a blank line not.
            if block and (matrix := _matrix_of(block, lead)):
                found.append(matrix)
                lead = []
            block = []
            lead.append(line)
    return _Scan(found, "\n".join(lead))


def _opens_two_brackets(line: str) -> bool:
    return "[[" in line or "[ [" in line


def _matrix_of(block: list[_RowLine], lead: list[str]) -> FoundMatrix | None:
    """Return the matrix that a block of rows makes without its header and labels, or None if it makes none."""
    in_brackets = block[0].text.lstrip().startswith("[[")
    if len(block) == 1 and not in_brackets:
        return None
    cells = [line.cells for line in block]
    # A row such as "0110" has a cell in each digit.
    if all(len(row) == 1 and len(row[0]) > 1 for row in cells):
        cells = [list(row[0]) for row in cells]
    has_a_header = not in_brackets and len(cells) > 2 and _counts_up(cells[0])
    if has_a_header:
        cells = cells[1:]
    if _has_row_labels(cells):
        cells = [row[1:] for row in cells]
    if not all(_NUMBER.fullmatch(cell) for row in cells for cell in row):
        return None
    if not in_brackets and max(map(len, cells)) < 2:
        return None
    closed = not in_brackets or block[-1].text.rstrip().endswith("]]")
    return FoundMatrix([_numbers(row) for row in cells], "\n".join(lead), closed)


def _has_row_labels(cells: list[list[str]]) -> bool:
    """Tell whether the first column has names or row numbers. Of two rows, it must be one column too many."""
    first_column = [row[0] for row in cells]
    if not all(map(_NUMBER.fullmatch, first_column)):
        return True
    return _counts_up(first_column) and (len(cells) > 2 or len(cells[0]) == 3)


def _counts_up(cells: list[str]) -> bool:
    """Tell whether there are two cells or more, and each is a larger whole number than the one before."""
    if len(cells) < 2 or not all(map(str.isdecimal, cells)):
        return False
    return all(int(before) < int(after) for before, after in pairwise(cells))


def _numbers(cells: list[str]) -> list[float]:
    """Return the values of a row's cells. A whole number is an `int`, even if it is written "1.0"."""
    return [int(value) if value.is_integer() else value for value in map(float, cells)]
