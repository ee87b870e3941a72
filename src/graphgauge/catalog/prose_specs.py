"""The parts of specs from which an instruction is written as prose: a constraint's phrases, and a task's voice.

Beside its slots, a phrase may have these marks:

- `(s)` and `(es)` are plural endings, and `(is|are)` is a singular with its plural. The value 1 takes the singular.
- `(of)` stays in "a diameter of at most 4", and is left out of "a diameter between 3 and 4".
"""

import re
from collections.abc import Iterator
from enum import Enum
from typing import Literal

from pydantic import Field

from .spec_base import Model, Name, Phrase

#: Matches a plural ending, or a singular with its plural. The first group is None for an ending.
NUMBER_MARK = re.compile(r"\((?:([^()|]*)\||(?=e?s\)))([^()|]*)\)")
OPTIONAL_OF = "(of) "


class Form(Enum):
    """The grammatical form of a phrase, which decides where in an instruction it can stand. See `Phrases`."""

    ADJECTIVE = "adjectives"
    PART = "parts"
    HAVING = "having"
    DOING = "doing"
    CLAUSE = "clauses"
    SENTENCE = "sentences"


class Phrases(Model):
    """Ways to state one constraint, by their grammatical form. An instruction picks one of them all."""

    adjectives: list[Phrase] = []
    """Before the name of what is asked for: "connected"."""
    parts: list[Phrase] = []
    """After "12 nodes, of which": "{{ value }} (is a|are) server(s)"."""
    having: list[Phrase] = []
    """After "with" or "it should have": "{{ value }} triangle(s)"."""
    doing: list[Phrase] = []
    """After "it should": "be connected"."""
    clauses: list[Phrase] = []
    """With a subject of their own: "the diameter should be {{ value }}". Two may be joined by "and"."""
    sentences: list[Phrase] = []
    """Never joined, and written without the full stop: "keep the diameter {{ value }}"."""

    def listed(self) -> list[tuple[Form, str]]:
        """List each phrase after its form."""
        return [(form, phrase) for form in Form for phrase in getattr(self, form.value)]


class Prose(Phrases):
    """How an instruction that is written as prose states a constraint type."""

    absent: Phrases = Phrases()
    """Used instead for a property that does not hold and, if there are any, for a count of 0."""
    topic: Name | None = None
    """Constraints of one topic, such as `rings`, stand side by side."""
    early: bool = False
    """Whether it belongs in the opening request, beside the size. Such an adjective stands next to the noun."""
    words: dict[Name, dict[str, str]] = {}
    """For a parameter, the words for those of its values that are written otherwise here, such as "five" for 5."""

    def all_listed(self) -> list[tuple[Form, str]]:
        """List each phrase after its form, with those under `absent`."""
        return self.listed() + self.absent.listed()


class Voice(Model):
    """Who asks for a task's graphs or molecules, what for, and in which words. None of it may state a requirement."""

    backgrounds: list[Phrase] = Field(min_length=1)
    """Whole sentences that may open an instruction: "I'm teaching a course on networks."."""
    uses: list[Phrase] = Field(min_length=1)
    """What may follow "for": "a lecture"."""
    verbs: list[Phrase] = Field(default=["generate", "create", "build"], min_length=1)
    checks: list[Phrase] = []
    """How a sentence may start that gives `implied` constraints as what follows from the request: "That should give
    it". A list of phrases under `having` ends it. Without any, they are stated as the others are."""
    relative: Literal["which", "whom"] = "which"
    """The word in "12 researchers, of whom"."""
    legend: str | None = None
    """What the nodes and edges stand for. It comes first among the definitions."""
    labels: dict[Name, Phrase] = {}
    """The words for those of the attributes' labels that are written otherwise in a sentence, such as "DNS"."""
    prose: dict[Name, Prose] = {}
    """By constraint type, what this task says in place of that type's own `prose`."""


def in_number(phrase: str, singular: bool) -> str:
    """Resolve a phrase's marks of number: "ring(s)" becomes "ring" or "rings"."""
    return NUMBER_MARK.sub(lambda mark: (mark[1] or "") if singular else mark[2], phrase)


def readings(phrase: str) -> Iterator[str]:
    """Yield a phrase in the singular and in the plural, with its optional "of" written out."""
    for singular in (True, False):
        yield in_number(phrase, singular).replace(OPTIONAL_OF, "of ")
