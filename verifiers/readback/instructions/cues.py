"""Compile the cues of all constraint types for one task."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import GenerationTaskSpec
from graphgauge.catalog.phrase import pieces
from graphgauge.catalog.specs import ConstraintSpec, Wording

from .words import Reducer, reducer

# A gap holds no number, sign, negation or word that starts another requirement.
_GAP = r"((?: (?!(?:and|no|not|share|while|but|plus|whose|where|maximum|minimum|average|every) )[a-z]++){0,5}?)"


class Cue(NamedTuple):
    """`role` is plain, weak, denial, upper or lower. `meanings` gives the subject that a slot's words stand for.

    `words` are its fixed words, so a text that lacks one of them need not be searched.
    """

    type: str
    wording: Wording
    role: str
    pattern: re.Pattern[str]
    meanings: Mapping[str, Mapping[str, Mapping[str, Any]]]
    words: frozenset[str]


class Lexicon(NamedTuple):
    reduce: Reducer
    cues: list[Cue]


@lru_cache(maxsize=64)
def lexicon(catalog: Catalog, name: str) -> Lexicon:
    """Of every type that suits the task's answers, and not only the task's own, so that an added one is seen."""
    task = catalog.generation(name)
    reduce = reducer(tuple((word, noun) for noun, words in task.nouns.model_dump().items() for word in words))
    ranked = []
    for kind, spec in catalog.constraints.items():
        if (wording := spec.wording) and task.answer in spec.answers:
            meanings = _meanings(kind, spec, wording, task, reduce)
            for role, text in _cues_of(wording) if all(meanings.values()) else ():
                parts = enumerate(pieces(text))
                words = [
                    word for at, part in parts for word in ([f"{{{part}}}"] if at % 2 else reduce.cue(part).split())
                ]
                pattern = re.compile("".join(_part(word, meanings) for word in words) + "(?= )")
                # The more a cue says, the sooner it is tried.
                rank = (role == "weak", -sum(word != "..." for word in words), "..." in words)
                fixed = frozenset(word for word in words if word != "..." and not word.startswith("{"))
                ranked.append((rank, Cue(kind, wording, role, pattern, meanings, fixed)))
    return Lexicon(reduce, [cue for _, cue in sorted(ranked, key=lambda entry: entry[0])])


def _cues_of(wording: Wording) -> Iterator[tuple[str, str]]:
    roles = {"plain": wording.cues, "weak": wording.weak_cues, "denial": wording.denial_cues}
    yield from ((role, text) for role, texts in (*roles.items(), *wording.bound_cues.items()) for text in texts)


def _part(word: str, meanings: Mapping[str, Mapping[str, Any]]) -> str:
    slot = word.strip("{}")
    if word == "...":
        return _GAP
    if slot == word:
        return f" {re.escape(word)}"
    if slot in meanings:
        return f" (?P<{slot}>{'|'.join(map(re.escape, sorted(meanings[slot], key=len, reverse=True)))})"
    return rf" #(?P<{slot}>\d++)"


def _meanings(
    kind: str, spec: ConstraintSpec, wording: Wording, task: GenerationTaskSpec, reduce: Reducer
) -> dict[str, dict[str, dict[str, Any]]]:
    meanings: dict[str, dict[str, dict[str, Any]]] = {
        slot: {reduce.cue(word): {slot: value} for value, words in values.items() for word in words}
        for slot, values in wording.subjects.items()
    }
    if "attribute" not in spec.params:
        return meanings
    owner = "edges" if kind.startswith("edge") else "nodes"
    held = {
        name: a for name, a in task.attributes.items() if a.of == owner and bool(a.values) == ("among" in spec.params)
    }
    held = {name: attribute for name, attribute in held.items() if name != "community"}
    for slot in {"label", "other"}.intersection(spec.params):
        labels = ((name, label, words) for name, attribute in held.items() for label, words in attribute.values.items())
        meanings[slot] = {
            reduce.cue(word): {"attribute": name, slot: label}
            for name, label, words in labels
            for word in (label, *words)
        }
    if "label" not in spec.params:
        meanings["attribute"] = {reduce.cue(word): {"attribute": n} for n, a in held.items() for word in (n, *a.words)}
    return meanings
