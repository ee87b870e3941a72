"""How a task is drawn at any size: the entries of a question's `blueprints`."""

from typing import Annotated, Self

from pydantic import Field, JsonValue, model_validator

from graphgauge.core.limits import BUILT_NODES, REPLY_BYTES
from graphgauge.core.sizes import NodeRange, characters_in, nodes_in

from .spec_base import Count, Model, Name


class BlueprintUse(Model):
    """A function that draws the task's problems at any size, and the sizes that it is good for."""

    function: Name
    options: dict[Name, JsonValue] = {}
    """Given to the function as keywords."""
    planted: bool = False
    """Whether the function gives a witness, which takes the place of the solver's answer."""
    shortcuts: list[Name] = []
    """In place of the task's own. They must stay quick at every size. A problem is drawn again if one is right."""
    shuffled_edges: bool = False
    """List the edges in random order, and not by their nodes."""
    fewest_nodes: Annotated[int, Field(ge=8)] = 8
    most_nodes: Count | None = None
    """Leave it out if the work grows about as the graph does."""
    why_no_more: str = ""
    """The reason for `most_nodes`, as a clause that follows "because"."""
    answer_bytes_per_node: Annotated[float, Field(ge=0)] = 0
    """The length of a right answer for each node of a very large graph, or 0 for an answer that stays short."""
    prompt_characters_per_node: Annotated[float, Field(gt=0)] | None = None
    """It turns a size such as `chars_16000` into a number of nodes."""

    @model_validator(mode="after")
    def _a_top_has_a_reason(self) -> Self:
        if bool(self.most_nodes) != bool(self.why_no_more):
            raise ValueError("give both `most_nodes` and `why_no_more`, or neither")
        return self

    def nodes_at(self, size: str) -> int | None:
        """Return the number of nodes that a size such as `nodes_64` stands for, or None if it stands for none."""
        characters = characters_in(size)
        if characters and self.prompt_characters_per_node:
            return int(characters / self.prompt_characters_per_node)
        return nodes_in(size)

    def node_range(self) -> NodeRange:
        """Return the sizes that can be drawn under the limits now in force."""
        most, reason = BUILT_NODES.value, f"that is the limit on a built graph, which {BUILT_NODES.variable} raises"
        if self.most_nodes and self.most_nodes < most:
            most, reason = self.most_nodes, self.why_no_more
        if not self.answer_bytes_per_node:
            return NodeRange(self.fewest_nodes, most, reason)

        most_in_a_reply = int(REPLY_BYTES.value / self.answer_bytes_per_node)
        too_long = f"the answer would pass the reply limit of {REPLY_BYTES.value:,} bytes ({REPLY_BYTES.variable})"
        if most_in_a_reply <= most:
            return NodeRange(self.fewest_nodes, most_in_a_reply, too_long)
        return NodeRange(self.fewest_nodes, most, f"{reason}, and over {most_in_a_reply:,} nodes {too_long}")
