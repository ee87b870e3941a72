"""Choose the types of constraint that a problem has."""

from collections.abc import Sequence

from graphgauge.catalog.generation_specs import Choice, GenerationTaskSpec
from graphgauge.core.rng import Rng


def pick_choices(task: GenerationTaskSpec, size: int, count: int, rng: Rng) -> list[Choice]:
    """Pick `count` constraints that count, and then any that are implied. The task's `always` come first."""
    picked = [choice for choice in task.always if choice.fewest_nodes <= size]
    candidates = _in_random_order(task.choices, size, rng)
    counted = [choice for choice in candidates if not choice.implied]
    demanding = [choice for choice in counted if choice.demanding]
    room = count - len([choice for choice in picked if not choice.implied])
    first = _take(task, picked, demanding, min(task.fewest_demanding, room))
    picked += first
    picked += _take(task, picked, counted, room - len(first))
    implied = [choice for choice in candidates if choice.implied]
    if implied:
        picked += _take(task, picked, implied, rng.integer(*task.implied_count))
    return picked


def _in_random_order(choices: Sequence[Choice], size: int, rng: Rng) -> list[Choice]:
    """Shuffle the choices that suit a size. Each has as many tickets as its weight, and its first ticket places it."""
    tickets: list[int] = []
    for at, choice in enumerate(choices):
        if choice.fewest_nodes <= size:
            tickets += [at] * choice.weight
    return [choices[at] for at in dict.fromkeys(rng.shuffled(tickets))]


def _take(task: GenerationTaskSpec, picked: Sequence[Choice], candidates: Sequence[Choice], count: int) -> list[Choice]:
    """Take the first `count` candidates that are not picked yet, and that no picked or taken one rules out."""
    taken: list[Choice] = []
    for candidate in candidates:
        if len(taken) >= count:
            break
        if not any(other is candidate or _clash(task, other, candidate) for other in (*picked, *taken)):
            taken.append(candidate)
    return taken


def _clash(task: GenerationTaskSpec, first: Choice, second: Choice) -> bool:
    """Tell whether an item may have only one of two choices."""
    return any(first.type in types and second.type in types for types in task.at_most_one_of)
