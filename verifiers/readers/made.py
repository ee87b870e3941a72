"""The readers of a graph or a molecule that the model made: written out, or built by its Python."""

import contextlib
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from graphgauge.core.errors import LimitError
from graphgauge.core.graph import Graph
from graphgauge.core.item import Question, fingerprint
from graphgauge.core.registry import reader
from graphgauge.core.verdict import NOT_MARKED, Reading

from ..graph_formats.atoms import smiles_of
from ..graph_formats.drawing import NotAGraph, quoted
from ..graph_formats.finding import drawings_in, is_python
from ..graph_formats.marked import marked_drawing
from ..graph_formats.smiles import MOLECULE_NOUNS, marked_smiles, smiles_in
from ..long_replies import lone_value_in, searched_part
from ..sandbox.client import CodeFailed, run_code
from . import doubts
from .doubts import Doubt
from .markers import after_a_label, in_boxes, in_tags
from .programs import built_drawing, marked_program, points_to_a_program, program_in
from .run_ons import own_text

_RUN_ON = re.compile(r"\n[#* ]{0,6}+(?:Q|Question|Instruction|User|Human) ?\d?[:：]")


class Offer(NamedTuple):
    """Where a reply gives what it made: inside a marker that is `closed`, or else somewhere in its `whole` text."""

    text: str
    whole: str
    closed: bool
    requested: bool
    left_open: bool
    #: Whether the reply goes on to reconsider it.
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
        doubt = doubts.doubt_in(text[last.end :])
        if len(offered) > 1 or doubts.is_denied(text, last) or doubt is Doubt.DISOWNED:
            return nothing
        requested = bool(tags) and doubt is not Doubt.WAVERING
        return Offer(last.text, text, True, requested, left_open, in_doubt=doubt is not Doubt.NONE)
    if left_open or question.strict:
        return nothing
    label = after_a_label(text)
    return Offer(text[label.start :].removeprefix("<answer>") if label else text, text, False, False, False)


def _read(
    reply: str,
    question: Question,
    marked: Callable[[str], Any],
    in_prose: Callable[[str], Sequence[Any]],
    built: Callable[[Graph], Any],
) -> Reading:
    """Read a reply with the function for its form: a marker, prose, or the graph that its program builds."""
    offer = offer_in(reply, question)
    if not offer.whole:
        return Reading(left_open=offer.left_open, reason=NOT_MARKED if question.strict else "")
    try:
        if question.variant.get("reply_style") == "code":
            return _run(offer, question, built)
        if offer.closed:
            return offer.reading([marked(offer.text)])
        if lone_value := lone_value_in(offer.text):
            with contextlib.suppress(NotAGraph):
                return offer.reading([marked(lone_value)])
        return offer.reading(in_prose(searched_part(offer.text)))
    except (NotAGraph, CodeFailed, LimitError) as error:
        return Reading(left_open=offer.left_open, reason=str(error))


def _run(offer: Offer, question: Question, built: Callable[[Graph], Any]) -> Reading:
    """Run the reply's program. One that is not itself in the marker is not marked as the prompt asks."""
    if not offer.closed:
        program = program_in(offer.text if is_python(offer.text) else offer.whole)
    elif points_to_a_program(offer.text, offer.whole, offer.requested):
        offer = offer._replace(text=offer.whole, requested=False)
        program = program_in(offer.whole)
    else:
        program = marked_program(offer.text)
    drawing = built_drawing(run_code(program, int(fingerprint(question.prompt, length=8), 16)))
    return offer.reading([built(drawing.graph(question.args.get("directed", False)))])


@reader("graph")
def read_graph(reply: str, question: Question) -> Reading:
    directed = question.args.get("directed", False)

    def marked(text: str) -> Graph:
        return marked_drawing(text).graph(directed)

    def in_prose(text: str) -> list[Graph]:
        return [drawing.graph(directed) for drawing in drawings_in(text)]

    return _read(reply, question, marked, in_prose, lambda graph: graph)


@reader("molecule")
def read_molecule(reply: str, question: Question) -> Reading:
    """What looks like SMILES is read as it is, so that an invalid molecule is wrong and not unread."""
    return _read(reply, question, _marked_molecule, _molecules_in, smiles_of)


def _marked_molecule(text: str) -> str:
    if smiles := marked_smiles(text):
        return smiles
    # Any two lines of SMILES could pass for an edge list, so a graph of atoms must be in a format with brackets.
    if not any(sign in text for sign in ("{", "<graphml", "node [", "[[", "[(")):
        raise NotAGraph(f"the marker must hold one SMILES and nothing else, and has {quoted(text.strip())}")
    return smiles_of(marked_drawing(text, MOLECULE_NOUNS).graph(False))


def _molecules_in(text: str) -> list[str]:
    try:
        return smiles_in(text) or [smiles_of(drawing.graph(False)) for drawing in drawings_in(text)]
    except NotAGraph as error:
        raise NotAGraph(str(error).replace("no graph", "no SMILES, and no graph of atoms")) from None
