"""How greedy heuristics do on the hard test items: python benchmarks/frontier.py."""

import json
import sys
from pathlib import Path
from statistics import fmean

import graphgauge as gg

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from asking import graph_of, tagged
from greedy import HEURISTICS

if __name__ == "__main__":
    for task, heuristic in HEURISTICS.items():
        rows = gg.generate("frontier", split="test", tasks=task, difficulty="hard")
        verdicts = [gg.grade(row, tagged(heuristic(graph_of(row), **json.loads(row["args"])))) for row in rows]
        ratios = [verdict.metrics["cost_ratio"] for verdict in verdicts if verdict.metrics["feasible"]]
        optimal = sum(verdict.correct for verdict in verdicts)
        print(f"{task}: {optimal} of {len(verdicts)} optimal, {len(ratios)} feasible, cost ratio {fmean(ratios):.2f}")
