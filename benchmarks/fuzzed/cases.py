"""A reply with the row that it is graded on, and the choice of those rows."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

import graphgauge as gg

Row = dict[str, Any]

#: A little under the limit on a reply, which leaves room for its tags.
FULL_SIZE = 2_090_000


class Case(NamedTuple):
    """With `as_steps`, the reply goes to `check_steps` and not to `grade`."""

    name: str
    row: Row
    reply: str
    as_steps: bool = False


def tagged(answer: Any) -> str:
    """Mark an answer as the prompts ask. All but text is written as JSON without spaces."""
    text = answer if isinstance(answer, str) else json.dumps(answer, separators=(",", ":"))
    return f"<answer>{text}</answer>"


def constraint_types(row: Row) -> set[str]:
    return {constraint["type"] for constraint in json.loads(row["constraints"])}


def covering(rows: Iterable[Row]) -> list[Row]:
    """Choose a few rows that have every constraint type among them, those with the most types first."""
    typed = [(row, constraint_types(row)) for row in rows]
    missing = set().union(*(types for _, types in typed))
    chosen = []
    while missing:
        row, types = max(typed, key=lambda pair: len(pair[1] & missing))
        chosen.append(row)
        missing -= types
        # So that no reply is charged for loading a library.
        gg.grade(row, row["reference"])
    return chosen


@cache
def generation_rows(*tasks: str) -> list[Row]:
    """Choose rows of text2graph that cover the constraint types of each of these tasks."""
    return [row for task in tasks for row in covering(gg.generate("text2graph", split="test", tasks=task, limit=100))]
