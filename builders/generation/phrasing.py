"""Write one constraint as a piece of prose, such as "no gateways" or "a diameter below 5"."""

import re
from typing import NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.constraint_specs import Wording
from graphgauge.catalog.generation_specs import GenerationTaskSpec
from graphgauge.catalog.phrase import slots, split_at_slots
from graphgauge.catalog.prose_specs import OPTIONAL_OF, Form, Phrases, Prose, in_number
from graphgauge.core.item import Arguments
from graphgauge.core.rng import Rng

from .clauses import fill, slot_words, write_clause

# The words for each operator: before what is counted ("at most 3 rings"), and of a measure ("a density below 0.2").
_OF_A_COUNT = {
    "==": ["{}", "{}", "{}", "exactly {}"],
    "!=": ["anything but {}"],
    "<": ["fewer than {}"],
    "<=": ["at most {}", "no more than {}"],
    ">": ["more than {}"],
    ">=": ["at least {}"],
    "between": ["between {} and {}", "{} to {}"],
}
_OF_A_MEASURE = _OF_A_COUNT | {
    "==": ["{}", "exactly {}"],
    "<": ["below {}", "under {}"],
    ">": ["above {}"],
    "between": ["between {} and {}"],
}
_OF_A_SHARE = _OF_A_MEASURE | {"==": ["exactly {}"], "<": ["less than {}"], ">": ["more than {}"]}
_WORDS_THAT_TAKE_NO_OF = ("between", "below", "under", "above")
_STANDING_ALONE = (Form.CLAUSE, Form.SENTENCE)
_IN_PASSING = (Form.ADJECTIVE, Form.HAVING)
_EXTRA_CHANCES_TO_MERGE = 3
_A_BEFORE_A_VOWEL = re.compile(r"\ba (?=[aeiouAEIOU])")


class Piece(NamedTuple):
    """One constraint in words, with what decides its place in the instruction."""

    form: Form
    text: str
    topic: str
    early: bool = False
    implied: bool = False


def write_piece(catalog: Catalog, task: GenerationTaskSpec, constraint: Arguments, rng: Rng) -> Piece:
    """Write a constraint in a random one of its phrases.

    A type without prose gets a sentence round its plain clause.
    """
    name = constraint["type"]
    prose = catalog.prose(task, name)
    if prose is None or (constraint["value"] is False and not prose.absent.listed()):
        return Piece(Form.SENTENCE, f"make sure that {write_clause(catalog, task, constraint, rng)}", name)
    wording = catalog.wording(name)
    op, value = _plainest(wording, constraint["op"], constraint["value"])
    is_absent = op == "==" and not value
    phrases = prose.absent if is_absent and prose.absent.listed() else prose
    is_implied = bool(constraint.get("implied"))
    form, phrase = _draw_phrase(phrases, is_implied, rng)

    words = _subject_words(task, wording, prose, constraint)
    if "value" in slots(phrase):
        words["value"] = _write_value(wording, op, value, form, phrase, rng)
        phrase = phrase.replace(OPTIONAL_OF, "" if words["value"].startswith(_WORDS_THAT_TAKE_NO_OF) else "of ")
    text = in_number(fill(phrase, words), singular=value == 1)
    return Piece(form, with_right_articles(text), prose.topic or name, prose.early, is_implied)


def _draw_phrase(phrases: Phrases, is_implied: bool, rng: Rng) -> tuple[Form, str]:
    """Draw a phrase with its form. An implied constraint is mentioned in passing, if it has a phrase for that."""
    in_passing = [(form, phrase) for form, phrase in phrases.listed() if form in _IN_PASSING]
    if is_implied and in_passing:
        return rng.choice(in_passing)
    # What can be merged into a list is more likely, since a row of clauses reads like a form.
    mergeable = [(form, phrase) for form, phrase in phrases.listed() if form not in _STANDING_ALONE]
    return rng.choice(phrases.listed() + mergeable * _EXTRA_CHANCES_TO_MERGE)


def with_right_articles(text: str) -> str:
    """Turn each "a" that stands before a vowel into "an"."""
    return _A_BEFORE_A_VOWEL.sub("an ", text)


def _plainest(wording: Wording, op: str, value: float | list[float]) -> tuple[str, float | list[float]]:
    """Return a comparison as a person would put it: "fewer than 1" is none, and "more than 0" is at least one."""
    if wording.quantity != "count":
        return op, value
    if (op, value) in (("<", 1), ("<=", 0)):
        return "==", 0
    if (op, value) in ((">", 0), ("!=", 0)):
        return ">=", 1
    if (op, value) == ("<", 2):
        return "<=", 1
    return op, value


def _subject_words(task: GenerationTaskSpec, wording: Wording, prose: Prose, constraint: Arguments) -> dict[str, str]:
    """Return the words for a phrase's slots, with those that the prose or the task's voice writes otherwise."""
    words = slot_words(task, wording, constraint)
    for slot, word_by_value in prose.words.items():
        if str(constraint.get(slot)) in word_by_value:
            words[slot] = word_by_value[str(constraint[slot])]
    for slot in ("label", "other"):
        if task.voice and constraint.get(slot) in task.voice.labels:
            words[slot] = task.voice.labels[constraint[slot]]
    return words


def _write_value(wording: Wording, op: str, value: float | list[float], form: Form, phrase: str, rng: Rng) -> str:
    """Write a comparison as suits its place in a phrase: "no", "none", "exactly one", "3 to 5" or "below 0.2"."""
    numbers = value if isinstance(value, list) else [value]
    if wording.quantity == "share":
        return rng.choice(_OF_A_SHARE[op]).format(*(f"{round(number * 100, 4):g}%" for number in numbers))
    digits = [f"{number:,.10g}" for number in numbers]
    before, after = _around_the_value(phrase)
    is_a_measure = wording.quantity != "count" or not after or before.endswith(OPTIONAL_OF)
    opens_a_sentence = form in _STANDING_ALONE and not before
    if wording.quantity == "count" and op == "between" and numbers[1] == numbers[0] + 1:
        return ("either {} or {}" if is_a_measure or opens_a_sentence else "{} or {}").format(*digits)
    if is_a_measure:
        return "0" if (op, value) == ("==", 0) else rng.choice(_OF_A_MEASURE[op]).format(*digits)

    if (op, value) == ("==", 0):
        return "none" if form is Form.PART or after.startswith(" of ") else "no"
    if (op, value) == ("==", 1) and form is not Form.HAVING:
        return "exactly one"  # "One is a server" might be read as at least one.
    choices = _OF_A_COUNT[op]
    if opens_a_sentence:
        choices = [choice for choice in choices if not choice.startswith("{}")]  # No sentence starts with a digit.
    return rng.choice(choices).format(*(["one"] if value == 1 else digits))


def _around_the_value(phrase: str) -> tuple[str, str]:
    """Return what stands before the slot `value` and what stands after it, with any other slot as its name."""
    parts = split_at_slots(phrase)
    at = 2 * slots(phrase).index("value") + 1
    return "".join(parts[:at]), "".join(parts[at + 1 :])
