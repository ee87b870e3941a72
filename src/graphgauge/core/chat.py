"""The text of a chat message, in the shapes that providers and trainers give it."""

from collections.abc import Mapping
from typing import Any

_TEXT_BLOCKS = frozenset({"text", "output_text", "input_text"})
_REASONING_BLOCKS = frozenset({"thinking", "reasoning", "redacted_thinking", "reasoning_text"})
_OTHER_BLOCKS = frozenset({"tool_use", "tool_result", "server_tool_use", "refusal", "image", "image_url"})
_REASONING_KEYS = ("reasoning", "reasoning_content", "thinking")


def is_a_block(part: Any) -> bool:
    """Tell whether this is one block of a message's content, such as {"type": "text", "text": "4"}."""
    if not isinstance(part, Mapping):
        return False
    kind = part.get("type")
    if kind is None:
        return isinstance(part.get("text"), str) and part.keys() <= {"type", "text", "thought", "thoughtSignature"}
    return isinstance(kind, str) and kind in _TEXT_BLOCKS | _REASONING_BLOCKS | _OTHER_BLOCKS


def is_a_message(part: Any) -> bool:
    """Tell whether this is a chat message. Some have no role."""
    return isinstance(part, Mapping) and ("role" in part or ("content" in part and not is_a_block(part)))


def text_of(content: Any) -> str | None:
    """Return the text of a message's content: a string, or blocks, less those of reasoning or tool use."""
    if content is None or isinstance(content, str):
        return content
    blocks = [content] if isinstance(content, Mapping) else content
    return "".join(_text_of_block(block) for block in blocks)


def last_message(chat: Any, role: str) -> Mapping[str, Any]:
    """Return a role's last message. `chat` is a list of messages, one message, or only its content."""
    parts = chat if isinstance(chat, list | tuple) else [chat]
    if not any(map(is_a_message, parts)):
        return {"content": chat}
    own = [part for part in parts if is_a_message(part) and (part.get("role") or role) == role]
    return own[-1] if own else {"content": None}


def has_reasoning_apart(message: Mapping[str, Any]) -> bool:
    """Tell whether a message's reasoning was parsed out of its text, into a field or a block of its own."""
    content = message.get("content")
    blocks = filter(is_a_block, content) if isinstance(content, list | tuple) else ()
    return any(message.get(key) for key in _REASONING_KEYS) or any(map(_is_reasoning, blocks))


def _text_of_block(block: Any) -> str:
    if isinstance(block, str):
        return block
    if _is_reasoning(block) or (block.get("type") or "text") not in _TEXT_BLOCKS:
        return ""
    text: str = block["text"] or ""
    return text


def _is_reasoning(block: Mapping[str, Any]) -> bool:
    return block.get("type") in _REASONING_BLOCKS or bool(block.get("thought"))
