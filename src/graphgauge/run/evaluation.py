"""Take a suite or a release, ask a model, and grade its replies, all into one folder."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from graphgauge.core.item import Item, Row
from graphgauge.dataset.items import Items, Selection
from graphgauge.files.atomic import staged_files
from graphgauge.files.records import Fault
from graphgauge.files.terminal import say
from graphgauge.parallel.workers import Workers
from graphgauge.results.summary_format import ClimbFacts, FurtherFacts, Summary, TokenCounts
from graphgauge.score.grading_spans import GradingRules
from graphgauge.score.scoring import Grading, score
from graphgauge.score.submissions.read import read_replies

from .baseline import SERVERLESS_MODELS, evaluate_without_a_server
from .climbing import Climb
from .folder import RELEASE, run_folder
from .journal import REPLIES, Journal
from .ladders import Ladder, TaskSize, open_ladder, task_size_of
from .settings import Connection, Settings
from .strategies.direct import Direct
from .strategies.strategy import Exchange, Move, Strategy
from .survey import survey, survey_one_size

if TYPE_CHECKING:
    from .asking import NextMove

_CHARACTERS_A_TOKEN = 2.5
_MOST_CAUSES_SHOWN = 3
# A dry run of a climb reads so many rows of each task and size.
_MOST_EXAMPLES = 4


class JobSize(NamedTuple):
    """How much a run would ask. `prompt_tokens` and `pictures` are estimates, and count each item's prompt alone."""

    items: int
    requests: int
    most_requests: int
    prompt_tokens: int
    pictures: int

    @classmethod
    def total(cls, parts: Iterable["JobSize"]) -> "JobSize":
        """Return the size of these jobs together."""
        return cls(*map(sum, zip(*parts, strict=True)))


def evaluate(items: Items, settings: Settings, connection: Connection, out: Path) -> Summary:
    """Start or resume a run in the folder `out`, and return its summary."""
    if settings.model in SERVERLESS_MODELS:
        return evaluate_without_a_server(items, settings, out)
    # The `openai` package is slow to import, and neither those models nor a dry run needs it.
    from .endpoint import check_reachable

    settings = settings.model_copy(update={"items": items.description()})
    ladder = open_ladder(items, out) if settings.climb else None
    if not (out / REPLIES).exists():
        check_reachable(connection)
    with run_folder(out, settings):
        journal = Journal(out)
        climb = None
        if ladder:
            climb = _climb(items, ladder, settings, connection, journal)
            selection = ladder.selection(climb.ids)
        else:
            selection = items.open(out / RELEASE, reuse=(out / RELEASE).exists())
            _ask(items, selection, settings, connection, journal)
        causes = Counter(cause for (item_id, _), cause in journal.failures.items() if item_id in selection.ids)
        for cause, count in causes.most_common(_MOST_CAUSES_SHOWN):
            say(f"Warning: {count:,} failed ({cause}). Run the command again to retry.", aside=True)
        return _grade(items, selection, settings, journal, climb.facts() if climb else None)


def _ask(items: Items, selection: Selection, settings: Settings, connection: Connection, journal: Journal) -> None:
    """Get every reply that the journal lacks."""
    from .asking import Runner

    strategy = settings.make_strategy(items.catalog, selection.catalog)
    next_move = _directly_where_unsuited(strategy, survey(selection, strategy))
    runner = Runner(next_move, settings.decoding.by_suite(selection), settings, connection, journal)
    runner.ask_all(selection.rows(), len(selection.ids))


def _climb(items: Items, ladder: Ladder, settings: Settings, connection: Connection, journal: Journal) -> Climb:
    """Climb a ladder, getting every reply on the way that the journal lacks."""
    from .asking import Runner

    strategy = settings.make_strategy(items.catalog, ladder.catalog)
    decoding = {suite: settings.decoding.of_suite(ladder.catalog, suite) for suite in ladder.catalog.suites}
    climb = Climb(ladder)

    def ask(wanted: Collection[TaskSize]) -> bool:
        unsuited_ids = survey_one_size(ladder.catalog, ladder.rows(wanted), strategy, is_first=not climb.ids)
        runner = Runner(_directly_where_unsuited(strategy, unsuited_ids), decoding, settings, connection, journal)
        return runner.ask_all(ladder.rows(wanted), sum(ladder.counts[one] for one in wanted))

    climb.run(ask, lambda item_id: [journal.last_reply(item_id, sample) for sample in range(settings.samples)])
    return climb


def _directly_where_unsuited(strategy: Strategy, unsuited_ids: Collection[str]) -> "NextMove":
    """Return a function that decides the next move: by the strategy where it suits the item, and otherwise directly."""
    direct = Direct(strategy.options, strategy.catalog, strategy.release_catalog)

    def next_move(item: Item, exchanges: Sequence[Exchange]) -> Move:
        chosen = direct if item.id in unsuited_ids else strategy
        return chosen.next_move(item, exchanges)

    return next_move


def _grade(
    items: Items, selection: Selection, settings: Settings, journal: Journal, climb: ClimbFacts | None
) -> Summary:
    """Grade the journal's replies, write the results and the report beside it, and return the summary."""
    out = journal.folder
    facts = FurtherFacts(
        tokens=TokenCounts(prompt=journal.tokens["prompt"], completion=journal.tokens["completion"]),
        decoding=settings.decoding.by_suite(selection),
        samples=settings.samples,
    )
    entries = read_replies(out / REPLIES)
    if climb:
        # A climb goes past a size at which requests failed. Once they are made good, it may leave the task lower down.
        entries = (entry for entry in entries if isinstance(entry, Fault) or entry.reply.id in selection.ids)
        facts["not_selected"] = len(journal.answered_ids() - selection.ids)
        facts["climb"] = climb
    rules = GradingRules(items.catalog.registry, out.resolve().name, samples=settings.samples)
    grading = Grading(rules, selection.selectors, Workers(items.workers), selection.ids, facts)
    # The files of an earlier grading stay until the new ones are whole.
    with staged_files(out) as stage:
        return score(selection.release, entries, grading, stage, out)


def dry_run(items: Items, settings: Settings) -> JobSize:
    """Estimate the size of a run from some of its rows. Nothing is asked, and no release is built."""
    return _job_size(items, settings, *items.preview())


def dry_climb(items: Items, settings: Settings) -> dict[int, JobSize]:
    """Estimate, for each number of nodes, what a climb asks if it takes every task that far."""
    ladder = open_ladder(items, Path())
    sizes = sorted({one.nodes for one in ladder.counts})
    parts: defaultdict[int, list[JobSize]] = defaultdict(list)
    examples: dict[TaskSize, list[Row]] = {one: [] for one in ladder.counts}
    for row in ladder.examples():
        if len(rows := examples[task_size_of(row)]) < _MOST_EXAMPLES:
            rows.append(row)
    for one, rows in examples.items():
        parts[one.nodes].append(_job_size(items, settings, ladder.counts[one], rows))
    return {nodes: JobSize.total(parts[nodes]) for nodes in sizes}


def _job_size(items: Items, settings: Settings, item_count: int, previewed: Sequence[Row]) -> JobSize:
    """Estimate the size of asking so many items that are like these rows."""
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
