"""What a blueprint takes and gives, and its decorator."""

from collections.abc import Callable, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol, TypeVar

from graphgauge.core.answers import Answer
from graphgauge.core.events import Event
from graphgauge.core.graph import Graph
from graphgauge.core.item import Arguments
from graphgauge.core.registry import Role
from graphgauge.core.rng import Rng


class Drawn(NamedTuple):
    """One problem, on the nodes 0 to n - 1. The source shuffles their numbers, so their order may be any."""

    graph: Graph
    args: Arguments = MappingProxyType({})
    events: Sequence[Event] = ()
    #: For a blueprint that is `planted`, a right answer: nodes, in lists that may be nested.
    witness: Answer = None


class Blueprint(Protocol):
    """Draws a problem with `n` nodes, with its options by name. It gives None where a try fails."""

    def __call__(self, rng: Rng, n: int, /, *args: Any, **options: Any) -> Drawn | None: ...


BLUEPRINT = Role[Blueprint]("blueprint")

BlueprintT = TypeVar("BlueprintT", bound=Blueprint)


def blueprint(name: str) -> Callable[[BlueprintT], BlueprintT]:
    """Register `function(rng, n, **options)` under the name that one of a task's `blueprints` gives as `function`."""
    return BLUEPRINT.plain_decorator(name)
