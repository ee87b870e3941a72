"""A row as chat messages."""

import base64
from collections.abc import Mapping
from typing import Any

Message = dict[str, Any]


def pictures_of(row: Mapping[str, Any]) -> list[str]:
    """In base64, in the order in which the prompt speaks of them."""
    return [base64.b64encode(row[key]["bytes"]).decode() for key in ("example_image", "image") if row[key]]


def user(text: str, pictures: list[str] | None = None) -> Message:
    shown = [{"type": "image_url", "image_url": {"url": f"data:image/png;base64,{png}"}} for png in pictures or ()]
    return {"role": "user", "content": [*shown, {"type": "text", "text": text}] if shown else text}


def assistant(text: str | None) -> Message:
    """Some servers refuse a message that is empty."""
    return {"role": "assistant", "content": text or "(no reply)"}


def messages_of(row: Mapping[str, Any], prompt: str | None = None) -> list[Message]:
    system = [{"role": "system", "content": row["system"]}] if row["system"] else []
    return [*system, user(prompt or row["prompt"], pictures_of(row))]
