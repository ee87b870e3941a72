"""Cut a marker's text into tokens, and drop its decoration.

Decoration is a closed list: what only changes how a text looks. A character that is not on it stays as a token, which
no grammar accepts. So `**3**` is 3, and `~~3~~` is nothing.
"""

import re
from functools import lru_cache

from graphgauge.verifiers.readers.values.names import Names

from .tokens import AMOUNT, APPROXIMATELY, ARROW, NEW_LINE, Tokens


def _in_braces(depth: int) -> str:
    """Return the pattern of what stands between two braces of LaTeX, with so many more pairs within each other."""
    if depth == 0:
        return r"[^{}]*+"
    return r"(?:[^{}\\]++|\\.|\{" + _in_braces(depth - 1) + r"\})*+"


IN_BRACES = _in_braces(depth=3)
_FONT = r"text(?:bf|it|tt|rm)?|math(?:bf|it|tt|rm)|boldsymbol|bm|underline|operatorname|f?box(?:ed)?|textcolor\{\w++\}"
_IN_A_FONT = re.compile(rf"\\(?<!\\\\)(?:{_FONT})\s?\{{({IN_BRACES})\}}", re.DOTALL)
_MOST_FONTS_WITHIN_EACH_OTHER = 3
_COLOUR = re.compile(r"\\color\{\w++\}(?:\{(\w++)\})?")
_BEGIN_MATRIX = re.compile(r"\\begin\{(?:[bpB]?matrix|array)\}(?:\{[clr| ]*+\})?")
_END_MATRIX = re.compile(r"\\end\{(?:[bpB]?matrix|array)\}")
_TABLE_ROW = re.compile(r"^[ \t]*+\|.*+", re.MULTILINE)
_BULLET = re.compile(r"^[ \t]*+[-*•][ \t]++", re.MULTILINE)
_LINE_NUMBER = re.compile(r"^[ \t]*+(\d{1,5}+)[.)][ \t]++(?=\S)", re.MULTILINE)

_DECORATION = "|".join(
    [
        r"[^\S\n]++",  # space within a line
        r"```(?:json|python|py|text|txt|plaintext|latex|math|markdown|yaml)\b",
        r"""[*`$_"'“”‘’✓✔✅\u200b\ufeff]++""",
        r"^\#{1,6}+(?= )",  # the sign of a heading
        r"</?(?:b|i|u|em|strong|code|p|br)\s?/?>",
        r"<\|(?:begin|end)_of_box\|>",
        r"\\(?:left|right|displaystyle|q?quad|hline)(?![a-zA-Z])",
        r"\\[()\[\],;:!_]|(?<! )\\ ",  # LaTeX's spaces, and its brackets round a formula
    ]
)
_WORD = r"(?:e\.g\.|i\.e\.|[^\W_]++(?:'[a-z]{1,2}+\b)?|\|[VE]\|)"
_SIGN = r"<?[-–—=]{1,3}+>|--|\\[a-zA-Z]++|\\[\\{}]|\.\.++|\n\s*+|\S"
_NUMBER_AMONG_NODES = r"\d++\.\d++(?!\w)"

#: Each sign, with the other ways in which it is written.
_SPELLINGS = {
    ARROW: r"--> ---> => –> —> → ⟶ ➔ ➜ ⇒ \to \rightarrow \longrightarrow \Rightarrow \mapsto",
    "<->": r"<--> ↔ ⟷ \leftrightarrow",
    "-": "-- – − ‐ ‑",
    APPROXIMATELY: r"~ ≃ \approx \simeq",
    "{": r"\{ \lbrace",
    "}": r"\} \rbrace",
    "(": r"（ ⟨ \langle",
    ")": r"） ⟩ \rangle",
    ",": "， 、",
    ":": "：",
    ".": "。",
    "∅": r"\emptyset \varnothing",
    "∞": r"\infty",
    "deg": r"\deg",
    NEW_LINE: "\\\\",
}
_USUAL_SIGN = {spelling: sign for sign, spellings in _SPELLINGS.items() for spelling in spellings.split()}


def tokenize(text: str, names: Names, expects_a_number: bool = False) -> Tokens:
    """Cut a text into tokens, without its decoration and with each sign in its usual spelling.

    With `expects_a_number`, "-1,400" and "2/3" are one token each, and no line starts a list.
    """
    if "\\" in text:
        text = _without_latex(text)
    if not expects_a_number:
        text = _without_layout(text)
    found = filter(None, _token_pattern(names.odd, expects_a_number).findall(text))
    texts = [NEW_LINE if token[0] == NEW_LINE else _USUAL_SIGN.get(token, token) for token in found]
    return Tokens(texts, names).stripped({NEW_LINE})


@lru_cache(maxsize=64)
def _token_pattern(odd_names: tuple[str, ...], expects_a_number: bool) -> re.Pattern[str]:
    """Return a pattern whose one group is a token, or empty for decoration. Each odd name is one token."""
    number = AMOUNT if expects_a_number else _NUMBER_AMONG_NODES
    token = rf"{number}|{_WORD}|{_SIGN}"
    if not odd_names:
        return re.compile(rf"{_DECORATION}|({token})", re.MULTILINE)
    name = rf"(?<!\w)(?i:{'|'.join(map(re.escape, odd_names))})(?!\w)"
    return re.compile(rf"(?!{name})(?:{_DECORATION})|({name}|{token})", re.MULTILINE)


def _without_latex(text: str) -> str:
    """Drop fonts and colours, and write a matrix's environment as brackets."""
    for _ in range(_MOST_FONTS_WITHIN_EACH_OTHER):
        text = _IN_A_FONT.sub(r"\1", text)
    text = _COLOUR.sub(r"\1", text).replace(",\\!", ",")
    if "\\begin" in text:
        text = _END_MATRIX.sub("]", _BEGIN_MATRIX.sub("[", text)).replace("&", " ")
    return text


def _without_layout(text: str) -> str:
    """Drop the bars and rules of a Markdown table, a list's bullets, and the numbers of lines that count up."""
    if "|" in text:
        text = _TABLE_ROW.sub(_cells_of, text)
    text = _BULLET.sub("", text)
    numbers = [int(number) for number in _LINE_NUMBER.findall(text)]
    if len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers))):
        return _LINE_NUMBER.sub("", text)
    return text


def _cells_of(row: re.Match[str]) -> str:
    """Return a table's row with spaces for its bars. Nothing is left of a rule."""
    is_a_rule = not row[0].strip("|-: \t")
    return "" if is_a_rule else row[0].replace("|", " ")
