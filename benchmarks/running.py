"""Time `eval` against an instant server, and `validate` on 156,250 replies: python benchmarks/running.py."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from graphgauge.dataset.stored import Release

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from faulty_server import serving


def seconds(*arguments: object) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "graphgauge", *map(str, arguments)], check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, serving(lambda body: "<answer>1</answer>") as server:
        small, large, replies, results = (Path(scratch, name) for name in ("small", "large", "replies", "results"))
        seconds("build", "graphinstruct", "--split", "test", "--out", small)
        run = ["--model", "m", "--base-url", server.url, "--samples", 3, "--out", Path(scratch, "run")]
        took = seconds("eval", "--release", small, *run)
        print(f"{len(server.requests) / took:.0f} replies a second, with starting, grading and the report")
        seconds("build", "dygraphqa-synth", "--split", "test", "--out", large)
        rows = enumerate(Release(large).rows(None, ["id", "reference"]))
        lines = ({"id": row["id"], "response": row["reference"] if at % 3 else "[[0, 1], [1]]"} for at, row in rows)
        replies.write_text("".join(json.dumps(line) + "\n" for line in lines))
        print(f"validate: {seconds('validate', replies, '--release', large, '--out', results):.1f} s")
