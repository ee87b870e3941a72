"""Neighbourhoods of the PEMS-BAY graph of road sensors."""

import csv
import math
import statistics
from collections import defaultdict
from collections.abc import Collection, Sequence

from graphgauge.builders.sources.data_files import Data

from graphgauge.catalog.generation_specs import SampledSourceSpec
from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .sampler import Attributes, anonymous, evenly, grown, sampler

_LEAST_KERNEL = 0.1
_NEIGHBORS_A_STEP = 5
# The interstates and the US route. The others are state routes.
_ARTERIAL = ("101", "280", "680", "880")


@sampler("roads")
class Roads:
    """Its files are the road distances between sensors, each sensor's freeway, and the speeds."""

    def __init__(self, source: SampledSourceSpec, data: Sequence[Data]) -> None:
        distances, freeways, speeds = (list(csv.reader(file.text().splitlines())) for file in data)
        spread = statistics.pstdev(float(row[2]) for row in distances)
        # The published graph keeps the pairs whose Gaussian kernel is at least 0.1.
        self._onward: dict[str, list[str]] = defaultdict(list)
        self._neighbors: dict[str, list[str]] = {row[0]: [] for row in freeways[1:]}
        for u, v, distance in distances:
            if u != v and math.exp(-((float(distance) / spread) ** 2)) >= _LEAST_KERNEL:
                self._onward[u].append(v)
                if v not in self._neighbors[u]:
                    self._neighbors[u].append(v)
                    self._neighbors[v].append(u)
        columns = list(zip(*speeds, strict=True))[1:]
        self._attributes: Attributes = {
            "road": {row[0]: "arterial" if row[1].startswith(_ARTERIAL) else "feeder" for row in freeways[1:]},
            "speed": {sensor: round(statistics.fmean(map(float, readings))) for sensor, *readings in columns},
        }
        self.sizes = evenly(source.nodes)

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph | None:
        nodes = grown(rng, self._neighbors, rng.choice(list(self._neighbors)), n, _NEIGHBORS_A_STEP)
        if nodes is None:
            return None
        inside = set(nodes)
        edges = [(u, v) for u in nodes for v in self._onward[u] if v in inside]
        return anonymous(rng, nodes, edges, directed=True, of_nodes=self._attributes)
