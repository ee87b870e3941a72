"""The specs of the ways to write a graph, and its events, as text."""

from pydantic import Field

from .spec_base import ExampleGraph, Model, Name, Phrase, Spec


class Phrases(Model):
    """The wording for one kind of graph. The layout decides which phrases it needs."""

    header: Phrase
    """Names every node, in the slot {{ nodes }}, unless a picture does."""
    legend: str = ""
    """Literal lines after the header."""
    weighted_legend: str = ""
    edge: Phrase | None = None
    weighted_edge: Phrase | None = None
    node: Phrase | None = None
    no_edges: Phrase | None = None
    """For a node without neighbours, or in an edge list for a graph without edges."""


class EncodingExample(ExampleGraph):
    """A graph, and the text that the encoding must write for it."""

    text: str


class OwnTerms(Model):
    """A task as one encoding asks it. What is left out is the task's own, but for `conventions`."""

    question: Phrase
    conventions: str = ""
    answer: Name | None = None
    solver: Name | None = None
    measure: Name | None = None


class EncodingSpec(Spec):
    """A way to write a graph as text."""

    definition: str
    layout: Name
    undirected: Phrases
    directed: Phrases | None = None
    narration: Name = "plain"
    """How it tells events."""
    vectors: Phrase = "The nodes have these vectors:"
    """For a graph whose nodes have vectors. In text, they follow it on its line."""
    sides: Phrase = (
        "The A nodes are applicants and the J nodes are jobs. An edge means that the applicant wants the job."
    )
    """For a graph of applicants and jobs."""
    cast: list[str] = []
    """The names that the labels `cast` draws from."""
    nodes_are: str = "nodes"
    """What the form of an answer calls them."""
    tasks: dict[Name, OwnTerms] = {}
    examples: list[EncodingExample] = Field(min_length=1)


class EventPhrases(Model):
    """A phrase for each kind of event."""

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
