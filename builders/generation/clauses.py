"""Write one constraint as a clause about "it", for a frame that lists clauses."""

from collections.abc import Mapping

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.constraint_specs import Wording
from graphgauge.catalog.generation_specs import GenerationTaskSpec
from graphgauge.catalog.phrase import split_at_slots
from graphgauge.core.item import Arguments
from graphgauge.core.rng import Rng

_COMPARISONS = {
    "==": ["exactly {}"],
    "!=": ["anything but {}"],
    "<": ["less than {}"],
    "<=": ["at most {}", "no more than {}"],
    ">": ["more than {}"],
    ">=": ["at least {}"],
    "between": ["between {} and {}"],
}


def write_clause(catalog: Catalog, task: GenerationTaskSpec, constraint: Arguments, rng: Rng) -> str:
    """Write one constraint in a random one of its type's phrases, such as "has at most 3 triangles"."""
    wording = catalog.wording(constraint["type"])
    value = constraint["value"]
    slots = slot_words(task, wording, constraint)
    if wording.quantity != "property":
        slots["value"] = _write_comparison(wording, constraint["op"], value, rng)
    phrase = rng.choice(wording.denials if value is False else wording.phrases)
    plural_ending = "" if value == 1 else "s"
    return fill(phrase, slots).replace("(s)", plural_ending)


def slot_words(task: GenerationTaskSpec, wording: Wording, constraint: Arguments) -> dict[str, str]:
    """Return the words for the slots of a constraint's phrases: the task's nouns, and the constraint's subject."""
    slots = {"node": task.nouns.node[0], "edge": task.nouns.edge[0]}
    for name, given in constraint.items():
        if isinstance(given, str | int):
            slots[name] = _word_for(wording, name, str(given))
    return slots


def _word_for(wording: Wording, parameter: str, value: str) -> str:
    """Return the word for a parameter's value, such as "nitrogen" for the element N. Without one, return the value."""
    words = wording.subjects.get(parameter, {}).get(value, [value])
    return words[0]


def _write_comparison(wording: Wording, op: str, value: float | list[float], rng: Rng) -> str:
    """Write a bound or a range in words, such as "fewer than 4" or "between 20% and 35%"."""
    numbers = value if isinstance(value, list) else [value]
    if wording.quantity == "share":
        written = [f"{round(number * 100, 4):g}%" for number in numbers]
    else:
        written = [f"{number:g}" for number in numbers]
    text = rng.choice(_COMPARISONS[op]).format(*written)
    return text.replace("less", "fewer") if wording.noun else text


def fill(phrase: str, slots: Mapping[str, str]) -> str:
    """Replace each slot of a phrase by its text."""
    parts = list(split_at_slots(phrase))
    parts[1::2] = [slots[name] for name in parts[1::2]]
    return "".join(parts)
