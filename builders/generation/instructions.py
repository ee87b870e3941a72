"""Write an instruction from the constraints that it states."""

from collections.abc import Sequence

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import GenerationTaskSpec
from graphgauge.catalog.templates import render
from graphgauge.core.item import Arguments
from graphgauge.core.rng import Rng

from .clauses import write_clause
from .composing import compose


def write_instruction(catalog: Catalog, task: GenerationTaskSpec, stated: Sequence[Arguments], rng: Rng) -> str:
    """Write the request for a graph or molecule, in a random one of the frames that suit the task.

    The first of the stated constraints is the size. A frame with leads gives prose, and another a list of clauses.
    """
    name = rng.choice(sorted(name for name, frame in catalog.frames.items() if frame.suits(task)))
    frame = catalog.frames[name]
    place = catalog.frames.at(name)
    if task.voice and frame.leads:
        request, details = compose(catalog, task, frame.leads, stated, rng)
        text = render(
            frame.template,
            place,
            request=request,
            details=details,
            background=rng.choice(task.voice.backgrounds),
            use=rng.choice(task.voice.uses),
            verb=rng.choice(task.voice.verbs),
        )
    else:
        clauses = [write_clause(catalog, task, constraint, rng) for constraint in stated]
        text = render(frame.template, place, thing=rng.choice(task.things), clauses=clauses)
    return " ".join(text.split())
