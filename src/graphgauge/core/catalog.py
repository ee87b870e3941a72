"""All the specs in use, and the registry of the functions that they name."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from .errors import GraphGaugeError, suggest, unknown
from .registry import Registry
from .spec_file import Origin, read_spec
from .specs import (
    NAME_PATTERN,
    SPEC_MODELS,
    AnswerSpec,
    ConstraintSpec,
    EncodingSpec,
    PromptSpec,
    SourceSpec,
    Spec,
    SuiteSpec,
    TaskSpec,
)

S = TypeVar("S", bound=Spec)


class Shelf(dict[str, S], Generic[S]):
    """The specs of one kind, by name."""

    def __init__(self, what: str) -> None:
        super().__init__()
        self.what = what
        self.origins: dict[str, Origin] = {}

    def __missing__(self, name: str) -> S:
        raise GraphGaugeError(unknown(self.what, name, self))

    def at(self, name: str, *field: str | int) -> str:
        """The file, line and field, as the start of a message."""
        return self.origins[name].at(*field)


class Catalog:
    """The specs in `folders`. One in a later folder replaces one of the same name in an earlier."""

    def __init__(self, folders: Sequence[Path], registry: Registry) -> None:
        self.folders = tuple(folders)
        self.registry = registry
        self.answers = Shelf[AnswerSpec]("answer type")
        self.constraints = Shelf[ConstraintSpec]("constraint type")
        self.encodings = Shelf[EncodingSpec]("encoding")
        self.prompts = Shelf[PromptSpec]("prompt style")
        self.sources = Shelf[SourceSpec]("source")
        self.suites = Shelf[SuiteSpec]("suite")
        self.tasks = Shelf[TaskSpec]("task")
        for folder in folders:
            for kind, path in spec_files(folder):
                shelf = self.shelf(kind)
                shelf[path.stem], shelf.origins[path.stem] = read_spec(path, SPEC_MODELS[kind])

    def shelf(self, kind: str) -> Shelf[Any]:
        shelf: Shelf[Any] = getattr(self, kind)
        return shelf

    def used_by(self, suites: Sequence[str]) -> dict[str, list[str]]:
        """The names, by kind, of the specs that these suites need."""
        chosen = [self.suites[name] for name in suites]
        tasks = {task for suite in chosen for split in suite.splits for task in (*suite.tasks, *suite.tasks_of(split))}
        variants = [v for suite in chosen for split in suite.splits.values() for v in split.all_variants()]
        prompts = {variant["prompt_style"] for variant in variants}
        worked = [self.prompts[name].worked_examples for name in prompts]
        used = {
            "answers": set(self.answers),
            "constraints": set(self.constraints),
            "encodings": {variant["encoding"] for variant in variants},
            "prompts": prompts,
            "sources": {suite.source for suite in chosen} | {w.source for w in worked if w},
            "suites": set(suites),
            "tasks": tasks,
        }
        return {kind: sorted(names) for kind, names in used.items()}


def spec_files(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each YAML file under a folder of specs, with its kind. Hidden files and folders are left out."""
    if not folder.is_dir():
        raise GraphGaugeError(f"{folder}: no such folder. Give the folder that holds tasks/ or suites/.")
    seen: dict[tuple[str, str], Path] = {}
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if path.suffix.lower() not in (".yaml", ".yml") or any(part.startswith(".") for part in parts):
            continue
        kind = parts[0]
        if kind not in SPEC_MODELS:
            raise GraphGaugeError(
                f"{path}: a spec goes in the folder of its kind, directly under {folder}. "
                + suggest(kind if len(parts) > 1 else "", SPEC_MODELS)
            )
        if not re.match(NAME_PATTERN, path.stem):
            raise GraphGaugeError(f"{path}: the file's name is the spec's. Use small letters, digits and underscores.")
        if seen.setdefault((kind, path.stem), path) != path:
            raise GraphGaugeError(f"{path}: {seen[kind, path.stem]} has the same name. Rename one of them.")
        yield kind, path
