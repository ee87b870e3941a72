"""All the lanes of a mix, and the lane that each row's number is dealt to."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import Row
from graphgauge.core.keywords import StrPaths, names_of
from graphgauge.loading.opening import open_catalogs

from .lane import Lane
from .part_lanes import lanes_of
from .parts import Part
from .proportions import option_at
from .sampling import fresh_rows


class Share(NamedTuple):
    """A lane, and the share of all rows that it has."""

    lane: Lane
    fraction: float


class WeightedLanes:
    """The lanes of some parts. The tasks of a part share its weight equally."""

    def __init__(self, parts: Sequence[Part], specs: StrPaths, plugins: StrPaths) -> None:
        self.parts = parts
        # The paths are absolute, since a worker may have another working directory.
        self._specs = [Path(folder).absolute() for folder in names_of(specs, "specs")]
        self.plugins = [_absolute_if_a_file(plugin) for plugin in names_of(plugins, "plugins")]
        self.has_pictures = any(share.lane.has_pictures() for share in self.shares)

    @cached_property
    def shares(self) -> list[Share]:
        """Each lane with its share."""
        catalogs = open_catalogs(self._specs, self.plugins)
        lanes_by_part = [(part.weight, lanes_of(catalogs, part)) for part in self.parts]
        total = sum(weight for weight, lanes in lanes_by_part if lanes)
        if not total:
            raise GraphGaugeError("the mix has no task with a weight over 0. Give one, such as {'ladder': 1}.")
        return [Share(lane, weight / total / len(lanes)) for weight, lanes in lanes_by_part for lane in lanes]

    def __getstate__(self) -> dict[str, Any]:
        """Pickle the settings alone. A worker makes the lanes again when it first needs them."""
        return {name: value for name, value in vars(self).items() if name != "shares"}

    def lane_at(self, seed: int, number: int) -> Lane:
        """Return the lane that a row's number is dealt to."""
        return self.shares[option_at([share.fraction for share in self.shares], number, seed)].lane

    def draws(self, seed: int, number: int) -> Iterator[Row]:
        """Yield the row with this number, and then others of the same task and size."""
        lane = self.lane_at(seed, number)
        sizes = list(lane.problems.values())
        round_number = number // len(self.shares)
        problems = sizes[option_at([1] * len(sizes), round_number, seed, lane.name)]
        return fresh_rows(lane.catalog, problems, seed, number)


def _absolute_if_a_file(plugin: str) -> str:
    return str(Path(plugin).absolute()) if plugin.endswith(".py") else plugin
