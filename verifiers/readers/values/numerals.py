"""The ways in which a number is spelt."""

import re
from fractions import Fraction

from graphgauge.core.graph import Weight

_DECIMAL = r"(?:\d++(?:\.\d++)?+|\.\d++)(?:[eE][-+−]?\d++)?+"
_BAR = r"\\(?:overline|bar|dot)"
_REPEATING = re.compile(rf"(\d++\.\d*+){_BAR}\{{(\d++)\}}")
_GROUPED = r"[1-9]\d{0,2}+(?:(?:,|\{,\}|\\,|\u202f)\d{3}(?!\d))++(?:\.\d++)?+|0,\d++(?![,.]\d)"

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth".split()
_WORDS = {word: at for at, word in enumerate(_UNITS)} | {word: 20 + 10 * at for at, word in enumerate(_TENS)}
_DIVISORS = {word: at for at, word in enumerate(_PARTS, 2)} | {"fourth": 4}
_SMALL = f"(?:(?:{'|'.join(_TENS)})(?:[- ](?:{'|'.join(_UNITS[1:10])})\\b)?|{'|'.join(reversed(_UNITS))})"
IN_WORDS = rf"(?i:{_SMALL}(?: hundred(?: (?:and )?{_SMALL})?)?(?:[- ](?:{'|'.join(_DIVISORS)})s?)?)\b"

#: A number among nodes, where commas and hyphens separate and words are names.
PLAIN = rf"{_DECIMAL}(?!\w)"
#: A number where one is expected: signed, grouped, a fraction, a percentage or in words.
ANY = (
    rf"(?:(?<![\w)\]}}])[-−–])?(?:\\[dt]?frac\s?(?:\{{{_DECIMAL}\}}\s?\{{{_DECIMAL}\}}|\d\d)"
    rf"|\d++\.\d*+{_BAR}\{{\d++\}}|\d++\.\d{{2,}}+(?:\.\.\.|…|\\l?dots)"
    rf"|(?:{_GROUPED}|{_DECIMAL})(?: ?/ ?{_DECIMAL})?+(?!\w))(?: ?\\?%| percent\b)?|{IN_WORDS}"
)

_find_decimals = re.compile(_DECIMAL).findall
_LONGEST = 100


def value_of(text: str) -> Weight | None:
    """The exact value of a match of `PLAIN` or `ANY`. None for 1/0, and for an absurd size."""
    if len(text) > _LONGEST:
        return None
    if text.isdecimal():
        return int(text)
    if text[0].isalpha():
        return _from_words(text.lower())
    text = _REPEATING.sub(lambda number: number[1] + (number[2] * 12)[:12], text)
    digits = re.sub(r",|\{,\}|\\,|\u202f", "", re.sub(r"^(\D?0),", r"\1.", text))
    parts = _find_decimals(re.sub(r"frac\s?(\d)(\d)", r"\1/\2", digits))
    if any(re.search(r"[eE]\D?\d{3}", part) for part in parts):
        return None
    value, *divisor = (Fraction(part.replace("−", "-")) for part in parts)
    if divisor == [0]:
        return None
    value /= (divisor[0] if divisor else 1) * (100 if text.endswith(("%", "percent")) else 1)
    if value > 10**200:
        return None
    value = -value if text[0] in "-−–" else value
    return value.numerator if value.denominator == 1 else value


def _from_words(text: str) -> Weight | None:
    value: Weight = 0
    for word in re.split("[- ]", text):
        if word == "hundred":
            value *= 100
        elif word.removesuffix("s") in _DIVISORS:
            value = Fraction(value, _DIVISORS[word.removesuffix("s")])
        elif word in _WORDS:
            value += _WORDS[word]
        elif word != "and":
            return None
    return value
