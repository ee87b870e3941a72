"""The readers of a graph or a molecule that the model made: written out, or built by its Python."""

import re
import textwrap
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from graphgauge.core.errors import LimitError
from graphgauge.core.graph import Graph
from graphgauge.core.item import Question, fingerprint
from graphgauge.core.registry import reader
from graphgauge.core.verdict import Reading

from ..graph_formats.atoms import smiles_of
from ..graph_formats.drawing import NotAGraph
from ..graph_formats.finding import PYTHON, drawings, fenced
from ..graph_formats.smiles import smiles_in
from ..graph_formats.values import from_value
from ..sandbox.client import CodeFailed, run_code
from . import doubts
from .markers import after_a_label, in_boxes, in_tags
from .run_ons import own_text

_RUN_ON = re.compile(r"\n[#* ]{0,6}+(?:Q|Question|Instruction|User|Human) ?\d?[:：]")


class Offer(NamedTuple):
    """Where a reply gives what it made: inside a marker that is `closed`, or else somewhere in its `whole` text."""

    text: str
    whole: str
    closed: bool
    requested: bool
    left_open: bool
    in_doubt: bool = False

    def reading(self, values: Sequence[Any]) -> Reading:
        at_end = not self.closed and not self.text.rstrip().endswith(("}", "]", "```", ">", "."))
        return Reading(values, self.requested, self.left_open, at_end or self.in_doubt or self.left_open)


def offer_in(reply: str, question: Question) -> Offer:
    """Find the last marker of a reply. Its text is empty where there is nothing to read."""
    text, left_open = own_text(reply, question.prompt)
    if (closed := text.find("</answer>")) >= 0 and (run_on := _RUN_ON.search(text, closed)):
        text = text[: run_on.start()]
    nothing = Offer("", "", False, False, left_open)
    tags = in_tags(text, question)
    if markers := tags or ([] if question.strict else in_boxes(text, question)):
        last = markers[-1]
        offered = {marker.text.strip() for marker in doubts.offered_together(text, markers)}
        if len(offered) > 1 or doubts.is_denied(text, last):
            return nothing
        stands = not doubts.is_left_in_doubt(text[last.end :])
        return Offer(last.text, text, True, bool(tags) and stands, left_open, in_doubt=not stands)
    if left_open or question.strict:
        return nothing
    label = after_a_label(text)
    return Offer(text[label.start :].removeprefix("<answer>") if label else text, text, False, False, False)


def _read(
    reply: str, question: Question, written: Callable[[str, bool], Sequence[Any]], built: Callable[[Graph], Any]
) -> Reading:
    offer = offer_in(reply, question)
    if offer.left_open and not offer.closed:
        return Reading(left_open=True)
    try:
        if question.variant.get("reply_style") != "code":
            return offer.reading(written(offer.text, offer.closed))
        if not PYTHON.search(offer.text) and "```" in offer.whole:
            # The marker only names the graph, or is a string in the program.
            offer = offer._replace(text=offer.whole, requested=False)
        drawing = from_value(run_code(_program(offer.text), int(fingerprint(question.prompt, length=8), 16)))
        return offer.reading([built(drawing.graph(question.args.get("directed", False)))])
    except (NotAGraph, CodeFailed, LimitError) as error:
        return Reading(left_open=offer.left_open, reason=str(error))


def _program(text: str) -> str:
    """The last block that is a program of its own, with any blocks of Python after it."""
    blocks = [block for block in fenced(text) or [text] if PYTHON.search(block)]
    if not blocks:
        raise NotAGraph("there is no Python in the reply")
    whole = [at for at, block in enumerate(blocks) if "import networkx" in block and re.search(r"\bG ?=", block)]
    return "\n".join(textwrap.dedent(block) for block in blocks[max(whole, default=0) :])


@reader("graph")
def read_graph(reply: str, question: Question) -> Reading:
    def written(text: str, marked: bool) -> list[Graph]:
        return [drawing.graph(question.args.get("directed", False)) for drawing in drawings(text, marked)]

    return _read(reply, question, written, lambda graph: graph)


@reader("molecule")
def read_molecule(reply: str, question: Question) -> Reading:
    """What looks like SMILES is read as it is, so that an invalid molecule is wrong and not unread."""
    return _read(reply, question, _molecules, smiles_of)


def _molecules(text: str, marked: bool) -> list[str]:
    try:
        return smiles_in(text, marked) or [smiles_of(drawing.graph(False)) for drawing in drawings(text, marked)]
    except NotAGraph as error:
        raise NotAGraph(str(error).replace("no graph", "no SMILES, and no graph of atoms")) from None
