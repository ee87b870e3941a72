"""Turn a row into a conversation to learn from."""

import io
import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict

from graphgauge.core.item import Image

if TYPE_CHECKING:
    import PIL.Image

#: A picture as a release stores it, or as Hugging Face datasets has opened it.
Picture: TypeAlias = "Image | PIL.Image.Image"

#: The columns that hold a row's pictures, in the order in which the prompt speaks of them.
IMAGE_COLUMNS = ("example_image", "image")


class TextMessage(TypedDict):
    """A chat message that is only text."""

    role: str
    content: str


def reply_start(row: Mapping[str, Any], steps: bool) -> int:
    """Return where the reply to learn starts in the row's reference: at its reasoning steps, or at its answer."""
    if steps:
        return 0
    answer_start, _ = json.loads(row["spans"])["answer"][-1]
    return int(answer_start) - len("<answer>")


def reply_of(row: Mapping[str, Any], steps: bool) -> TextMessage:
    """Return the right reply to a row as the assistant's message, with or without its reasoning steps."""
    return {"role": "assistant", "content": row["reference"][reply_start(row, steps) :]}


def prompt_of(row: Mapping[str, Any], prefix: str = "") -> list[TextMessage]:
    """Return a row's system message, if it has one, and the user's message, which starts with `prefix`.

    Pictures are left out, since trainers take them from a column of their own.
    """
    user = TextMessage(role="user", content=prefix + row["prompt"])
    if row["system"]:
        return [TextMessage(role="system", content=row["system"]), user]
    return [user]


def images_of(row: Mapping[str, Any]) -> list[Picture]:
    """Return a row's pictures, in the order in which the prompt speaks of them."""
    return [row[column] for column in IMAGE_COLUMNS if row.get(column)]


def open_rgb(picture: Picture) -> "PIL.Image.Image":
    """Return a picture as an RGB image, whether it is stored or already open."""
    import PIL.Image

    if isinstance(picture, Mapping):
        return PIL.Image.open(io.BytesIO(picture["bytes"] or b"")).convert("RGB")
    return picture.convert("RGB")
