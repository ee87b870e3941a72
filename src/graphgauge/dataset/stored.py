"""Open a release on disk, and read the rows that selectors choose."""

import itertools
import json
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from graphgauge.builders.problem import Problem
from graphgauge.building.selection import Selectors
from graphgauge.catalog.spec_file import read_raw_spec
from graphgauge.catalog.versions import built_in_specs
from graphgauge.core.errors import GraphGaugeError, first_few
from graphgauge.core.ids import id_stem, parse_id
from graphgauge.core.item import Row
from graphgauge.core.registry import Registry
from graphgauge.core.releases import FIRST_RELEASE
from graphgauge.core.sizes import nodes_in, size_name

from .manifest import REBUILD, SplitRecord, read_manifest
from .shards import Span, open_shard, read_shard, spans_of

#: The name of a suite, and of one of its splits.
Split = tuple[str, str]

_PROBLEM_COLUMNS = ("id", "suite", "split", "task", "difficulty", "variant", "num_nodes")
_SIZES_SHOWN = 40
# A release has many rows and few variants.
_parse_variant = cache(json.loads)


class _ProblemKind(NamedTuple):
    """All the names of a problem that a selector can ask for. `variants` are JSON."""

    suite: str
    split: str
    task: str
    difficulty: str
    variants: tuple[str, ...]


class Release:
    """A release whose shards are all there. Their digests are checked as they are read."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = read_manifest(folder)
        self.splits: dict[Split, SplitRecord] = {}
        for suite, split, record in self.manifest.splits():
            self.splits[suite, split] = record
            for shard in record.shards:
                open_shard(folder, shard).close()

    def rows(self, splits: Collection[Split] | None = None, columns: Sequence[str] = ()) -> Iterator[Row]:
        """Yield the rows of these splits, or of all, in the release's order.

        If `columns` are named, a row has only those, and the digests are not checked.
        """
        for split, record in self.splits.items():
            if splits is None or split in splits:
                for shard in record.shards:
                    yield from read_shard(self.folder, shard, columns)

    def registry_for(self, registry: Registry) -> Registry:
        """Return the registry that gives names their meaning in this release.

        A plug-in may have a name that we added later. It keeps it, unless the release was built without plug-ins.
        """
        if not self.manifest.plugins:
            return registry.with_ours_first if registry.clashes(None) else registry
        absent = sorted(set(self.manifest.plugins) - set(registry.third_party()))
        if absent and self._own_constraints_with_our_names() - {function.name for function in registry.clashes(None)}:
            raise GraphGaugeError(
                f"{self.folder}: it was built with the plug-in {', '.join(absent)}. "
                "Install that, or name it with --plugin."
            )
        return registry

    def _own_constraints_with_our_names(self) -> set[str]:
        """Name the constraint types that we added later, and that this release defines in another way."""
        names = set()
        for key, ours in built_in_specs(None).items():
            copy = self.folder / "specs" / key.kind / f"{key.name}.yaml"
            if key.kind == "constraints" and key not in built_in_specs(FIRST_RELEASE) and copy.is_file():
                if read_raw_spec(copy).data.get("definition") != read_raw_spec(ours).data.get("definition"):
                    names.add(key.name)
        return names

    def check_digests(self, splits: Collection[Split] | None = None) -> None:
        """Read every row of these splits, or of all, and refuse the release if a shard's digest is wrong."""
        for _ in self.rows(splits):
            pass

    def ids(self) -> set[str]:
        """Return the ids of all the rows."""
        return {row["id"] for row in self.rows(columns=["id"])}

    def skills(self) -> dict[str, str]:
        """Return the skill of each row by its id. Only the rows of a set have one."""
        if self.manifest.item_set is None:
            return {}
        return {item_id: skill for skill, ids in self.manifest.item_set.skills.items() for item_id in ids}

    def spans(self) -> list[tuple[Split, Span]]:
        """Return every span (a job's worth of a shard's rows) in order, each with the split that it is in."""
        found: list[tuple[Split, Span]] = []
        for split, record in self.splits.items():
            for shard in record.shards:
                found.extend((split, span) for span in spans_of(self.folder.absolute(), shard))
        return found

    def select(self, selectors: Selectors, splits: Collection[Split]) -> set[str]:
        """Return the ids of the rows that the selectors choose within these splits.

        It is an error if they choose none, or name something that is nowhere in the release.
        """
        item_set = self.manifest.item_set
        self._check_skills(selectors)
        stems = self._chosen_stems(selectors, splits)
        chosen = {
            row["id"]
            for row in self.rows(splits, ["id", "variant"])
            if id_stem(row["id"]) in stems
            and selectors.wants_variant(_parse_variant(row["variant"]))
            and (selectors.ids is None or row["id"] in selectors.ids)
        }
        if not chosen:
            raise selectors.nothing_selected(of_a_set=item_set is not None)
        return chosen

    def _check_skills(self, selectors: Selectors) -> None:
        """Refuse a selected skill that the release has no row of."""
        item_set = self.manifest.item_set
        selectors.check_skills(item_set.sizes if item_set else ())
        if item_set and (absent := [skill for skill in selectors.skills if not item_set.skills.get(skill)]):
            raise GraphGaugeError(
                f"{self.folder}: it holds {item_set.title()}, and no item of {first_few(absent)}. "
                f"Name {item_set.name} in place of --release, or build it with that skill."
            )

    def _chosen_stems(self, selectors: Selectors, splits: Collection[Split]) -> set[str]:
        """Return the id stems of the problems chosen in these splits, and check the selectors' names and ids."""
        one_of_each_kind: dict[_ProblemKind, Problem] = {}
        unseen_ids = set(selectors.ids or ())
        sizes: set[int] = set()
        skills = self.skills()

        def problems_in_splits() -> Iterator[Problem]:
            for problem, rows in self._problems():
                variants = tuple(row["variant"] for row in rows)
                kind = _ProblemKind(problem.suite, problem.split, problem.task, problem.difficulty, variants)
                one_of_each_kind.setdefault(kind, problem)
                unseen_ids.difference_update(row["id"] for row in rows)
                if (problem.suite, problem.split) not in splits:
                    continue
                if not selectors.wants_skill(skills.get(rows[0]["id"], "")):
                    continue
                if selectors.nodes and selectors.wants(problem.split, problem.task):
                    nodes = nodes_in(problem.difficulty) or rows[0]["num_nodes"]
                    sizes.add(nodes)
                    problem = problem._replace(difficulty=size_name(nodes))
                yield problem

        stems = {problem.stem for problem in selectors.choose(problems_in_splits(), self.manifest.seed)}
        selectors.check_names(one_of_each_kind.values(), of_a_set=bool(skills))
        if unseen_ids:
            raise GraphGaugeError(
                f"{len(unseen_ids):,} of the --ids are not in {self.folder}: {first_few(sorted(unseen_ids), 3)}. "
                "Use the release that they came from."
            )
        if sizes and (absent := sorted(set(selectors.nodes) - sizes)):
            raise GraphGaugeError(
                f"{self.folder}: no selected item has {first_few(absent)} nodes. The sizes that there are: "
                f"{first_few(sorted(sizes), _SIZES_SHOWN)}. For another, build the suite with --nodes."
            )
        return stems

    def _problems(self) -> Iterator[tuple[Problem, list[Row]]]:
        """Yield each problem of the release with its rows, which have only the columns that say where they belong."""
        all_rows = self.rows(columns=_PROBLEM_COLUMNS)
        for stem, group in itertools.groupby(all_rows, lambda row: id_stem(row["id"] or "")):
            rows = list(group)
            try:
                number = int(parse_id(rows[0]["id"] or "").problem_number)
                variants = [_parse_variant(row["variant"]) for row in rows]
            except (ValueError, TypeError):
                raise GraphGaugeError(f"{self.folder}: an id or a variant cannot be read. {REBUILD}") from None
            first = rows[0]
            problem = Problem(
                first["suite"], first["split"], first["task"], number, first["difficulty"], stem, variants
            )
            yield problem, rows
