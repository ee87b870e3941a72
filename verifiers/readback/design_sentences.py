"""Read a rule from a sentence in a design task's own words, such as "No regular user influences an expert".

The sentence's wording tells the rule's type, and which lists and fields it is about. Every number, label and id comes
from the text.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from graphgauge.catalog.design_specs import NAMING_PARAMETERS, PLURAL_ENDING, Rule, substitute_values, value_names
from graphgauge.catalog.phrase import slots

from .phrases import fixed_texts, phrase_regex

# A slot stays within one sentence, though it may hold a decimal point.
_SLOT = r"(?:[^.]|\.\d)+?"
_COMMA_OR_AND = re.compile(", | and ")
_OR = " or "


class ReadSentence(NamedTuple):
    """Holds a rule's type and the text of each parameter, and how many characters stated it."""

    type: str
    params: dict[str, str]
    length: int


def read_sentence(sentences: Sequence[Rule], text: str) -> ReadSentence | None:
    """Read the sentence with which a text starts, or return None if it is the sentence of none of these rules.

    The shortest match is taken, since a slot may run on into the next rule. Of equal ones, the wordiest is.
    """
    found = [(match, rule) for rule in sentences if (match := sentence_pattern(rule.says or "").match(text))]
    if not found:
        return None
    match, rule = min(found, key=lambda pair: (pair[0].end(), -len("".join(fixed_texts(pair[1].says or "")))))
    return ReadSentence(rule.type, _params_in(rule, match.groupdict()), match.end())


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
