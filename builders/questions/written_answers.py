"""Write a solver's answer and its near misses, through the task's answer type."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from graphgauge.builders.answers.single_values import write_number
from graphgauge.builders.rows import marked
from graphgauge.builders.solvers.solving import Solved

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.expected import Label
from graphgauge.core.answer_types import ANSWER_WRITER, AnswerWriter, json_of
from graphgauge.core.answers import NO_SOLUTION, Answer
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.graph import Graph
from graphgauge.core.json_values import to_json_text


class WrittenAnswer(NamedTuple):
    """The forms of one answer that a draft needs."""

    #: As a reply gives it between the answer tags.
    text: str
    #: As a row stores it.
    json_text: str
    #: Whole replies that are wrong by construction, without asking the grader.
    near_misses: Sequence[str]


def write_answer(catalog: Catalog, label: Label, solved: Solved) -> WrittenAnswer:
    """Return a solved question's answer and near misses as text.

    If the answer type's code raises, the message names that type's YAML file.
    """
    writer = catalog.registry.get(ANSWER_WRITER, label.answer_type)
    graph = solved.graph
    try:
        misses = _near_misses(writer, solved, label.tolerance)
        return WrittenAnswer(
            text=_text_of(writer, solved.answer, graph),
            json_text=to_json_text(json_of(writer, solved.answer, graph)),
            near_misses=[marked(_text_of(writer, miss, graph)) for miss in misses],
        )
    except Exception as error:
        raise GraphGaugeError(
            f"{catalog.answers.at(label.answer_type)}: {type(writer).__name__} raised {type(error).__name__}: {error}, "
            f"for the answer {str(solved.answer)[:60]}. Mend that class, or the solver."
        ) from error


def _near_misses(writer: AnswerWriter[Answer], solved: Solved, tolerance: float) -> Sequence[Answer]:
    """Return the solver's own wrong answers, or else one that the answer type makes from the right one."""
    if solved.misses is not None:
        return solved.misses
    if solved.answer is NO_SOLUTION:
        return [writer.any_answer(solved.graph)]
    if tolerance:
        miss = writer.miss_beyond(tolerance, solved.answer, solved.graph)
    else:
        miss = writer.near_miss(solved.answer, solved.graph)
    return [] if miss is None else [miss]


def _text_of(writer: AnswerWriter[Answer], answer: Answer, graph: Graph) -> str:
    """Write an answer as a reply gives it. A solver may give a miss of another type, such as "no", as it stands."""
    if answer is NO_SOLUTION:
        text = writer.write_none()
    elif isinstance(answer, str | int | float | Fraction) and not writer.accepts(answer, graph):
        text = write_number(answer)
    else:
        text = writer.write(answer, graph)
    if not isinstance(text, str):
        raise TypeError(f"`write` gave {text!r}, which is not text")
    return text
