"""Rewrite a text so that each row of a matrix is a line of its own, however the matrix was laid out."""

import re

#: A line with only this character stands before and after each matrix whose ends are marked, as by brackets.
BREAK = "\f"
_BREAK_LINE = f"\n{BREAK}\n"

_LATEX_STYLE = re.compile(r"\\(?:text)?color\{\w{1,12}+\}|\\(?:mathbf|textbf|boldsymbol|bm|underline)\b")
_LATEX_ENVIRONMENT = re.compile(r"\\(?:begin|end)\{\w{1,12}\}(?:\{[clr| ]{0,200}+\})?")
_LATEX_END_OF_ROW = re.compile(r"\\\\(?:\s*+\\hline)?\s*+")

_NUMBERS_IN_PARENTHESES = re.compile(r"\([\d\s,.]++\)")
_ROWS_IN_PARENTHESES = re.compile(r"\((\s*+\[[\d\s,.\[\]]++)\)")
_ROWS_WITH_SEMICOLONS = re.compile(r"\[([\d ,]++(?:;[\d\s,]++)++)\]")
_BULLET_OR_LINE_NUMBER = re.compile(r"^[ \t]*+(?:[-*•] (?=\S)|\d{1,3}+[.)] (?=\[))", re.MULTILINE)
_REMARK_AFTER_A_ROW = re.compile(r"(?<=[\d\]]),? ++(?:#|//|<-|←|\((?:node|row) )[^\n]*+", re.IGNORECASE)
_ROW_IN_BRACKETS = re.compile(r"\[[\d\s,.]++\]")

_OUTER_OPENING = re.compile(r"(?<![\[\s])\s{0,40}+\[\s{0,40}+(?=\[)|^\s{0,40}+\[\s{0,40}+(?=\[)")
_OUTER_CLOSING = re.compile(r"\][\s,]{0,40}+\]")
_BETWEEN_ROWS = re.compile(r"\][ ,]*+(?:#[^\n]*+)?\s{0,40}+\[")


def with_a_row_on_each_line(text: str) -> str:
    """Return the text with one row of a matrix on each line, and a `BREAK` before and after each matrix."""
    text = _with_square_brackets(_LATEX_STYLE.sub("", text))
    text = _BULLET_OR_LINE_NUMBER.sub("", text)
    text = _REMARK_AFTER_A_ROW.sub("", text)
    # numpy wraps a long row over several lines.
    text = _ROW_IN_BRACKETS.sub(lambda row: " ".join(row[0].split()), text)

    text = _LATEX_ENVIRONMENT.sub(_BREAK_LINE, text)
    text = _LATEX_END_OF_ROW.sub("\n", text)
    text = text.replace("&", " ").replace("\t", " ")

    text = _OUTER_OPENING.sub(_BREAK_LINE + "[", text)
    text = _OUTER_CLOSING.sub("]]" + _BREAK_LINE, text)
    return _BETWEEN_ROWS.sub("]\n[", text)


def _with_square_brackets(text: str) -> str:
    """Write "((0, 1), (1, 0))" and "[0, 1; 1, 0]" as nested lists."""
    text = _NUMBERS_IN_PARENTHESES.sub(lambda row: f"[{row[0][1:-1]}]" if "," in row[0] else row[0], text)
    text = _ROWS_IN_PARENTHESES.sub(r"[\1]", text)
    return _ROWS_WITH_SEMICOLONS.sub(lambda rows: f"[[{rows[1].replace(';', '], [')}]]", text)
