"""Register every suite and set as an Inspect task, such as `inspect eval graphgauge/graphinstruct -T limit=10`."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessage, ChatMessageSystem, ChatMessageUser, Content, ContentImage, ContentText
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, grouped, scorer, stderr
from inspect_ai.solver import TaskState
from inspect_ai.solver import generate as ask_model

from graphgauge.building.generating import generate, selectors_from_keywords
from graphgauge.building.set_members import SetPlan
from graphgauge.catalog.set_specs import ItemSet
from graphgauge.catalog.versions import built_in_suites
from graphgauge.core.json_values import to_json_text
from graphgauge.dataset.manifest import SetRecord
from graphgauge.grading import grade
from graphgauge.loading.opening import open_catalog, open_catalogs
from graphgauge.loading.sets import catalog_of_set
from graphgauge.run.messages import pictures_of

Names = str | list[str] | None


@scorer(metrics=[accuracy(), stderr(cluster="graph_id")], name="verdict")
def verdict_scorer() -> Scorer:
    """Return an Inspect scorer that grades a reply against the row in its sample's metadata."""

    async def score(state: TaskState, target: Target) -> Score:
        """Grade one reply, in a thread so that other requests go on meanwhile."""
        finish_reason = state.output.stop_reason if state.output.choices else None
        verdict = await asyncio.to_thread(grade, state.metadata, state.output.completion, finish_reason=finish_reason)
        distinct_reasons = dict.fromkeys(check.reason for check in verdict.checks if not check.passed)
        return Score(
            value=CORRECT if verdict.correct else INCORRECT,
            answer=to_json_text(verdict.answer),
            explanation="; ".join(distinct_reasons),
            metadata={"status": verdict.status, "score": verdict.score},
        )

    return score


def _as_sample(row: Mapping[str, Any]) -> Sample:
    """Return a row as an Inspect sample. Its pictures are in the user's message, and the rest is the metadata."""
    messages: list[ChatMessage] = []
    if row["system"]:
        messages.append(ChatMessageSystem(content=row["system"]))
    pictures: list[Content] = [ContentImage(image=f"data:image/png;base64,{png}") for png in pictures_of(row)]
    if pictures:
        messages.append(ChatMessageUser(content=[*pictures, ContentText(text=row["prompt"])]))
    else:
        messages.append(ChatMessageUser(content=row["prompt"]))
    return Sample(messages, target=row["answer"], id=row["id"], metadata={**row, "image": None, "example_image": None})


def _as_numbers(sizes: list[int | str]) -> list[Any]:
    """Read the sizes in `-T nodes=20,40`, which Inspect hands over as text. `generate` refuses any that is left so."""
    return [int(size) if isinstance(size, str) and size.isdecimal() else size for size in sizes]


def _register_task(suite: str) -> None:
    """Register an Inspect task with the name of a suite."""

    def suite_task(
        split: Names = "test",
        tasks: Names = None,
        difficulty: Names = None,
        nodes: int | list[int | str] | None = None,
        variant: dict[str, str | list[str]] | None = None,
        limit: int | None = None,
        sample: int | None = None,
        seed: int = 0,
        version: str | float | None = None,
    ) -> Task:
        """Generate the rows that these selectors choose of a version of the suite, as a task."""
        name = suite if version is None else f"{suite}@{version}"
        rows = generate(
            name,
            split=split,
            tasks=tasks,
            difficulty=difficulty,
            nodes=_as_numbers(nodes) if isinstance(nodes, list) else nodes,
            variant=variant,
            limit=limit,
            sample=sample,
            seed=seed,
        )
        samples = list(map(_as_sample, rows))
        full_version = open_catalogs().of_suites([name]).suites[suite].version
        return Task(dataset=samples, solver=ask_model(), scorer=verdict_scorer(), version=full_version)

    task(name=suite)(suite_task)


def _register_set(name: str) -> None:
    """Register an Inspect task with the name of a set."""

    def set_task(
        skill: Names = None, tasks: Names = None, limit: int | None = None, sample: int | None = None, seed: int = 0
    ) -> Task:
        """Generate the rows that these selectors choose of the set, as a task with a score for each skill."""
        selectors = selectors_from_keywords(None, tasks, None, None, None, limit, sample, None, skill)
        spec = open_catalog().sets[name]
        item_set = ItemSet(name, spec, open_catalog().sets.origins[name])
        members = SetPlan(catalog_of_set(open_catalogs(), item_set), item_set, selectors, seed).rows()
        samples = [_as_sample({**member.kept, "skill": member.skill}) for member in members]
        sizes = {skill_name: its_spec.size for skill_name, its_spec in spec.skills.items()}
        record = SetRecord(name=name, version=spec.version, skills={}, sizes=sizes)
        return Task(
            dataset=samples,
            solver=ask_model(),
            scorer=verdict_scorer(),
            metrics=[accuracy(), stderr(cluster="graph_id"), grouped(accuracy(), "skill", all=False)],
            version=spec.version,
            display_name=record.title(Counter(member.skill for member in members)),
        )

    task(name=name)(set_task)


for _name in open_catalog().sets.keys() - open_catalog().suites.keys():
    _register_set(_name)
for _suite in dict.fromkeys([*(suite.name for suite in built_in_suites(None)), *open_catalog().suites]):
    _register_task(_suite)
