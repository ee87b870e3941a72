"""Have a model reword instructions, and keep each rewrite that the reverse parser reads back the same."""

import hashlib
import json
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from graphgauge.building.proofs.text import instruction_fault
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import PARSER_VERSION
from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset.items import Items
from graphgauge.verifiers.readers.extract.reasoning import without_reasoning

from .asking import Conversation, ask_all
from .journal import Journal, run_folder
from .messages import assistant, user
from .settings import Connection, Settings

_NAME = "polished"
_OF_THE_JOB = r"\b(?:re-?word|rewrit|rephras|revis|paraphras|instruction|here(?: is|'s))"
_PREAMBLE = re.compile(rf"^[^:\d]{{0,80}}{_OF_THE_JOB}[^:\d]{{0,80}}:[\s*]*", re.IGNORECASE)


def polish(items: Items, settings: Settings, connection: Connection, out: Path) -> dict[str, Any]:
    """`settings.rounds` is the number of tries. `out` becomes a folder of specs for `build --specs`."""
    catalog, kept = items.catalog, {}
    if not any(catalog.tasks[task].kind == "generation" for task in catalog.suites[items.suite or ""].tasks):
        raise GraphGaugeError(f"{items.suite} has no instructions to polish. Name a suite such as text2graph.")

    async def reword(conversation: Conversation) -> None:
        instruction = _instruction(conversation.row)
        messages = [user(catalog.say("polish", "ask", instruction=instruction))]
        for number in range(settings.rounds):
            reply = (await conversation.ask(messages, f"try {number}"))["response"] or ""
            rewrite = " ".join(without_reasoning(reply).text.split()).strip('"“”')
            rewrite = _PREAMBLE.sub("", rewrite).strip('"“”')
            if not (fault := _fault(catalog, conversation.row, rewrite)):
                kept[instruction] = rewrite
                return
            messages += [assistant(reply), user(catalog.say("polish", "again", fault=fault))]

    settings = settings.model_copy(update={"items": items.description()})
    with run_folder(out, settings), tempfile.TemporaryDirectory() as scratch:
        selection, journal = items.open(Path(scratch, "release")), Journal(out)
        rows = {_instruction(row): row for row in selection.rows() if row["answer_type"] in ("graph", "molecule")}
        decoding = settings.decoding.by_suite(selection)
        ask_all(rows.values(), len(rows), reword, decoding, settings, connection, journal)
        _save(kept, settings.model, out / "rewrites")
    counts = {"instructions": len(rows), "polished": len(kept), "failed_requests": len(journal.failures)}
    return counts | {"tokens": dict(journal.tokens)}


def _instruction(row: Mapping[str, Any]) -> str:
    return str(row["prompt"].partition("\n\n")[0])


def _fault(catalog: Catalog, row: Mapping[str, Any], rewrite: str) -> str | None:
    if rewrite == _instruction(row) or len(rewrite) > 3 * len(_instruction(row)) or "<" in rewrite:
        return "it is not a rewording of about the same length"
    if re.search(_OF_THE_JOB, rewrite, re.IGNORECASE):
        return "it holds remarks on the rewording"
    return instruction_fault(catalog, row["task"], rewrite, json.loads(row["constraints"]))


def _save(kept: Mapping[str, str], model: str, folder: Path) -> None:
    lines = (json.dumps({"instruction": old, "rewrite": new}) + "\n" for old, new in sorted(kept.items()))
    content = "".join(lines).encode()
    files = [{"path": f"{_NAME}.jsonl", "sha256": hashlib.sha256(content).hexdigest()}]
    spec = {
        "format_version": 1,
        "definition": f"Instructions as {model} reworded them.",
        "parser_version": PARSER_VERSION,
        "files": files,
    }
    folder.mkdir(exist_ok=True)
    for name, written in (
        (f"{_NAME}.jsonl", content),
        (f"{_NAME}.yaml", yaml.safe_dump(spec, sort_keys=False).encode()),
    ):
        (folder / f".{name}").write_bytes(written)
        (folder / f".{name}").replace(folder / name)
