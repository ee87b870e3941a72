"""Faults in the specs of prompt styles and sentence frames."""

from graphgauge.catalog.catalog import Catalog

from .faults import Faults, check_known, check_template
from .sources import check_sizes

#: For each kind of task, the variables that a prompt's template must use, and those that it may.
_NEEDED_VARIABLES = {
    "question": ("graph", "conventions", "question", "answer_form"),
    "generation": ("instruction", "definitions", "answer_form"),
    "design": ("brief", "definitions", "rules", "answer_form"),
}
_OPTIONAL_VARIABLES = {"question": ("may_be_none", "examples")}

_FRAME_VARIABLES = ("thing", "clauses")


def prompt_style_faults(catalog: Catalog, name: str) -> Faults:
    """Yield the faults of a prompt style's spec: in its template, and in the source of its worked examples."""
    spec = catalog.prompts[name]
    at = catalog.prompts.origins[name].at
    needed = _NEEDED_VARIABLES[spec.asks]
    allowed = needed + _OPTIONAL_VARIABLES.get(spec.asks, ())
    yield from check_template(at("template"), spec.template, allowed, needed)
    if "<answer>" not in spec.template + (spec.system or ""):
        yield f"{at('template')}: it must ask for the answer between <answer> and </answer>."
    if examples := spec.worked_examples:
        yield from check_known(at("worked_examples", "source"), "source", examples.source, catalog.sources)
        yield from check_sizes(catalog, at("worked_examples", "size"), examples.source, [examples.size])


def frame_faults(catalog: Catalog, name: str) -> Faults:
    """Yield the faults of a sentence frame's template, which must use `thing` and `clauses` and nothing else."""
    place = catalog.frames.at(name, "template")
    return check_template(place, catalog.frames[name].template, allowed=_FRAME_VARIABLES, needed=_FRAME_VARIABLES)
