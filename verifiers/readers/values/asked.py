"""Find the question in a prompt."""

import re

_QUESTION_MARK = re.compile(r"\?(?=\s|$)")


def question_line(prompt: str) -> str:
    """Return the line that sets the task, up to its question mark if it has one.

    Worked examples come first, so the last question is the item's own. A task that is worded as a command
    stands just before the paragraph that asks for the answer tags, or else at the very end.
    """
    marks = list(_QUESTION_MARK.finditer(prompt, _end_of_examples(prompt)))
    if marks:
        return prompt[: marks[-1].end()].rpartition("\n")[2]
    paragraphs = prompt.strip().split("\n\n")
    while len(paragraphs) > 1 and "<answer>" in paragraphs[-1]:
        paragraphs.pop()
    lines = [line for line in paragraphs[-1].split("\n") if "<answer>" not in line]
    return lines[-1] if lines else ""


def _end_of_examples(prompt: str) -> int:
    """Return a place in the closing tag of the last worked example, or 0 if there is no example."""
    # The last opening tag is the one in the instruction.
    instruction = max(prompt.rfind("<answer>"), 0)
    return prompt.rfind("</answer>", 0, instruction) + 1
