"""The models of each folder of specs. Where there are several, the key `kind` chooses, and the first is the default."""

from .generation_specs import FrameSpec, GenerationTaskSpec, SampledSourceSpec
from .specs import AnswerSpec, ConstraintSpec, EncodingSpec, PromptSpec, SourceSpec, Spec, SuiteSpec, TaskSpec

AnyTask = TaskSpec | GenerationTaskSpec
AnySource = SourceSpec | SampledSourceSpec

SPEC_MODELS: dict[str, dict[str, type[Spec]]] = {
    "answers": {"": AnswerSpec},
    "constraints": {"": ConstraintSpec},
    "encodings": {"": EncodingSpec},
    "frames": {"": FrameSpec},
    "prompts": {"": PromptSpec},
    "sources": {"random": SourceSpec, "sampled": SampledSourceSpec},
    "suites": {"": SuiteSpec},
    "tasks": {"question": TaskSpec, "generation": GenerationTaskSpec},
}
