"""The public function `generate`: a suite's rows, one at a time."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from graphgauge.builders.problem import DEFAULT_SEED
from graphgauge.catalog.versions import SuiteName
from graphgauge.core.item import Row
from graphgauge.core.keywords import Names, Sizes, StrPath, StrPaths, names_of, sizes_of, variant_of
from graphgauge.loading.catalogs import Catalogs
from graphgauge.loading.opening import open_catalogs
from graphgauge.loading.sets import catalog_of_set, named_set

from .finding_versions import catalog_of_suites
from .pipeline import make_rows
from .planning import WantedIds, plan
from .selection import Selectors, read_ids
from .set_members import SetPlan
from .without_sandbox import splits_to_leave_out, without_splits


def generate(
    suite: str,
    *,
    skill: Names = None,
    split: Names = None,
    seed: int = DEFAULT_SEED,
    tasks: Names = None,
    difficulty: Names = None,
    nodes: Sizes = None,
    variant: Mapping[str, str | Iterable[str]] | None = None,
    limit: int | None = None,
    sample: int | None = None,
    ids: StrPath | Iterable[str] | None = None,
    specs: StrPaths = None,
    plugins: StrPaths = None,
) -> Iterator[dict[str, Any]]:
    """Yield a suite's rows, exactly as `build` stores them. Each is made and proved when it is asked for.

    `suite` may be a set, such as `gauge`, of which `skill` chooses a part. A set's rows are all made at once.

    `suite` is the newest version, unless it names another, as `graphinstruct@1` does, or the `ids` are of another.
    The selectors take one name or several. `ids` is a collection of ids, or a file with one a line.
    `nodes` asks for graphs of one size or several, whether or not the suite lists them.
    `specs` names folders of your own specs, and `plugins` the files or modules with your own functions.
    """
    catalogs = catalogs_from_keywords(specs, plugins)
    selectors = selectors_from_keywords(split, tasks, difficulty, nodes, variant, limit, sample, ids, skill)
    if item_set := named_set(catalogs, [suite]):
        members = SetPlan(catalog_of_set(catalogs, item_set), item_set, selectors, seed).rows()
        return (dict(member.kept) for member in members)
    catalog = catalog_of_suites(catalogs, [suite], selectors.ids, seed)
    suites = [SuiteName.parse(suite).suite]
    problems = plan(catalog, suites, selectors, seed)
    problems = without_splits(problems, splits_to_leave_out(catalog, suites, selectors, seed))
    rows: Iterator[Row] = (row for problem in problems for row in make_rows(catalog, problem, seed))
    if selectors.ids is not None:
        rows = only_wanted_ids(rows, selectors)
    return (dict(row) for row in rows)


def selectors_from_keywords(
    split: Names,
    tasks: Names,
    difficulty: Names,
    nodes: Sizes,
    variant: Mapping[str, str | Iterable[str]] | None,
    limit: int | None,
    sample: int | None,
    ids: StrPath | Iterable[str] | None,
    skill: Names = None,
) -> Selectors:
    """Return the selectors that the keywords of a public function ask for."""
    return Selectors(
        splits=names_of(split, "split"),
        tasks=names_of(tasks, "tasks"),
        difficulties=names_of(difficulty, "difficulty"),
        variants={key: names_of(values, key) for key, values in variant_of(variant).items()},
        limit=limit,
        sample=sample,
        ids=None if ids is None else _ids_in(ids),
        nodes=sizes_of(nodes),
        skills=names_of(skill, "skill"),
    )


def catalogs_from_keywords(specs: StrPaths, plugins: StrPaths) -> Catalogs:
    """Open the catalogs that the keywords `specs` and `plugins` of a public function ask for."""
    folders = [Path(folder) for folder in names_of(specs, "specs")]
    return open_catalogs(folders, names_of(plugins, "plugins"))


def _ids_in(given: StrPath | Iterable[str]) -> frozenset[str]:
    """Return the ids that a caller gave, or those in the file that the caller named. An id has no dot."""
    names = names_of(given, "ids")
    is_file = isinstance(given, os.PathLike) or (isinstance(given, str) and ("." in given or Path(given).is_file()))
    return read_ids(Path(names[0])) if is_file else frozenset(names)


def only_wanted_ids(rows: Iterable[Row], selectors: Selectors) -> Iterator[Row]:
    """Yield the rows that the `ids` selector names, and then refuse any id that its problem did not give."""
    wanted = WantedIds(selectors)
    yield from (row for row in rows if wanted.takes(row["id"]))
    wanted.check_all_were_made()
