"""Read one YAML spec into its model, and say where any mistake is."""

import typing
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from pydantic import BaseModel, ValidationError

from graphgauge.core.errors import GraphGaugeError, suggest, unknown
from graphgauge.core.limits import NESTING, SPEC_BYTES
from graphgauge.files.text import read_text

from .specs import Spec

Field = tuple[str | int, ...]

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Origin:
    """A spec's file, and the line of each field in it."""

    path: Path
    lines: Mapping[Field, int]

    def at(self, *field: str | int) -> str:
        known = field
        while known and known not in self.lines:
            known = known[:-1]
        place = f"{self.path}:{self.lines[known]}"
        return f"{place}: {'.'.join(map(str, field))}" if field else place


class Written(NamedTuple):
    """A spec as its file has it, before anything is checked or inherited."""

    data: dict[str, Any]
    origin: Origin


def read_written(path: Path) -> Written:
    if path.is_file():
        SPEC_BYTES.check(path.stat().st_size, f"{path}: the file's size in bytes")
    data, origin = _parse(path, read_text(path))
    if not isinstance(data, dict):
        raise GraphGaugeError(f"{path}:1: a spec is a mapping. Write its fields as `key: value` lines.")
    if isinstance(version := data.get("format_version"), int) and version > 1:
        raise GraphGaugeError(f"{origin.at('format_version')}: version {version} needs a newer GraphGauge.")
    return Written(data, origin)


def checked_spec(written: Written, models: Mapping[str, type[Spec]]) -> Spec:
    data, origin = written
    kind = str(data.get("kind", next(iter(models)))) if len(models) > 1 else next(iter(models))
    if kind not in models:
        raise GraphGaugeError(f"{origin.at('kind')}: {unknown('kind', kind, models)}")
    model = models[kind]
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # A misspelt key is also a missing one, and the misspelling is the useful half.
        first = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        field = _real_field(first["loc"], origin)
        raise GraphGaugeError(f"{origin.at(*field)}: {_explain(first, model)}") from None


def _parse(path: Path, text: str) -> tuple[Any, Origin]:
    try:
        _check_size(path, text)
        loader = _Loader(text)
        root = loader.get_single_node()
        if root is None:
            return None, Origin(path, {(): 1})
        lines = {(): root.start_mark.line + 1, **dict(_lines(path, root, ()))}
        return loader.construct_document(root), Origin(path, lines)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise GraphGaugeError(
            f"{path}:{line}: this is not plain YAML: {error.problem}. Check the indentation, "
            "and put quotes around text that holds ': ' or starts with '{{', '!' or '*'."
        ) from None
    except GraphGaugeError:
        raise
    except (yaml.YAMLError, ValueError) as error:
        reason = str(error).splitlines()[0]
        raise GraphGaugeError(f"{path}: this is not plain YAML: {reason}. Remove or quote that text.") from None


def _check_size(path: Path, text: str) -> None:
    """Measure the document with its aliases expanded, before anything recurses over it."""
    total, deepest = 0, NESTING.value
    anchors: dict[str, tuple[int, int]] = {}
    stack: list[list[Any]] = [[None, 0, 0]]  # anchor, size at its start, levels inside it
    for event in yaml.parse(text, Loader=_Loader):
        place, size, levels = f"{path}:{event.start_mark.line + 1 if event.start_mark else 1}", 0, 0
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append([event.anchor, total, 0])
            size = 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start, inside = stack.pop()
            levels = inside + 1
            anchors[anchor] = (total - start, levels)
        elif isinstance(event, yaml.ScalarEvent):
            size = max(len(event.value), 1)
            anchors[event.anchor or ""] = (size, 0)
        elif isinstance(event, yaml.AliasEvent):
            if any(event.anchor == anchor for anchor, _, _ in stack):
                raise GraphGaugeError(f"{place}: the alias *{event.anchor} holds itself. Write the value out.")
            size, levels = anchors.get(event.anchor or "", (0, 0))
        total += size
        stack[-1][2] = max(stack[-1][2], levels)
        if len(stack) - 1 + levels > deepest:
            raise NESTING.passed(f"{place}: the depth of nesting")
        if isinstance(event, yaml.AliasEvent):
            SPEC_BYTES.check(total, f"{place}: the size in bytes with aliases expanded")


def _lines(path: Path, node: yaml.Node, field: Field) -> Iterator[tuple[Field, int]]:
    if isinstance(node, yaml.SequenceNode):
        for at, child in enumerate(node.value):
            yield (*field, at), child.start_mark.line + 1
            yield from _lines(path, child, (*field, at))
    elif isinstance(node, yaml.MappingNode):
        seen: dict[str, int] = {}
        for key, child in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise GraphGaugeError(f"{path}:{line}: put quotes around text that starts with '{{{{'.")
            if key.value in seen:
                raise GraphGaugeError(
                    f"{path}:{line}: the key {key.value!r} is on line {seen[key.value]} too. Keep one of them."
                )
            seen[key.value] = line
            yield (*field, key.value), line
            yield from _lines(path, child, (*field, key.value))


def _real_field(location: Sequence[str | int], origin: Origin) -> Field:
    """Pydantic's location without the names of union members, which are not in the file."""
    field = tuple(location)
    while field and field not in origin.lines:
        field = field[:-1]
    return field


def _explain(problem: Mapping[str, Any], model: type[BaseModel]) -> str:
    kind, location, given = problem["type"], problem["loc"], problem.get("input")
    if kind == "extra_forbidden":
        return f"unknown key {location[-1]!r}. {suggest(location[-1], _keys(model, location[:-1]))}"
    if kind == "missing":
        return f"the key {location[-1]!r} is missing. Add it."
    if kind == "string_type" and not isinstance(given, list | dict | None):
        return f"YAML reads this as {given!r}, not as text. Put it in quotes."
    if kind == "string_pattern_mismatch" and location[-1] == "version":
        return "write the version as three numbers, such as 1.0.0."
    if kind == "string_pattern_mismatch":
        return f"{given!r} is not a name. Use small letters, digits and underscores (a `code`: 6 at most)."
    if kind == "value_error":
        return f"{problem['ctx']['error']}."
    if kind in ("model_type", "dict_type"):
        return "this should be a mapping of `key: value` lines. Check the indentation."
    return f"{problem['msg'].replace('Input', 'this', 1)}, but it is {str(given)[:60]!r}."


def _keys(model: type[BaseModel], location: Sequence[str | int]) -> list[str]:
    """The keys that are allowed at a location."""
    for step in location:
        if step in model.model_fields:
            model = next(_models_in(model.model_fields[str(step)].annotation), model)
    return list(model.model_fields)


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if typing.get_origin(annotation) is None and isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in typing.get_args(annotation):
        yield from _models_in(inner)
