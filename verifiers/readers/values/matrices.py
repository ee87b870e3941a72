"""Find the matrices in a text: nested lists, numpy's style, bare rows, and Markdown and LaTeX tables."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

Matrix = list[list[Any]]

_BREAK = "\n\f\n"
_NUMBER = r"-?+\d{1,40}+(?:\.\d{0,20}+)?+"
_NUMBERS = re.compile(_NUMBER)
_ROW = re.compile(rf"(?:((?:node |row )?+\w{{1,30}}+) ?+[:|] *+)?((?:{_NUMBER}(?:[ ,|]++|$))++)", re.IGNORECASE)
_DECORATION = str.maketrans("", "", "*`$[]{}()")
_RULE = re.compile(r"[-:+=|_ ]*+")
_PLAIN = re.compile(r"\s*+\[\[[01, \[\]]++\s*+")
_RESULT = re.compile(
    r"result|final|after|new|updat|becom|now|answer|\bso\b(?! on)|step|event|modif|correct|giv|get", re.IGNORECASE
)
_SET_ASIDE = re.compile(
    r"(?:\bnot|\bedges(?: are)?)\W*$|^(?!.*\b(?:after|final|new|result)).*\b(?:original|initial|comparison)",
    re.I | re.S,
)


class Found(NamedTuple):
    """`lead` is the text since the matrix before. A matrix is not `closed` if its outer bracket is left open."""

    rows: Matrix
    lead: str
    closed: bool

    @property
    def is_fragment(self) -> bool:
        """A few rows on their own, or a list of edges."""
        width = len(self.rows[0])
        return 2 * len(self.rows) <= width or (width == 2 and any(cell > 1 for row in self.rows for cell in row))


class _Line(NamedTuple):
    text: str
    cells: list[str]


def matrices(text: str) -> Iterator[Found]:
    """Each matrix of a text, in order."""
    if _PLAIN.fullmatch(text) and text.count("[") == text.count("]") == text.count("], [") + 2:
        try:
            yield Found(json.loads(text), "", True)
            return
        except ValueError:
            pass
    yield from _matrices_and_rest(text)[0]


def text_after_matrices(text: str) -> str:
    """What a text says after its last matrix."""
    return _matrices_and_rest(text)[1]


def _matrices_and_rest(text: str) -> tuple[list[Found], str]:
    found: list[Found] = []
    lead: list[str] = []
    block: list[_Line] = []
    for line in [*_in_lines(text).split("\n"), "\f"]:
        bare = line.translate(_DECORATION).strip(" \t,;|").removesuffix(".")
        if row := _ROW.fullmatch(bare):
            label = [row[1]] if row[1] and "|" in bare else []
            block.append(_Line(line, label + _NUMBERS.findall(row[2])))
        elif "-" in bare and "\f" not in line and _RULE.fullmatch(bare):
            block = block if len(block) > 1 else []  # the rule under a table's header
        elif bare or not block or not ("[[" in block[0].text or "[ [" in block[0].text):
            if block and (matrix := _matrix(block, lead)):
                found.append(matrix)
                lead = []
            block = []
            lead.append(line)
    return found, "\n".join(lead)


def _in_lines(text: str) -> str:
    """A row on each line, and a break before and after each matrix."""
    text = re.sub(r"\\(?:text)?color\{\w{1,12}+\}|\\(?:mathbf|textbf|boldsymbol|bm|underline)\b", "", text)
    text = re.sub(r"\([\d\s,.]++\)", lambda row: f"[{row[0][1:-1]}]" if row[0].count(",") else row[0], text)
    text = re.sub(r"\((\s*+\[[\d\s,.\[\]]++)\)", r"[\1]", text)
    text = re.sub(r"\[([\d ,]++(?:;[\d\s,]++)++)\]", lambda rows: f"[[{rows[1].replace(';', '], [')}]]", text)
    # Bullets and numbers before a row, and remarks after it.
    text = re.sub(r"(?m)^[ \t]*+(?:[-*•] (?=\S)|\d{1,3}+[.)] (?=\[))", "", text)
    text = re.sub(r"(?<=[\d\]]),? ++(?:#|//|<-|←|\((?:node|row) )[^\n]*+", "", text, flags=re.IGNORECASE)
    text = re.sub(r"\[[\d\s,.]++\]", lambda row: " ".join(row[0].split()), text)
    text = re.sub(r"\\(?:begin|end)\{\w{1,12}\}(?:\{[clr| ]{0,200}+\})?", _BREAK, text)
    text = re.sub(r"\\\\(?:\s*+\\hline)?\s*+", "\n", text).replace("&", " ").replace("\t", " ")
    text = re.sub(r"(?<![\[\s])\s{0,40}+\[\s{0,40}+(?=\[)|^\s{0,40}+\[\s{0,40}+(?=\[)", _BREAK + "[", text)
    text = re.sub(r"\][\s,]{0,40}+\]", "]]" + _BREAK, text)
    return re.sub(r"\][ ,]*+(?:#[^\n]*+)?\s{0,40}+\[", "]\n[", text)


def _matrix(lines: list[_Line], lead: list[str]) -> Found | None:
    cells = [line.cells for line in lines]
    bracketed = lines[0].text.lstrip().startswith("[[")
    if len(cells) < (1 if bracketed else 2):
        return None
    if all(len(row) == 1 and len(row[0]) > 1 for row in cells):
        cells = [list(row[0]) for row in cells]
    if not bracketed and len(cells) > 2 and _counts_up(cells[0]):
        del cells[0]
    # A first column of names or of row numbers.
    firsts = [row[0] for row in cells]
    if not all(map(_is_number, firsts)) or (_counts_up(firsts) and (len(cells) > 2 or len(cells[0]) == 3)):
        cells = [row[1:] for row in cells]
    if not all(_is_number(cell) for row in cells for cell in row) or (not bracketed and max(map(len, cells)) < 2):
        return None
    rows = [[int(value) if (value := float(cell)).is_integer() else value for cell in row] for row in cells]
    return Found(rows, "\n".join(lead), closed=not bracketed or lines[-1].text.rstrip().endswith("]]"))


def _is_number(text: str) -> bool:
    return bool(_NUMBERS.fullmatch(text))


def _counts_up(cells: list[str]) -> bool:
    return len(cells) > 1 and all(map(str.isdecimal, cells)) and all(int(a) < int(b) for a, b in pairwise(cells))


def committed_matrices(text: str, marked: bool = False) -> list[Found]:
    """The last that is not set aside, with any that "or" joins to it.

    In prose, one that opens the reply is not displaced by a later one that nothing calls a result.
    """
    best: list[Found] = []
    for found in matrices(text):
        lead = re.split(r"\.\s", found.lead[-120:].strip())[-1]
        opens = best and not marked and not best[0].lead.strip() and lead and not _RESULT.search(found.lead)
        if best and re.search(r"\bor\b", lead[-40:]):
            best = [*best[-4:], found]
        elif not (opens or (best and found.closed and (found.is_fragment or _SET_ASIDE.search(lead)))):
            best = [found] if found.closed or not marked else best
    return best if all(found.closed for found in best) else []
