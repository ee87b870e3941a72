"""Former names, kept until their importers have moved."""

from .encoding_specs import NarrationSpec
from .source_specs import ChangingSourceSpec, EgoSourceSpec

__all__ = ["ChangingSourceSpec", "EgoSourceSpec", "NarrationSpec"]
