"""How valid and how varied the graphs or molecules are that a model made."""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any


class Variety:
    def __init__(self) -> None:
        self._made: Counter[str] = Counter()
        self._sketches: Counter[tuple[int, int]] = Counter()
        self._places = self._replies = 0

    def add(self, metrics: Mapping[str, Any]) -> None:
        """One reply's metrics, which are empty if it was not read."""
        self._replies += 1
        if metrics.get("valid"):
            self._made[metrics["fingerprint"]] += 1
            self._sketches.update(enumerate(metrics["sketch"]))
            self._places = len(metrics["sketch"])

    def merge(self, other: "Variety") -> None:
        self._made.update(other._made)
        self._sketches.update(other._sketches)
        self._places, self._replies = max(self._places, other._places), self._replies + other._replies

    def to_json(self, sources: Collection[str]) -> dict[str, Any]:
        """`sources` has the fingerprints of the witnesses. Nothing, if no reply was to make anything."""
        if not self._replies:
            return {}
        valid = self._made.total()
        alike = sum(math.comb(count, 2) for count in self._sketches.values())
        return {
            "valid_rate": valid / self._replies,
            "uniqueness": len(self._made) / valid if valid else None,
            "novelty": sum(n for made, n in self._made.items() if made not in sources) / valid if valid else None,
            "diversity": 1 - alike / (self._places * math.comb(valid, 2)) if valid > 1 else None,
        }
