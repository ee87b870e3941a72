"""Put a rendered problem into a prompt style, and make its row. Every row of every kind of task is made here."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.templates import render
from graphgauge.core.ids import item_id
from graphgauge.core.item import FORMAT_VERSION, Image, Row, Variant
from graphgauge.core.json_values import Json, JsonObject, to_json_text
from graphgauge.core.scene import Scene

from .problem import Problem

OPENING_TAG = "<answer>"
CLOSING_TAG = "</answer>"


class Rendered(NamedTuple):
    """A solved problem as text. It holds all of a row that no prompt style changes, under the names of the columns."""

    #: The variables of a prompt style's template.
    wording: JsonObject
    graph_id: str
    problem_id: str
    graph: str | None
    args: str
    answer_type: str
    answer: str
    reference: str
    spans: str
    constraints: str
    num_nodes: int
    num_edges: int
    #: Replies that are wrong by construction, which the grader must fail.
    near_misses: Sequence[str]
    #: Where a picture of the graph has its nodes and edges, if there is a picture.
    scene: Scene | None = None


class Draft(NamedTuple):
    """A row that is not proved yet, with what it was made from."""

    row: Row
    rendered: Rendered
    #: The worked examples in its prompt. Each is proved as a row of its own.
    examples: Sequence["Draft"] = ()


def make_row(
    catalog: Catalog,
    problem: Problem,
    variant: Variant,
    rendered: Rendered,
    examples: Sequence[Draft] = (),
    suite_version: str = "",
) -> Draft:
    """Write the prompt of one variant of a problem, paint any pictures, and return the row as a draft."""
    system = catalog.prompts[variant["prompt_style"]].system
    prompt = _write_prompt(catalog, variant["prompt_style"], rendered, examples)
    image = _picture_of([rendered.scene]) if rendered.scene else None
    example_image = _picture_of_examples(examples)
    picture_names = [picture["path"] for picture in (image, example_image) if picture]
    row = Row(
        id=item_id(problem.stem, system, prompt, picture_names),
        format_version=FORMAT_VERSION,
        suite_version=suite_version,
        suite=problem.suite,
        split=problem.split,
        task=problem.task,
        difficulty=problem.difficulty,
        graph_id=rendered.graph_id,
        problem_id=rendered.problem_id,
        variant=to_json_text(variant),
        system=system,
        prompt=prompt,
        image=image,
        example_image=example_image,
        graph=rendered.graph,
        args=rendered.args,
        answer_type=rendered.answer_type,
        answer=rendered.answer,
        reference=rendered.reference,
        spans=rendered.spans,
        constraints=rendered.constraints,
        num_nodes=rendered.num_nodes,
        num_edges=rendered.num_edges,
    )
    return Draft(row, rendered, examples)


def marked(answer_text: str) -> str:
    """Return the reply that gives an answer between the answer tags, and says nothing else."""
    return f"{OPENING_TAG}{answer_text}{CLOSING_TAG}"


def marked_part(reference: str) -> str:
    """Return a reference reply without its steps: only the answer, with its tags."""
    return reference[reference.rfind(OPENING_TAG) :]


def spans_without_steps(reference: str) -> str:
    """Return the column `spans` for a reference reply that is only a marked answer."""
    answer_span = (len(OPENING_TAG), len(reference) - len(CLOSING_TAG))
    return to_json_text({"node": [], "value": [], "answer": [answer_span]})


def _write_prompt(catalog: Catalog, style: str, rendered: Rendered, examples: Sequence[Draft]) -> str:
    """Fill a prompt style's template. Where the examples have a picture too, each part says which one it is about."""
    wording = dict(rendered.wording)
    shown = [_example_wording(example.rendered) for example in examples]
    if any(example.rendered.scene for example in examples):
        wording["graph"] = f"This is about the second picture. {wording['graph']}"
        for number, example in enumerate(shown, 1):
            example["graph"] = f"This is about the panel Example {number} of the first picture. {example['graph']}"
    return render(catalog.prompts[style].template, catalog.prompts.at(style, "template"), **wording, examples=shown)


def _example_wording(example: Rendered) -> dict[str, Json]:
    """Return what a template may show of a worked example: its question, its whole reply, and its answer alone."""
    return {**example.wording, "reply": example.reference, "answer": marked_part(example.reference)}


def _picture_of_examples(examples: Sequence[Draft]) -> Image | None:
    """Paint the graphs of the worked examples side by side, if they are shown as pictures."""
    scenes = [example.rendered.scene for example in examples if example.rendered.scene]
    if not scenes:
        return None
    return _picture_of(scenes, captions=[f"Example {number}" for number in range(1, len(scenes) + 1)])


def _picture_of(scenes: Sequence[Scene], captions: Sequence[str] = ()) -> Image:
    return _painted(to_json_text([scene.to_json() for scene in scenes]), tuple(captions))


@lru_cache(maxsize=32)
def _painted(scenes_json: str, captions: tuple[str, ...]) -> Image:
    """Paint scenes as one picture. The questions about one graph follow each other, and share it."""
    from .encodings.pictures.painting import paint

    return paint([Scene.from_json(scene) for scene in json.loads(scenes_json)], captions)
