"""Compile the cues of all constraint types for one task. A cue is the words by which a text names such a type."""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.constraint_specs import ConstraintSpec, Wording
from graphgauge.catalog.generation_specs import Attribute, GenerationTaskSpec

from ..phrases import split_phrase
from .comparisons import PLACEHOLDER
from .phrase_tables import any_of
from .reducing import Reducer, reducer_with

#: For each wording of one slot, the parameters that it gives: {"nitrogen": {"element": "N"}}.
SlotMeanings = dict[str, dict[str, str]]

_GAP = "..."
# A gap holds no number, sign, negation or word that starts another requirement.
_GAP_REGEX = r"((?: (?!(?:and|no|not|share|while|but|plus|whose|where|maximum|minimum|average|every) )[a-z]++){0,5}?)"


class CueKind(Enum):
    """Says under which conditions a cue names its constraint type."""

    #: In any text.
    PLAIN = auto()
    #: Only if a number goes with it, as with "node".
    WEAK = auto()
    #: It says that the property does not hold, as "disconnected" does.
    DENIAL = auto()
    #: Only with an upper bound, as "no node has more than" does.
    UPPER_BOUND = auto()
    #: Only with a lower bound.
    LOWER_BOUND = auto()


_BOUND_KINDS = {"upper": CueKind.UPPER_BOUND, "lower": CueKind.LOWER_BOUND}


class Cue(NamedTuple):
    """Matches one way to name a constraint type, in reduced words that each have a space before them."""

    type: str
    wording: Wording
    kind: CueKind
    pattern: re.Pattern[str]
    #: By slot. A slot that is not here is filled by a comparison.
    meanings: Mapping[str, SlotMeanings]
    #: A text that lacks one of these need not be searched.
    fixed_words: frozenset[str]
    #: How many words and slots it has.
    length: int
    has_gap: bool


class Lexicon(NamedTuple):
    """Holds how a task's instructions are reduced, and its cues in the order in which they are tried."""

    reducer: Reducer
    cues: list[Cue]


@lru_cache(maxsize=64)
def lexicon(catalog: Catalog, task_name: str) -> Lexicon:
    """Compile the reducer and the cues for a task's instructions.

    The cues are of every type that suits the task's answers, and not only its own, so that an added demand is seen.
    """
    task = catalog.generation(task_name)
    nouns = task.nouns.model_dump()
    reducer = reducer_with(tuple((synonym, noun) for noun, synonyms in nouns.items() for synonym in synonyms))
    meant_otherwise = _types_meant_otherwise(catalog, task)
    cues = []
    for type_name, spec in catalog.constraints.items():
        wording = spec.wording
        if not wording or task.answer not in spec.answers or type_name in meant_otherwise:
            continue
        meanings = _subject_meanings(wording, reducer) | _attribute_meanings(type_name, spec, task, reducer)
        can_fill_every_slot = all(meanings.values())
        if can_fill_every_slot:
            for kind, phrase in _cue_phrases(wording):
                cues.append(_compile_cue(type_name, wording, kind, phrase, meanings, reducer))
    # The more a cue says, the sooner it is tried.
    cues.sort(key=lambda cue: (cue.kind is CueKind.WEAK, -cue.length, cue.has_gap))
    return Lexicon(reducer, cues)


def _types_meant_otherwise(catalog: Catalog, task: GenerationTaskSpec) -> set[str]:
    """Return, of each two types that are named by the same words, the one that the task does not mean by them."""
    listed = {choice.type for choice in (*task.always, *task.choices)}
    return {spec.replaces if name in listed else name for name, spec in catalog.constraints.items() if spec.replaces}


def _cue_phrases(wording: Wording) -> Iterator[tuple[CueKind, str]]:
    """Yield each cue of a constraint type as its spec writes it, after its kind."""
    phrases_by_kind = {
        CueKind.PLAIN: wording.cues,
        CueKind.WEAK: wording.weak_cues,
        CueKind.DENIAL: wording.denial_cues,
    }
    for side, phrases in wording.bound_cues.items():
        phrases_by_kind[_BOUND_KINDS[side]] = phrases
    for kind, phrases in phrases_by_kind.items():
        for phrase in phrases:
            yield kind, phrase


def _compile_cue(
    type_name: str, wording: Wording, kind: CueKind, phrase: str, meanings: Mapping[str, SlotMeanings], reducer: Reducer
) -> Cue:
    """Compile one cue. Its pattern has a named group for each slot, and an unnamed one for each gap."""
    regexes = []
    fixed_words = set()
    for text, is_slot in split_phrase(phrase):
        if is_slot:
            regexes.append(_slot_regex(text, meanings))
            continue
        for word in reducer.reduce_raw(text).split():
            if word == _GAP:
                regexes.append(_GAP_REGEX)
            else:
                regexes.append(f" {re.escape(word)}")
                fixed_words.add(word)
    pattern = re.compile("".join(regexes) + "(?= )")
    gap_count = regexes.count(_GAP_REGEX)
    length = len(regexes) - gap_count
    return Cue(type_name, wording, kind, pattern, meanings, frozenset(fixed_words), length, has_gap=gap_count > 0)


def _slot_regex(slot: str, meanings: Mapping[str, SlotMeanings]) -> str:
    """Return the regex for a slot: any of its wordings, or else a comparison's placeholder."""
    if slot in meanings:
        return f" (?P<{slot}>{any_of(meanings[slot])})"
    return rf" {PLACEHOLDER}(?P<{slot}>\d++)"


def _subject_meanings(wording: Wording, reducer: Reducer) -> dict[str, SlotMeanings]:
    """Return the meanings of the slots whose values a constraint type lists itself, such as its elements."""
    meanings: dict[str, SlotMeanings] = {}
    for slot, words_by_value in wording.subjects.items():
        meanings[slot] = {}
        for value, words in words_by_value.items():
            for word in words:
                meanings[slot][reducer.reduce_raw(word)] = {slot: value}
    return meanings


def _attribute_meanings(
    type_name: str, spec: ConstraintSpec, task: GenerationTaskSpec, reducer: Reducer
) -> dict[str, SlotMeanings]:
    """Return the meanings of the slots that name one of the task's attributes, or one of its labels."""
    if "attribute" not in spec.params:
        return {}
    attributes = _suitable_attributes(type_name, spec, task)
    meanings: dict[str, SlotMeanings] = {}
    for slot in ("label", "other"):
        if slot in spec.params:
            meanings[slot] = _label_meanings(slot, attributes, reducer)
    if "label" not in spec.params:
        meanings["attribute"] = {}
        for name, attribute in attributes.items():
            for word in (name, *attribute.words):
                meanings["attribute"][reducer.reduce_raw(word)] = {"attribute": name}
    return meanings


def _suitable_attributes(type_name: str, spec: ConstraintSpec, task: GenerationTaskSpec) -> dict[str, Attribute]:
    """Return the attributes that a constraint type can be about: of nodes or of edges, and labels or numbers."""
    owner = "edges" if type_name.startswith("edge") else "nodes"
    needs_labels = "among" in spec.params
    return {
        name: attribute
        for name, attribute in task.attributes.items()
        if attribute.of == owner and bool(attribute.values) == needs_labels and name != "community"
    }


def _label_meanings(slot: str, attributes: Mapping[str, Attribute], reducer: Reducer) -> SlotMeanings:
    """Return, for each word for a label of these attributes, the attribute and the label that it puts in this slot."""
    meanings = {}
    for name, attribute in attributes.items():
        for label, synonyms in attribute.values.items():
            for word in (label, *synonyms):
                meanings[reducer.reduce_raw(word)] = {"attribute": name, slot: label}
    return meanings
