"""Read a rule from a sentence in a design task's own words, such as "Every celebrity needs at least 5 edges".

The sentence's wording tells the rule's type, and which lists and fields it is about. Every number, label and id comes
from the text.
"""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from graphgauge.catalog.design_specs import (
    ID_RANGE_SLOT,
    NAMING_PARAMETERS,
    PLURAL_ENDING,
    Rule,
    substitute_values,
    value_names,
)
from graphgauge.catalog.phrase import slots

from .phrases import fixed_texts, phrase_regex

# A slot stays within one sentence, though it may hold a decimal point.
_SLOT = r"(?:[^.]|\.\d)+?"
_COMMA_OR_AND = re.compile(", | and ")
_OR = " or "
_NUMBER = re.compile(r"\d[\d,]*(\.\d+)?")
_ID_RANGE = re.compile(r"(?P<prefix>\D+)(?P<low>\d+)(?: (?P<word>to|and) (?P=prefix)(?P<high>\d+))?")


class StatedRule(NamedTuple):
    """Holds one rule of a prompt: its constraint type, and the text of each parameter."""

    type: str
    params: dict[str, str]


class ReadSentence(NamedTuple):
    """Holds the rules that a sentence states, and how many characters it has."""

    rules: list[StatedRule]
    length: int


def read_sentence(rules: Sequence[Rule], text: str) -> ReadSentence | None:
    """Read the sentence with which a text starts, or return None if it is the sentence of none of these rules.

    The shortest match is taken, since a slot may run on into the next rule. Of equal ones, the wordiest is.
    """
    found = [
        (match, at) for at, rule in enumerate(rules) if rule.says and (match := sentence_pattern(rule.says).match(text))
    ]
    if not found:
        return None
    match, at = min(found, key=lambda pair: (pair[0].end(), -len("".join(fixed_texts(rules[pair[1]].says or "")))))
    texts = {slot: _in_digits(rules[at], filled) for slot, filled in match.groupdict().items()}
    if ID_RANGE_SLOT in texts:
        texts |= _ends_of(texts[ID_RANGE_SLOT])
    stated = [rules[at], *takewhile(lambda later: later.said_above, rules[at + 1 :])]
    return ReadSentence([StatedRule(rule.type, _params_in(rule, texts)) for rule in stated], match.end())


def _in_digits(rule: Rule, text: str) -> str:
    """Return the number that a slot's word stands for, or how many thousands it holds. Other text stays as it is."""
    if text in rule.in_words:
        return str(rule.in_words[text])
    if rule.in_thousands and _NUMBER.fullmatch(text):
        thousands = Decimal(text.replace(",", "")) / 1000
        return f"{thousands.normalize():f}"
    return text


def _ends_of(text: str) -> dict[str, str]:
    """Return the `first` and `last` id of "V1", "V1 and V2" or "V1 to V7", or nothing if the text is no run of ids."""
    match = _ID_RANGE.fullmatch(text)
    if match is None or (match["word"] == "and" and int(match["high"]) != int(match["low"]) + 1):
        return {}
    return {"first": match["prefix"] + match["low"], "last": match["prefix"] + (match["high"] or match["low"])}


@lru_cache(maxsize=1024)
def sentence_pattern(phrase: str) -> re.Pattern[str]:
    """Compile a pattern for a filled phrase, with or without its plural endings."""
    regex = phrase_regex(phrase, dict.fromkeys(slots(phrase), _SLOT))
    return re.compile(regex.replace(re.escape(PLURAL_ENDING), "s?") + r"(?=\s|$)")


def _params_in(rule: Rule, texts: dict[str, str]) -> dict[str, str]:
    """Return the parameters that the texts of a sentence's slots give. One that needs a slot and has none is absent."""
    params = {}
    for name, declared in rule.params.items():
        inside = value_names(declared)
        if name in texts:
            params[name] = _without_wording(texts[name], rule.each)
        elif name in NAMING_PARAMETERS:
            params[name] = str(declared)
        elif inside and texts.keys() >= set(inside):
            params[name] = str(substitute_values(declared, texts))
    return params


def _without_wording(text: str, each: str) -> str:
    """Reduce a list such as "500 in C0 and 700 in C1" to its keys and values. Any other text stays as it is."""
    parts = text.split("; ") if "; " in text or _OR in text else _COMMA_OR_AND.split(text)
    words = []
    for part in parts:
        match = sentence_pattern(each).fullmatch(part)
        if match is None:
            return text
        read = match.groupdict()
        words += [read[slot].replace(_OR, " ") for slot in ("key", "value", "start", "end") if slot in read]
    return " ".join(words)
