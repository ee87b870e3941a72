"""All the specs in use, and the registry of the functions that they name."""

import copy
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from graphgauge.core.errors import GraphGaugeError, suggest, unknown
from graphgauge.core.registry import Registry
from graphgauge.core.requirements import Requirement

from .design_specs import FIXED, DesignTaskSpec
from .generation_specs import (
    FileSourceSpec,
    FrameSpec,
    FunctionSourceSpec,
    GenerationTaskSpec,
    RewritesSpec,
    SampledSourceSpec,
)
from .history_specs import ChangingSourceSpec, EgoSourceSpec, NarrationSpec, Turn
from .recipe_specs import RecipeSpec
from .spec_file import Origin, Written, checked_spec, read_written
from .spec_kinds import SPEC_MODELS, AnySource, AnyTask
from .specs import (
    NAME_PATTERN,
    SUITE_PATTERN,
    AnswerSpec,
    ConstraintSpec,
    DialogueSpec,
    EncodingSpec,
    PromptSpec,
    SourceSpec,
    Spec,
    TaskSpec,
    Wording,
)
from .suite_specs import SuiteSpec
from .templates import render

S = TypeVar("S", bound=Spec)
Kind = TypeVar("Kind", bound=Spec)


class SpecTable(dict[str, S], Generic[S]):
    """The specs of one kind, by name."""

    def __init__(self, what: str) -> None:
        super().__init__()
        self.what = what
        self.origins: dict[str, Origin] = {}

    def __missing__(self, name: str) -> S:
        if self.what == "suite" and name and Path(name, "suites").is_dir():
            raise GraphGaugeError(f"unknown suite {name!r}. If it is in the folder of that name, add --specs {name}.")
        raise GraphGaugeError(unknown(self.what, name, self))

    def of_kind(self, name: str, model: type[Kind]) -> Kind:
        spec = self[name]
        if not isinstance(spec, model):
            raise GraphGaugeError(
                f"{self.at(name, 'kind')}: a {self.what} of this kind cannot be used here. Name another."
            )
        return spec

    def at(self, name: str, *field: str | int) -> str:
        """The file, line and field, as the start of a message."""
        return self.origins[name].at(*field)


class Catalog:
    """The specs in `folders`. One in a later folder replaces one of the same name in an earlier.

    With `faults`, a file that cannot be read is left out and its fault is added there, in place of being raised.
    """

    def __init__(self, folders: Sequence[Path], registry: Registry, faults: list[str] | None = None) -> None:
        self.registry = registry
        self.answers = SpecTable[AnswerSpec]("answer type")
        self.constraints = SpecTable[ConstraintSpec]("constraint type")
        self.dialogues = SpecTable[DialogueSpec]("dialogue")
        self.rewrites = SpecTable[RewritesSpec]("set of rewrites")
        self.encodings = SpecTable[EncodingSpec]("encoding")
        self.frames = SpecTable[FrameSpec]("frame")
        self.narrations = SpecTable[NarrationSpec]("narration")
        self.prompts = SpecTable[PromptSpec]("prompt style")
        self.recipes = SpecTable[RecipeSpec]("recipe")
        self.sources = SpecTable[AnySource]("source")
        self.suites = SpecTable[SuiteSpec]("suite")
        self.tasks = SpecTable[AnyTask]("task")
        self._in_own_terms: dict[tuple[str, str], TaskSpec] = {}
        for folder in folders:
            pending = {(kind, path.stem): path for kind, path in spec_files(folder)}
            while pending:
                try:
                    self._load(*next(iter(pending)), pending)
                except GraphGaugeError as error:
                    if faults is None:
                        raise
                    faults.append(str(error))

    def _load(self, kind: str, name: str, pending: dict[tuple[str, str], Path]) -> None:
        """What a spec extends is loaded first. Under its own name, that is the spec that it replaces."""
        shelf, (data, origin) = self.shelf(kind), read_written(pending.pop((kind, name)))
        if isinstance(base := data.get("extends"), str):
            if (kind, base) in pending:
                self._load(kind, base, pending)
            if base not in shelf:
                known = [*shelf, *(other for its_kind, other in pending if its_kind == kind)]
                raise GraphGaugeError(f"{origin.at('extends')}: {unknown(shelf.what, base, known)}")
            data = shelf[base].model_dump(exclude_unset=True) | data
        shelf[name], shelf.origins[name] = checked_spec(Written(data, origin), SPEC_MODELS[kind]), origin

    def __getstate__(self) -> dict[str, Any]:
        """Files are found beside their specs, from whichever working directory."""
        state = {
            name: copy.copy(value) if isinstance(value, SpecTable) else value for name, value in vars(self).items()
        }
        for shelf in (value for value in state.values() if isinstance(value, SpecTable)):
            shelf.origins = {name: Origin(own.path.absolute(), own.lines) for name, own in shelf.origins.items()}
        return state

    def shelf(self, kind: str) -> SpecTable[Any]:
        shelf: SpecTable[Any] = getattr(self, kind)
        return shelf

    def question(self, name: str, encoding: str | None = None) -> TaskSpec:
        """With an encoding, in that encoding's own terms if it has any."""
        spec = self.tasks.of_kind(name, TaskSpec)
        if encoding is None or (own := self.encodings[encoding].tasks.get(name)) is None:
            return spec
        if (name, encoding) not in self._in_own_terms:
            self._in_own_terms[name, encoding] = spec.model_copy(update=own.model_dump(exclude_none=True))
        return self._in_own_terms[name, encoding]

    def say(self, dialogue: str, message: str, **values: Any) -> str:
        place, messages = self.dialogues.at(dialogue, "messages"), self.dialogues[dialogue].messages
        if message not in messages:
            raise GraphGaugeError(f"{place}: there is no message {message!r}. Add it.")
        return render(messages[message], place, **values)

    def source_of(self, suite: str, split: str) -> str:
        return self.suites[suite].splits[split].source or self.suites[suite].source or ""

    def generation(self, name: str) -> GenerationTaskSpec:
        return self.tasks.of_kind(name, GenerationTaskSpec)

    def design(self, name: str) -> DesignTaskSpec:
        return self.tasks.of_kind(name, DesignTaskSpec)

    def random_source(self, name: str) -> SourceSpec:
        return self.sources.of_kind(name, SourceSpec)

    def sampled_source(self, name: str) -> SampledSourceSpec:
        return self.sources.of_kind(name, SampledSourceSpec)

    def wording(self, name: str) -> Wording:
        if (wording := self.constraints[name].wording) is None:
            raise GraphGaugeError(f"{self.constraints.at(name)}: an instruction cannot state it. Give it a `wording`.")
        return wording

    def requirement(self, stored: Mapping[str, Any]) -> Requirement:
        """A stated constraint, in the one form of all that mean the same."""
        return Requirement.from_json(stored).canonical(whole=self.wording(stored["type"]).quantity == "count")

    def turns(self, suite: str, split: str, task: str) -> Sequence[Turn]:
        """What a task's successive problems are like, after which the list starts again."""
        spec, source = self.tasks[task], self.sources.get(self.source_of(suite, split))
        if spec.kind == "question" and isinstance(source, ChangingSourceSpec | EgoSourceSpec):
            return source.turns
        names = spec.turns if isinstance(spec, GenerationTaskSpec) else self.suites[suite].splits[split].sizes
        if spec.kind == "question" and isinstance(source, FileSourceSpec | FunctionSourceSpec):
            names = names or list(source.sizes)
        return [Turn(name, {}) for name in names or [FIXED]]

    def variants(self, suite: str, split: str, task: str) -> list[dict[str, str]]:
        source = self.sources.get(self.source_of(suite, split))
        labels = "own" if isinstance(source, FileSourceSpec | FunctionSourceSpec) else "integers"
        return self.suites[suite].splits[split].all_variants(self.tasks[task].kind, task, labels)

    def used_by(self, suites: Sequence[str]) -> dict[str, list[str]]:
        """The names, by kind, of the specs that these suites need."""
        chosen = [self.suites[name] for name in suites]
        tasks = {task for suite in chosen for task in suite.tasks}
        places = (
            (name, split, task)
            for name in suites
            for split in self.suites[name].splits
            for task in self.suites[name].tasks_of(split)
        )
        variants = [variant for place in places for variant in self.variants(*place)]
        prompts = {variant["prompt_style"] for variant in variants} | {"zero_shot"}
        encodings = {variant["encoding"] for variant in variants if "encoding" in variant}
        made = [spec for spec in map(self.tasks.get, tasks) if isinstance(spec, GenerationTaskSpec)]
        drawing: list[Any] = [
            *chosen,
            *(split for suite in chosen for split in suite.splits.values()),
            *(mixed for suite in chosen for split in suite.splits.values() for mixed in split.mix.values()),
            *made,
            *(self.prompts[name].worked_examples for name in prompts),
        ]
        used = {
            "answers": set(self.answers),
            "constraints": set(self.constraints),
            "encodings": encodings,
            "narrations": {self.encodings[name].narration for name in encodings},
            "frames": set(self.frames if made else ()),
            "prompts": prompts,
            "rewrites": set(self.rewrites if made else ()),
            "sources": {spec.source for spec in drawing if spec and spec.source},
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
        if not re.match(SUITE_PATTERN if kind == "suites" else NAME_PATTERN, path.stem):
            raise GraphGaugeError(f"{path}: the file's name is the spec's. Use small letters, digits and underscores.")
        if seen.setdefault((kind, path.stem), path) != path:
            raise GraphGaugeError(f"{path}: {seen[kind, path.stem]} has the same name. Rename one of them.")
        yield kind, path
