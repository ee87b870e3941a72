"""The readers of a graph or a molecule that the model made: written out, or built by its Python."""

import contextlib
from collections.abc import Callable, Sequence
from typing import Any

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
from .offers import Offer, offer_in
from .programs import built_drawing, marked_program, points_to_a_program, program_in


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
