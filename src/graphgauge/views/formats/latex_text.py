"""Write any text as LaTeX that pdflatex sets with no package, in either of its usual font encodings."""

import re
import unicodedata

from graphgauge.files.terminal import one_line

_SYMBOLS = {
    **{special: f"\\{special}" for special in "#$%&_{}"},
    # After `\\` or a rule, these would be taken for an option.
    **{opener: f"{{{opener}}}" for opener in "[]*("},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "`": r"\textasciigrave{}",
    "'": "{'}",
    "–": r"\textendash{}",
    "—": r"\textemdash{}",
    "‘": r"\textquoteleft{}",
    "’": r"\textquoteright{}",
    "“": r"\textquotedblleft{}",
    "”": r"\textquotedblright{}",
    "…": r"\dots{}",
    "†": r"\dag{}",
    "‡": r"\ddag{}",
    "§": r"\S{}",
    "\u00a0": "~",
    **{letter: f"\\{name}{{}}" for letter, name in zip("ßæÆœŒøØłŁı", "ss ae AE oe OE o O l L i".split(), strict=True)},
    **{sign: f"$\\{name}$" for sign, name in zip("±×≤≥→·", "pm times leq geq to cdot".split(), strict=True)},
    **{
        sign: f"$\\{name}$"
        for sign, name in zip("αβγδελμσ", "alpha beta gamma delta epsilon lambda mu sigma".split(), strict=True)
    },
    "Δ": r"$\Delta$",
    "−": "$-$",
}
# The commands for the combining accents that LaTeX's oldest font encoding has.
_ACCENTS = {
    "\u0300": "`",
    "\u0301": "'",
    "\u0302": "^",
    "\u0303": "~",
    "\u0304": "=",
    "\u0306": "u",
    "\u0307": ".",
    "\u0308": '"',
    "\u030a": "r",
    "\u030b": "H",
    "\u030c": "v",
    "\u0323": "d",
    "\u0327": "c",
}
# Two hyphens or two commas would be set as one sign.
_LIGATURE = re.compile(r"([-,])(?=\1)")


def escape(text: str) -> str:
    """Return LaTeX that shows this text on one line. A character that pdflatex lacks is shown as [U+4E2D]."""
    characters = unicodedata.normalize("NFC", one_line(text))
    return _LIGATURE.sub(r"\1\\kern0pt{}", "".join(map(_character, characters)))


def _character(character: str) -> str:
    if character in _SYMBOLS:
        return _SYMBOLS[character]
    if character.isascii():
        return character
    letter, *accents = list(unicodedata.normalize("NFD", character))
    if letter.isascii() and letter.isalpha() and len(accents) == 1 and accents[0] in _ACCENTS:
        return f"\\{_ACCENTS[accents[0]]}{{{letter}}}"
    return f"{{[}}U+{ord(character):04X}{{]}}"
