"""Random choices that are the same on every machine and in every version of Python."""

import hashlib
import random
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

# In a shorter hand, the cards already dealt would say too much about the next one.
_SHORTEST_HAND = 10


class Rng:
    """A stream of choices named by a key.

    Python promises a stable sequence only for `random.random`, so all else is derived from that here.
    """

    def __init__(self, *key: object) -> None:
        digest = hashlib.sha256("\x1f".join(map(str, key)).encode()).digest()
        self.random = random.Random(int.from_bytes(digest[:16])).random

    def integer(self, low: int, high: int) -> int:
        """From low to high, both included."""
        return low + int(self.random() * (high - low + 1))

    def uniform(self, low: float, high: float) -> float:
        return low + self.random() * (high - low)

    def rounded(self, value: float) -> int:
        """Up or down, so that the mean is the value."""
        return int(value + self.random())

    def choice(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def sample(self, options: Iterable[T], count: int) -> list[T]:
        pool = list(options)
        size, draw = len(pool), self.random
        for at in range(min(count, size)):
            other = at + int(draw() * (size - at))
            pool[at], pool[other] = pool[other], pool[at]
        return pool[:count]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        pool = list(options)
        return self.sample(pool, len(pool))


def deal(shares: tuple[int, ...], turn: int, key: str) -> int:
    """Which option a turn gets. Each run of turns holds the options in their shares, in a shuffled order."""
    if len(shares) == 1:
        return 0
    copies = -(-_SHORTEST_HAND // sum(shares))
    run, at = divmod(turn, copies * sum(shares))
    return _hand(shares, copies, run, key)[at]


@lru_cache(maxsize=256)
def _hand(shares: tuple[int, ...], copies: int, run: int, key: str) -> list[int]:
    return Rng(key, run).shuffled(option for option, share in enumerate(shares) for _ in range(share * copies))
