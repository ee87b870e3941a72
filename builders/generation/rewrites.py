"""Load the rewrites that take the place of instructions."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from graphgauge.builders.sources.data_files import Data, fetch

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import ParserVersion
from graphgauge.core.errors import GraphGaugeError


class Rewrite(NamedTuple):
    """A rewording that takes the place of an instruction, and the name of the set of rewrites that holds it."""

    text: str
    held_by: str


@lru_cache(maxsize=4)
def stored_rewrites(catalog: Catalog) -> dict[str, Rewrite]:
    """Return the rewrites by instruction. Of two for one instruction, the one that was loaded later is used."""
    found = {}
    for name, spec in catalog.rewrites.items():
        for file in spec.files:
            data = fetch(file, catalog.rewrites.origins[name].path.parent)
            for instruction, text in _entries(data, spec.parser_version):
                found[instruction] = Rewrite(text, name)
    return found


def _entries(data: Data, version: ParserVersion) -> Iterator[tuple[str, str]]:
    """Yield each instruction in a file of rewrites, with its rewrite."""
    for number, line in enumerate(data.text().split("\n"), 1):
        if not line.strip():
            continue
        try:
            entry = json.loads(line)
            instruction, text = str(entry["instruction"]), str(entry["rewrite"])
        except (ValueError, KeyError, TypeError):
            raise GraphGaugeError(f"{data.path}:{number}: give an object with `instruction` and `rewrite`.") from None
        # The proof reads the first paragraph of a prompt, and would not see a second.
        if version > 1 and "\n\n" in text:
            raise GraphGaugeError(f"{data.path}:{number}: the rewrite has a blank line. Make it one paragraph.")
        yield instruction, text
