"""A designer constructs a design that meets a task's rules, which proves that they can be met."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.registry import Role
from graphgauge.core.rng import Rng

#: The values of one instance of a design problem, by the names that its spec gives them.
Values = Mapping[str, Any]


class Designer(Protocol):
    """Gives a design for these values, and any further values that it chose to suit the design."""

    def __call__(self, rng: Rng, values: Values, /) -> tuple[Design, Values]: ...


DESIGNER = Role[Designer]("designer")


def designer(name: str) -> Callable[[Designer], Designer]:
    """Register a function under the name that a design task gives as its `designer`."""
    return DESIGNER.plain_decorator(name)
