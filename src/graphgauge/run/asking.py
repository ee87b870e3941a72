"""Hold many conversations at once. One that is resumed replays from the journal, and asks only what is not there."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from graphgauge.files.terminal import progress, say

from .endpoint import Endpoint
from .journal import Journal, Line
from .messages import Message
from .settings import Connection, Settings


class _Failed(Exception):
    """A request failed, so its conversation ends until the run is resumed."""


class _Spent(Exception):
    """The cap on tokens is reached."""


@dataclass(frozen=True)
class Conversation:
    """One sample's conversation about one row."""

    row: Mapping[str, Any]
    sample: int
    decoding: Mapping[str, Any]
    settings: Settings
    connection: Connection
    endpoint: Endpoint
    journal: Journal

    async def ask(self, messages: Sequence[Message], place: int | str = 0, model: str | None = None) -> Line:
        """`place` is the round of a reply that is graded, or the name of a step that is not."""
        if line := self.journal.get((self.row["id"], self.sample, place)):
            return line
        if self.connection.most_tokens and self.journal.tokens.total() >= self.connection.most_tokens:
            raise _Spent
        completion = await self.endpoint.complete(model or self.settings.model, messages, self.decoding)
        fields = {key: value for key, value in completion._asdict().items() if key != "error" or value}
        if completion.error is not None:
            self._add(place if isinstance(place, int) else 0, fields)
            raise _Failed
        return self._add(place, fields)

    def conclude(self, step: Line) -> None:
        """Make a step the reply. Its tokens are counted already."""
        if not self.journal.get((self.row["id"], self.sample, 0)):
            self._add(0, {key: step[key] for key in ("response", "finish_reason")})

    def _add(self, place: int | str, fields: Mapping[str, Any]) -> Line:
        about = {"model": self.settings.model, "strategy": self.settings.strategy}
        return self.journal.add((self.row["id"], self.sample, place), about | dict(fields))


Strategy = Callable[[Conversation], Awaitable[None]]


def ask_all(
    rows: Iterable[Mapping[str, Any]],
    total: int,
    strategy: Strategy,
    decoding: Mapping[str, Mapping[str, Any]],
    settings: Settings,
    connection: Connection,
    journal: Journal,
) -> None:
    """`decoding` is by suite."""
    pending = ((row, sample) for row in rows for sample in range(settings.samples))

    async def work(endpoint: Endpoint, advance: Callable[[int], None]) -> bool:
        for row, sample in pending:
            try:
                await strategy(
                    Conversation(row, sample, decoding[row["suite"]], settings, connection, endpoint, journal)
                )
            except _Spent:
                return False
            except _Failed:
                pass
            advance(1)
        return True

    async def run() -> bool:
        async with Endpoint(connection, proven=len(journal) > 0) as endpoint:
            with progress("Asking", total * settings.samples, lambda: f"{journal.tokens.total():,} tokens") as advance:
                try:
                    async with asyncio.TaskGroup() as group:
                        workers = [group.create_task(work(endpoint, advance)) for _ in range(connection.concurrency)]
                except ExceptionGroup as errors:
                    raise errors.exceptions[0] from None
        return all(worker.result() for worker in workers)

    if not asyncio.run(run()):
        say("Warning: the cap on tokens is reached. Raise --max-total-tokens and run it again to go on.", aside=True)
