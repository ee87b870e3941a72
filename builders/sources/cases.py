"""Tell whether a solved question is of the kind that was chosen for it before its graph was drawn."""

from fractions import Fraction

from graphgauge.builders.shortcuts.guessing import are_right
from graphgauge.builders.solvers.solving import Solved

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.question_specs import Case
from graphgauge.core.answers import NO_SOLUTION, Answer
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.roles import TRAIT

#: A smaller graph has too few forms to defeat a shortcut, so it is drawn without regard to them.
FEWEST_NODES_TO_DEFEAT = 8

_LARGEST_DENOMINATOR = 10**6


def class_of(answer: Answer, classes: int) -> int:
    """Put a numeric answer in one of so many classes. Equal numbers share a class, and neighbouring ones do not."""
    if not isinstance(answer, int | float | Fraction):
        return 0
    ratio = Fraction(answer).limit_denominator(_LARGEST_DENOMINATOR) if isinstance(answer, float) else answer
    return (ratio.numerator + ratio.denominator) % classes


def fits_case(catalog: Catalog, case: Case, solved: Solved, place: str) -> bool:
    """Tell whether a solved question has the answer and the traits that a case asks for. `place` is the case's."""
    if not (solved.can_be_failed and _has_the_answer(case, solved.answer) and _is_in_range(case, solved.answer)):
        return False
    return _has_the_traits(catalog, case, solved, place)


def shortcuts_fare_as_asked(catalog: Catalog, task: str, case: Case, solved: Solved) -> bool:
    """Tell whether the shortcuts that a case `defeats` get a solved question wrong, and those it `concedes` right."""
    node_count = len(solved.graph.nodes)
    if not (case.defeats or case.concedes) or node_count < (case.defeats_from or FEWEST_NODES_TO_DEFEAT):
        return True
    defeated = [name for name in defeated_by(catalog, task, case) if node_count >= case.spares_under.get(name, 0)]
    if any(are_right(catalog, task, defeated, solved)):
        return False
    return all(are_right(catalog, task, case.concedes, solved))


def defeated_by(catalog: Catalog, task: str, case: Case) -> list[str]:
    """List the shortcuts that a case's problems must defeat. `all` means those of the task that it does not concede."""
    if case.defeats == "all":
        return [shortcut for shortcut in catalog.question(task).shortcuts if shortcut not in case.concedes]
    return case.defeats


def _has_the_answer(case: Case, answer: Answer) -> bool:
    """Tell whether the answer is the case's yes, no or "there is none". Otherwise any solution will do."""
    if case.answer == "none":
        return answer is NO_SOLUTION
    if case.answer is None:
        return answer is not NO_SOLUTION
    return answer is case.answer


def _is_in_range(case: Case, answer: Answer) -> bool:
    """Tell whether a number, or the length of a list, is within the case's bounds."""
    amount = len(answer) if isinstance(answer, list | tuple | set | frozenset) else answer
    if not isinstance(amount, int | float | Fraction):
        return True
    too_small = case.at_least is not None and amount < case.at_least
    too_large = case.at_most is not None and amount > case.at_most
    return not (too_small or too_large)


def _has_the_traits(catalog: Catalog, case: Case, solved: Solved, place: str) -> bool:
    """Tell whether the question has every trait in the case's `when`, and none in its `unless`."""

    def has(trait: str) -> bool:
        return catalog.registry.get(TRAIT, trait)(solved.graph, solved.args, solved.answer)

    try:
        return not any(map(has, case.unless)) and all(map(has, case.when))
    except (KeyError, TypeError, AttributeError) as error:
        lacks = f"the argument {error}" if isinstance(error, KeyError) else "another type of answer"
        raise GraphGaugeError(f"{place}: one of its traits needs {lacks}. Take that trait out.") from error
