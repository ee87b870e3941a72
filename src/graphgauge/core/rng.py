"""Random choices that are the same on every machine and in every version of Python."""

import hashlib
import math
import random
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

# In a shorter block, the options already picked would say too much about the next one.
_SHORTEST_BLOCK = 10


class Rng:
    """A stream of random choices. Streams whose keys have the same text are the same.

    Python promises a stable sequence only for `random.random`, so all else is derived from that here.
    """

    def __init__(self, *key: object) -> None:
        digest = hashlib.sha256("\x1f".join(map(str, key)).encode()).digest()
        #: Return a float that is at least 0 and below 1.
        self.random = random.Random(int.from_bytes(digest[:16])).random

    def integer(self, low: int, high: int) -> int:
        """Draw a whole number from `low` to `high`, both included."""
        return low + int(self.random() * (high - low + 1))

    def uniform(self, low: float, high: float) -> float:
        """Draw a float between `low` and `high`."""
        return low + self.random() * (high - low)

    def rounded(self, value: float) -> int:
        """Round a value that is not negative up or down at random, so that the mean result is the value."""
        return int(value + self.random())

    def choice(self, options: Sequence[T]) -> T:
        """Pick one of the options, each as likely as any other."""
        return options[int(self.random() * len(options))]

    def sample(self, options: Iterable[T], count: int) -> list[T]:
        """Pick `count` of the options without replacement, in random order. If there are fewer, pick them all."""
        pool = list(options)
        size = len(pool)
        draw = self.random
        for at in range(min(count, size)):
            other = at + int(draw() * (size - at))
            pool[at], pool[other] = pool[other], pool[at]
        return pool[:count]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        """Return the options as a new list, in random order."""
        pool = list(options)
        return self.sample(pool, len(pool))


def pick_by_share(shares: tuple[int, ...], turn: int, key: str) -> int:
    """Return the index of the option that is picked at this turn, such that each option gets exactly its share.

    Turns come in blocks. Each block holds the options in the ratio of `shares`, in an order that `key` shuffles.
    """
    if len(shares) == 1:
        return 0
    total = sum(shares)
    copies = math.ceil(_SHORTEST_BLOCK / total)
    block, position = divmod(turn, copies * total)
    return _shuffled_block(shares, copies, block, key)[position]


@lru_cache(maxsize=256)
def _shuffled_block(shares: tuple[int, ...], copies: int, block: int, key: str) -> list[int]:
    """List the options of one block of turns. Each is there `copies` times its share."""
    options: list[int] = []
    for option, share in enumerate(shares):
        options += [option] * (share * copies)
    return Rng(key, block).shuffled(options)
