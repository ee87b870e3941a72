"""Tell whether an instruction is, word for word, a frame filled with a thing and phrases of the specs.

A frame is a template for a whole instruction, and a thing is what it asks for, such as "a social network".
Such a text has no word that the specs' author did not write, whatever its language or its signs.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.constraint_specs import Wording
from graphgauge.catalog.generation_specs import GenerationTaskSpec
from graphgauge.catalog.templates import render
from graphgauge.core.errors import GraphGaugeError

from ..phrases import split_phrase

# Characters of Unicode's private area, which hold the places of the thing and the clauses in a frame.
_THING = "\ue000"
_CLAUSE = "\ue001"
NUMBER = r"-?\d{1,20}(?:\.\d{1,20})?(?:e[-+]\d{1,3})?%?"
_VALUE = rf"(?:(?:exactly|anythingbut|(?:less|fewer|nomore|more)than|atmost|atleast|between{NUMBER}and){NUMBER})"

#: A frame's fixed texts, with `_THING` and `_CLAUSE` between them.
Outline = list[str]
#: The patterns that may stand for `_THING`, and those for `_CLAUSE`.
Fillings = dict[str, list[re.Pattern[str]]]


def is_templated(catalog: Catalog, task: str, instruction: str, clause_count: int) -> bool:
    """Tell whether some frame gives this instruction, with so many clauses. Case and spaces are ignored."""
    text = without_case_or_spaces(instruction)
    fillings = _fillings(catalog, task)
    return any(fits(text, outline, fillings) for outline in _outlines(catalog, clause_count))


def fits(text: str, outline: Outline, fillings: Fillings) -> bool:
    """Tell whether a whole text is this outline with each of its places filled."""
    # Each offset in the text at which the parts so far may end.
    ends = {0}
    for part in outline:
        if part in fillings:
            matches = (pattern.match(text, at) for at in ends for pattern in fillings[part])
            ends = {match.end() for match in matches if match}
        else:
            ends = {at + len(part) for at in ends if text.startswith(part, at)}
        if not ends:
            return False
    return len(text) in ends


@lru_cache(maxsize=256)
def _outlines(catalog: Catalog, clause_count: int) -> list[Outline]:
    """Split each frame into its fixed text, and the places of the thing and the clauses."""
    outlines = []
    for name, frame in catalog.frames.items():
        if frame.leads:
            continue
        try:
            text = render(frame.template, name, thing=_THING, clauses=[_CLAUSE] * clause_count)
        except GraphGaugeError:
            continue  # The frame cannot hold so few clauses.
        outlines.append(re.split(f"([{_THING}{_CLAUSE}])", without_case_or_spaces(text)))
    return outlines


@lru_cache(maxsize=64)
def _fillings(catalog: Catalog, task_name: str) -> Fillings:
    """Compile the things that a task may ask for, and the clauses in which it may state its constraints."""
    task = catalog.generation(task_name)
    things = [re.compile(re.escape(without_case_or_spaces(thing))) for thing in task.things]
    clauses: list[re.Pattern[str]] = []
    for type_name in {choice.type for choice in (*task.always, *task.choices)}:
        clauses += clause_patterns(task, catalog.wording(type_name))
    return {_THING: things, _CLAUSE: clauses}


def clause_patterns(task: GenerationTaskSpec, wording: Wording) -> Iterator[re.Pattern[str]]:
    """Yield a pattern for each phrase and denial of one constraint type, in a task's nouns and attributes."""
    labels = [label for attribute in task.attributes.values() for label in attribute.values]
    slots = {
        "value": _VALUE,
        "node": _any_of_literals(task.nouns.node[:1]),
        "edge": _any_of_literals(task.nouns.edge[:1]),
        "attribute": _any_of_literals(task.attributes),
        "label": _any_of_literals(labels),
        "other": _any_of_literals(labels),
    }
    for slot, words_by_value in wording.subjects.items():
        # Instructions use only the first word for each value.
        slots[slot] = _any_of_literals(words[0] for words in words_by_value.values() if words)
    for phrase in (*wording.phrases, *wording.denials):
        parts = []
        for text, is_slot in split_phrase(phrase):
            parts.append(slots.get(text, NUMBER) if is_slot else _literal_regex(text))
        yield re.compile("".join(parts))


def _literal_regex(text: str) -> str:
    """Return a regex for a text without its case or spaces, in which "(s)" is an optional plural."""
    return re.escape(without_case_or_spaces(text)).replace(re.escape("(s)"), "s?")


def _any_of_literals(texts: Iterable[str]) -> str:
    """Return a regex for any one of these texts, without their case or spaces."""
    longest_first = sorted(texts, key=len, reverse=True)
    return f"(?:{'|'.join(map(_literal_regex, longest_first))})"


def without_case_or_spaces(text: str) -> str:
    """Return a text in lower case, with all of its spaces taken out."""
    return "".join(text.casefold().split())
