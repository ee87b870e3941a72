"""The geometry of a picture, in pixels. A row keeps it under `picture` in its graph, for the first proof."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, NotRequired, TypedDict

from .json_values import Json

#: x and y.
Point = Sequence[int]

#: The size of an arrow's head.
ARROW_LENGTH = 16
ARROW_WIDTH = 13


class Mark(NamedTuple):
    """A node: its centre, its lines of text, and whether it is a job, which has another shape."""

    at: Point
    lines: Sequence[str]
    is_job: bool = False


class Stroke(NamedTuple):
    """An edge, from centre to centre. Its `text` is centred on `text_at`, within `text_radius`."""

    points: Sequence[Point]
    text: str = ""
    text_at: Point = ()
    text_radius: int = 0

    @property
    def middle(self) -> list[float]:
        """The midpoint of the line's middle segment."""
        at = len(self.points) // 2
        return [(a + b) / 2 for a, b in zip(self.points[at - 1], self.points[at], strict=True)]


class Look(NamedTuple):
    """How a scene is painted, where that is not the plain way. A colour is written as "#rrggbb"."""

    #: That of its encoding.
    name: str
    #: The one that was used. It is `stress` where the encoding's own gave no legible picture.
    arrangement: str
    shape: str
    job_shape: str
    font: str
    page: str
    #: Of lines, outlines and weights.
    ink: str
    #: Of the text in nodes.
    text: str
    #: One for each node.
    fills: Sequence[str]

    def shape_of(self, mark: Mark) -> str:
        """Return the shape of a node."""
        return self.job_shape if mark.is_job else self.shape


class StoredScene(TypedDict):
    """The JSON form of a scene, in which a mark or a stroke is the list of its fields."""

    side: int
    radius: int
    arrows: bool
    marks: Sequence[tuple[Point, Sequence[str], bool]]
    strokes: Sequence[tuple[Sequence[Point], str, Point, int]]
    look: NotRequired[Mapping[str, Any]]


class Scene(NamedTuple):
    """A square picture, `side` pixels wide.

    Every node lies within `radius` of its centre. With `arrows`, each stroke has a head at its end.
    """

    side: int
    radius: int
    arrows: bool
    marks: Sequence[Mark]
    strokes: Sequence[Stroke]
    #: Without one, nodes are grey circles, jobs are squares, and all else is black on white.
    look: Look | None = None

    def to_json(self) -> dict[str, Json]:
        """Return the scene as a row stores it."""
        stored = self._asdict()
        del stored["look"]
        return stored | {"look": self.look._asdict()} if self.look else stored

    @classmethod
    def from_json(cls, stored: StoredScene) -> Scene:
        """Return the scene that has this JSON form."""
        marks = [Mark(*mark) for mark in stored["marks"]]
        strokes = [Stroke(*stroke) for stroke in stored["strokes"]]
        look = Look(**stored["look"]) if "look" in stored else None
        return cls(stored["side"], stored["radius"], stored["arrows"], marks, strokes, look)
