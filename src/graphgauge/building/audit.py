"""Check the labels of someone else's questions."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from graphgauge.builders.problem import DEFAULT_SEED
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError, LimitError, QuestionError
from graphgauge.core.graph import callers_graph
from graphgauge.core.item import Item
from graphgauge.files.records import Fault, Record, read_records
from graphgauge.files.records.tables import MissingColumn
from graphgauge.files.terminal import progress
from graphgauge.grading import grade_item

from .rows import ask_in

FORMAT_VERSION = 1

_COLUMNS = ("task", "graph", "truth")


@dataclass
class Audit:
    rows: int = 0
    checked: int = 0
    wrong: list[dict[str, Any]] = field(default_factory=list)
    refused: list[dict[str, Any]] = field(default_factory=list)
    not_checked: Counter[str] = field(default_factory=Counter)

    def to_json(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            "rows": self.rows,
            "checked": self.checked,
            "not_checked": self.not_checked.total(),
            "not_checked_by_reason": dict(self.not_checked.most_common()),
            "wrong": self.wrong,
            "refused": self.refused,
        }


def audit(catalog: Catalog, path: Path, skip_invalid: bool = False) -> Audit:
    found = Audit()
    records = _whole_records(path, skip_invalid, found)
    with progress("Auditing", len(records)) as advance:
        for record in records:
            _check(catalog, record, found)
            advance(1)
    found.rows = found.checked + found.not_checked.total()
    return found


def _whole_records(path: Path, skip_invalid: bool, found: Audit) -> list[Record]:
    """All are read first, so that a broken line stops the job before any work is done."""
    records = []
    try:
        for entry in read_records(path, _COLUMNS):
            if isinstance(entry, Record):
                entry = _decoded(entry)
            if isinstance(entry, Record):
                records.append(entry)
            elif skip_invalid:
                found.not_checked["invalid"] += 1
            else:
                raise GraphGaugeError(f"{entry.message} Or pass --skip-invalid to check the rest.")
    except MissingColumn as error:
        raise GraphGaugeError(f"{error} A row needs {', '.join(_COLUMNS)}, and args if its task has any.") from None
    if not records:
        raise GraphGaugeError(f"{path}: there are no questions in it. Write one JSON object a line.")
    return records


def _decoded(record: Record) -> Record | Fault:
    """In a table, the graph, the arguments and the label are JSON text."""
    fields = dict(record.fields)
    for key in _COLUMNS:
        if key not in fields:
            return Fault("invalid", f"{MissingColumn(record.place, key, fields)} Add it.")
    for key in ("graph", "args", "truth"):
        if isinstance(text := fields.get(key), str) and (key != "truth" or text.lstrip().startswith(("{", "["))):
            try:
                fields[key] = json.loads(text.strip() or "null")
            except (ValueError, RecursionError):
                if key != "truth":
                    return Fault("invalid", f"{record.place}: `{key}` is not JSON. Write it as a JSON object.")
    if not isinstance(fields.get("args") or {}, dict):
        return Fault("invalid", f'{record.place}: `args` is not an object. Write it as {{"node": 0}}.')
    return Record(record.place, fields)


def _check(catalog: Catalog, record: Record, found: Audit) -> None:
    task, truth = str(record.fields["task"]).strip(), record.fields["truth"]
    args = {key: value for key, value in (record.fields.get("args") or {}).items() if value is not None}
    about = {"place": record.place, "id": record.fields.get("id"), "task": task}
    # As GraphModQA has them: without the name of a new node, and with no renumbering.
    args.pop("ids_after_removal", None)
    args["events"] = args.pop("modifications", None) or args.get("events", ())
    if task not in catalog.tasks or catalog.tasks[task].kind != "question":
        found.not_checked[f"unknown task {task}"] += 1
    elif truth is None or truth == "":
        found.not_checked["without a label"] += 1
    else:
        try:
            graph = record.fields["graph"]
            if "left" in catalog.question(task).args and "left" not in args:
                args["left"] = _one_side(graph)
            item = Item(ask_in(catalog, task, graph, args, {}, DEFAULT_SEED))
        except (QuestionError, LimitError) as error:
            found.not_checked["refused"] += 1
            found.refused.append(about | {"reason": str(error)})
            return
        found.checked += 1
        if reason := "; ".join(_faults(catalog, item, truth)):
            found.wrong.append(
                about | {"label": truth, "expected": json.loads(item.text_of("answer")), "reason": reason}
            )


def _one_side(given: Any) -> list[Any]:
    """The size of a maximum matching is the same whichever side is called the left."""
    import networkx as nx

    graph = callers_graph(given).to_networkx()
    if not nx.is_bipartite(graph):
        raise QuestionError("the graph is not bipartite.")
    return [node for node, colour in nx.bipartite.color(graph).items() if colour] or list(graph)[:1]


def _faults(catalog: Catalog, item: Item, truth: Any) -> Iterable[str]:
    """Why a label is wrong. It may be a witness with its total or size, as {"path": [0, 2], "weight": 5}."""
    amounts: list[Any] = []
    if isinstance(truth, Mapping) and len(lists := [v for v in truth.values() if isinstance(v, list)]) == 1:
        truth, amounts = lists[0], [value for value in truth.values() if type(value) in (int, float)]
    text = truth if isinstance(truth, str) else json.dumps(truth, ensure_ascii=False, default=str)
    if item.answer_type == "yes_no" and text in ("0", "1"):
        text = "yes" if text == "1" else "no"
    if item.answer_type == "path":
        text += "".join(f", total weight {amount}" for amount in amounts)
    else:
        yield from (f"it gives the size {amount}, and lists {len(truth)}" for amount in amounts if amount != len(truth))
    verdict = grade_item(catalog.registry, item, f"<answer>{text}</answer>")
    if verdict.status == "wrong":
        yield from dict.fromkeys(check.reason for check in verdict.checks if check.required and not check.passed)
    elif not verdict.correct:
        yield f"it is no answer of the type {item.answer_type}"
