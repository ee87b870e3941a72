"""Fill the places of a set with rows, and apply the selectors to those.

The places are filled in the set's order, and only then is anything selected. So a part of a set has the same rows as
the whole, whatever chose it.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Generic, NamedTuple, NoReturn, TypeVar

from graphgauge.builders.problem import Problem
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.set_specs import ItemSet
from graphgauge.core.errors import GraphGaugeError, first_few
from graphgauge.core.ids import fingerprint
from graphgauge.core.item import Row
from graphgauge.core.sizes import nodes_in, size_name

from .pipeline import make_rows
from .planning import check_seed, prepare
from .rewrites import check_stored_rewrites
from .selection import Selectors
from .set_places import Place, places_of

Kept = TypeVar("Kept")

_MOST_SPARES_TRIED = 200
_SIZES_SHOWN = 40


class RowFacts(NamedTuple):
    """What decides whether a set takes a row, and whether selectors do."""

    id: str
    prompt_length: int
    nodes: int
    #: Two rows share a graph if they share any of these.
    graph_keys: frozenset[str]


class Member(NamedTuple, Generic[Kept]):
    """An item of a set. `kept` is its row, or tells where that is."""

    skill: str
    problem: Problem
    facts: RowFacts
    kept: Kept


#: Makes and proves the row of each problem, in order. It gives None for a problem that its source has no sample for.
MakeRows = Callable[[Sequence[Problem]], Iterable[tuple[RowFacts, Kept] | None]]


def facts_of(row: Row) -> RowFacts:
    """Return the facts of a row. Its `graph_id` outlasts renaming the nodes, and the other key reordering the edges."""
    keys = {row["graph_id"]}
    graph = json.loads(row["graph"] or "{}")
    # Without edges it only names the nodes, as where the edges are to be made.
    if graph.get("edges"):
        ends = [list(map(str, edge[:2])) for edge in graph["edges"]]
        edges = sorted(ends if graph["directed"] else map(sorted, ends))
        keys.add(fingerprint(graph["directed"], sorted(map(str, graph["nodes"])), edges))
    return RowFacts(row["id"], len(row["prompt"]), row["num_nodes"], frozenset(keys))


class SetPlan:
    """The places of a set, for one job. Faults of the spec and bad selectors are refused before anything is drawn.

    With `first`, the job needs only so many of the selected items.
    """

    def __init__(
        self, catalog: Catalog, item_set: ItemSet, selectors: Selectors, seed: int, first: int | None = None
    ) -> None:
        check_seed(seed)
        self._catalog = catalog
        self._set = item_set
        self._selectors = selectors
        self._seed = seed
        self._all_places = places_of(catalog, item_set)
        selectors.check_skills(item_set.spec.skills)
        selectors.check_names((place.problem for place in self._all_places), of_a_set=True)
        may_want = replace(selectors, limit=None, sample=None, ids=None, nodes=())
        #: The places that the selectors may choose. Some of them can choose only once the rows are made.
        self.wanted = [
            place
            for place in self._all_places
            if selectors.wants_skill(place.skill) and any(may_want.choose([place.problem], seed))
        ]
        if not self.wanted:
            raise selectors.nothing_selected(of_a_set=True)
        #: The places to fill. No place after the last wanted one has a say in the earlier ones.
        self.places = self._all_places
        if not (selectors.ids or selectors.nodes):
            self.places = self.places[: self.places.index(self.wanted[:first][-1]) + 1]

    def prepare(self) -> None:
        """Get all that the problems need, so that a missing file stops the job at its start."""
        check_stored_rewrites(self._catalog, self._set.suites)
        prepare(self._catalog, sorted((place.problem for place in self.places), key=lambda one: one.series), self._seed)

    def rows(self) -> list[Member[Row]]:
        """Make the rows in this process, and return the selected ones in the order in which a release stores them."""

        def make(problems: Sequence[Problem]) -> Iterator[tuple[RowFacts, Row] | None]:
            for problem in problems:
                rows = make_rows(self._catalog, problem, self._seed)
                yield (facts_of(rows[0]), rows[0]) if rows else None

        self.prepare()
        return self.members(make)

    def members(self, make: MakeRows[Kept]) -> list[Member[Kept]]:
        """Fill the places by `make`, and return the selected items in the order in which a release stores them."""
        members = list(self._fill(make))
        suites = self._set.suites
        members.sort(key=lambda member: (suites.index(member.problem.suite), member.problem.split))
        return self._selected(members)

    def _fill(self, make: MakeRows[Kept]) -> Iterator[Member[Kept]]:
        """Yield an item for each place: the first of its problems that has a new graph and a short enough prompt."""
        taken_stems = {place.problem.stem for place in self._all_places}
        graph_keys: set[str] = set()
        longest = self._set.spec.longest_prompt

        def fits(facts: RowFacts) -> bool:
            return graph_keys.isdisjoint(facts.graph_keys) and (longest is None or facts.prompt_length <= longest)

        first_tries = list(make([place.problem for place in self.places]))
        for place, made in zip(self.places, first_tries, strict=True):
            problem = place.problem
            spares = islice(place.spares(taken_stems), _MOST_SPARES_TRIED)
            while made is None or not fits(made[0]):
                problem = next(spares, None) or self._refuse_to_fill(place)
                taken_stems.add(problem.stem)
                prepare(self._catalog, [problem], self._seed)
                [made] = make([problem])
            graph_keys |= made[0].graph_keys
            yield Member(place.skill, problem, *made)

    def _refuse_to_fill(self, place: Place) -> NoReturn:
        problem = place.problem
        longest = self._set.spec.longest_prompt
        needs = "a graph of their own" + (f" and a prompt of at most {longest:,} characters" if longest else "")
        raise GraphGaugeError(
            f"{place.at}: with the seed {self._seed}, {problem.suite}/{problem.split} has too few problems of "
            f"{problem.task} at the size {problem.difficulty} that have {needs}. Lower `count`, or choose other sizes."
        )

    def _selected(self, members: Sequence[Member[Kept]]) -> list[Member[Kept]]:
        """Return the items that the selectors choose, as they would of a release of the whole set."""
        selectors = self._selectors
        in_skills = [member for member in members if selectors.wants_skill(member.skill)]
        problems = [member.problem for member in in_skills]
        if selectors.nodes:
            problems = [member.problem._replace(difficulty=size_name(_nodes_of(member))) for member in in_skills]
            self._check_sizes([member for member in in_skills if selectors.wants(*member.problem.series[1:])])
        if absent := sorted((selectors.ids or set()) - {member.facts.id for member in members}):
            raise GraphGaugeError(
                f"{len(absent):,} of the ids are not in {self._set.name}: {first_few(absent, 3)}. "
                "Use the seed and the specs that made them."
            )
        stems = {problem.stem for problem in selectors.choose(problems, self._seed)}
        if not stems:
            raise selectors.nothing_selected(of_a_set=True)
        return [member for member in in_skills if member.problem.stem in stems]

    def _check_sizes(self, members: Sequence[Member[Kept]]) -> None:
        """Refuse a selected number of nodes that none of these items has."""
        sizes = set(map(_nodes_of, members))
        if absent := sorted(set(self._selectors.nodes) - sizes):
            raise GraphGaugeError(
                f"no selected item of {self._set.name} has {first_few(absent)} nodes. The sizes that there are: "
                f"{first_few(sorted(sizes), _SIZES_SHOWN)}. For another, name a suite in place of the set."
            )


def _nodes_of(member: Member[Kept]) -> int:
    return nodes_in(member.problem.difficulty) or member.facts.nodes
