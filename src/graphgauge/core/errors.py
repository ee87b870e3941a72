"""Errors that a user can act on. The command line prints them without a traceback."""

import difflib
from collections.abc import Iterable

_MOST_CHOICES_LISTED = 30
_LONGEST_THING_SHOWN = 80


class GraphGaugeError(ValueError):
    """Bad input. The message names the file, the place and the remedy."""


class QuestionError(GraphGaugeError):
    """The question makes no sense on this graph."""


class NoSampleError(GraphGaugeError):
    """A source drew many graphs for a problem, and none suited it."""


class LimitError(GraphGaugeError):
    """The input is over one of the limits that the user can change."""


class ProofError(GraphGaugeError):
    """An item failed one of the four proofs."""


def suggest(name: object, known: Iterable[object]) -> str:
    """Return a sentence that offers the known name nearest to a mistaken one or, if none is near, lists the names."""
    names = sorted(map(str, known))
    if not names:
        return "There are none to choose from."
    near = difflib.get_close_matches(str(name).lower(), names, n=1)
    if near:
        return f"Did you mean {near[0]!r}?"
    return f"Choose from: {first_few(names, _MOST_CHOICES_LISTED)}."


def unknown(what: str, name: object, known: Iterable[object]) -> str:
    """Return the message for a name that is not known, such as: unknown task 'degre'. Did you mean 'degree'?"""
    return f"unknown {what} {name!r}. {suggest(name, known)}"


def first_few(things: Iterable[object], most: int = 5) -> str:
    """Write the first `most` things for a message, and say how many more there are: "a, b and 7 more"."""
    listed = list(things)
    shown = ", ".join(str(thing)[:_LONGEST_THING_SHOWN] for thing in listed[:most])
    if len(listed) <= most:
        return shown
    return f"{shown} and {len(listed) - most:,} more"
