"""Take out of an instruction the words of its task's voice that only say what the result is for."""

import re
from functools import lru_cache

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import ProofError

from .phrase_tables import any_of
from .reading import read_instruction

# The parser knows this use, and where it may stand.
_KNOWN_USE = "a study"


def without_purpose(catalog: Catalog, task: str, instruction: str) -> str:
    """Return an instruction without its background, and with "a study" for its use.

    Each must be word for word one of the voice's. Raise ProofError if it states a constraint itself.
    """
    voice = catalog.generation(task).voice
    if voice is None:
        return instruction
    if background := re.search(rf"(?:^|(?<=[.?!] ))(?:{any_of(voice.backgrounds)})(?!\S)", instruction):
        _refuse_a_demand(catalog, task, background[0])
        instruction = instruction[: background.start()] + instruction[background.end() :]
    if use := re.search(rf"(?<=\b[Ff]or )(?:{any_of(voice.uses)})(?!\w)", instruction):
        _refuse_a_demand(catalog, task, use[0])
        instruction = instruction[: use.start()] + _KNOWN_USE + instruction[use.end() :]
    return instruction


@lru_cache(maxsize=512)
def _refuse_a_demand(catalog: Catalog, task: str, purpose: str) -> None:
    """Raise ProofError if a purpose has a number, a negation or the words of a constraint."""
    try:
        may_demand = bool(read_instruction(catalog, task, purpose).demands)
    except ProofError:
        may_demand = True
    if may_demand:
        raise ProofError(f"{catalog.tasks.at(task, 'voice')}: {purpose!r} may be read as a requirement. Reword it")
