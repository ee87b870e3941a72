"""One reply in a submission."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from graphgauge.verifiers.readers.extract.finish_reasons import is_a_fault


class Reply(BaseModel):
    """One line of a submission. Other keys are ignored."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)

    id: str
    """The item's id."""
    response: str | None
    """The model's whole reply. Null is an empty one."""
    model: str | None = None
    """Each model is scored apart."""
    sample: Annotated[int, Field(ge=0, lt=2**31)] = 0
    """Tells apart several replies of one model to one item."""
    finish_reason: str | None = None
    """The provider's. `length` marks a reply that was cut off, and `error` a request that failed."""
    round: Annotated[int, Field(ge=0, lt=2**31)] = 0
    """Counts the replies of one sample, where feedback came between them. The last is the one that is scored."""
    strategy: str | None = None
    """How the model was asked."""
    error: str | None = None
    """Why the request failed, if it did."""

    @property
    def failed(self) -> bool:
        return is_a_fault(self.finish_reason)
