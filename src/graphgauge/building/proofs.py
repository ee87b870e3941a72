"""The four proofs that every item passes. They see only the stored row, the specs and the near misses."""

import itertools
import json
import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from graphgauge.builders.problem import Draft
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.expected import label, measured, needs_expected
from graphgauge.catalog.generation_specs import PARSER_VERSION, ParserVersion
from graphgauge.core.answers import NO_SOLUTION
from graphgauge.core.errors import GraphGaugeError, ProofError, some
from graphgauge.core.events import History
from graphgauge.core.graph import VECTOR, Graph
from graphgauge.core.item import Item
from graphgauge.grading import grade_item, is_right
from graphgauge.verifiers.readback.designs import stated_rules
from graphgauge.verifiers.readback.instructions.parsing import parse_instruction
from graphgauge.verifiers.readback.pictures import pictured_graph
from graphgauge.verifiers.readback.questions import parse_question

from .rewrites import proving_version

_OF_THE_LABEL = ("format_version", "task", "graph", "args", "answer_type", "answer", "constraints")
_TITLES = ("the text says it all", "the label is right", "it can be solved", "it can be failed")


def prove_draft(catalog: Catalog, draft: Draft) -> None:
    for example in draft.examples:
        if example.row["image"]:
            prove(catalog, Item(example.row), example.misses)
        else:
            _prove_example(catalog, tuple(example.row.items()), tuple(example.misses))
    prove(catalog, Item(draft.row), draft.misses)


@lru_cache(maxsize=1024)
def _prove_example(catalog: Catalog, row: tuple[tuple[str, Any], ...], misses: tuple[str, ...]) -> None:
    """Many prompts may share a worked example."""
    prove(catalog, Item(dict(row)), misses)


def prove(catalog: Catalog, item: Item, misses: Sequence[str]) -> None:
    """Raise ProofError, naming the item, at the first proof that fails."""
    number = 1
    try:
        if (kind := catalog.tasks[item.task].kind) != "question":
            # It has a witness and no solver, so proof 3 is the check of its label.
            (_rules_say_it_all if kind == "design" else _instruction_says_it_all)(catalog, item)
        else:
            _text_says_it_all(catalog, item)
            number = 2
            _label_is_right(catalog, item)
        number = 3
        _can_be_solved(catalog, item)
        number = 4
        _can_be_failed(catalog, item, misses)
    except ProofError as error:
        raise ProofError(f"item {item.id} fails proof {number} ({_TITLES[number - 1]}): {error}.") from error.__cause__


def difference(held: Graph, read: Graph) -> str | None:
    """How a graph that was read back, with its names as text, differs from the one that was written."""
    if held.directed != read.directed:
        return f"the graph reads as {'directed' if read.directed else 'undirected'}"
    name = {node: str(node) for node in held.nodes}
    if sorted(name.values()) != sorted(map(str, read.nodes)):
        return f"the nodes read as {list(read.nodes)}"
    if held.node_attributes.get(VECTOR) != (vectors := read.node_attributes.get(VECTOR)):
        return f"the vectors read as {vectors}"
    wanted: list[Sequence[Any]] = [(name[edge[0]], name[edge[1]], *edge[2:]) for edge in held.edges]
    found = list(read.edges)
    if not held.directed:
        wanted, found = ([e if e[0] <= e[1] else (e[1], e[0], *e[2:]) for e in edges] for edges in (wanted, found))
    if lost := set(wanted).difference(found):
        return f"the edge {min(map(tuple, lost))} is not in the text"
    return None if len(found) == len(wanted) else f"the text has {len(found)} edges, not {len(wanted)}"


def _graph_of(item: Item) -> Graph:
    if item.graph is None:
        raise ProofError("the row holds no graph")
    return item.graph


def _text_says_it_all(catalog: Catalog, item: Item) -> None:
    task, variant = item.task, item.variant
    spec = catalog.question(task)
    try:
        image = item.image
        pictured = pictured_graph(item.text_of("graph"), image["bytes"]) if image else None
        stated = parse_question(catalog, task, variant, item.prompt, pictured)
        if fault := difference(_graph_of(item), stated.graph):
            raise ProofError(fault)
        told = [[kind, *map(str, named)] for kind, *named in item.args.get("events", ())]
        if (stated.events or [], stated.renumber) != (told, item.args.get("renumber")):
            raise ProofError(f"the events read as {stated.events}, with renumber {stated.renumber}")
        for name, value in item.own_args.items():
            is_node = spec.args[name].type in ("node", "nodes")
            text = value if not is_node else list(map(str, value)) if isinstance(value, list) else str(value)
            if stated.args.get(name) != text:
                raise ProofError(f"the argument {name} is {value!r}, and reads as {stated.args.get(name)!r}")
    except ProofError as error:
        raise ProofError(
            f"{error}. Mend the encoding {variant['encoding']!r}, the prompt style {variant['prompt_style']!r} "
            f"or {catalog.tasks.at(task, 'question')}"
        ) from None


def _instruction_says_it_all(catalog: Catalog, item: Item) -> None:
    task, (instruction, _, rest) = item.task, item.prompt.partition("\n\n")
    constraints = json.loads(item.text_of("constraints"))
    if fault := instruction_fault(catalog, task, instruction, constraints, proving_version(catalog)):
        remedy = f"Mend the `wording` of that constraint type, or the `things` of {catalog.tasks.at(task)}"
        for name in catalog.rewrites:
            remedy += f", or the rewrite in {catalog.rewrites.at(name, 'files')}"
        raise ProofError(f"{fault}. {remedy}")
    for stored in constraints:
        attribute = stored.get("attribute") or catalog.constraints[stored["type"]].reads
        for word in (f"`{attribute}`", *stored.get("among", ())) if attribute else ():
            if word not in rest:
                raise ProofError(
                    f"the prompt does not mention {word}, which {stored['type']} reads. Mend the prompt style"
                )


def _rules_say_it_all(catalog: Catalog, item: Item) -> None:
    def words(params: Mapping[str, Any]) -> dict[str, list[str]]:
        return {name: re.findall(r"[^\s,;:\[\]{}'\"]+", str(value)) for name, value in params.items()}

    read = stated_rules(catalog, item.prompt)
    checked = [(constraint.type, words(constraint.params)) for constraint in item.constraints]
    for wanted, stated in itertools.zip_longest(checked, [(name, words(params)) for name, params in read]):
        if wanted != stated:
            raise ProofError(f"the rule {wanted} reads as {stated}. Mend its `statements`, or the prompt style")


def instruction_fault(
    catalog: Catalog,
    task: str,
    text: str,
    constraints: Sequence[Mapping[str, Any]],
    version: ParserVersion = PARSER_VERSION,
) -> str | None:
    """How an instruction, as the reverse parser reads it, differs from the constraints that it should state."""
    try:
        read = parse_instruction(catalog, task, text, version)
    except ProofError as error:
        return str(error)
    wanted = {catalog.requirement(stored) for stored in constraints if not stored.get("hidden")}
    sides = (("leaves out", wanted - read), ("states", read - wanted))
    return " and ".join(f"the instruction {verb} {some(sorted(map(str, off)))}" for verb, off in sides if off) or None


def _label_is_right(catalog: Catalog, item: Item) -> None:
    _check_label(catalog, item.variant["encoding"], tuple((name, item.text_of(name)) for name in _OF_THE_LABEL))


@lru_cache(maxsize=8)
def _check_label(catalog: Catalog, encoding: str, columns: tuple[tuple[str, Any], ...]) -> None:
    """It sees only the columns that it needs, so that it is done once for all the prompt styles of a problem."""
    item = Item(dict(columns))
    task, history = item.task, item.history or History(_graph_of(item))
    spec, graph, args = catalog.question(task, encoding), history.final, item.own_args
    # Where the constraints hold no measured value, an answer that passes proof 3 shows that one exists.
    value: Any = True
    if item.answer is NO_SOLUTION or needs_expected(catalog, spec):
        try:
            value = measured(catalog, spec, history, args)
        except GraphGaugeError:
            raise
        except Exception as error:
            raise ProofError(f"{catalog.tasks.at(task, 'measure')}: raised {type(error).__name__}: {error}") from error
    wanted = label(catalog, spec, graph, args, value)
    stored = json.loads(item.text_of("constraints"))
    if wanted.answer_type != item.answer_type or not _agree(stored, wanted.constraints):
        raise ProofError(
            f"the solver {spec.solver} gives {stored}, but the measure {spec.measure} gives {wanted.constraints}. "
            f"Mend one of the two, which are named in {catalog.tasks.at(task, 'solver')}"
        )


def _agree(a: Any, b: Any) -> bool:
    """Equal, but for the last bits of a float."""
    if a == b:
        return True
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_agree(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_agree, a, b))
    numbers = isinstance(a, int | float) and isinstance(b, int | float)
    return numbers and float in (type(a), type(b)) and math.isclose(a, b, rel_tol=1e-12)


def _can_be_solved(catalog: Catalog, item: Item) -> None:
    verdict = grade_item(catalog.registry, item, item.reference, with_metrics=False)
    if not (verdict.correct and verdict.format_ok):
        fault = "the reference reply is " + verdict.status
        fault += "".join(f"; {check.type}: {check.reason}" for check in verdict.checks if not check.passed)
    elif verdict.answer != json.loads(item.text_of("answer")) and not is_right(catalog.registry, item, item.answer):
        fault = f"the stored answer {item.text_of('answer')} is wrong"
    else:
        return
    task = item.task
    place = catalog.tasks.at(task, *["witness"] * bool(getattr(catalog.tasks[task], "witness", None)))
    parts = "the solver or the constraints" if catalog.tasks[task].kind == "question" else "the witness or the rules"
    raise ProofError(f"{fault}. Mend {parts} in {place}")


def _required_only(item: Item) -> Item:
    """The other constraints have no say in the status, and some of them are slow."""
    if all(constraint.required for constraint in item.constraints):
        return item
    lean = Item(item.row)
    lean.constraints = [constraint for constraint in item.constraints if constraint.required]
    return lean


def _can_be_failed(catalog: Catalog, item: Item, misses: Sequence[str]) -> None:
    for miss in misses:
        status = grade_item(catalog.registry, _required_only(item), miss, with_metrics=False).status
        if status != "wrong":
            place = catalog.tasks.at(item.task, "constraints")
            raise ProofError(f"the near miss {miss} is graded {status}. Add a constraint that it breaks, in {place}")
