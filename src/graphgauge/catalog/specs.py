"""Former names, kept until their importers have moved."""

from .constraint_specs import ConstraintSpec, Wording
from .encoding_specs import EncodingSpec, Phrases
from .prompt_specs import WorkedExamples
from .question_specs import Argument, Case, QuestionTaskSpec
from .spec_base import SUITE_PATTERN, Name, Spec

TaskSpec = QuestionTaskSpec

__all__ = [
    "SUITE_PATTERN",
    "Argument",
    "Case",
    "ConstraintSpec",
    "EncodingSpec",
    "Name",
    "Phrases",
    "QuestionTaskSpec",
    "Spec",
    "TaskSpec",
    "Wording",
    "WorkedExamples",
]
