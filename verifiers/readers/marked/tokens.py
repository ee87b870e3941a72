"""Cut a marker's text into tokens, and drop its decoration.

Decoration is a closed list: what only changes how a text looks. A character that is not on it stays as a token, which
no grammar accepts. So `**3**` is 3, and `~~3~~` is nothing.
"""

import re
from collections.abc import Callable, Container, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from graphgauge.verifiers.readers.values import numerals
from graphgauge.verifiers.readers.values.names import Names

from graphgauge.core.graph import Node, Weight

NEW_LINE = "\n"
ARROW = "->"
LONG_DASH = "—"
APPROXIMATELY = "≈"
#: Each opening bracket, with the one that closes it.
BRACKETS = {"(": ")", "[": "]", "{": "}"}

_FONT = r"text(?:bf|it|tt|rm)?|math(?:bf|it|tt|rm)|boldsymbol|bm|underline|operatorname|f?box(?:ed)?|textcolor\{\w++\}"
#: What stands between two braces of LaTeX, with up to three more pairs within each other.
IN_BRACES = r"(?:[^{}\\]++|\\.|\{" * 3 + r"[^{}]*+" + r"\})*+" * 3
_IN_A_FONT = re.compile(rf"\\(?<!\\\\)(?:{_FONT})\s?\{{({IN_BRACES})\}}", re.DOTALL)
_MOST_FONTS_WITHIN_EACH_OTHER = 3
_COLOUR = re.compile(r"\\color\{\w++\}(?:\{(\w++)\})?")
_BEGIN = re.compile(r"\\begin\{(?:[bpB]?matrix|array)\}(?:\{[clr| ]*+\})?")
_END = re.compile(r"\\end\{(?:[bpB]?matrix|array)\}")
_TABLE_ROW = re.compile(r"^[ \t]*+\|.*+", re.MULTILINE)
_BULLET = re.compile(r"^[ \t]*+[-*•][ \t]++", re.MULTILINE)
_LINE_NUMBER = re.compile(r"^[ \t]*+(\d{1,5}+)[.)][ \t]++(?=\S)", re.MULTILINE)

_DECORATION = "|".join(
    [
        r"[^\S\n]++",
        r"```(?:json|python|py|text|txt|plaintext|latex|math|markdown|yaml)\b",
        r"""[*`$_"'“”‘’✓✔✅\u200b\ufeff]++""",
        r"^\#{1,6}+(?= )",
        r"</?(?:b|i|u|em|strong|code|p|br)\s?/?>",
        r"<\|(?:begin|end)_of_box\|>",
        r"\\(?:left|right|displaystyle|q?quad|hline)(?![a-zA-Z])",
        r"\\[()\[\],;:!_]|(?<! )\\ ",
    ]
)
_WORD = r"(?:e\.g\.|i\.e\.|[^\W_]++(?:'[a-z]{1,2}+\b)?|\|[VE]\|)"
_SIGN = r"<?[-–—=]{1,3}+>|--|\\[a-zA-Z]++|\\[\\{}]|\.\.++|\n\s*+|\S"
#: An amount may have spaces between its thousands. In "J(0,3)" the comma is no decimal mark.
_AMOUNT = rf"(?<=[A-Za-z]\()\d++(?=,)|[1-9]\d{{0,2}}+(?: \d{{3}}(?!\d))++|{numerals.ANY}"
_NUMBER_AMONG_NODES = r"\d++\.\d++(?!\w)"
_IS_AMOUNT = re.compile(_AMOUNT).fullmatch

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


class Match(NamedTuple):
    """A value that was parsed, and the place of the first token after it."""

    value: Any
    end: int


class Tokens:
    """The tokens of a text. Each can be asked for as a word, a node or a number, since a name may look like any."""

    def __init__(self, texts: Sequence[str], names: Names) -> None:
        self.texts = texts
        self.names = names

    def __len__(self) -> int:
        return len(self.texts)

    def part(self, start: int, end: int | None = None) -> "Tokens":
        return Tokens(self.texts[start:end], self.names)

    def without(self, start: int, end: int) -> "Tokens":
        return Tokens([*self.texts[:start], *self.texts[end:]], self.names)

    def omitting(self, word: str) -> "Tokens":
        return Tokens([text for text in self.texts if text.lower() != word], self.names)

    def stripped(self, words: Container[str]) -> "Tokens":
        """Return these tokens without any of `words` at either end."""
        start, end = self.skip(0, words), len(self)
        while end > start and self.word(end - 1) in words:
            end -= 1
        return self.part(start, end)

    def text(self, at: int) -> str:
        """Return a token as it is written. Beyond either end there is the empty text."""
        return self.texts[at] if 0 <= at < len(self.texts) else ""

    def word(self, at: int) -> str:
        return self.text(at).lower()

    def words(self) -> list[str]:
        return [text.lower() for text in self.texts]

    def skip(self, at: int, words: Container[str]) -> int:
        """Return the first place from `at` whose token is none of `words`."""
        while self.word(at) in words:
            at += 1
        return at

    def node(self, at: int) -> Node | None:
        """Return the node that a token names. A stranger is kept, so that the answer is wrong and not unread."""
        text = self.text(at)
        node = self.names.find(text)
        if node is not None or not text or not self.names.resembles(text):
            return node
        return int(text) if text.isascii() and text.isdecimal() and len(text) < 20 else text

    def number(self, at: int) -> Weight | None:
        text = self.text(at)
        if not _IS_AMOUNT(text):
            return None
        return numerals.value_of(text.replace(" ", "") if text[0].isdecimal() else text)


Parser = Callable[[Tokens, int], Match | None]


def longest(tokens: Tokens, at: int, *parsers: Parser) -> Match | None:
    """Return the match that reaches furthest. Of equals, the first parser's wins."""
    matches = [match for parse in parsers if (match := parse(tokens, at))]
    return max(matches, key=lambda match: match.end, default=None)


def in_brackets(tokens: Tokens, at: int, parse: Parser) -> Match | None:
    """Parse a value between two brackets that belong together. A comma may follow its last entry."""
    closing = BRACKETS.get(tokens.text(at))
    inner = parse(tokens, tokens.skip(at + 1, {NEW_LINE})) if closing else None
    if inner is None:
        return None
    end = inner.end + 1 if tokens.text(inner.end) == "," else inner.end
    end = tokens.skip(end, {NEW_LINE})
    return Match(inner.value, end + 1) if tokens.text(end) == closing else None


def series(tokens: Tokens, at: int, parse: Parser, separators: Container[str]) -> Match | None:
    """Parse one entry or more, with any of `separators` between them."""
    entries, end = [], at
    while entry := parse(tokens, at):
        entries.append(entry.value)
        end = entry.end
        at = tokens.skip(end, separators)
        # A dash after another separator is a minus sign.
        if at > end + 1 and tokens.text(at - 1) == "-":
            break
    return Match(entries, end) if entries else None


def tokenize(text: str, names: Names, amounts: bool = False) -> Tokens:
    """Cut a text into tokens. With `amounts`, "-1,400" and "2/3" are one token each, and no line starts a list."""
    if "\\" in text:
        text = _without_latex(text)
    if not amounts:
        text = _without_layout(text)
    found = filter(None, _lexer(names.odd, amounts).findall(text))
    texts = [NEW_LINE if token[0] == NEW_LINE else _USUAL_SIGN.get(token, token) for token in found]
    return Tokens(texts, names).stripped({NEW_LINE})


@lru_cache(maxsize=64)
def _lexer(odd_names: tuple[str, ...], amounts: bool) -> re.Pattern[str]:
    """Return a pattern whose one group is a token, or empty for decoration."""
    number = _AMOUNT if amounts else _NUMBER_AMONG_NODES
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
        text = _END.sub("]", _BEGIN.sub("[", text)).replace("&", " ")
    return text


def _without_layout(text: str) -> str:
    """Drop the bars and rules of a Markdown table, a list's bullets, and the numbers of lines that count up."""
    if "|" in text:
        text = _TABLE_ROW.sub(lambda row: row[0].replace("|", " ") if row[0].strip("|-: \t") else "", text)
    text = _BULLET.sub("", text)
    numbers = [int(number) for number in _LINE_NUMBER.findall(text)]
    if len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers))):
        return _LINE_NUMBER.sub("", text)
    return text
