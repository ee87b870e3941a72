"""Faults in the specs of prompt styles and sentence frames."""

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.phrase import slots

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
_PROSE_VARIABLES = ("request", "details")
_VOICE_VARIABLES = ("background", "use", "verb")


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
    """Yield the faults of a sentence frame: in the variables of its template, and in the slots of its leads."""
    frame = catalog.frames[name]
    place = catalog.frames.at(name, "template")
    if frame.leads is None:
        yield from check_template(place, frame.template, allowed=_FRAME_VARIABLES, needed=_FRAME_VARIABLES)
        return
    yield from check_template(place, frame.template, _PROSE_VARIABLES + _VOICE_VARIABLES, needed=_PROSE_VARIABLES)
    for lead in frame.leads:
        for slot in slots(lead):
            yield from check_known(catalog.frames.at(name, "leads"), "slot", slot, ["noun"])
