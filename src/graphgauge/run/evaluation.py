"""Take a suite or a release, ask a model, and grade its replies, all into one folder."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from graphgauge.core.item import Item
from graphgauge.dataset.items import Items, Selection
from graphgauge.files.atomic import staged_files
from graphgauge.files.terminal import say
from graphgauge.parallel.workers import Workers
from graphgauge.results.summary_format import FurtherFacts, Summary, TokenCounts
from graphgauge.score.grading_spans import GradingRules
from graphgauge.score.scoring import Grading, score
from graphgauge.score.submissions.read import read_replies

from .baseline import SERVERLESS_MODELS, evaluate_without_a_server
from .folder import RELEASE, run_folder
from .journal import REPLIES, Journal
from .settings import Connection, Settings
from .strategies.direct import Direct
from .strategies.strategy import Exchange, Move
from .survey import survey

_CHARACTERS_A_TOKEN = 2.5
_MOST_CAUSES_SHOWN = 3


class JobSize(NamedTuple):
    """How much a run would ask. `prompt_tokens` and `pictures` are estimates, and count each item's prompt alone."""

    items: int
    requests: int
    most_requests: int
    prompt_tokens: int
    pictures: int


def evaluate(items: Items, settings: Settings, connection: Connection, out: Path) -> Summary:
    """Start or resume a run in the folder `out`, and return its summary."""
    if settings.model in SERVERLESS_MODELS:
        return evaluate_without_a_server(items, settings, out)
    # The `openai` package is slow to import, and neither those models nor a dry run needs it.
    from .endpoint import check_reachable

    settings = settings.model_copy(update={"items": items.description()})
    if not (out / REPLIES).exists():
        check_reachable(connection)
    with run_folder(out, settings):
        journal = Journal(out)
        selection = items.open(out / RELEASE, reuse=(out / RELEASE).exists())
        _ask(items, selection, settings, connection, journal)
        for cause, count in Counter(journal.failures.values()).most_common(_MOST_CAUSES_SHOWN):
            say(f"Warning: {count:,} failed ({cause}). Run the command again to retry.", aside=True)
        return _grade(items, selection, settings, journal)


def _ask(items: Items, selection: Selection, settings: Settings, connection: Connection, journal: Journal) -> None:
    """Get every reply that the journal lacks: by the run's strategy where it suits the item, and otherwise directly."""
    from .asking import Runner

    strategy = settings.make_strategy(items.catalog, selection.catalog)
    direct = Direct(settings.strategy_options, items.catalog, selection.catalog)
    unsuited_ids = survey(selection, strategy)

    def next_move(item: Item, exchanges: Sequence[Exchange]) -> Move:
        chosen = direct if item.id in unsuited_ids else strategy
        return chosen.next_move(item, exchanges)

    runner = Runner(next_move, settings.decoding.by_suite(selection), settings, connection, journal)
    runner.ask_all(selection.rows(), len(selection.ids))


def _grade(items: Items, selection: Selection, settings: Settings, journal: Journal) -> Summary:
    """Grade the journal's replies, write the results and the report beside it, and return the summary."""
    out = journal.folder
    facts = FurtherFacts(
        tokens=TokenCounts(prompt=journal.tokens["prompt"], completion=journal.tokens["completion"]),
        decoding=settings.decoding.by_suite(selection),
        samples=settings.samples,
    )
    rules = GradingRules(items.catalog.registry, out.resolve().name, samples=settings.samples)
    grading = Grading(rules, selection.selectors, Workers(items.workers), selection.ids, facts)
    # The files of an earlier grading stay until the new ones are whole.
    with staged_files(out) as stage:
        return score(selection.release, read_replies(out / REPLIES), grading, stage, out)


def dry_run(items: Items, settings: Settings) -> JobSize:
    """Estimate the size of a run from some of its rows. Nothing is asked, and no release is built."""
    item_count, previewed = items.preview()
    conversations = item_count * settings.samples
    conversations_a_row = conversations / max(len(previewed), 1)
    characters = sum(len(row["prompt"]) + len(row["system"] or "") for row in previewed)
    pictures = [picture for row in previewed for picture in (row["image"], row["example_image"]) if picture]
    strategy = settings.make_strategy(items.catalog, release_catalog=items.catalog)
    return JobSize(
        items=item_count,
        requests=conversations,
        most_requests=conversations * strategy.most_requests(),
        prompt_tokens=round(characters * conversations_a_row / _CHARACTERS_A_TOKEN),
        pictures=round(len(pictures) * conversations_a_row),
    )
