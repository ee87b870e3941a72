"""Turn a record of papers into the histories of research groups: an author, their co-authors, and their projects."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from pathlib import Path
from typing import Any

from graphgauge.catalog.history_specs import EgoSourceSpec
from graphgauge.core.errors import QuestionError
from graphgauge.core.events import History
from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .authorship import Paper, papers_in
from .data_files import cached, fetch

#: People, numbered from 0: the initial ones, the initial edges, and the events.
Story = tuple[list[int], list[tuple[int, int]], list[tuple[Any, ...]]]

_ENDS, _LEAVES, _JOINS, _STARTS = range(4)  # the order of events within a year


class EgoNetworks:
    def __init__(self, source: EgoSourceSpec, beside: Path, key: str) -> None:
        data = [fetch(file, beside) for file in source.files]
        settings = (3, source.model_dump(exclude={"files", "definition"}), [file.sha256 for file in data])
        self._path, self._sizes = data[0].path, list(source.sizes)
        found = cached(
            f"Finding the ego networks of {self._path.name}", settings, lambda: _stories(source, papers_in(data))
        )
        self._stories = {size: Rng(key, size).shuffled(found[size]) for size in self._sizes}

    def history(self, number: int) -> History:
        index, size = number // len(self._sizes), self._sizes[number % len(self._sizes)]
        if index >= len(self._stories[size]):
            counts = ", ".join(f"{len(stories):,} {name}" for name, stories in self._stories.items())
            raise QuestionError(
                f"{self._path}: it gives {counts} ego networks, and {size} one number {index + 1} is asked for. "
                "Give more papers, or choose a --difficulty and a --limit that it has enough for."
            )
        people, edges, events = self._stories[size][index]
        return History(Graph(False, people, list(map(tuple, edges))), list(map(tuple, events)))


class _Record:
    """Each pair's first year together, and each author's first and last year."""

    def __init__(self, papers: Sequence[Paper], largest: int) -> None:
        self.met: dict[str, dict[str, int]] = defaultdict(dict)
        self.first: dict[str, int] = {}
        self.last: dict[str, int] = {}
        for year, authors in sorted(papers, key=lambda paper: paper.year):
            for author in authors:
                self.first.setdefault(author, year)
                self.last[author] = year
            # Any one author of a larger paper has too many co-authors, which a part of them shows as well as all.
            for u, v in combinations(sorted(set(authors))[: 5 * largest], 2):
                self.met[v][u] = self.met[u].setdefault(v, year)
        self.end = max(self.last.values(), default=0)


def _stories(source: EgoSourceSpec, papers: Sequence[Paper]) -> dict[str, list[Story]]:
    """For each ego and size, the longest history of that size whose people no earlier one has."""
    record, taken = _Record(papers, source.nodes[1]), set()
    histories = [list(_histories(source, record, ego)) for ego in sorted(record.met)]
    found: dict[str, list[Story]] = {}
    # The first size has the first choice, since small histories are the scarce ones.
    for size, (low, high) in source.sizes.items():
        found[size] = []
        for own in histories:
            fitting = (
                (who, story) for who, story in own if low <= len(story[1]) + len(story[2]) <= high and who not in taken
            )
            for people, story in islice(fitting, 1):
                taken.add(people)
                found[size].append(story)
    return found


def _histories(source: EgoSourceSpec, record: _Record, ego: str) -> Iterator[tuple[frozenset[str], Story]]:
    """From the longest to the shortest. None goes on for more than a project's length after the last new co-author."""
    met, (fewest, most) = record.met[ego], source.nodes
    start = min(met.values())
    for end in range(min(max(met.values()) + source.years, record.end), start + source.years - 1, -1):
        people = sorted([ego, *(other for other, year in met.items() if year <= end)])
        if len(people) < fewest:
            return
        if len(people) <= most and (story := _story(source, record, people, start, end)):
            yield frozenset(people), story


def _story(source: EgoSourceSpec, record: _Record, people: Sequence[str], start: int, end: int) -> Story | None:
    opening = start + source.years
    pairs = ((record.met[people[u]].get(people[v], 0), u, v) for u, v in combinations(range(len(people)), 2))
    projects = sorted(project for project in pairs if start <= project[0] <= end)
    edges = [(u, v) for year, u, v in projects if year < opening]
    if len(edges) < source.fewest_initial_edges:
        return None
    leaves = [max(record.last[person] + 1, opening) for person in people]
    dated: list[tuple[Any, ...]] = []
    for at, person in enumerate(people):
        dated += [(record.first[person], _JOINS, "add_node", at)] * (record.first[person] >= opening)
        dated += [(leaves[at], _LEAVES, "remove_node", at)] * (leaves[at] <= end)
    for year, u, v in projects:
        dated += [(year, _STARTS, "add_edge", u, v)] * (year >= opening)
        dated += [(year + source.years, _ENDS, "remove_edge", u, v)] * (
            year + source.years <= min(end, leaves[u], leaves[v])
        )
    events = [event[2:] for event in sorted(dated)]
    initial, present = [at for at, person in enumerate(people) if record.first[person] < opening], 0
    kinds = [event[0] for event in events]
    for kind in kinds:
        present += (kind == "add_node") - (kind == "remove_node")
        if len(initial) + present < 2:
            return None
    # With no project left, most questions would have the answer 0.
    ends_empty = not any(year + source.years > end and min(leaves[u], leaves[v]) > end for year, u, v in projects)
    return (initial, edges, events) if "add_node" in kinds and "remove_node" in kinds and not ends_empty else None
