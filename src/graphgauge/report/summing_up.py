"""Put the leaderboard into a few sentences: who is best, what that is a score on, and what to beware of."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from graphgauge.builders.problem import DEFAULT_SEED
from graphgauge.comparing.differences import Difference
from graphgauge.core.errors import first_few
from graphgauge.results.horizon_text import climb_text
from graphgauge.results.versions import conflicts_among, names_of_versions
from graphgauge.views.marks import set_coverages
from graphgauge.views.numbers import number_text
from graphgauge.views.table import OTHER_ITEMS, Cell

from .cells import count_text, figure_text
from .gaps import is_level
from .scopes import EVERYTHING
from .standings import Standings

_MOST_NAMES = 12


class Answer(NamedTuple):
    """What the page says before any table."""

    #: The set or the suites, with their versions.
    subject: str
    headline: str
    sentences: list[str]
    #: What keeps the scores from being compared, and what each entrant's summary warns of.
    warnings: list[str]
    remarks: list[str]


def is_by_horizon(standings: Standings) -> bool:
    """Tell whether the entrants are ranked by their horizons, as they are if any of them climbed."""
    return standings.leaderboard.cells[0][0].metric.name == "horizon"


def sum_up(standings: Standings, gaps: Mapping[int, tuple[int, Difference]]) -> Answer:
    """Say who is best. Nobody is, unless two entrants can be compared."""
    best = standings.ranking[0]
    score = standings.leaderboard.cells[0][0]
    sentences = [_coverage(standings)]
    if is_by_horizon(standings):
        headline = _furthest(standings, score)
        sentences = ["The horizon is the number of nodes at which half of a model's replies are right."]
    elif len(standings.ranking) == 1:
        headline = f"{standings.label(best)} scores {figure_text(score)} on {_scored_on(standings)}"
        sentences.insert(0, _beside_yardsticks(standings, score))
    elif best in gaps:
        behind, difference = gaps[best]
        headline, sentence = _lead(standings, score, standings.label(behind), difference)
        sentences.insert(0, sentence)
    else:
        headline = "These runs cannot be ranked together"
        sentences = []
    return Answer(_subject(standings), headline, sentences, list(_warnings(standings)), list(_remarks(standings)))


def _lead(standings: Standings, score: Cell, behind: str, difference: Difference) -> tuple[str, str]:
    """Return the headline of an entrant that has a rival, and a sentence on the gap between the two."""
    best = standings.labels[0]
    result = f"{figure_text(score)} on {_scored_on(standings)}"
    if len(standings.cohorts) > 1:
        result += ", among comparable runs"
    if is_level(difference):
        return f"{best} and {behind} are level, with {result}", "Neither is ahead."
    lead = f"Its lead of {number_text(difference['difference'], score.metric)} points over {behind}"
    if difference["verdict"] == "real":
        return f"{best} is best, with {result}", f"{lead} is real."
    return f"{best} is ahead, with {result}", f"{lead} may be chance."


def _furthest(standings: Standings, horizon: Cell) -> str:
    """Return the headline of entrants that are ranked by horizon."""
    if horizon.value is None:
        return "This climb has no horizon yet"
    if len(standings.ranking) == 1:
        return f"The horizon of {standings.labels[0]} is {figure_text(horizon)} nodes"
    second = standings.leaderboard.cells[1][0]
    if OTHER_ITEMS in horizon.marks + second.marks or conflicts_among(run.versions for run in standings.graded.runs):
        return "These runs cannot be ranked together"
    if not horizon.is_best or second.is_best:
        return f"{standings.labels[0]} and {standings.labels[1]} are level: the horizon is {figure_text(horizon)} nodes"
    return f"{standings.labels[0]} has the highest horizon: {figure_text(horizon)} nodes"


def _beside_yardsticks(standings: Standings, score: Cell) -> str:
    """Give a lone entrant's interval, and what the yardsticks score on its items."""
    low, high = score.interval or (0, 1)
    sentence = f"The 95% interval is {low:.1%} to {high:.1%}."
    _, baseline, shortcut, *_ = standings.leaderboard.cells[0]
    if shortcut.value is None:
        return f"{sentence} The baseline scores {figure_text(baseline)}."
    return f"{sentence} The baseline scores {figure_text(baseline)}, and the shortcut {figure_text(shortcut)}."


def _own_suites(standings: Standings) -> list[str]:
    """List the suites that the first entrant has results on."""
    return [scope.suite for scope in standings.suites if standings.ranking[0] in standings.accuracy[scope][()]]


def _is_on_a_set(standings: Standings) -> bool:
    """Tell whether all the first entrant's items are a set's."""
    return all(source.skill for source in standings.sources if source.entrant == standings.ranking[0])


def _scored_on(standings: Standings) -> str:
    """Name what the first entrant's one number is of."""
    if _is_on_a_set(standings):
        return set_coverages(standings.graded)[standings.ranking[0]].title
    suites = _own_suites(standings)
    return suites[0] if len(suites) == 1 else f"the mean of {len(suites)} suites"


def _coverage(standings: Standings) -> str:
    """Say which items the first entrant's one number is of."""
    best = standings.ranking[0]
    items = count_text(standings.accuracy[EVERYTHING][()][best].coverage.items, "item")
    if _is_on_a_set(standings):
        skills = [scope.skill for scope in standings.skills if best in standings.accuracy[scope][()]]
        return f"The score is on {items} of {count_text(len(skills), 'skill')}: {first_few(skills, _MOST_NAMES)}."
    tasks = count_text(sum(best in standings.accuracy[scope][()] for scope in standings.tasks), "task")
    splits = sorted({f"{source.suite}/{source.split}" for source in standings.sources if source.entrant == best})
    sentence = f"The score is on {items} of {tasks}, from {first_few(splits, _MOST_NAMES)}."
    return sentence if len(_own_suites(standings)) == 1 else f"{sentence} Each suite weighs the same."


def _subject(standings: Standings) -> str:
    """Name the sets and the suites that were run, with their versions and any seed but the default."""
    names: list[str] = []
    for run in standings.graded.runs:
        manifest = run.release.manifest
        item_set = manifest.item_set
        versions = names_of_versions(run.versions)
        if item_set:
            versions = [item_set.title().replace(item_set.name, f"{item_set.name}@{item_set.version}", 1)]
        names += versions if manifest.seed == DEFAULT_SEED else [f"{name} (seed {manifest.seed})" for name in versions]
    return ", ".join(sorted(set(names)))


def _warnings(standings: Standings) -> Iterator[str]:
    """Yield what keeps scores from being taken at face value."""
    runs = standings.graded.runs
    if conflicts := conflicts_among(run.versions for run in runs):
        yield (
            f"These runs are of different versions: {', '.join(conflicts)}. "
            "Each version is ranked apart, since their scores cannot be compared."
        )
    if len(standings.cohorts) > 1 and is_by_horizon(standings):
        yield (
            "These runs cover different items, and are ranked by horizon. Compare horizons only on the same tasks, "
            "and other scores only with the same letter under Items."
        )
    elif len(standings.cohorts) > 1:
        yield (
            "These runs cover different items. Only those with the same letter under Items are ranked together. "
            "`graphgauge compare` pairs the items that two runs share."
        )
    for entrant in (standings.graded.entrants[number] for number in standings.ranking):
        for run in (runs[number] for number in entrant.run_numbers):
            if run.climb and run.climb["not_asked"]:
                yield f"{entrant.label}: {climb_text(run.climb)}"


def _remarks(standings: Standings) -> Iterator[str]:
    """Yield the warnings of the summaries, such as that replies are missing."""
    for entrant in (standings.graded.entrants[number] for number in standings.ranking):
        for run in (standings.graded.runs[number] for number in entrant.run_numbers):
            name = entrant.label if len(entrant.run_numbers) == 1 else f"{entrant.label}, in {run.name}"
            yield from (f"{name}: {warning}" for warning in run.scores[entrant.model]["warnings"])
