"""Answers to questions that fill a whole reply, and long runs of steps."""

import json
import re
from collections.abc import Iterator
from functools import cache
from random import Random

from graphgauge.verifiers.steps.claims import LINES

import graphgauge as gg

from .cases import FULL_SIZE, Case, Row, covering, tagged

SUITES = ("graphinstruct", "visiongraph", "frontier", "dygraphqa-synth")
SCALARS = ("integer", "number", "node", "yes_no")


@cache
def question_rows() -> list[Row]:
    """Rows that cover the constraint types of each answer type, the largest graphs first."""
    rows = [row for suite in SUITES for row in gg.generate(suite, split="test", limit=3)]
    rows.sort(key=lambda row: len(row["graph"]), reverse=True)
    answer_types = sorted({row["answer_type"] for row in rows})
    return [chosen for kind in answer_types for chosen in covering(row for row in rows if row["answer_type"] == kind)]


def filled(unit: str, between: str = ", ") -> str:
    """Repeat a text until it fills a reply. Each `#` in it becomes the number of the copy."""
    copies = FULL_SIZE // len((unit + between).replace("#", "123456").encode())
    return between.join(unit.replace("#", str(number)) for number in range(copies))


def long_answers(rng: Random) -> Iterator[Case]:
    for row in question_rows():
        u, v, *_ = rng.choice(json.loads(row["graph"])["edges"])
        match row["answer_type"]:
            case "pairs" | "edge_list" | "node_groups":
                answers = {"one pair again": f"[{filled(f'[{u}, {v}]')}]", "strange pairs": f"[{filled('[#, 1]')}]"}
            case "matrix":
                answers = {
                    "a large matrix": json.dumps([[1] * 800] * 800),
                    "one long row": f"[[{filled('1')}]]",
                    "many short rows": f"[{filled('[1]')}]",
                }
            case "node_vectors":
                answers = {"strange nodes": filled("#: [1, 2]", "\n"), "a long vector": f"{u}: [{filled('1')}]"}
            case kind if kind in SCALARS:
                numbers = [
                    "9" * 30,
                    "9" * 400,
                    "9" * 5_000,
                    "1e999",
                    "1e-999",
                    "1/0",
                    f"1/{'9' * 400}",
                    "9" * FULL_SIZE,
                ]
                answers = {f"{number:.8} of {len(number)} characters": number for number in numbers}
            case _:
                answers = {
                    "to and fro": f"[{filled(f'{u}, {v}')}]",
                    "strange nodes": f"[{filled('#')}]",
                    "a huge total": f"{row['answer']}, with a total weight of {'9' * 400}",
                }
        for name, answer in answers.items():
            yield Case(f"{row['answer_type']}: {name}", row, tagged(answer))


def printed_matrices(rng: Random) -> Iterator[Case]:
    """Replies to a prompt that asks for the matrix after every event."""
    style = {"prompt_style": "modify_and_print"}
    rows = gg.generate("dygraphqa-synth", split="test", tasks="print_graph", variant=style, limit=3)
    row = rng.choice(list(rows))
    for name, unit in (("the answer", row["answer"]), ("one cell", "[[1]]"), ("bare rows", "0 1\n1 0\nthen")):
        for size in (195_000, FULL_SIZE):
            work = filled(unit, "\n")[: size - len(row["answer"])]
            yield Case(f"{name} for {size} characters", row, work + tagged(row["answer"]))


def long_steps(rng: Random) -> Iterator[Case]:
    """Each line of a reference again and again, and each form of line with long lists in it."""
    largest: dict[str, Row] = {}
    for row in sorted(gg.generate("graphinstruct", split="test_sizes", limit=40), key=lambda row: len(row["graph"])):
        largest[row["task"]] = row
    for row in largest.values():
        steps = row["reference"].partition("<answer>")[0].strip()
        forms = {re.sub(r"[^a-z]", "", line)[:20]: line for line in steps.split("\n")}
        for line in [steps, *forms.values()]:
            yield Case(f"{line[:40]!r} again", row, filled(line, "\n"), as_steps=True)
    yield Case("short lines", row, filled("a", "\n"), as_steps=True)

    for form in LINES:
        row = rng.choice(list(largest.values()))
        u, v, *_ = rng.choice(json.loads(row["graph"])["edges"])
        length = rng.choice([1, 200, 100_000])
        line = form.format(
            node=u,
            value=rng.choice([0, 1, "9" * 30]),
            nodes=", ".join([f"{u}, {v}"] * length),
            path=" -> ".join([f"{u} -> {v}"] * length),
            edges=", ".join([f"({u}, {v})"] * length),
            table=", ".join([f"{v}: 1"] * length),
        )
        reply = filled(line, "\n") or line[:FULL_SIZE]
        yield Case(f"{form[:40]!r} with lists of {length}", row, reply, as_steps=True)


FAMILIES = {family.__name__: family for family in (long_answers, printed_matrices, long_steps)}
