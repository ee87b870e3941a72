"""Try the horizon on simulated models whose horizon is known.

python benchmarks/horizon.py [SEED]         200 trials of each model, at 8 sizes with 20 problems of each task
python benchmarks/horizon.py climb RELEASE  `eval` with and without `--climb`, on a release of `ladder`
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import fmean
from typing import Any

from graphgauge.core.ids import fingerprint
from graphgauge.core.rng import Rng
from graphgauge.core.sizes import nodes_in
from graphgauge.dataset.stored import Release
from graphgauge.files.terminal import table
from graphgauge.results.horizon import horizon_of

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from faulty_server import completion, serving, text_of
from simulated_models import SIZES, Logistic, climbed, covers, simulated, true_horizon

TRIALS = 200
CLIMBS = 40
NEAR = 0.2
CHARACTERS_A_TOKEN = 2.5
MODELS = {
    "19 tasks, slope 1": [Logistic(100, 1)] * 19,
    "19 tasks, slope 2": [Logistic(100, 2)] * 19,
    "19 tasks, slope 6": [Logistic(600, 6)] * 19,
    "19 tasks, 10% slips": [Logistic(300, 3, ceiling=0.9)] * 19,
    "19 tasks, from 25 to 1,600": [Logistic(25 * 2 ** (task / 3), 3) for task in range(19)],
    "1 task, slope 1": [Logistic(100, 1)],
    "1 task, slope 2": [Logistic(100, 2)],
    "1 task, slope 3": [Logistic(40, 3)],
    "1 task, slope 6": [Logistic(600, 6)],
    "1 task, 10% slips": [Logistic(300, 3, ceiling=0.9)],
    "1 task, 25% lucky guesses": [Logistic(60, 3, floor=0.25)],
}


def trials(name: str, seed: str) -> list[str]:
    tasks = MODELS[name]
    truth = true_horizon(tasks)
    near = covered = 0
    gaps = []
    shares = []
    for trial in range(TRIALS):
        full = simulated(tasks, (name, seed, trial))
        horizon = horizon_of(full)
        near += abs((horizon["nodes"] or 0) / truth - 1) <= NEAR
        covered += covers(horizon, truth)
        if trial < CLIMBS:
            asked = list(map(climbed, full))
            gaps.append(abs(horizon_of(asked)["nodes"] / horizon["nodes"] - 1))
            shares.append(fmean(map(sum, asked)) / sum(SIZES))
    rates = (near / TRIALS, covered / TRIALS, max(gaps), fmean(shares))
    return [name, f"{truth:.0f}", *(f"{rate:.1%}" for rate in rates)]


def evaluated(release: Path, url: str, *more: str) -> Any:
    with tempfile.TemporaryDirectory() as out:
        arguments = ["eval", "--release", str(release), "--model", "m", "--base-url", url, "--out", out, "--json"]
        done = subprocess.run([sys.executable, "-m", "graphgauge", *arguments, *more], check=True, capture_output=True)
    return json.loads(done.stdout)


def end_to_end(release: Path) -> None:
    model = Logistic(100, 2)
    replies = {}
    for row in Release(release).rows([("ladder", "test")]):
        is_right = Rng(row["id"]).random() < model.accuracy(nodes_in(row["difficulty"]))
        replies[fingerprint(row["prompt"])] = row["reference"] if is_right else "I cannot say."

    def answer(body: Any) -> Any:
        prompt = text_of(body["messages"][-1])
        usage = {"prompt_tokens": round(len(prompt) / CHARACTERS_A_TOKEN)}
        return 200, completion(replies[fingerprint(prompt)]) | {"usage": usage}

    with serving(answer) as server:
        for flags in ([], ["--climb"]):
            summary = evaluated(release, server.url, *flags)
            horizon = summary["horizon"]
            figures = f"{summary['items']:,} items, {summary['tokens']['prompt']:,} prompt tokens"
            print(f"{' '.join(['eval', *flags])}: {figures}, horizon {horizon['nodes']} {horizon['ci']}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["climb"]:
        end_to_end(Path(sys.argv[2]))
    else:
        header = ["model", "horizon", "within 20%", "covered", "a climb's largest gap", "its share of nodes"]
        print(table(header, [trials(name, "".join(sys.argv[1:])) for name in MODELS]))
