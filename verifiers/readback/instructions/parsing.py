"""Read an instruction back, and refuse it unless every word and sign in it is accounted for."""

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import PARSER_VERSION, ParserVersion
from graphgauge.core.errors import ProofError
from graphgauge.core.requirements import Requirement

from .accounting import word_faults
from .grammar import grammar_faults
from .reading import Reading, read_instruction
from .spelling import spelling_faults
from .templated import is_templated
from .vocabulary import vocabulary


def parse_instruction(
    catalog: Catalog, task: str, instruction: str, version: ParserVersion = PARSER_VERSION
) -> set[Requirement]:
    """Return the requirements that an instruction states, or raise ProofError with the words that are refused.

    Version 1 passes over words that it does not know. It is only for what was written under it.
    """
    reading = read_instruction(catalog, task, instruction)
    stated = [catalog.requirement(subject.stated) for subject in reading.subjects if subject.stated]
    # A thing such as "a connected graph" may state again what a clause does.
    clause_counts = range(len(set(stated)), len(stated) + 1)
    if version > 1 and not any(is_templated(catalog, task, instruction, count) for count in clause_counts):
        _account_for_all(catalog, task, instruction, reading)
    return set(stated)


def _account_for_all(catalog: Catalog, task: str, instruction: str, reading: Reading) -> None:
    known = vocabulary(catalog, task)
    for faults in (
        spelling_faults(instruction, reading, known),
        word_faults(reading, known),
        grammar_faults(reading, known),
    ):
        if fault := next(faults, None):
            raise ProofError(f"the instruction {fault}")
