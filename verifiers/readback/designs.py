"""Read a design problem's rules back from its prompt."""

import re
from functools import lru_cache
from typing import NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.phrase import slots
from graphgauge.core.errors import ProofError

from .phrases import fixed_texts, phrase_regex

_NUMBERED_LINE = re.compile(r"^\d+\. (.*)", re.MULTILINE)
_ANY_PARAMETER = "[^`]+?"


class StatedRule(NamedTuple):
    """Holds one rule of a prompt: its constraint type, and the text of each parameter."""

    type: str
    params: dict[str, str]


class _RulePattern(NamedTuple):
    """Matches one way to state a rule of this constraint type. `fixed_length` counts the text outside its slots."""

    type: str
    pattern: re.Pattern[str]
    fixed_length: int


def stated_rules(catalog: Catalog, prompt: str) -> list[StatedRule]:
    """Read each numbered line of a design prompt as a rule. Raise ProofError if one states no known constraint."""
    return [_read_rule(catalog, line) for line in _NUMBERED_LINE.findall(prompt)]


def _read_rule(catalog: Catalog, line: str) -> StatedRule:
    """Return the rule that a line states, or raise ProofError."""
    for rule in _rule_patterns(catalog):
        if match := rule.pattern.fullmatch(line):
            return StatedRule(rule.type, match.groupdict())
    raise ProofError(f"no constraint type has the statement {line!r}")


@lru_cache(maxsize=8)
def _rule_patterns(catalog: Catalog) -> list[_RulePattern]:
    """Compile every way to state a rule: the wordiest first, since a slot of a shorter one could swallow its words."""
    patterns = []
    for name, spec in catalog.constraints.items():
        for phrase in spec.statements:
            regex = phrase_regex(phrase, dict.fromkeys(slots(phrase), _ANY_PARAMETER))
            fixed_length = sum(map(len, fixed_texts(phrase)))
            patterns.append(_RulePattern(name, re.compile(regex), fixed_length))
    return sorted(patterns, key=lambda rule: -rule.fixed_length)
