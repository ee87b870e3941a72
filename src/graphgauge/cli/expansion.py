"""Let a command take a group of options as one parameter.

A group is a dataclass whose fields are written as Typer's parameters are. A command declares
`selectors: SelectorOptions`, Typer sees one option for each field, and the command gets them back as one object.
"""

import dataclasses
import functools
import inspect
from collections.abc import Callable
from typing import Annotated, get_args, get_origin


class Only:
    """In `Annotated[Group, Only("a", "b")]`, offers just these fields, in this order. The rest keep their defaults."""

    def __init__(self, *fields: str) -> None:
        self.fields = fields


class Without:
    """In `Annotated[Group, Without("a", "b")]`, offers all fields but these, which keep their defaults."""

    def __init__(self, *fields: str) -> None:
        self.fields = fields


@dataclasses.dataclass(frozen=True)
class _Group:
    """A group's class, and those of its fields that one command offers as options."""

    make: Callable[..., object]
    options: list[inspect.Parameter]


def expand_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Return the command with a signature that has each group's options in place of the group's parameter."""
    groups: dict[str, _Group] = {}
    parameters: list[inspect.Parameter] = []
    for parameter in inspect.signature(command).parameters.values():
        if group := _group_of(parameter):
            groups[parameter.name] = group
            parameters += group.options
        else:
            parameters.append(parameter)

    @functools.wraps(command)
    def expanded(**values: object) -> None:
        gathered = {}
        for name, group in groups.items():
            fields = {option.name: values.pop(option.name) for option in group.options}
            gathered[name] = group.make(**fields)
        command(**values, **gathered)

    # Typer reads both of these. As keywords, the parameters need not have those without defaults first.
    keywords = [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in parameters]
    vars(expanded)["__signature__"] = inspect.Signature(keywords)
    expanded.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return expanded


def _group_of(parameter: inspect.Parameter) -> _Group | None:
    """Return the group that a command's parameter stands for, or None if it is an ordinary option or argument."""
    group_class = parameter.annotation
    subset = None
    if get_origin(group_class) is Annotated:
        group_class, subset, *_ = get_args(group_class)
    if not (isinstance(group_class, type) and dataclasses.is_dataclass(group_class)):
        return None
    fields = dict(inspect.signature(group_class).parameters)
    if isinstance(subset, Only):
        fields = {name: fields[name] for name in subset.fields}
    elif isinstance(subset, Without):
        for name in subset.fields:
            del fields[name]
    return _Group(group_class, list(fields.values()))
