"""The strategies `dpr` (description, program, reasoning) and `dpr-short`, for items that show a picture."""

import re
from collections.abc import Sequence
from typing import ClassVar

from graphgauge.core.item import Item
from graphgauge.run.messages import ChatMessage, messages_of, pictures_of, user_message

from .strategy import Exchange, Finish, ItemFacts, Move, Option, Request, Strategy

_MOST_CODE_RUNS = 3
_PYTHON_BLOCK = re.compile(r"```[ \t]*py\w*[ \t]*\n(.*?)```", re.DOTALL)


class ShortDpr(Strategy):
    """Have the picture described in words, and then ask the question with that description."""

    name = "dpr-short"
    needs = "a picture"
    uses_options: ClassVar[tuple[Option, ...]] = (Option.DESCRIBER,)
    #: The message of the dialogue `dpr` that asks the question.
    question_message = "reason"

    def suits(self, facts: ItemFacts) -> bool:
        """Accept an item that shows its graph as a picture."""
        return facts.has_picture

    def most_requests(self) -> int:
        """Count the description and the question."""
        return 2

    def next_move(self, item: Item, exchanges: Sequence[Exchange]) -> Move:
        """Ask for the description, ask the question, and finish."""
        if not exchanges:
            return self._description_request(item)
        if len(exchanges) == 1:
            return Request(self._question(item, exchanges[0].reply))
        return Finish(exchanges[-1])

    def _description_request(self, item: Item) -> Request:
        """Return the request to describe the item's picture. It shows neither the question nor any worked example."""
        message = user_message(self.catalog.dialogue_message("dpr", "describe"), pictures_of(item.row)[-1:])
        return Request([message], step="describe", model=self.options.describer)

    def _question(self, item: Item, description: str) -> list[ChatMessage]:
        """Return the messages that ask the item's question, with the description of its picture."""
        from graphgauge.verifiers.readers.extract.reasoning import without_reasoning

        prompt = self.catalog.dialogue_message(
            "dpr",
            self.question_message,
            prompt=item.prompt,
            description=without_reasoning(description).text.strip(),
            tool=self.options.python_tool,
        )
        return messages_of(item.row, prompt)


class Dpr(ShortDpr):
    """Ask as `dpr-short` does, but have the model write a program first. With `--python-tool`, run that program."""

    name = "dpr"
    uses_options = (Option.DESCRIBER, Option.PYTHON_TOOL)
    question_message = "program"

    def most_requests(self) -> int:
        """Count the description, the question, and one request after each run of the model's code."""
        code_runs = _MOST_CODE_RUNS if self.options.python_tool else 0
        return super().most_requests() + code_runs

    def needs_sandbox(self) -> bool:
        """Tell whether `--python-tool` was given."""
        return self.options.python_tool

    def next_move(self, item: Item, exchanges: Sequence[Exchange]) -> Move:
        """Ask for the description, and ask the question. With the tool, go on for as long as there is code to run."""
        if not exchanges or not self.options.python_tool:
            return super().next_move(item, exchanges)
        description, *attempts = exchanges
        if not attempts:
            return Request(self._question(item, description.reply), step="program 0")
        return self._run_code_or_finish(attempts)

    def _run_code_or_finish(self, attempts: Sequence[Exchange]) -> Move:
        """Run the code in the last reply and send back its output, or finish with the last reply that has an answer."""
        from graphgauge.verifiers.sandbox.client import printed_by

        last = attempts[-1]
        code_runs = len(attempts) - 1
        code_blocks = _PYTHON_BLOCK.findall(last.reply)
        # An answer beside the first code is only a guess, so that code is still run.
        answered_after_a_run = code_runs > 0 and _has_answer(last)
        if not code_blocks or answered_after_a_run or code_runs == _MOST_CODE_RUNS:
            return Finish(next(filter(_has_answer, reversed(attempts)), last))
        output = self.catalog.dialogue_message("dpr", "output", output=printed_by("\n".join(code_blocks)))
        return Request(last.followed_by(output), step=f"program {len(attempts)}")


def _has_answer(exchange: Exchange) -> bool:
    """Tell whether an exchange's reply has a closing answer tag."""
    return "</answer>" in exchange.reply
