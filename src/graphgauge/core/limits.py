"""Limits on input and work. An environment variable changes each one, in worker processes too."""

import os
from dataclasses import dataclass

from .errors import GraphGaugeError, LimitError

_MOST_BYTES_A_CHARACTER = 4


@dataclass(frozen=True)
class Limit:
    """The most that is allowed of something, and the environment variable that changes it."""

    variable: str
    default: int

    @property
    def value(self) -> int:
        """Return the limit now in force: the environment variable if it is set, and otherwise the default."""
        text = os.environ.get(self.variable)
        if not text:
            return self.default
        if not (text.isascii() and text.isdecimal() and int(text) > 0):
            raise GraphGaugeError(f"{self.variable} is {text!r}. Set it to a whole number above 0.")
        return int(text)

    def exceeded(self, what: str) -> LimitError:
        """Return, without raising it, the error which says that `what` is over this limit, and how to change it."""
        return LimitError(f"{what} is over the limit of {self.value:,}. Set {self.variable} to raise it.")

    def check(self, amount: int, what: str) -> None:
        """Raise `LimitError` if the amount is over this limit. `what` names the amount in the message."""
        if amount > self.value:
            raise self.exceeded(what)


REPLY_BYTES = Limit("GRAPHGAUGE_MAX_REPLY_BYTES", 2 * 1024 * 1024)
NESTING = Limit("GRAPHGAUGE_MAX_NESTING", 50)
GRAPH_NODES = Limit("GRAPHGAUGE_MAX_NODES", 10_000)
GRAPH_EDGES = Limit("GRAPHGAUGE_MAX_EDGES", 200_000)
BUILT_NODES = Limit("GRAPHGAUGE_MAX_BUILT_NODES", 100_000)
COSTLY_NODES = Limit("GRAPHGAUGE_MAX_COSTLY_NODES", 500)
RINGS = Limit("GRAPHGAUGE_MAX_RINGS", 30)
SMALLEST_RINGS = Limit("GRAPHGAUGE_MAX_SMALLEST_RINGS", 1_000)
FUSED_RINGS = Limit("GRAPHGAUGE_MAX_FUSED_RINGS", 24)
DESIGN_VALUES = Limit("GRAPHGAUGE_MAX_DESIGN_VALUES", 20_000)
STEP_LINES = Limit("GRAPHGAUGE_MAX_STEP_LINES", 500)
CODE_SECONDS = Limit("GRAPHGAUGE_MAX_CODE_SECONDS", 60)
CODE_MEGABYTES = Limit("GRAPHGAUGE_MAX_CODE_MEGABYTES", 512)
MATRIX_NODES = Limit("GRAPHGAUGE_MAX_MATRIX_NODES", 2_000)
PICTURE_NODES = Limit("GRAPHGAUGE_MAX_PICTURE_NODES", 60)
PICTURE_EDGES = Limit("GRAPHGAUGE_MAX_PICTURE_EDGES", 100)
PICTURE_TRIES = Limit("GRAPHGAUGE_MAX_PICTURE_TRIES", 40)
SPEC_BYTES = Limit("GRAPHGAUGE_MAX_SPEC_BYTES", 1024 * 1024)
SEARCH_STEPS = Limit("GRAPHGAUGE_MAX_SEARCH_STEPS", 2_000_000)
CLUSTER_WAIT = Limit("GRAPHGAUGE_MAX_CLUSTER_WAIT", 120)
REDRAWS = Limit("GRAPHGAUGE_MAX_REDRAWS", 5_000)


def fits_in_a_reply(text: str) -> bool:
    """Tell whether a text is within the limit on a reply's bytes. A short one is not encoded to find out."""
    limit = REPLY_BYTES.value
    return len(text) <= limit // _MOST_BYTES_A_CHARACTER or len(text.encode("utf-8", "replace")) <= limit


class Budget:
    """Counts the steps of one search, so that it ends at the same point on every machine."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._left = SEARCH_STEPS.value

    def spend(self, steps: int = 1) -> None:
        """Count some steps, and raise `LimitError` once the search has taken more than it may."""
        self._left -= steps
        if self._left < 0:
            raise SEARCH_STEPS.exceeded(f"the number of steps in {self._what}")
