"""Put a solved question into words, and then into a row."""

import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from graphgauge.builders.encodings.pictures.staging import scene_of
from graphgauge.builders.encodings.text import LAYOUT_WRITER, write_attributes, write_events, write_question
from graphgauge.builders.problem import Draft
from graphgauge.builders.solvers.solving import Solved

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.expected import label
from graphgauge.catalog.templates import render
from graphgauge.core.answers import answer_to_json
from graphgauge.core.events import History
from graphgauge.core.graph import Graph
from graphgauge.core.ids import fingerprint, item_id
from graphgauge.core.item import FORMAT_VERSION, Image, Row
from graphgauge.core.json_values import to_json_text
from graphgauge.core.scene import Scene

from .misses import near_misses
from .reference import write_answer, write_reference


class Place(NamedTuple):
    """Where a row belongs. `key` seeds all that a variant adds to the problem."""

    suite: str
    version: str
    split: str
    task: str
    difficulty: str
    prefix: str
    number: int
    key: str


class Posed(NamedTuple):
    """A question in one encoding: its prompt's variables, the columns that no style changes, and its near misses."""

    wording: dict[str, Any]
    columns: dict[str, Any]
    misses: list[str]
    scene: Scene | None


class Example(NamedTuple):
    posed: Posed
    draft: Draft


def pose(catalog: Catalog, task: str, solved: Solved, encoding: str, drawn: bool = True) -> Posed:
    """Without `drawn`, no picture is laid out."""
    spec, layout = catalog.question(task, encoding), catalog.encodings[encoding]
    history, graph, answers = solved.history, solved.graph, catalog.answers
    stored = label(catalog, spec, graph, solved.args, solved.expected)
    text = catalog.registry.get(LAYOUT_WRITER, layout.layout)(history.initial, layout)
    text = "\n".join([text, *write_attributes(history.initial, layout)])
    scene = scene_of(history.initial) if drawn and layout.layout == "picture" else None
    if history.events:
        text += "\n\n" + write_events(history, catalog.narrations[layout.narration], closing=spec.about == "end")
    self_loops = any(edge[0] == edge[1] for edge in graph.edges)
    tolerance = f"{stored.tolerance * 100:g}%" if stored.tolerance else ""
    form, form_place = answers[stored.answer_type].form, answers.at(stored.answer_type, "form")
    wording = {
        "graph": text,
        "conventions": _sentences(
            spec.conventions, catalog.tasks.at(task, "conventions"), directed=graph.directed, self_loops=self_loops
        ),
        "question": write_question(spec, solved.args),
        "answer_form": _sentences(form, form_place, tolerance=tolerance, nodes=layout.nodes_are),
        # The form of a yes with a witness says how to say no.
        "may_be_none": spec.may_be_none and stored.answer_type != "witnessed",
    }
    reference, spans = write_reference(graph, solved.steps, stored.answer_type, solved.answer)
    ambiguous = spec.may_be_none and stored.answer_type in ("node_set", "pairs", "edge_list")
    columns = {
        "graph": to_json_text(history.initial.to_json() | {"picture": scene.to_json()})
        if scene
        else _json_of(history.initial),
        "args": to_json_text({**solved.args, **history.to_args(), **({"may_be_none": True} if ambiguous else {})}),
        "answer_type": stored.answer_type,
        "answer": to_json_text(answer_to_json(solved.answer, graph)),
        "reference": reference,
        "spans": to_json_text(spans),
        "constraints": to_json_text(stored.constraints),
        "num_nodes": len(history.initial.nodes),
        "num_edges": len(history.initial.edges),
    }
    misses = near_misses(solved, stored.answer_type, stored.tolerance)
    replies = [f"<answer>{write_answer(graph, stored.answer_type, miss)}</answer>" for miss in misses]
    return Posed(wording, columns, replies, scene)


def row_of(
    catalog: Catalog,
    place: Place,
    drawn: History,
    drawn_args: Mapping[str, Any],
    posed: Posed,
    variant: Mapping[str, str],
    examples: Sequence[Example],
) -> Row:
    """The ids of graph and problem come from what was drawn, before any renaming."""
    name = variant["prompt_style"]
    system, wording, shown = catalog.prompts[name].system, dict(posed.wording), list(map(_shown, examples))
    image = _picture(to_json_text([posed.scene.to_json()])) if posed.scene else None
    example_image = None
    if panels := [example.posed.scene.to_json() for example in examples if example.posed.scene]:
        example_image = _picture(to_json_text(panels), *(f"Example {at + 1}" for at in range(len(panels))))
        for at, example in enumerate(shown):
            example["graph"] = f"This is about the panel Example {at + 1} of the first picture. {example['graph']}"
        wording["graph"] = f"This is about the second picture. {wording['graph']}"
    prompt = render(catalog.prompts[name].template, catalog.prompts.at(name, "template"), **wording, examples=shown)
    graph_id = fingerprint(_json_of(drawn.initial))
    own = {
        "id": item_id(
            f"{place.prefix}-{place.number}", system, prompt, [p["path"] for p in (image, example_image) if p]
        ),
        "format_version": FORMAT_VERSION,
        "suite_version": place.version,
        "suite": place.suite,
        "split": place.split,
        "task": place.task,
        "difficulty": place.difficulty,
        "graph_id": graph_id,
        "problem_id": fingerprint(place.key, place.task, graph_id, to_json_text({**drawn_args, **drawn.to_args()})),
        "variant": to_json_text(variant),
        "system": system,
        "prompt": prompt,
        "image": image,
        "example_image": example_image,
    }
    row: Row = own | posed.columns  # type: ignore[assignment]
    return row


def _shown(example: Example) -> dict[str, Any]:
    reply = example.posed.columns["reference"]
    return example.posed.wording | {"reply": reply, "answer": reply[reply.rfind("<answer>") :]}


@lru_cache(maxsize=16)
def _picture(scenes: str, *captions: str) -> Image:
    """The questions about one graph follow each other, and share its picture."""
    from graphgauge.builders.encodings.pictures.painting import picture_of

    return picture_of(list(map(Scene.from_json, json.loads(scenes))), captions)


def _json_of(graph: Graph) -> str:
    if "json" not in graph.memo:
        graph.memo["json"] = to_json_text(graph.to_json())
    return str(graph.memo["json"])


@cache
def _sentences(template: str, place: str, **values: object) -> str:
    return " ".join(render(template, place, **values).split())
