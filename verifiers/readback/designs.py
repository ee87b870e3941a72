"""Read a design problem's rules back from its prompt."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_specs import Rule
from graphgauge.catalog.phrase import slots
from graphgauge.core.errors import ProofError

from .design_sentences import StatedRule, read_sentence, sentence_pattern
from .phrases import fixed_texts, phrase_regex

_NUMBERED_LINE = re.compile(r"^\d+\. (.*)", re.MULTILINE)
_BULLETS = re.compile(r"(?<=:)(?:\n   - .*)+")
_ANY_PARAMETER = "[^`]+?"


class _RulePattern(NamedTuple):
    """Matches one way to state a rule of this constraint type. `fixed_length` counts the text outside its slots."""

    type: str
    pattern: re.Pattern[str]
    fixed_length: int


def stated_rules(catalog: Catalog, task: str, difficulty: str, prompt: str) -> list[StatedRule]:
    """Read the rules of a design prompt. Raise ProofError if one of their lines says anything that is no known rule."""
    spec = catalog.design(task)
    templates = spec.rule_templates(difficulty, spec.values)
    lines = _NUMBERED_LINE.findall(_BULLETS.sub(_on_one_line, prompt))
    if spec.layout:
        lines += _layout_lines(spec.layout, prompt)
    return [rule for line in lines for rule in _read_line(catalog, templates, line)]


def _on_one_line(bullets: re.Match[str]) -> str:
    """Write the bulleted lines under a rule as the end of its sentence."""
    parts = bullets[0].split("\n   - ")[1:]
    return f" {'; '.join(parts)}."


def _layout_lines(layout: str, prompt: str) -> list[str]:
    """List the lines of the paragraph on the answer's form, without their dashes."""
    for paragraph in prompt.split("\n\n"):
        if sentence_pattern(layout).match(paragraph):
            return [line.removeprefix("- ") for line in paragraph.splitlines()]
    return []


def _read_line(catalog: Catalog, templates: Sequence[Rule], line: str) -> list[StatedRule]:
    """Read a line as some of the task's own sentences, one after another, or else as one type's statement."""
    rules = []
    rest = line
    while rest:
        read = read_sentence(templates, rest)
        if read is None:
            return [_read_rule(catalog, line)]
        rules += read.rules
        rest = rest[read.length :].removeprefix(" ")
    return rules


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
