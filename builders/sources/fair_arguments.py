"""Choose the nodes of a question about a given history, so that no shortcut and no count tells its answer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress, islice
from typing import NamedTuple

from graphgauge.builders.shortcuts.guessing import are_right, guess
from graphgauge.builders.solvers.solving import Solved, solve

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.answers import Answer, answer_to_json
from graphgauge.core.events import History
from graphgauge.core.item import Arguments
from graphgauge.core.rng import Rng
from graphgauge.core.shortcuts import Given

from .history_arguments import random_choices
from .random_arguments import yes_is_due

_DRAWS = 100


class _Look(NamedTuple):
    """What a glance shows of a yes-or-no question: its shortcuts' guesses, and the initial degrees of its nodes."""

    guesses: tuple[Answer, ...]
    degrees: tuple[int, ...]

    def distance_to(self, other: "_Look") -> tuple[int, int]:
        """Count the guesses that differ, which matter most, and add up how far the degrees do."""
        guesses = sum(mine != theirs for mine, theirs in zip(self.guesses, other.guesses, strict=True))
        degrees = sum(abs(mine - theirs) for mine, theirs in zip(self.degrees, other.degrees, strict=True))
        return guesses, degrees


def fair_arguments(catalog: Catalog, task: str, history: History, key: str, turn: int) -> Arguments:
    """Solve a question for many choices of its nodes, and return a choice whose answer takes work to find."""
    spec = catalog.question(task)
    if not spec.args:
        return {}
    rng = Rng(key, turn, "arguments")
    questions = list(_questions(catalog, task, history, rng))
    if spec.answer == "yes_no":
        return _one_of_twins(catalog, task, questions, yes_is_due(turn, f"{key}/answer"), rng).args
    return _one_that_takes_work(catalog, task, questions, rng).args


def can_take_work(catalog: Catalog, task: str, history: History) -> bool:
    """Tell whether a history has a question that no shortcut gets right, or a yes and a no that look alike to all."""
    questions = _questions(catalog, task, history, Rng(task))
    if catalog.question(task).answer != "yes_no":
        return any(_shortcuts_that_win(catalog, task, solved) == 0 for solved in questions)
    first_answers: dict[tuple[Answer, ...], Answer] = {}
    for solved in questions:
        if first_answers.setdefault(_look_of(catalog, task, solved).guesses, solved.answer) != solved.answer:
            return True
    return False


def _questions(catalog: Catalog, task: str, history: History, rng: Rng) -> Iterator[Solved]:
    """Yield a question solved for one random choice of its arguments after another, each choice once."""
    seen = set()
    for args in islice(random_choices(catalog.question(task), history, rng), _DRAWS):
        if str(args) not in seen:
            seen.add(str(args))
            yield solve(catalog, task, history, args, narrated=False)


def _one_that_takes_work(catalog: Catalog, task: str, questions: Sequence[Solved], rng: Rng) -> Solved:
    """Pick a question that no shortcut gets right, with each different answer as likely as any other.

    If there is none, it first picks which shortcuts win, so that none of them wins often.
    """
    shortcuts = catalog.question(task).shortcuts
    by_winners: dict[frozenset[str], dict[str, Solved]] = defaultdict(dict)
    for solved in questions:
        winners = frozenset(compress(shortcuts, are_right(catalog, task, shortcuts, solved)))
        by_winners[winners].setdefault(str(answer_to_json(solved.answer, solved.graph)), solved)
    least = [winners for winners in by_winners if not any(other < winners for other in by_winners)]
    by_answer = by_winners[rng.choice(least)]
    return rng.choice(list(by_answer.values()))


def _one_of_twins(catalog: Catalog, task: str, questions: Sequence[Solved], wanted: bool, rng: Rng) -> Solved:
    """Pick a question with the wanted yes or no, which looks as much as any like one that has the other answer."""
    by_answer: dict[bool, dict[_Look, Solved]] = {True: {}, False: {}}
    for solved in questions:
        by_answer[bool(solved.answer)].setdefault(_look_of(catalog, task, solved), solved)
    pairs = [{True: yes, False: no} for yes in by_answer[True] for no in by_answer[False]]
    if not pairs:
        return min(questions, key=lambda solved: _shortcuts_that_win(catalog, task, solved))
    twins = min(rng.shuffled(pairs), key=lambda pair: pair[True].distance_to(pair[False]))
    return by_answer[wanted][twins[wanted]]


def _look_of(catalog: Catalog, task: str, solved: Solved) -> _Look:
    spec = catalog.question(task)
    given = Given(solved.history, solved.args)
    guesses = tuple(guess(catalog.registry, shortcut, given) for shortcut in spec.shortcuts)
    if spec.draw.edges:
        # Four degrees would make nearly every look one of its own.
        return _Look(guesses, degrees=())
    nodes = [solved.args[name] for name, argument in spec.args.items() if argument.type == "node"]
    return _Look(guesses, degrees=tuple(len(solved.history.initial.successors.get(node, ())) for node in nodes))


def _shortcuts_that_win(catalog: Catalog, task: str, solved: Solved) -> int:
    """Count the shortcuts of a task that get a solved question right."""
    return sum(are_right(catalog, task, catalog.question(task).shortcuts, solved))
