"""The readers of a graph or a molecule that the model made: written out, or built by its Python."""

import contextlib
from collections.abc import Callable, Sequence
from typing import Any

from graphgauge.verifiers.sandbox.client import CodeFailed, run_code

from graphgauge.core.errors import LimitError
from graphgauge.core.graph import Graph
from graphgauge.core.ids import fingerprint
from graphgauge.core.item import Question
from graphgauge.core.verdict import NOT_MARKED, Reading

from .extract.long_replies import lone_value_in, searched_part
from .extract.offers import Offer, offer_in
from .graph_formats.atoms import smiles_of
from .graph_formats.code_blocks import is_python
from .graph_formats.errors import NotAGraph, quoted
from .graph_formats.finding import find_written_graphs
from .graph_formats.marked import parse_marked_graph
from .graph_formats.smiles import MOLECULE_NOUNS, marked_smiles, smiles_in
from .programs import marked_program, points_to_a_program, program_in, read_built_graph


def _read(
    reply: str,
    question: Question,
    strict: bool,
    marked: Callable[[str], Any],
    in_prose: Callable[[str], Sequence[Any]],
    built: Callable[[Graph], Any],
) -> Reading:
    """Read a reply with the function for its form: a marker, prose, or the graph that its program builds."""
    offer = offer_in(reply, question, strict)
    if not offer.whole:
        return Reading(left_open=offer.left_open, reason=NOT_MARKED if strict else "")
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
    written = read_built_graph(run_code(program, int(fingerprint(question.prompt, length=8), 16)))
    return offer.reading([built(written.graph(question.args.get("directed", False)))])


def read_graph(reply: str, question: Question, strict: bool) -> Reading:
    """Read the graph that a reply marks, writes out among its prose, or builds with its program."""

    def in_prose(text: str) -> list[Graph]:
        return [written.graph(question.args.get("directed", False)) for written in find_written_graphs(text)]

    return _read(reply, question, strict, lambda text: marked_graph(text, question), in_prose, lambda graph: graph)


def marked_graph(text: str, question: Question) -> Graph:
    """Return the one graph in a marker's text, or raise NotAGraph."""
    return parse_marked_graph(text).graph(question.args.get("directed", False))


def read_molecule(reply: str, question: Question, strict: bool) -> Reading:
    """Read the molecule that a reply marks, writes out among its prose, or builds with its program."""
    return _read(reply, question, strict, marked_molecule, _molecules_in, smiles_of)


def marked_molecule(text: str) -> str:
    if smiles := marked_smiles(text):
        return smiles
    # Any two lines of SMILES could pass for an edge list, so a graph of atoms must be in a format with brackets.
    if not any(sign in text for sign in ("{", "<graphml", "node [", "[[", "[(")):
        raise NotAGraph(f"the marker must hold one SMILES and nothing else, and has {quoted(text.strip())}")
    return smiles_of(parse_marked_graph(text, MOLECULE_NOUNS).graph(False))


def _molecules_in(text: str) -> list[str]:
    try:
        return smiles_in(text) or [smiles_of(written.graph(False)) for written in find_written_graphs(text)]
    except NotAGraph as error:
        raise NotAGraph(str(error).replace("no graph", "no SMILES, and no graph of atoms")) from None
