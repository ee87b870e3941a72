"""Take some suites or a release, ask a model, and grade its replies, all into one folder."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import Item
from graphgauge.dataset.items import Items, Selection
from graphgauge.files.atomic import staged_files, staged_folder
from graphgauge.files.output import write_file
from graphgauge.files.terminal import say
from graphgauge.parallel.workers import Workers
from graphgauge.results.summary_format import FurtherFacts, Summary, scores_by_model
from graphgauge.score.grading_spans import GradingRules
from graphgauge.score.scoring import Grading, score

from .asking import NextMove, Runner
from .baseline import SERVERLESS_MODELS, evaluate_without_a_server
from .climbing import Climb
from .folder import IDS, RELEASE, Run, run_folder
from .grading_runs import run_to_grade
from .journal import REPLIES, Journal
from .ladders import Ladder, TaskSize, open_ladder
from .model import Model
from .prices import Price
from .refused_pictures import warn_of_refused_pictures
from .settings import Connection, Settings
from .strategies.direct import Direct
from .strategies.strategy import Exchange, Move, Strategy
from .survey import survey, survey_one_size


@dataclass(frozen=True)
class Job:
    """What to ask, and how."""

    items: Items
    settings: Settings
    connection: Connection
    price: Price | None = None

    def check(self) -> None:
        """Refuse settings that do not go together, and say what the specs would have a user know of the items."""
        self.settings.check()
        if self.settings.climb and self.items.set_name:
            raise GraphGaugeError(f"--climb takes a suite, such as ladder, and {self.items.set_name} is a set.")
        if self.settings.climb and len(self.items.suites) > 1:
            raise GraphGaugeError("--climb takes one suite. Climb each into a folder of its own.")
        for caution in self.items.cautions():
            say(f"Note: {caution}", aside=True)


def run_on_named_model(job: Job, out: Path) -> Summary:
    """Start or resume a run of the model that the settings name, and return its summary."""
    if job.settings.model in SERVERLESS_MODELS:
        return evaluate_without_a_server(job.items, job.settings, out)
    # Those models need no HTTP library.
    from .server.endpoint import Endpoint

    return run_job(job, Endpoint(job.connection, job.settings.decoding), out)


def run_job(job: Job, model: Model, out: Path) -> Summary:
    """Start, resume or grow a run in the folder `out`, and return its summary."""
    items = job.items
    ladder = open_ladder(items, out) if job.settings.climb else None
    if not (out / REPLIES).exists():
        model.check_reachable()
    with run_folder(out, items, job.settings, job.price, model.host) as run:
        facts = FurtherFacts()
        if ladder:
            run.check_none_is_lost(ladder.lacks(run.journal.answered_ids()))
            run.begin()
            climb = _climb(job, model, run, ladder)
            selection = ladder.selection(climb.ids)
            _write_ids(out, selection)
            facts["climb"] = climb.facts()
        else:
            selection = _open_selection(items, run)
            run.begin()
            _write_ids(out, selection)
            _ask(job, model, run, selection)
        rules = GradingRules(items.catalog.registry, out.resolve().name)
        grading = Grading(rules, selection.selectors, Workers(items.workers), facts=facts)
        entries, grading = run_to_grade(run.record, run.journal, selection, grading)
        # The files of an earlier grading stay until the new ones are whole.
        with staged_files(out) as stage:
            return score(selection.release, entries, grading, stage, out)


def has_only_failures(summary: Summary) -> bool:
    """Tell whether every request of a run failed, so that its scores say nothing of the model."""
    counts = [scores["status"] for scores in scores_by_model(summary).values()]
    return all(status["error"] and status["error"] + status["missing"] == sum(status.values()) for status in counts)


def every_request_failed(out: Path) -> GraphGaugeError:
    """Return the error for a run that has only failures. It gives their commonest cause."""
    [(cause, _)] = Counter(Journal(out).failures.values()).most_common(1)
    return GraphGaugeError(f"{out}: every request failed ({cause}). Mend that, and run it again.")


def _open_selection(items: Items, run: Run) -> Selection:
    """Return the run's items. Its release gives way to a new one only if that has every item with a reply."""
    folder = run.folder / RELEASE
    answered_ids = run.journal.answered_ids()
    if not items.release and (run.changes_of_items or not items.were_built_into(folder)):
        with staged_folder(folder.resolve()) as stage:
            run.check_none_is_lost(answered_ids - items.open(stage).ids)
    selection = items.open(folder, reuse=True)
    run.check_none_is_lost(answered_ids - selection.ids)
    for suite in items.suites:
        if all(selected != suite for selected, _ in selection.splits):
            say(f"Warning: no item of {suite} meets the selectors, so it is left out.", aside=True)
    return selection


def _write_ids(out: Path, selection: Selection) -> None:
    """Record which items are the run's, so that `validate` can grade it again."""
    write_file(out / IDS, "".join(f"{item_id}\n" for item_id in sorted(selection.ids)))


def _ask(job: Job, model: Model, run: Run, selection: Selection) -> None:
    """Get every reply that the journal lacks."""
    settings = job.settings
    strategy = settings.make_strategy(job.items.catalog, selection.catalog)
    next_move = _directly_where_unsuited(strategy, survey(selection, strategy))
    runner = Runner(model, next_move, settings.decoding.by_suite(selection), settings, job.connection, run.journal)
    runner.ask_all(selection.rows(), len(selection.ids))
    warn_of_refused_pictures(selection, run.journal)


def _climb(job: Job, model: Model, run: Run, ladder: Ladder) -> Climb:
    """Climb a ladder, getting every reply on the way that the journal lacks."""
    settings = job.settings
    strategy = settings.make_strategy(job.items.catalog, ladder.catalog)
    decoding = {suite: settings.decoding.of_suite(ladder.catalog, suite) for suite in ladder.catalog.suites}
    climb = Climb(ladder)

    def ask(wanted: Collection[TaskSize]) -> bool:
        unsuited_ids = survey_one_size(ladder.catalog, ladder.rows(wanted), strategy, is_first=not climb.ids)
        next_move = _directly_where_unsuited(strategy, unsuited_ids)
        runner = Runner(model, next_move, decoding, settings, job.connection, run.journal)
        return runner.ask_all(ladder.rows(wanted), sum(ladder.counts[one] for one in wanted))

    climb.run(ask, lambda item_id: [run.journal.last_reply(item_id, sample) for sample in range(settings.samples)])
    return climb


def _directly_where_unsuited(strategy: Strategy, unsuited_ids: Collection[str]) -> NextMove:
    """Return a function that decides the next move: by the strategy where it suits the item, and otherwise directly."""
    direct = Direct(strategy.options, strategy.catalog, strategy.release_catalog)

    def next_move(item: Item, exchanges: Sequence[Exchange]) -> Move:
        chosen = direct if item.id in unsuited_ids else strategy
        return chosen.next_move(item, exchanges)

    return next_move
