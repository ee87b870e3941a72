"""A shortcut is a cheap policy that does not solve the problem, such as "take the node with the most edges in".

A task's spec names its shortcuts. Their scores stand beside a model's, and a task's cases may ask for problems that
defeat them.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from .answers import Answer
from .errors import GraphGaugeError
from .events import Event, History
from .graph import Graph
from .item import Arguments, Constraint, Item
from .registry import Role


class Given(NamedTuple):
    """What a prompt tells a shortcut. The right answer is not in it."""

    #: The graph with its events, of which there may be none. It is None where the model is to make the graph.
    history: History | None
    #: The arguments of the question, such as the node that it is about.
    args: Arguments
    #: The constraints that an instruction or a design's brief states. A question has none.
    stated: Sequence[Constraint] = ()

    @classmethod
    def of(cls, item: Item) -> "Given":
        """Return what an item's prompt tells."""
        if item.history:
            return cls(item.history, item.own_args)
        return cls(None, item.own_args, [constraint for constraint in item.constraints if not constraint.hidden])

    @property
    def graph(self) -> Graph:
        """The graph after the last event."""
        return self._shown().final

    @property
    def initial_graph(self) -> Graph:
        """The graph before the first event."""
        return self._shown().initial

    @property
    def events(self) -> Sequence[Event]:
        """The events that change the graph, in order. Most tasks have none."""
        return self._shown().events

    def _shown(self) -> History:
        if self.history is None:
            raise GraphGaugeError("a shortcut asks for the graph of a task that shows none. Use `given.stated`.")
        return self.history


class Shortcut(Protocol):
    """Guesses an answer without solving the problem. It gives None where it has no guess, which counts as wrong."""

    def __call__(self, given: Given, /) -> Answer: ...


SHORTCUT = Role[Shortcut]("shortcut")

ShortcutT = TypeVar("ShortcutT", bound=Shortcut)


def shortcut(name: str) -> Callable[[ShortcutT], ShortcutT]:
    """Register `function(given)`, which guesses an answer, under a name that a task lists in `shortcuts`."""
    return SHORTCUT.plain_decorator(name)
