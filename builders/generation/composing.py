"""Merge the constraints of an item into prose.

The *request* names the thing and its size: "a connected network with 12 hosts, of which 3 are servers".
The *details* are sentences that state the rest: "It should have no anomalous links and a diameter below 5."
They may end in a *check*, which gives what follows from the rest: "That should give it 66 edges."
"""

import math
import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import GenerationTaskSpec
from graphgauge.catalog.prose_specs import Form
from graphgauge.core.item import Arguments
from graphgauge.core.rng import Rng

from .clauses import fill
from .phrasing import Piece, with_right_articles, write_piece

_MOST_IN_A_LIST = 3
_STRESS = " exactly "
_OPENING_STRESS = "Exactly "
_BOUNDS = ("at most ", "at least ", "no more than ", "more than ", "fewer than ")


class Composition(NamedTuple):
    """The two parts of an instruction that a frame puts in their places. The details may be empty."""

    request: str
    details: str


def compose(
    catalog: Catalog, task: GenerationTaskSpec, leads: Sequence[str], stated: Sequence[Arguments], rng: Rng
) -> Composition:
    """Write the constraints, of which the first is the size, as a request and its details."""
    size, *others = (write_piece(catalog, task, constraint, rng) for constraint in stated)
    check, pieces = _with_a_check(task, _by_topic(others), rng)
    thing = rng.choice(task.things)
    # This gives "a connected undirected Erdős–Rényi graph".
    nearest_the_noun_first = sorted(pieces, key=lambda piece: (not piece.early, not piece.implied))
    request = _described(thing, _texts(nearest_the_noun_first, Form.ADJECTIVE))
    if size.form is not Form.HAVING:
        # There is no "12 nodes" for a part to follow, so each part becomes a sentence.
        pieces = [size, *map(_standing_alone, pieces)]
    elif parts := _texts(pieces, Form.PART):
        relative = task.voice.relative if task.voice else "which"
        request += f" with {size.text}, of {relative} {_listed(_with_all(_in_order(parts), stated[0]['value']))}"
    else:
        beside_the_size = _beside_the_size(pieces)
        request += f" with {_listed([size.text, *_in_order(_texts(beside_the_size, Form.HAVING))])}"
        pieces = [piece for piece in pieces if piece not in beside_the_size]
    noun = thing.split()[-1]
    details = _details(pieces, [fill(lead, {"noun": noun}) for lead in leads])
    return _stressing_once(Composition(request, f"{details} {check}".strip()))


def _stressing_once(composition: Composition) -> Composition:
    """Keep only the first "exactly" within a sentence, as a person would. The notes say that every number is exact."""
    request, details = composition
    before, stress, after = request.partition(_STRESS)
    if stress:
        return Composition(before + stress + after.replace(_STRESS, " "), details.replace(_STRESS, " "))
    if _OPENING_STRESS in details:
        return Composition(request, details.replace(_STRESS, " "))
    before, stress, after = details.partition(_STRESS)
    return Composition(request, before + stress + after.replace(_STRESS, " "))


def _with_a_check(task: GenerationTaskSpec, pieces: list[Piece], rng: Rng) -> tuple[str, list[Piece]]:
    """Write the implied pieces as a check, if the task's voice has words for one. Return it and the other pieces."""
    implied = [piece for piece in pieces if piece.implied and piece.form is Form.HAVING]
    if not implied or not task.voice or not task.voice.checks:
        return "", pieces
    check = f"{rng.choice(task.voice.checks)} {_listed(_in_order(_texts(implied, Form.HAVING)))}."
    return check, [piece for piece in pieces if piece not in implied]


def _by_topic(pieces: list[Piece]) -> list[Piece]:
    """Put the pieces of one topic side by side, with the early ones first. The order is otherwise kept."""
    early_first = sorted(pieces, key=lambda piece: not piece.early)
    topics = [piece.topic for piece in early_first]
    return sorted(early_first, key=lambda piece: topics.index(piece.topic))


def _texts(pieces: Sequence[Piece], form: Form) -> list[str]:
    """Return the texts of the pieces that have this form."""
    return [piece.text for piece in pieces if piece.form is form]


def _described(thing: str, adjectives: list[str]) -> str:
    """Put adjectives after a thing's article, with the first of them next to its noun."""
    if not adjectives:
        return thing
    article, _, rest = thing.partition(" ")
    bare_thing = rest if article in ("a", "an") else thing
    return with_right_articles(f"a {' '.join(reversed(adjectives))} {bare_thing}")


def _standing_alone(piece: Piece) -> Piece:
    """Turn a part into a sentence, and leave any other piece as it is."""
    if piece.form is Form.PART:
        return piece._replace(form=Form.SENTENCE, text=f"make sure that {piece.text}")
    return piece


def _beside_the_size(pieces: list[Piece]) -> list[Piece]:
    """Choose what else the request lists: the early pieces, or else a single one that would be left on its own."""
    having = [piece for piece in pieces if piece.form is Form.HAVING]
    early = [piece for piece in having if piece.early]
    if not early and len(having) % _MOST_IN_A_LIST == 1:
        return having[:1]
    return early[: _MOST_IN_A_LIST - 1]


def _details(pieces: list[Piece], leads: list[str]) -> str:
    """Write the sentences about "it", then those with a subject of their own, after which "it" would be unclear."""
    first_lead, later_lead = leads
    sentences: list[str] = []
    for predicate in _predicates(_texts(pieces, Form.DOING), _texts(pieces, Form.HAVING)):
        sentences.append(f"{later_lead if sentences else first_lead} {predicate}")
    clauses = [piece for piece in pieces if piece.form is Form.CLAUSE]
    for _, on_one_topic in groupby(clauses, key=lambda piece: piece.topic):
        sentences += [", and ".join(pair) for pair in _in_even_groups([piece.text for piece in on_one_topic], 2)]
    sentences += _texts(pieces, Form.SENTENCE)
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _predicates(doing: list[str], having: list[str]) -> list[str]:
    """Return what follows "It should" in each sentence, such as "have 3 triangles and be connected"."""
    predicates = [f"have {_listed(_in_order(group))}" for group in _in_even_groups(having, _MOST_IN_A_LIST)]
    if len(having) <= 1 and len(doing) + len(having) <= _MOST_IN_A_LIST:
        together = [*predicates, *doing]
        return [_listed(together)] if together else []
    return predicates + [_listed(group) for group in _in_even_groups(doing, _MOST_IN_A_LIST)]


def _in_order(texts: list[str]) -> list[str]:
    """Order a list as exact counts, bounded counts, measures, and then what is absent.

    So two numbers never meet, as in "a diameter of 3, 4 rings", and no "at most" or "no" seems to cover what follows.
    """

    def rank(text: str) -> tuple[bool, ...]:
        is_absent = text.startswith(("no ", "none ")) and not text.startswith("no more than ")
        is_a_measure = text.startswith(("a ", "an ")) or text[-1].isdigit()
        return is_absent, is_a_measure, text.startswith(_BOUNDS)

    return sorted(texts, key=rank)


def _with_all(parts: list[str], size: int) -> list[str]:
    """Say "12 sensors, of which all 12 are congested" if the first part is the whole."""
    first, *others = parts
    return [re.sub(rf"^(?:exactly )?{size} (?!or |to )", f"all {size} ", first), *others]


def _in_even_groups(texts: list[str], most: int) -> list[list[str]]:
    """Split texts into as few groups of at most so many as can be, of about one size."""
    groups = []
    while texts:
        groups_left = math.ceil(len(texts) / most)
        size = math.ceil(len(texts) / groups_left)
        groups.append(texts[:size])
        texts = texts[size:]
    return groups


def _listed(texts: Sequence[str]) -> str:
    """Join texts as "a, b and c". A comma comes before the "and" too if the text before it has an "and" of its own."""
    *others, last = texts
    if not others:
        return last
    conjunction = ", and " if " and " in others[-1] else " and "
    return ", ".join(others) + conjunction + last
