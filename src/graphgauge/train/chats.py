"""A row as a conversation to learn from."""

import io
import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from graphgauge.run.messages import Message

if TYPE_CHECKING:
    from PIL.Image import Image


def reply_start(row: Mapping[str, Any], steps: bool) -> int:
    """Where in the reference the reply to learn starts."""
    return 0 if steps else int(json.loads(row["spans"])["answer"][-1][0]) - len("<answer>")


def reply_of(row: Mapping[str, Any], steps: bool) -> Message:
    return {"role": "assistant", "content": row["reference"][reply_start(row, steps) :]}


def prompt_of(row: Mapping[str, Any], before: str = "") -> list[Message]:
    """Without the pictures, which trainers take from a column of their own."""
    system = [{"role": "system", "content": row["system"]}] if row["system"] else []
    return [*system, {"role": "user", "content": before + row["prompt"]}]


def images_of(row: Mapping[str, Any]) -> list[Any]:
    """As the row has them, in the order in which the prompt speaks of them."""
    return [row[key] for key in ("example_image", "image") if row.get(key)]


def opened(image: Any) -> "Image":
    """A stored picture, or one that `datasets` has opened already."""
    from PIL import Image

    return (Image.open(io.BytesIO(image["bytes"])) if isinstance(image, Mapping) else image).convert("RGB")
