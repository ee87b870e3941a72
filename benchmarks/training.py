"""Score SmolLM2-135M, train it, and score it again: python benchmarks/training.py DIR. It needs `.[dev-models]`."""

import subprocess
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from model_server import MODEL, served

TASKS = ["--task", "edge_existence", "--task", "neighbors"]


def graphgauge(*arguments: object) -> None:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "graphgauge", *map(str, arguments)], check=True)
    print(f"{arguments[0]}: {time.perf_counter() - start:.0f} s", flush=True)


if __name__ == "__main__":
    out = Path(sys.argv[1]).resolve()
    settings = ["--limit", 90, "--epochs", 1, "--learning-rate", 5e-4, "--save-steps", 25]
    graphgauge("train", "graphlm", "--model", MODEL, *TASKS, *settings, "--out", out / "trained")
    with served(out / "server.log") as url:
        for name, model in (("before", MODEL), ("after", out / "trained/model")):
            decoding = ["--temperature", 0, "--max-tokens", 48, "--concurrency", 1, "--limit", 60]
            graphgauge(
                "eval", "graphinstruct", "--model", model, "--base-url", url, *TASKS, *decoding, "--out", out / name
            )
    graphgauge("compare", out / "before", out / "after")
