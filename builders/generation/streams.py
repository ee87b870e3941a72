"""Draw the problems of a generation task, no two with the same constraints.

A problem's recipe is its size and its constraint types, which take no graph to choose. Problems of different recipes
cannot be alike, so each has to be compared only with the few earlier problems of its own recipe.
"""

import itertools
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from graphgauge.builders.sources.data_files import fetch
from graphgauge.builders.sources.random_graphs import role_of
from graphgauge.builders.sources.samplers.sampler import SAMPLER, Sampler

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import Choice
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.graph import Graph
from graphgauge.core.ids import fingerprint
from graphgauge.core.requirements import Requirement
from graphgauge.core.rng import Rng

from .constraining import Stored, attributes_read, stated
from .witnesses import Witness

# A recipe that gives nothing new in this many tries is used up.
_TRIES = 60


class Drawn(NamedTuple):
    witness: Witness
    stated: list[Stored]
    attributes: list[str]


class Recipe(NamedTuple):
    size: int
    choices: Sequence[Choice]


@lru_cache(maxsize=16)
def sampler_of(catalog: Catalog, name: str) -> Sampler:
    source = catalog.sampled_source(name)
    data = [fetch(file, catalog.sources.origins[name].path.parent) for file in source.files]
    try:
        made: Sampler = catalog.registry.get(SAMPLER, source.sampler)(source, data)
    except GraphGaugeError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise GraphGaugeError(
            f"{catalog.sources.at(name, 'files')}: these are not the files that the sampler {source.sampler} reads "
            f"({type(error).__name__}: {error}). Give them in the format and order of the built-in source."
        ) from error
    if not made.sizes:
        raise GraphGaugeError(
            f"{data[0].path if data else name}: nothing in it has {source.nodes[0]} to {source.nodes[1]} nodes. "
            f"Give other data, or widen `nodes` in a copy of sources/{name}.yaml and pass its folder as --specs."
        )
    return made


class Stream:
    """The problems of one task under one key. With `shared`, the other role draws from the task too.

    None is like one of the first so many problems of an `avoided` stream.
    """

    def __init__(
        self, catalog: Catalog, task: str, key: str, role: str, shared: bool, avoided: Sequence[tuple["Stream", int]]
    ) -> None:
        self.catalog, self.key, self.role, self.shared, self.avoided = catalog, key, role, shared, avoided
        self.task = catalog.generation(task)
        self.source, self.sampler = catalog.sampled_source(self.task.source), sampler_of(catalog, self.task.source)
        self._sizes = list(self.sampler.sizes)
        self._chances = list(itertools.accumulate(self.sampler.sizes.values()))
        self._recipes: list[Recipe] = []
        self._groups: dict[tuple[object, ...], list[int]] = defaultdict(list)
        # The digest of each problem's constraints, or None where there is no problem.
        self._digests: dict[int, str | None] = {}
        self._latest: tuple[int, Drawn | None] = (-1, None)

    def problem(self, number: int) -> Drawn | None:
        if self._latest[0] != number:
            self._plan(number + 1)
            taken, used_up = self._taken(_group_of(self._recipes[number]), number)
            self._latest = (number, None if used_up else self._draw(number, taken))
        return self._latest[1]

    def _plan(self, count: int) -> None:
        for number in range(len(self._recipes), count):
            self._recipes.append(self._recipe(number))
            self._groups[_group_of(self._recipes[number])].append(number)

    def _taken(self, group: tuple[object, ...], count: int) -> tuple[set[str], bool]:
        """The digests of a group among the first problems, and whether it gives no more."""
        self._plan(count)
        taken = {digest for other, its_count in self.avoided for digest in other._taken(group, its_count)[0]}
        for earlier in itertools.takewhile(count.__gt__, self._groups[group]):
            if earlier not in self._digests:
                self._draw(earlier, taken)
            if (digest := self._digests[earlier]) is None:
                return taken, True
            taken.add(digest)
        return taken, False

    def _recipe(self, number: int) -> Recipe:
        rng, turns = Rng(self.key, number, "recipe"), self.task.turns
        size = self._sizes[bisect(self._chances, rng.random() * self._chances[-1])]
        count = rng.integer(*self.task.difficulties[turns[number % len(turns)]].constraints)
        choices = [choice for choice in self.task.always if choice.fewest_nodes <= size]
        pool = [at for at, c in enumerate(self.task.choices) if c.fewest_nodes <= size for _ in range(c.weight)]
        picked = list(dict.fromkeys(rng.shuffled(pool)))[: max(count - len(choices), 0)]
        return Recipe(size, [*choices, *(self.task.choices[at] for at in picked)])

    def _draw(self, number: int, taken: set[str]) -> Drawn | None:
        rng, (size, choices) = Rng(self.key, number), self._recipes[number]
        read = attributes_read(self.catalog, [*choices, *self.task.hidden])
        attributes = [name for name in self.task.attributes if name in read]
        wanted = {*attributes, *(choice.type for choice in choices)}
        self._digests[number] = None
        for _ in range(_TRIES):
            witness = self.sampler.draw(rng, size, wanted)
            if witness is None or not self._may_use(witness):
                continue
            witness = witness.with_attributes(attributes) if isinstance(witness, Graph) else witness
            constraints = self._constraints(choices, witness, rng)
            digest = self._digest(constraints)
            # Train and test share no instruction either.
            if digest and digest not in taken and not (self.shared and _side(digest) != self.role):
                self._digests[number] = digest
                return Drawn(witness, constraints, attributes)
        return None

    def _may_use(self, witness: Witness) -> bool:
        if isinstance(witness, str):
            return not self.shared or _side(fingerprint(witness)) == self.role
        # A fixed shape, such as a complete graph, cannot be shuffled to the other side.
        fixed = 2 * len(witness.edges) == len(witness.nodes) * (len(witness.nodes) - 1)
        return 0 < len(witness.edges) <= self.source.most_edges and (fixed or role_of(witness) == self.role)

    def _constraints(self, choices: Sequence[Choice], witness: Witness, rng: Rng) -> list[Stored]:
        found = (stated(self.catalog, self.task, choice, witness, rng) for choice in choices)
        constraints = [stored for stored in itertools.takewhile(bool, found) if stored]
        subjects = {Requirement.from_json(stored)[:2] for stored in constraints}
        return constraints if len(subjects) == len(choices) else []

    def _digest(self, constraints: Sequence[Stored]) -> str | None:
        return fingerprint(*sorted(map(str, map(self.catalog.requirement, constraints)))) if constraints else None


def _group_of(recipe: Recipe) -> tuple[object, ...]:
    return (recipe.size, *sorted(choice.type for choice in recipe.choices))


def _side(digest: str) -> str:
    return "test" if int(digest, 16) & 1 else "train"
