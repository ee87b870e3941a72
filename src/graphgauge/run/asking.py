"""Hold many conversations at once. One that is resumed replays from the journal, and asks only what is not there."""

import asyncio
import contextlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from graphgauge.core.item import Item, Row
from graphgauge.core.json_values import JsonObject
from graphgauge.files.terminal import progress, say

from .endpoint import Endpoint
from .journal import Journal, JournalKey
from .messages import Completion
from .settings import Connection, Settings
from .strategies.strategy import Exchange, Move, Request

#: Decides a conversation's next move, as `Strategy.next_move` does.
NextMove = Callable[[Item, Sequence[Exchange]], Move]


class _RequestFailed(Exception):
    """A request failed, so its conversation ends until the run is resumed."""


class _TokenCapReached(Exception):
    """The run has used all the tokens that `--max-total-tokens` allows."""


@dataclass(frozen=True)
class Runner:
    """Asks a model what `next_move` decides, and writes each completion to the journal."""

    next_move: NextMove
    #: The decoding fields of each request's body, by the name of the item's suite.
    decoding: Mapping[str, JsonObject]
    settings: Settings
    connection: Connection
    journal: Journal

    def ask_all(self, rows: Iterable[Row], row_count: int) -> bool:
        """Hold one conversation for each sample of each row. Return False if the cap on tokens stopped that."""
        pending = ((row, sample) for row in rows for sample in range(self.settings.samples))
        finished = asyncio.run(self._run_workers(pending, row_count * self.settings.samples))
        if not finished:
            say(
                "Warning: the cap on tokens is reached. Raise --max-total-tokens and run it again to go on.", aside=True
            )
        return finished

    async def _run_workers(self, pending: Iterator[tuple[Row, int]], total: int) -> bool:
        """Share the pending conversations among concurrent workers. Return False if the cap on tokens stopped them."""
        async with Endpoint(self.connection, has_answered=len(self.journal) > 0) as endpoint:
            with progress("Asking", total, lambda: f"{self.journal.tokens.total():,} tokens") as advance:
                try:
                    async with asyncio.TaskGroup() as group:
                        workers = [
                            group.create_task(self._work(endpoint, pending, advance))
                            for _ in range(self.connection.concurrency)
                        ]
                except ExceptionGroup as errors:
                    raise errors.exceptions[0] from None
        return all(worker.result() for worker in workers)

    async def _work(
        self, endpoint: Endpoint, pending: Iterator[tuple[Row, int]], advance: Callable[[int], None]
    ) -> bool:
        """Hold pending conversations, one after another. Return False if the cap on tokens stopped that."""
        for row, sample in pending:
            try:
                with contextlib.suppress(_RequestFailed):
                    await _Conversation(self, endpoint, row, sample).hold()
            except _TokenCapReached:
                return False
            advance(1)
        return True


class _Conversation:
    """One sample's conversation about one row."""

    def __init__(self, runner: Runner, endpoint: Endpoint, row: Row, sample: int) -> None:
        self._runner = runner
        self._endpoint = endpoint
        self._row = row
        self._sample = sample
        #: The exchanges whose replies are graded. The last of them is the one that is scored.
        self._rounds: list[Exchange] = []

    async def hold(self) -> None:
        """Make the strategy's requests until it finishes, and leave its answer in the journal as the last round."""
        item = Item(self._row)
        exchanges: list[Exchange] = []
        completions: list[Completion] = []
        move = self._runner.next_move(item, ())
        while isinstance(move, Request):
            _check_step_is_new(move, exchanges)
            completion = await self._complete(move)
            completions.append(completion)
            exchanges.append(Exchange(move, completion.response or "", completion.finish_reason))
            if not move.step:
                self._rounds.append(exchanges[-1])
            # The strategy may grade the reply or run its code, which must not hold up the other conversations.
            move = await asyncio.to_thread(self._runner.next_move, item, tuple(exchanges))
        if move.answer is not None and not self._journal_ends_with(move.answer):
            self._copy_to_next_round(completions[exchanges.index(move.answer)])

    async def _complete(self, request: Request) -> Completion:
        """Return a request's completion from the journal, or else ask the model and add it to the journal."""
        journal = self._runner.journal
        settings = self._runner.settings
        key = JournalKey(self._row["id"], self._sample, step=request.step) if request.step else self._next_round()
        if earlier := journal.get(key):
            return earlier
        token_cap = self._runner.connection.most_tokens
        if token_cap and journal.tokens.total() >= token_cap:
            raise _TokenCapReached
        decoding = self._runner.decoding[self._row["suite"]]
        completion = await self._endpoint.complete(request.model or settings.model, request.messages, decoding)
        if completion.error is not None:
            # Even a step fails as a round, so that the item is scored as an error and not as missing.
            journal.add(self._next_round(), settings, completion)
            raise _RequestFailed
        journal.add(key, settings, completion)
        return completion

    def _copy_to_next_round(self, completion: Completion) -> None:
        """Write an earlier completion again as the next round, unless an earlier run did. Its tokens count once."""
        if not self._runner.journal.get(self._next_round()):
            self._runner.journal.add(self._next_round(), self._runner.settings, completion, count_tokens=False)

    def _journal_ends_with(self, exchange: Exchange) -> bool:
        """Tell whether an exchange is the conversation's last round, with no failure of an earlier run after it."""
        if self._runner.journal.has_failed(self._next_round()):
            return False
        return bool(self._rounds) and exchange == self._rounds[-1]

    def _next_round(self) -> JournalKey:
        """Return the key under which the journal keeps this conversation's next graded reply."""
        return JournalKey(self._row["id"], self._sample, round=len(self._rounds))


def _check_step_is_new(request: Request, earlier: Sequence[Exchange]) -> None:
    """Refuse a step that has the name of an earlier one, since the journal would hand back the earlier reply."""
    if request.step and any(exchange.request.step == request.step for exchange in earlier):
        raise ValueError(f"the strategy has two steps named {request.step!r} in one conversation. Number them.")
