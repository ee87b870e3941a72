"""All the specs in use, and the registry of the functions that they name."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.core.item import Arguments
from graphgauge.core.json_values import Json
from graphgauge.core.registry import Registry
from graphgauge.core.requirements import Requirement

from .blueprint_specs import BlueprintUse
from .constraint_specs import AnswerSpec, ConstraintSpec, Wording
from .design_specs import FIXED, DesignTaskSpec
from .encoding_specs import EncodingSpec, NarrationSpec
from .generation_specs import FrameSpec, GenerationTaskSpec, RewritesSpec
from .inherited_shortcuts import with_fitting_shortcuts
from .prompt_specs import DialogueSpec, PromptSpec
from .prose_specs import Prose
from .question_specs import QuestionTaskSpec
from .real_source_specs import RealSourceSpec
from .recipe_specs import RecipeSpec
from .set_specs import SetSpec
from .source_specs import (
    ChangingSourceSpec,
    EgoSourceSpec,
    FileSourceSpec,
    FunctionSourceSpec,
    RandomSourceSpec,
    SampledSourceSpec,
    ScalableSourceSpec,
    Turn,
)
from .spec_file import RawSpec, read_raw_spec
from .spec_folders import SpecKey
from .spec_kinds import SPEC_MODELS, USUAL_KINDS, AnySource, AnyTask
from .spec_table import SpecTable
from .suite_specs import SuiteSpec
from .templates import render
from .validation import InvalidSpec, validate_spec
from .versions import SuiteName, built_in_specs, release_with, spec_files, specs_folder, specs_version
from .view_specs import ViewSpec


class Catalog:
    """The specs in `folders`. One in a later folder replaces one of the same name in an earlier.

    With `faults`, a file that cannot be read is left out and its faults are added there, and none is raised.
    With a `release`, the specs that it froze take the place of the built-in ones.
    Only the specs of these `kinds` are loaded.
    """

    def __init__(
        self,
        folders: Sequence[Path],
        registry: Registry,
        faults: list[str] | None = None,
        release: str | None = None,
        kinds: Sequence[str] = USUAL_KINDS,
    ) -> None:
        self.folders = tuple(folders)
        self.registry = registry
        self.release = release
        #: The file that each spec came from.
        self.files: dict[SpecKey, Path] = {}
        # Each table has the name of its kind's folder.
        self.answers = SpecTable[AnswerSpec]("answer type")
        self.constraints = SpecTable[ConstraintSpec]("constraint type")
        self.dialogues = SpecTable[DialogueSpec]("dialogue")
        self.rewrites = SpecTable[RewritesSpec]("set of rewrites")
        self.encodings = SpecTable[EncodingSpec]("encoding")
        self.frames = SpecTable[FrameSpec]("frame")
        self.narrations = SpecTable[NarrationSpec]("narration")
        self.prompts = SpecTable[PromptSpec]("prompt style")
        self.recipes = SpecTable[RecipeSpec]("recipe")
        self.sets = SpecTable[SetSpec]("set")
        self.sources = SpecTable[AnySource]("source")
        self.suites = SpecTable[SuiteSpec]("suite")
        self.tasks = SpecTable[AnyTask]("task")
        self.views = SpecTable[ViewSpec]("view")
        # The questions that an encoding asks in its own terms, by task and encoding, made on first use.
        self._reworded: dict[tuple[str, str], QuestionTaskSpec] = {}
        for folder in folders:
            self._load_folder(folder, kinds, faults)

    def _load_folder(self, folder: Path, kinds: Sequence[str], faults: list[str] | None) -> None:
        """Add every spec in a folder. A spec's faults are added to `faults`, or the first is raised if that is None."""
        misfiled: dict[Path, str] = {}
        files = spec_files(folder, self.release, None if faults is None else misfiled)
        pending = {key: path for key, path in files.items() if key.kind in kinds}
        for path, fault in misfiled.items():
            # Its kind is not known, so it may be what any spec means by that name.
            for table in map(self.table, SPEC_MODELS):
                if path.stem not in table:
                    table.leave_out(path.stem, fault)
        if faults is not None:
            faults += dict.fromkeys(misfiled.values())
        while pending:
            self._load_spec(next(iter(pending)), pending, faults)

    def _load_spec(self, key: SpecKey, pending: dict[SpecKey, Path], faults: list[str] | None) -> None:
        """Take one spec out of the `pending` files, and add it to its table with all that it inherits."""
        table = self.table(key.kind)
        try:
            raw = self._with_inherited_keys(read_raw_spec(pending.pop(key)), key.kind, pending, faults)
            table[key.name] = validate_spec(raw, SPEC_MODELS[key.kind])
        except GraphGaugeError as error:
            if faults is None:
                raise
            its_faults = error.faults if isinstance(error, InvalidSpec) else [str(error)]
            # One that extends a broken spec has that spec's fault.
            faults += [fault for fault in its_faults if fault not in faults]
            table.leave_out(key.name, str(error))
            self.files.pop(key, None)
            return
        table.left_out.pop(key.name, None)
        table.origins[key.name] = raw.origin
        self.files[key] = raw.origin.path

    def _with_inherited_keys(
        self, raw: RawSpec, kind: str, pending: dict[SpecKey, Path], faults: list[str] | None
    ) -> RawSpec:
        """Add the keys of the spec that this one `extends`, which is loaded first if it is still pending.

        A spec that extends its own name extends the spec that it replaces.
        """
        base = raw.data.get("extends")
        if not isinstance(base, str):
            return raw
        if "@" in base:
            return RawSpec({**self._released_keys(raw, kind, SuiteName.parse(base)), **raw.data}, raw.origin)
        if SpecKey(kind, base) in pending:
            self._load_spec(SpecKey(kind, base), pending, faults)
        table = self.table(kind)
        if base not in table.names():
            known = [*table, *(key.name for key in pending if key.kind == kind)]
            raise GraphGaugeError(f"{raw.origin.at('extends')}: {unknown(table.noun, base, known)}")
        inherited = with_fitting_shortcuts(table[base].inherited_keys(raw.data), raw.data)
        if kind == "suites" and "version" in raw.data and self.is_built_in(kind, base):
            # A version of its own stands for certain rows, which must not move when the built-in suite does.
            inherited = {key: value for key, value in inherited.items() if key != "builds_on"}
        return RawSpec({**inherited, **raw.data}, raw.origin)

    def _released_keys(self, raw: RawSpec, kind: str, base: SuiteName) -> dict[str, Any]:
        """Return what a suite inherits from one version of a built-in suite, which includes that version's release."""
        place = raw.origin.at("extends")
        if kind != "suites":
            raise GraphGaugeError(
                f"{place}: only a suite has versions. Write `extends: {base.suite}`, and give the suite `builds_on`."
            )
        try:
            release = release_with(base)
        except GraphGaugeError as error:
            raise GraphGaugeError(f"{place}: {error}") from None
        released = Catalog([specs_folder()], self.registry, release=release)
        return released.suites[base.suite].model_dump(exclude_unset=True) | {
            "builds_on": release or specs_version(None)
        }

    def builds(self, suite: str) -> bool:
        """Tell whether this catalog has a suite, and is of the release that the suite `builds_on`, if it names one."""
        if suite not in self.suites:
            return False
        builds_on = self.suites[suite].builds_on
        return builds_on is None or builds_on == (self.release or specs_version(None))

    def is_built_in(self, kind: str, name: str) -> bool:
        """Tell whether a spec is GraphGauge's own, and no spec of the user's has replaced it."""
        key = SpecKey(kind, name)
        return key in self.files and self.files[key] == built_in_specs(self.release).get(key)

    def left_out(self) -> dict[SpecKey, str]:
        """Return the specs that have a file but cannot be used, each with the fault that asking for it raises."""
        return {SpecKey(kind, name): fault for kind in SPEC_MODELS for name, fault in self.table(kind).left_out.items()}

    def __getstate__(self) -> dict[str, Any]:
        """Copy or pickle with absolute paths, so that files beside the specs are found from any working directory."""
        return vars(self) | {kind: self.table(kind).with_absolute_paths() for kind in SPEC_MODELS}

    def table(self, kind: str) -> SpecTable[Any]:
        """Return the specs of one kind, which is given as the name of its folder, such as "tasks"."""
        table: SpecTable[Any] = getattr(self, kind)
        return table

    def question(self, name: str, encoding: str | None = None) -> QuestionTaskSpec:
        """Return the spec of a task, which must be a question. An `encoding` may ask it in terms of its own."""
        spec = self.tasks.of_kind(name, QuestionTaskSpec)
        if encoding is None:
            return spec
        own_terms = self.encodings[encoding].tasks.get(name)
        if own_terms is None:
            return spec
        if (name, encoding) not in self._reworded:
            self._reworded[name, encoding] = spec.model_copy(update=own_terms.model_dump(exclude_none=True))
        return self._reworded[name, encoding]

    def generation(self, name: str) -> GenerationTaskSpec:
        """Return the spec of a task, which must be one of making a graph or a molecule."""
        return self.tasks.of_kind(name, GenerationTaskSpec)

    def design(self, name: str) -> DesignTaskSpec:
        """Return the spec of a task, which must be a design problem."""
        return self.tasks.of_kind(name, DesignTaskSpec)

    def random_source(self, name: str) -> RandomSourceSpec:
        """Return the spec of a source, which must be one of random graphs."""
        return self.sources.of_kind(name, RandomSourceSpec)

    def sampled_source(self, name: str) -> SampledSourceSpec:
        """Return the spec of a source, which must be one whose sampler gives the witnesses of generation tasks."""
        return self.sources.of_kind(name, SampledSourceSpec)

    def dialogue_message(self, dialogue: str, message: str, **values: Json) -> str:
        """Return the text of one of a dialogue's messages to the model, with its template's variables filled in."""
        place = self.dialogues.at(dialogue, "messages")
        templates = self.dialogues[dialogue].messages
        if message not in templates:
            raise GraphGaugeError(f"{place}: there is no message {message!r}. Add it.")
        return render(templates[message], place, **values)

    def wording(self, name: str) -> Wording:
        """Return how an instruction states a constraint type, and refuse a type that has no wording."""
        wording = self.constraints[name].wording
        if wording is None:
            raise GraphGaugeError(f"{self.constraints.at(name)}: an instruction cannot state it. Give it a `wording`.")
        return wording

    def prose(self, task: GenerationTaskSpec, name: str) -> Prose | None:
        """Return the phrases in which a task states a constraint type as prose: its voice's, or else the type's own."""
        if task.voice and name in task.voice.prose:
            return task.voice.prose[name]
        return self.wording(name).prose

    def requirement(self, stored: Arguments) -> Requirement:
        """Return what a stored constraint requires, in the one form that all constraints with that meaning share."""
        requirement = Requirement.from_json(stored)
        is_count = self.wording(requirement.type).quantity == "count"
        return requirement.canonical(whole=is_count)

    def source_of(self, suite: str, split: str) -> str:
        """Return the name of the source of a split's questions: its own, or else the suite's, or else ""."""
        spec = self.suites[suite]
        return spec.splits[split].source or spec.source or ""

    def sources_drawn_from(self, suite: str, split: str, task: str) -> list[str]:
        """Name the sources whose data or graphs a task's problems in a split are made from."""
        spec = self.tasks[task]
        if spec.kind == "generation":
            return [spec.source]
        name = self.source_of(suite, split)
        source = self.sources.get(name)
        if spec.kind == "question" and isinstance(source, RealSourceSpec):
            return [source.source_behind(network) for network in source.networks_for(spec)]
        return [name]

    def blueprint(self, suite: str, split: str, task: str) -> BlueprintUse | None:
        """Return the blueprint that draws a task's problems in a split, or None if they come from elsewhere."""
        if suite not in self.suites or split not in self.suites[suite].splits or self.suites[suite].splits[split].mix:
            return None
        source = self.sources.get(self.source_of(suite, split))
        spec = self.tasks[task]
        if isinstance(source, ScalableSourceSpec) and isinstance(spec, QuestionTaskSpec):
            return spec.blueprints.get(source.blueprint)
        return None

    def turns(self, suite: str, split: str, task: str) -> Sequence[Turn]:
        """List the difficulty and facets of a task's successive problems in a split. The list then repeats."""
        spec = self.tasks[task]
        source = self.sources.get(self.source_of(suite, split))
        if spec.kind == "question" and isinstance(source, ChangingSourceSpec | EgoSourceSpec):
            return source.turns
        if spec.kind == "question" and isinstance(source, RealSourceSpec):
            return source.turns(spec, self.suites[suite].splits[split].sizes or list(source.sizes))
        difficulties = spec.turns if spec.kind == "generation" else self.suites[suite].splits[split].sizes
        if not difficulties and spec.kind == "question" and isinstance(source, FileSourceSpec | FunctionSourceSpec):
            difficulties = list(source.sizes)
        return [Turn(difficulty, {}) for difficulty in difficulties or [FIXED]]

    def variants(self, suite: str, split: str, task: str) -> list[dict[str, str]]:
        """List the variants in which a split asks each problem of a task, with the defaults filled in."""
        source = self.sources.get(self.source_of(suite, split))
        spec = self.tasks[task]
        has_own_names = isinstance(source, FileSourceSpec | FunctionSourceSpec | RealSourceSpec)
        default_labels = "own" if has_own_names else "integers"
        variants = self.suites[suite].splits[split].all_variants(spec.kind, task, default_labels)
        if spec.kind == "question" and isinstance(source, RealSourceSpec):
            return [told for variant in variants for told in source.in_own_words(spec, variant)]
        return variants

    def specs_used_by(self, suites: Sequence[str]) -> dict[str, list[str]]:
        """Return, for each kind, the sorted names of the specs that are needed to build these suites.

        All answer types and constraint types count as needed, and for a generation task all frames and rewrites.
        """
        tasks = {task for suite in suites for task in self.suites[suite].tasks}
        generation_tasks = [spec for spec in map(self.tasks.get, tasks) if isinstance(spec, GenerationTaskSpec)]
        variants = [variant for suite in suites for variant in self._variants_in(suite)]
        prompts = {variant["prompt_style"] for variant in variants} | {"zero_shot"}
        encodings = {variant["encoding"] for variant in variants if "encoding" in variant}
        worked_examples = [self.prompts[name].worked_examples for name in prompts]
        sources = {source for suite in suites for source in _sources_named_in(self.suites[suite])}
        changing = [spec for spec in map(self.sources.get, sources) if isinstance(spec, ChangingSourceSpec)]
        sources |= {own.source for spec in changing for own in spec.own_graphs.values()}
        real = [spec for spec in map(self.sources.get, sources) if isinstance(spec, RealSourceSpec)]
        sources |= {source for spec in real for source in spec.sources}
        encodings |= {network.encoding for spec in real for network in spec.networks.values()}
        sources |= {task.source for task in generation_tasks}
        sources |= {examples.source for examples in worked_examples if examples}
        return {
            "answers": sorted(self.answers),
            "constraints": sorted(self.constraints),
            "encodings": sorted(encodings),
            "narrations": sorted({self.encodings[name].narration for name in encodings}),
            "frames": sorted(self.frames) if generation_tasks else [],
            "prompts": sorted(prompts),
            "rewrites": sorted(self.rewrites) if generation_tasks else [],
            "sources": sorted(sources),
            "suites": sorted(set(suites)),
            "tasks": sorted(tasks),
        }

    def _variants_in(self, suite: str) -> Iterator[dict[str, str]]:
        """Yield the variants of every task in every split of a suite."""
        spec = self.suites[suite]
        for split in spec.splits:
            for task in spec.tasks_of(split):
                yield from self.variants(suite, split, task)


def _sources_named_in(suite: SuiteSpec) -> Iterator[str]:
    """Yield the sources that a suite names for itself, for a split, or for a task in a mix."""
    if suite.source:
        yield suite.source
    for split in suite.splits.values():
        if split.source:
            yield split.source
        for mixed in split.mix.values():
            yield mixed.source
