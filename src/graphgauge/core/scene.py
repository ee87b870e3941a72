"""The geometry of a picture, in pixels. A row keeps it under `picture` in its graph, for the first proof."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from .json_values import Json

#: x and y.
Point = Sequence[int]

#: The size of an arrow's head.
ARROW_LENGTH = 16
ARROW_WIDTH = 13


class Mark(NamedTuple):
    """A node: its centre, its lines of text, and whether it is a square in place of a circle."""

    at: Point
    lines: Sequence[str]
    square: bool = False


class Stroke(NamedTuple):
    """An edge, from centre to centre. Its `text` is centred on `text_at`, within `text_radius`."""

    points: Sequence[Point]
    text: str = ""
    text_at: Point = ()
    text_radius: int = 0


class StoredScene(TypedDict):
    """The JSON form of a scene, in which a mark or a stroke is the list of its fields."""

    side: int
    radius: int
    arrows: bool
    marks: Sequence[tuple[Point, Sequence[str], bool]]
    strokes: Sequence[tuple[Sequence[Point], str, Point, int]]


class Scene(NamedTuple):
    """A square picture, `side` pixels wide.

    Every node lies within `radius` of its centre. With `arrows`, each stroke has a head at its end.
    """

    side: int
    radius: int
    arrows: bool
    marks: Sequence[Mark]
    strokes: Sequence[Stroke]

    def to_json(self) -> dict[str, Json]:
        """Return the scene as a row stores it."""
        return self._asdict()

    @classmethod
    def from_json(cls, stored: StoredScene) -> Scene:
        """Return the scene that has this JSON form."""
        marks = [Mark(*mark) for mark in stored["marks"]]
        strokes = [Stroke(*stroke) for stroke in stored["strokes"]]
        return cls(stored["side"], stored["radius"], stored["arrows"], marks, strokes)
