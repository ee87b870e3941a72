"""Gather the words that a task's instructions may hold: those of its specs, and the closed lists."""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import GenerationTaskSpec
from graphgauge.catalog.phrase import pieces
from graphgauge.catalog.specs import Wording
from graphgauge.catalog.templates import literals

from . import connecting_words as english
from .cues import lexicon
from .words import Reducer, spaced

Words = tuple[str, ...]
Phrases = frozenset[Words]


class Companions(NamedTuple):
    """What may stand in the clause of a constraint of one type. `phrasings` are its phrases, with `#` for a number."""

    phrasings: list[Words]
    extras: Phrases

    def mention(self, word: str) -> bool:
        return any(word in phrasing for phrasing in self.phrasings)


class Vocabulary(NamedTuple):
    """All phrases are reduced, as an instruction's words are. `written` is the text of the specs as it stands."""

    written: list[str]
    framing: Phrases
    connecting: Phrases
    asking: Phrases
    obliging: Phrases
    requests: Phrases
    asides: Phrases
    announcements: Phrases
    partitives: Phrases
    beside_a_limit: Phrases
    after_negation: frozenset[str]
    thing_nouns: frozenset[str]
    thing_words: frozenset[str]
    companions: Mapping[str, Companions]


@lru_cache(maxsize=64)
def vocabulary(catalog: Catalog, name: str) -> Vocabulary:
    """Gather the vocabulary of one task."""
    task = catalog.generation(name)
    reduce = lexicon(catalog, name).reduce
    wordings = {
        kind: spec.wording for kind, spec in catalog.constraints.items() if spec.wording and task.answer in spec.answers
    }
    frames = [text for frame in catalog.frames.values() for text in literals(frame.template)]
    set_off = [f"{word} {sign}" for word in english.SET_OFF.split(", ") for sign in ",.;:"]
    names = (*task.things, *english.THINGS[task.answer].split(", "))
    things = [[word for word in _reduced(thing, reduce) if word.isalpha()] for thing in names]
    return Vocabulary(
        written=[*frames, *_task_text(task), *(text for wording in wordings.values() for text in _text_of(wording))],
        framing=_phrases([*_runs(frames), *task.things], reduce),
        connecting=_listed(english.CONNECTING, reduce) | _phrases(set_off, reduce),
        asking=_listed(english.ASKING, reduce),
        obliging=_listed(english.OBLIGING, reduce),
        requests=_listed(english.REQUESTS, reduce) | _phrases(_sentences(frames, "?"), reduce),
        asides=_listed(english.ASIDES, reduce) | _phrases(_sentences(frames, ".;?!"), reduce),
        announcements=_announcements(reduce),
        partitives=_listed(english.PARTITIVES, reduce),
        beside_a_limit=_listed(english.BESIDE_A_LIMIT, reduce),
        after_negation=frozenset(word for (word,) in _listed(english.AFTER_NEGATION, reduce)),
        thing_nouns=frozenset(word for thing in things for word in thing[-1:]),
        thing_words=frozenset(word for thing in things for word in thing) - {"a", "an"},
        companions={kind: _companions(wording, reduce) for kind, wording in wordings.items()},
    )


def places_of(phrases: Phrases, words: list[str], within: range) -> set[int]:
    """Return the places of the words that belong to one of the phrases, for each phrase that touches `within`."""
    present = set(words)
    places: set[int] = set()
    for phrase in phrases:
        if present.issuperset(phrase):
            for start in range(max(within.start - len(phrase) + 1, 0), within.stop):
                if tuple(words[start : start + len(phrase)]) == phrase:
                    places.update(range(start, start + len(phrase)))
    return places


def _reduced(text: str, reduce: Reducer) -> Words:
    """Reduce a phrase. Each `#` in it stays."""
    return tuple(reduce(" # ".join(map(spaced, text.split("#")))).split())


def _phrases(texts: Iterable[str], reduce: Reducer) -> Phrases:
    return frozenset(_reduced(text, reduce) for text in texts) - {()}


def _listed(entries: str, reduce: Reducer) -> Phrases:
    return _phrases(entries.split(", "), reduce)


def _announcements(reduce: Reducer) -> Phrases:
    parts = (english.ANNOUNCING_VERBS, english.ANNOUNCING_POINTERS, english.ANNOUNCING_NOUNS)
    return _phrases(map(" ".join, itertools.product(*(part.split(", ") for part in parts))), reduce)


def _runs(frames: list[str]) -> Iterator[str]:
    """Yield the frames' runs of words, as far as a sign. A lone word keeps the sign that sets it off.

    The words are known only in their runs, or a frame's "Could you" would let in "it could be connected".
    """
    for text in frames:
        for run, sign in re.findall(r"([^.,;:?!]+)([.,;:?!]?)", text):
            yield run if len(run.split()) > 1 else run + sign


def _sentences(frames: list[str], stops: str) -> Iterator[str]:
    """Yield the frames' fixed sentences that end in one of these stops."""
    for text in frames:
        yield from (sentence for sentence, stop in re.findall(r"([^.;?!]*)([.;?!])", text) if stop in stops)


def _companions(wording: Wording, reduce: Reducer) -> Companions:
    phrasings = [_reduced(_filled(phrase), reduce) for phrase in (*wording.phrases, *wording.denials)]
    words = {word for phrasing in phrasings for word in phrasing}
    if wording.quantity == "share":
        words.add("share")
    lists = [entries for word, entries in english.BESIDE_A_WORD.items() if reduce.cue(word) in words]
    if wording.noun or wording.quantity == "share":
        lists.append(english.BESIDE_A_COUNT)
    return Companions(phrasings, _listed(", ".join(lists), reduce))


def _filled(phrase: str) -> str:
    """Write a phrase with `#` for its value. The slots of its subject are left out, since the cue has those words."""
    slots = {"value": "#", "node": "node", "edge": "edge"}
    parts = (slots.get(part, "") if at % 2 else part for at, part in enumerate(pieces(phrase)))
    return re.sub(r"\(s\)| s\b", "", "".join(parts))


def _task_text(task: GenerationTaskSpec) -> list[str]:
    texts = [*task.things, *task.nouns.node, *task.nouns.edge]
    for name, attribute in task.attributes.items():
        texts += [name, *attribute.words, *attribute.values, *itertools.chain(*attribute.values.values())]
    return texts


def _text_of(wording: Wording) -> list[str]:
    fixed = [text for phrase in (*wording.phrases, *wording.denials, *wording.cues) for text in pieces(phrase)[::2]]
    return [*fixed, *(word for values in wording.subjects.values() for words in values.values() for word in words)]
