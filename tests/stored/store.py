"""Keep a small example of each stored format, as this version writes it: python tests/stored/store.py."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import graphgauge as gg
from graphgauge.dataset.stored import Release
from graphgauge.starters.writing import KINDS

sys.path.append(str(Path(__file__).parent.parent))
from faulty_server import serving

SUITES = ["graphinstruct", "text2graph", "dygraphqa-synth", "graphsavvy", "visiongraph", "frontier"]
TASKS = ["dfs_order", "jaccard", "er", "print_graph", "social", "cycle_witness", "gnn", "colouring", "isomorphism"]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, serving(lambda body: "<answer>1</answer>") as server:

        def graphgauge(*arguments):
            subprocess.run([sys.executable, "-m", "graphgauge", *arguments], cwd=scratch, check=True)

        graphgauge(
            "build", *SUITES, *(f"--task={task}" for task in TASKS), "--split=test", "--limit=1", "--out=release"
        )
        rows = enumerate(Release(Path(scratch, "release")).rows())
        lines = (
            {"id": row["id"], "response": row["reference"] if at % 3 else "<answer>[0]</answer>"} for at, row in rows
        )
        Path(scratch, "replies.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
        graphgauge("validate", "replies.jsonl", "--release=release", "--out=results")
        asking = ["graphinstruct", "--release=release", "--model=m"]
        graphgauge("eval", *asking, "--base-url", server.url, "--out=run", "--concurrency=1", "--max-total-tokens=1")
        graphgauge("export", *asking, "--format=vllm", "--out=export")
        for kind in KINDS:
            graphgauge("new", f"specs/my-{kind}", "--kind", kind)
            shutil.rmtree(Path(scratch, f"specs/my-{kind}/.schemas"))
        shutil.make_archive(str(Path(__file__).with_name(gg.__version__)), "zip", scratch)
