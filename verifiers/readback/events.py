"""Read back the numbered events that change a prompt's graph."""

from typing import NamedTuple

from graphgauge.catalog.encoding_specs import EventPhrases, NarrationSpec
from graphgauge.core.errors import ProofError
from graphgauge.core.events import EVENT_KINDS
from graphgauge.core.graph import Graph

from .slots import graph_phrase_pattern, read_name

#: An event in the form of a row's, with each node as text: its kind, and then the nodes that it names.
StatedEvent = list[str]

_SLOTS_BY_NODE_COUNT = {1: ("node",), 2: ("source", "target")}


class StatedHistory(NamedTuple):
    """Holds the events that a prompt tells, and whether it says that a removal renumbers the later nodes."""

    events: list[StatedEvent]
    renumber: bool


def read_history(prompt: str, narration: NarrationSpec, graph: Graph) -> StatedHistory | None:
    """Return the events that a prompt tells of its graph, or None if it tells none.

    Raise ProofError if one is unclear, or the line after them does not say what they do to names and weights.
    """
    _, intro, rest = prompt.rpartition(f"\n{narration.intro}\n")
    phrases = narration.directed if graph.directed else narration.undirected
    if not intro or phrases is None:
        return None
    events = []
    for expected_number, line in enumerate(rest.split("\n"), start=1):
        number, _, text = line.partition(". ")
        if number != str(expected_number):
            break
        events.append(_read_event(text, phrases, number))
    closing_line = line
    says_renumbered = narration.renumbered in closing_line
    says_kept = narration.kept in closing_line
    leaves_out_weights = graph.weighted and narration.weighted not in closing_line
    if says_renumbered == says_kept or leaves_out_weights:
        raise ProofError("the prompt does not say what the events do to names and weights")
    return StatedHistory(events, renumber=says_renumbered)


def _read_event(text: str, phrases: EventPhrases, number: str) -> StatedEvent:
    """Read the text of one event. Raise ProofError, with its number, unless exactly one kind's phrase fits."""
    readings = []
    for kind, node_count in EVENT_KINDS.items():
        if match := graph_phrase_pattern(getattr(phrases, kind)).fullmatch(text):
            nodes = [read_name(match[slot]) for slot in _SLOTS_BY_NODE_COUNT[node_count]]
            readings.append([kind, *nodes])
    if len(readings) != 1:
        raise ProofError(f"event {number} reads as {len(readings)} kinds of event")
    return readings[0]
