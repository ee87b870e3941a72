"""Faults in the specs of generation tasks, and in the wording of their constraint types."""

from collections.abc import Iterator

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import (
    Choice,
    FunctionSourceSpec,
    GenerationTaskSpec,
    Hidden,
    SampledSourceSpec,
)
from graphgauge.catalog.phrase import slots
from graphgauge.core.errors import unknown
from graphgauge.core.roles import QUANTITY

_FILLED_IN = {"op", "value", "among", "label", "other"}


def wording(catalog: Catalog, name: str) -> Iterator[str]:
    spec, place = catalog.constraints[name], catalog.constraints.at(name, "wording")
    if spec.wording is None:
        return
    known, cues = {*spec.params, "node", "edge"}, [cue for listed in spec.wording.bound_cues.values() for cue in listed]
    for phrase in (*spec.wording.phrases, *spec.wording.denials, *spec.wording.cues, *cues):
        yield from (f"{place}: {unknown('slot', slot, known)}" for slot in slots(phrase) if slot not in known)
    if name not in catalog.registry.names(QUANTITY):
        yield f"{place}: only a quantity can be stated in an instruction. Write its function with @quantity."
    if spec.wording.as_share and spec.wording.as_share not in catalog.constraints:
        yield f"{place}: {unknown('constraint type', spec.wording.as_share, catalog.constraints)}"


def generation_task(catalog: Catalog, name: str) -> Iterator[str]:
    task, at = catalog.generation(name), catalog.tasks.at
    sources = [
        key for key, source in catalog.sources.items() if isinstance(source, SampledSourceSpec | FunctionSourceSpec)
    ]
    if task.source not in sources:
        yield f"{at(name, 'source')}: {unknown('sampled source', task.source, sources)}"
    if task.always[0].ops != ["=="] or task.always[0].type not in ("node_count", "heavy_atom_count"):
        yield f"{at(name, 'always', 0)}: the first must be node_count or heavy_atom_count, with `ops: ['==']`."
    for level, difficulty in task.difficulties.items():
        fewest, most = difficulty.constraints
        bounds = f"{max(2, len(task.always))} to {len(task.always) + len(task.choices)} constraints"
        if fewest < max(2, len(task.always)) or most > len(task.always) + len(task.choices):
            yield f"{at(name, 'difficulties', level)}: an item can state from {bounds}. Keep within that."
    for key in ("always", "choices", "hidden"):
        for number, use in enumerate(getattr(task, key)):
            yield from (f"{at(name, key, number)}: {fault}" for fault in _use(catalog, task, use))


def _use(catalog: Catalog, task: GenerationTaskSpec, use: Choice | Hidden) -> Iterator[str]:
    known = [name for name in catalog.registry.names(QUANTITY) if name in catalog.constraints]
    if use.type not in known:
        yield unknown("quantity", use.type, known)
        return
    spec = catalog.constraints[use.type]
    if task.answer not in spec.answers:
        yield f"{use.type} cannot check a {task.answer}. Choose another type."
    yield from (unknown("parameter", key, spec.params) for key in use.subject if key not in spec.params)
    yield from (
        f"{use.type} needs `{key}`. Add it." for key in sorted(set(spec.params) - _FILLED_IN - set(use.subject))
    )
    attribute = use.subject.get("attribute") or spec.reads
    if attribute and str(attribute) not in task.attributes:
        yield unknown("attribute", attribute, task.attributes)
    elif attribute and "among" in spec.params and not task.attributes[attribute].values:
        yield f"{use.type} reads labels, and the attribute {attribute} has no `values`. List them."
    if isinstance(use, Choice) and spec.wording is None:
        yield f"{use.type} has no `wording`, so it can only be hidden."
    elif isinstance(use, Choice) and spec.wording and spec.wording.quantity == "property":
        if not spec.wording.denials and use.only is not True:
            yield f"{use.type} has no `denials`. Use it with `only: true`."
