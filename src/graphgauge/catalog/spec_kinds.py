"""The models of each folder of specs. Where there are several, the key `kind` chooses, and the first is the default."""

from .constraint_specs import AnswerSpec, ConstraintSpec
from .design_specs import DesignTaskSpec
from .encoding_specs import EncodingSpec, NarrationSpec
from .generation_specs import FrameSpec, GenerationTaskSpec, RewritesSpec
from .prompt_specs import DialogueSpec, PromptSpec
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
)
from .spec_base import Spec
from .suite_specs import SuiteSpec
from .view_specs import ViewSpec

AnyTask = QuestionTaskSpec | GenerationTaskSpec | DesignTaskSpec
AnySource = (
    RandomSourceSpec
    | FileSourceSpec
    | FunctionSourceSpec
    | SampledSourceSpec
    | ChangingSourceSpec
    | EgoSourceSpec
    | ScalableSourceSpec
    | RealSourceSpec
)

#: For each folder, the model for each value of `kind`. A folder with one model has no such key.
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
    "sets": {"": SetSpec},
    "sources": {
        "random": RandomSourceSpec,
        "files": FileSourceSpec,
        "function": FunctionSourceSpec,
        "sampled": SampledSourceSpec,
        "changing": ChangingSourceSpec,
        "ego_networks": EgoSourceSpec,
        "scalable": ScalableSourceSpec,
        "real": RealSourceSpec,
    },
    "suites": {"": SuiteSpec},
    "tasks": {"question": QuestionTaskSpec, "generation": GenerationTaskSpec, "design": DesignTaskSpec},
    "views": {"": ViewSpec},
}
#: The kinds that a catalog loads by default. Views are many, and only tables and plots need them.
USUAL_KINDS = tuple(kind for kind in SPEC_MODELS if kind != "views")
