"""A designer constructs a design that meets a task's rules, which proves that they can be met."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.item import Arguments
from graphgauge.core.json_values import JsonObject
from graphgauge.core.registry import Role
from graphgauge.core.rng import Rng

#: The values of one instance of a design problem, by the names that its spec gives them.
ValuesT = TypeVar("ValuesT")
ValuesT_contra = TypeVar("ValuesT_contra", contravariant=True)


class Designed(NamedTuple):
    """A design, and further values for the task's rules, such as a budget, which were chosen to suit it."""

    design: Design
    further_values: JsonObject


class Designer(Protocol[ValuesT_contra]):
    """Constructs a design for the values of one instance."""

    def __call__(self, rng: Rng, values: ValuesT_contra, /) -> Designed: ...


DESIGNER = Role[Designer[Arguments]]("designer")


def designer(name: str) -> Callable[[Designer[ValuesT]], Designer[ValuesT]]:
    """Register `function(rng, values)` under the name that a design task gives as its `designer`."""
    return DESIGNER.plain_decorator(name)
