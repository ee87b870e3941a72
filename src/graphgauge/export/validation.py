"""Draw rows to validate on, which are like the training rows and repeat none of them."""

import json
import math
from collections.abc import Iterator

from graphgauge.builders.sources.train_test import is_empty_or_complete
from graphgauge.building.pipeline import make_rows
from graphgauge.building.planning import plan
from graphgauge.building.selection import Selectors
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import fingerprint, id_stem, parse_id
from graphgauge.core.item import Row, Variant
from graphgauge.dataset.items import Selection

_SHARE_OF_THE_TRAINING_ROWS = 0.1
_MOST_ROWS = 500


def rows_to_validate_on(selection: Selection, notes: list[str]) -> Iterator[Row]:
    """Yield new rows for a tenth of the selected ones, with no prompt or graph of any of those.

    A release may be exported where its rows cannot be made, as without its source data. `notes` then gets the reason.
    """
    prompts: set[str] = set()
    graphs: set[str] = set()
    variants: dict[str, str] = {}
    for row in selection.release.rows(selection.splits, ["id", "graph_id", "variant"]):
        if row["id"] in selection.ids:
            prompts.add(parse_id(row["id"]).prompt_hash)
            graphs.add(row["graph_id"])
            variants[row["id"]] = row["variant"]
    count = min(math.ceil(len(variants) * _SHARE_OF_THE_TRAINING_ROWS), _MOST_ROWS)
    chosen = sorted(variants, key=fingerprint)[:count]
    try:
        for row in _drawn_again(selection, {identifier: json.loads(variants[identifier]) for identifier in chosen}):
            prompt_hash = parse_id(row["id"]).prompt_hash
            is_new = prompt_hash not in prompts and row["graph_id"] not in graphs
            if is_new and not is_empty_or_complete(row):
                prompts.add(prompt_hash)
                yield row
    except GraphGaugeError as error:
        notes.append(f"Rows to validate on could not be drawn: {error}")


def _drawn_again(selection: Selection, variants: dict[str, Variant]) -> Iterator[Row]:
    """Yield a row in the place of each of these ids, drawn with the next seed. It is for training too."""
    seed = selection.release.manifest.seed + 1
    suites = sorted({suite for suite, _ in selection.splits})
    variant_of_stem = {id_stem(identifier): variant for identifier, variant in variants.items()}
    for problem in plan(selection.catalog, suites, Selectors(ids=frozenset(variants)), seed):
        yield from make_rows(selection.catalog, problem._replace(variants=[variant_of_stem[problem.stem]]), seed)
