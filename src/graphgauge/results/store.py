"""A results folder: `results.parquet` with a row for each verdict, and `summary.json`."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.json_values import to_json_text
from graphgauge.core.verdict import Verdict
from graphgauge.dataset.hub import address_of, fetched
from graphgauge.dataset.manifest import read_manifest

RESULTS = "results.parquet"
SUMMARY = "summary.json"
REPORT = "report.html"

FORMAT_VERSION = 1
_RELEASE_KEY = b"graphgauge.results.release"
_VERSION_KEY = b"graphgauge.results.format_version"
_TEXT, _FLAG, _COUNT = pa.string(), pa.bool_(), pa.int64()
_CHECK = {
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
_OWN_COLUMNS = {
    "error_kind": _TEXT,
    "continues_shape": _FLAG,
    "first_wrong_step": _COUNT,
    "decision_correct": _FLAG,
    "correct_rate": pa.float64(),
    "error_rate": pa.float64(),
    "feasible": _FLAG,
    "cost_ratio": pa.float64(),
}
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
        **_OWN_COLUMNS,
        "checks": pa.list_(pa.struct(_CHECK)),
    },
    metadata={_VERSION_KEY: str(FORMAT_VERSION)},
)


def verdict_columns(verdict: Verdict) -> dict[str, Any]:
    return {
        "correct": verdict.correct,
        "status": verdict.status,
        "score": verdict.score,
        "constraints_passed": sum(check.passed for check in verdict.checks),
        "errors": verdict.errors,
        "answer": None if verdict.answer is None else to_json_text(verdict.answer),
        "format_ok": verdict.format_ok,
        "metrics": to_json_text(verdict.metrics),
        **{name: verdict.metrics.get(name) for name in _OWN_COLUMNS},
        "checks": [{name: getattr(check, name) for name in _CHECK} for check in verdict.checks],
    }


def results_table(rows: Sequence[dict[str, Any]]) -> Any:
    return pa.Table.from_pylist(rows, SCHEMA)


def results_writer(folder: Path, release: Path, out: Path) -> Any:
    """The file records the way from `out` to the release, so that the two can be moved together."""
    try:
        way = os.path.relpath(release.resolve(), out.resolve())
    except ValueError:
        way = str(release.resolve())  # on another drive
    schema = SCHEMA.with_metadata(SCHEMA.metadata | {_RELEASE_KEY: os.fsencode(way)})
    return pq.ParquetWriter(folder / RESULTS, schema, compression="zstd")


def write_summary(folder: Path, summary: dict[str, Any]) -> None:
    (folder / SUMMARY).write_text(json.dumps(summary, indent=2) + "\n", encoding="utf-8")


def results_file(folder: Path) -> Path:
    """The folder's results, if they are in a format that this version reads."""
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
    way = pq.read_schema(results_file(folder)).metadata.get(_RELEASE_KEY, b"release")
    place = (folder.resolve() / os.fsdecode(way)).resolve()
    if place.is_dir():
        return place
    if address := address_of(place):
        return fetched(address)
    raise GraphGaugeError(f"{folder}: its release is no longer at {place}. Say where it is with --release.")


def results_files(folder: Path) -> list[str]:
    """The files in a folder that an earlier `validate` wrote."""
    try:
        results_file(folder)
    except GraphGaugeError:
        return []
    return [RESULTS, SUMMARY, REPORT]


def results_and_release_files(folder: Path) -> list[str]:
    """Those, and the files of a release that was built for them."""
    try:
        built = read_manifest(folder / "release").files() if (results := results_files(folder)) else []
    except GraphGaugeError:
        built = []
    return [*results, *(f"release/{name}" for name in built)]
