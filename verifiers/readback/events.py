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
_CHANGE_IN_NODES = {"add_node": 1, "remove_node": -1}


class StatedHistory(NamedTuple):
    """Holds the events that a prompt tells, and whether it says that a removal renumbers the later nodes."""

    events: list[StatedEvent]
    #: None if the prompt does not say, as it need not where no node is removed.
    renumber: bool | None


def read_history(prompt: str, narration: NarrationSpec, graph: Graph) -> StatedHistory | None:
    """Return the events that a prompt tells of its graph, or None if it tells none.

    Raise ProofError if one is unclear, or the line after them does not say what they do to names and weights.
    """
    _, intro, rest = prompt.rpartition(f"\n{narration.intro}\n")
    phrases = narration.directed if graph.directed else narration.undirected
    if not intro or phrases is None:
        return None
    events: list[StatedEvent] = []
    node_count = len(graph.nodes)
    for expected_number, line in enumerate(rest.split("\n"), start=1):
        number, _, text = line.partition(". ")
        if number != str(expected_number):
            break
        event = ["add_node", str(node_count)] if text == phrases.add_next_node else _read_event(text, phrases, number)
        node_count += _CHANGE_IN_NODES.get(event[0], 0)
        events.append(event)
    closing_line = line
    says_renumbered = narration.renumbered in closing_line
    says_kept = narration.kept in closing_line
    leaves_out_weights = graph.weighted and narration.weighted not in closing_line
    explains_removal = says_renumbered != says_kept
    must_explain_removal = narration.explains_removal == "always" or any(kind == "remove_node" for kind, *_ in events)
    if leaves_out_weights or (must_explain_removal and not explains_removal):
        raise ProofError("the prompt does not say what the events do to names and weights")
    return StatedHistory(events, renumber=says_renumbered if explains_removal else None)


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
