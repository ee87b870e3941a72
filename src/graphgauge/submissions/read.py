"""Replies from a JSON Lines file."""

import json
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from ..core.text import read_text
from .reply import Fault, Reply


def read_replies(path: Path) -> Iterator[tuple[str, Reply] | Fault]:
    """Each reply with its place in the file."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            try:
                yield f"{path}:{number}", Reply.model_validate(json.loads(line))
            except (json.JSONDecodeError, ValidationError):
                yield Fault("broken", f'{path}:{number}: write each line as {{"id": "...", "response": "..."}}.')
