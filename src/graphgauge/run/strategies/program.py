"""The strategy `program`, in which the model sees how it will be checked."""

from collections.abc import Sequence

from graphgauge.core.item import Item
from graphgauge.run.messages import messages_of

from .strategy import Exchange, Finish, ItemFacts, Move, Request, Strategy


class Program(Strategy):
    """Show the code that checks the answer, before the item's prompt."""

    name = "program"
    list_order = 3
    needs = "an answer that is constructed"

    def suits(self, facts: ItemFacts) -> bool:
        """Accept a constructed answer. Any other is only compared with the right value, so there is no code to show."""
        return facts.is_constructed

    def next_move(self, item: Item, exchanges: Sequence[Exchange]) -> Move:
        """Ask once, with the checking code, and finish."""
        from graphgauge.run.checking_code import checking_code

        if exchanges:
            return Finish(exchanges[0])
        code = checking_code(self.release_catalog, item)
        prompt = self.catalog.dialogue_message("program", "ask", prompt=item.prompt, code=code)
        return Request(messages_of(item.row, prompt))
