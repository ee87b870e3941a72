"""Reduce an instruction, or a cue, to plain words and comparisons."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from graphgauge.verifiers.readers.values import numerals


class Comparison(NamedTuple):
    """`soft` is true of a "one" or "a single" that may be no number at all.

    `written` has its words, and `lost` any of them that the comparison does not stand for.
    """

    op: str
    value: float | tuple[float, float]
    percent: bool
    soft: bool
    written: str
    lost: str


# Each word, with the others that are reduced to it. Plurals need not be listed.
_SYNONYMS = {
    "node": "vertex, vertices",
    "edge": "link, connection, arc, tie",
    "neighbor": "neighbour, incident edge",
    "average": "mean, avg, averaging, typical",
    "maximum": "max, highest, largest, greatest, maximal, biggest, peak, top, busiest, best connected, most connected, "
    "most highly connected, best linked, heaviest",
    "minimum": "min, lowest, smallest, minimal, least connected, least well connected",
    "every": "each, all, any given",
    "linked": "connected to, connected with, connected by, connected through, connected via, connects to, connect to, "
    "connects with, connect with, connecting, joined, adjacent, attached, links to, link to, linking, joining, joins, "
    "join, connects, connect, links directly, link directly, connected directly, directly connected, wired, "
    "talks to, talk to, communicates with, communicate with, touches, touch, neighbors a, next to",
    "not": "non, never, cannot, nor, neither, without, avoid, avoiding, lack, lacking, exclude, excluding, free of, "
    "free from, devoid of, rule out, forbid, absence of, fail to, fails to, no longer, leave out, omit",
    "no": "none, none of the, none of its, none of them, none of, not a single, not one, not any",
    "no node": "nobody, no one",
    "share": "proportion, fraction, percentage, ratio, portion",
    "heavy": "non hydrogen, non h",
    "community": "communities, cluster",
    "entity": "entities",
    "dalton": "g / mol, da, amu",
    "leaf": "leaves",
    "cycle": "loop",
    "length": "size",
    "": "no more and no less, no more no less, no more , no less, no more and no fewer, no more , no fewer, not only, "
    "inclusive, inclusively, in total, in all, all in all, at all, overall, altogether, all told, the, its, their, "
    "directly, just, only, please, exactly, precisely, strictly, somewhere, anywhere, a total of, a hard, whatsoever, "
    "distinct, different, separate, mph, miles per hour, mile per hour",
}
_BEFORE = {
    "<=": "at most, no more than, not more than, no greater than, no higher than, no larger than, no bigger than, "
    "no longer than, no heavier than, no faster than, up to, a maximum of, at or below, at or under, "
    "less than or equal to, "
    "fewer than or equal to, capped at, limited to, a cap of, a limit of, an upper limit of, a ceiling of, top out at, "
    "tops out at, topping out at, max out at, maxing out at, maxes out at, within, at the most, as many as",
    ">=": "at least, no fewer than, no less than, not less than, not fewer than, no lower than, no smaller than, "
    "no shorter than, no slower than, no lighter than, a minimum of, at or above, greater than or equal to, "
    "more than or equal to, a floor of",
    "<": "less than, fewer than, under, below, lower than, smaller than, shorter than, beneath, lighter than, "
    "slower than, short of",
    ">": "more than, greater than, over, above, exceed, exceeds, exceeding, in excess of, higher than, larger than, "
    "longer than, bigger than, heavier than, faster than, beyond, upwards of, surpass, surpasses, surpassing, past",
    "!=": "anything but, other than, except, except for, different from, differ from, differs from, apart from",
    "~": "about, around, roughly, approximately, nearly, almost, close to",
}
_AFTER = {
    "<=": "or fewer, or less, or lower, or below, or under, or smaller, or shorter, or worse, "
    "at maximum, at most, at the most, max, tops",
    ">=": "or more, or higher, or greater, or above, or over, or larger, or longer, or better, "
    "at minimum, at a minimum, and up, and above, at least, plus",
}
_SIGNS = {"≤": " at most ", "<=": " at most ", "≥": " at least ", ">=": " at least ", "≠": " other than "}
_SIGNS |= {
    "!=": " other than ",
    "<": " under ",
    ">": " over ",
    "%": " percent ",
    "n't": " not",
    "n’t": " not",
    "—": " , ",
}
_FRACTIONS = {
    "half": 50.0,
    "a quarter": 25.0,
    "one quarter": 25.0,
    "three quarters": 75.0,
    "a tenth": 10.0,
    "a fifth": 20.0,
}


def _table(groups: Mapping[str, str]) -> dict[str, str]:
    return {other.strip(): word for word, others in groups.items() for other in re.split(r"(?<! ),", others)}


def _any_of(phrases: Mapping[str, object]) -> str:
    return "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))


_BEFORE_OPS, _AFTER_OPS = _table(_BEFORE), _table(_AFTER)
# Where a word starts. A long list of phrases is then tried there, and not at every letter or space.
_START = r"(?<![a-z])(?! )"
_SPELT = re.compile(rf"{_START}\b(?:{numerals.IN_WORDS}|(?:a )?dozen\b|{_any_of(_FRACTIONS)}\b)")
_NUMBER = r"\d++(?:\.\d++)?+"
_AMOUNT = rf"({_NUMBER})(?: (percent))?+"
_FILL = r"(?:(?:a |the )?(?:total of |value of )?|exactly )"
_UNIT = r"(?: (?!and |or |but |with |to )[a-z]++){0,4}?"
_RANGES = [
    rf"(?:between|from|range(?: of| from)?|interval) {_AMOUNT}(?P<unit>{_UNIT}) (?:and|to|through|up to) {_AMOUNT}",
    rf"(?:within )?{_AMOUNT} (?:to|through) {_AMOUNT}",
]
_RANGE = re.compile("|".join(_RANGES))
_LIST = re.compile(rf"(?:either )?({_NUMBER}(?: , {_NUMBER})*+)(?: ,)? or ({_NUMBER})\b")
_SINGLE = re.compile(
    rf"{_START}(?:\b({_any_of(_BEFORE_OPS)}) {_FILL})?(?<![#\d.a-z])"
    rf"(?:{_AMOUNT}|(one|a single|a lone|single(?! (?:bond|one)))\b)"
    rf"(?:({_UNIT})(?: ,)? ({_any_of(_AFTER_OPS)})\b"
    r"(?! (?:than |of |to )?(?:a )?(?:\d++(?! (?:cycle|member|clique))|one\b|degree)))?"
)


def _spelt(match: re.Match[str]) -> str:
    text = match[0]
    if text in _FRACTIONS:
        return f"{_FRACTIONS[text]:g} percent"
    value = 12 if "dozen" in text else numerals.value_of(text)
    return text if text == "one" or value is None else f"{float(value):g}"


def spaced(text: str) -> str:
    """In lower case, without accents or hyphens, and with a space around every sign."""
    for sign, words in _SIGNS.items():
        text = text.replace(sign, words)
    text = unicodedata.normalize("NFKD", re.sub(r"(?<=[\d%])\s*[-–]\s*(?=\d)|(?<=percent )[-–]", " to ", text)).lower()
    text = re.sub(r"['’]s\b|[\u0300-\u036f*_`\"“”'’]", "", text).replace("\n", " ; ")
    text = re.sub(r"\b(?:six|6)[- ]degrees?(?=[- ]of[- ]sep|[- ](?:rule|property|principle))", "sixdegrees", text)
    text = _SPELT.sub(_spelt, re.sub(r"(?<=\d),(?=\d{3}\b)", "", text).replace("per cent", "percent"))
    return " ".join(re.findall(r"\d+(?:\.\d+)?(?!\d)|\.\.\.|[a-z]+|[.,;:()/?!]", text))


def with_comparisons(text: str) -> tuple[str, list[Comparison]]:
    """The text with `#n` in place of its nth comparison."""
    found: list[Comparison] = []

    def note(written: str, op: str, numbers: list[str], percent: bool, soft: bool = False, lost: str = "") -> str:
        values = [round(float(number) / (100 if percent else 1), 9) for number in numbers]
        value = values[0] if len(values) == 1 else (values[0], values[1])
        found.append(Comparison(op, value, percent, soft, written, lost))
        return f"#{len(found) - 1}"

    def ranged(match: re.Match[str]) -> str:
        parts = [group for group in match.groups() if group and group != match["unit"]]
        # "Between 3 nodes and 5 nodes" says its unit again, so none of it is lost.
        unit = match["unit"] or ""
        lost = "" if match.string.startswith(unit, match.end()) else unit.strip()
        return note(match[0], "between", [part for part in parts if part != "percent"], "percent" in parts, lost=lost)

    def listed(match: re.Match[str]) -> str:
        numbers = [*match[1].split(" , "), match[2]]
        in_a_row = all(float(number) == float(numbers[0]) + at for at, number in enumerate(numbers))
        return note(match[0], "between", [numbers[0], numbers[-1]], False) if in_a_row else match[0]

    def single(match: re.Match[str]) -> str:
        before, number, percent, one, unit, after = match.groups()
        op = _BEFORE_OPS.get(before) or _AFTER_OPS.get(after) or "=="
        soft = (
            bool(one)
            and op == "=="
            and not text[: match.start()].endswith(("exactly ", "just ", "only ", "precisely "))
        )
        lost = after if after and _AFTER_OPS[after] != op else ""
        written = match[0].replace(unit, "", 1) if unit else match[0]
        return note(written, op, [number or "1"], bool(percent), soft, lost=lost) + (unit or "")

    text = re.sub(r"\bno one\b", "nobody", text, flags=re.IGNORECASE)
    text = re.sub(r"\bone (?=to \d|or \d|and \d|, \d)", "1 ", spaced(text))
    text = _LIST.sub(listed, _RANGE.sub(ranged, text))
    return _SINGLE.sub(single, text), found


def singular(word: str) -> str:
    return word if len(word) < 4 or word.endswith(("ss", "us", "is", "https")) else word.removesuffix("s")


class Reducer:
    """`own` maps further words, such as a task's nouns, to those that they stand for."""

    def __init__(self, own: tuple[tuple[str, str], ...]) -> None:
        table = _table(_SYNONYMS) | {spaced(other): word for other, word in own}
        self._table = {other + "s": word for other, word in table.items() if len(other) > 2} | table
        self._known = re.compile(rf"{_START}\b(?:{_any_of(self._table)})(?![a-z])")

    def __call__(self, text: str) -> str:
        text = self._known.sub(lambda match: self._table[match[0]], text)
        return " ".join(map(singular, text.split()))

    def steps(self, text: str) -> list[tuple[str, str]]:
        """List each word or phrase of a text with what it is reduced to, which is nothing for a filler."""
        written = re.findall(rf"{self._known.pattern}|\S+", text)
        return [(phrase, self(phrase)) for phrase in written]

    def cue(self, text: str) -> str:
        return self(spaced(text))


reducer = lru_cache(maxsize=64)(Reducer)
