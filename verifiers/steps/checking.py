"""Check reasoning that is written as our references write it, a line at a time."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

import networkx as nx
from graphgauge.verifiers.readers.extract.reasoning import without_delimiters

from graphgauge.core.item import Item
from graphgauge.core.limits import REPLY_BYTES, STEP_LINES

from .claims import LINES
from .forms import Form, compile_form
from .replay import Replay

# A bullet or a number before a line, or the stars of bold type anywhere in it.
_MARKDOWN = re.compile(r"^(?:[-*•]|\d{1,3}[.)]) ++|\*\*")
# What a claim raises if it is about a node, an edge or a state that is not there. Such a claim is false.
_ABOUT_NOTHING = (LookupError, ValueError, ZeroDivisionError, nx.NetworkXException)


def checked_steps(item: Item, reply: str) -> Iterator[tuple[str, bool | None]]:
    """Yield each line before the answer with whether it is true, or with None if it is not in our form or not checked.

    A line that depends on earlier ones is checked against what they said, so one slip is one false line.
    """
    graph = item.final_graph
    lines = _lines_before_answer(reply)
    if graph is not None:
        replay = Replay(graph.to_networkx(), item.own_args)
        # A line may cost a search of the whole graph. Our algorithms take two lines for a node, or one for an edge.
        most_checked = STEP_LINES.value + 2 * len(graph.nodes) + len(graph.edges)
        for line in islice(lines, most_checked):
            yield line, _check_line(replay, _MARKDOWN.sub("", line))
    for line in lines:
        yield line, None


def _lines_before_answer(reply: str) -> Iterator[str]:
    """Return the lines before a reply's answer tag that are not blank, without the space around them."""
    steps, _, _ = reply[: REPLY_BYTES.value].partition("<answer>")
    return filter(None, map(str.strip, without_delimiters(steps).split("\n")))


def _check_line(replay: Replay, line: str) -> bool | None:
    """Tell whether a line is true, and note its step in the replay. Return None if it has none of our forms."""
    for form in _forms():
        if found := form.pattern.fullmatch(line):
            try:
                return form.claim(replay, *form.values_in(found, replay.nodes_by_name))
            except _ABOUT_NOTHING:
                return False
    return None


@cache
def _forms() -> list[Form]:
    """Compile every form of line, on first use."""
    return [compile_form(template, claim) for template, claim in LINES.items()]
