"""The text of a chat message, in the shapes that providers and trainers give it."""

from collections.abc import Mapping
from typing import Any

#: The roles under which a model speaks.
MODEL_ROLES = ("assistant", "model")

_TEXT_BLOCKS = ("text", "output_text", "input_text")
_REASONING_BLOCKS = ("thinking", "reasoning", "redacted_thinking", "reasoning_text")
_OTHER_BLOCKS = ("tool_use", "tool_result", "server_tool_use", "refusal", "image", "image_url")
_KEYS_OF_A_BLOCK = {"type", "text", "index", "annotations", "citations", "thought", "thoughtSignature"}
_REASONING_KEYS = ("reasoning", "reasoning_content", "thinking")


def is_a_block(part: Any) -> bool:
    """Tell whether this is one block of a message's content, such as {"type": "text", "text": "4"}."""
    if not isinstance(part, Mapping):
        return False
    if not part.get("type"):
        return looks_like_a_block(part)
    return _type_of(part) in _TEXT_BLOCKS + _REASONING_BLOCKS + _OTHER_BLOCKS


def looks_like_a_block(part: Any) -> bool:
    """Tell whether this has a text and only the keys of a block, whatever its type."""
    return isinstance(part, Mapping) and isinstance(part.get("text"), str) and part.keys() <= _KEYS_OF_A_BLOCK


def is_a_message(part: Any) -> bool:
    """Tell whether this is a chat message. Some have no role."""
    if not isinstance(part, Mapping):
        return False
    return "role" in part or (("content" in part or part.keys() == {"parts"}) and not is_a_block(part))


def last_message(chat: Any, roles: tuple[str, ...]) -> Mapping[str, Any]:
    """Return the last message in one of these roles. `chat` is a list of messages, one message, or only its content."""
    parts = chat if isinstance(chat, list | tuple) else [chat]
    if not any(map(is_a_message, parts)):
        return {"content": chat}
    own = [part for part in parts if is_a_message(part) and (part.get("role") or roles[0]) in roles]
    return own[-1] if own else {}


def content_of(message: Mapping[str, Any]) -> Any:
    return message.get("content", message.get("parts"))


def is_text(content: Any) -> bool:
    """Tell whether a message's content is a string, or holds strings or blocks, or is empty."""
    return all(part is None or isinstance(part, str) or is_a_block(part) for part in _parts(content))


def text_of(content: Any) -> str | None:
    """Return the text of a message's content. Reasoning, tool use and anything else that is not text are left out."""
    if content is None:
        return None
    return "".join(map(_text_of_part, _parts(content)))


def has_reasoning_apart(message: Mapping[str, Any]) -> bool:
    """Tell whether a message's reasoning was parsed out of its text, into a field or a block of its own."""
    blocks = filter(is_a_block, _parts(content_of(message)))
    return any(message.get(key) for key in _REASONING_KEYS) or any(map(_is_reasoning, blocks))


def _parts(content: Any) -> list[Any]:
    return list(content) if isinstance(content, list | tuple) else [content]


def _text_of_part(part: Any) -> str:
    if isinstance(part, Mapping) and _type_of(part) in _TEXT_BLOCKS and not _is_reasoning(part):
        part = part.get("text")
    return part if isinstance(part, str) else ""


def _type_of(block: Mapping[str, Any]) -> str:
    return str(block.get("type") or "text").strip().lower()


def _is_reasoning(block: Mapping[str, Any]) -> bool:
    return _type_of(block) in _REASONING_BLOCKS or bool(block.get("thought"))
