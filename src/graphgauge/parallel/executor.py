"""What a pool of processes and a cluster have in common."""

from collections.abc import Callable
from typing import Protocol, TypeVar

Result = TypeVar("Result")


class Executor(Protocol):
    """Runs calls in other processes. `size` is about how many it runs at once."""

    size: int

    def submit(self, call: Callable[[], Result]) -> Callable[[], Result]:
        """Start a call that can be pickled, and return a function that waits for its result or raises its error."""
