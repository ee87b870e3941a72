"""Find the comparisons in a text, such as "at most 4" or "between 3 and 5", and put a placeholder for each."""

import re
from typing import NamedTuple

from .normalizing import normalized
from .phrase_tables import WORD_START, any_of, meaning_by_phrase

#: A placeholder is this sign and the index of its comparison, as in `#0`. No other word of a normalized text has it.
PLACEHOLDER = "#"

# Each operator, with the words for it that come before the number, and those that come after it.
_BEFORE_A_NUMBER = {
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
_AFTER_A_NUMBER = {
    "<=": "or fewer, or less, or lower, or below, or under, or smaller, or shorter, or worse, "
    "at maximum, at most, at the most, max, tops",
    ">=": "or more, or higher, or greater, or above, or over, or larger, or longer, or better, "
    "at minimum, at a minimum, and up, and above, at least, plus",
}
_OPERATOR_BEFORE = meaning_by_phrase(_BEFORE_A_NUMBER)
_OPERATOR_AFTER = meaning_by_phrase(_AFTER_A_NUMBER)

_NUMBER = r"\d++(?:\.\d++)?+"
_AMOUNT = rf"({_NUMBER})(?: (percent))?+"
_FILLER = r"(?:(?:a |the )?(?:total of |value of )?|exactly )"
_UNIT = r"(?: (?!and |or |but |with |to )[a-z]++){0,4}?"
_RANGES = [
    rf"(?:between|from|range(?: of| from)?|interval) {_AMOUNT}(?P<unit>{_UNIT}) (?:and|to|through|up to) {_AMOUNT}",
    rf"(?:within )?{_AMOUNT} (?:to|through) {_AMOUNT}",
]
_RANGE = re.compile("|".join(_RANGES))
_LIST = re.compile(rf"(?:either )?({_NUMBER}(?: , {_NUMBER})*+)(?: ,)? or ({_NUMBER})\b")
_SINGLE = re.compile(
    rf"{WORD_START}(?:\b({any_of(_OPERATOR_BEFORE)}) {_FILLER})?(?<![#\d.a-z])"
    rf"(?:{_AMOUNT}|(one|a single|a lone|single(?! (?:bond|one)))\b)"
    rf"(?:({_UNIT})(?: ,)? ({any_of(_OPERATOR_AFTER)})\b"
    r"(?! (?:than |of |to )?(?:a )?(?:\d++(?! (?:cycle|member|clique))|one\b|degree)))?"
)
_NO_ONE = re.compile(r"\bno one\b", re.IGNORECASE)
_ONE_BEFORE_ANOTHER_NUMBER = re.compile(r"\bone (?=to \d|or \d|and \d|, \d)")
_WORDS_THAT_MAKE_ONE_A_NUMBER = ("exactly ", "just ", "only ", "precisely ")
_DECIMAL_PLACES = 9


class Comparison(NamedTuple):
    """Holds an operator and the number that it compares with, or for "between" the two ends of a range."""

    op: str
    #: A percentage is given as a share of 1.
    value: float | tuple[float, float]
    #: The words that the placeholder stands for.
    written: str
    is_percentage: bool = False
    #: True of a "one" or "a single", as in "build one that is connected".
    may_be_no_number: bool = False
    #: Those of the written words whose meaning the operator and value do not hold.
    lost: str = ""


def is_placeholder(word: str) -> bool:
    """Tell whether a word stands for a comparison."""
    return word[0] == PLACEHOLDER


def with_placeholders(text: str) -> tuple[str, list[Comparison]]:
    """Normalize a text, and replace each comparison by `#n`. Return that text, and the comparisons by their n."""
    text = normalized(_NO_ONE.sub("nobody", text))
    text = _ONE_BEFORE_ANOTHER_NUMBER.sub("1 ", text)
    collector = _Collector()
    text = _RANGE.sub(collector.replace_range, text)
    text = _LIST.sub(collector.replace_list, text)
    text = _SINGLE.sub(collector.replace_single, text)
    return text, collector.comparisons


class _Collector:
    """Keeps the comparison of each match that it is given, and returns the text that replaces the match."""

    def __init__(self) -> None:
        self.comparisons: list[Comparison] = []

    def replace_range(self, match: re.Match[str]) -> str:
        """Replace a range such as "between 3 and 5" or "10 to 20 percent"."""
        unit = match["unit"] or ""
        parts = [group for group in match.groups() if group and group != unit]
        is_percentage = "percent" in parts
        low, high = (_value_of(part, is_percentage) for part in parts if part != "percent")
        # "Between 3 nodes and 5 nodes" says its unit again, so none of it is lost.
        lost = "" if match.string.startswith(unit, match.end()) else unit.strip()
        return self._keep(Comparison("between", (low, high), match[0], is_percentage, lost=lost))

    def replace_list(self, match: re.Match[str]) -> str:
        """Replace consecutive numbers such as "3, 4 or 5" as a range. Leave any other list as it is."""
        numbers = [*match[1].split(" , "), match[2]]
        first = float(numbers[0])
        if any(float(number) != first + offset for offset, number in enumerate(numbers)):
            return match[0]
        ends = (_value_of(numbers[0]), _value_of(numbers[-1]))
        return self._keep(Comparison("between", ends, match[0]))

    def replace_single(self, match: re.Match[str]) -> str:
        """Replace one number and its operator. In "4 edges or more", the unit "edges" stays in the text."""
        words_before, digits, percent, word_for_one, unit, words_after = match.groups(default="")
        op = _OPERATOR_BEFORE.get(words_before) or _OPERATOR_AFTER.get(words_after) or "=="
        is_stressed = match.string.endswith(_WORDS_THAT_MAKE_ONE_A_NUMBER, 0, match.start())
        has_another_operator = bool(words_after) and _OPERATOR_AFTER[words_after] != op
        comparison = Comparison(
            op,
            _value_of(digits or "1", bool(percent)),
            written=match[0].replace(unit, "", 1),
            is_percentage=bool(percent),
            may_be_no_number=bool(word_for_one) and op == "==" and not is_stressed,
            lost=words_after if has_another_operator else "",
        )
        return self._keep(comparison) + unit

    def _keep(self, comparison: Comparison) -> str:
        """Add a comparison to the list, and return its placeholder."""
        self.comparisons.append(comparison)
        return f"{PLACEHOLDER}{len(self.comparisons) - 1}"


def _value_of(digits: str, is_percentage: bool = False) -> float:
    """Return the number that these digits give, or the share of 1 if it is a percentage."""
    number = float(digits) / 100 if is_percentage else float(digits)
    return round(number, _DECIMAL_PLACES)
