"""Measure the report on about 150,000 results: writing it, its size, and how quickly Chromium shows it.

python benchmarks/report_speed.py [FOLDER]    The results are kept in FOLDER, and used again if they are there.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from playwright.sync_api import Page, sync_playwright

from graphgauge.core.item import Row
from graphgauge.dataset.stored import Release
from graphgauge.files.terminal import table

#: What is built, how many models answer it, and with how many samples.
CASES = {
    "one model on dygraphqa-synth": (["dygraphqa-synth", "--split", "test"], 1, 1),
    "12 models on gauge, 21 samples": (["gauge"], 12, 21),
}
WRITE = """
import resource, sys
from graphgauge.cli import main
try:
    main()
finally:
    used = resource.getrusage(resource.RUSAGE_SELF)
    print(used.ru_utime + used.ru_stime, used.ru_maxrss)
"""
STEPS = ["section=weak", "section=weak&model=model-0", "section=size", "section=size&model=model-0", "section=failures"]


def graphgauge(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "graphgauge", *map(str, arguments)], check=True, capture_output=True)


def make_results(folder: Path, selection: list[str], models: int, samples: int) -> None:
    """Grade one reply of each model to each item, and then copy each verdict as so many samples."""
    if not (folder / "release").exists():
        graphgauge("build", *selection, "--out", folder / "release")
    with (folder / "replies.jsonl").open("w", encoding="utf-8") as file:
        for row in Release(folder / "release").rows(None, ["id", "reference", "num_nodes"]):
            file.writelines(json.dumps(reply_of(model, row)) + "\n" for model in range(models))
    graphgauge("validate", folder / "replies.jsonl", "--release", folder / "release", "--out", folder / "results")
    if samples > 1:
        path = folder / "results/results.parquet"
        graded = pq.read_table(path)
        column = graded.schema.get_field_index("sample")
        with pq.ParquetWriter(path, graded.schema, compression="zstd") as writer:
            for sample in range(samples):
                writer.write_table(graded.set_column(column, "sample", pa.repeat(sample, len(graded))))


def reply_of(model: int, row: Row) -> dict[str, object]:
    """Simulate a model that reasons before it answers. Each is worse than the last, and worse on larger graphs."""
    luck = zlib.crc32(f"{row['id']} {model}".encode()) / 2**32
    is_right = luck < 12 / (12 + model + row["num_nodes"] / 4)
    return {
        "id": row["id"],
        "model": f"model-{model}",
        "response": row["reference"][row["reference"].rfind("<answer>") :] if is_right else "<answer>77</answer>",
        "reasoning": "Let me look at the next edge. " * int(40 * luck),
        "prompt_tokens": 500,
        "completion_tokens": int(1_000 * luck),
        "cost": luck / 100,
    }


def time_writing(results: Path, report: Path) -> list[str]:
    """Return the command's CPU time and peak memory, and the size of its page."""
    command = [sys.executable, "-c", WRITE, "report", str(results), "--out", str(report)]
    *_, seconds, kilobytes = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()
    return [f"{float(seconds):.1f} s", f"{int(kilobytes) / 1e3:.0f} MB", f"{report.stat().st_size / 1e6:.1f} MB"]


def time_showing(page: Page, report: Path) -> list[str]:
    """Return the CPU time of the page's thread to load, and then to take each step, until every plot is drawn."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    times = []
    before = 0.0
    for address in ["", *STEPS]:
        page.goto(f"{report.as_uri()}#{address}")
        page.evaluate("new Promise(requestAnimationFrame)")
        page.wait_for_function("() => !document.querySelector('[aria-busy]')")
        metrics = {metric["name"]: metric["value"] for metric in session.send("Performance.getMetrics")["metrics"]}
        times.append(f"{metrics['TaskDuration'] - before:.2f} s")
        before = metrics["TaskDuration"]
    return times


def measure(folder: Path) -> None:
    columns = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for number, case in enumerate(CASES.values()):
            own = folder.resolve() / str(number)
            if not (own / "results").exists():
                make_results(own, *case)
            report = own / "report.html"
            columns.append([*time_writing(own / "results", report), *time_showing(browser.new_page(), report)])
    names = ["write", "peak memory", "file", "load", *STEPS]
    print(table(["", *CASES], [list(row) for row in zip(names, *columns, strict=True)]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(sys.argv[1] if sys.argv[1:] else scratch))
