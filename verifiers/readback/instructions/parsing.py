"""Read an instruction back, and refuse it unless every word and sign in it is accounted for."""

from itertools import chain

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import PARSER_VERSION, ParserVersion
from graphgauge.core.errors import ProofError
from graphgauge.core.requirements import Requirement

from .accounting import word_faults
from .composed import is_composed
from .grammar import grammar_faults
from .instruction import Instruction
from .purposes import without_purpose
from .reading import read_instruction
from .spelling import spelling_faults
from .templated import is_templated
from .vocabulary import Vocabulary, task_vocabulary


def parse_instruction(
    catalog: Catalog, task: str, instruction: str, version: ParserVersion = PARSER_VERSION
) -> set[Requirement]:
    """Return the requirements that an instruction states, or raise ProofError with the words that are refused.

    Version 1 ignores words that it does not know. It is only for what was written under it.
    """
    read = read_instruction(catalog, task, without_purpose(catalog, task, instruction))
    stated = [catalog.requirement(demand.constraint.to_json()) for demand in read.demands if demand.constraint]
    distinct = set(stated)
    if version > 1:
        # A thing such as "a connected graph" may state again what a clause does.
        clause_counts = range(len(distinct), len(stated) + 1)
        is_from_the_specs = is_composed(catalog, task, instruction) or any(
            is_templated(catalog, task, instruction, count) for count in clause_counts
        )
        if not is_from_the_specs:
            _refuse_what_may_say_more(read, task_vocabulary(catalog, task))
    return distinct


def _refuse_what_may_say_more(instruction: Instruction, vocabulary: Vocabulary) -> None:
    """Raise ProofError at the first sign, word or construction that may say more than was read."""
    faults = chain(
        spelling_faults(instruction, vocabulary),
        word_faults(instruction, vocabulary),
        grammar_faults(instruction, vocabulary),
    )
    if fault := next(faults, None):
        raise ProofError(f"the instruction {fault}")
