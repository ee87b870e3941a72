"""The reverse parser: it takes faithful rewordings, and catches every change."""

import itertools
import json
from pathlib import Path

import pytest
from graphgauge.builders.instructions import write_instruction

from asking import json_lines
from graphgauge.core.chance import Chance
from graphgauge.core.requirements import OPERATORS
from graphgauge.loading import open_catalog
from graphgauge.proofs import instruction_fault

CATALOG = open_catalog()
PARAPHRASES = json_lines(Path(__file__).with_name("paraphrases.jsonl"))


def fault(case, text=None, constraints=None):
    return instruction_fault(CATALOG, case["task"], text or case["text"], constraints or case["constraints"])


def changed(constraint, others):
    """Each way to change one constraint: its number, its operator, its negation, and its subject."""
    value = constraint["value"]
    if isinstance(value, bool):
        yield from [constraint | {"value": not value}] if CATALOG.wording(constraint["type"]).denials else []
    else:
        low, high = value if isinstance(value, list) else (value, value)
        step = CATALOG.wording(constraint["type"]).step
        yield constraint | {
            "value": [low, round(high + step, 6)] if isinstance(value, list) else round(value + step, 6)
        }
        yield from (constraint | {"op": op, "value": [low, high + 2] if op == "between" else high} for op in OPERATORS)
    for other in others:
        if isinstance(other["value"], bool) or isinstance(value, bool):
            yield other
        elif CATALOG.wording(other["type"]).quantity == CATALOG.wording(constraint["type"]).quantity:
            yield other | {"op": constraint["op"], "value": value}


def plantings(constraints, others):
    """Every list of constraints that is one change away, and means something else."""
    lists = [[*constraints, other] for other in others]
    for at, constraint in enumerate(constraints):
        rest = constraints[:at] + constraints[at + 1 :]
        lists += [rest, *([*rest[:at], new, *rest[at:]] for new in changed(constraint, others))]
    meant = set(map(CATALOG.requirement, constraints))
    return [planted for planted in lists if len(planted) > 1 and set(map(CATALOG.requirement, planted)) != meant]


@pytest.mark.parametrize("task", CATALOG.suites["text2graph"].tasks)
def test_every_planted_change_in_an_instruction_is_caught(made_rows, task):
    stated = [[c for c in json.loads(row["constraints"]) if not c.get("hidden")] for row in made_rows(task)]
    for at, constraints in enumerate(stated[:20]):
        for number, planted in enumerate(plantings(constraints, stated[at + 20])):
            text = write_instruction(CATALOG, CATALOG.generation(task), planted, Chance(at, number))
            assert fault({"task": task}, text, constraints), text


def test_most_blind_paraphrases_are_accepted():
    """They are model-labelled as faithful, and were written without sight of the parser."""
    assert len(PARAPHRASES) == 200 and sum(not fault(case) for case in PARAPHRASES) >= 160


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("at least", "at most"),
        ("at most", "fewer than"),
        ("or more", "or fewer"),
        ("exactly", "about"),
        ("exactly", "at least"),
        (" should have", " should not have"),
        (" must be", " must never be"),
        (" directed", " undirected"),
        (" connected", " disconnected"),
        ("average degree", "maximum degree"),
        ("nitrogen", "sulfur"),
        ("diameter", "radius"),
        ("1", "7"),
    ],
)
def test_a_change_in_a_paraphrase_is_caught(old, new):
    cases = [case for case in PARAPHRASES if old in case["text"] and not fault(case)]
    assert cases
    assert not [case["text"] for case in cases if not fault(case, case["text"].replace(old, new, 1))]


def test_an_added_or_dropped_requirement_in_a_paraphrase_is_caught():
    added = [" It must be planar.", " It needs 77 of them.", " There should be no triangles and no rings of size 7."]
    for case, sentence in itertools.product(PARAPHRASES, added):
        assert fault(case, case["text"] + sentence)
        assert fault(case) or fault(
            case, constraints=[*case["constraints"], {"type": "diameter", "op": "==", "value": 99}]
        )
