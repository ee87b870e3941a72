"""The models of each folder of specs. Where there are several, the key `kind` chooses, and the first is the default."""

from .design_specs import DesignTaskSpec
from .generation_specs import (
    FileSourceSpec,
    FrameSpec,
    FunctionSourceSpec,
    GenerationTaskSpec,
    RewritesSpec,
    SampledSourceSpec,
)
from .history_specs import ChangingSourceSpec, EgoSourceSpec, NarrationSpec
from .recipe_specs import RecipeSpec
from .specs import AnswerSpec, ConstraintSpec, DialogueSpec, EncodingSpec, PromptSpec, SourceSpec, Spec, TaskSpec
from .suite_specs import SuiteSpec

AnyTask = TaskSpec | GenerationTaskSpec | DesignTaskSpec
AnySource = SourceSpec | FileSourceSpec | FunctionSourceSpec | SampledSourceSpec | ChangingSourceSpec | EgoSourceSpec

SPEC_MODELS: dict[str, dict[str, type[Spec]]] = {
    "answers": {"": AnswerSpec},
    "constraints": {"": ConstraintSpec},
    "dialogues": {"": DialogueSpec},
    "encodings": {"": EncodingSpec},
    "frames": {"": FrameSpec},
    "narrations": {"": NarrationSpec},
    "prompts": {"": PromptSpec},
    "recipes": {"": RecipeSpec},
    "rewrites": {"": RewritesSpec},
    "sources": {
        "random": SourceSpec,
        "files": FileSourceSpec,
        "function": FunctionSourceSpec,
        "sampled": SampledSourceSpec,
        "changing": ChangingSourceSpec,
        "ego_networks": EgoSourceSpec,
    },
    "suites": {"": SuiteSpec},
    "tasks": {"question": TaskSpec, "generation": GenerationTaskSpec, "design": DesignTaskSpec},
}
