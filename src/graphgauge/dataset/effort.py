"""How much work rows take, counted in ordinary rows. That decides the size of a job, and the number of workers."""

from collections.abc import Iterable
from itertools import islice

from graphgauge.builders.problem import Problem
from graphgauge.core.sizes import characters_in, nodes_in

_NODES_OF_AN_ORDINARY_ROW = 10
_CHARACTERS_OF_AN_ORDINARY_PROMPT = 500
_BYTES_OF_AN_ORDINARY_ROW = 5_000
# So many problems are work for ten cores, whatever their sizes.
_MOST_PROBLEMS_WEIGHED = 20_000


def effort_of(problem: Problem) -> int:
    """Estimate the work of making a problem's rows, from the size that its difficulty names, if it names one."""
    by_nodes = (nodes_in(problem.difficulty) or 0) // _NODES_OF_AN_ORDINARY_ROW
    by_length = (characters_in(problem.difficulty) or 0) // _CHARACTERS_OF_AN_ORDINARY_PROMPT
    return len(problem.variants) * max(1, by_nodes, by_length)


def effort_to_build(problems: Iterable[Problem], rows: int) -> int:
    """Estimate the work of making these problems, which have so many rows in all."""
    return max(rows, sum(map(effort_of, islice(problems, _MOST_PROBLEMS_WEIGHED))))


def effort_to_check(rows: int, text_bytes: int) -> int:
    """Estimate the work of proving stored rows again."""
    return max(rows, text_bytes // _BYTES_OF_AN_ORDINARY_ROW)
