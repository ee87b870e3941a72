"""Read a graph or a molecule that the model generated: written out, or built by its Python."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from graphgauge.verifiers.sandbox.client import CodeFailed, run_code

from graphgauge.core.answer_types import T
from graphgauge.core.errors import LimitError
from graphgauge.core.graph import Graph
from graphgauge.core.ids import fingerprint
from graphgauge.core.item import Question
from graphgauge.core.verdict import NOT_MARKED, Reading

from .extract.long_replies import oversized_value_in, searched_part
from .extract.offers import Offer, asks_for_code, find_offer
from .graph_formats.atoms import smiles_of
from .graph_formats.code_blocks import is_python
from .graph_formats.errors import NotAGraph, quoted
from .graph_formats.finding import find_written_graphs
from .graph_formats.marked import parse_marked_graph
from .graph_formats.smiles import MOLECULE_NOUNS, marked_smiles, smiles_in
from .programs import marked_program, points_to_a_program, program_in, read_built_graph

# Any two lines of SMILES could pass for an edge list, so a graph of atoms must be in a format that has one of these.
_SIGNS_OF_A_GRAPH = ("{", "<graphml", "node [", "[[", "[(")
_HEX_DIGITS_OF_A_SEED = 8


@dataclass(frozen=True)
class _Forms(Generic[T]):
    """How a graph or a molecule is got from each form of reply. Each function may raise NotAGraph."""

    from_marker: Callable[[str, Question], T]
    from_prose: Callable[[str, Question], Sequence[T]]
    #: This is given the graph that the reply's program built.
    from_program: Callable[[Graph], T]


def read_graph(reply: str, question: Question, strict: bool) -> Reading:
    """Read the graph that a reply marks, writes out among its prose, or builds with its program."""
    return _read(_GRAPH, reply, question, strict)


def read_molecule(reply: str, question: Question, strict: bool) -> Reading:
    """Read the molecule that a reply marks, writes out among its prose, or builds with its program."""
    return _read(_MOLECULE, reply, question, strict)


def marked_graph(text: str, question: Question) -> Graph:
    """Return the one graph in a marker's text, or raise NotAGraph."""
    return parse_marked_graph(text).graph(_asks_for_directed(question))


def marked_molecule(text: str, question: Question) -> str:
    """Return the SMILES of the one molecule in a marker's text, which may be a graph of atoms, or raise NotAGraph."""
    if smiles := marked_smiles(text):
        return smiles
    if not any(sign in text for sign in _SIGNS_OF_A_GRAPH):
        raise NotAGraph(f"the marker must hold one SMILES and nothing else, and has {quoted(text.strip())}")
    return smiles_of(parse_marked_graph(text, MOLECULE_NOUNS).graph(False))


def _graphs_in(prose: str, question: Question) -> list[Graph]:
    """Return the graph that prose gives as its answer, with any that it offers beside it."""
    return [written.graph(_asks_for_directed(question)) for written in find_written_graphs(prose)]


def _molecules_in(prose: str, question: Question) -> list[str]:
    """Return the SMILES that prose gives as its answer, or failing that those of its graphs of atoms."""
    try:
        return smiles_in(prose) or [smiles_of(written.graph(False)) for written in find_written_graphs(prose)]
    except NotAGraph as error:
        raise NotAGraph(str(error).replace("no graph", "no SMILES, and no graph of atoms")) from None


_GRAPH = _Forms(marked_graph, _graphs_in, from_program=lambda graph: graph)
_MOLECULE = _Forms(marked_molecule, _molecules_in, from_program=smiles_of)


def _read(forms: _Forms[T], reply: str, question: Question, strict: bool) -> Reading:
    """Read a reply with the function for its form: a program, a marker, or prose."""
    offer = find_offer(reply, question, strict)
    if not offer.reply:
        return offer.no_reading(NOT_MARKED if strict else "")
    try:
        if asks_for_code(question):
            return _read_program(forms, offer, question)
        if offer.is_marked:
            return offer.reading_of([forms.from_marker(offer.text, question)])
        if oversized := oversized_value_in(offer.text):
            with contextlib.suppress(NotAGraph):
                return offer.reading_of([forms.from_marker(oversized, question)])
        return offer.reading_of(forms.from_prose(searched_part(offer.text), question))
    except (NotAGraph, CodeFailed, LimitError) as error:
        return offer.no_reading(str(error))


def _read_program(forms: _Forms[T], offer: Offer, question: Question) -> Reading:
    """Run the reply's program in the sandbox, and read the graph that it builds."""
    if not offer.is_marked:
        program = program_in(offer.text if is_python(offer.text) else offer.reply)
    elif points_to_a_program(offer.text, offer.reply, offer.format_ok):
        # A program that is not itself in the marker is not marked as the prompt asks.
        offer = offer._replace(text=offer.reply, format_ok=False)
        program = program_in(offer.reply)
    else:
        program = marked_program(offer.text)
    seed = int(fingerprint(question.prompt, length=_HEX_DIGITS_OF_A_SEED), 16)
    graph = read_built_graph(run_code(program, seed)).graph(_asks_for_directed(question))
    return offer.reading_of([forms.from_program(graph)])


def _asks_for_directed(question: Question) -> bool:
    """Tell whether the prompt asks for a directed graph."""
    directed: bool = question.args.get("directed", False)
    return directed
