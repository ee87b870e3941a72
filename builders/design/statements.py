"""Write the rules of a design problem, and the notes that go with them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from functools import partial

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_specs import ID_RANGE_SLOT, PLURAL_ENDING, DesignTaskSpec, Rule
from graphgauge.catalog.phrase import slots, split_at_slots
from graphgauge.core.item import Arguments
from graphgauge.core.json_values import Json

# The rules on how the answer is written down, and not on the design itself.
_LAYOUT_RULES = ("has_lists", "has_fields", "joins")


def write_brief(task: DesignTaskSpec, difficulty: str) -> str:
    """Write the paragraph that opens the prompt."""
    additions = [listed.brief for listed in task.lists_in(difficulty).values() if listed.brief]
    return " ".join([task.brief, *additions])


def write_rules(catalog: Catalog, task: DesignTaskSpec, rules: Sequence[Rule], values: Arguments) -> str:
    """Write the numbered rules. Where the task has a `layout`, those on the answer's form follow as a paragraph."""
    on_layout = [rule for rule in rules if task.layout and rule.type in _LAYOUT_RULES]
    on_design = [rule for rule in rules if rule not in on_layout and not rule.said_above]
    lines = [f"{number}. {line}" for number, line in enumerate(_write_lines(catalog, on_design, values), 1)]
    if on_layout:
        opening, *lists = _write_lines(catalog, on_layout, values)
        lines += ["", opening, *(f"- {line}" for line in lists)]
    return "\n".join(lines)


def _write_lines(catalog: Catalog, rules: Iterable[Rule], values: Arguments) -> list[str]:
    """Write a line for each rule, but for one that continues a line which is in the task's own words too."""
    lines: list[str] = []
    may_continue = False
    for rule in rules:
        sentence = write_rule(catalog, rule, values)
        if rule.bulleted:
            sentence = _as_bullets(sentence)
        if rule.says and rule.continues and may_continue:
            lines[-1] += f" {sentence}"
        else:
            lines.append(sentence)
        may_continue = rule.says is not None and not rule.bulleted
    return lines


def _as_bullets(sentence: str) -> str:
    """Turn "Choose from these: a; b." into its opening words and a line for each part."""
    opening, parts = sentence.removesuffix(".").split(": ", 1)
    return f"{opening}:" + "".join(f"\n   - {part}" for part in parts.split("; "))


def write_rule(catalog: Catalog, rule: Rule, values: Arguments) -> str:
    """Write a rule in the task's own words, or else as its constraint type states it."""
    if rule.says:
        given = {**values, **rule.params}
        if rule.type == "has_ids":
            given[ID_RANGE_SLOT] = _write_id_range(given["first"], given["last"])
        texts = {slot: _in_words(given[slot], rule) for slot in slots(rule.says)}
        return _fill(rule.says, texts, partial(_spell, rule))
    phrase = catalog.constraints[rule.type].statement_of(rule.params) or ""
    return _fill(phrase, {name: _write_value(value) for name, value in rule.params.items()})


def _write_id_range(first: str, last: str) -> str:
    """Write a run of ids as "V1", "V1 and V2" or "V1 to V7"."""
    prefix = first.rstrip("0123456789")
    count = int(last.removeprefix(prefix)) - int(first.removeprefix(prefix)) + 1
    if count == 1:
        return first
    return f"{first} and {last}" if count == 2 else f"{first} to {last}"


def _spell(rule: Rule, text: str) -> str:
    """Write a number as the rule asks: as one of its words, or with its thousands in full. Other text stays."""
    for word, number in rule.in_words.items():
        if text == str(number):
            return word
    if rule.in_thousands and text.replace(".", "", 1).isdecimal():
        return f"{(Decimal(text) * 1000).normalize():,f}"
    return text


def _fill(phrase: str, texts: Mapping[str, str], spell: Callable[[str], str] = str) -> str:
    """Spell each text into its slot, and settle each plural ending by the last number before it."""
    written = ""
    ending = "s"
    for at, piece in enumerate(split_at_slots(phrase)):
        is_slot = at % 2 == 1
        if is_slot and texts[piece].isdecimal():
            ending = "" if texts[piece] == "1" else "s"
        written += spell(texts[piece]) if is_slot else piece.replace(PLURAL_ENDING, ending)
    return written


def _in_words(value: Json, rule: Rule) -> str:
    """Write a value for a sentence. The parts of a list or map are written by the rule's `each`, as "a, b and c"."""
    if isinstance(value, dict):
        parts = [_write_part(rule.each, key, part) for key, part in value.items()]
    elif isinstance(value, list):
        parts = [_write_part(rule.each, "", part) for part in value]
    else:
        return str(value)
    if rule.bulleted or any("," in part or " or " in part for part in parts):
        return "; ".join(parts)
    return _listed(parts, "and")


def _listed(words: Sequence[str], conjunction: str) -> str:
    """Join words as "a, b and c"."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def _write_part(each: str, key: str, part: Json) -> str:
    """Write one part of a list or map. A part that is a list itself is written as "a, b or c", or by its two ends."""
    if not isinstance(part, list):
        return _fill(each, {"key": key, "value": str(part)})
    words = list(map(str, part))
    return _fill(each, {"key": key, "value": _listed(words, "or"), "start": words[0], "end": words[-1]})


def write_definitions(task: DesignTaskSpec, difficulty: str) -> list[str]:
    """Write a sentence for each field that has a meaning, and one for each number to keep low."""
    sentences = []
    for list_name, listed in task.lists_in(difficulty).items():
        for name, field in listed.fields.items():
            if field.meaning:
                sentences.append(f"`{name}` in `{list_name}` is {field.meaning}.")
    for goal in task.minimize.values():
        amount = f"total `{goal.field}` of the" if goal.field else "number of entries in"
        sentences.append(goal.says or f"Keep the {amount} `{goal.of}` low. That is no rule, but it is measured.")
    return sentences


def _write_value(value: Json) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {part}" for key, part in value.items())
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return str(value)
