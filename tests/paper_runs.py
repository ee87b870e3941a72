"""Small releases of the papers' suites, with the runs of simulated models, and a plain list of all that they replied.

A model throws a seeded die for each request, so its figures differ from cell to cell, and are known without the views.
"""

import json
import zlib
from functools import cached_property
from typing import NamedTuple
from unittest import mock

import graphgauge as gg
from graphgauge.building.selection import Selectors
from graphgauge.dataset.build import build
from graphgauge.dataset.stored import Release
from graphgauge.parallel.workers import Workers
from simulated_runs import UNREADABLE, Asked, Model, simulate, wrong_reply

#: On how many throws of ten each model is right.
SKILLS = {"weak": 3, "strong": 7}
NEED_DATA = ("dygraphqa-real", "text2graph")
SYNTHETIC = ["er", "ba", "ws", "complete"]
DOMAINS = {
    **dict.fromkeys(SYNTHETIC, "Synthetic"),
    "qm9": "Molecules",
    "zinc": "Molecules",
    "dblp": "Social",
    "reddit": "Social",
    "pems_bay": "Transport",
    "iot": "IoT",
}

_PICTURES = ["test", "test_styles"]
_PICTURE_COUNTS = {
    "connectivity_path": 3,
    "cycle_witness": 3,
    "shortest_path": 2,
    **dict.fromkeys(["topological_sort", "max_flow", "matching", "hamilton_path", "gnn"], 1),
}
# Each suite has some rows that its views must leave out.
_RELEASES = {
    "graphinstruct": [Selectors(["test", "test_variants"], limit=2), Selectors(["test_sizes"], limit=4)],
    "dygraphqa-real": [Selectors(limit=6)],
    "dygraphqa-synth": [Selectors(["test"], limit=25), Selectors(["test_shapes", "test_density"], limit=120)],
    "graphqa": [Selectors(limit=2)],
    "graphsavvy": [Selectors(["test", "test_varied"], limit=1)],
    "text2graph": [Selectors(["test"], limit=3), Selectors(["train"], ["er"], limit=2)],
    # A limit takes the nodes and edges of only the first problem's pictures, so each problem has its own release.
    "visiongraph": [
        Selectors(["test_text"], limit=1),
        *(Selectors(_PICTURES, variants={"problem": [name]}, limit=limit) for name, limit in _PICTURE_COUNTS.items()),
    ],
}
_DESIGN_RUNS = [
    {"strategy": "direct", "samples": 3},
    {"strategy": "iterative", "samples": 3, "rounds": 2},
    {"strategy": "program", "samples": 3},
]


class Reply:
    """The last reply of one sample. `reply["task"]` is `model`, `strategy`, a column of its row or a variant's key."""

    def __init__(self, model, asked, text):
        self.keys = {**asked.row, **json.loads(asked["variant"]), "model": model.name, "strategy": model.strategy}
        self.keys["domain"] = DOMAINS.get(asked["task"])
        self.row = asked.row
        self.text = text
        self.is_right = model.right(asked)

    def __getitem__(self, key):
        return self.keys.get(key)

    @cached_property
    def verdict(self):
        return gg.grade(self.row, self.text)


class Runs(NamedTuple):
    """What was simulated on one suite."""

    releases: list
    results: list
    replies: list


def run_models(catalog, suite, folder, skills=SKILLS):
    """Build a suite's small releases, and grade these models' replies to them."""
    runs = Runs([], [], [])
    for number, selectors in enumerate(_RELEASES[suite]):
        release = folder / f"release-{number}"
        # No view of a paper has the baseline, and choosing it on 40 other problems takes most of a small build.
        with mock.patch("graphgauge.dataset.baselines._FEWEST_PROBLEMS", 1):
            build(catalog, [suite], release, selectors, seed=0, workers=Workers(1))
        runs.releases.append(release)
        for settings in _DESIGN_RUNS if suite == "graphsavvy" else [{"strategy": "direct"}]:
            models = [_model(name, skill, settings) for name, skill in skills.items()]
            out = folder / f"{settings['strategy']}-{number}"
            runs.results.append(simulate(release, out, *models, check_steps=suite == "graphinstruct"))
            runs.replies.extend(_last_replies(models, Release(release).rows()))
    return runs


def _last_replies(models, rows):
    for row in rows:
        for model in models:
            for line in {line["sample"]: line for line in model.replies(row, 0)}.values():
                yield Reply(model, Asked(row, 0, line["sample"], line["round"]), line["response"])


def _model(name, skill, settings):
    def die(asked, sides, purpose):
        seed = f"{name} {settings['strategy']} {asked['id']} {asked.sample} {asked.round} {purpose}"
        return zlib.crc32(seed.encode()) % sides

    def otherwise(asked):
        replies = [UNREADABLE, *_wrong_replies(asked)]
        return replies[die(asked, len(replies), "which")]

    return Model(name, lambda asked: die(asked, 10, "whether") < skill, otherwise, **settings)


def true_steps(row):
    """The reference, up to its answer."""
    return row["reference"].rpartition("<answer>")[0]


def _wrong_replies(asked):
    """Replies that are wrong in different ways, the first of them after true steps."""
    wrong_answers = _WRONG_ANSWERS.get(asked["answer_type"], lambda right: [])(json.loads(asked["answer"]))
    after_steps = true_steps(asked.row) + wrong_reply(asked).replace(UNREADABLE, "<answer>unknown</answer>")
    return [after_steps, *(f"<answer>{answer}</answer>" for answer in wrong_answers)]


def _wrong_matrices(matrix):
    """One that is ragged, one with a node too many, and one that has the other link between its first and last node."""
    relinked = [list(row) for row in matrix]
    relinked[0][-1] = relinked[-1][0] = 1 - matrix[0][-1]
    larger = [[0] * (len(matrix) + 1)] * (len(matrix) + 1)
    return [[[0, 1], [1]], larger, relinked, relinked]


def _wrong_edges(edges):
    """Half of them, and two of them with a loop."""
    loop = [edges[0][0], edges[0][0], *edges[0][2:]]
    return [json.dumps(edges[: len(edges) // 2]), json.dumps([*edges[:2], loop])]


def _wrong_witnesses(answer):
    """A yes with a false witness, and where that is the right decision also a no."""
    return ["yes, [0, 1, 0]", "no"] if answer["exists"] else ["yes, [0, 1, 0]"]


def _wrong_graphs(graph):
    """It with a node too many, and it without any edge."""
    return [json.dumps(graph | {"nodes": [*graph["nodes"], "extra"]}), json.dumps(graph | {"edges": []})]


def _wrong_designs(design):
    """It with each entry twice, and three times."""
    return [json.dumps({name: entries * times for name, entries in design.items()}) for times in (2, 3)]


_WRONG_ANSWERS = {
    "matrix": _wrong_matrices,
    "edge_list": _wrong_edges,
    "weighted_edge_list": _wrong_edges,
    "witnessed": _wrong_witnesses,
    "graph": _wrong_graphs,
    "molecule": lambda smiles: [smiles + ".C", "C(C)(C)(C)(C)C"],
    "design": _wrong_designs,
}
