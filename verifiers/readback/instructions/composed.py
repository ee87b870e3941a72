"""Tell whether an instruction is, word for word, prose from the specs: a frame with leads, a voice, and phrases.

Such a text has no word that the specs' author did not write, but for those that join the phrases. This says nothing
of what it means, which `reading` finds from the cues.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import GenerationTaskSpec
from graphgauge.catalog.prose_specs import NUMBER_MARK, OPTIONAL_OF, Form, Prose, Voice
from graphgauge.catalog.templates import render

from ..phrases import split_phrase
from .templated import Fillings, Outline, clause_patterns, fits, without_case_or_spaces

# Characters of Unicode's private area, which hold the places of a frame's variables.
_PLACES = {"request": "\ue000", "details": "\ue001", "background": "\ue002", "use": "\ue003", "verb": "\ue004"}
# The regexes match a text that has neither capitals nor spaces.
_NUMBER = r"(?:\d{1,20}(?:[.,]\d{1,20}){0,6}%?|one)"
_OPERATOR = "exactly|all|anythingbut|(?:less|fewer|nomore|more)than|atmost|atleast|below|under|above"
_RANGE = f"between{_NUMBER}and{_NUMBER}|(?:either)?{_NUMBER}(?:to|or){_NUMBER}"
_VALUE = f"(?:{_RANGE}|(?:{_OPERATOR})?{_NUMBER}|none|no)"
_AND = "(?:,and|,|and)"
_ARTICLE = re.compile(r"\ban? ")


def is_composed(catalog: Catalog, task: str, instruction: str) -> bool:
    """Tell whether some frame with leads gives this instruction. Case and spaces are ignored."""
    if catalog.generation(task).voice is None:
        return False
    text = without_case_or_spaces(instruction)
    fillings = _fillings(catalog, task)
    return any(fits(text, outline, fillings) for outline in _outlines(catalog))


@lru_cache(maxsize=8)
def _outlines(catalog: Catalog) -> list[Outline]:
    """Split each frame that has leads into its fixed text and the places of its variables."""
    outlines = []
    for name, frame in catalog.frames.items():
        if frame.leads:
            text = without_case_or_spaces(render(frame.template, name, **_PLACES))
            outlines.append(re.split(f"([{''.join(_PLACES.values())}])", text))
    return outlines


@lru_cache(maxsize=64)
def _fillings(catalog: Catalog, task_name: str) -> Fillings:
    """Compile what may stand for each variable of a frame, in the instructions of a task that has a voice."""
    task = catalog.generation(task_name)
    assert task.voice
    pieces = _piece_regexes(catalog, task, task.voice)
    regexes = {
        "request": _request_regex(task, pieces),
        "details": _details_regex(catalog, task, task.voice, pieces),
        "background": _any_text(task.voice.backgrounds),
        "use": _any_text(task.voice.uses),
        "verb": _any_text(task.voice.verbs),
    }
    return {_PLACES[variable]: [re.compile(regex)] for variable, regex in regexes.items()}


def _request_regex(task: GenerationTaskSpec, pieces: Mapping[Form, str]) -> str:
    """Return the regex for "a connected network with 12 hosts, of which 3 are servers"."""
    bare_things = _any_text(re.sub("^an? ", "", thing) for thing in task.things)
    thing = f"(?:an?)?{pieces[Form.ADJECTIVE]}*{bare_things}"
    parts = f",of(?:which|whom){_list_of(pieces[Form.PART])}"
    return rf"{thing}(?:with{_list_of(pieces[Form.HAVING])}(?:{parts})?)?(?=[.?!](?!\d))"


def _details_regex(catalog: Catalog, task: GenerationTaskSpec, voice: Voice, pieces: Mapping[Form, str]) -> str:
    """Return the regex for any number of sentences such as "It should be connected and have 3 triangles."."""
    nouns = {"noun": _any_text(thing.split()[-1] for thing in task.things)}
    leads = _any_regex(_phrase_regex(lead, nouns) for frame in catalog.frames.values() for lead in frame.leads or ())
    predicate = f"(?:have{_list_of(pieces[Form.HAVING])}|{pieces[Form.DOING]})"
    plain_clauses = [
        pattern.pattern for name in _stated_types(task) for pattern in clause_patterns(task, catalog.wording(name))
    ]
    sentences = [
        leads + _list_of(predicate),
        _any_text(voice.checks) + _list_of(pieces[Form.HAVING]),
        _list_of(pieces[Form.CLAUSE]),
        pieces[Form.SENTENCE],
        "makesurethat" + _any_regex([*plain_clauses, pieces[Form.PART]]),
    ]
    return rf"(?:{_any_regex(sentences)}\.(?!\d))*"


def _stated_types(task: GenerationTaskSpec) -> list[str]:
    """List the constraint types that a task's instructions may state."""
    return sorted({choice.type for choice in (*task.always, *task.choices)})


def _piece_regexes(catalog: Catalog, task: GenerationTaskSpec, voice: Voice) -> dict[Form, str]:
    """Return, for each form, the regex for any phrase of that form in which a task may state a constraint."""
    regexes: dict[Form, list[str]] = {form: [] for form in Form}
    for name in _stated_types(task):
        if prose := catalog.prose(task, name):
            slots = _slot_regexes(task, voice, catalog.wording(name).subjects, prose)
            for form, phrase in prose.all_listed():
                regexes[form].append(_phrase_regex(phrase, slots))
    return {form: _any_regex(of_the_form) for form, of_the_form in regexes.items()}


def _slot_regexes(
    task: GenerationTaskSpec, voice: Voice, subjects: Mapping[str, Mapping[str, list[str]]], prose: Prose
) -> dict[str, str]:
    """Return the regex for each slot of one type's phrases. A slot that is not among them holds a number."""
    labels = [voice.labels.get(label, label) for attribute in task.attributes.values() for label in attribute.values]
    words_by_slot = {
        "node": task.nouns.node[:1],
        "edge": task.nouns.edge[:1],
        "attribute": list(task.attributes),
        "label": labels,
        "other": labels,
    }
    for slot, words_by_value in subjects.items():
        words_by_slot[slot] = [words[0] for words in words_by_value.values() if words]
    regexes = {slot: _any_regex(map(_marked_regex, words)) for slot, words in words_by_slot.items()}
    for slot, word_by_value in prose.words.items():
        regexes[slot] = _any_regex([*map(_marked_regex, word_by_value.values()), regexes.get(slot, _NUMBER)])
    return regexes | {"value": _VALUE}


def _phrase_regex(phrase: str, slots: Mapping[str, str]) -> str:
    """Return the regex for a filled phrase."""
    return "".join(
        slots.get(text, _NUMBER) if is_slot else _marked_regex(text) for text, is_slot in split_phrase(phrase)
    )


def _marked_regex(text: str) -> str:
    """Return the regex for a fixed text, in which each mark may go either way, and "a" may be "an"."""
    if mark := NUMBER_MARK.search(text):
        either = _any_regex([_marked_regex(f"{mark[2]} "), _marked_regex(f"{mark[1] or ''} ")])
        return _marked_regex(text[: mark.start()]) + either + _marked_regex(text[mark.end() :])
    if OPTIONAL_OF in text:
        return "(?:of)?".join(map(_marked_regex, text.split(OPTIONAL_OF)))
    return "an?".join(re.escape(without_case_or_spaces(part)) for part in _ARTICLE.split(text))


def _list_of(regex: str) -> str:
    """Return the regex for "a, b and c", of any length."""
    return f"{regex}(?:{_AND}{regex})*"


def _any_text(texts: Iterable[str]) -> str:
    """Return the regex for any one of these texts, as they stand."""
    return _any_regex(re.escape(without_case_or_spaces(text)) for text in texts)


def _any_regex(regexes: Iterable[str]) -> str:
    """Return the regex for any one of these, with the longest first. Of none, it matches nothing."""
    longest_first = sorted(set(regexes), key=lambda regex: (-len(regex), regex))
    return f"(?:{'|'.join(longest_first) or '(?!)'})"
