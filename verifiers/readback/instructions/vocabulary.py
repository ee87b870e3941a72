"""Gather the words that a task's instructions may hold: those of its specs, and the closed lists of English."""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.constraint_specs import Wording
from graphgauge.catalog.generation_specs import GenerationTaskSpec
from graphgauge.catalog.prose_specs import readings
from graphgauge.catalog.templates import literals

from ..phrases import fixed_texts, split_phrase
from . import connecting_words as english
from .comparisons import PLACEHOLDER
from .cues import lexicon
from .normalizing import normalized
from .reducing import Reducer

#: One phrase in reduced words, with a bare `#` for a comparison.
Words = tuple[str, ...]
PhraseSet = frozenset[Words]

_WORD_FOR_A_SLOT = {"value": PLACEHOLDER, "node": "node", "edge": "edge"}
_PLURAL_ENDING = re.compile(r"\(s\)| s\b")
_RUN_AND_SIGN = re.compile(r"([^.,;:?!]+)([.,;:?!]?)")
_SENTENCE_AND_STOP = re.compile(r"([^.;?!]*)([.;?!])")


class Companions(NamedTuple):
    """Holds what may stand in the clause of a constraint of one type."""

    #: The phrases and denials of its spec.
    phrasings: list[Words]
    #: Further English that suits it, such as "# hops" for a diameter.
    extras: PhraseSet

    def is_phrased_with(self, word: str) -> bool:
        """Tell whether one of the type's own phrases has this word."""
        return any(word in phrasing for phrasing in self.phrasings)


class Vocabulary(NamedTuple):
    """Holds all that a task's instructions may say, in reduced words. `connecting_words` describes most fields."""

    #: The text of the specs as it stands, and not reduced.
    spec_texts: list[str]
    #: The fixed words of the frames, and the things that the task asks for.
    framing: PhraseSet
    connecting: PhraseSet
    asking: PhraseSet
    obliging: PhraseSet
    requests: PhraseSet
    asides: PhraseSet
    announcements: PhraseSet
    partitives: PhraseSet
    beside_a_limit: PhraseSet
    after_negation: frozenset[str]
    #: The last word of each thing that is asked for: the "network" of "a social network".
    thing_nouns: frozenset[str]
    #: All the words of those things, but for their articles.
    thing_words: frozenset[str]
    #: By constraint type.
    companions: Mapping[str, Companions]

    def thing_nouns_in(self, words: list[str]) -> list[int]:
        """Return the positions of the nouns, such as "network", that name what is asked for."""
        return [at for at, word in enumerate(words) if word in self.thing_nouns]


@lru_cache(maxsize=64)
def task_vocabulary(catalog: Catalog, task_name: str) -> Vocabulary:
    """Gather the words and phrases that one task's instructions may hold."""
    task = catalog.generation(task_name)
    reducer = lexicon(catalog, task_name).reducer
    wordings = {
        name: spec.wording for name, spec in catalog.constraints.items() if spec.wording and task.answer in spec.answers
    }
    frame_texts = _texts_of_frames(catalog, task)
    prose = {name: _prose_phrases(catalog, task, name) for name in wordings}
    spec_texts = frame_texts + _texts_of_task(task)
    for name, wording in wordings.items():
        spec_texts += _texts_of_wording(wording)
        spec_texts += [text for phrase in prose[name] for text in fixed_texts(phrase)]
    set_off = [f"{word} {sign}" for word in english.SET_OFF for sign in ",.;:"]
    announcements = itertools.product(english.ANNOUNCING_VERBS, english.ANNOUNCING_POINTERS, english.ANNOUNCING_NOUNS)
    things = _words_of_things(task, reducer)
    verbs = task.voice.verbs if task.voice else []
    return Vocabulary(
        spec_texts=spec_texts,
        framing=_phrase_set([*_runs_of_words(frame_texts), *task.things], reducer),
        connecting=_phrase_set([*english.CONNECTING, *set_off], reducer),
        asking=_phrase_set([*english.ASKING, *verbs], reducer),
        obliging=_phrase_set(english.OBLIGING, reducer),
        requests=_phrase_set([*english.REQUESTS, *_whole_sentences(frame_texts, stops="?")], reducer),
        asides=_phrase_set([*english.ASIDES, *_whole_sentences(frame_texts, stops=".;?!")], reducer),
        announcements=_phrase_set(map(" ".join, announcements), reducer),
        partitives=_phrase_set(english.PARTITIVES, reducer),
        beside_a_limit=_phrase_set(english.BESIDE_A_LIMIT, reducer),
        after_negation=frozenset(word for (word,) in _phrase_set(english.AFTER_NEGATION, reducer)),
        thing_nouns=frozenset(thing[-1] for thing in things if thing),
        thing_words=frozenset(word for thing in things for word in thing) - {"a", "an"},
        companions={name: _companions(wording, prose[name], reducer) for name, wording in wordings.items()},
    )


def positions_of(phrases: PhraseSet, words: list[str], touching: range | None = None) -> set[int]:
    """Return the positions of the words that belong to one of these phrases, wherever it occurs whole.

    With `touching`, only an occurrence that has a word at one of those positions counts.
    """
    if touching is None:
        touching = range(len(words))
    present = set(words)
    positions: set[int] = set()
    for phrase in phrases:
        if present.issuperset(phrase):
            earliest_start = max(touching.start - len(phrase) + 1, 0)
            for start in range(earliest_start, touching.stop):
                if tuple(words[start : start + len(phrase)]) == phrase:
                    positions.update(range(start, start + len(phrase)))
    return positions


def _reduced_words(phrase: str, reducer: Reducer) -> Words:
    """Normalize and reduce a phrase. Each `#` in it stays."""
    parts = map(normalized, phrase.split(PLACEHOLDER))
    return tuple(reducer.reduce(f" {PLACEHOLDER} ".join(parts)).split())


def _phrase_set(phrases: Iterable[str], reducer: Reducer) -> PhraseSet:
    """Reduce each phrase, and leave out those of which nothing is left."""
    return frozenset(_reduced_words(phrase, reducer) for phrase in phrases) - {()}


def _words_of_things(task: GenerationTaskSpec, reducer: Reducer) -> list[list[str]]:
    """Return the reduced words, without signs, of each name for what a task asks for."""
    things = []
    for name in (*task.things, *english.THINGS[task.answer]):
        things.append([word for word in _reduced_words(name, reducer) if word.isalpha()])
    return things


def _runs_of_words(frame_texts: list[str]) -> Iterator[str]:
    """Yield the frames' runs of words, as far as a sign. A lone word keeps the sign that sets it off.

    The words are known only in their runs, or a frame's "Could you" would let in "it could be connected".
    """
    for text in frame_texts:
        for run, sign in _RUN_AND_SIGN.findall(text):
            yield run if len(run.split()) > 1 else run + sign


def _whole_sentences(frame_texts: list[str], stops: str) -> Iterator[str]:
    """Yield the frames' fixed sentences that end in one of these stops."""
    for text in frame_texts:
        for sentence, stop in _SENTENCE_AND_STOP.findall(text):
            if stop in stops:
                yield sentence


def _texts_of_frames(catalog: Catalog, task: GenerationTaskSpec) -> list[str]:
    """Return the fixed texts of the frames, and a voice's checks. Frames with leads count only with a voice."""
    texts = list(task.voice.checks) if task.voice else []
    for frame in catalog.frames.values():
        if task.voice or not frame.leads:
            texts += literals(frame.template)
            texts += [text for lead in frame.leads or () for text in fixed_texts(lead)]
    return texts


def _prose_phrases(catalog: Catalog, task: GenerationTaskSpec, type_name: str) -> list[str]:
    """Return the phrases in which a task states a type as prose, without their marks. It has none without a voice."""
    prose = catalog.prose(task, type_name)
    if not task.voice or not prose:
        return []
    return [reading for _, phrase in prose.all_listed() for reading in readings(phrase)]


def _companions(wording: Wording, prose: list[str], reducer: Reducer) -> Companions:
    """Gather what may stand in the clause of a constraint that has this wording, and these phrases of prose."""
    phrases = (*wording.phrases, *wording.denials, *prose)
    phrasings = [_reduced_words(_without_slots(phrase), reducer) for phrase in phrases]
    own_words = {word for phrasing in phrasings for word in phrasing}
    if wording.quantity == "share":
        own_words.add("share")
    extras = []
    for word, beside_it in english.BESIDE_A_WORD.items():
        if reducer.reduce_raw(word) in own_words:
            extras += beside_it
    if wording.noun or wording.quantity == "share":
        extras += english.BESIDE_A_COUNT
    return Companions(phrasings, _phrase_set(extras, reducer))


def _without_slots(phrase: str) -> str:
    """Write a phrase with `#` for its value. The slots of its subject are left out, since the cue has those words."""
    parts = [_WORD_FOR_A_SLOT.get(text, "") if is_slot else text for text, is_slot in split_phrase(phrase)]
    return _PLURAL_ENDING.sub("", "".join(parts))


def _texts_of_task(task: GenerationTaskSpec) -> list[str]:
    """Return all the words that a task's spec gives for its things, nodes, edges, attributes and labels."""
    texts = [*task.things, *task.nouns.node, *task.nouns.edge, *task.nouns.neighbor]
    for name, attribute in task.attributes.items():
        texts += [name, *attribute.words]
        for label, synonyms in attribute.values.items():
            texts += [label, *synonyms]
    return texts


def _texts_of_wording(wording: Wording) -> list[str]:
    """Return the fixed text of a constraint type's phrases, denials and plain cues, and the words for its subjects."""
    texts = []
    for phrase in (*wording.phrases, *wording.denials, *wording.cues):
        texts += fixed_texts(phrase)
    for words_by_value in wording.subjects.values():
        for words in words_by_value.values():
            texts += words
    return texts
