"""Faults in the specs of design problems, and in the statements of their rules."""

import contextlib
from collections.abc import Iterator
from typing import Any, get_type_hints

from pydantic import TypeAdapter, ValidationError

from graphgauge.builders.design.designer import DESIGNER
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_specs import DesignTaskSpec, Rule, filled
from graphgauge.catalog.phrase import slots
from graphgauge.core.constraint_types import CONSTRAINT
from graphgauge.core.errors import unknown

# The parameters that name a list, and those that name a field with the parameters that may name its list.
_LISTS = ("of", "nodes", "links", "sources", "targets", "one", "other")
_FIELDS = ("field", "by", "per", "limit")
_DIRECTIONS = ("incoming", "outgoing")


def statements(catalog: Catalog, name: str) -> Iterator[str]:
    spec = catalog.constraints[name]
    for at, phrase in enumerate(spec.statements):
        place = catalog.constraints.at(name, "statements", at)
        yield from (
            f"{place}: {unknown('slot', slot, spec.params)}" for slot in slots(phrase) if slot not in spec.params
        )


def design_task(catalog: Catalog, name: str) -> Iterator[str]:
    task, at = catalog.design(name), catalog.tasks.at
    if task.designer and task.designer not in (designers := catalog.registry.names(DESIGNER)):
        yield f"{at(name, 'designer')}: {unknown('designer', task.designer, designers)}"
    with_ids = [key for key, listed in task.lists.items() if listed.ids]
    for key, listed in task.lists.items():
        strangers = (end for end in listed.joins or () if end not in with_ids)
        yield from (
            f"{at(name, 'lists', key, 'joins')}: {unknown('list with ids', end, with_ids)}" for end in strangers
        )
        if listed.ids and isinstance(count := listed.ids.count, str) and type(task.values.get(count[1:])) is not int:
            yield f"{at(name, 'lists', key, 'ids')}: {count} is no whole number in `values`. Add it there."
    for key, goal in task.minimize.items():
        faults = list(_names(task, goal.model_dump(exclude_none=True)))
        if not faults and goal.field and task.lists[goal.of].types[goal.field] not in ("integer", "number"):
            faults = [f"`{goal.field}` is no number, so it has no total. Name another field."]
        yield from (f"{at(name, 'minimize', key)}: {fault}" for fault in faults)
    for number, rule in enumerate(task.rules):
        yield from (f"{at(name, 'rules', number)}: {fault}" for fault in _rule(catalog, task, rule))


def _rule(catalog: Catalog, task: DesignTaskSpec, rule: Rule) -> Iterator[str]:
    known = [name for name, spec in catalog.constraints.items() if spec.statements]
    if rule.type not in known:
        yield unknown("type of rule", rule.type, known)
        return
    spec = catalog.constraints[rule.type]
    if strangers := [key for key in rule.params if key not in spec.params]:
        yield unknown("parameter", strangers[0], spec.params)
    elif spec.statement_of(rule.params) is None:
        forms = " or ".join(f"({', '.join(dict.fromkeys(slots(phrase)))})" for phrase in spec.statements)
        yield f"no statement of {rule.type} has just these parameters. Give {forms}."
    if rule.params.get("direction", _DIRECTIONS[0]) not in _DIRECTIONS:
        yield unknown("direction", rule.params["direction"], _DIRECTIONS)
    yield from list(_names(task, rule.params)) or _never_applies(task, rule.params)
    function = catalog.registry.get(CONSTRAINT, rule.type).function
    for key, kind in get_type_hints(function).items():
        # A value that only a designer gives is not known yet.
        with contextlib.suppress(KeyError):
            value = filled(rule.params[key], task.values)
            try:
                TypeAdapter(kind).validate_python(value, strict=True)
            except ValidationError as error:
                fault = error.errors()[0]
                yield f"`{key}` has {fault['input']!r}. {fault['msg']}. Quote a word such as no, and no number."


def _never_applies(task: DesignTaskSpec, params: dict[str, Any]) -> Iterator[str]:
    joins = task.lists[params["links"]].joins if "links" in params else ()
    if joins is None:
        yield f"`{params['links']}` has no `joins`, so it holds no links. Name another list."
    elif joins and "direction" in params and params.get("nodes") != joins[params["direction"] == "incoming"]:
        yield f"the `{params.get('nodes')}` can have no {params['direction']} `{params['links']}`. Turn it round."
    for other in task.rules if "label" in params else ():
        choices = other.params.get("choices")
        if (
            isinstance(choices, list)
            and other.params.get("field") == params.get("field")
            and params["label"] not in choices
        ):
            yield unknown("label", params["label"], choices)


def _names(task: DesignTaskSpec, params: dict[str, object]) -> Iterator[str]:
    lists = [str(params[key]) for key in _LISTS if key in params]
    yield from (unknown("list", name, task.lists) for name in lists if name not in task.lists)
    fields = [field for name in lists if name in task.lists for field in task.lists[name].types]
    if fields:
        yield from (
            unknown("field", params[key], fields) for key in _FIELDS if params.get(key, fields[0]) not in fields
        )
