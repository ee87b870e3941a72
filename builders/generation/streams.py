"""Draw the problems of a generation task, no two with the same constraints.

A problem's outline is its size and its constraint types, which take no graph to choose. Problems with different
outlines cannot be alike, so each has to be compared only with the few earlier problems that have its own.
"""

import itertools
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from graphgauge.builders.problem import DEFAULT_SEED, Problem, Series, stream_of
from graphgauge.builders.sources.samplers.opening import most_edges_of, sampler_of
from graphgauge.builders.sources.source import Source
from graphgauge.builders.sources.train_test import role_of, role_of_fingerprint

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import Choice
from graphgauge.catalog.suite_specs import EndlessSplit
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.graph import Graph
from graphgauge.core.ids import fingerprint
from graphgauge.core.requirements import Requirement
from graphgauge.core.rng import Rng

from .constraining import StoredConstraint, attributes_read, draw_constraint
from .outlines import pick_choices
from .screening import falls_to_a_shortcut, has_a_needless_constraint
from .witnesses import Witness

# A task is refused if it has none of so many problems.
_PROBLEMS_TRIED = 30


class WitnessSample(NamedTuple):
    """What a source gives a generation task."""

    witness: Witness
    #: The constraints that the instruction states. The first is the size.
    stated: list[StoredConstraint]
    #: The attributes that the constraints read, which a reply must give.
    attributes: list[str]
    #: The name of the run of samples that it belongs to.
    sequence: str


class _Group(NamedTuple):
    """What the outlines of two problems must share for them to be alike."""

    size: int
    constraint_types: tuple[str, ...]


class _Outline(NamedTuple):
    size: int
    choices: Sequence[Choice]
    group: _Group


class _Avoided(NamedTuple):
    """The first problems of another stream, none of which may be repeated."""

    stream: "WitnessStream"
    problem_count: int


def witness_source(catalog: Catalog, series: Series, seed: int) -> "WitnessStream":
    """Return the stream of a series. Training problems never repeat a problem of the test split."""
    suite = catalog.suites[series.suite]
    role = suite.splits[series.split].role
    declared = {
        name: split
        for name, split in suite.splits.items()
        if series.task in suite.tasks_of(name) and not isinstance(split, EndlessSplit)
    }
    both_roles = len({split.role for split in declared.values()}) > 1
    avoided = []
    # A task that is only tested may have any instruction, so training on it avoids those very problems.
    for name, split in declared.items():
        if split.role != role and not both_roles:
            stream = witness_source(catalog, series._replace(split=name), DEFAULT_SEED)
            avoided.append(_Avoided(stream, split.count_of(series.task)))
    sequence = f"{stream_of(catalog, series, seed)}/{series.task}"
    # Each row of an endless split has a stream of its own, which would only push the others out of the cache.
    open_stream = WitnessStream if isinstance(suite.splits[series.split], EndlessSplit) else _kept_stream
    return open_stream(catalog, series.task, sequence, role, both_roles, tuple(avoided))


class WitnessStream(Source[WitnessSample]):
    """The problems of one task in one stream.

    With `both_roles`, the task is in training and in test splits, which then share no instruction and no molecule.
    """

    def __init__(
        self, catalog: Catalog, task: str, sequence: str, role: str, both_roles: bool, avoided: Sequence[_Avoided]
    ) -> None:
        self._catalog = catalog
        self._task = catalog.generation(task)
        self._place = catalog.tasks.at(task)
        self._sequence = sequence
        self._role = role
        self._both_roles = both_roles
        self._avoided = avoided
        self._most_edges = most_edges_of(catalog, self._task.source)
        self._sampler = sampler_of(catalog, self._task.source)
        self._sizes = list(self._sampler.sizes)
        self._cumulative_weights = list(itertools.accumulate(self._sampler.sizes.values()))
        self._outlines: list[_Outline] = []
        self._numbers_in: dict[_Group, list[int]] = defaultdict(list)
        #: The hash of each drawn problem's constraints, or None where there is no problem.
        self._hashes: dict[int, str | None] = {}
        self._latest_number = -1
        self._latest_sample: WitnessSample | None = None

    def has(self, problem: Problem) -> bool:
        """Tell whether the problem's outline still gives constraints that no earlier problem has."""
        return self.sample(problem) is not None

    def sample(self, problem: Problem) -> WitnessSample | None:
        """Return a problem's witness and stated constraints, or None if its outline is used up."""
        number = problem.number
        if number != self._latest_number:
            self._make_outlines(number + 1)
            taken, used_up = self._hashes_in(self._outlines[number].group, number)
            self._latest_sample = None if used_up else self._draw(number, taken)
            self._latest_number = number
            if self._latest_sample is None:
                self._refuse_if_shortcuts_always_win()
        return self._latest_sample

    def _refuse_if_shortcuts_always_win(self) -> None:
        """Stop the job if the task has demanding constraints, and none of its first problems can be drawn."""
        task = self._task
        if not any(choice.demanding for choice in (*task.always, *task.choices)):
            return
        self._make_outlines(_PROBLEMS_TRIED)
        for number, outline in enumerate(self._outlines[:_PROBLEMS_TRIED]):
            _, used_up = self._hashes_in(outline.group, number + 1)
            if not used_up:
                return
        raise GraphGaugeError(
            f"{self._place}: none of the first {_PROBLEMS_TRIED} problems has `demanding` constraints that suit a "
            f"witness and defeat every shortcut, in {task.tries} tries each. If the data is your own, give more varied "
            "data, or name version 1 of the suite. Otherwise mark other constraints, or list fewer shortcuts."
        )

    def _make_outlines(self, count: int) -> None:
        """Choose the outlines of the first `count` problems, as far as they are not chosen yet."""
        for number in range(len(self._outlines), count):
            outline = self._outline(number)
            self._outlines.append(outline)
            self._numbers_in[outline.group].append(number)

    def _outline(self, number: int) -> _Outline:
        """Choose a problem's size, and as many constraint types as its difficulty states."""
        task = self._task
        rng = Rng(self._sequence, number, "recipe")
        size = self._sizes[bisect(self._cumulative_weights, rng.random() * self._cumulative_weights[-1])]
        difficulty = task.difficulties[task.turns[number % len(task.turns)]]
        count = rng.integer(*difficulty.constraints)
        choices = pick_choices(task, size, count, rng)
        types = sorted(choice.type for choice in choices if self._tells_items_apart(choice.implied))
        return _Outline(size, choices, _Group(size, tuple(types)))

    def _tells_items_apart(self, implied: bool) -> bool:
        """Tell whether a constraint makes an item new. An implied one does not, if the task wants independent ones."""
        return not (implied and self._task.independent)

    def _hashes_in(self, group: _Group, count: int) -> tuple[set[str], bool]:
        """Return the constraint hashes of those among the first `count` problems that have this size and these types.

        Return too whether one of them found no new constraints, after which no more of them are drawn.
        """
        self._make_outlines(count)
        taken: set[str] = set()
        for other in self._avoided:
            its_hashes, _ = other.stream._hashes_in(group, other.problem_count)
            taken |= its_hashes
        for earlier in self._numbers_in[group]:
            if earlier >= count:
                break
            if earlier not in self._hashes:
                self._draw(earlier, taken)
            constraints_hash = self._hashes[earlier]
            if constraints_hash is None:
                return taken, True
            taken.add(constraints_hash)
        return taken, False

    def _draw(self, number: int, taken: set[str]) -> WitnessSample | None:
        """Draw witnesses until one gives constraints whose hash is not taken, and record that hash."""
        rng = Rng(self._sequence, number)
        size, choices, _ = self._outlines[number]
        read = attributes_read(self._catalog, [*choices, *self._task.hidden])
        attributes = [name for name in self._task.attributes if name in read]
        wanted = {*attributes, *(choice.type for choice in choices)}
        self._hashes[number] = None
        for _ in range(self._task.tries):
            witness = self._sampler.draw(rng, size, wanted)
            if witness is None or not self._may_use(witness):
                continue
            if isinstance(witness, Graph):
                witness = witness.with_attributes(attributes)
            constraints = self._constraints(choices, witness, size, rng)
            if not constraints:
                continue
            constraints_hash = self._hash_of(constraints)
            is_new = constraints_hash not in taken and self._has_our_role(constraints_hash)
            if is_new and not self._gives_free_points(choices, witness, constraints):
                self._hashes[number] = constraints_hash
                return WitnessSample(witness, constraints, attributes, self._sequence)
        return None

    def _gives_free_points(
        self, choices: Sequence[Choice], witness: Witness, constraints: Sequence[StoredConstraint]
    ) -> bool:
        """Tell whether one of the constraints follows from the others, or a shortcut meets them."""
        if has_a_needless_constraint(self._catalog, self._task, witness, constraints):
            return True
        return falls_to_a_shortcut(self._catalog, self._task, witness, choices, constraints)

    def _has_our_role(self, hash_text: str) -> bool:
        """Tell whether this stream may use the molecule or the constraints that have this hash."""
        return not self._both_roles or role_of_fingerprint(hash_text) == self._role

    def _may_use(self, witness: Witness) -> bool:
        """Tell whether a witness has the stream's role, and has edges but not too many."""
        if isinstance(witness, str):
            return self._has_our_role(fingerprint(witness))
        if not 0 < len(witness.edges) <= self._most_edges:
            return False
        # A complete graph is the same however it is shuffled, so both roles may use it.
        is_complete = 2 * len(witness.edges) == len(witness.nodes) * (len(witness.nodes) - 1)
        return is_complete or role_of(witness) == self._role

    def _constraints(self, choices: Sequence[Choice], witness: Witness, size: int, rng: Rng) -> list[StoredConstraint]:
        """Set a constraint for each choice. There are none if a choice does not suit, or two bound the same thing."""
        constraints = []
        for choice in choices:
            stored = draw_constraint(self._catalog, self._task, choice, witness, size, rng)
            if not stored:
                return []
            constraints.append(stored)
        requirements = [Requirement.from_json(stored) for stored in constraints]
        bounded = {(requirement.type, requirement.subject) for requirement in requirements}
        return constraints if len(bounded) == len(choices) else []

    def _hash_of(self, constraints: Sequence[StoredConstraint]) -> str:
        """Return a hash that two lists of constraints share if they mean the same."""
        telling = [stored for stored in constraints if self._tells_items_apart("implied" in stored)]
        meanings = [str(self._catalog.requirement(stored)) for stored in telling]
        return fingerprint(*sorted(meanings))


# A stream remembers its earlier problems, so it is kept.
_kept_stream = lru_cache(maxsize=32)(WitnessStream)
