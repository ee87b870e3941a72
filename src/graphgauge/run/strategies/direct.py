"""The strategy `direct`, which is the default."""

from collections.abc import Sequence

from graphgauge.core.item import Item
from graphgauge.run.messages import messages_of

from .strategy import Exchange, Finish, Move, Request, Strategy


class Direct(Strategy):
    """Send the item's prompt, and take the reply as the answer."""

    name = "direct"
    list_order = 1

    def next_move(self, item: Item, exchanges: Sequence[Exchange]) -> Move:
        """Ask once, and finish."""
        if exchanges:
            return Finish(exchanges[0])
        return Request(messages_of(item.row))
