"""Lay out the plots of accuracy against size: one for all tasks, one for each kind, and one for each task.

Places are in the units of the SVG that the template draws, from its top left corner.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from graphgauge.results.summary_format import Horizon, HorizonPoint

from .leaderboard import Entrant

_WIDE = (680, 300)
_SMALL = (340, 180)
# The room for the labels of the axes.
_LEFT = 40
_RIGHT = 20
_TOP = 10
_BOTTOM = 34
_ROOM_FOR_A_LABEL = 38


class Dot(NamedTuple):
    """The accuracy that was seen at one size."""

    x: float
    y: float
    point: HorizonPoint


class Curve(NamedTuple):
    """One entrant's part of a plot."""

    #: The entrant's index in the leaderboard.
    rank: int
    horizon: Horizon
    dots: list[Dot]
    #: The fit, as the `points` of a polyline.
    line: str
    #: Where the fit crosses a half, if it does.
    crossing: float | None
    #: Where the interval starts and ends. An end beyond the sizes asked is drawn at the last of them.
    low: float
    high: float


class Frame(NamedTuple):
    """A plot's size, with the numbers of nodes at the two ends of its logarithmic axis."""

    width: int
    height: int
    fewest: int
    most: int

    def x(self, nodes: float) -> float:
        """Return how far to the right a number of nodes lies."""
        share = math.log(nodes / self.fewest) / math.log(self.most / self.fewest)
        return round(_LEFT + share * (self.width - _LEFT - _RIGHT), 1)

    def y(self, accuracy: float) -> float:
        """Return how far down an accuracy lies."""
        return round(_TOP + (1 - accuracy) * (self.height - _TOP - _BOTTOM), 1)


class HorizonPlot(NamedTuple):
    """The curves of one group of tasks."""

    title: str
    frame: Frame
    #: The sizes that are labelled on the axis.
    ticks: list[int]
    curves: list[Curve]


class HorizonPlots(NamedTuple):
    """All the plots of horizons on a page. They share one range of sizes."""

    overall: HorizonPlot
    by_kind: list[HorizonPlot]
    by_task: list[HorizonPlot]


def horizon_plots(entrants: Sequence[Entrant]) -> HorizonPlots | None:
    """Return the plots of the entrants' horizons, or None if none of them has one."""
    by_rank = {rank: entrant.scores["horizon"] for rank, entrant in enumerate(entrants) if "horizon" in entrant.scores}
    if not by_rank:
        return None
    sizes = sorted({point["nodes"] for horizons in by_rank.values() for point in horizons["points"]})
    return HorizonPlots(
        overall=_plot("All tasks", by_rank, sizes, _WIDE),
        by_kind=_plots_by("by_kind", by_rank, sizes),
        by_task=_plots_by("by_task", by_rank, sizes),
    )


def _plots_by(
    key: Literal["by_kind", "by_task"], by_rank: Mapping[int, Horizon], sizes: Sequence[int]
) -> list[HorizonPlot]:
    """Return a small plot for each kind or for each task."""
    groups: dict[str, dict[int, Horizon]] = {}
    for rank, horizons in by_rank.items():
        for name, horizon in horizons[key].items():
            groups.setdefault(name, {})[rank] = horizon
    return [_plot(name, horizons, sizes, _SMALL) for name, horizons in groups.items()]


def _plot(title: str, by_rank: Mapping[int, Horizon], sizes: Sequence[int], shape: tuple[int, int]) -> HorizonPlot:
    """Lay out one plot, of this width and height."""
    frame = Frame(*shape, sizes[0], sizes[-1])
    ticks = [sizes[0]]
    for nodes in sizes:
        if frame.x(nodes) - frame.x(ticks[-1]) >= _ROOM_FOR_A_LABEL:
            ticks.append(nodes)
    return HorizonPlot(title, frame, ticks, [_curve(rank, horizon, frame) for rank, horizon in by_rank.items()])


def _curve(rank: int, horizon: Horizon, frame: Frame) -> Curve:
    """Place one entrant's points, fit, horizon and interval in a frame."""
    points = horizon["points"]
    low, high = horizon["ci"]
    return Curve(
        rank=rank,
        horizon=horizon,
        dots=[Dot(frame.x(point["nodes"]), frame.y(point["accuracy"]), point) for point in points],
        line=" ".join(f"{frame.x(nodes)},{frame.y(accuracy)}" for nodes, accuracy in horizon["curve"]),
        crossing=frame.x(horizon["nodes"]) if horizon["nodes"] else None,
        low=frame.x(low or points[0]["nodes"]),
        high=frame.x(high or points[-1]["nodes"]),
    )
