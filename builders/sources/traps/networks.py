"""A weighted graph that a shape builds one edge at a time."""

from collections.abc import Iterator

from graphgauge.core.canvas import Canvas, Sketch


class Network:
    """Weighted edges on a canvas. The first weight that an edge is given stands, unless it is widened."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._weights: dict[tuple[int, int], int] = {}

    def join(self, u: int, v: int, weight: int) -> None:
        """Add an edge from `u` to `v` unless it is there. A weight beyond the source's range is moved into it."""
        if u == v or (not self._canvas.directed and (v, u) in self._weights):
            return
        low, high = self._canvas.weights
        self._weights.setdefault((u, v), min(max(weight, low), high))

    def capacity(self, u: int, v: int) -> int:
        """Return the weight of the edge from `u` to `v`, or 0 if there is none."""
        return self._weights.get(self._key(u, v), 0)

    def widen(self, u: int, v: int, more: int) -> int:
        """Add to an edge's weight as far as the source's range allows, and return how much. The edge may be new."""
        if more <= 0:
            return 0
        low, high = self._canvas.weights
        before = self.capacity(u, v)
        self._weights[self._key(u, v)] = min(max(before + more, low), high)
        return self.capacity(u, v) - before

    def _key(self, u: int, v: int) -> tuple[int, int]:
        return (v, u) if not self._canvas.directed and (v, u) in self._weights else (u, v)

    def weight_between(self, lowest: float, highest: float) -> int:
        """Draw a weight from a part of the source's range, whose least weight is at 0 and whose greatest is at 1."""
        low, high = self._canvas.weights
        return self._canvas.rng.integer(low + round(lowest * (high - low)), low + round(highest * (high - low)))

    def links_while_sparse(self, reserved: int = 0) -> Iterator[tuple[int, int]]:
        """Yield the family's edges in random order, while the network and `reserved` more are below the mean degree."""
        canvas = self._canvas
        for link in canvas.rng.shuffled(canvas.oriented(canvas.links())):
            if 2 * (len(self._weights) + reserved) >= canvas.degree * canvas.n:
                return
            yield link

    def sketch(self, **args: int) -> Sketch:
        """Return the network, with any nodes that the question is about."""
        return Sketch(list(self._weights), dict(args), weights=self._weights)
