"""Errors that a user can act on. The command line prints them without a traceback."""

import difflib
from collections.abc import Iterable


class GraphGaugeError(ValueError):
    """Bad input. The message names the file, the place and the remedy."""


class QuestionError(GraphGaugeError):
    """The question makes no sense on this graph."""


class LimitError(GraphGaugeError):
    """The input is over one of the limits that the user can change."""


class ProofError(GraphGaugeError):
    """An item failed one of the four proofs."""


def suggest(name: object, known: Iterable[object]) -> str:
    """A sentence that offers the nearest known name, or else lists the names."""
    names = sorted(map(str, known))
    near = difflib.get_close_matches(str(name).lower(), names, n=1)
    if near:
        return f"Did you mean {near[0]!r}?"
    return f"Choose from: {some(names, 30)}." if names else "There are none to choose from."


def unknown(what: str, name: object, known: Iterable[object]) -> str:
    return f"unknown {what} {name!r}. {suggest(name, known)}"


def some(things: Iterable[object], most: int = 5) -> str:
    """The first few things, and how many more there are."""
    listed = list(things)
    shown = ", ".join(str(thing)[:80] for thing in listed[:most])
    return shown if len(listed) <= most else f"{shown} and {len(listed) - most:,} more"
