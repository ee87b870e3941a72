"""Reply graphs of Reddit threads, and neighbourhoods of the graph of subreddits where topics are wanted."""

import csv
import json
from collections import defaultdict
from collections.abc import Collection, Sequence

from graphgauge.builders.sources.data_files import Data

from graphgauge.catalog.generation_specs import SampledSourceSpec
from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .sampler import anonymous, grown, sampler, with_communities

_ADULT = "Adult and NSFW"
# The large subreddits are all joined to each other, so a tie is kept only if it is among the strongest of one end.
_STRONGEST = 4
_TOPICS = {
    "Gaming": "gaming",
    "Lifestyle": "lifestyle",
    "Sports": "sports",
    "Entertainment": "entertainment",
    "Technology": "technology",
    "Hobbies and Interests": "hobbies",
    "News and Politics": "news",
}


@sampler("reddit")
class Reddit:
    """Its files are the threads, the edges between subreddits, and the subreddits' topics."""

    def __init__(self, source: SampledSourceSpec, data: Sequence[Data]) -> None:
        threads, links, subreddits = (file.text() for file in data)
        self._threads: dict[int, list[list[tuple[int, int]]]] = defaultdict(list)
        for thread in json.loads(threads).values():
            edges = sorted({(min(u, v), max(u, v)) for u, v in thread if u != v})
            self._threads[len({end for edge in edges for end in edge})].append(edges)
        self.sizes = {n: 1.0 for n in sorted(self._threads) if source.nodes[0] <= n <= source.nodes[1]}

        rows = list(csv.reader(subreddits.splitlines(), quoting=csv.QUOTE_NONE))
        adult = {row[0].lower() for row in rows if _ADULT in row[1:4]}
        self._topic = {row[0].lower(): _TOPICS.get(row[1], "general") for row in rows if row[0].lower() not in adult}
        self._neighbors: dict[str, list[str]] = defaultdict(list)
        for u, v, _ in sorted(csv.reader(links.splitlines()[1:]), key=lambda row: (-int(row[2]), row)):
            known = u != v and u in self._topic and v in self._topic and v not in self._neighbors[u]
            if known and min(len(self._neighbors[u]), len(self._neighbors[v])) < _STRONGEST:
                self._neighbors[u].append(v)
                self._neighbors[v].append(u)

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph | None:
        if "topic" not in wanted:
            edges = rng.choice(self._threads[n])
            return with_communities(anonymous(rng, sorted({end for edge in edges for end in edge}), edges), wanted)
        nodes = grown(rng, self._neighbors, rng.choice(list(self._neighbors)), n, most=5)
        if nodes is None:
            return None
        inside = set(nodes)
        links = [(u, v) for u in nodes for v in self._neighbors[u] if u < v and v in inside]
        return with_communities(anonymous(rng, nodes, links, of_nodes={"topic": self._topic}), wanted)
