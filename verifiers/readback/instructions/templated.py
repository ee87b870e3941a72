"""Tell whether an instruction is, word for word, a frame filled with a thing and phrases of the specs.

Such a text has no word that the specs' author did not write, whatever its language or its signs.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import GenerationTaskSpec
from graphgauge.catalog.phrase import pieces
from graphgauge.catalog.specs import Wording
from graphgauge.catalog.templates import render
from graphgauge.core.errors import GraphGaugeError

# Characters of Unicode's private area, which hold the places of the thing and the clauses in a frame.
_THING = "\ue000"
_CLAUSE = "\ue001"
_NUMBER = r"-?\d{1,20}(?:\.\d{1,20})?(?:e[-+]\d{1,3})?%?"
_VALUE = rf"(?:(?:exactly|anythingbut|(?:less|fewer|nomore|more)than|atmost|atleast|between{_NUMBER}and){_NUMBER})"

Patterns = list[re.Pattern[str]]


def is_templated(catalog: Catalog, task: str, instruction: str, clauses: int) -> bool:
    """Tell whether some frame gives this instruction, with so many clauses. Case and spaces are ignored."""
    text = _squeezed(instruction)
    fillings = _fillings(catalog, task)
    return any(_fits(text, outline, fillings) for outline in _outlines(catalog, clauses))


def _fits(text: str, outline: list[str], fillings: dict[str, Patterns]) -> bool:
    ends = {0}
    for part in outline:
        if part in fillings:
            ends = {match.end() for at in ends for pattern in fillings[part] if (match := pattern.match(text, at))}
        else:
            ends = {at + len(part) for at in ends if text.startswith(part, at)}
        if not ends:
            return False
    return len(text) in ends


@lru_cache(maxsize=256)
def _outlines(catalog: Catalog, clauses: int) -> list[list[str]]:
    """Split each frame into its fixed text, and the places of the thing and the clauses."""
    outlines = []
    for name, frame in catalog.frames.items():
        try:
            text = render(frame.template, name, thing=_THING, clauses=[_CLAUSE] * clauses)
        except GraphGaugeError:
            continue  # The frame cannot hold so few clauses.
        outlines.append(re.split(f"([{_THING}{_CLAUSE}])", _squeezed(text)))
    return outlines


@lru_cache(maxsize=64)
def _fillings(catalog: Catalog, name: str) -> dict[str, Patterns]:
    task = catalog.generation(name)
    wordings = [catalog.wording(kind) for kind in {choice.type for choice in (*task.always, *task.choices)}]
    return {
        _THING: [re.compile(re.escape(_squeezed(thing))) for thing in task.things],
        _CLAUSE: [pattern for wording in wordings for pattern in _clauses(task, wording)],
    }


def _clauses(task: GenerationTaskSpec, wording: Wording) -> Iterator[re.Pattern[str]]:
    """Yield a pattern for each phrase and denial."""
    labels = [label for attribute in task.attributes.values() for label in attribute.values]
    slots = {
        "value": _VALUE,
        "node": _any_of(task.nouns.node[:1]),
        "edge": _any_of(task.nouns.edge[:1]),
        "attribute": _any_of(task.attributes),
        "label": _any_of(labels),
        "other": _any_of(labels),
    }
    for slot, values in wording.subjects.items():
        slots[slot] = _any_of(word for words in values.values() for word in words[:1])
    for phrase in (*wording.phrases, *wording.denials):
        parts = enumerate(pieces(phrase))
        yield re.compile("".join(slots.get(part, _NUMBER) if at % 2 else _fixed(part) for at, part in parts))


def _fixed(text: str) -> str:
    return re.escape(_squeezed(text)).replace(re.escape("(s)"), "s?")


def _any_of(texts: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(_fixed, sorted(texts, key=len, reverse=True)))})"


def _squeezed(text: str) -> str:
    return "".join(text.casefold().split())
