"""Faults that show without running anything: unknown names, slots, variables and parameters."""

import inspect
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache

from jinja2 import TemplateSyntaxError

from graphgauge.builders.encodings.text import LAYOUT_WRITER
from graphgauge.builders.sources.samplers.sampler import SAMPLER
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_specs import FIXED
from graphgauge.catalog.expected import EXPECTED, constraint_uses, needs_expected
from graphgauge.catalog.generation_specs import FunctionSourceSpec, SampledSourceSpec
from graphgauge.catalog.phrase import pieces, slots
from graphgauge.catalog.specs import ConstraintUse
from graphgauge.catalog.templates import variables
from graphgauge.core.answer_types import ANSWER_READER
from graphgauge.core.constraint_types import CONSTRAINT, ConstraintType
from graphgauge.core.errors import suggest, unknown
from graphgauge.core.ids import id_prefix
from graphgauge.core.registry import Entry, Role
from graphgauge.core.roles import FAMILY, MEASURE, NODE_NAMING, QUANTITY, SHAPE, SOLVER, SOURCE, TRAIT

from .design import design_task, statements
from .generation import generation_task, wording

Function = Callable[..., object]
Faults = Iterator[str]

_RESERVED_ARGUMENTS = "task graph steps expected events renumber may_be_none variant seed specs plugins".split()
_PROMPT_VARIABLES: dict[str, tuple[set[str], set[str]]] = {
    "question": ({"graph", "conventions", "question", "answer_form"}, {"may_be_none", "examples"}),
    "generation": ({"instruction", "definitions", "answer_form"}, set()),
    "design": ({"brief", "definitions", "rules", "answer_form"}, set()),
}
_SLOTS = {
    "edge_lines": {"edge": {"source", "target"}, "no_edges": set()},
    "node_lines": {"edge": {"target"}, "node": {"node", "edges"}, "no_edges": {"node"}},
}


def broken_references(catalog: Catalog) -> Faults:
    for shelf, check in (
        (catalog.constraints, _constraint),
        (catalog.answers, _answer),
        (catalog.encodings, _encoding),
        (catalog.frames, _frame),
        (catalog.narrations, _narration),
        (catalog.sources, _source),
        (catalog.prompts, _prompt),
        (catalog.tasks, _task),
        (catalog.suites, _suite),
        (catalog.recipes, _recipe),
    ):
        for name in shelf:
            yield from check(catalog, name)


def constraints_without_specs(catalog: Catalog) -> Faults:
    for name in catalog.registry.names(CONSTRAINT):
        if name not in catalog.constraints:
            file = inspect.getsourcefile(catalog.registry.get(CONSTRAINT, name).function)
            yield f"{file}: the constraint {name!r} has no spec. Declare it in constraints/{name}.yaml."


@lru_cache(maxsize=4)
def measures(catalog: Catalog) -> dict[str, Function]:
    """All that a task's `measure` may name. A quantity will do if it needs only the graph, and whole numbers."""
    registry, found = catalog.registry, {}
    for name in registry.names(QUANTITY):
        spec = catalog.constraints.get(name)
        if (
            spec
            and "graph" in spec.answers
            and not spec.reads
            and set(spec.params) <= {"op", "value", "length", "size"}
        ):
            found[name] = registry.get(CONSTRAINT, name).function
    return found | {name: registry.get(MEASURE, name) for name in registry.names(MEASURE)}


def _known(place: str, what: str, name: str, known: Collection[str]) -> Faults:
    if name not in known:
        yield f"{place}: {unknown(what, name, known)}"


def _function(catalog: Catalog, place: str, role: Role[Entry], name: str) -> Faults:
    yield from _known(place, role.name, name, catalog.registry.names(role))


def _takes(place: str, function: Function | ConstraintType, leading: int, keywords: Collection[str]) -> Faults:
    signature = function.signature if isinstance(function, ConstraintType) else inspect.signature(function)
    function = function.function if isinstance(function, ConstraintType) else function
    given = [*keywords, *(["graph"] if "graph" in list(signature.parameters)[leading:] else [])]
    try:
        signature.bind(*[None] * leading, **dict.fromkeys(given))
    except TypeError as error:
        names = ", ".join(keywords) or "nothing"
        yield f"{place}: the function {function.__name__} is given {names} ({error}). Make the names agree."


def _template(place: str, text: str, allowed: Collection[str], needed: Collection[str] = ()) -> Faults:
    try:
        used = variables(text)
    except TemplateSyntaxError as error:
        yield f"{place}: line {error.lineno} of the template is not valid Jinja: {error.message}"
        return
    for name in sorted(used):
        yield from _known(place, "variable", name, allowed)
    for name in sorted(set(needed) - used):
        yield f"{place}: the template leaves out {{{{ {name} }}}}, which the model needs. Add it."


def _phrase(place: str, phrase: str, wanted: Collection[str]) -> Faults:
    if any("{{" in text or "{%" in text for text in pieces(phrase)[::2]):
        yield f"{place}: a phrase is read back, so it is not Jinja. Use only bare slots, such as {{{{ node }}}}."
    for name in slots(phrase):
        if wanted:
            yield from _known(place, "slot", name, wanted)
        else:
            yield f"{place}: unknown slot {name!r}. Remove it, or in a task declare it under `args`."
    for name in sorted(set(wanted) - set(slots(phrase))):
        yield f"{place}: the phrase leaves out {{{{ {name} }}}}, which the model needs. Add it."


def _constraint(catalog: Catalog, name: str) -> Faults:
    shelf = catalog.constraints
    if name not in catalog.registry.names(CONSTRAINT):
        yield f'{shelf.at(name)}: it has no function. Write one with @constraint("{name}") and pass --plugin.'
        return
    yield from _takes(shelf.at(name, "params"), catalog.registry.get(CONSTRAINT, name), 1, shelf[name].params)
    yield from wording(catalog, name)
    yield from statements(catalog, name)
    for at, answer in enumerate(shelf[name].answers):
        yield from _known(shelf.at(name, "answers", at), "answer type", answer, catalog.answers)


def _use(catalog: Catalog, place: str, use: ConstraintUse, answer: str, args: Collection[str]) -> Faults:
    yield from _known(place, "constraint type", use.type, catalog.constraints)
    if use.type not in catalog.constraints or use.type not in catalog.registry.names(CONSTRAINT):
        return
    spec = catalog.constraints[use.type]
    if answer not in spec.answers:
        yield f"{place}: {use.type} cannot check an answer of the type {answer}. It takes: {', '.join(spec.answers)}."
    for name, value in use.params.items():
        yield from _known(place, "parameter", name, spec.params)
        if isinstance(value, str) and value.startswith("$"):
            yield from _known(place, "value", value, [EXPECTED, *(f"${arg}" for arg in args)])
    if set(use.params) <= set(spec.params):
        yield from _takes(place, catalog.registry.get(CONSTRAINT, use.type), 1, use.params)


def _answer(catalog: Catalog, name: str) -> Faults:
    shelf = catalog.answers
    yield from _function(catalog, shelf.at(name), ANSWER_READER, name)
    yield from _template(
        shelf.at(name, "form"),
        shelf[name].form,
        ["tolerance", "nodes", "code", "directed", "node_attributes", "edge_attributes"],
    )
    for at, use in enumerate(shelf[name].constraints):
        yield from _use(catalog, shelf.at(name, "constraints", at), use, name, ())


def _encoding(catalog: Catalog, name: str) -> Faults:
    shelf, spec = catalog.encodings, catalog.encodings[name]
    yield from _function(catalog, shelf.at(name, "layout"), LAYOUT_WRITER, spec.layout)
    yield from _known(shelf.at(name, "narration"), "narration", spec.narration, catalog.narrations)
    for task, own in spec.tasks.items():
        # A release holds only the tasks of its suites.
        if task in catalog.tasks and catalog.tasks[task].kind == "question":
            yield from _phrase(shelf.at(name, "tasks", task), own.question, catalog.question(task).args)
            yield from _template(shelf.at(name, "tasks", task), own.conventions, ["directed", "self_loops"])
    if spec.directed and spec.undirected.header == spec.directed.header:
        yield f"{shelf.at(name, 'directed', 'header')}: it is the undirected one. Say which kind the graph is."
    if wanted := _SLOTS.get(spec.layout):
        wanted = {**wanted, "header": {"nodes"}, "weighted_edge": wanted["edge"] | {"weight"}}
        for side in ("undirected", "directed") if spec.directed else ("undirected",):
            for key, names in wanted.items():
                if phrase := getattr(getattr(spec, side), key):
                    yield from _phrase(shelf.at(name, side, key), phrase, names)
                elif key != "weighted_edge":
                    yield f"{shelf.at(name, side)}: the layout {spec.layout} needs the phrase `{key}`. Add it."


def _narration(catalog: Catalog, name: str) -> Faults:
    spec = catalog.narrations[name]
    for side, phrases in (("undirected", spec.undirected), ("directed", spec.directed)):
        for kind, phrase in phrases or ():
            wanted = ("source", "target") if "edge" in kind else ("node",)
            yield from _phrase(catalog.narrations.at(name, side, kind), phrase, wanted)


def _source(catalog: Catalog, name: str) -> Faults:
    spec = catalog.sources[name]
    if isinstance(spec, SampledSourceSpec):
        yield from _function(catalog, catalog.sources.at(name, "sampler"), SAMPLER, spec.sampler)
        return
    if isinstance(spec, FunctionSourceSpec):
        place = catalog.sources.at(name, "function")
        faults = list(_function(catalog, place, SOURCE, spec.function))
        yield from faults or _takes(place, catalog.registry.get(SOURCE, spec.function), 2, spec.options)
        for key, bounds in spec.sizes.items():
            if bounds[0] < 1:
                yield f"{catalog.sources.at(name, 'sizes', key)}: a graph needs a node. Raise the range."
    for key, bounds in spec.sizes.items() if spec.kind == "files" else ():
        if not bounds[1]:
            yield f"{catalog.sources.at(name, 'sizes', key)}: a graph needs a node. Raise the range."
    for family in getattr(spec, "families", ()):
        yield from _function(catalog, catalog.sources.at(name, "families", family), FAMILY, family)


def _sizes(catalog: Catalog, place: str, source: str, sizes: Sequence[str]) -> Faults:
    spec = catalog.sources.get(source)
    for size in sizes if spec else ():
        yield from _known(place, "size", size, getattr(spec, "sizes", ()))


def _prompt(catalog: Catalog, name: str) -> Faults:
    shelf, spec = catalog.prompts, catalog.prompts[name]
    needs, may_use = _PROMPT_VARIABLES[spec.asks]
    yield from _template(shelf.at(name, "template"), catalog.prompts[name].template, needs | may_use, needs)
    if "<answer>" not in catalog.prompts[name].template + (spec.system or ""):
        yield f"{shelf.at(name, 'template')}: it must ask for the answer between <answer> and </answer>."
    if worked := spec.worked_examples:
        yield from _known(shelf.at(name, "worked_examples", "source"), "source", worked.source, catalog.sources)
        yield from _sizes(catalog, shelf.at(name, "worked_examples", "size"), worked.source, [worked.size])


def _task(catalog: Catalog, name: str) -> Faults:
    shelf, spec = catalog.tasks, catalog.tasks[name]
    if spec.kind != "question":
        yield from (design_task if spec.kind == "design" else generation_task)(catalog, name)
        return
    for arg in set(spec.args).intersection(_RESERVED_ARGUMENTS):
        yield f"{shelf.at(name, 'args', arg)}: that name is reserved. Choose another."
    yield from _phrase(shelf.at(name, "question"), spec.question, spec.args)
    yield from _template(shelf.at(name, "conventions"), spec.conventions, ["directed", "self_loops"])
    for role, function, leading in (("solver", spec.solver, 2), ("measure", spec.measure, 1)):
        known = (
            measures(catalog)
            if role == "measure"
            else {n: catalog.registry.get(SOLVER, n) for n in catalog.registry.names(SOLVER)}
        )
        if function:
            faults = list(_known(shelf.at(name, role), role, function, known))
            yield from faults or _takes(shelf.at(name, role), known[function], leading, spec.args)
    if not spec.measure and spec.answer in catalog.answers:
        if not spec.solver or spec.may_be_none or needs_expected(catalog, spec):
            yield f"{shelf.at(name)}: the key 'measure' is missing. Add one from `graphgauge list measures`."
    whole = [key for key, arg in spec.args.items() if arg.type == "integer"]
    for key in spec.draw.args:
        yield from _known(shelf.at(name, "draw", "args", key), "integer argument", key, whole)
    yield from _known(shelf.at(name, "answer"), "answer type", spec.answer, catalog.answers)
    if spec.answer in catalog.answers and not any(use.required for use in constraint_uses(catalog, spec)):
        yield f"{shelf.at(name, 'constraints')}: nothing checks the answer. List at least one required constraint."
    for at, use in enumerate(spec.constraints):
        yield from _use(catalog, shelf.at(name, "constraints", at), use, spec.answer, spec.args)
    if spec.draw.spread > 1 and spec.answer in catalog.answers.keys() - {"integer", "number"}:
        yield f"{shelf.at(name, 'draw', 'spread')}: only a numeric answer can be spread. Use `cases`."
    for at, case in enumerate(spec.draw.cases):
        place = shelf.at(name, "draw", "cases", at)
        yield from _function(catalog, place, SHAPE, case.shape)
        for trait in (*case.when, *case.unless):
            yield from _function(catalog, place, TRAIT, trait)


def _suite(catalog: Catalog, name: str) -> Faults:
    shelf, spec = catalog.suites, catalog.suites[name]
    if name == "specs":
        yield f"{shelf.at(name)}: a release has a folder of that name already. Rename the suite."
    kinds = {task: catalog.tasks[task].kind for task in spec.tasks if task in catalog.tasks}
    for at, task in enumerate(spec.tasks):
        yield from _known(shelf.at(name, "tasks", at), "task", task, catalog.tasks)
    prefixes: dict[str, tuple[str, str]] = {}
    for key, split in spec.splits.items():
        place = shelf.at(name, "splits", key)
        if key == "all":
            yield f"{place}: Hugging Face reserves the split name 'all'. Choose another."
        if not spec.tasks_of(key):
            yield f"{place}: the split has no tasks. Shorten its `without`."
        if len(set(split.sizes)) < len(split.sizes):
            yield f"{place}: a size is listed twice, which would repeat its problems. List each once."
        source = catalog.source_of(name, key)
        yield from _sizes(catalog, shelf.at(name, "splits", key, "sizes"), source, split.sizes)
        asked = {kinds[task] for task in spec.tasks_of(key) if task in kinds}
        for task, mixed in split.mix.items():
            random = [known for known, held in catalog.sources.items() if held.kind == "random"]
            yield from _known(shelf.at(name, "splits", key, "mix", task), "source", mixed.source, random)
            yield from _sizes(catalog, shelf.at(name, "splits", key, "mix", task), mixed.source, list(mixed.counts))
        if split.mix and asked - {"question"}:
            yield f"{place}: only questions can be mixed. Give the other tasks a split of their own."
        if "question" in asked and not split.mix:
            for_questions = [known for known, held in catalog.sources.items() if held.kind != "sampled"]
            yield from _known(place if split.source else shelf.at(name, "source"), "source", source, for_questions)
        if (
            "question" in asked
            and not (split.sizes or split.mix)
            and getattr(catalog.sources.get(source), "kind", "") == "random"
        ):
            yield f"{place}: its questions need `sizes`. Name some of the source's."
        for task in (task for task in spec.tasks_of(key) if kinds.get(task) == "design"):
            for size in split.sizes:
                yield from _known(place, f"size of {task}", size, [FIXED, *catalog.design(task).sizes])
        for task in (*split.tasks, *split.without, *split.counts, *split.mix, *split.also):
            if task not in spec.tasks:
                yield f"{place}: {task!r} is not among the suite's tasks. {suggest(task, spec.tasks)}"
        for task in spec.tasks_of(key):
            if not split.all_variants(kinds.get(task, "question"), task):
                yield f"{place}: none of the `variants` is for {task}. Add one."
            other = prefixes.setdefault(id_prefix(name, key, task), (key, task))
            if other != (key, task):
                yield f"{place}: the ids of {key} {task} and {' '.join(other)} would start alike. Rename one."
        place = shelf.at(name, "splits", key, "variants")
        for kind, variant in [(each, v) for each in sorted(asked) for v in split.all_variants(each)]:
            styles = [style for style, prompt in catalog.prompts.items() if prompt.asks == kind]
            yield from _known(place, "prompt style", variant["prompt_style"], styles)
            if kind == "question":
                yield from _known(place, "encoding", variant["encoding"], catalog.encodings)
                yield from _known(
                    place, "labels", variant["labels"], [*catalog.registry.names(NODE_NAMING), "cast", "own"]
                )


def _recipe(catalog: Catalog, name: str) -> Faults:
    shelf, spec = catalog.recipes, catalog.recipes[name]
    yield from _known(shelf.at(name, "suite"), "suite", spec.suite, catalog.suites)


def _frame(catalog: Catalog, name: str) -> Faults:
    needs = ("thing", "clauses")
    yield from _template(catalog.frames.at(name, "template"), catalog.frames[name].template, needs, needs)
