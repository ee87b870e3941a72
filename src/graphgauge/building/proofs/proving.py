"""Run the four proofs on an item. A failed proof is a bug, and stops the job."""

from collections.abc import Sequence
from functools import lru_cache

from graphgauge.builders.rows import Draft
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import ProofError
from graphgauge.core.item import Item

from .label import prove_label_is_right
from .replies import prove_it_can_be_failed, prove_it_can_be_solved
from .text import prove_text_says_it_all

_TITLES = {1: "the text says it all", 2: "the label is right", 3: "it can be solved", 4: "it can be failed"}


def prove_draft(catalog: Catalog, draft: Draft) -> None:
    """Prove a new row, and each worked example in its prompt."""
    for example in draft.examples:
        if example.row["image"]:
            prove(catalog, Item(example.row), example.rendered.near_misses)
        else:
            _prove_once(catalog, tuple(example.row.items()), tuple(example.rendered.near_misses))
    prove(catalog, Item(draft.row), draft.rendered.near_misses)


def prove(catalog: Catalog, item: Item, near_misses: Sequence[str]) -> None:
    """Run the four proofs, and raise ProofError, naming the item, at the first that fails."""
    number = 1
    try:
        prove_text_says_it_all(catalog, item)
        number = 2
        # The other kinds have a witness and no solver, so proof 3 is the check of their label.
        if catalog.tasks[item.task].kind == "question":
            prove_label_is_right(catalog, item)
        number = 3
        prove_it_can_be_solved(catalog, item)
        number = 4
        prove_it_can_be_failed(catalog, item, near_misses)
    except ProofError as error:
        raise ProofError(f"item {item.id} fails proof {number} ({_TITLES[number]}): {error}.") from error.__cause__


@lru_cache(maxsize=1024)
def _prove_once(
    catalog: Catalog, columns: tuple[tuple[str, str | int | None], ...], near_misses: tuple[str, ...]
) -> None:
    """Prove a worked example, unless it was proved lately. Many prompts may share one."""
    prove(catalog, Item(dict(columns)), near_misses)
