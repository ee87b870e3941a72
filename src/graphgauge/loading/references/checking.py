"""Check every spec of a catalog against the other specs and the registry."""

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.shortcuts import SHORTCUT

from .constraints import answer_type_faults, constraint_type_faults
from .design import design_task_faults
from .encodings import encoding_faults, narration_faults
from .faults import Faults, check_registered
from .generation import generation_task_faults
from .prompts import frame_faults, prompt_style_faults
from .questions import question_task_faults
from .sources import source_faults
from .suites import recipe_faults, suite_faults


def broken_references(catalog: Catalog) -> Faults:
    """Yield a message for each name, slot, variable or parameter in the catalog's specs that leads nowhere."""
    checks = (
        (catalog.constraints, constraint_type_faults),
        (catalog.answers, answer_type_faults),
        (catalog.encodings, encoding_faults),
        (catalog.frames, frame_faults),
        (catalog.narrations, narration_faults),
        (catalog.sources, source_faults),
        (catalog.prompts, prompt_style_faults),
        (catalog.tasks, _task_faults),
        (catalog.suites, suite_faults),
        (catalog.recipes, recipe_faults),
    )
    for table, faults_of in checks:
        for name in table:
            yield from faults_of(catalog, name)


def refuse_broken_references(catalog: Catalog) -> None:
    """Raise `GraphGaugeError` for the first name, slot, variable or parameter in the specs that leads nowhere."""
    if fault := next(broken_references(catalog), None):
        raise GraphGaugeError(fault)


def _task_faults(catalog: Catalog, name: str) -> Faults:
    """Yield the faults of a task of any kind."""
    checks = {"question": question_task_faults, "generation": generation_task_faults, "design": design_task_faults}
    spec = catalog.tasks[name]
    yield from checks[spec.kind](catalog, name)
    for position, shortcut in enumerate(spec.shortcuts):
        yield from check_registered(catalog, catalog.tasks.at(name, "shortcuts", position), SHORTCUT, shortcut)
