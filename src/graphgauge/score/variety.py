"""Measure how valid and how varied the graphs or molecules are that a model generated."""

import math
from collections import Counter
from collections.abc import Collection

from graphgauge.core.verdict import Verdict
from graphgauge.results.summary_format import VarietyScores


class Variety:
    """Running counts of generated answers, by fingerprint and by sketch.

    Equal answers share a fingerprint. A sketch is a MinHash: two agree at more positions the more alike they are.
    """

    def __init__(self) -> None:
        self._replies = 0
        self._fingerprints: Counter[str] = Counter()
        #: How many sketches have each value at each position, by (position, value).
        self._sketch_values: Counter[tuple[int, int]] = Counter()
        self._sketch_length = 0

    def add(self, verdict: Verdict) -> None:
        """Count one reply, and its answer if that is a valid graph or molecule."""
        self._replies += 1
        metrics = verdict.metrics
        if metrics.get("valid"):
            self._fingerprints[metrics["fingerprint"]] += 1
            self._sketch_values.update(enumerate(metrics["sketch"]))
            self._sketch_length = len(metrics["sketch"])

    def merge(self, other: "Variety") -> None:
        """Add in the generated graphs or molecules that another tally has seen, such as that of another worker."""
        self._replies += other._replies
        self._fingerprints.update(other._fingerprints)
        self._sketch_values.update(other._sketch_values)
        self._sketch_length = max(self._sketch_length, other._sketch_length)

    def scores(self, witnesses: Collection[str]) -> VarietyScores:
        """Return the rates, if any reply was counted. An answer is novel unless `witnesses` has its fingerprint."""
        if not self._replies:
            return {}
        valid = self._fingerprints.total()
        novel = sum(count for fingerprint, count in self._fingerprints.items() if fingerprint not in witnesses)
        return {
            "valid_rate": valid / self._replies,
            "uniqueness": len(self._fingerprints) / valid if valid else None,
            "novelty": novel / valid if valid else None,
            "diversity": 1 - self._mean_similarity(valid) if valid > 1 else None,
        }

    def _mean_similarity(self, answers: int) -> float:
        """Return the share of positions at which two sketches agree, over all pairs of the valid answers."""
        agreements = sum(math.comb(count, 2) for count in self._sketch_values.values())
        return agreements / (self._sketch_length * math.comb(answers, 2))
