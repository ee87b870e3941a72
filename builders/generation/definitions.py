"""Write the notes that follow an instruction: which attributes to give, and what its terms mean."""

from collections.abc import Iterator, Sequence

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import GenerationTaskSpec
from graphgauge.catalog.phrase import slots
from graphgauge.core.item import Arguments

from .clauses import fill, slot_words

_RANGES = "A range includes both of its ends."
_EXACT_NUMBERS = "A number on its own is meant exactly."
_EXACT_NUMBERS_AND_RANGES = "A number on its own is meant exactly, and a range includes both of its ends."


def write_definitions(
    catalog: Catalog, task: GenerationTaskSpec, stated: Sequence[Arguments], attributes: Sequence[str], directed: bool
) -> list[str]:
    """List the sentences that follow an instruction, each once."""
    lines = [task.voice.legend] if task.voice and task.voice.legend else []
    lines += [_define_attribute(task, name) for name in attributes]
    for constraint in stated:
        lines += _notes(catalog, task, constraint, directed)
    has_a_range = any(constraint["op"] == "between" for constraint in stated)
    if task.voice:
        lines.append(_EXACT_NUMBERS_AND_RANGES if has_a_range else _EXACT_NUMBERS)
    elif has_a_range:
        lines.append(_RANGES)
    if task.voice and any(not hidden.required for hidden in task.hidden):
        lines.append(
            "Any answer that meets these requirements is correct. "
            f"For a separate score, it is also judged on how realistic it is as {task.things[0]}."
        )
    return list(dict.fromkeys(line.strip() for line in lines))


def _notes(
    catalog: Catalog, task: GenerationTaskSpec, constraint: Arguments, directed: bool, needed_by: Sequence[str] = ()
) -> Iterator[str]:
    """Yield the notes on a constraint's type, after those that they build on. `needed_by` guards against a circle."""
    name = constraint["type"]
    wording = catalog.wording(name)
    # A note is for every constraint of its type, or for those that have its key as a parameter's value.
    keys = ["all", *map(str, constraint.values()), "if_directed" if directed else "if_undirected"]
    words = slot_words(task, wording, constraint)
    for key in keys:
        for other in wording.builds_on.get(key, ()):
            if other not in needed_by:
                yield from _notes(catalog, task, {"type": other}, directed, (*needed_by, name))
        if (note := wording.notes.get(key)) is not None:
            yield fill(note, words) if words.keys() >= set(slots(note)) else note


def _define_attribute(task: GenerationTaskSpec, name: str) -> str:
    """Write the request to give every node or edge an attribute, with its meaning and any allowed labels."""
    attribute = task.attributes[name]
    nouns = task.nouns.node if attribute.of == "nodes" else task.nouns.edge
    text = f"Give every {nouns[0]} the attribute `{name}`: {attribute.meaning}."
    if attribute.values:
        text += f" It is one of: {', '.join(attribute.values)}."
    if attribute.limits:
        text += f" It is a number from {attribute.limits[0]} to {attribute.limits[1]}."
    return text
