"""Write and find the files of a results folder: `results.parquet`, with a row for each verdict, and `summary.json`."""

import contextlib
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from graphgauge.core.completion import Usage
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.json_values import Json, to_json_text
from graphgauge.core.verdict import Verdict
from graphgauge.dataset.hub import address_of, fetch_release
from graphgauge.dataset.manifest import read_manifest

from .summary_format import ClimbFacts, Summary

RESULTS = "results.parquet"
SUMMARY = "summary.json"
REPORT = "report.html"

FORMAT_VERSION = 1
_RELEASE_KEY = b"graphgauge.results.release"
_VERSION_KEY = b"graphgauge.results.format_version"

_TEXT = pa.string()
_FLAG = pa.bool_()
_COUNT = pa.int64()
_CHECK_FIELDS = {
    "type": _TEXT,
    "category": _TEXT,
    "hidden": _FLAG,
    "required": _FLAG,
    "passed": _FLAG,
    "violations": _COUNT,
    "reason": _TEXT,
    "feedback": _TEXT,
}
# The metrics that are columns too, and null where a row has none.
_METRIC_COLUMNS = {
    "error_kind": _TEXT,
    "continues_shape": _FLAG,
    "first_wrong_step": _COUNT,
    "decision_correct": _FLAG,
    "correct_rate": pa.float64(),
    "ends_correct_rate": pa.float64(),
    "error_rate": pa.float64(),
    "feasible": _FLAG,
    "cost_ratio": pa.float64(),
    "f1": pa.float64(),
}
#: What came with a reply, and is null where it is unknown. Results that version 1.0.0 wrote lack these columns.
DETAIL_COLUMNS = {
    "reasoning": pa.large_string(),
    "prompt_tokens": _COUNT,
    "completion_tokens": _COUNT,
    "reasoning_tokens": _COUNT,
    "cost": pa.float64(),
    "seconds": pa.float64(),
    "served_model": _TEXT,
}
#: Whether the baseline and the best shortcut get the item right. Results that version 1.0.0 wrote lack these too.
CHEAP_COLUMNS = {"baseline_correct": _FLAG, "shortcut_correct": _FLAG}
SCHEMA = pa.schema(
    {
        "run": _TEXT,
        "model": _TEXT,
        "id": _TEXT,
        "sample": _COUNT,
        "round": _COUNT,
        "final": _FLAG,
        "strategy": _TEXT,
        "response": pa.large_string(),
        "finish_reason": _TEXT,
        "correct": _FLAG,
        "status": _TEXT,
        "score": pa.float64(),
        "constraints_passed": _COUNT,
        "errors": pa.map_(_TEXT, _COUNT),
        "answer": _TEXT,
        "format_ok": _FLAG,
        "metrics": _TEXT,
        **_METRIC_COLUMNS,
        "checks": pa.list_(pa.struct(_CHECK_FIELDS)),
        **DETAIL_COLUMNS,
        **CHEAP_COLUMNS,
    },
    metadata={_VERSION_KEY: str(FORMAT_VERSION)},
)


class Result(NamedTuple):
    """One row of the results: a verdict, and the reply that it is on. A missing reply has no response."""

    run: str
    model: str
    id: str
    sample: int
    round: int
    #: Whether this is the sample's last round, which is the one that is scored.
    final: bool
    strategy: str
    response: str | None
    finish_reason: str | None
    verdict: Verdict
    reasoning: str | None = None
    usage: Usage = Usage()
    served_model: str | None = None
    baseline_correct: bool | None = None
    shortcut_correct: bool | None = None


def results_table(results: Sequence[Result]) -> pa.Table:
    """Return the results as an Arrow table with the columns of `results.parquet`."""
    return pa.Table.from_pylist([_columns_of(result) for result in results], SCHEMA)


def _columns_of(result: Result) -> dict[str, Json]:
    """Return a result's value in each column, with its verdict spread over several."""
    verdict = result.verdict
    return {
        "run": result.run,
        "model": result.model,
        "id": result.id,
        "sample": result.sample,
        "round": result.round,
        "final": result.final,
        "strategy": result.strategy,
        "response": result.response,
        "finish_reason": result.finish_reason,
        "correct": verdict.correct,
        "status": verdict.status,
        "score": verdict.score,
        "constraints_passed": sum(check.passed for check in verdict.checks),
        "errors": verdict.errors,
        "answer": None if verdict.answer is None else to_json_text(verdict.answer),
        "format_ok": verdict.format_ok,
        "metrics": to_json_text(verdict.metrics),
        **{name: verdict.metrics.get(name) for name in _METRIC_COLUMNS},
        "checks": [{name: getattr(check, name) for name in _CHECK_FIELDS} for check in verdict.checks],
        "reasoning": result.reasoning,
        **vars(result.usage),
        "served_model": result.served_model,
        "baseline_correct": result.baseline_correct,
        "shortcut_correct": result.shortcut_correct,
    }


def results_writer(folder: Path, release: Path, out: Path) -> pq.ParquetWriter:
    """Open `results.parquet` for writing in `folder`, which will become `out`.

    The file records the relative path from `out` to the release, so that the two can be moved together.
    """
    release_path = path_from(out, release)
    schema = SCHEMA.with_metadata(SCHEMA.metadata | {_RELEASE_KEY: os.fsencode(release_path)})
    return pq.ParquetWriter(folder / RESULTS, schema, compression="zstd")


def path_from(folder: Path, release: Path) -> str:
    """Return the path by which a folder records where its release is. It is relative if it can be."""
    try:
        return os.path.relpath(release.resolve(), folder.resolve())
    except ValueError:
        return str(release.resolve())  # It is on another drive.


def write_summary(folder: Path, summary: Summary) -> None:
    """Write `summary.json` in a results folder."""
    (folder / SUMMARY).write_text(json.dumps(summary, indent=2) + "\n", encoding="utf-8")


def climb_of(folder: Path) -> ClimbFacts | None:
    """Return what the summary in a results folder says of its climb, or None if it is of no climb."""
    with contextlib.suppress(OSError, ValueError, AttributeError):
        summary: Summary = json.loads((folder / SUMMARY).read_bytes())
        return summary.get("climb")
    return None


def results_file(folder: Path) -> Path:
    """Return the path of a folder's `results.parquet`. Refuse one that is missing, damaged or in a newer format."""
    path = folder / RESULTS
    if not path.is_file():
        raise GraphGaugeError(f"{folder}: there is no {RESULTS} in it. Give the --out folder of `validate` or `eval`.")
    try:
        version = (pq.read_schema(path).metadata or {}).get(_VERSION_KEY)
    except (pa.ArrowException, OSError):
        version = None
    if version is None:
        raise GraphGaugeError(f"{path}: it is damaged, or GraphGauge did not write it. Run `validate --out` again.")
    if version != str(FORMAT_VERSION).encode():
        raise GraphGaugeError(f"{path}: format version {version.decode()} needs a newer GraphGauge. Upgrade it.")
    return path


def release_of(folder: Path) -> Path:
    """Return the folder of the release against which these results were graded."""
    recorded = pq.read_schema(results_file(folder)).metadata.get(_RELEASE_KEY, b"release")
    return release_at(folder, os.fsdecode(recorded))


def release_at(folder: Path, recorded_path: str) -> Path:
    """Return the release at the path that a folder records. One from the Hub is fetched again."""
    release = (folder.resolve() / recorded_path).resolve()
    if release.is_dir():
        return release
    if address := address_of(release):
        return fetch_release(address)
    raise GraphGaugeError(f"{folder}: its release is no longer at {release}. Say where it is with --release.")


def results_files(folder: Path) -> list[str]:
    """List the files that an earlier `validate` wrote in a folder, and a new one may replace. There may be none."""
    try:
        results_file(folder)
    except GraphGaugeError:
        return []
    return [RESULTS, SUMMARY, REPORT]


def results_and_release_files(folder: Path) -> list[str]:
    """List the files of earlier results in a folder, and those of any release that was built there for them."""
    results = results_files(folder)
    if not results:
        return []
    try:
        release_files = read_manifest(folder / "release").files()
    except GraphGaugeError:
        return results
    return [*results, *(f"release/{name}" for name in release_files)]
