"""Write an instruction, and the definitions that it needs."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import GenerationTaskSpec
from graphgauge.catalog.phrase import pieces
from graphgauge.catalog.templates import render
from graphgauge.core.rng import Rng

Stored = Mapping[str, Any]

_COMPARISONS = {
    "==": ["exactly {}"],
    "!=": ["anything but {}"],
    "<": ["less than {}"],
    "<=": ["at most {}", "no more than {}"],
    ">": ["more than {}"],
    ">=": ["at least {}"],
    "between": ["between {} and {}"],
}


def write_instruction(catalog: Catalog, task: GenerationTaskSpec, stated: Sequence[Stored], rng: Rng) -> str:
    frame = rng.choice(sorted(catalog.frames))
    clauses = [write_clause(catalog, task, stored, rng) for stored in stated]
    text = render(
        catalog.frames[frame].template, catalog.frames.at(frame), thing=rng.choice(task.things), clauses=clauses
    )
    return " ".join(text.split())


def write_clause(catalog: Catalog, task: GenerationTaskSpec, stored: Stored, rng: Rng) -> str:
    wording, value = catalog.wording(stored["type"]), stored["value"]
    slots = {"node": task.nouns.node[0], "edge": task.nouns.edge[0]}
    for name, given in stored.items():
        if isinstance(given, str | int):
            slots[name] = wording.subjects.get(name, {}).get(str(given), [str(given)])[0]
    if wording.quantity != "property":
        numbers = value if isinstance(value, list) else [value]
        written = [
            f"{round(number * 100, 4):g}%" if wording.quantity == "share" else f"{number:g}" for number in numbers
        ]
        slots["value"] = rng.choice(_COMPARISONS[stored["op"]]).format(*written)
        if wording.noun:
            slots["value"] = slots["value"].replace("less", "fewer")
    phrase = rng.choice(wording.denials if value is False else wording.phrases)
    text = "".join(slots[piece] if at % 2 else piece for at, piece in enumerate(pieces(phrase)))
    return re.sub(r"\(s\)", "" if value == 1 else "s", text)


def write_definitions(
    catalog: Catalog, task: GenerationTaskSpec, stated: Sequence[Stored], attributes: Sequence[str]
) -> list[str]:
    lines = []
    for name in attributes:
        attribute = task.attributes[name]
        owner = (task.nouns.node if attribute.of == "nodes" else task.nouns.edge)[0]
        allowed = f" It is one of: {', '.join(attribute.values)}." if attribute.values else ""
        lines.append(f"Give every {owner} the attribute `{name}`: {attribute.meaning}.{allowed}")
    for stored in stated:
        notes = catalog.wording(stored["type"]).notes
        lines += [notes[key] for key in ("all", *map(str, stored.values())) if key in notes]
    if any(stored["op"] == "between" for stored in stated):
        lines.append("A range includes both of its ends.")
    return list(dict.fromkeys(line.strip() for line in lines))
