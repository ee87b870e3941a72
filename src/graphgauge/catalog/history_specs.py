"""The specs of sources whose graphs all of a suite's questions share, and that may change."""

import itertools
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from .generation_specs import DataFile
from .specs import Count, IntRange, Model, Name, Phrase, Spec

EventKind = Literal["add_edge", "remove_edge", "add_node", "remove_node", "mix"]


class Turn(NamedTuple):
    """What is known of a problem from its place alone. `facets` join the keys of its variants."""

    difficulty: str
    facets: dict[str, str]


class Cells(Model):
    """Every combination of these values is a cell, and the cells take turns."""

    shape: list[Literal["erdos_renyi", "star", "path", "complete", "empty"]] = ["erdos_renyi"]
    nodes: list[Annotated[int, Field(ge=2)]] = []
    """Leave it out to draw from the source's range."""
    density: list[Annotated[float, Field(ge=0, le=1)]] = []
    """The probability of an edge. Leave it out to draw it uniformly."""
    event_kind: list[EventKind] = []
    event_count: list[Count] = []


class ChangingSourceSpec(Spec):
    """Undirected graphs with random events, or with none. A split's `count` is shared out among the cells."""

    kind: Literal["changing"]
    definition: str
    nodes: IntRange
    cells: list[Cells] = Field(default=[Cells()], min_length=1)
    renumber: bool = False
    redraw: bool = True
    """Draw again a graph that is too full or too empty for the events. Otherwise such a problem is left out."""
    distinct: bool = False
    """Leave out a problem with the graph and events of an earlier one."""
    half_acyclic: bool = False

    @cached_property
    def turns(self) -> list[Turn]:
        """In an order in which any few in a row differ in kind, count and shape."""
        found = []
        for cells in self.cells:
            axes = {key: list(enumerate(values)) for key, values in cells.model_dump().items() if values}
            for chosen in itertools.product(*axes.values()):
                facets = {key: str(value) for key, (_, value) in zip(axes, chosen, strict=True)}
                *others, (last, _) = chosen
                diagonal = (sum(at for at, _ in others) - last) % len(list(axes.values())[-1])
                found.append((diagonal, Turn(f"events_{facets.get('event_count', 0)}", facets)))
        return [turn for _, turn in sorted(found, key=lambda entry: entry[0])]


class EgoSourceSpec(Spec):
    """The histories of ego networks in a record of co-authorship."""

    kind: Literal["ego_networks"]
    definition: str
    files: list[DataFile] = Field(min_length=1)
    """A table of `author, author, year`; or coauth-DBLP's three files; or `wrote`, `papers` and `alias`."""
    nodes: IntRange
    sizes: dict[Name, IntRange] = Field(min_length=1)
    """Of initial edges plus events."""
    fewest_initial_edges: Count = 5
    years: Count = 5
    """The length of the initial period, and of a project."""

    @cached_property
    def turns(self) -> list[Turn]:
        return [Turn(size, {}) for size in self.sizes]


class EventPhrases(Model):
    add_edge: Phrase
    remove_edge: Phrase
    add_node: Phrase
    remove_node: Phrase


class NarrationSpec(Spec):
    """How events are told. An edge's phrase has the slots `source` and `target`, and a node's has `node`."""

    definition: str
    intro: Phrase
    undirected: EventPhrases
    directed: EventPhrases | None = None
    kept: Phrase
    """After the events: what a removal does, where names stay."""
    renumbered: Phrase
    weighted: Phrase
    """What weight a new edge has."""
    closing: Phrase
    """That the question is about the end."""
