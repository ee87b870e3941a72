"""The ways of asking. Their words are in `specs/dialogues/`."""

import asyncio
import re
from collections.abc import Iterable, Mapping
from typing import Any

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError, some
from graphgauge.core.item import Item
from graphgauge.files.terminal import say
from graphgauge.grading import grade_item
from graphgauge.verifiers.readers.extract.reasoning import without_reasoning
from graphgauge.verifiers.sandbox.client import printed_by, sandbox_works

from .asking import Conversation
from .checking_code import checking_code
from .messages import assistant, messages_of, pictures_of, user
from .settings import Settings

_CONSTRUCTED = frozenset({"graph", "molecule", "design", "node_sequence", "path", "pairs"})
_MOST_TOOL_CALLS = 3
_NEEDS = {
    "iterative": "an answer that is constructed, and never is that there is none",
    "program": "an answer that is constructed",
    "dpr": "a picture",
    "dpr-short": "a picture",
}

Kind = tuple[str, str, str]

#: All that `Strategies` needs of each row to tell which ones a strategy suits.
COLUMNS = ("id", "suite", "split", "task", "answer_type", "answer", "variant")


class Strategies:
    """`catalog` has the dialogues, and `released` the specs that made the rows."""

    def __init__(self, catalog: Catalog, released: Catalog, settings: Settings) -> None:
        self.catalog, self.released, self.settings = catalog, released, settings
        self._open: set[Kind] = set()

    def survey(self, rows: Iterable[Mapping[str, Any]], chosen: set[str]) -> int:
        """From all the rows of the splits. Return how many chosen ones the strategy suits."""
        rows = list(rows)
        # Where "there is none" may be right, even a bare "wrong" tells whether there is one.
        self._open = {_kind(row) for row in rows if row["answer"] == '{"exists":false}'}
        self._open |= set(filter(self._draws_none, set(map(_kind, rows))))
        mine = [row for row in rows if row["id"] in chosen]
        unsuited, name = [row["task"] for row in mine if not self._suits(row)], self.settings.strategy
        if len(unsuited) == len(mine):
            raise GraphGaugeError(f"--strategy {name} needs {_NEEDS[name]}. No item has that. Choose other items.")
        if unsuited:
            tasks = some(dict.fromkeys(unsuited))
            say(
                f"Note: {name} needs {_NEEDS[name]}, so {len(unsuited):,} items are asked directly: {tasks}.",
                aside=True,
            )
        if self.settings.python_tool or any('"reply_style":"code"' in row["variant"] for row in mine):
            sandbox_works()
        return len(mine) - len(unsuited)

    def _draws_none(self, kind: Kind) -> bool:
        """From the specs, since a few selected rows may happen to have none such."""
        mixed, task = self.released.suites[kind[0]].splits[kind[1]].mix.get(kind[2]), self.released.tasks[kind[2]]
        cases = (mixed and mixed.cases) or (task.draw.cases if task.kind == "question" else [])
        return any(case.answer == "none" for case in cases)

    def _suits(self, row: Mapping[str, Any]) -> bool:
        if self.settings.strategy.startswith("dpr"):
            encodings = (name for name, spec in self.released.encodings.items() if spec.layout == "picture")
            return any(f'"encoding":"{name}"' in row["variant"] for name in encodings)
        is_open = self.settings.strategy == "iterative" and _kind(row) in self._open
        # A set is constructed if it must meet conditions, and found if it is compared with the one right set.
        chosen = row["answer_type"] in ("node_set", "node_groups") and self.released.question(row["task"]).constraints
        return self.settings.strategy == "direct" or (
            bool(row["answer_type"] in _CONSTRUCTED or chosen) and not is_open
        )

    async def __call__(self, conversation: Conversation) -> None:
        name = self.settings.strategy if self._suits(conversation.row) else "direct"
        if name == "iterative":
            await self._iterative(conversation)
        elif name.startswith("dpr"):
            await self._described(conversation)
        else:
            await conversation.ask(messages_of(conversation.row, self.first_prompt(conversation.row)))

    def first_prompt(self, row: Mapping[str, Any]) -> str:
        if self.settings.strategy != "program" or not self._suits(row):
            return str(row["prompt"])
        return self.catalog.say("program", "ask", prompt=row["prompt"], code=checking_code(self.released, Item(row)))

    async def _iterative(self, conversation: Conversation) -> None:
        messages, item = messages_of(conversation.row), Item(conversation.row)
        for number in range(self.settings.rounds):
            line = await conversation.ask(messages, number)
            reply = line["response"] or ""
            verdict = await asyncio.to_thread(grade_item, self.released.registry, item, reply, line["finish_reason"])
            if verdict.correct:
                return
            faults = list(dict.fromkeys(c.feedback for c in verdict.checks if not (c.passed or c.hidden)))
            messages += [assistant(reply), user(self.catalog.say("iterative", "feedback", faults=faults))]
        await conversation.ask(messages, self.settings.rounds)

    async def _described(self, conversation: Conversation) -> None:
        request = user(self.catalog.say("dpr", "describe"), pictures_of(conversation.row)[-1:])
        description = (await conversation.ask([request], "describe", self.settings.describer))["response"] or ""
        prompt = self.catalog.say(
            "dpr",
            "reason" if self.settings.strategy == "dpr-short" else "program",
            prompt=conversation.row["prompt"],
            description=without_reasoning(description).text.strip(),
            tool=self.settings.python_tool,
        )
        messages = messages_of(conversation.row, prompt)
        if not self.settings.python_tool:
            await conversation.ask(messages)
            return
        answered = None
        for number in range(_MOST_TOOL_CALLS + 1):
            line = await conversation.ask(messages, f"program {number}")
            reply = line["response"] or ""
            answered = line if "</answer>" in reply else answered
            code = re.findall(r"```[ \t]*py\w*[ \t]*\n(.*?)```", reply, re.DOTALL)
            if not code or number == _MOST_TOOL_CALLS or (number and "</answer>" in reply):
                break
            output = await asyncio.to_thread(printed_by, "\n".join(code))
            messages += [assistant(reply), user(self.catalog.say("dpr", "output", output=output))]
        conversation.conclude(answered or line)


def _kind(row: Mapping[str, Any]) -> Kind:
    return row["suite"], row["split"], row["task"]
