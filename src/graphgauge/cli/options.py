"""The options that several commands share, each declared once: alone, or in a group (see `expansion.py`)."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer.models import OptionInfo

from graphgauge.core.errors import GraphGaugeError, first_few
from graphgauge.core.keywords import names_of
from graphgauge.run.defaults import DEFAULT_CONCURRENCY, DEFAULT_RETRIES, DEFAULT_TIMEOUT

from .expansion import Without
from .printing import REFUSED, print_error

if TYPE_CHECKING:
    from graphgauge.building.selection import Selectors
    from graphgauge.catalog.catalog import Catalog
    from graphgauge.dataset.items import Items
    from graphgauge.loading.catalogs import Catalogs
    from graphgauge.parallel.workers import Workers
    from graphgauge.run.settings import Connection, Decoding


def _repeatable(flag: str, metavar: str, help_text: str) -> OptionInfo:
    """Declare an option that may be given several times."""
    option: OptionInfo = typer.Option(flag, metavar=metavar, help=f"{help_text} Repeats.", show_default=False)
    return option


def _count(flag: str, help_text: str) -> OptionInfo:
    """Declare an option that takes a whole number of 1 or more."""
    option: OptionInfo = typer.Option(flag, min=1, metavar="N", help=help_text, show_default=False)
    return option


def release_option(help_text: str) -> OptionInfo:
    """Declare `--release`, which takes a folder or an address on the Hugging Face Hub."""
    option: OptionInfo = typer.Option(
        "--release", metavar="DIR", parser=release_folder, help=f"{help_text} Or hf://datasets/OWNER/NAME[@TAG]."
    )
    return option


def release_folder(given: str) -> Path:
    """Return the folder of a release that the user named. One on the Hub is downloaded first."""
    from graphgauge.dataset.hub import release_folder_of

    try:
        return release_folder_of(given)
    except GraphGaugeError as error:
        # The parser of options would take a ValueError for its own, and drop the message.
        print_error(error)
        raise typer.Exit(REFUSED) from None


def one_model(given: Sequence[str]) -> str:
    """Return the model that `--model` names. The option takes a list only so that a second one is not passed over."""
    names = list(dict.fromkeys(given))
    if len(names) > 1:
        raise GraphGaugeError(
            f"--model is given {len(names)} times ({first_few(names)}), and takes one model. "
            "Run the command once for each, with an --out of its own."
        )
    return names[0]


SUITE_HELP = "A suite or a set from `graphgauge list`. NAME@1 is its version 1."

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
BaseUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="An OpenAI-compatible server. Any key is read from OPENAI_API_KEY.")
]
FromRelease = Annotated[Path | None, release_option("Take the items from this release.")]
OptionalSuite = Annotated[str | None, typer.Argument(metavar="[SUITE]", help=SUITE_HELP)]
Plugins = Annotated[list[str] | None, _repeatable("--plugin", "FILE|MODULE", "Python with your own functions.")]
Samples = Annotated[int, typer.Option(min=1, max=1000, metavar="N", help="Replies to each item.")]
Seed = Annotated[int, typer.Option("--seed", metavar="N", help="Another seed gives other problems.")]
WorkerCount = Annotated[int | None, _count("--workers", "Processes to use. By default, up to one a core.")]


@dataclass(frozen=True)
class SelectorOptions:
    """The options that choose some of the items of a suite or a release."""

    skills: Annotated[list[str] | None, _repeatable("--skill", "NAME", "Only this skill of a set.")] = None
    splits: Annotated[list[str] | None, _repeatable("--split", "NAME", "Only this split.")] = None
    tasks: Annotated[list[str] | None, _repeatable("--task", "NAME", "Only this task.")] = None
    difficulties: Annotated[list[str] | None, _repeatable("--difficulty", "NAME", "Only this difficulty.")] = None
    nodes: Annotated[list[int] | None, _repeatable("--nodes", "N", "Graphs of this size, listed or not.")] = None
    variants: Annotated[list[str] | None, _repeatable("--variant", "KEY=VALUE", "Only this variant.")] = None
    limit: Annotated[int | None, _count("--limit", "The first N problems of each task and split.")] = None
    sample: Annotated[int | None, _count("--sample", "About N rows in all, seeded and stratified.")] = None
    ids: Annotated[
        Path | None, typer.Option("--ids", metavar="FILE", help="Only the ids in this file, one a line.")
    ] = None

    def to_selectors(self) -> "Selectors":
        """Return the selectors that these options ask for, reading any file of ids."""
        from graphgauge.building.selection import Selectors, read_ids

        return Selectors(
            splits=self.splits or (),
            tasks=self.tasks or (),
            difficulties=self.difficulties or (),
            variants=_values_by_key(self.variants or []),
            limit=self.limit,
            sample=self.sample,
            ids=read_ids(self.ids) if self.ids else None,
            nodes=self.nodes or (),
            skills=self.skills or (),
        )


def _values_by_key(variants: list[str]) -> dict[str, list[str]]:
    """Parse each `--variant KEY=VALUE`, and gather the values of each key."""
    values: dict[str, list[str]] = {}
    for variant in variants:
        key, equals, value = variant.partition("=")
        if not equals:
            raise GraphGaugeError(f"--variant {variant}: write it as KEY=VALUE, such as encoding=edge_list.")
        values.setdefault(key.strip(), []).append(value.strip())
    return values


@dataclass(frozen=True)
class CatalogOptions:
    """The options that add the user's specs, data and functions to the installed ones."""

    specs: Annotated[list[Path] | None, _repeatable("--specs", "DIR", "A folder of your own specs.")] = None
    data: Annotated[
        list[str] | None, _repeatable("--data", "SOURCE=FILE", "Your own data for a source, such as zinc=my.smi.")
    ] = None
    plugins: Plugins = None

    def catalogs(self) -> "Catalogs":
        """Return the catalogs of every version, with the specs and functions that these options add."""
        from graphgauge.loading.opening import open_catalogs

        return open_catalogs(self.specs or (), self.plugins or ())

    def open(self, suites: Sequence[str] = (), ids: Collection[str] | None = None, seed: int = 0) -> "Catalog":
        """Load and check the installed specs with the user's, in the version of any `suites` or of their `ids`."""
        from graphgauge.building.finding_versions import catalog_of_suites
        from graphgauge.loading.own_data import with_own_data

        catalogs = self.catalogs()
        catalog = catalog_of_suites(catalogs, suites, ids, seed) if suites else catalogs.default()
        return with_own_data(catalog, self.data or ())

    def items(
        self,
        suites: str | Sequence[str] | None,
        release: Path | None,
        selectors: "Selectors",
        seed: int,
        workers: int | None = None,
        settings_file: Path | None = None,
    ) -> "Items":
        """Return the items of some suites or of a release. The `settings_file` of a resumed run gives the version."""
        from graphgauge.dataset.items import choose_items

        names = names_of(suites, "suites")
        return choose_items(self.catalogs(), names, release, selectors, seed, workers, settings_file, self.data or ())


CatalogOptionsWithoutData = Annotated[CatalogOptions, Without("data")]


@dataclass(frozen=True)
class ClusterOptions:
    """The options that spread a job over processes, here or on a Dask cluster."""

    workers: WorkerCount = None
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Of a Dask cluster to work on. It must see the same folders.")
    ] = None

    def to_workers(self) -> "Workers":
        """Return the workers that these options ask for."""
        from graphgauge.parallel.workers import Workers

        return Workers(self.workers, self.scheduler)


@dataclass(frozen=True)
class DecodingOptions:
    """The options that say how a model picks its tokens."""

    preset: Annotated[
        str | None, typer.Option(metavar="NAME", help="`paper` gives the decoding settings of each paper.")
    ] = None
    temperature: Annotated[float | None, typer.Option(min=0, metavar="X", help="By default, the provider's.")] = None
    top_p: Annotated[float | None, typer.Option(min=0, max=1, metavar="X", help="By default, the provider's.")] = None
    max_tokens: Annotated[int | None, typer.Option(min=1, metavar="N", help="The most tokens in one reply.")] = None
    reasoning_effort: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="Such as low, medium or high, as the provider names them.")
    ] = None
    extra_body: Annotated[str | None, typer.Option(metavar="JSON", help="Further fields for each request.")] = None

    def to_decoding(self) -> "Decoding":
        """Check these options, and return the decoding that they ask for."""
        from graphgauge.run.settings import Decoding

        return Decoding.from_flags(
            self.preset, self.temperature, self.top_p, self.max_tokens, self.reasoning_effort, self.extra_body
        )


@dataclass(frozen=True)
class PaceOptions:
    """The options that say how fast, how patiently and how much a server is asked."""

    stream: Annotated[bool, typer.Option("--stream", help="Stream each reply, so that no gateway drops it.")] = False
    concurrency: Annotated[int, typer.Option(min=1, max=1000, metavar="N", help="Requests at a time.")] = (
        DEFAULT_CONCURRENCY
    )
    rpm: Annotated[float | None, typer.Option(min=0.01, metavar="N", help="The most requests a minute.")] = None
    retries: Annotated[int, typer.Option(min=0, metavar="N", help="For a server that is busy or down.")] = (
        DEFAULT_RETRIES
    )
    timeout: Annotated[float, typer.Option(min=0.01, metavar="SECONDS", help="For the whole of one request.")] = (
        DEFAULT_TIMEOUT
    )
    max_total_tokens: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Stop asking once the run has used so many.")
    ] = None

    def connection_to(self, base_url: str | None) -> "Connection":
        """Return the settings of a connection to this server, at this pace."""
        from graphgauge.run.settings import Connection, checked_settings

        with checked_settings():
            return Connection(base_url=base_url, **asdict(self))
