"""Deal options to numbered turns by weight, so that any turn's option is known without dealing those before it."""

import bisect
import itertools
from collections.abc import Sequence

from graphgauge.core.rng import Rng

# Steps of the golden ratio round a circle of this many points cover it more evenly than any others.
_CIRCLE = 2**48
_GOLDEN_STEP = round(_CIRCLE * (5**0.5 - 1) / 2)


def option_at(weights: Sequence[float], turn: int, *key: object) -> int:
    """Return the index of the option that has this turn.

    A round has as many turns as there are options. The weights lie end to end on a line, and the round's turns pick
    evenly spaced points of it, so options of equal weight each come once. The `key` shuffles every round anew. So
    whoever takes every second or every eighth turn, as a rank does, still gets all the options in proportion.
    """
    round_number, position = divmod(turn, len(weights))
    first_offset = Rng(*key).integer(0, _CIRCLE - 1)
    offset = (first_offset + round_number * _GOLDEN_STEP) % _CIRCLE / _CIRCLE
    place = Rng(*key, round_number).shuffled(range(len(weights)))[position]
    ends = list(itertools.accumulate(weights))
    point = (place + offset) / len(weights) * ends[-1]
    return bisect.bisect(ends, point, hi=len(ends) - 1)
