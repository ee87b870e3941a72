"""Keep folders that name a suite and not its version, as this version writes them. Run it once for each release."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import graphgauge as gg

sys.path.append(str(Path(__file__).parents[2]))
from faulty_server import serving

SUITE = """definition: Ours.
version: 1.0.0
source: random_graphs
tasks: [degree, matching, shortest_path]
splits: {test: {role: test, count: 3, sizes: [medium]}}
"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, serving(lambda body: "<answer>1</answer>") as server:

        def graphgauge(*arguments):
            asking = ["--split=test", "--model=m", "--base-url", server.url, "--concurrency=1"]
            subprocess.run([sys.executable, "-m", "graphgauge", *arguments, *asking], cwd=scratch, check=True)

        graphgauge("eval", "graphinstruct", "--task=degree", "--limit=2", "--out=run", "--max-total-tokens=1")
        graphgauge("polish", "text2graph", "--task=er", "--limit=1", "--out=polished")
        Path(scratch, "specs/suites").mkdir(parents=True)
        Path(scratch, "specs/suites/ours.yaml").write_text(SUITE)
        rows = gg.generate("ours", specs=Path(scratch, "specs"))
        lines = ({"id": row["id"], "response": row["reference"]} for row in rows)
        Path(scratch, "own.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
        shutil.make_archive(str(Path(__file__).with_name(gg.__version__)), "zip", scratch)
