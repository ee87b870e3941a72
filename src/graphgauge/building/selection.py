"""The selectors, which mean the same for a suite that is not built yet and for a release."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from graphgauge.builders.problem import Problem, size_in_number
from graphgauge.core.errors import GraphGaugeError, first_few, unknown
from graphgauge.core.ids import fingerprint, id_stem, parse_id
from graphgauge.core.item import UNSTATED_VARIANT, Variant
from graphgauge.core.json_values import Json
from graphgauge.core.sizes import FEWEST_NODES, MOST_NODES, nodes_in
from graphgauge.files.text import read_text

#: Tells whether a problem's source has a sample for it.
Exists = Callable[[Problem], bool]

#: For the start of some ids, the sizes that they are resized to. None stands for the problems that a split lists.
SizesByPrefix = Mapping[str, Set[int | None]]

_KEYS_OF_A_GRAPHS_TEXT = ("encoding", "labels", "edge_order")
_OFFSET_DIGITS = 8
_MOST_DIGITS = 20


def _always_exists(problem: Problem) -> bool:
    return True


@dataclass(frozen=True)
class Selectors:
    """Which items a job is about. Several values of one selector, or of one variant key, mean any of them."""

    splits: Sequence[str] = ()
    tasks: Sequence[str] = ()
    difficulties: Sequence[str] = ()
    variants: Mapping[str, Sequence[str]] = field(default_factory=dict)
    #: The most problems of each task in each split.
    limit: int | None = None
    #: About how many rows in all, spread over the tasks and difficulties.
    sample: int | None = None
    ids: frozenset[str] | None = None
    #: Numbers of nodes. They take the place of the sizes that a split lists.
    nodes: Sequence[int] = ()
    #: Where no sizes and no ids are selected, the sizes that a submission has replies to.
    answered_sizes: SizesByPrefix | None = None
    #: Only a set has skills. `choose` does not apply them, since a problem does not know its skill.
    skills: Sequence[str] = ()

    def __post_init__(self) -> None:
        for name, value in (("limit", self.limit), ("sample", self.sample)):
            if value is not None and (not isinstance(value, int) or value < 1):
                raise GraphGaugeError(f"{name} is {value!r}. Give a whole number of 1 or more.")
        _check_sizes(self.nodes)
        if self.nodes and self.difficulties:
            raise GraphGaugeError("--nodes takes the place of the suite's difficulties. Leave out it or --difficulty.")

    def to_json(self) -> dict[str, Json]:
        """Return the selectors that are set, as a manifest or a run records them."""
        selectors: dict[str, Json] = {
            "skill": list(self.skills),
            "split": list(self.splits),
            "task": list(self.tasks),
            "difficulty": list(self.difficulties),
            "nodes": [*sorted(self.nodes)],
            "variant": {key: list(values) for key, values in self.variants.items()},
            "limit": self.limit,
            "sample": self.sample,
            "ids": sorted(self.ids or ()),
            "answered_nodes": [*sorted({n for sizes in (self.answered_sizes or {}).values() for n in sizes if n})],
        }
        return {name: value for name, value in selectors.items() if value}

    @cached_property
    def stems(self) -> frozenset[str]:
        """The stems of the selected ids, which say what problems they are of."""
        return frozenset(map(id_stem, self.ids or ()))

    @cached_property
    def _sizes_by_prefix(self) -> SizesByPrefix | None:
        return sizes_by_prefix(self.ids) if self.ids else self.answered_sizes

    def sizes_for(self, prefix: str) -> Set[int | None]:
        """Return the sizes that are wanted of the problems whose ids start so. None stands for all the listed ones."""
        if self.nodes:
            return set(self.nodes)
        if self._sizes_by_prefix is None:
            return {None}
        return self._sizes_by_prefix.get(prefix, set())

    def check_skills(self, known: Collection[str]) -> None:
        """Refuse a selected skill that is not among these. Items that are of no set have none."""
        if self.skills and not known:
            raise GraphGaugeError(
                "--skill chooses a part of a set, such as gauge, and these items are of no set. "
                "Name one from `graphgauge list sets`, or choose with --task."
            )
        _refuse_unknown("skill", self.skills, set(known))

    def wants_skill(self, skill: str) -> bool:
        """Tell whether a skill of a set is selected."""
        return not self.skills or skill in self.skills

    def check_names(self, offered: Iterable[Problem], of_a_set: bool = False) -> None:
        """Refuse a selected name that no problem has. A few problems that cover all the names are enough."""
        problems = list(offered)
        variants = [{**UNSTATED_VARIANT, **variant} for problem in problems for variant in problem.variants]
        _refuse_unknown("split", self.splits, {problem.split for problem in problems})
        _refuse_unknown("task", self.tasks, {problem.task for problem in problems})
        _refuse_unknown_difficulties(self.difficulties, {problem.difficulty for problem in problems})
        _refuse_unknown("variant key", self.variants, {key for variant in variants for key in variant})
        for key, values in self.variants.items():
            known = {variant[key] for variant in variants if key in variant}
            for value in values:
                if value not in known:
                    advice = "" if of_a_set else _how_to_add({key: [value]})
                    raise GraphGaugeError(unknown(key, value, known) + advice)

    def wants(self, split: str, task: str) -> bool:
        """Tell whether both a split and a task are selected."""
        return (not self.splits or split in self.splits) and (not self.tasks or task in self.tasks)

    def wants_variant(self, variant: Variant) -> bool:
        """Tell whether a variant has one of the selected values for every selected key."""
        return all(variant.get(key, UNSTATED_VARIANT.get(key)) in values for key, values in self.variants.items())

    def choose(self, problems: Iterable[Problem], seed: int, exists: Exists = _always_exists) -> Iterator[Problem]:
        """Return the selected problems, in the order given, each with only its selected variants.

        `limit` and `sample` count only those that exist.
        """
        chosen = self._filtered(problems, exists)
        return _sampled(list(chosen), self.sample, seed, exists) if self.sample else chosen

    def nothing_selected(self, of_a_set: bool = False) -> GraphGaugeError:
        """Return the error to raise when no item meets all of the selectors."""
        selectors = self.to_json() | {key: list(values) for key, values in self.variants.items()}
        given = "; ".join(
            f"{name} {first_few(values)}" for name, values in selectors.items() if isinstance(values, list)
        )
        if of_a_set:
            return GraphGaugeError(
                f"no item meets all of the selectors ({given}). `graphgauge show SET` lists what each skill holds."
            )
        return GraphGaugeError(
            f"no item meets all of the selectors ({given}). "
            "Choose a --split that has such items: `graphgauge show SUITE` lists what each holds."
            + _how_to_add(self.variants)
        )

    def _filtered(self, problems: Iterable[Problem], exists: Exists) -> Iterator[Problem]:
        """Apply every selector but `sample`."""
        taken: dict[tuple[str, str, str], int] = defaultdict(int)
        for problem in problems:
            # Under a limit, most problems stop here. So this is a plain tuple, which is quicker to make than a Series.
            series = (problem.suite, problem.split, problem.task)
            if taken[series] == self.limit:
                continue
            variants = list(filter(self.wants_variant, problem.variants)) if self.variants else problem.variants
            if not (variants and self._wants_problem(problem)):
                continue
            if self.limit is not None and not exists(problem):
                continue
            taken[series] += 1
            yield problem._replace(variants=variants) if self.variants else problem

    def _wants_problem(self, problem: Problem) -> bool:
        return (
            self.wants(problem.split, problem.task)
            and (not self.difficulties or problem.difficulty in self.difficulties)
            and (not self.nodes or nodes_in(problem.difficulty) in self.nodes)
            and (self.ids is None or problem.stem in self.stems)
        )


def read_ids(path: Path) -> frozenset[str]:
    """Read a file with one id on each line. Blank lines, quotes and a header `id` are ignored."""
    ids = {line.strip().strip("\"',;") for line in read_text(path).splitlines()} - {"", "id", "ID", "Id"}
    if not ids:
        raise GraphGaugeError(f"{path}: there are no ids in it. Write one id on each line.")
    return frozenset(ids)


def sizes_by_prefix(ids: Iterable[str]) -> dict[str, set[int | None]]:
    """Return, for each start of these ids, the sizes that their problems are resized to, with None for listed ones."""
    sizes: dict[str, set[int | None]] = {}
    for identifier in ids:
        prefix, number, _ = parse_id(identifier)
        is_number = number.isascii() and number.isdecimal() and len(number) <= _MOST_DIGITS
        sizes.setdefault(prefix, set()).add(size_in_number(int(number)) if is_number else None)
    return sizes


def _check_sizes(sizes: Sequence[int]) -> None:
    """Refuse a number of nodes that no graph has, or that is given twice. Each task's range is checked later."""
    for nodes, times in Counter(sizes).items():
        if abs(nodes) >= 10**_MOST_DIGITS:
            raise GraphGaugeError(f"--nodes has over {_MOST_DIGITS} digits. No task takes more than {MOST_NODES:,}.")
        if nodes < 1:
            raise GraphGaugeError(f"--nodes is {nodes}. Give a whole number of {FEWEST_NODES} or more.")
        if times > 1:
            raise GraphGaugeError(f"--nodes has {nodes:,} more than once. Give each size once.")


def _refuse_unknown(what: str, names: Iterable[str], known: set[str]) -> None:
    for name in names:
        if name not in known:
            raise GraphGaugeError(unknown(what, name, known))


def _how_to_add(variants: Mapping[str, Sequence[str]]) -> str:
    """Say how to ask a suite in a way of writing graphs that it lacks. It is empty for other keys of a variant."""
    wanted = [f"{key}: [{', '.join(values)}]" for key, values in variants.items() if key in _KEYS_OF_A_GRAPHS_TEXT]
    if not wanted:
        return ""
    return (
        " To ask a suite in a variant that it lacks, write my_specs/suites/SUITE.yaml with the lines `extends: SUITE` "
        f"and `variants: [{{{', '.join(wanted)}}}]`, and pass --specs my_specs."
    )


def _refuse_unknown_difficulties(names: Sequence[str], known: set[str]) -> None:
    """Refuse a difficulty that is not listed. One that stands for a number of nodes has a selector of its own."""
    for name in names:
        if name not in known and (nodes := nodes_in(name)):
            raise GraphGaugeError(f"the difficulty {name} is not listed. Ask for that size with --nodes {nodes}.")
    _refuse_unknown("difficulty", names, known)


def _sampled(problems: list[Problem], row_count: int, seed: int, exists: Exists) -> Iterator[Problem]:
    """Take problems with about so many rows from the start of one fixed order, so a smaller sample is in a larger."""
    shuffled = sorted(problems, key=lambda problem: fingerprint(seed, problem.stem))
    by_difficulty = _interleaved(shuffled, lambda problem: (*problem.series, problem.difficulty), seed)
    by_task = _interleaved(by_difficulty, lambda problem: tuple(problem.series), seed)
    chosen = set()
    for problem in by_task:
        if row_count <= 0:
            break
        if exists(problem):
            chosen.add((problem.series, problem.number))
            row_count -= len(problem.variants)
    return (problem for problem in problems if (problem.series, problem.number) in chosen)


def _interleaved(problems: list[Problem], group_of: Callable[[Problem], tuple[str, ...]], seed: int) -> list[Problem]:
    """Reorder problems so that every prefix holds their groups in proportion. Each group keeps its own order."""
    groups = defaultdict(list)
    for problem in problems:
        groups[group_of(problem)].append(problem)
    ranked = []
    for name, members in groups.items():
        # A random offset from 0 to 1 keeps the groups from all starting at once.
        offset = int(fingerprint(seed, name, length=_OFFSET_DIGITS), 16) / 16**_OFFSET_DIGITS
        ranked += [((at + offset) / len(members), problem) for at, problem in enumerate(members)]
    ranked.sort(key=lambda entry: entry[0])
    return [problem for _, problem in ranked]
