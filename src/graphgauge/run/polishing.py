"""Have a model reword instructions, and keep each rewrite that reads back to the same constraints."""

import hashlib
import json
import re
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from graphgauge.building.proofs.text import instruction_fault
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import PARSER_VERSION
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import Item
from graphgauge.dataset.items import Items
from graphgauge.files.output import write_file
from graphgauge.results.summary_format import TokenCounts
from graphgauge.verifiers.readers.extract.reasoning import without_reasoning

from .asking import Runner
from .folder import run_folder
from .messages import user_message
from .server.endpoint import Endpoint
from .settings import Connection, Settings
from .strategies.strategy import Exchange, Finish, Move, Request

_SPEC_NAME = "polished"
# The answer types of the items whose prompts open with an instruction.
_GENERATED_ANSWERS = ("graph", "molecule")
# A rewrite may be at most this many times as long as its instruction.
_MOST_GROWTH = 3
_QUOTES = '"“”'
_TALK_OF_REWORDING = r"\b(?:re-?word|rewrit|rephras|revis|paraphras|instruction|here(?: is|'s))"
# An opening such as "Sure, here is the reworded instruction:".
_PREAMBLE = re.compile(rf"^[^:\d]{{0,80}}{_TALK_OF_REWORDING}[^:\d]{{0,80}}:[\s*]*", re.IGNORECASE)


class PolishCounts(NamedTuple):
    """How many instructions there were and how many got a rewrite, with what that took."""

    instructions: int
    polished: int
    failed_requests: int
    tokens: TokenCounts


def polish(items: Items, settings: Settings, connection: Connection, out: Path) -> PolishCounts:
    """Reword the items' instructions, and write the rewrites to `out` as a folder of specs for `build --specs`.

    `settings.rounds` is the number of tries at each instruction.
    """
    catalog = items.catalog
    if items.set_name:
        raise GraphGaugeError(f"{items.set_name} is a set. Name a suite with instructions, such as text2graph.")
    (suite,) = items.suites
    if not any(catalog.tasks[task].kind == "generation" for task in catalog.suites[suite].tasks):
        raise GraphGaugeError(f"{suite} has no instructions to polish. Name a suite such as text2graph.")
    endpoint = Endpoint(connection, settings.decoding)
    rewording = _Rewording(catalog, tries=settings.rounds)
    with run_folder(out, items, settings, None, endpoint.host) as run, tempfile.TemporaryDirectory() as scratch:
        selection = items.open(Path(scratch, "release"))
        journal = run.journal
        run.check_none_is_lost(journal.answered_ids() - selection.ids)
        run.begin()
        rows_by_instruction = {
            _instruction_in(row["prompt"]): row for row in selection.rows() if row["answer_type"] in _GENERATED_ANSWERS
        }
        decoding = settings.decoding.by_suite(selection)
        runner = Runner(endpoint, rewording.next_move, decoding, settings, connection, journal)
        runner.ask_all(rows_by_instruction.values(), len(rows_by_instruction))
        _write_rewrites(rewording.accepted, settings.model, out / "rewrites")
    tokens = journal.account.token_counts()
    return PolishCounts(len(rows_by_instruction), len(rewording.accepted), len(journal.failures), tokens)


class _Rewording:
    """Steers the conversations that reword instructions, as a strategy would, and collects the good rewrites."""

    def __init__(self, catalog: Catalog, tries: int) -> None:
        self._catalog = catalog
        self._tries = tries
        #: The rewrite of each instruction that has one.
        self.accepted: dict[str, str] = {}

    def next_move(self, item: Item, exchanges: Sequence[Exchange]) -> Move:
        """Ask for a rewrite, and say what is wrong with each one, until one is accepted or the tries are used up."""
        instruction = _instruction_in(item.prompt)
        step = f"try {len(exchanges)}"
        if not exchanges:
            return Request(
                [user_message(self._catalog.dialogue_message("polish", "ask", instruction=instruction))], step
            )
        rewrite = _rewrite_in(exchanges[-1].reply)
        fault = _rewrite_fault(self._catalog, item, rewrite)
        if not fault:
            self.accepted[instruction] = rewrite
        if not fault or len(exchanges) == self._tries:
            return Finish(answer=None)
        return Request(exchanges[-1].followed_by(self._catalog.dialogue_message("polish", "again", fault=fault)), step)


def _instruction_in(prompt: str) -> str:
    """Return a prompt's first paragraph, which says what to generate."""
    return prompt.partition("\n\n")[0]


def _rewrite_in(reply: str) -> str:
    """Return a reply on one line, without its reasoning, any preamble, and quotes around it."""
    one_line = " ".join(without_reasoning(reply).text.split())
    return _PREAMBLE.sub("", one_line.strip(_QUOTES)).strip(_QUOTES)


def _rewrite_fault(catalog: Catalog, item: Item, rewrite: str) -> str | None:
    """Return why a rewrite cannot replace an item's instruction, or None if it can."""
    instruction = _instruction_in(item.prompt)
    if rewrite == instruction or len(rewrite) > _MOST_GROWTH * len(instruction) or "<" in rewrite:
        return "it is not a rewording of about the same length"
    if re.search(_TALK_OF_REWORDING, rewrite, re.IGNORECASE):
        return "it holds remarks on the rewording"
    return instruction_fault(catalog, item.task, rewrite, json.loads(item.text_of("constraints")))


def _write_rewrites(rewrites: Mapping[str, str], model: str, folder: Path) -> None:
    """Write the rewrites as JSON Lines, and beside them the spec that names that file."""
    lines = [json.dumps({"instruction": old, "rewrite": new}) + "\n" for old, new in sorted(rewrites.items())]
    content = "".join(lines)
    data_file = folder / f"{_SPEC_NAME}.jsonl"
    spec = {
        "format_version": 1,
        "definition": f"Instructions as {model} reworded them.",
        "parser_version": PARSER_VERSION,
        "files": [{"path": data_file.name, "sha256": hashlib.sha256(content.encode()).hexdigest()}],
    }
    write_file(data_file, content)
    write_file(folder / f"{_SPEC_NAME}.yaml", yaml.safe_dump(spec, sort_keys=False))
