"""Every suite as an Inspect task, such as `inspect eval graphgauge/graphinstruct -T limit=10`."""

import asyncio
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessage, ChatMessageSystem, ChatMessageUser, Content, ContentImage, ContentText
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import TaskState
from inspect_ai.solver import generate as ask_model

from graphgauge.building.generating import generate
from graphgauge.core.json_values import to_json_text
from graphgauge.grading import grade
from graphgauge.loading.opening import open_catalog
from graphgauge.run.messages import pictures_of

Names = str | list[str] | None


@scorer(metrics=[accuracy(), stderr(cluster="graph_id")], name="verdict")
def verdict() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        stop = state.output.stop_reason if state.output.choices else None
        found = await asyncio.to_thread(grade, state.metadata, state.output.completion, finish_reason=stop)
        reasons = "; ".join(dict.fromkeys(check.reason for check in found.checks if not check.passed))
        about = {"status": found.status, "score": found.score}
        return Score(
            value=CORRECT if found.correct else INCORRECT,
            answer=to_json_text(found.answer),
            explanation=reasons,
            metadata=about,
        )

    return score


def _sample(row: dict[str, Any]) -> Sample:
    content: list[Content] = [ContentImage(image=f"data:image/png;base64,{png}") for png in pictures_of(row)]
    messages: list[ChatMessage] = [ChatMessageSystem(content=row["system"])] if row["system"] else []
    messages.append(ChatMessageUser(content=[*content, ContentText(text=row["prompt"])] if content else row["prompt"]))
    return Sample(messages, target=row["answer"], id=row["id"], metadata=row | {"image": None, "example_image": None})


def _register(suite: str) -> None:
    def of_suite(
        split: Names = "test",
        tasks: Names = None,
        difficulty: Names = None,
        variant: dict[str, Any] | None = None,
        limit: int | None = None,
        sample: int | None = None,
        seed: int = 0,
    ) -> Task:
        rows = generate(
            suite,
            split=split,
            tasks=tasks,
            difficulty=difficulty,
            variant=variant,
            limit=limit,
            sample=sample,
            seed=seed,
        )
        version = open_catalog().suites[suite].version
        return Task(dataset=list(map(_sample, rows)), solver=ask_model(), scorer=verdict(), version=version)

    task(name=suite)(of_suite)


for _suite in open_catalog().suites:
    _register(_suite)
