"""The command `show`."""

import dataclasses
import itertools
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypedDict

import typer

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.excerpts import Excerpt
from graphgauge.core.item import Row, Variant
from graphgauge.files.terminal import say, table

from .expansion import Only, Without
from .options import SUITE_HELP, AsJson, CatalogOptions, Seed, SelectorOptions
from .printing import print_json, table_cell
from .set_overview import overview_of_set, print_set

if TYPE_CHECKING:
    from graphgauge.building.selection import Selectors
    from graphgauge.catalog.catalog import Catalog
    from graphgauge.catalog.set_specs import ItemSet

_LONGEST_SHOWN_WHOLE = 15_000
_LENGTH_OF_AN_EXCERPT = 3_000

# The columns that hold pictures, each with what follows the item's id in the name of its file.
_PICTURE_SUFFIXES: dict[Literal["example_image", "image"], str] = {"example_image": "-examples.png", "image": ".png"}


class _SplitOverview(TypedDict):
    """What `show` says of one split. `rows` is an upper bound, and `variants` are those of its first task."""

    rows: int
    tasks: Sequence[str]
    difficulties: list[str]
    variants: Sequence[Variant]
    definition: str


def show(
    suite: Annotated[str, typer.Argument(metavar="SUITE", help=SUITE_HELP)],
    *,
    selector_options: Annotated[SelectorOptions, Without("limit", "sample", "ids")],
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="The number of items to show.")] = 1,
    seed: Seed = 0,
    catalog_options: Annotated[CatalogOptions, Only("data", "specs", "plugins")],
    pictures: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to save pictures. By default, a temporary folder.")
    ] = None,
    open_pictures: Annotated[bool, typer.Option("--open", help="Open the pictures in your viewer.")] = False,
    whole: Annotated[bool, typer.Option("--whole", help="Print all of a long prompt or reference.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show a suite's splits, and an item with its reference reply and shortcuts. A set, task or id will do too."""
    from graphgauge.builders.problem import Series
    from graphgauge.building.finding_versions import suite_of_id
    from graphgauge.building.generating import only_wanted_ids
    from graphgauge.building.pipeline import make_rows
    from graphgauge.building.planning import plan
    from graphgauge.building.policies import shortcuts_of
    from graphgauge.loading.sets import named_set

    if item_set := named_set(catalog_options.catalogs(), [suite]):
        rows = _first_rows_of_set(catalog_options, item_set, selector_options.to_selectors(), seed, limit)
        _move_pictures_to_files(rows, pictures, open_pictures)
        if as_json:
            print_json({**overview_of_set(item_set), "items": rows})
            return
        print_set(item_set, selector_options.skills or ())
        for row in rows:
            _print_item(row, whole)
        return
    selectors = dataclasses.replace(selector_options, limit=limit).to_selectors()
    if owner := suite_of_id(catalog_options.catalogs(), suite):
        selectors = dataclasses.replace(selectors, ids=frozenset([suite]))
        catalog, suite, task = catalog_options.open([owner], selectors.ids, seed), owner, None
    else:
        catalog, suite, task = _open(catalog_options, name=suite)
    if task:
        selectors = dataclasses.replace(selectors, tasks=[task])
    spec = catalog.suites[suite]
    problems = plan(catalog, [suite], selectors, seed)
    all_rows = (row for problem in problems for row in make_rows(catalog, problem, seed))
    rows = list(itertools.islice(only_wanted_ids(all_rows, selectors) if selectors.ids else all_rows, limit))
    _move_pictures_to_files(rows, pictures, open_pictures)
    splits = {split: _overview_of(catalog, suite, split) for split in spec.splits}
    shortcuts = {row["task"]: shortcuts_of(catalog, Series.of(row)) for row in rows}
    if as_json:
        about = spec.model_dump(include={"version", "definition", "credit", "tasks"})
        print_json({"name": suite, **about, "splits": splits, "shortcuts": shortcuts, "items": rows})
        return
    say(f"{suite} {spec.version}: {spec.definition}\n{spec.credit}".strip() + "\n")
    _print_splits(splits)
    say(f"\nTasks: {table_cell(spec.tasks)}")
    for name, split in splits.items():
        say(f"Variants in {name}: " + "; ".join(map(_variant_in_words, split["variants"])))
    for shown, names in shortcuts.items():
        say(f"Shortcuts of {shown}: {table_cell(names) or 'none'}")
    for row in rows:
        _print_item(row, whole)


def _first_rows_of_set(
    catalog_options: CatalogOptions, item_set: "ItemSet", selectors: "Selectors", seed: int, limit: int
) -> list[Row]:
    """Make the first selected rows of a set."""
    from graphgauge.building.set_members import SetPlan

    catalog = catalog_options.items(item_set.name, None, selectors, seed).catalog
    members = SetPlan(catalog, item_set, selectors, seed, first=limit).rows()
    return [member.kept for member in members[:limit]]


def _open(catalog_options: CatalogOptions, name: str) -> tuple["Catalog", str, str | None]:
    """Return the catalog, the suite and any task that a name stands for. A task is shown in the first suite with it."""
    from graphgauge.catalog.versions import SuiteName

    try:
        return catalog_options.open([name]), SuiteName.parse(name).suite, None
    except GraphGaugeError:
        catalog = catalog_options.open()
        if name in catalog.tasks.left_out:
            raise GraphGaugeError(catalog.tasks.left_out[name]) from None
        suites = [suite for suite, spec in catalog.suites.items() if name in spec.tasks]
        if not suites:
            raise
    return catalog_options.open(suites[:1]), suites[0], name


def _overview_of(catalog: "Catalog", suite: str, split: str) -> _SplitOverview:
    """Describe a split from its specs, without building any item."""
    from graphgauge.building.problems import problems_of
    from graphgauge.building.selection import Selectors

    spec = catalog.suites[suite]
    tasks = spec.tasks_of(split)
    problems = problems_of(catalog, suite, Selectors([split]))
    # The first turn through each task's difficulties shows all of them.
    first_problems = problems_of(catalog, suite, Selectors([split]), 1)
    return _SplitOverview(
        rows=sum(len(problem.variants) for problem in problems),
        tasks=tasks,
        difficulties=list(dict.fromkeys(problem.difficulty for problem in first_problems)),
        variants=catalog.variants(suite, split, tasks[0]),
        definition=spec.splits[split].definition,
    )


def _move_pictures_to_files(rows: Sequence[Row], folder: Path | None, open_them: bool) -> None:
    """Save the rows' pictures in a folder, or else a temporary one, and leave in each row only the files' paths."""
    for row in rows:
        for column, suffix in _PICTURE_SUFFIXES.items():
            picture = row[column]
            if not picture:
                continue
            folder = folder or Path(tempfile.mkdtemp(prefix="graphgauge-"))
            folder.mkdir(parents=True, exist_ok=True)
            path = folder / f"{row['id']}{suffix}"
            path.write_bytes(picture["bytes"] or b"")
            row[column] = {"bytes": None, "path": str(path)}
            if open_them:
                typer.launch(str(path))


def _print_splits(splits: Mapping[str, _SplitOverview]) -> None:
    """Print a table with one line for each split."""
    lines = [
        [name, f"{split['rows']:,}", len(split["tasks"]), table_cell(split["difficulties"]), split["definition"]]
        for name, split in splits.items()
    ]
    say(table(["split", "rows, at most", "tasks", "difficulties", "holds"], lines))


def _variant_in_words(variant: Variant) -> str:
    """Write a variant as `--variant` takes it, with a space between its keys."""
    return " ".join(f"{key}={value}" for key, value in variant.items())


def _print_item(row: Row, whole: bool) -> None:
    """Print the paths of an item's pictures, its prompt and its reference. Unless `whole`, only a long text's ends."""
    say(f"\n--- {row['id']}: prompt")
    for column in _PICTURE_SUFFIXES:
        if picture := row[column]:
            say(f"[{column}: {picture['path']}]")
    texts = [row["prompt"], row["reference"]]
    shown = texts if whole else list(map(_shortened, texts))
    say("\n\n--- reference reply\n".join(shown))
    if shown != texts:
        say(
            f"The prompt has {len(row['prompt']):,} characters. Give --whole or --json to print everything.", aside=True
        )


def _shortened(text: str) -> str:
    """Return a text, or only its ends if it would flood a terminal."""
    return text if len(text) <= _LONGEST_SHOWN_WHOLE else Excerpt.of(text).shortened(_LENGTH_OF_AN_EXCERPT)
