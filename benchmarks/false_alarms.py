"""Simulate 11 rivals that are as good as the first model, and count how often `compare` calls any difference real.

python benchmarks/false_alarms.py [RUNS]
"""

import sys

import numpy as np

from graphgauge.comparing.holm import findings_of
from graphgauge.comparing.pairs import Pairs, measure
from graphgauge.results.metrics import METRICS

MODELS = 12
#: How many items each graph has.
DESIGNS = {
    "8 graphs of 1 item": [1] * 8,
    "30 graphs of 1 item": [1] * 30,
    "600 graphs of 1 item": [1] * 600,
    "20 graphs of 8 items": [8] * 20,
    "16 graphs of 1 to 20 items": [1, 2, 3, 20] * 4,
    "40 graphs of 1 to 20 items": [1, 2, 3, 20] * 10,
    "400 graphs of 1 to 20 items": [1, 2, 3, 20] * 100,
}


def any_is_real(metric: str, sizes: list[int], rng: np.random.Generator) -> bool:
    """Run one comparison. Each model has its own luck with each graph, which all the graph's items share."""
    graphs = np.arange(len(sizes)).repeat(sizes)
    luck = rng.normal(size=(MODELS, len(sizes)))[:, graphs] + rng.normal(0, 0.3, (MODELS, len(graphs)))
    first, *rivals = (luck > 0).astype(float) if metric == "accuracy" else np.exp(luck)
    ones = np.ones(len(graphs))
    family = [measure(Pairs(graphs, ones, ones, ones, first, ones, one, ones), METRICS[metric]) for one in rivals]
    return any(finding.real for finding in findings_of([paired.estimate for paired in family]))


def main(runs: int) -> None:
    """Print the share of runs with a false alarm, for each design."""
    rng = np.random.default_rng(0)
    print("| Items | Accuracy | Tokens (log-normal) |\n|---|---|---|")
    for name, sizes in DESIGNS.items():
        metrics = ("accuracy", "completion_tokens")
        rates = [sum(any_is_real(metric, sizes, rng) for _ in range(runs)) / runs for metric in metrics]
        print(f"| {name} | {rates[0]:.1%} | {rates[1]:.1%} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
