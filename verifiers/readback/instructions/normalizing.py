"""Write a text as small words, digits and punctuation, with one space between each two."""

import re
import unicodedata

from graphgauge.verifiers.readers.values import numerals

from .phrase_tables import WORD_START, any_of

# They are replaced in this order, so "<=" comes before "<".
_WORDS_FOR_SIGNS = {
    "≤": " at most ",
    "<=": " at most ",
    "≥": " at least ",
    ">=": " at least ",
    "≠": " other than ",
    "!=": " other than ",
    "<": " under ",
    ">": " over ",
    "%": " percent ",
    "n't": " not",
    "n’t": " not",
    "—": " , ",
}
_PERCENTAGES = {
    "half": 50.0,
    "a quarter": 25.0,
    "one quarter": 25.0,
    "three quarters": 75.0,
    "a tenth": 10.0,
    "a fifth": 20.0,
}
_DOZEN = 12
_NUMBER_IN_WORDS = re.compile(rf"{WORD_START}\b(?:{numerals.IN_WORDS}|(?:a )?dozen\b|{any_of(_PERCENTAGES)}\b)")
_DASH_OF_A_RANGE = re.compile(r"(?<=[\d%])\s*[-–]\s*(?=\d)|(?<=percent )[-–]")
_POSSESSIVE_ACCENT_OR_QUOTE = re.compile(r"['’]s\b|[\u0300-\u036f*_`\"“”'’]")
# This is the name of a property, and no degree of 6.
_SIX_DEGREES = re.compile(r"\b(?:six|6)[- ]degrees?(?=[- ]of[- ]sep|[- ](?:rule|property|principle))")
_THOUSANDS_SEPARATOR = re.compile(r"(?<=\d),(?=\d{3}\b)")
_TOKEN = re.compile(r"\d+(?:\.\d+)?(?!\d)|\.\.\.|[a-z]+|[.,;:()/?!]")


def normalized(text: str) -> str:
    """Return a text in lower case, without accents or hyphens, and with a space between all words and punctuation.

    Signs such as "≤" become words, and numbers in words become digits. Other characters are dropped.
    """
    for sign, words in _WORDS_FOR_SIGNS.items():
        text = text.replace(sign, words)
    text = _DASH_OF_A_RANGE.sub(" to ", text)
    text = unicodedata.normalize("NFKD", text).lower()
    text = _POSSESSIVE_ACCENT_OR_QUOTE.sub("", text)
    text = text.replace("\n", " ; ")
    text = _SIX_DEGREES.sub("sixdegrees", text)
    text = _THOUSANDS_SEPARATOR.sub("", text)
    text = text.replace("per cent", "percent")
    text = _NUMBER_IN_WORDS.sub(_in_digits, text)
    return " ".join(_TOKEN.findall(text))


def _in_digits(match: re.Match[str]) -> str:
    """Write a number in words with digits. "One" stays a word, since it may be no number at all."""
    words = match[0]
    if words in _PERCENTAGES:
        return f"{_PERCENTAGES[words]:g} percent"
    value = _DOZEN if "dozen" in words else numerals.value_of(words)
    if words == "one" or value is None:
        return words
    return f"{float(value):g}"
