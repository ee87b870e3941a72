"""Tell a model's reasoning from its reply. Reasoning is never graded."""

import re
from typing import NamedTuple


class Delimiters(NamedTuple):
    """What opens and closes a block of reasoning. Case does not matter."""

    opens: str
    closes: str


#: Models are trained to write these.
_TRAINED = (
    Delimiters("<think>", "</think>"),  # DeepSeek, Qwen, GLM, Nemotron, Olmo
    Delimiters("<seed:think>", "</seed:think>"),  # Seed-OSS
    Delimiters("<mm:think>", "</mm:think>"),  # MiniMax
    Delimiters("[THINK]", "[/THINK]"),  # Magistral
    Delimiters("◁think▷", "◁/think▷"),  # Kimi
    Delimiters("<|channel>thought", "<channel|>"),  # Gemma
    Delimiters("<|START_THINKING|>", "<|END_THINKING|>"),  # Cohere
    Delimiters("<|begin_of_thought|>", "<|end_of_thought|>"),  # OpenThinker
    Delimiters("<|channel|>analysis", "<|channel|>final"),  # gpt-oss
    Delimiters("assistantanalysis", "assistantfinal"),  # gpt-oss, decoded without its special tokens
)
#: Prompts ask for these.
_PROMPTED = (
    Delimiters("<thinking>", "</thinking>"),
    Delimiters("<thought>", "</thought>"),
    Delimiters("<reasoning>", "</reasoning>"),
    Delimiters("<scratchpad>", "</scratchpad>"),
)
DELIMITERS = _TRAINED + _PROMPTED

#: In lower case, each opening delimiter with the one that closes it.
_CLOSING = {pair.opens.lower(): pair.closes.lower() for pair in DELIMITERS}
_ALL_DELIMITERS = [*_CLOSING, *_CLOSING.values()]
_ANY_DELIMITER = re.compile("|".join(map(re.escape, _ALL_DELIMITERS)))
#: Each delimiter has one of these few words.
_KEYWORDS = {max(re.findall("[a-z]+", delimiter), key=len) for delimiter in _ALL_DELIMITERS}
# The template of gpt-oss ends in "assistant", so its first block opens with the rest. No space follows it.
_BARE_ANALYSIS = re.compile(r"\s*+analysis(?=[^\s:,.])")
# This is written in front of the reply itself.
_START_OF_A_MESSAGE = "<|message|>"


class OutsideReasoning(NamedTuple):
    """What a reply says outside its reasoning."""

    text: str
    #: Whether the last block of reasoning was never closed.
    left_open: bool = False


def without_reasoning(reply: str) -> OutsideReasoning:
    """Return the text outside the blocks of reasoning.

    Only its own delimiter closes a block. One that closes nothing ends a block that the chat template opened.
    """
    # Inside a block, this is the delimiter that closes it.
    awaited = "assistantfinal" if _BARE_ANALYSIS.match(reply) else None
    lowered = in_lower_case(reply)
    # Most replies have none, and these searches are many times as quick as the pattern.
    if awaited is None and not any(map(lowered.__contains__, _KEYWORDS)):
        return OutsideReasoning(reply)
    kept: list[str] = []
    start = 0
    for found in _ANY_DELIMITER.finditer(lowered):
        delimiter = found[0]
        if awaited is None and delimiter in _CLOSING:
            kept.append(reply[start : found.start()])
            awaited = _CLOSING[delimiter]
        elif awaited is None:
            kept.clear()
            start = found.end()
        elif delimiter == awaited:
            awaited = None
            start = found.end()
    if awaited is None:
        kept.append(reply[start:].removeprefix(_START_OF_A_MESSAGE))
    return OutsideReasoning("\n".join(kept), left_open=awaited is not None)


def closes_reasoning(reply: str) -> bool:
    """Tell whether a reply ends a block of reasoning, as it must where the chat template has opened one."""
    lowered = reply.lower()
    if any(pair.closes.lower() in lowered for pair in _TRAINED):
        return True
    # A block that the reply itself opened in this way lies within the template's.
    return any(pair.closes in lowered and pair.opens not in lowered for pair in _PROMPTED)


def without_delimiters(reply: str) -> str:
    """Return the reply with its reasoning kept, and a line break in place of each delimiter."""
    pieces = []
    start = 0
    for found in _ANY_DELIMITER.finditer(in_lower_case(reply)):
        pieces.append(reply[start : found.start()])
        start = found.end()
    return "\n".join([*pieces, reply[start:]])


def in_lower_case(text: str) -> str:
    """Return the text in lower case, with every character in its place. Only "İ" would become two."""
    return text.replace("İ", "I").lower()
