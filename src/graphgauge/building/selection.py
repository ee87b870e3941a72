"""The selectors, which mean the same for a suite that is not built yet and for a release."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from graphgauge.builders.problem import Host, Problem
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError, some, unknown
from graphgauge.core.ids import fingerprint, id_prefix, id_stem
from graphgauge.files.text import read_text

Exists = Callable[[Problem], bool]


@dataclass(frozen=True)
class Selectors:
    """Several values of one selector, or of one variant key, mean any of them."""

    splits: Sequence[str] = ()
    tasks: Sequence[str] = ()
    difficulties: Sequence[str] = ()
    variants: Mapping[str, Sequence[str]] = field(default_factory=dict)
    limit: int | None = None
    sample: int | None = None
    ids: frozenset[str] | None = None

    def __post_init__(self) -> None:
        for name, value in (("limit", self.limit), ("sample", self.sample)):
            if value is not None and (not isinstance(value, int) or value < 1):
                raise GraphGaugeError(f"{name} is {value!r}. Give a whole number of 1 or more.")

    def to_json(self) -> dict[str, Any]:
        stated = {
            "split": list(self.splits),
            "task": list(self.tasks),
            "difficulty": list(self.difficulties),
            "variant": {key: list(values) for key, values in self.variants.items()},
            "limit": self.limit,
            "sample": self.sample,
            "ids": sorted(self.ids or ()),
        }
        return {name: value for name, value in stated.items() if value}

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(map(id_stem, self.ids or ()))

    def check_names(self, offered: Iterable[Problem]) -> None:
        """Refuse a name that no problem has. A few problems that cover all the names are enough."""
        problems = list(offered)
        variants = [variant for problem in problems for variant in problem.variants]
        wishes = [
            ("split", self.splits, {problem.split for problem in problems}),
            ("task", self.tasks, {problem.task for problem in problems}),
            ("difficulty", self.difficulties, {problem.difficulty for problem in problems}),
            ("variant key", list(self.variants), {key for variant in variants for key in variant}),
            *((key, values, {v[key] for v in variants if key in v}) for key, values in self.variants.items()),
        ]
        for what, names, known in wishes:
            for name in names:
                if name not in known:
                    raise GraphGaugeError(unknown(what, name, known))

    def wants(self, split: str, task: str) -> bool:
        return (not self.splits or split in self.splits) and (not self.tasks or task in self.tasks)

    def wants_variant(self, variant: Mapping[str, str]) -> bool:
        return all(variant.get(key) in values for key, values in self.variants.items())

    def choose(self, problems: Iterable[Problem], seed: int, exists: Exists = bool) -> Iterator[Problem]:
        """The selected problems, in the order given, each with only its selected variants.

        `limit` and `sample` count only those that exist.
        """
        chosen = self._filtered(problems, exists)
        return _sampled(list(chosen), self.sample, seed, exists) if self.sample else chosen

    def nothing_selected(self) -> GraphGaugeError:
        stated = self.to_json() | {key: list(values) for key, values in self.variants.items()}
        given = "; ".join(f"{name} {some(values)}" for name, values in stated.items() if isinstance(values, list))
        return GraphGaugeError(
            f"no item meets all of the selectors ({given}). "
            "Choose a --split that has such items: `graphgauge show SUITE` lists what each holds."
        )

    def _filtered(self, problems: Iterable[Problem], exists: Exists) -> Iterator[Problem]:
        taken: Counter[tuple[str, ...]] = Counter()
        for problem in problems:
            variants = list(filter(self.wants_variant, problem.variants)) if self.variants else problem.variants
            if (
                variants
                and self.wants(problem.split, problem.task)
                and (not self.difficulties or problem.difficulty in self.difficulties)
                and (self.ids is None or problem.stem in self.stems)
                and (self.limit is None or (taken[problem[:3]] < self.limit and exists(problem)))
            ):
                taken[problem[:3]] += 1
                yield problem._replace(variants=variants) if self.variants else problem


def _sampled(problems: list[Problem], rows: int, seed: int, exists: Exists) -> Iterator[Problem]:
    """A prefix of one fixed order, so that a smaller sample is inside a larger."""
    shuffled = sorted(problems, key=lambda problem: fingerprint(seed, problem.stem))
    by_size = _interleaved(shuffled, lambda problem: (*problem[:3], problem.difficulty), seed)
    chosen = set()
    for problem in _interleaved(by_size, lambda problem: problem[:3], seed):
        if rows <= 0:
            break
        if exists(problem):
            chosen.add(problem[:4])
            rows -= len(problem.variants)
    return (problem for problem in problems if problem[:4] in chosen)


def _interleaved(problems: list[Problem], stratum: Callable[[Problem], Hashable], seed: int) -> list[Problem]:
    """Reorder, so that every prefix holds the strata in proportion. Each stratum keeps its own order."""
    strata = defaultdict(list)
    for problem in problems:
        strata[stratum(problem)].append(problem)
    ranked = []
    for name, members in strata.items():
        offset = int(fingerprint(seed, name, length=8), 16) / 16**8
        ranked += [((at + offset) / len(members), problem) for at, problem in enumerate(members)]
    return [problem for _, problem in sorted(ranked, key=lambda entry: entry[0])]


def problems_of(catalog: Catalog, suite: str, selectors: Selectors, most: int | None = None) -> Iterator[Problem]:
    """A suite's problems in their stored order, with at most `most` turns of each task's difficulties."""
    spec = catalog.suites[suite]
    for name, split in spec.splits.items():
        if split.on_request and not (most or selectors.splits or selectors.ids):
            continue
        if split.mix and name in (selectors.splits or [name]):
            yield from (
                problem for problem in _mixed(catalog, suite, name, most) if selectors.wants(name, problem.task)
            )
        for task in () if split.mix else spec.tasks_of(name):
            if selectors.wants(name, task):
                prefix, count = id_prefix(spec.code or suite, name, task), split.count_of(task)
                turns, variants = catalog.turns(suite, name, task), catalog.variants(suite, name, task)
                kinds = [(turn.difficulty, [variant | turn.facets for variant in variants]) for turn in turns]
                for number in range(min(count, (most or count) * len(turns))):
                    difficulty, own = kinds[number % len(turns)]
                    yield Problem(suite, name, task, number, difficulty, f"{prefix}-{number}", own)


def _mixed(catalog: Catalog, suite: str, name: str, most: int | None) -> Iterator[Problem]:
    """Tasks and sizes are spread evenly, and the questions about one graph follow each other, so it is drawn once."""
    spec, split = catalog.suites[suite], catalog.suites[suite].splits[name]
    cells = [(task, size, count) for task, mixed in split.mix.items() for size, count in mixed.counts.items()]
    places = sorted(
        (turn / cell[2], at, turn) for at, cell in enumerate(cells) for turn in range(min(cell[2], most or cell[2]))
    )
    prefixes = {task: id_prefix(spec.code or suite, name, task) for task in spec.tasks_of(name)}
    variants = {
        (host, task): [variant | {"problem": host} for variant in catalog.variants(suite, name, task)]
        for host in split.mix
        for task in prefixes
    }
    numbers: Counter[str] = Counter()
    for _, cell, turn in places:
        host, size, _ = cells[cell]
        if split.count and numbers[host] >= split.count:
            continue
        for at, task in enumerate(asked := [host, *split.also]):
            if task in prefixes:
                stem, about = f"{prefixes[task]}-{numbers[task]}", Host(host, turn, asked[:at].count(task))
                yield Problem(suite, name, task, numbers[task], size, stem, variants[host, task], about)
            numbers[task] += 1


def read_ids(path: Path) -> frozenset[str]:
    """One id a line. Blank lines, quotes and a header `id` are ignored."""
    ids = {line.strip().strip("\"',;") for line in read_text(path).splitlines()} - {"", "id", "ID", "Id"}
    if not ids:
        raise GraphGaugeError(f"{path}: there are no ids in it. Write one id on each line.")
    return frozenset(ids)
