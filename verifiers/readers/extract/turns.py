"""Cut a reply down to the model's own turn, without its reasoning or an echo of the prompt."""

import re

from .reasoning import OutsideReasoning, without_reasoning

_END_OF_TURN = re.compile(
    r"<(?:\|(?:endoftext|end_of_text|im_end|eot_id|end|return|END_RESPONSE)\||/s|end_of_turn|eos|turn\|)>"
)
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}+m")
#: A prompt that is no longer than this may turn up in a reply by chance.
_LONGEST_CHANCE_ECHO = 40
#: A reply starts with an echo if no more than so many characters, such as a chat template's, come before it.
_ROOM_BEFORE_AN_ECHO = 200


def own_turn(reply: str, prompt: str) -> OutsideReasoning:
    """Return what the model says in its own turn, outside its reasoning and any copy of the prompt."""
    text, left_open = without_reasoning(_without_echo(_without_control_codes(reply), prompt))
    first_turn = next(filter(str.strip, _END_OF_TURN.split(text)), "")
    return OutsideReasoning(first_turn.replace("<|START_RESPONSE|>", ""), left_open)


def _without_control_codes(reply: str) -> str:
    """Return the reply with one kind of line end, and without a terminal's colours."""
    if "\r" in reply or "\x1b" in reply:
        return _COLOUR_CODE.sub("", reply.replace("\r\n", "\n").replace("\r", "\n"))
    return reply


def _without_echo(reply: str, prompt: str) -> str:
    """Drop each copy of the prompt, whose worked examples have answers that are not the model's."""
    prompt = prompt.strip()
    if len(prompt) <= _LONGEST_CHANCE_ECHO:
        return reply
    start = reply.find(prompt)
    if start < 0:
        return reply
    if start <= _ROOM_BEFORE_AN_ECHO and "</answer>" not in reply[:start]:
        reply = reply[start + len(prompt) :]
    # What is left in its place keeps a marker round it from being read.
    return reply.replace(prompt, "\n\n(prompt)\n\n")
