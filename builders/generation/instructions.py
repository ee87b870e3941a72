"""Write an instruction, and the definitions that it needs, from the constraints that it states."""

from collections.abc import Mapping, Sequence

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.constraint_specs import Wording
from graphgauge.catalog.generation_specs import GenerationTaskSpec
from graphgauge.catalog.phrase import split_at_slots
from graphgauge.catalog.templates import render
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


def write_instruction(catalog: Catalog, task: GenerationTaskSpec, stated: Sequence[Arguments], rng: Rng) -> str:
    """Write the request for a graph or molecule: one clause for each constraint, in a random sentence frame."""
    frame = rng.choice(sorted(catalog.frames))
    clauses = [_write_clause(catalog, task, constraint, rng) for constraint in stated]
    thing = rng.choice(task.things)
    text = render(catalog.frames[frame].template, catalog.frames.at(frame), thing=thing, clauses=clauses)
    return " ".join(text.split())


def _write_clause(catalog: Catalog, task: GenerationTaskSpec, constraint: Arguments, rng: Rng) -> str:
    """Write one constraint in a random one of its type's phrases, such as "has at most 3 triangles"."""
    wording = catalog.wording(constraint["type"])
    value = constraint["value"]
    slots = {"node": task.nouns.node[0], "edge": task.nouns.edge[0]}
    for name, given in constraint.items():
        if isinstance(given, str | int):
            slots[name] = _word_for(wording, name, str(given))
    if wording.quantity != "property":
        slots["value"] = _write_comparison(wording, constraint["op"], value, rng)
    phrase = rng.choice(wording.denials if value is False else wording.phrases)
    plural_ending = "" if value == 1 else "s"
    return _fill(phrase, slots).replace("(s)", plural_ending)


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


def _fill(phrase: str, slots: Mapping[str, str]) -> str:
    """Replace each slot of a phrase by its text."""
    parts = list(split_at_slots(phrase))
    parts[1::2] = [slots[name] for name in parts[1::2]]
    return "".join(parts)


def write_definitions(
    catalog: Catalog, task: GenerationTaskSpec, stated: Sequence[Arguments], attributes: Sequence[str]
) -> list[str]:
    """List the sentences that follow an instruction: which attributes to give, and what its terms mean."""
    lines = [_define_attribute(task, name) for name in attributes]
    for constraint in stated:
        notes = catalog.wording(constraint["type"]).notes
        # A note is for every constraint of its type, or for those that have its key as a parameter's value.
        keys = ["all", *map(str, constraint.values())]
        lines += [notes[key] for key in keys if key in notes]
    if any(constraint["op"] == "between" for constraint in stated):
        lines.append("A range includes both of its ends.")
    return list(dict.fromkeys(line.strip() for line in lines))


def _define_attribute(task: GenerationTaskSpec, name: str) -> str:
    """Write the request to give every node or edge an attribute, with its meaning and any allowed labels."""
    attribute = task.attributes[name]
    nouns = task.nouns.node if attribute.of == "nodes" else task.nouns.edge
    text = f"Give every {nouns[0]} the attribute `{name}`: {attribute.meaning}."
    if attribute.values:
        text += f" It is one of: {', '.join(attribute.values)}."
    return text
